package admin

import (
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

type managedExtract = api.ManagedExtractExtract

var extractsCrumb = ui.Link{Text: "Extracts", URL: extractsPath}

func extractPath(name string) string { return extractsPath + "/" + url.PathEscape(name) }

func extracts(r *ui.Request) (ui.Reply, error) {
	found, err := api.ManagedExtracts(r.Context(), r.API)
	return page("Extracts", nil, extractsPage(found.Extracts)), err
}

func readExtract(r *ui.Request) (managedExtract, error) {
	found, err := api.ManagedExtract(r.Context(), r.API, r.PathValue("name"), r.Query("after"))
	if err == nil && found.Extract.Name == "" {
		err = ui.ErrNotFound
	}
	return found.Extract, err
}

var shrinkField = ui.Field{Name: "acceptShrink", Label: "Publish even if it has lost many rows", Control: ui.Checkbox}

func extract(r *ui.Request) (ui.Reply, error) {
	// This is read before the files, so that a run which is over has left them as they will stay.
	run, err := api.ExtractIsRunning(r.Context(), r.API, r.PathValue("name"))
	if err != nil {
		return nil, err
	}
	e, err := readExtract(r)
	if err != nil {
		return nil, err
	}
	form := r.Typed()
	if reply, err := handle(r, form, nil, func() result {
		if r.Action() == "delete" {
			if question := r.Confirm("Delete the extract "+e.Name+"?", "Its files are deleted too, and their addresses stop working.", "Yes, delete it"); question != nil {
				return result{next: question}
			}
			done, err := api.DeleteExtract(r.Context(), r.API, e.Name)
			return result{ui.Redirect{To: extractsPath, Notice: "Extract deleted"}, done.DeleteExtract.UserErrors, err}
		}
		done, err := api.RunExtract(r.Context(), r.API, e.Name, form.Ticked(shrinkField.Name))
		return result{back(r, "A run is queued"), done.RunExtract.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	rows, err := extractRows(r, e)
	p := page(e.Name, form, extractPage(form, e, rows, run.Extract.Management.IsRunning), extractsCrumb)
	p.Caption = "Extract"
	return p, err
}

func isBeingMade(file api.File) bool {
	return !slices.Contains([]api.ExtractFileState{api.ExtractFileStatePublished, api.ExtractFileStateFailed, api.ExtractFileStatePurged}, file.State)
}

func filtersOf(r *ui.Request, e managedExtract) string {
	return sentenceOf(settingRows(r, nil, gjson.Parse(e.Management.Filters)))
}

func extractRows(r *ui.Request, e managedExtract) ([]ui.Row, error) {
	m := e.Management
	groups, err := api.UserGroups(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	readers := []string{"Back office"}
	for _, code := range m.ReaderGroups {
		readers = append(readers, labelOf(groupOptions(groups.UserGroups), code))
	}
	var fields []string
	if !e.IsStandard {
		offered, err := fieldOptions(r, m.Subject)
		if err != nil {
			return nil, err
		}
		for _, name := range m.Fields {
			fields = append(fields, labelOf(offered, name))
		}
		fields = ui.If(fields == nil, []string{"Every public field"}, fields)
	}
	return []ui.Row{
		{Key: "Holds", Value: e.Description}, {Key: "Rows", Value: ui.Words(m.Subject)}, {Key: "Filters", Value: filtersOf(r, e)},
		{Key: "Fields", Value: strings.Join(fields, ", ")}, {Key: "Schedule", Value: m.Schedule}, {Key: "Next run", Value: ui.Time(m.NextRunAt)},
		{Key: "Who may download", Value: ui.If(e.IsPublic, "Anyone", strings.Join(append(readers, m.ReaderEmails...), ", "))},
		{Key: "Owner", Value: m.OwnerEmail}, {Key: "Runs as", Value: m.RunAsEmail}, {Key: "Former number", Value: ui.ID(m.LegacyId)},
	}, nil
}
