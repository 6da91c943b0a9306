package bulk

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// planner turns a sheet's rows into changes, and has them checked.
type planner struct {
	*table

	desk      *desk.Desk
	requests  *request.Service
	effective register.Date
	groups    *directory
}

func (p *planner) plan(ctx context.Context) (err error) {
	p.findMonthFirst()
	p.readBases(p.desk.Clock)
	switch p.kind {
	case Memberships:
		err = p.planMemberships(ctx)
	case NewEstablishments:
		err = p.planCreations(ctx)
	default:
		err = p.planRecords(ctx)
	}
	if err != nil {
		return err
	}
	if p.kind == Governors {
		if err := p.replaceIncumbents(ctx); err != nil {
			return err
		}
	}
	submitted, verdicts, err := p.check(ctx)
	if err != nil {
		return err
	}
	submitted.record(verdicts)
	for _, r := range p.rows {
		r.settle()
	}
	return p.warnOfReversions(ctx, p.desk)
}

func (p *planner) check(ctx context.Context) (*submission, []request.Verdict, error) {
	submitted := submit(p.rows)
	if len(submitted.changes) > MaxChanges {
		return nil, nil, p.tooManyChanges()
	}
	outcome, err := p.requests.Propose(ctx, request.Proposal{
		Options: request.Options{Mode: request.ModeCheck, EffectiveDate: p.effective},
		Changes: submitted.changes, Source: register.SourceBulkUpdate, ValidOnly: true, Indivisible: p.isIndivisible,
	})
	if err != nil {
		return nil, nil, err
	}
	return submitted, outcome.Verdicts, refusalOf(outcome)
}

func (t *table) tooManyChanges() error {
	return fault.New(fault.LimitExceeded, "%s changes more than the limit of %d values. Split it in two.", t.name, MaxChanges)
}

// planRecords edits establishments or governors. A governor with no GID is new.
func (p *planner) planRecords(ctx context.Context) error {
	of := p.kind.table()
	keyed := func(r *row) (int, []entry) { return takeKey(r, p.entries(r), of.Fields[0], of != register.Governors) }
	keys, mentions := make([]register.Key, 0, len(p.rows)), make(map[int]int, len(p.rows))
	for _, r := range p.rows {
		if id, _ := keyed(r); id != 0 {
			if mentions[id]++; mentions[id] == 1 {
				keys = append(keys, register.Key{ID: id})
			}
		}
	}
	records, err := p.loadCurrent(ctx, p.desk, keys)
	if err != nil {
		return err
	}

	said, total := map[int][]statement{}, 0
	for _, r := range p.rows {
		id, entries := keyed(r)
		if r.urn = id; of == register.Governors {
			r.urn, r.gid = 0, id
		}
		if r.hasError() {
			continue
		}
		key, earlier := register.Key{ID: id}, said[id]
		differing := p.differences(r, entries, records[key], &earlier, p.desk.Codes)
		if mentions[id] > 1 {
			said[id] = earlier
		}
		if id == 0 {
			r.set(workflow.ActionCreate, of, register.Key{ID: -r.line}, differing)
		} else {
			r.set(workflow.ActionUpdate, of, key, differing)
		}
		if total += len(differing); total > MaxChanges {
			return p.tooManyChanges()
		}
	}
	return nil
}

// replaceIncumbents ends, on the day before, each appointment that a new holder of its role would overlap.
func (p *planner) replaceIncumbents(ctx context.Context) error {
	if !slices.ContainsFunc(p.rows, func(r *row) bool { return r.gid == 0 }) {
		return nil
	}
	submitted, verdicts, err := p.check(ctx)
	if err != nil {
		return err
	}
	field, replaced := register.GovernorField, map[int]bool{}
	for i, verdict := range verdicts {
		from := submitted.origins[i]
		start := slices.IndexFunc(from.changes, func(c *change) bool { return c.creates() && c.Field == field.AppointedDate.Name })
		for _, problem := range verdict.Problems {
			if start < 0 || problem.Code != validate.RoleTaken || problem.Other <= 0 || replaced[problem.Other] {
				continue
			}
			if day, err := field.AppointedDate.Clean(from.changes[start].New); err == nil {
				replaced[problem.Other] = true
				from.row.add(workflow.Set(register.Key{ID: problem.Other}, field.TermEndDate, string(register.Date(day).AddDate(0, 0, -1))))
			}
		}
	}
	return nil
}
