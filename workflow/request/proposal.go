package request

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// MaxChanges is the most requests that one proposal makes.
const MaxChanges = 1_000_000

// Mode says how far a proposal goes.
type Mode string

// The modes. The zero value submits.
const (
	// ModeCheck stores nothing, takes no lock and allocates no keys.
	ModeCheck  Mode = "CHECK"
	ModeDraft  Mode = "DRAFT"
	ModeSubmit Mode = "SUBMIT"
)

// Options are the choices that go with any proposal.
type Options struct {
	Mode Mode
	// EffectiveDate holds an approved change back until that day. A past one only shows it as backdated.
	EffectiveDate register.Date
	// BasedOn is the basis of each change that states none, among them those of the intent.
	BasedOn             int
	Note                string
	AcknowledgeWarnings bool   `json:"-"`
	IdempotencyKey      string `json:"-"`
}

// Proposal is what becomes a change set.
type Proposal struct {
	Options
	// Changes each make one request, but an update makes one for each of its edits.
	Changes []workflow.Change
	// Intent adds the changes that depend on what the register holds.
	Intent      Intent
	Indivisible bool
	// Source is what history will say made the change. The default is [register.SourceChangeRequest].
	Source register.Source
	// ValidOnly leaves out the changes that fail, instead of refusing them all. Their verdicts say why.
	ValidOnly bool
	// AlwaysReview sends every request to its owner, even from a proposer who could skip that, as jobs can.
	AlwaysReview bool
	// SkipRepeats treats as unchanged an edit that its proposer has made before, and is undecided, scheduled or rejected.
	SkipRepeats bool
	// Warned, unless it is nil, holds the warnings that the proposer has read. Any other about a request is a conflict.
	Warned map[string]bool `json:"-"`

	replan *Replan
}

// Result is what becomes of a proposed change.
type Result string

// The results.
const (
	Applies Result = "APPLIES"
	// Scheduled needs no review, and waits only for its effective date.
	Scheduled Result = "SCHEDULED"
	Waits     Result = "WAITS"
	Unchanged Result = "UNCHANGED"
	Fails     Result = "FAILS"
)

// Verdict says what submitting a change does, or would do.
type Verdict struct {
	Result Result
	// Request is never nil, but may lack its field if the change fails. Its ID is zero unless it was stored.
	Request *Request
	// OldValue and NewValue are an edit's canonical text. They are empty if the viewer may not read them.
	OldValue, NewValue string
	// Problems includes warnings that were acknowledged.
	Problems []Problem
	// Effects says in words what the change does to other records, now or on its date.
	Effects []string
}

// Owner returns the user group that would decide.
func (v Verdict) Owner() auth.Group { return v.Request.Owner }

// Propose checks a proposal and, as its mode says, stores it as drafts and submits them. A submitted request
// whose proposer may skip review is approved, and applies, in the same call. Edits that change nothing
// make no request, and a proposal with only such edits is refused with [NoChange].
func (s *Service) Propose(ctx context.Context, proposal Proposal) (Outcome, error) {
	return s.act(ctx, proposal.call(ctx))
}

// ProposeIn is like Propose inside the caller's change set, so that other rows commit with the requests.
// A refusal leaves the set as it was.
func (s *Service) ProposeIn(ctx context.Context, set *workflow.ChangeSet, proposal Proposal) (Outcome, error) {
	return s.actIn(ctx, set, proposal.call(ctx))
}

func (p Proposal) source() register.Source { return cmp.Or(p.Source, register.SourceChangeRequest) }

func (p Proposal) call(ctx context.Context) call {
	c := call{
		source: p.source(), mayApply: p.Mode != ModeDraft,
		decide: func(session *session) (Outcome, error) { return session.propose(ctx, p) },
	}
	if p.Mode == ModeCheck {
		return c
	}
	asked := p
	asked.Mode = cmp.Or(p.Mode, ModeSubmit)
	if c.idempotency = (idempotency{p.IdempotencyKey, "propose", asked}); p.Intent != nil {
		c.name += " " + reflect.TypeOf(p.Intent).Name()
	}
	return c
}

