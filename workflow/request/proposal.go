package request

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// MaxItems is the most items in one proposal.
const MaxItems = 1_000_000

// Value is a field's catalogue name, with text as a person typed it. Empty text clears the field.
type Value struct{ Field, Text string }

// Item is one proposed change, which becomes one request.
//
// A negative number stands for the key of a record that the same proposal creates: in the creation's
// own key, in the key of a membership or link, and in a governor's urn, uid or sharedFromGid. Each table
// has its own numbers. A creation that nothing refers to may leave its key zero.
type Item struct {
	Action workflow.Action
	Table  *register.Table
	Key    register.Key
	// Values has one entry in an edit, and none in a removal.
	Values []Value
	// Expected is the value that an edit's proposer saw. If it is set and is not the register's, the edit conflicts.
	Expected *string
	// Unit, unless it is zero, ties together items that [Proposal.ValidOnly] leaves out whole if any fails.
	Unit int
}

// Edit returns the item that changes one field.
func Edit(table *register.Table, key register.Key, field, text string) Item {
	return Item{Action: workflow.ActionUpdate, Table: table, Key: key, Values: []Value{{field, text}}}
}

// Edits returns an item for each value.
func Edits(table *register.Table, key register.Key, values ...Value) []Item {
	items := make([]Item, len(values))
	for i, value := range values {
		items[i] = Edit(table, key, value.Field, value.Text)
	}
	return items
}

// Create returns the item that adds a record, membership or link.
func Create(table *register.Table, key register.Key, values ...Value) Item {
	return Item{Action: workflow.ActionCreate, Table: table, Key: key, Values: values}
}

// Remove returns the item that takes away a membership or link, or deletes a governor entered by mistake.
func Remove(table *register.Table, key register.Key) Item {
	return Item{Action: workflow.ActionWithdraw, Table: table, Key: key}
}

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
	EffectiveDate       register.Date
	Note                string
	AcknowledgeWarnings bool
	IdempotencyKey      string
}

// Proposal is what becomes a change set.
type Proposal struct {
	Options
	Items []Item
	// Intent adds the items that depend on what the register holds, once that cannot change.
	Intent      Intent
	Indivisible bool
	// Source is what history will say made the change. The default is [register.SourceChangeRequest].
	Source register.Source
	// ValidOnly leaves out the items that fail, instead of refusing them all. Their verdicts say why.
	ValidOnly bool
	// AlwaysReview sends every request to its owner, even from a proposer who could skip that, as jobs can.
	AlwaysReview bool
	// SkipRepeats treats as unchanged an edit that its proposer has made before, and is undecided, scheduled or rejected.
	SkipRepeats bool
}

// Result is what becomes of an item.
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

// Verdict says what submitting an item does, or would do.
type Verdict struct {
	Result Result
	// Request is never nil, but may lack its field if the item fails. Its ID is zero unless it was stored.
	Request *Request
	// OldValue and NewValue are an edit's canonical text. They are empty if the viewer may not read them.
	OldValue, NewValue string
	// Problems includes warnings that were acknowledged.
	Problems []Problem
}

// Owner returns the user group that would decide.
func (v Verdict) Owner() auth.Group { return v.Request.Owner }

// Propose checks a proposal and, as its mode says, stores it as drafts and submits them. A submitted request
// whose proposer may skip review is approved, and applies, in the same call. Items that change nothing
// make no request, and a proposal with only such items is refused with [NoChange].
func (s *Service) Propose(ctx context.Context, proposal Proposal) (Outcome, error) {
	if proposal.Mode != ModeCheck {
		return s.act(ctx, proposal.source(), proposal.call(), func(session *session) (Outcome, error) { return session.propose(ctx, proposal) })
	}
	session, err := s.reading(ctx)
	if err != nil {
		return Outcome{}, err
	}
	latest, err := session.queries.RevisionGet(ctx)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := session.propose(ctx, proposal)
	outcome.Revision = int(latest.Revision)
	return outcome, err
}

// ProposeIn is like Propose inside the caller's change set, so that other rows commit with the requests.
// A refusal leaves the set as it was.
func (s *Service) ProposeIn(ctx context.Context, set *workflow.ChangeSet, proposal Proposal) (Outcome, error) {
	return s.actIn(ctx, set, proposal.call(), func(session *session) (Outcome, error) { return session.propose(ctx, proposal) })
}

func (p Proposal) source() register.Source { return cmp.Or(p.Source, register.SourceChangeRequest) }

func (p Proposal) call() call {
	return call{p.IdempotencyKey, func() string {
		var text strings.Builder
		fmt.Fprintf(&text, "propose %#v %#v %v %v", p.Options, p.Intent, p.Indivisible, p.ValidOnly)
		for _, item := range p.Items {
			fmt.Fprintf(&text, " %d %s %v %q", item.Action, item.Table.Name, item.Key, item.Values)
		}
		return text.String()
	}}
}

// prepare completes a proposal's items. Its faults are the proposer's.
func (s *session) prepare(ctx context.Context, p *Proposal) error {
	p.Items = slices.Clone(p.Items)
	if p.Intent != nil {
		if err := p.Intent.plan(ctx, s, p); err != nil {
			return err
		}
	}
	if len(p.Items) > MaxItems {
		return fault.New(fault.LimitExceeded, "A proposal has at most %d changes.", MaxItems)
	}
	if cause := s.checkEffectiveDate(p.EffectiveDate); cause != nil {
		return cause
	}
	return s.assignKeys(ctx, p.Items, p.Mode != ModeCheck)
}

func (s *session) checkEffectiveDate(date register.Date) *fault.Error {
	const yearsAhead = 10
	if date > s.today.AddDate(yearsAhead, 0, 0) {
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
		Source: p.source(), Proposer: s.viewer.Actor(), AccountID: s.viewer.AccountID(),
		IsIndivisible: p.Indivisible, Note: strings.TrimSpace(p.Note), CreatedAt: s.now,
	}
	e, err := s.evaluate(ctx, set, p)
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
		r.ID = lastID + int64(i) + 1
		s.move(r, EventCreate, "")
	}
	return s.assignNumbers(ctx, requests)
}
