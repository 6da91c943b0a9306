package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// MaxListed is how many entries each of a report's lists holds. The counts include the rest.
const MaxListed = 1000

// Report says what an import did or, in a dry run, would do.
type Report struct {
	// Revision is zero if nothing changed.
	Revision int  `json:"revision"`
	DryRun   bool `json:"dryRun"`
	// Abandoned means that nothing was loaded, because the import was strict and a row was refused.
	Abandoned bool `json:"abandoned"`
	// Counts are by the name of the table.
	Counts    map[string]*Counts `json:"counts"`
	Refusals  []Problem          `json:"refusals"`
	Conflicts []Problem          `json:"conflicts"`
	Warnings  []Problem          `json:"warnings"`
	// Changes describes the changes of a dry run.
	Changes []string `json:"changes"`
}

// Counts say what became of one table's rows.
type Counts struct {
	Added     int `json:"added"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	Withdrawn int `json:"withdrawn"`
	// Older rows were skipped, because a later file or row has spoken for the record.
	Older int `json:"older"`
	// Waiting rows name a record that is not loaded, and take effect when it arrives.
	Waiting int `json:"waiting"`
	// Conflicts are values that changed both here and in the file.
	Conflicts int `json:"conflicts"`
	Refused   int `json:"refused"`
}

// Problem is something wrong at a place in a file. Line and Column are empty if it concerns more.
type Problem struct {
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column string `json:"column,omitempty"`
	Cause  string `json:"cause"`
}

func (p Problem) String() string {
	place := []string{p.File}
	if p.Line != 0 {
		place = append(place, fmt.Sprintf("line %d", p.Line))
	}
	if p.Column != "" {
		place = append(place, "column "+p.Column)
	}
	return strings.Join(place, ", ") + ": " + p.Cause
}

func newReport(dryRun bool) *Report {
	report := &Report{DryRun: dryRun, Counts: map[string]*Counts{}}
	for _, table := range register.Tables {
		report.Counts[table.Name] = &Counts{}
	}
	return report
}

// Refused returns the number of rows refused.
func (r *Report) Refused() int {
	refused := 0
	for _, counts := range r.Counts {
		refused += counts.Refused
	}
	return refused
}

func (r *Report) of(table *register.Table) *Counts { return r.Counts[table.Name] }

func (r *Report) refuse(table *register.Table, problem Problem) {
	r.of(table).Refused++
	list(&r.Refusals, problem)
}

func (r *Report) conflict(table *register.Table, problem Problem) {
	r.of(table).Conflicts++
	list(&r.Conflicts, problem)
}

func (r *Report) warn(problem Problem) { list(&r.Warnings, problem) }

func (r *Report) foretell(format string, args ...any) {
	if r.DryRun && len(r.Changes) < MaxListed {
		r.Changes = append(r.Changes, fmt.Sprintf(format, args...))
	}
}

// quote keeps private values out of a report, which is stored with its run.
func quote(field *register.Field, value string) string {
	if field.Private && value != "" {
		return "a private value"
	}
	return strconv.Quote(value)
}

func list(problems *[]Problem, problem Problem) {
	if len(*problems) < MaxListed {
		*problems = append(*problems, problem)
	}
}

func (r *Report) sort() {
	for _, problems := range [][]Problem{r.Refusals, r.Conflicts, r.Warnings} {
		slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	}
}
