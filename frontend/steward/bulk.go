package steward

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// The buttons of an upload's page, besides those that decide its requests.
const (
	actionConfirm = "confirm"
	actionDiscard = "discard"
	actionReverse = "reverse"
)

var (
	fileField = ui.Field{Name: "file", Label: "Your sheet", Hint: "Excel or CSV, of up to 64 MB and 200,000 rows.", Control: ui.FileChooser}
	kindField = ui.Field{Name: "kind", Label: "What do you want to update?", Control: ui.Radios, Options: []ui.Option{
		{Value: string(api.BulkUpdateKindEstablishments), Label: "Establishments"}, {Value: string(api.BulkUpdateKindGovernors), Label: "Governors"},
		{Value: string(api.BulkUpdateKindMemberships), Label: "Academies' trusts and sponsors"},
		{Value: string(api.BulkUpdateKindNewEstablishments), Label: "New academies and free schools"},
	}}
	sheetFormatField = ui.Field{Name: "format", Label: "Kind of file", Control: ui.Select, Options: []ui.Option{
		{Value: string(api.SheetFormatXlsx), Label: "Excel"}, {Value: string(api.SheetFormatCsv), Label: "CSV"},
	}}
	validOnlyField   = ui.Field{Name: "validOnly", Label: "Leave out the rows that fail, and go ahead with the rest", Control: ui.Checkbox}
	acknowledgeField = ui.Field{Name: "acknowledgeWarnings", Label: "I have read the warnings", Control: ui.Checkbox}
)

func uploadPath(id string) string { return uploadsPath + "/" + url.PathEscape(api.Number(id)) }

func uploads(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	if r.IsPost() {
		id, err := upload(r, form)
		if err != nil || !form.Failed() {
			return ui.Redirect{To: uploadPath(id)}, err
		}
	}
	found, err := api.BulkUpdates(r.Context(), r.API, r.Query("after"))
	if err != nil {
		return nil, err
	}
	authority, err := codeField(r, "la", "Only in local authority", register.LocalAuthorities)
	authority.Blank = "Any"
	form.Set(kindField.Name, kindField.Options[0].Value)
	return tabbed("Bulk updates", form, uploadsPage(form, found, authority)), err
}

func upload(r *ui.Request, form *ui.Form) (id string, err error) {
	file, isChosen := r.Upload(fileField.Name)
	if !isChosen {
		form.Fail(fileField.Name, "Choose a file")
	}
	date := form.Date(effectiveDateField.Name, "Effective date")
	if form.Failed() {
		return "", nil
	}
	sent, err := api.UploadBulkUpdate(r.Context(), r.API, file, date, form.Text(noteField.Name))
	form.Accepts(sent.UploadBulkUpdate.UserErrors)
	err = form.Absorb(err)
	for i, problem := range form.Errors {
		if problem.Field != effectiveDateField.Name && problem.Field != noteField.Name {
			form.Errors[i].Field = fileField.Name
		}
	}
	return sent.UploadBulkUpdate.BulkUpdate.Id, err
}

func sheetFile(sheet api.Sheet) (ui.Reply, error) {
	if sheet.Name == "" {
		return nil, ui.ErrNotFound
	}
	content, err := base64.StdEncoding.DecodeString(sheet.Base64)
	return ui.File{Type: sheet.MediaType, SaveAs: sheet.Name, Content: content}, err
}

func template(r *ui.Request) (ui.Reply, error) {
	kind, format := api.BulkUpdateKind(r.Query(kindField.Name)), api.SheetFormat(r.Query(sheetFormatField.Name))
	if !slices.Contains(api.AllBulkUpdateKind, kind) || !slices.Contains(api.AllSheetFormat, format) {
		return nil, ui.ErrNotFound
	}
	found, err := api.BulkTemplate(r.Context(), r.API, kind, format, r.Query("la"))
	if err != nil {
		return nil, err
	}
	return sheetFile(found.BulkTemplate)
}

