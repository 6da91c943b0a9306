package steward

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

const (
	historyPageSize = 50
	// maxExportedHistory is as in the existing service.
	maxExportedHistory = 20_000
)

func historyFilters() []ui.Field {
	source := ui.Field{Name: "source", Label: "Source", Control: ui.Select, Blank: "Any"}
	for _, s := range api.AllChangeSource {
		source.Options = append(source.Options, ui.Option{Value: strings.ToLower(string(s)), Label: ui.Words(s)})
	}
	return []ui.Field{
		{Name: "urn", Label: "URN", Control: ui.NumberBox, Width: 5}, {Name: "uid", Label: "Group UID", Control: ui.NumberBox, Width: 5},
		{Name: "actor", Label: "Person's email", Width: 20}, source, dateField("from", "From"), dateField("to", "Up to"),
	}
}

func historyFilter(form *ui.Form) api.HistoryFilter {
	filter := api.HistoryFilter{
		Urn: form.Int("urn", "A URN"), Uid: form.Int("uid", "A UID"), Gid: form.Int("gid", "A GID"), Actor: form.Text("actor"),
		From: form.Date("from", "The first date"), To: form.Date("to", "The last date"),
	}
	if source := api.ChangeSource(strings.ToUpper(form.Get("source"))); slices.Contains(api.AllChangeSource, source) {
		filter.Sources = []api.ChangeSource{source}
	}
	return filter
}

func history(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	found, err := api.History(r.Context(), r.API, historyFilter(form), historyPageSize, form.Get("after"))
	if err := form.Absorb(err); err != nil {
		return nil, err
	}
	return tabbed("History", form, historyPage(form, found.History)), nil
}

func historyLabel(entry api.HistoryEntry) string {
	if entry.Kind == api.HistoryKindUpdated {
		return entry.Definition.Label
	}
	return ui.Words(entry.Record.Kind) + " " + strings.ToLower(string(entry.Kind))
}

func exportHistory(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	filter := historyFilter(form)
	if form.Failed() {
		return ui.Redirect{To: ui.Address(historyPath, form.Values)}, nil
	}
	rows := [][]string{{
		"Revision", "Applied at", "Record", "URN", "UID", "GID", "Name", "Change", "Old value", "New value",
		"Source", "Request", "Proposed by", "Approved by", "Effective date", "Note",
	}}
	for page := (api.PageInfo{HasNextPage: true}); page.HasNextPage; {
		if len(rows) > maxExportedHistory {
			return nil, fault.New(fault.LimitExceeded, "A download holds up to %s changes. Go back and narrow the filters.", ui.Number(maxExportedHistory))
		}
		found, err := api.History(r.Context(), r.API, filter, limits.MaxPage, page.EndCursor)
		if err != nil {
			return nil, err
		}
		for _, entry := range found.History.Nodes {
			rows = append(rows, historyRow(entry))
		}
		page = found.History.PageInfo
	}
	// Excel reads CSV as UTF-8 only after a byte order mark.
	content := bytes.NewBufferString("\ufeff")
	err := csv.NewWriter(content).WriteAll(rows)
	return ui.File{Type: "text/csv; charset=utf-8", SaveAs: "history.csv", Content: content.Bytes()}, err
}

func historyRow(e api.HistoryEntry) []string {
	row := []string{
		ui.ID(e.Revision), e.AppliedAt.Format(time.RFC3339), ui.Words(e.Record.Kind), ui.ID(e.Record.Urn), ui.ID(e.Record.Uid), ui.ID(e.Record.Gid),
		recordName(e.Record), historyLabel(e), ui.If(e.IsWithheld, "(private)", e.OldLabel), ui.If(e.IsWithheld, "(private)", e.NewLabel),
		ui.Words(e.Source), e.ChangeRequestId, e.ProposedBy, e.ApprovedBy, string(e.EffectiveDate), e.Note,
	}
	for i, cell := range row {
		row[i] = typed.GuardFormula(cell)
	}
	return row
}

func undo(r *ui.Request) (ui.Reply, error) {
	return task{
		title: "Undo a change", back: historyPath,
		intro: paragraph("This proposes putting the old value back, under the usual rules. You can check it first."),
		read: func(*ui.Form) proposal {
			return func(options api.ProposalOptions) (api.Outcome, error) {
				return outcomeOf(api.ReverseHistoryEntry(r.Context(), r.API, r.PathValue("id"), options))
			}
		},
	}.serve(r)
}
