package steward

import (
	"cmp"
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

var sending = move{api.ChangeRequestEventSubmit, "Send for approval"}

var moves = []move{
	{api.ChangeRequestEventApprove, "Approve"}, sending,
	{api.ChangeRequestEventReturn, "Return for changes"}, {api.ChangeRequestEventReject, "Reject"}, {api.ChangeRequestEventWithdraw, "Withdraw"},
}

var reasonField = ui.Field{Name: "reason", Label: "Reason", Hint: "You must give one to reject or return a request.", Control: ui.TextArea}

// movesFor returns what the viewer may do to at least one of the requests.
func movesFor(requests ...api.Request) []move {
	return slices.DeleteFunc(slices.Clone(moves), func(m move) bool {
		return !slices.ContainsFunc(requests, func(request api.Request) bool { return slices.Contains(request.AllowedEvents, m.event) })
	})
}

func canRefuse(available []move) bool {
	return slices.ContainsFunc(available, func(m move) bool { return m.event == api.ChangeRequestEventReject })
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
		Urn: query.Positive("urn", "A URN"), Uid: query.Positive("uid", "A UID"), Gid: query.Positive("gid", "A GID"),
		States: ui.OneOf(query, "state", api.AllChangeRequestState),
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

// addressOf is where a request's record is managed, or nothing if that may not exist yet.
func addressOf(request api.Request) string {
	isNew := request.Kind == api.ChangeRequestKindCreate && request.Record.Gid == 0
	mayJoinNew := request.ChangeSet.IsIndivisible && (request.Kind == api.ChangeRequestKindLink || request.Kind == api.ChangeRequestKindCreate)
	return ui.If(request.State != api.ChangeRequestStateApplied && (isNew || mayJoinNew && request.Record.ParentName == ""), "", recordPath(request.Record))
}

// onward links to the records that a set of requests has added, and then to the first that it concerns besides.
func onward(requests []api.Request) (links []ui.Link) {
	var other ui.Link
	for _, request := range slices.Backward(requests) {
		record, address := request.Record, addressOf(request)
		if request.Kind == api.ChangeRequestKindCreate && request.State == api.ChangeRequestStateApplied {
			links = append(links, ui.Link{
				Text: "Go to the new " + strings.ToLower(string(record.Kind)) + ", " + record.Name,
				URL:  ui.If(record.Gid == 0, address, governorPath(record.Gid)),
			})
		}
		if other.URL == "" && !slices.ContainsFunc(links, func(link ui.Link) bool { return link.URL == address }) {
			other = ui.Link{Text: "Go to " + cmp.Or(record.ParentName, record.Name), URL: address}
		}
	}
	return ui.If(other.URL == "", links, append(links, other))
}
