package request

import (
	"context"
	"fmt"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// Amendment changes a draft. With nothing else given, it only brings the draft's old value up to date.
type Amendment struct {
	ID int64
	// Values replaces an edit's value, or some of a creation's.
	Values []Value
	// EffectiveDate replaces the date unless it is nil. An indivisible set has one date for all its requests.
	EffectiveDate       *register.Date
	AcknowledgeWarnings bool
	IdempotencyKey      string
}

// Amend edits one of the viewer's drafts, and checks it as it would a new one.
func (s *Service) Amend(ctx context.Context, a Amendment) (Outcome, error) {
	call := call{a.IdempotencyKey, func() string {
		if a.EffectiveDate == nil {
			return fmt.Sprintf("amend %d %q", a.ID, a.Values)
		}
		return fmt.Sprintf("amend %d %q %q", a.ID, a.Values, *a.EffectiveDate)
	}}
	return s.act(ctx, register.SourceChangeRequest, call, func(session *session) (Outcome, error) { return session.amend(ctx, a) })
}

func (s *session) amend(ctx context.Context, a Amendment) (Outcome, error) {
	moving, _, problems, err := s.choose(ctx, Selection{IDs: []int64{a.ID}}, EventEdit)
	if err != nil || len(problems) > 0 {
		return refusal(problems...), err
	}
	draft := s.known[a.ID]
	// The draft is judged beside those that it was proposed with, as a rule may span them.
	beside, err := s.load(ctx, "r.set_id = $1 and r.id <> $2 and r.state = 'DRAFT' and (s.is_indivisible or r.record_id = $3) order by r.id",
		draft.Set.ID, draft.ID, draft.Key.ID)
	if err != nil {
		return Outcome{}, err
	}
	p := Proposal{Options: Options{Mode: ModeDraft, EffectiveDate: draft.EffectiveDate, AcknowledgeWarnings: a.AcknowledgeWarnings}}
	if a.EffectiveDate != nil {
		p.EffectiveDate = *a.EffectiveDate
	}
	for _, r := range append([]*Request{draft}, beside...) {
		item, err := s.itemOf(r)
		if err != nil {
			return Outcome{}, err
		}
		p.Items = append(p.Items, item)
	}
	if cause := draft.amendValues(&p.Items[0], a.Values); cause != nil {
		return refusal(problemOf(cause)), nil
	}
	if cause := s.checkEffectiveDate(p.EffectiveDate); cause != nil {
		return refusal(problemOf(cause)), nil
	}

	e, err := s.evaluate(ctx, draft.Set, p)
	if err != nil {
		return Outcome{}, err
	}
	switch verdict := e.verdicts[0]; verdict.Result {
	case Fails:
		return refusal(verdict.Problems...), nil
	case Unchanged:
		return refusal(draft.problem(NoChange, "The register has that value already. Withdraw the request.")), nil
	default:
		next := verdict.Request
		next.ID, next.State, next.DueDate = draft.ID, draft.State, draft.DueDate
		next.DecidedBy, next.DecidedAt, next.Reason = draft.DecidedBy, draft.DecidedAt, draft.Reason
		*draft = *next
	}
	s.move(draft, EventEdit, "")
	for _, r := range moving {
		if r.EffectiveDate != draft.EffectiveDate {
			r.EffectiveDate = draft.EffectiveDate
			s.move(r, EventEdit, "")
		}
	}
	return Outcome{Requests: moving}, nil
}

func (s *session) itemOf(r *Request) (Item, error) {
	change := r.change()
	item := Item{Action: change.Action, Table: r.Table, Key: r.Key}
	for _, edit := range change.Edits {
		text, err := s.Keyring.Open(edit.Field, edit.Value)
		if err != nil {
			return item, err
		}
		item.Values = append(item.Values, Value{edit.Field.Name, text})
	}
	return item, nil
}

func (r *Request) amendValues(item *Item, values []Value) *fault.Error {
	for _, value := range values {
		if r.Kind == KindUnlink || r.Kind == KindDelete || r.Kind == KindEdit && value.Field != r.Field.Name {
			return fault.Invalid(value.Field, "Request %d has no value for %q.", r.ID, value.Field)
		}
		item.Values = append(slices.DeleteFunc(item.Values, func(old Value) bool { return old.Field == value.Field }), value)
	}
	return nil
}
