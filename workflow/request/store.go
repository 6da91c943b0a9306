package request

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// unsaved is what a session has done in memory.
type unsaved struct {
	// known gives a request one identity, however often it is loaded.
	known   map[int64]*Request
	sets    map[int64]*Set
	newSet  *Set
	changed []*Request
	dirty   map[*Request]bool
	moves   []*move
	byArc   map[moveKey]*move
	spent   dbsqlc.DfeNumberSpendParams
	erased  []int32
}

func newUnsaved() unsaved {
	return unsaved{known: map[int64]*Request{}, sets: map[int64]*Set{}, dirty: map[*Request]bool{}, byArc: map[moveKey]*move{}}
}

type moveKey struct {
	set      *Set
	event    Event
	from, to State
	note     string
}

// move is the same transition of some of a set's requests.
type move struct {
	moveKey
	requests []*Request
}

// move is the only code that changes a request's state. Its caller has checked that the event is legal.
func (s *session) move(r *Request, event Event, note string) {
	arc, legal := arcFor(r.State, event)
	if !legal {
		panic(fmt.Sprintf("request %d cannot %s when %s", r.ID, event, r.State))
	}
	key := moveKey{r.Set, event, arc.From, arc.To, note}
	if s.byArc[key] == nil {
		s.byArc[key] = &move{moveKey: key}
		s.moves = append(s.moves, s.byArc[key])
	}
	s.byArc[key].requests = append(s.byArc[key].requests, r)

	r.State = arc.To
	switch event {
	case EventSubmit:
		r.DueDate, r.DecidedBy, r.DecidedAt, r.Reason = s.today.AddDate(0, 0, s.DecisionDays), "", nil, ""
	case EventApprove, EventReject, EventReturn:
		r.DecidedBy, r.DecidedAt, r.Reason = s.viewer.Actor(), &s.now, note
	case EventWithdraw, EventSupersede, EventFail:
		r.Reason = note
	default:
	}
	s.touch(r)
}

func (s *session) touch(r *Request) {
	if !s.dirty[r] {
		s.dirty[r], s.known[r.ID], s.changed = true, r, append(s.changed, r)
	}
}

func (s *session) save(ctx context.Context) error {
	if len(s.changed) == 0 {
		return nil
	}
	for _, step := range []func(context.Context) error{s.saveSet, s.saveRequests, s.saveMoves, s.saveTraces, s.tellProposers} {
		if err := step(ctx); err != nil {
			return fmt.Errorf("store change requests: %w", err)
		}
	}
	return nil
}

func (s *session) saveSet(ctx context.Context) (err error) {
	if set := s.newSet; set != nil {
		set.ID, err = s.queries.ChangeSetAdd(ctx, dbsqlc.ChangeSetAddParams{
			Source: string(set.Source), Proposer: set.Proposer, ProposerAccountID: set.AccountID,
			IsIndivisible: set.IsIndivisible, Note: set.Note, CreatedAt: set.CreatedAt,
		})
	}
	return err
}

const requestColumns = `id, set_id, state, kind, record, record_id, other_id, urn, uid, field, old_value, new_value, fields,
	effective_date, owner, deciders, scopes, due_date, decided_by, decided_at, reason, revision`

func (s *session) saveRequests(ctx context.Context) error {
	var rows recordsql.Rows
	var replaced []int64
	for _, r := range s.changed {
		if r.Set != s.newSet {
			replaced = append(replaced, r.ID)
		}
		var decidedAt string
		if r.DecidedAt != nil {
			decidedAt = r.DecidedAt.Format(time.RFC3339Nano)
		}
		rows.Text(strconv.FormatInt(r.ID, 10)).Text(strconv.FormatInt(r.Set.ID, 10)).Text(string(r.State)).Text(string(r.Kind)).
			Text(r.Table.Name).Int(r.Key.ID).Int(r.Key.Other).OptionalInt(r.URN).OptionalInt(r.UID).
			Text(r.fieldName()).Text(r.OldValue).Text(r.NewValue).Text(encodeValues(r.Values)).
			Text(string(r.EffectiveDate)).Text(string(r.Owner)).Texts(r.deciders).Texts(r.scopes).Text(string(r.DueDate)).
			Text(r.DecidedBy).Text(decidedAt).Text(r.Reason).OptionalInt(r.Revision).End()
	}
	if len(replaced) > 0 {
		if err := s.queries.ChangeRequestDelete(ctx, replaced); err != nil {
			return err
		}
	}
	return rows.CopyTo(ctx, s.set.Tx, "change_request", requestColumns)
}

