package request

import (
	"cmp"
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// Amendment changes a draft. With nothing else given, it only brings the draft's old value up to date.
type Amendment struct {
	ID int64
	// Edits replace an edit's value, or some of a creation's. Only the name of each one's field counts.
	Edits []workflow.Edit
	// Version, unless it is zero, is the one that the viewer read.
	Version int
	// EffectiveDate replaces the date unless it is nil. An indivisible set has one date for all its requests.
	EffectiveDate       *register.Date
	AcknowledgeWarnings bool   `json:"-"`
	IdempotencyKey      string `json:"-"`
}

// Amend edits one of the viewer's drafts, and checks it as it would a new one.
func (s *Service) Amend(ctx context.Context, a Amendment) (Outcome, error) {
	return s.act(ctx, call{
		source:      register.SourceChangeRequest,
		decide:      func(session *session) (Outcome, error) { return session.amend(ctx, a) },
		idempotency: idempotency{a.IdempotencyKey, "amend", a},
	})
}

func (s *session) amend(ctx context.Context, a Amendment) (Outcome, error) {
	moving, _, problems, err := s.choose(ctx, Selection{IDs: []int64{a.ID}}, EventEdit)
	if err != nil || len(problems) > 0 {
		return refusal(problems...), err
	}
	draft := s.known[a.ID]
	if problems := s.unread(moving, Step{Event: EventEdit, Versions: map[int64]int{a.ID: a.Version}}); problems != nil {
		return refusal(problems...), nil
	}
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
	if p.Changes, err = s.restate(append([]*Request{draft}, beside...)); err != nil {
		return Outcome{}, err
	}
	if cause := draft.amendEdits(&p.Changes[0], a.Edits); cause != nil {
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
		draft.Change, draft.EffectiveDate, draft.URN, draft.UID = next.Change, next.EffectiveDate, next.URN, next.UID
		draft.Owner, draft.deciders, draft.scopes = next.Owner, next.deciders, next.scopes
	}
	for _, r := range moving {
		if r == draft || r.EffectiveDate != draft.EffectiveDate {
			r.EffectiveDate = draft.EffectiveDate
			s.move(r, EventEdit, "")
		}
		r.Version, r.amendedFor = r.Version+1, r.DecidedBy
		s.touch(r)
	}
	return Outcome{Requests: moving}, s.assignNumbers(ctx, []*Request{draft})
}

func (r *Request) amendEdits(change *workflow.Change, edits []workflow.Edit) *fault.Error {
	change.Edits = slices.Clone(change.Edits)
	for _, edit := range edits {
		name := edit.Field.Name
		if r.Removes() || r.Kind() == KindEdit && name != r.Field().Name {
			return fault.Invalid(name, "Request %d has no value for %q.", r.ID, name)
		}
		edit.Field = cmp.Or(r.Table.Field(name), edit.Field)
		change.Edits = append(slices.DeleteFunc(change.Edits, func(old workflow.Edit) bool { return old.Field == edit.Field }), edit)
	}
	return nil
}
