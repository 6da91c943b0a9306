package bulk

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

// submission is some rows as the changes of a proposal. A preview and its run make theirs the same way.
type submission struct {
	changes []workflow.Change
	origins []origin
}

// origin is where a change came from.
type origin struct {
	row     *row
	changes []*change
}

// submit leaves out the rows that have failed.
func submit(rows []*row) *submission {
	s := &submission{changes: make([]workflow.Change, 0, len(rows)), origins: make([]origin, 0, len(rows))}
	for _, r := range rows {
		if r.result() == request.Fails {
			continue
		}
		for rest := r.Changes; len(rest) > 0; {
			first, size := rest[0], 1
			for first.creates() && size < len(rest) && rest[size].Table == first.Table && rest[size].key() == first.key() {
				size++
			}
			proposed := joined(rest[:size])
			proposed.Unit, proposed.Basis = r.line, r.basis
			s.changes, s.origins, rest = append(s.changes, proposed), append(s.origins, origin{r, rest[:size]}), rest[size:]
		}
	}
	return s
}

// joined makes one change of an edit, of a removal, or of all the values of a creation.
func joined(kept []*change) workflow.Change {
	first := kept[0]
	whole := workflow.Withdraw(register.TableNamed(first.Table), first.key())
	switch {
	case first.Kind == request.KindEdit:
		whole.Action = workflow.ActionUpdate
	case first.creates():
		whole.Action = workflow.ActionCreate
	}
	for _, c := range kept {
		if c.Field != "" {
			whole.Edits = append(whole.Edits, workflow.Named(whole.Table, c.Field, c.New))
		}
	}
	return whole
}

// record writes the verdicts into the rows, and returns those that they altered.
func (s *submission) record(verdicts []request.Verdict) (altered []*row) {
	for i, verdict := range verdicts {
		if o := s.origins[i]; o.record(verdict) && (len(altered) == 0 || altered[len(altered)-1] != o.row) {
			altered = append(altered, o.row)
		}
	}
	return altered
}

func (o origin) record(verdict request.Verdict) (isAltered bool) {
	proposed := verdict.Request
	for _, c := range o.changes {
		before := *c
		c.Result, c.Owner, c.Effects = verdict.Result, verdict.Owner(), strings.Join(verdict.Effects, " ")
		if c.Kind == request.KindEdit && before.Result == "" {
			c.Old = verdict.OldValue
		}
		// Only a stored request has real keys in place of the negative ones.
		if proposed.ID != 0 {
			c.ID, c.Other = proposed.Key.ID, proposed.Key.Other
		}
		isAltered = isAltered || *c != before
	}
	if proposed.ID != 0 && proposed.Kind() == request.KindCreate {
		if proposed.Table == register.Governors {
			o.row.gid = proposed.Key.ID
		} else {
			o.row.urn = proposed.URN
		}
	}
	known := len(o.row.Problems)
	for _, problem := range verdict.Problems {
		o.row.report(Problem{Code: string(problem.Code), Message: problem.Message, ColumnNumber: o.columnOf(problem)})
	}
	return isAltered || len(o.row.Problems) > known
}

func (o origin) columnOf(problem request.Problem) int {
	if problem.Code == fault.NotFound {
		return 0
	}
	if i := slices.IndexFunc(o.changes, func(c *change) bool { return c.Field == problem.Field }); i >= 0 {
		return o.changes[i].Column
	}
	return 0
}

// settle drops the changes that change nothing, and fails the rest of a row that has failed.
func (r *row) settle() {
	r.Changes = slices.DeleteFunc(r.Changes, func(c *change) bool { return c.Result == request.Unchanged })
	if r.result() == request.Fails {
		for _, c := range r.Changes {
			c.Result = request.Fails
		}
	}
}

// refusalOf returns why a proposal was refused before any change was judged, or nil.
func refusalOf(outcome request.Outcome) error {
	if len(outcome.Verdicts) > 0 || len(outcome.Problems) == 0 || outcome.Problems[0].Code == request.NoChange {
		return nil
	}
	return outcome.Problems[0].Fault()
}
