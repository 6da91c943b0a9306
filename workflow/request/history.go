package request

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// Position identifies an entry of history.
type Position struct{ Revision, Entry int }

// Entry is one creation, withdrawal or changed field, from any source.
type Entry struct {
	Position
	Table    *register.Table
	Key      register.Key
	URN, UID int
	Kind     register.ChangeKind
	// Field is nil unless the record was updated. Private values in OldValue and NewValue are sealed.
	Field              *register.Field
	OldValue, NewValue string
	Source             register.Source
	AppliedAt          time.Time
	// ProposedBy is whoever made the change, if no request did.
	ProposedBy string
	Note       string

	// These are zero unless a request made the change.
	RequestID              int64
	ProposedAt, ApprovedAt *time.Time
	ApprovedBy             string
	EffectiveDate          register.Date

	// These are as the viewer may see them.
	Old, New               Shown
	RecordName, ParentName string
}

// HistoryFilter chooses entries. A zero field chooses all.
type HistoryFilter struct {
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

// History returns the entries within the viewer's scope, newest first, from before the given one unless that is zero.
func (s *Service) History(ctx context.Context, f HistoryFilter, first int, before Position) (page []*Entry, more bool, err error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, false, err
	}
	if !session.reach.IsWhole && len(session.reach.Scopes) == 0 {
		return nil, false, fault.New(fault.Forbidden, "History with its actors is for stewards. The public feed has the changes themselves.")
	}
	if err := checkPageSize(first); err != nil {
		return nil, false, err
	}
	where := session.historyInReach()
	f.narrow(where)
	if before != (Position{}) {
		where.add("(h.revision, h.position) < (?, ?)", before.Revision, before.Entry)
	}
	if page, err = session.loadHistory(ctx, where, first+1); err != nil {
		return nil, false, err
	}
	more, page = len(page) > first, page[:min(first, len(page))]
	return page, more, session.showHistory(ctx, page)
}

func (f HistoryFilter) narrow(where *conditions) {
	addIf(where, "h.urn = ?", f.URN)
	addIf(where, "h.uid = ?", f.UID)
	addIf(where, "h.record = 'governor' and h.id = ?", f.GID)
	addIf(where, "? in (v.actor, s.proposer, r.decided_by)", strings.ToLower(strings.TrimSpace(f.Actor)))
	addAny(where, "h.field", f.Fields)
	addAny(where, "v.source", f.Sources)
	if f.Table != nil {
		where.add("h.record = ?", f.Table.Name)
	}
	if f.From != "" {
		where.add("v.applied_at >= ?", f.From.Start())
	}
	if f.To != "" {
		where.add("v.applied_at < ?", f.To.Start().AddDate(0, 0, 1))
	}
}

func (s *session) historyInReach() *conditions {
	where := new(conditions)
	if s.reach.IsWhole {
		return where
	}
	var urns, uids []int
	var authorities []string
	for _, scope := range s.reach.Scopes {
		urns, uids, authorities = append(urns, scope.URN), append(uids, scope.UID), append(authorities, scope.LocalAuthorityCode)
	}
	where.add(`h.urn = any(array(
			select unnest(?::integer[])
			union select urn from membership where uid = any(?) and left_date is null
			union select urn from establishment where local_authority_code = any(?)))
		or h.uid = any(array(
			select unnest(?::integer[])
			union select uid from establishment_group where local_authority_code = any(?)
			union select m.uid from membership m join establishment e using (urn) join establishment_group g using (uid)
				where m.left_date is null and (e.urn = any(?) and g.type_code = '01'
					or e.local_authority_code = any(?) and g.type_code in ('01', '02', '08', '09'))))`,
		urns, uids, authorities, uids, authorities, urns, authorities)
	return where
}

const fromHistory = `from history h join revision v on v.revision = h.revision
	left join change_request r on r.id = h.request_id left join change_set s on s.id = r.set_id`

func (s *session) loadHistory(ctx context.Context, where *conditions, limit int) ([]*Entry, error) {
	sql := `select h.revision, h.position, h.record, h.id, h.other_id, coalesce(h.urn, 0), coalesce(h.uid, 0), h.kind,
			coalesce(h.field, ''), coalesce(h.old_value, ''), coalesce(h.new_value, ''), v.source, v.applied_at,
			coalesce(s.proposer, v.actor), coalesce(s.note, v.note), coalesce(h.request_id, 0), s.created_at, r.decided_at,
			coalesce(r.decided_by, ''), coalesce(to_char(r.effective_date, 'YYYY-MM-DD'), '') ` +
		fromHistory + " where " + where.String() + " order by h.revision desc, h.position desc limit " + strconv.Itoa(limit)
	rows, _ := s.db.Query(ctx, sql, where.args...)
	entries, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (*Entry, error) {
		var e Entry
		var table, field string
		err := row.Scan(&e.Revision, &e.Entry, &table, &e.Key.ID, &e.Key.Other, &e.URN, &e.UID, &e.Kind,
			&field, &e.OldValue, &e.NewValue, &e.Source, &e.AppliedAt,
			&e.ProposedBy, &e.Note, &e.RequestID, &e.ProposedAt, &e.ApprovedAt, &e.ApprovedBy, &e.EffectiveDate)
		if err != nil {
			return nil, err
		}
		e.Table = register.TableNamed(table)
		e.Field = e.Table.Field(field)
		return &e, nil
	})
	if err != nil {
		return nil, fmt.Errorf("read history: %w", err)
	}
	return entries, nil
}

func (s *session) showHistory(ctx context.Context, entries []*Entry) error {
	changes := make([]workflow.Change, len(entries))
	for i, e := range entries {
		// Planning a relation's creation makes its ends known even if it has been removed.
		if changes[i] = workflow.Update(e.Table, e.Key); e.Table.KeyFields == 2 {
			changes[i].Action = workflow.ActionCreate
		}
	}
	world, err := validate.Load(ctx, s.db, s.codes, changes)
	if err != nil {
		return err
	}
	for _, e := range entries {
		e.RecordName, e.ParentName = names(world, e.Table, e.Key)
		if e.Field != nil {
			subject := world.Subject(e.Table, e.Key)
			e.Old, e.New = s.show(subject, e.Field, e.OldValue), s.show(subject, e.Field, e.NewValue)
		}
	}
	return nil
}
