package bulk

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// Options are the choices on which a preview depends.
type Options struct {
	// Kind is by default told from the header.
	Kind          Kind
	EffectiveDate register.Date
	Note          string
	// Encoding is by default detected.
	Encoding string
}

// Preview reads a sheet, and stores what each row would do. It changes nothing in the register.
// Faults in the sheet as a whole, which may be joined, leave nothing stored.
func (s *Service) Preview(ctx context.Context, file sheet.File, options Options) (*Upload, error) {
	file.Name = fmt.Sprintf("%.200s", storable(cmp.Or(file.Name, "The file"))[0])
	return s.preview(ctx, options, nil, func(at *desk.Desk) (*table, error) {
		t, err := readTable(ctx, file, options.Kind, options.Encoding, at.Keyring.CanSeal())
		if err != nil {
			return nil, err
		}
		err = (&planner{table: t, desk: at, requests: s.Requests, effective: options.EffectiveDate}).plan(ctx)
		t.name = file.Name
		return t, err
	})
}

func (s *Service) preview(ctx context.Context, options Options, reverses *int64, build func(*desk.Desk) (*table, error)) (*Upload, error) {
	at, leave, err := s.sitDown(ctx)
	if err != nil {
		return nil, err
	}
	defer leave()
	note := strings.TrimSpace(options.Note)
	if cause := validate.Text("note", note, request.MaxReasonLength); cause != nil {
		return nil, cause
	}
	t, err := build(at)
	if err != nil {
		return nil, err
	}
	var counts Counts
	if counts.tally(t.rows, 1); t.layout == Long && counts.Clears > 0 {
		t.notices = append(t.notices, fmt.Sprintf("In this layout a blank value clears its field. Rows that do so: %d.", counts.Clears))
	}

	viewer, now := auth.ViewerFrom(ctx), s.Writer.Now()
	params := dbsqlc.BulkUpdateAddParams{
		Kind: string(t.kind), Layout: string(t.layout), FileName: t.name, Header: storable(t.header...), Notices: storable(t.notices...),
		Uploader: viewer.Actor(), AccountID: viewer.AccountID(), EffectiveDate: string(options.EffectiveDate), Note: note,
		IsIndivisible: t.isIndivisible, ReversesID: reverses, Counts: counts.encode(), CreatedAt: now,
		// The desk was opened first, so whatever changed while the sheet was checked counts as a conflict.
		PreviewRevision: recordsql.Int4(at.Clock.Latest),
	}
	var id int64
	err = db.InTx(ctx, s.Pool, func(tx pgx.Tx) (err error) {
		if id, err = dbsqlc.New(tx).BulkUpdateAdd(ctx, params); err != nil {
			return err
		}
		return storeRows(ctx, tx, sealerFor(t.kind, at.Keyring), id, t.rows)
	})
	if err == nil {
		_, err = s.queries.BulkUpdateDiscard(ctx, dbsqlc.BulkUpdateDiscardParams{LeftBefore: now.AddDate(0, 0, -PreviewDays)})
	}
	if err != nil {
		return nil, fmt.Errorf("store a preview: %w", err)
	}
	return s.Get(ctx, id)
}

// storable makes texts from a file fit for PostgreSQL.
func storable(texts ...string) []string {
	fit := make([]string, len(texts))
	for i, text := range texts {
		fit[i] = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "\uFFFD")
	}
	return fit
}

func (c Counts) encode() []byte {
	encoded, _ := json.Marshal(c) // Numbers always encode.
	return encoded
}

// Discard deletes the viewer's own upload, unless it has been confirmed.
func (s *Service) Discard(ctx context.Context, id int64) error {
	if _, err := s.own(ctx, id); err != nil {
		return err
	}
	rows, err := s.queries.BulkUpdateDiscard(ctx, dbsqlc.BulkUpdateDiscardParams{ID: id})
	if err == nil && rows == 0 {
		return fault.New(request.IllegalTransition, "Bulk update %d has been confirmed, so it cannot be discarded.", id)
	}
	return err
}

func (s *Service) own(ctx context.Context, id int64) (*Upload, error) {
	upload, err := s.Get(ctx, id)
	if err == nil && !upload.IsOwn {
		return nil, fault.New(fault.Forbidden, "Only %s, who uploaded it, can do that.", upload.Uploader)
	}
	return upload, err
}

// Reverse previews a new upload that undoes what one has applied. It has a row for each record.
func (s *Service) Reverse(ctx context.Context, id int64, note string) (*Upload, error) {
	original, err := s.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	counts, err := s.RequestCounts(ctx, original)
	if err != nil {
		return nil, err
	}
	if counts[request.Applied] == 0 {
		return nil, fault.New(request.IllegalTransition, "Nothing in bulk update %d has been applied, so there is nothing to reverse.", id)
	}
	return s.preview(ctx, Options{Note: note}, &id, func(*desk.Desk) (*table, error) {
		outcome, err := s.Requests.Propose(ctx, request.Proposal{
			Options: request.Options{Mode: request.ModeCheck}, Source: register.SourceBulkUpdate, ValidOnly: true,
			Intent: intent.Reverse{Selection: request.Selection{SetID: *original.ChangeSetID}},
		})
		if err := cmp.Or(err, refusalOf(outcome)); err != nil {
			return nil, err
		}
		t := &table{kind: original.Kind, layout: Wide, name: fmt.Sprintf("Reversal of bulk update %d", id), header: []string{"Record"}}
		t.addReversals(outcome.Verdicts)
		return t, nil
	})
}

func (t *table) addReversals(verdicts []request.Verdict) {
	byRecord := map[string]*row{}
	for _, verdict := range verdicts {
		undo := verdict.Request
		// An academy's memberships and links go with it, so that a move between trusts is undone whole.
		record, r := register.Establishments.Describe(register.Key{ID: undo.Key.ID}), &row{urn: undo.Key.ID}
		if undo.Table == register.Governors {
			record, r = undo.Table.Describe(undo.Key), &row{gid: undo.Key.ID}
		}
		if byRecord[record] == nil {
			r.line, r.Cells = len(t.rows)+1, []string{record}
			byRecord[record], t.rows = r, append(t.rows, r)
		}
		r = byRecord[record]
		c := &change{Kind: undo.Kind(), Table: undo.Table.Name, ID: undo.Key.ID, Other: undo.Key.Other, Spell: undo.Key.Spell, New: verdict.NewValue}
		if undo.Field() != nil {
			c.Field = undo.Field().Name
		}
		r.Changes = append(r.Changes, c)
		origin{r, []*change{c}}.record(verdict)
		if c.Result != request.Unchanged && undo.Field() != nil && undo.Field().Private && verdict.OldValue == verdict.NewValue {
			r.refuse(fault.Forbidden, 0, "%s is not yours to read, so it cannot be put back.", undo.Field().Label)
		}
		t.isIndivisible = undo.Set.IsIndivisible
	}
	for _, r := range t.rows {
		r.settle()
	}
}
