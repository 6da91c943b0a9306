package steward

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// queue is a list of requests that can be moved in batches.
type queue struct {
	path, title, empty string
	slice              api.ChangeRequestQueue
}

var queues = []queue{
	{approvalsPath, "Approvals", "Nothing is waiting for your decision.", api.ChangeRequestQueueAwaitingMyDecision},
	{draftsPath, "Drafts", "You have no drafts.", api.ChangeRequestQueueMyDrafts},
	{requestsPath, "Requests", "There are no such requests.", api.ChangeRequestQueueMyRequests},
}

// move is a button that moves requests.
type move struct {
	event api.ChangeRequestEvent
	label string
}

var moves = []move{
	{api.ChangeRequestEventApprove, "Approve"}, {api.ChangeRequestEventSubmit, "Send for approval"},
	{api.ChangeRequestEventReturn, "Return for changes"}, {api.ChangeRequestEventReject, "Reject"}, {api.ChangeRequestEventWithdraw, "Withdraw"},
}

var reasonField = ui.Field{Name: "reason", Label: "Reason", Hint: "You must give one to reject or return a request.", Control: ui.TextArea}

// movesFor returns what the viewer may do to at least one of the requests.
func movesFor(requests ...api.Request) []move {
	return slices.DeleteFunc(slices.Clone(moves), func(m move) bool {
		return !slices.ContainsFunc(requests, func(request api.Request) bool { return slices.Contains(request.AllowedEvents, m.event) })
	})
}

// decide moves requests as the form's button says, and returns what to tell the viewer. Refusals go on the form.
func decide(r *ui.Request, form *ui.Form, ids []string) (notice string, err error) {
	if len(ids) == 0 {
		form.Fail("ids", "Select at least one request")
		return "", nil
	}
	ctx, versions, reason, key := r.Context(), versionsShown(form, ids), form.Text(reasonField.Name), r.Submission()
	var outcome api.Outcome
	switch api.ChangeRequestEvent(r.Action()) {
	case api.ChangeRequestEventSubmit:
		outcome, err = despiteWarningsShown(form, func(acknowledge bool) (api.Outcome, error) {
			return outcomeOf(api.Submit(ctx, r.API, ids, versions, acknowledge, key))
		})
	case api.ChangeRequestEventApprove:
		outcome, err = outcomeOf(api.Approve(ctx, r.API, ids, versions, reason, key))
	case api.ChangeRequestEventReject:
		outcome, err = outcomeOf(api.Reject(ctx, r.API, ids, versions, reason, key))
	case api.ChangeRequestEventReturn:
		outcome, err = outcomeOf(api.Return(ctx, r.API, ids, versions, reason, key))
		notice = ui.Count(outcome.Count, "change") + " returned to the proposer"
	case api.ChangeRequestEventWithdraw:
		outcome, err = outcomeOf(api.Withdraw(ctx, r.API, ids, versions, reason, key))
	default:
		form.Fail("", "Choose what to do")
	}
	form.Accepts(outcome.UserErrors)
	return ui.If(notice == "", summarise(outcome), notice), form.Absorb(err)
}

func stateField() ui.Field {
	field := ui.Field{Name: "state", Label: "Status", Control: ui.Select, Blank: "Any"}
	for _, state := range api.AllChangeRequestState {
		field.Options = append(field.Options, ui.Option{Value: strings.ToLower(string(state)), Label: states[state].tag})
	}
	return field
}

func (q queue) filters() []ui.Field {
	urn := ui.Field{Name: "urn", Label: "URN", Control: ui.NumberBox, Width: 5}
	switch q.path {
	case approvalsPath:
		return []ui.Field{urn, {Name: "overdue", Label: "Due", Control: ui.Select, Blank: "Any time", Options: []ui.Option{{Value: "yes", Label: "Overdue"}}}}
	case requestsPath:
		return []ui.Field{urn, stateField(), {Name: "from", Label: "From", Control: ui.Select, Blank: "Me", Options: []ui.Option{{Value: "anyone", Label: "Anyone"}}}}
	default:
		return nil
	}
}