func (s *session) saveMoves(ctx context.Context) (err error) {
	if len(s.moves) == 0 {
		return nil
	}
	rows := make([]dbsqlc.ChangeRequestTransitionAddParams, len(s.moves))
	for i, m := range s.moves {
		rows[i] = dbsqlc.ChangeRequestTransitionAddParams{
			SetID: m.set.ID, RequestIds: idsOf(m.requests), Event: string(m.event), FromState: string(m.from), ToState: string(m.to),
			Actor: s.viewer.Actor(), Note: m.note, OccurredAt: s.now,
		}
	}
	s.queries.ChangeRequestTransitionAdd(ctx, rows).Exec(func(_ int, failure error) { err = cmp.Or(err, failure) })
	return err
}

// saveTraces keeps the numbers that must not be used again, and forgets the governors who were deleted.
func (s *session) saveTraces(ctx context.Context) error {
	if len(s.spent.Numbers) > 0 {
		if err := s.queries.DfeNumberSpend(ctx, s.spent); err != nil {
			return err
		}
	}
	if len(s.erased) == 0 {
		return nil
	}
	return s.queries.ChangeRequestEraseGovernors(ctx, s.erased)
}

func encodeValues(values []workflow.Edit) string {
	if len(values) == 0 {
		return ""
	}
	byName := make(map[string]string, len(values))
	for _, value := range values {
		byName[value.Field.Name] = value.Value
	}
	encoded, _ := json.Marshal(byName) // Strings always encode.
	return string(encoded)
}

func decodeValues(table *register.Table, byName map[string]string) (values []workflow.Edit) {
	if len(byName) == 0 {
		return nil
	}
	for _, field := range table.Fields {
		if value := byName[field.Name]; value != "" {
			values = append(values, workflow.Edit{Field: field, Value: value})
		}
	}
	return values
}

const (
	requestsWithSets = " from change_request r join change_set s on s.id = r.set_id where "
	selectRequests   = `select r.id, r.state, r.kind, r.record, r.record_id, r.other_id, coalesce(r.urn, 0), coalesce(r.uid, 0),
		coalesce(r.field, ''), coalesce(r.old_value, ''), coalesce(r.new_value, ''), r.fields,
		coalesce(to_char(r.effective_date, 'YYYY-MM-DD'), ''), coalesce(to_char(r.due_date, 'YYYY-MM-DD'), ''),
		r.owner, r.deciders, r.scopes, coalesce(r.decided_by, ''), r.decided_at, coalesce(r.reason, ''), coalesce(r.revision, 0),
		s.id, s.source, s.proposer, s.proposer_account_id, s.is_indivisible, s.note, s.created_at` + requestsWithSets
)

// load reads the requests that meet a condition on r and s, their sets. It checks no permission.
func (s *session) load(ctx context.Context, condition string, args ...any) ([]*Request, error) {
	rows, err := s.db.Query(ctx, selectRequests+condition, args...)
	if err != nil {
		return nil, fmt.Errorf("read change requests: %w", err)
	}
	defer rows.Close()

	var requests []*Request
	for rows.Next() {
		r, set := new(Request), new(Set)
		var table, field string
		var values map[string]string
		err := rows.Scan(&r.ID, &r.State, &r.Kind, &table, &r.Key.ID, &r.Key.Other, &r.URN, &r.UID,
			&field, &r.OldValue, &r.NewValue, &values, &r.EffectiveDate, &r.DueDate,
			&r.Owner, &r.deciders, &r.scopes, &r.DecidedBy, &r.DecidedAt, &r.Reason, &r.Revision,
			&set.ID, &set.Source, &set.Proposer, &set.AccountID, &set.IsIndivisible, &set.Note, &set.CreatedAt)
		if err != nil {
			return nil, fmt.Errorf("read a change request: %w", err)
		}
		s.sets[set.ID] = cmp.Or(s.sets[set.ID], set)
		r.Set, r.Table = s.sets[set.ID], register.TableNamed(table)
		r.Field, r.Values = r.Table.Field(field), decodeValues(r.Table, values)
		s.known[r.ID] = cmp.Or(s.known[r.ID], r)
		requests = append(requests, s.known[r.ID])
	}
	return requests, rows.Err()
}

// withWholeSets adds to requests the rest of each indivisible set among them.
func (s *session) withWholeSets(ctx context.Context, requests []*Request) ([]*Request, error) {
	var sets []int64
	for _, r := range requests {
		if r.Set.IsIndivisible {
			sets = append(sets, r.Set.ID)
		}
	}
	if len(sets) == 0 {
		return requests, nil
	}
	return s.load(ctx, "(r.id = any($1) or r.set_id = any($2)) order by r.id", idsOf(requests), sets)
}