func failures(r *ui.Request) (ui.Reply, error) {
	found, err := api.BulkFailures(r.Context(), r.API, r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	return sheetFile(found.BulkUpdate.Failures)
}

// uploadView is one upload as the viewer may see it.
type uploadView struct {
	api.BulkUpdate
	sections  []rowSection
	canDecide bool
}

func (u uploadView) isRunning() bool {
	return u.State == api.BulkUpdateStateQueued || u.State == api.BulkUpdateStateRunning
}

func (u uploadView) changing() int { return u.Counts.Applies + u.Counts.Scheduled + u.Counts.Waits }

func (u uploadView) canUndo() bool {
	return u.CanReadRows && u.has(api.ChangeRequestStateApplied) && !u.Undoing.IsPending && !u.Undoing.IsWhole
}

// progress says what has become of its requests.
func (u uploadView) progress() string {
	var parts []string
	for _, count := range u.RequestCounts {
		parts = append(parts, states[count.State].tag+": "+ui.Number(count.Count))
	}
	return ui.Join(", ", parts...)
}

func (u uploadView) canConfirm() bool {
	return u.IsOwn && u.changing() > 0 && (u.State == api.BulkUpdateStatePreviewed || u.State == api.BulkUpdateStateInterrupted)
}

func (u uploadView) has(state api.ChangeRequestState) bool {
	for _, count := range u.RequestCounts {
		if count.State == state && count.Count > 0 {
			return true
		}
	}
	return false
}

func oneUpload(r *ui.Request) (ui.Reply, error) {
	form, id := r.Typed(), r.PathValue("id")
	if r.IsPost() {
		next, err := actOnUpload(r, form, id)
		if err := form.Absorb(err); err != nil || !form.Failed() {
			return next, err
		}
		form.Within(validOnlyField, acknowledgeField, reasonField)
	}
	found, err := api.BulkUpdatePage(r.Context(), r.API, id)
	if err := new(ui.Form).Absorb(err); err != nil {
		return nil, err
	}
	u := uploadView{BulkUpdate: found.BulkUpdate}
	if u.Id == "" {
		return ui.NotFound("Upload not found", "There is no upload with that number that you may see."), nil
	}
	for _, awaiting := range found.Awaiting.Nodes {
		u.canDecide = u.canDecide || awaiting.Id == u.Id
	}
	if u.CanReadRows && !u.isRunning() {
		if u.sections, err = u.readRows(r); err != nil {
			return nil, err
		}
	}
	return ui.Page{
		Title: u.FileName, Caption: "Bulk update " + api.Number(u.Id), Form: form, Body: uploadPage(form, u),
		Crumbs: append(slices.Clone(crumbs), ui.Link{Text: "Bulk updates", URL: uploadsPath}),
	}, nil
}

func actOnUpload(r *ui.Request, form *ui.Form, id string) (ui.Redirect, error) {
	ctx := r.Context()
	switch action := r.Action(); action {
	case actionConfirm:
		done, err := api.ConfirmBulkUpdate(ctx, r.API, id, form.Ticked(validOnlyField.Name), form.Ticked(acknowledgeField.Name))
		form.Accepts(done.ConfirmBulkUpdate.UserErrors)
		return ui.Redirect{To: r.URL.Path}, err
	case actionDiscard:
		done, err := api.DiscardBulkUpdate(ctx, r.API, id)
		form.Accepts(done.DiscardBulkUpdate.UserErrors)
		return ui.Redirect{To: uploadsPath, Notice: "Upload discarded"}, err
	case actionReverse:
		done, err := api.ReverseBulkUpdate(ctx, r.API, id)
		form.Accepts(done.ReverseBulkUpdate.UserErrors)
		return ui.Redirect{To: uploadPath(done.ReverseBulkUpdate.BulkUpdate.Id)}, err
	default:
		if !slices.Contains(api.AllBulkUpdateDecision, api.BulkUpdateDecision(action)) {
			return ui.Redirect{}, ui.ErrNotFound
		}
		done, err := api.DecideBulkUpdate(ctx, r.API, id, api.BulkUpdateDecision(action), form.Text(reasonField.Name))
		form.Accepts(done.DecideBulkUpdate.UserErrors)
		return ui.Redirect{To: r.URL.Path, Notice: ui.Count(done.DecideBulkUpdate.Count, "request") + " " + strings.ToLower(happenings[api.ChangeRequestEvent(action)])}, err
	}
}