// prepare completes a proposal's changes. Its faults are the proposer's.
func (s *session) prepare(ctx context.Context, p *Proposal) error {
	p.Changes = slices.Clone(p.Changes)
	if p.Intent != nil {
		if err := p.Intent.Plan(ctx, &Planning{Desk: s.Desk, Proposal: p, session: s}); err != nil {
			return err
		}
	}
	if err := s.NumberSpells(ctx, p.Changes); err != nil {
		return err
	}
	if p.Changes = oneEditEach(p.Changes); len(p.Changes) > MaxChanges {
		return fault.New(fault.LimitExceeded, "A proposal has at most %d changes.", MaxChanges)
	}
	if cause := s.checkEffectiveDate(p.EffectiveDate); cause != nil {
		return cause
	}
	if err := s.Clock.Check(p.BasedOn); err != nil {
		return &fault.Error{Code: fault.CodeOf(err), Field: "basedOn", Message: err.Error()}
	}
	for i := range p.Changes {
		p.Changes[i].Basis = cmp.Or(p.Changes[i].Basis, p.BasedOn)
	}
	if p.replan.isHeld() {
		return nil // Its new records have their keys.
	}
	return s.assignKeys(ctx, p.Changes, p.Mode != ModeCheck)
}

// oneEditEach splits updates, because each field has an owner and a decision of its own.
func oneEditEach(changes []workflow.Change) []workflow.Change {
	split := make([]workflow.Change, 0, len(changes))
	for _, change := range changes {
		if change.Action != workflow.ActionUpdate {
			split = append(split, change)
			continue
		}
		for edit := range slices.Chunk(change.Edits, 1) {
			change.Edits = edit
			split = append(split, change)
		}
	}
	return split
}

func (s *session) checkEffectiveDate(date register.Date) *fault.Error {
	const yearsAhead = 10
	if date > s.Today.AddDate(yearsAhead, 0, 0) {
		return fault.Invalid("effectiveDate", "The effective date is at most %d years ahead.", yearsAhead)
	}
	return nil
}

func (s *session) propose(ctx context.Context, p Proposal) (Outcome, error) {
	if err := s.prepare(ctx, &p); err != nil {
		if cause, ok := errors.AsType[*fault.Error](err); ok {
			return refusal(problemOf(cause)), nil
		}
		return Outcome{}, err
	}
	set := &Set{
		Source: p.source(), Proposer: s.Viewer.Actor(), AccountID: s.Viewer.AccountID(),
		IsIndivisible: p.Indivisible, Note: strings.TrimSpace(p.Note), CreatedAt: s.Now, Replan: p.replan,
	}
	evaluate := s.evaluate
	if set.Replan.callsOffHeld() {
		evaluate = s.evaluateCallOff
	}
	e, err := evaluate(ctx, set, p)
	if err != nil {
		return Outcome{}, err
	}
	requests := e.standing()
	outcome := Outcome{Verdicts: e.verdicts, Problems: checkText("note", set.Note, MaxReasonLength)}
	if !p.ValidOnly || p.Indivisible || len(requests) == 0 {
		outcome.Problems = append(outcome.Problems, e.obstacles()...)
	}
	if len(requests) == 0 && len(outcome.Problems) == 0 {
		outcome.Problems = []Problem{{Code: NoChange, Message: "Nothing would change."}}
	}
	if len(outcome.Problems) > 0 || p.Mode == ModeCheck {
		return outcome, nil
	}

	if err := s.enter(ctx, set, requests); err != nil {
		return Outcome{}, err
	}
	if p.Mode != ModeDraft {
		if outcome.Problems, err = s.submit(ctx, e.world, requests, e.skips); err != nil || len(outcome.Problems) > 0 {
			return outcome, err
		}
	}
	outcome.Requests = requests
	return outcome, nil
}

// enter makes drafts of new requests.
func (s *session) enter(ctx context.Context, set *Set, requests []*Request) error {
	lastID, err := s.queries.ChangeRequestLastID(ctx)
	if err != nil {
		return fmt.Errorf("number the change requests: %w", err)
	}
	s.newSet = set
	for i, r := range requests {
		r.ID, r.Version = lastID+int64(i)+1, 1
		s.move(r, EventCreate, "")
	}
	return s.assignNumbers(ctx, requests)
}
