package steward

import (
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

const historyPageSize = 50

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
	return api.HistoryFilter{
		Urn: form.Positive("urn", "A URN"), Uid: form.Positive("uid", "A UID"), Gid: form.Positive("gid", "A GID"), Actor: form.Text("actor"),
		From: form.Date("from", "The first date"), To: form.Date("to", "The last date"), Sources: ui.OneOf(form, "source", api.AllChangeSource),
	}
}

// history lists changes. Its button makes an export of all that the filters in the address choose.
func history(r *ui.Request) (ui.Reply, error) {
	form := &ui.Form{Values: r.URL.Query()}
	if filter := historyFilter(form); r.IsPost() && !form.Failed() {
		query := api.ExtractQueryInput{Subject: api.ExtractSubjectHistory, History: filter}
		if reply, err := ui.StartExport(r, form, query, api.ExtractFormatCsv, "", ""); reply != nil || err != nil {
			return reply, err
		}
	}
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
