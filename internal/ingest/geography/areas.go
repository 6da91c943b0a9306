package geography

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// AreasReport is what a load of the lists of areas found. Its changes leave out the codes that it added.
type AreasReport struct {
	queue.Changes

	// Lists counts the areas that the files gave each list.
	Lists   map[string]int `json:"lists,omitempty"`
	Skipped []string       `json:"skipped,omitempty"`
	Refused Refusals       `json:"refused,omitempty"`
}

// LoadAreas adds and renames the areas in the files, and retires those that a whole list no longer has.
func (s *Service) LoadAreas(ctx context.Context, run *queue.Run, files []sheet.File) (AreasReport, error) {
	var staged stagedLists
	if err := eachTable(ctx, run, files, listFiles, staged.stage); err != nil {
		return AreasReport{}, err
	}
	report := AreasReport{Lists: map[string]int{}, Skipped: staged.skipped, Refused: staged.refused}
	if len(report.Refused) > 0 {
		run.Count(queue.RefusedRows, len(report.Refused))
		report.Skipped = append(report.Skipped, "no area was retired for being missing, because rows were refused")
	}
	for i, areas := range staged.areas {
		if len(areas) > 0 {
			report.Lists[kinds[i].field.List.Name] = len(areas)
		}
	}
	if len(report.Lists) == 0 {
		return report, fault.New(fault.BadInput, "the files hold no list of areas")
	}
	run.Progress("updating lists", 0, 0)
	var err error
	report.Revision, err = s.writer.Write(ctx, origin(run, "areas"), func(set *workflow.ChangeSet) error {
		codes, err := set.Codes(ctx)
		if err != nil {
			return err
		}
		plan := listPlan{codes: codes, report: &report}
		for i, areas := range staged.areas {
			plan.compare(kinds[i].field.List, areas)
		}
		run.Count("added", plan.added)
		run.Count("changed", len(plan.puts)-plan.added-plan.retired)
		run.Count("retired", plan.retired)
		if err := run.CheckShare(len(plan.puts)-plan.added, plan.held); err != nil {
			return err
		}
		return set.PutCodes(ctx, plan.puts...)
	})
	return report, err
}

// listPlan gathers the codes that differ between the files and the register.
type listPlan struct {
	codes  *register.Codes
	report *AreasReport

	puts                 []register.Code
	held, added, retired int
}

// series is the part of a code that gives its nation and kind, such as E05. ONS often lists nations apart.
func series(code string) string {
	const gssLength = 9
	if len(code) == gssLength {
		return code[:3]
	}
	if code[0] <= '9' {
		return "Scotland" // Its urban and rural classes are numbers.
	}
	return "England and Wales"
}

func (p *listPlan) compare(list *register.List, areas map[string]listedArea) {
	newest, listed, live := map[string]int{}, map[string]int{}, map[string]int{}
	for code, area := range areas {
		newest[series(code)] = max(newest[series(code)], area.year)
		listed[series(code)]++
	}
	for _, code := range slices.Sorted(maps.Keys(areas)) {
		area := areas[code]
		p.put(list, register.Code{List: list.Name, Code: code, Name: area.name, IsRetired: area.year < newest[series(code)]})
	}

	held := p.codes.All(list)
	p.held += len(held)
	for _, code := range held {
		if !code.IsRetired {
			live[series(code.Code)]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		// A file with a handful of new wards is no evidence against the other thousands.
		if 2*listed[name] < live[name] {
			p.report.Skipped = append(p.report.Skipped, fmt.Sprintf(
				"%s: the files have %d codes for %s and the list %d, so none was retired", list.Name, listed[name], name, live[name]))
			delete(listed, name)
		}
	}
	for _, code := range held {
		if _, found := areas[code.Code]; !found && listed[series(code.Code)] > 0 && len(p.report.Refused) == 0 {
			p.put(list, register.Code{List: list.Name, Code: code.Code, Name: code.Name, IsRetired: true})
		}
	}
}

func (p *listPlan) put(list *register.List, code register.Code) {
	switch held := p.codes.Get(list, code.Code); {
	case held == nil:
		p.added++
	case held.IsRetired != code.IsRetired:
		if code.IsRetired {
			p.retired++
		}
		p.report.Add(queue.Change{Code: code.Code, Field: "isRetired", Old: strconv.FormatBool(held.IsRetired), New: strconv.FormatBool(code.IsRetired)})
	case held.Name != code.Name:
		p.report.Add(queue.Change{Code: code.Code, Field: "name", Old: held.Name, New: code.Name})
	default:
		return
	}
	p.puts = append(p.puts, code)
}
