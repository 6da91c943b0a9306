// Package history tells stewards who changed what within their reach, and when.
package history

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
)

// MaxPage is the most entries that one call lists.
const MaxPage = 500

// Service reads history for the viewer in each call's context.
type Service struct {
	Pool   *pgxpool.Pool
	Office *desk.Office
}

// Entry is one creation, withdrawal or changed field, with how it came about.
type Entry struct {
	workflow.Entry

	Source    register.Source
	AppliedAt time.Time
	// ProposedBy is whoever made the change, if no request did.
	ProposedBy string
	Note       string

	// These are zero unless a request made the change.
	ProposedAt, ApprovedAt *time.Time
	ApprovedBy             string
	EffectiveDate          register.Date

	// These are as the viewer may see them.
	Old, New               desk.Shown
	RecordName, ParentName string
}

// Filter chooses entries. A zero field chooses all.
type Filter struct {
	// URN and UID include the record's memberships, links and governors.
	URN, UID, GID int
	Table         *register.Table
	Fields        []string
	// Actor proposed, approved or made the change.
	Actor   string
	Sources []register.Source
	// From and To are the first and last days on which the change was applied.
	From, To register.Date
}

// Reader reads what one steward may see.
type Reader struct {
	desk *desk.Desk
	pool *pgxpool.Pool
}

// Reader refuses a viewer whom no field rule names.
func (s *Service) Reader(ctx context.Context) (*Reader, error) {
	at, err := s.Office.Open(ctx)
	if err != nil {
		return nil, err
	}
	if !at.IsSteward() {
		return nil, fault.New(fault.Forbidden, "History with its actors, and private fields, are for stewards. The public feed has the changes themselves.")
	}
	return &Reader{desk: at, pool: s.Pool}, nil
}

// List returns the entries within the viewer's scope, newest first, from before the given one unless that is zero.
func (s *Service) List(ctx context.Context, f Filter, first int, before workflow.Position) (entries []*Entry, more bool, err error) {
	reader, err := s.Reader(ctx)
	if err = cmp.Or(err, paging.CheckSize("first", first, MaxPage)); err != nil {
		return nil, false, err
	}
	if entries, err = reader.load(ctx, reader.matching(f), before, first+1); err != nil {
		return nil, false, err
	}
	entries, more = paging.Cut(entries, first)
	return entries, more, nil
}

func (r *Reader) matching(f Filter) *where.Clause {
	clause := new(where.Clause)
	clause.Add(workflow.IsStored)
	r.desk.Confine(clause, desk.Located{Table: "h.record", Other: "h.other_id", URN: "h.urn", UID: "h.uid"})
	where.If(clause, "h.urn = ?", f.URN)
	where.If(clause, "h.uid = ?", f.UID)
	where.If(clause, "h.record = 'governor' and h.id = ?", f.GID)
	where.If(clause, "? in (v.actor, s.proposer, r.decided_by)", strings.ToLower(strings.TrimSpace(f.Actor)))
	where.OneOf(clause, "h.field", f.Fields)
	where.OneOf(clause, "v.source", f.Sources)
	if f.Table != nil {
		clause.Add("h.record = ?", f.Table.Name)
	}
	if f.From != "" {
		clause.Add("v.applied_at >= ?", f.From.Start())
	}
	if f.To != "" {
		clause.Add("v.applied_at < ?", f.To.Start().AddDate(0, 0, 1))
	}
	return clause
}

const fromHistory = `from history h join revision v on v.revision = h.revision
	left join change_request r on r.id = h.request_id left join change_set s on s.id = r.set_id`

func (r *Reader) load(ctx context.Context, clause *where.Clause, before workflow.Position, limit int) ([]*Entry, error) {
	if before != (workflow.Position{}) {
		clause.Add("(h.revision, h.position) < (?, ?)", before.Revision, before.Index)
	}
	sql := "select " + workflow.EntryColumns + `, v.source, v.applied_at, coalesce(s.proposer, v.actor), coalesce(s.note, v.note),
			s.created_at, r.decided_at, coalesce(r.decided_by, ''), coalesce(to_char(r.effective_date, 'YYYY-MM-DD'), '') ` +
		fromHistory + " where " + clause.String() + " order by h.revision desc, h.position desc limit " + strconv.Itoa(limit)
	rows, _ := r.pool.Query(ctx, sql, clause.Args...)
	entries, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (*Entry, error) {
		e := new(Entry)
		return e, e.Scan(row, &e.Source, &e.AppliedAt, &e.ProposedBy, &e.Note, &e.ProposedAt, &e.ApprovedAt, &e.ApprovedBy, &e.EffectiveDate)
	})
	if err != nil {
		return nil, fmt.Errorf("read history: %w", err)
	}
	return entries, r.show(ctx, entries)
}

func (r *Reader) show(ctx context.Context, entries []*Entry) error {
	changes := make([]workflow.Change, len(entries))
	for i, e := range entries {
		changes[i] = desk.Mention(e.Table, e.Key)
	}
	world, err := r.desk.World(ctx, changes)
	if err != nil {
		return err
	}
	for _, e := range entries {
		e.RecordName, e.ParentName = desk.Names(world, e.Table, e.Key)
		if e.Field != nil {
			subject := world.Subject(e.Table, e.Key)
			e.Old, e.New = r.desk.Show(subject, e.Field, e.OldValue), r.desk.Show(subject, e.Field, e.NewValue)
		}
	}
	return nil
}