func (q queue) serve(r *ui.Request) (ui.Reply, error) {
	form, query := r.Typed(), &ui.Form{Values: r.URL.Query()}
	if r.IsPost() {
		notice, err := decide(r, form, form.List("ids"))
		if err != nil || !form.Failed() {
			return ui.Redirect{To: r.With("after"), Notice: notice}, err
		}
		form.Within(reasonField, ui.Field{Name: "ids"})
	} else {
		form = query
	}
	filter := api.ChangeRequestFilter{
		ChangeSetId: query.Get("set"), OverdueOnly: query.Ticked("overdue"),
		Urn: query.Int("urn", "A URN"), Uid: query.Int("uid", "A UID"), Gid: query.Int("gid", "A GID"),
	}
	if state := api.ChangeRequestState(strings.ToUpper(query.Get("state"))); slices.Contains(api.AllChangeRequestState, state) {
		filter.States = []api.ChangeRequestState{state}
	}
	isSet := filter.ChangeSetId != ""
	if isSet || q.path == requestsPath && (query.Ticked("from") || filter.Uid+filter.Gid != 0) {
		q.slice = ""
	}
	found, err := api.Requests(r.Context(), r.API, q.slice, filter, query.Get("after"))
	if err != nil {
		return nil, err
	}
	if isSet {
		return ui.Page{Title: "Changes sent together", Crumbs: crumbs, Form: form, Body: changeSetPage(form, found.ChangeRequests)}, nil
	}
	return tabbed(q.title, form, queuePage(q, form, query, found.ChangeRequests)), nil
}

func requestPath(id string) string { return requestsPath + "/" + url.PathEscape(id) }

type story = api.RequestStoryChangeRequest

const (
	actionComment = "comment"
	actionAmend   = "amend"
)

var (
	commentField = ui.Field{Name: "body", Label: "Add a comment", Control: ui.TextArea}
	amendField   = ui.Field{Name: "value", Label: "New value", Hint: "For a list, enter a code or a name."}
)

func requestStory(r *ui.Request) (ui.Reply, error) {
	found, err := api.RequestStory(r.Context(), r.API, r.PathValue("id"))
	if err := new(ui.Form).Absorb(err); err != nil {
		return nil, err
	}
	s, form := found.ChangeRequest, r.Typed()
	if s.Id == "" {
		return ui.NotFound("Request not found", "There is no request with that number that you may see."), nil
	}
	if r.IsPost() {
		notice, err := actOn(r, form, s)
		if err != nil || !form.Failed() {
			return ui.Redirect{To: r.URL.Path, Notice: notice}, err
		}
		form.Within(reasonField, commentField, amendField)
	}
	if r.Action() != actionAmend {
		form.Set(amendField.Name, s.NewLabel)
	}
	return ui.Page{
		Title: whatChanges(s.Kind, s.Record, s.Definition.Label), Caption: "Request " + s.Id, Narrow: true, Form: form,
		Crumbs: append(slices.Clone(crumbs), ui.Link{Text: "Requests", URL: requestsPath}), Body: storyPage(form, s),
	}, nil
}

func actOn(r *ui.Request, form *ui.Form, s story) (notice string, err error) {
	var outcome api.Outcome
	switch r.Action() {
	case actionComment:
		outcome, err = outcomeOf(api.Comment(r.Context(), r.API, s.Id, form.Text(commentField.Name), r.Submission()))
		notice = "Comment added"
	case actionAmend:
		change := []api.FieldChangeInput{{Field: s.Field, Value: form.Text(amendField.Name)}}
		if form.Has(seenPrefix + amendField.Name) {
			change[0].Expected = &api.Expected{Value: form.Get(seenPrefix + amendField.Name)}
		}
		version := form.Int(versionPrefix+s.Id, "The version")
		outcome, err = outcomeOf(api.Amend(r.Context(), r.API, s.Id, version, change, form.Ticked("despite"), r.Submission()))
		for i := range outcome.UserErrors {
			outcome.UserErrors[i].Field = amendField.Name
		}
		notice = "Draft changed"
	default:
		return decide(r, form, []string{s.Id})
	}
	form.Accepts(outcome.UserErrors)
	return notice, form.Absorb(err)
}
