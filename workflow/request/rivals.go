package request

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// rivals are the open requests for some records.
type rivals map[cell][]*Request

func (s *session) rivalsOf(ctx context.Context, changes []workflow.Change) (rivals, error) {
	ids := make([]int, len(changes))
	for i, change := range changes {
		ids[i] = change.Key.ID
	}
	open, err := s.load(ctx, "r.record_id = any($1) and r.state in ('DRAFT', 'SUBMITTED', 'APPROVED') order by r.id", ids)
	found := rivals{}
	for _, r := range open {
		record := cell{r.Table, r.Key, nil}
		found[record] = append(found[record], r)
	}
	return found, err
}

// overtakenBy returns the undecided requests for the fields that a change edits, or for the record that it adds or removes.
func (rs rivals) overtakenBy(change workflow.Change) (overtaken []*Request) {
	for _, r := range rs[cell{change.Table, change.Key, nil}] {
		isHit := change.Action != workflow.ActionUpdate ||
			slices.ContainsFunc(change.Edits, func(edit workflow.Edit) bool { return edit.Field == r.Field() })
		if isHit && r.State.isUndecided() {
			overtaken = append(overtaken, r)
		}
	}
	return overtaken
}

// undercutBy returns the approved requests that are yet to replace what a change sets.
func (rs rivals) undercutBy(change workflow.Change) (undercut []*Request) {
	for _, r := range rs[cell{change.Table, change.Key, nil}] {
		if r.State == Approved && slices.ContainsFunc(change.Edits, func(edit workflow.Edit) bool { return edit.Field == r.Field() }) {
			undercut = append(undercut, r)
		}
	}
	return undercut
}

// restOfFact returns the requests that were proposed with r, and say the rest of what it says.
func (rs rivals) restOfFact(r *Request) (rest []*Request) {
	for _, other := range rs[cell{r.Table, r.Key, nil}] {
		if other != r && other.Set == r.Set && r.Field() != nil && r.Field().SharesFact(other.Field()) {
			rest = append(rest, other)
		}
	}
	return rest
}

// awaitsReason reports whether a change is the standard reason that follows from a request for a date, while the
// reason that was proposed with that date is yet to be decided. The standard one would supersede it.
func (rs rivals) awaitsReason(change workflow.Change, cause *Request) bool {
	if change.Action != workflow.ActionUpdate || len(change.Edits) != 1 || !validate.IsReasonField(change.Edits[0].Field) {
		return false
	}
	return slices.ContainsFunc(rs.restOfFact(cause), func(r *Request) bool { return r.State == Submitted && r.Field() == change.Edits[0].Field })
}

// supersede ends the undecided requests that some changes overtake, and those that cannot stand without them.
func (s *session) supersede(ctx context.Context, open rivals, changes []workflow.Change) error {
	var ended []*Request
	end := func(r *Request, reason string) {
		if r.State.isUndecided() {
			s.move(r, EventSupersede, reason)
			ended = append(ended, r)
		}
	}
	for _, change := range changes {
		for _, r := range open.overtakenBy(change) {
			end(r, fmt.Sprintf("Request %d was applied first.", change.RequestID))
		}
		s.undercut = append(s.undercut, open.undercutBy(change)...)
	}
	for _, r := range ended {
		for _, other := range open.restOfFact(r) {
			end(other, fmt.Sprintf("Another part of the same %s was superseded.", r.Field().Fact))
		}
	}
	whole, err := s.withWholeSets(ctx, ended)
	for _, r := range whole {
		end(r, "Another part of its change set was superseded.")
	}
	return err
}

// warnings says what approving a request would do to those of other change sets. The change is the request's
// own, or one that follows from it.
func (s *session) warnings(open rivals, r *Request, change workflow.Change) (warnings []Problem) {
	warn := func(format string, args ...any) {
		warnings = append(warnings, r.problem(validate.Warning, format, args...))
	}
	if r.EffectiveDate <= s.Today {
		for _, rival := range open.overtakenBy(change) {
			if rival.Set.ID != r.Set.ID {
				warn("This would supersede %s%s.", s.mention(rival), open.company(rival))
			}
		}
	}
	if change.Action != workflow.ActionUpdate {
		return warnings
	}
	for _, edit := range change.Edits {
		switch same, part := open.scheduledFor(change, edit.Field, r.Set); {
		case same != nil && same.Set.Proposer != r.Set.Proposer:
			warn("The same field is to change on %s, by %s. The later change will replace the earlier.", same.EffectiveDate.Long(), s.mention(same))
		case same == nil && part != nil:
			warn("The %s is to change on %s, by %s. That leaves %s alone, so the two would be mixed.",
				edit.Field.Fact, part.EffectiveDate.Long(), s.mention(part), strings.ToLower(edit.Field.Label))
		}
	}
	return warnings
}

// scheduledFor finds, outside one set, an approved request for a field, and one for any part of its fact.
func (rs rivals) scheduledFor(change workflow.Change, field *register.Field, except *Set) (same, part *Request) {
	for _, r := range rs[cell{change.Table, change.Key, nil}] {
		if r.State != Approved || r.Set.ID == except.ID || except.replaces(r) || !field.SharesFact(r.Field()) {
			continue
		}
		if part = r; r.Field() == field {
			same = r
		}
	}
	return same, part
}

// company says what would be superseded together with a request.
func (rs rivals) company(r *Request) string {
	switch {
	case r.Set.IsIndivisible:
		return ", and all that stands or falls with it"
	case slices.ContainsFunc(rs.restOfFact(r), func(other *Request) bool { return other.State.isUndecided() }):
		return ", and the rest of its change to the " + string(r.Field().Fact)
	default:
		return ""
	}
}

// mention names a request as far as the viewer may see it. It quotes no value, as a warning may be stored.
func (s *session) mention(r *Request) string {
	if !s.maySee(r) {
		return "another person's request (" + r.Summary() + ")"
	}
	return fmt.Sprintf("request %d from %s (%s)", r.ID, r.Set.Proposer, r.Summary())
}

// warningsFor returns the warnings of stored requests, by request.
func (s *session) warningsFor(ctx context.Context, requests []*Request) (map[*Request][]Problem, error) {
	requests = slices.DeleteFunc(slices.Clone(requests), func(r *Request) bool { return !r.State.isUndecided() || r.callsOff() })
	if len(requests) == 0 {
		return nil, nil
	}
	open, err := s.rivalsOf(ctx, changesOf(requests))
	if err != nil {
		return nil, err
	}
	found := map[*Request][]Problem{}
	for _, r := range requests {
		found[r] = s.warnings(open, r, r.Change)
	}
	return found, nil
}
