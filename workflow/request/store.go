package request

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// unsaved is what a session has done in memory.
type unsaved struct {
	// known gives a request one identity, however often it is loaded.
	known    map[int64]*Request
	sets     map[int64]*Set
	newSet   *Set
	changed  []*Request
	dirty    map[*Request]bool
	moves    []*Move
	byArc    map[Passage]*Move
	spent    dbsqlc.DfeNumberSpendParams
	erased   []int32
	undercut []*Request
	comment  *dbsqlc.ChangeRequestCommentAddParams

	// changes are for the writer, and come from the requests that are applied.
	changes []workflow.Change
	applied []*Request
	source  register.Source

	key         string
	fingerprint []byte
}

func newUnsaved() unsaved {
	return unsaved{known: map[int64]*Request{}, sets: map[int64]*Set{}, dirty: map[*Request]bool{}, byArc: map[Passage]*Move{}}
}

// Passage is an event as it befalls a set's requests.
type Passage struct {
	Set      *Set
	Event    Event
	From, To State
	Note     string
}

// Move is the same transition of some of a set's requests.
type Move struct {
	Passage
	Requests []*Request
}

// News is what a call has done that proposers would want to hear of.
type News struct {
	Moves []*Move
	// Undercut are the scheduled requests whose fields the call has changed. They still apply on their dates.
	Undercut []*Request
}

// move is the only code that changes a request's state. Its caller has checked that the event is legal.
func (s *session) move(r *Request, event Event, note string) {
	arc, legal := arcFor(r.State, event)
	if !legal {
		panic(fmt.Sprintf("request %d cannot %s when %s", r.ID, event, r.State))
	}
	key := Passage{r.Set, event, arc.From, arc.To, note}
	if s.byArc[key] == nil {
		s.byArc[key] = &Move{Passage: key}
		s.moves = append(s.moves, s.byArc[key])
	}
	s.byArc[key].Requests = append(s.byArc[key].Requests, r)

	r.State = arc.To
	switch event {
	case EventSubmit:
		r.DueDate, r.DecidedBy, r.DecidedAt, r.Reason = s.Today.AddDate(0, 0, s.config.DecisionDays), "", nil, ""
	case EventApprove, EventReject, EventReturn:
		r.DecidedBy, r.DecidedAt, r.Reason = s.Viewer.Actor(), &s.Now, note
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

func (s *session) save(ctx context.Context, tx pgx.Tx) error {
	for _, step := range []func(context.Context, pgx.Tx) error{s.saveSet, s.saveRequests, s.saveMoves, s.saveTraces} {
		if err := step(ctx, tx); err != nil {
			return fmt.Errorf("store change requests: %w", err)
		}
	}
	return nil
}

func (s *session) saveSet(ctx context.Context, tx pgx.Tx) (err error) {
	set := s.newSet
	if set == nil {
		return nil
	}
	row := dbsqlc.ChangeSetAddParams{
		Source: string(set.Source), Proposer: set.Proposer, ProposerAccountID: set.AccountID,
		IsIndivisible: set.IsIndivisible, Note: set.Note, CreatedAt: set.CreatedAt,
	}
	if set.Replan != nil {
		row.Replaces = idsOf(set.Replan.held)
		row.Replan, _ = json.Marshal(set.Replan) // It is plain data.
	}
	set.ID, err = dbsqlc.New(tx).ChangeSetAdd(ctx, row)
	return err
}

const requestColumns = `id, set_id, state, kind, record, record_id, other_id, spell, urn, uid, field, old_value, new_value, fields,
	effective_date, owner, deciders, scopes, due_date, decided_by, decided_at, reason, revision, version, amended_for`

func (s *session) saveRequests(ctx context.Context, tx pgx.Tx) error {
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
		rows.Text(strconv.FormatInt(r.ID, 10)).Text(strconv.FormatInt(r.Set.ID, 10)).Text(string(r.State)).Text(string(r.Kind())).
			Text(r.Table.Name).Key(r.Key).OptionalInt(r.URN).OptionalInt(r.UID).
			Text(r.fieldName()).Text(r.OldValue()).Text(r.NewValue()).Text(encodeValues(r.Values())).
			Text(string(r.EffectiveDate)).Text(string(r.Owner)).Texts(r.deciders).Texts(r.scopes).Text(string(r.DueDate)).
			Text(r.DecidedBy).Text(decidedAt).Text(r.Reason).OptionalInt(r.Revision).Int(r.Version).Text(r.amendedFor).End()
	}
	if len(replaced) > 0 {
		if err := dbsqlc.New(tx).ChangeRequestDelete(ctx, replaced); err != nil {
			return err
		}
	}
	return rows.CopyTo(ctx, tx, "change_request", requestColumns)
}

func (s *session) saveMoves(ctx context.Context, tx pgx.Tx) (err error) {
	if len(s.moves) == 0 {
		return nil
	}
	rows := make([]dbsqlc.ChangeRequestTransitionAddParams, len(s.moves))
	for i, m := range s.moves {
		rows[i] = dbsqlc.ChangeRequestTransitionAddParams{
			SetID: m.Set.ID, RequestIds: idsOf(m.Requests), Event: string(m.Event), FromState: string(m.From), ToState: string(m.To),
			Actor: s.Viewer.Actor(), Note: m.Note, OccurredAt: s.Now,
		}
	}
	dbsqlc.New(tx).ChangeRequestTransitionAdd(ctx, rows).Exec(func(_ int, failure error) { err = cmp.Or(err, failure) })
	if err != nil || s.config.Tell == nil {
		return err
	}
	return s.config.Tell(ctx, tx, News{Moves: s.moves, Undercut: s.undercut})
}

// saveTraces keeps a comment and the numbers that must not be used again, and forgets the governors who were deleted.
func (s *session) saveTraces(ctx context.Context, tx pgx.Tx) error {
	if s.comment != nil {
		if err := dbsqlc.New(tx).ChangeRequestCommentAdd(ctx, *s.comment); err != nil {
			return err
		}
	}
	if len(s.spent.Numbers) > 0 {
		if err := dbsqlc.New(tx).DfeNumberSpend(ctx, s.spent); err != nil {
			return err
		}
	}
	if len(s.erased) == 0 {
		return nil
	}
	return dbsqlc.New(tx).ChangeRequestEraseGovernors(ctx, s.erased)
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
