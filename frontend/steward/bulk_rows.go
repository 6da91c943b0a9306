package steward

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

type (
	uploadRows = api.BulkMessagesBulkUpdateMessagesBulkUpdateMessageConnection
	uploadRow  = api.BulkMessagesBulkUpdateMessagesBulkUpdateMessageConnectionNodesBulkUpdateMessage
)

// rowsParameter names the one section that an upload's page is to show, page by page.
const rowsParameter = "rows"

// rowSection is those of an upload's rows that need the same attention.
type rowSection struct {
	slug, title string
	count       int
	results     []api.ChangePreviewResult
	hasProblems *bool

	uploadRows
}

type tag struct{ text, colour string }

// rowTags holds what is said of each result before an upload has run, and after.
var rowTags = map[api.ChangePreviewResult][2]tag{
	api.ChangePreviewResultApplies:   {{"No approval needed", "green"}, {"Applied", "green"}},
	api.ChangePreviewResultScheduled: {{"To be scheduled", "blue"}, {"Scheduled", "blue"}},
	api.ChangePreviewResultWaits:     {{"For approval", "yellow"}, {"Sent for approval", "yellow"}},
	api.ChangePreviewResultUnchanged: {{"Unchanged", "grey"}, {"Unchanged", "grey"}},
	api.ChangePreviewResultFails:     {{"Fails", "red"}, {"Failed", "red"}},
}

var changingResults = []api.ChangePreviewResult{api.ChangePreviewResultApplies, api.ChangePreviewResultScheduled, api.ChangePreviewResultWaits}

func (u uploadView) rowTag(result api.ChangePreviewResult) tag {
	switch {
	case u.State == api.BulkUpdateStateRefused && slices.Contains(changingResults, result):
		return tag{"Not applied", "grey"}
	case u.Undoing.IsWhole && result == api.ChangePreviewResultApplies:
		return tag{"Undone", "grey"}
	case u.State == api.BulkUpdateStateRefused || u.State == api.BulkUpdateStateCompleted:
		return rowTags[result][1]
	default:
		return rowTags[result][0]
	}
}

func (u uploadView) figure(result api.ChangePreviewResult, count int) ui.Row {
	address := "?" + rowsParameter + "=" + strings.ToLower(string(result))
	return ui.Row{Key: u.rowTag(result).text, Value: ui.Known(count), URL: ui.If(result == api.ChangePreviewResultUnchanged, "", address)}
}

// readRows returns the first rows of each section, those that need most attention first. Unchanged rows are only counted.
func (u uploadView) readRows(r *ui.Request) ([]rowSection, error) {
	c := u.Counts
	sections := []rowSection{
		{slug: "fails", title: "Rows that fail", count: c.Fails, results: []api.ChangePreviewResult{api.ChangePreviewResultFails}},
		{
			slug: "warnings", title: "Rows with a warning", count: c.Warnings, hasProblems: new(true),
			results: append(slices.Clone(changingResults), api.ChangePreviewResultUnchanged),
		},
		{slug: "changes", title: "Rows that change", count: u.changing() - c.Warnings, results: changingResults, hasProblems: new(false)},
	}
	var after string
	if chosen := r.Query(rowsParameter); chosen != "" {
		for _, result := range changingResults {
			sections = append(sections, rowSection{slug: strings.ToLower(string(result)), title: u.rowTag(result).text, results: []api.ChangePreviewResult{result}})
		}
		sections, after = slices.DeleteFunc(sections, func(s rowSection) bool { return s.slug != chosen }), r.Query("after")
	}
	for i, s := range sections {
		found, err := api.BulkMessages(r.Context(), r.API, u.Id, s.results, after, s.hasProblems)
		if err != nil {
			return nil, err
		}
		sections[i].uploadRows = found.BulkUpdate.Messages
	}
	return slices.DeleteFunc(sections, func(s rowSection) bool { return len(s.Nodes) == 0 }), nil
}

// subjectOf names the record that a row is about and, as a note, whose it is or its number.
func subjectOf(r *ui.Request, row uploadRow) (record ui.Link, note string) {
	given := map[string]string{}
	for _, change := range row.Changes {
		if change.Kind == api.ChangeRequestKindCreate {
			given[change.Field] = change.NewLabel
		}
	}
	school, group := r.NameOf(register.Establishments, row.Urn), r.NameOf(register.Groups, row.Uid)
	if person := cmp.Or(r.NameOf(register.Governors, row.Gid), ui.Join(" ", given["forename"], given["surname"])); person != "" {
		return ui.Link{Text: person}, cmp.Or(school, group)
	}
	if row.Urn > 0 {
		return ui.Link{Text: cmp.Or(school, given["name"]), URL: ui.If(school == "", "", ui.EstablishmentPath(row.Urn))}, "URN " + ui.ID(row.Urn)
	}
	return ui.Link{Text: cmp.Or(given["name"], group)}, ""
}
