package matching

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/files/listing"
)

const (
	rowsToReview    = 25
	shownCandidates = 5
	shownRows       = 10

	pageField   = "page"
	noneOfThese = "none"
)

// review is a page of the rows that a person should look at.
type review struct {
	page, pages int
	rows        []int
	matches     []api.Match
}

func (w *work) findUnsure() {
	w.Unsure = nil
	for row, outcome := range w.Outcomes {
		if outcome.Verdict == api.Unsure {
			w.Unsure = append(w.Unsure, row)
		}
	}
}

// review matches a page's rows again, which is cheaper than carrying every row's candidates.
func (w *work) review(r *ui.Request, page int) (v review, err error) {
	v.pages = (len(w.Unsure) + rowsToReview - 1) / rowsToReview
	v.page = max(1, min(page, v.pages))
	v.rows = w.Unsure[(v.page-1)*rowsToReview : min(v.page*rowsToReview, len(w.Unsure))]
	descriptions := make([]listing.Description, len(v.rows))
	for i, row := range v.rows {
		descriptions[i] = w.subject().Describe(w.List.Rows[row], w.Columns)
	}
	v.matches, err = w.matcher(r.API).Explain(r.Context(), descriptions, shownCandidates)
	return v, err
}

func choiceField(row int) string { return "row-" + strconv.Itoa(row+1) }

// takeChoices notes what was picked on the page that sent the form.
func (w *work) takeChoices(r *ui.Request, form *ui.Form) error {
	sent, err := w.review(r, form.Int(pageField, "The page"))
	if err != nil {
		return err
	}
	for i, row := range sent.rows {
		choice, candidates := form.Get(choiceField(row)), sent.matches[i].Candidates
		at := slices.IndexFunc(candidates, func(candidate api.Candidate) bool { return ui.ID(candidate.Record.Key) == choice })
		switch {
		case choice == noneOfThese:
			w.Outcomes[row] = Outcome{Verdict: api.None}
		case at >= 0:
			w.Outcomes[row] = outcomeOf(Chosen, candidates[at])
		case choice != "":
			// The register has changed since the page was drawn, and the choice is no longer among the best.
			key, _ := strconv.Atoi(choice)
			w.Outcomes[row] = Outcome{Verdict: Chosen, Key: key}
		}
	}
	return nil
}

func resultsPage(r *ui.Request, form *ui.Form, w *work, page int) (ui.Reply, error) {
	shown, err := w.review(r, page)
	if err != nil {
		return nil, err
	}
	questions := make([]ui.Field, len(shown.rows))
	for i, row := range shown.rows {
		questions[i] = w.question(row, shown.matches[i])
		if outcome := w.Outcomes[row]; outcome.Verdict != api.Unsure {
			form.Set(choiceField(row), cmp.Or(ui.ID(outcome.Key), noneOfThese))
		}
	}
	form.Set("format", cmp.Or(form.Get("format"), string(format.CSV)))
	packed, err := w.pack()
	return ui.Page{Title: "Your matches", Form: form, Body: resultsForm(w, packed, form, shown, questions)}, err
}

func (w *work) question(row int, match api.Match) ui.Field {
	question := ui.Field{
		Name: choiceField(row), Control: ui.Radios, Hint: strings.Join(match.Notes, " "),
		Label: fmt.Sprintf("Line %d: %s", w.List.Rows[row].Line, w.said(row)),
	}
	for _, candidate := range match.Candidates {
		question.Options = append(question.Options, ui.Option{
			Value: ui.ID(candidate.Record.Key), Label: fmt.Sprintf("%s (%.0f%%)", candidate.Record.Name, 100*candidate.Score),
			Hint: ui.Join(". ", w.subject().Detail(candidate), ui.Sentence(strings.Join(candidate.Reasons, "; "))),
		})
	}
	question.Options = append(question.Options, ui.Option{Value: noneOfThese, Label: "None of these"})
	return question
}

// said returns the cells of a row that were used.
func (w *work) said(row int) string {
	var cells []string
	for column, role := range w.Columns {
		if role != listing.Unused {
			cells = append(cells, w.List.Rows[row].Cell(column))
		}
	}
	return shorten(ui.Join(", ", cells...))
}

// firstRows returns the first few rows with a verdict.
func (w *work) firstRows(verdict api.Verdict) (rows []int) {
	for row, outcome := range w.Outcomes {
		if outcome.Verdict == verdict && len(rows) < shownRows {
			rows = append(rows, row)
		}
	}
	return rows
}

func (w *work) downloadQuestions() (formats, fields ui.Field) {
	formats = ui.Field{Name: "format", Label: "Kind of file", Control: ui.Radios, Options: ui.Formats[:2]}
	fields = ui.Field{Name: "fields", Label: "Details to add", Control: ui.Checkboxes}
	for _, field := range w.subject().Fields() {
		fields.Options = append(fields.Options, ui.Option{Value: field.Name, Label: field.Label})
	}
	return formats, fields
}
