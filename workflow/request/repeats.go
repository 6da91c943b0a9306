package request

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// gist says what a request asks, so that two which ask the same have the same. It leaves out private values,
// which a warning would help to guess, and what the register itself gives a new record.
func gist(r *Request) string {
	parts := []string{string(r.Kind()), r.Table.Name, string(r.EffectiveDate), strconv.FormatBool(r.callsOff())}
	if r.Kind() != KindCreate {
		parts = append(parts, r.Table.Describe(r.Key))
	}
	for _, edit := range r.Edits {
		switch isNew := r.Action == workflow.ActionCreate; {
		case edit.Field.Private && !isNew:
			return ""
		case !edit.Field.Private && (!isNew || edit.Field != register.EstablishmentField.EstablishmentNumber):
			parts = append(parts, edit.Field.Name, edit.Value)
		}
	}
	return strings.Join(parts, "\x00")
}

// warnOfRepeats tells the proposer of each change that is waiting or scheduled already. One that would apply now
// needs no such warning if it supersedes the other, which it is told.
func (e *evaluation) warnOfRepeats(ctx context.Context) error {
	var asked []*Verdict
	var ids []int
	var tables []string
	for i := range e.verdicts {
		v := &e.verdicts[i]
		switch r := v.Request; {
		case v.Result != "":
		case r.Kind() == KindCreate:
			asked, tables = append(asked, v), append(tables, r.Table.Name)
		case !e.skips[r] || r.EffectiveDate > e.Today:
			asked, ids = append(asked, v), append(ids, r.Key.ID)
		}
	}
	if len(asked) == 0 {
		return nil
	}
	slices.Sort(tables)
	pending, err := e.load(ctx, "r.state in ('SUBMITTED', 'APPROVED') and (r.record_id = any($1) or r.kind = 'CREATE' and r.record = any($2)) order by r.id desc",
		ids, slices.Compact(tables))
	byGist := make(map[string]*Request, len(pending))
	for _, r := range pending {
		byGist[gist(r)] = r
	}
	delete(byGist, "")
	for _, v := range asked {
		if earlier := byGist[gist(v.Request)]; earlier != nil && earlier.Set.ID != v.Request.Set.ID && !v.Request.Set.replaces(earlier) {
			e.warn(v, v.Request.problem(validate.Warning, "The same change is pending already, as %s.", e.mention(earlier)))
		}
	}
	return err
}

func (e *evaluation) dropRepeats(ctx context.Context) error {
	ids := make([]int, len(e.verdicts))
	for i, v := range e.verdicts {
		ids[i] = v.Request.Key.ID
	}
	earlier, err := e.load(ctx, "r.record_id = any($1) and r.kind = 'EDIT' and s.proposer = $2 and r.state in ('DRAFT', 'SUBMITTED', 'APPROVED', 'REJECTED')",
		ids, e.Viewer.Actor())
	if err != nil {
		return err
	}
	proposed := map[cell][]string{}
	for _, r := range earlier {
		proposed[r.cell()] = append(proposed[r.cell()], r.NewValue())
	}
	for i, v := range e.verdicts {
		if v.Result == "" && slices.Contains(proposed[v.Request.cell()], v.Request.NewValue()) {
			e.verdicts[i].Result = Unchanged
		}
	}
	return nil
}
