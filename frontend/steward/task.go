package steward

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// The buttons of a task.
const (
	actionCheck  = "check"
	actionChange = "change"
	actionDraft  = "draft"
	actionSubmit = "submit"
)

var (
	effectiveDateField = ui.Field{
		Name: "effectiveDate", Label: "Effective date (optional)", Control: ui.DateBoxes,
		Hint: "Leave this empty to make the change as soon as it is approved.",
	}
	noteField = ui.Field{Name: "note", Label: "Note for the approver (optional)", Control: ui.TextArea}
)

// proposal sends a form's answers to the API.
type proposal func(api.ProposalOptions) (api.Outcome, error)

// task is one way to propose changes: some questions, then a page to check what they would do.
type task struct {
	title, caption, back string
	// intro stands above the questions.
	intro templ.Component
	// aid is a part of the form that helps to fill it in, and isAiding says that the form was sent for that.
	aid      templ.Component
	isAiding bool
	form     *ui.Form
	fields   []ui.Field
	// kept are values that the form carries unseen.
	kept url.Values
	// current holds, as they are now, the fields of the record that the form edits.
	current []api.FieldAccess
	// isDated offers an effective date.
	isDated bool
	// read checks the answers, and notes their faults on the form.
	read func(*ui.Form) proposal
}

// outcomeOf takes the outcome out of any proposal's response.
func outcomeOf[R interface{ GetOutcome() api.Outcome }](response R, err error) (api.Outcome, error) {
	return response.GetOutcome(), err
}

func (t task) serve(r *ui.Request) (ui.Reply, error) {
	if t.form == nil {
		t.form = r.Typed()
	}
	if !r.IsPost() || r.Action() == actionChange || t.isAiding {
		return t.questions(), nil
	}
	options := api.ProposalOptions{
		Mode: api.ProposalModeCheck, Note: t.form.Text(noteField.Name), EffectiveDate: t.form.Date(effectiveDateField.Name, "Effective date"),
	}
	propose := t.read(t.form)
	if t.form.Failed() {
		return t.questions(), nil
	}
	if action := r.Action(); action == actionSubmit || action == actionDraft {
		if reply, err := t.confirm(r, propose, options); reply != nil || err != nil {
			return reply, err
		}
	}
	return t.check(propose, options)
}

// confirm proposes what the check page showed. Its reply is nil if there is now a warning that the page lacked.
func (t task) confirm(r *ui.Request, propose proposal, options api.ProposalOptions) (ui.Reply, error) {
	options.Mode = ui.If(r.Action() == actionDraft, api.ProposalModeDraft, api.ProposalModeSubmit)
	options.BasedOn, options.IdempotencyKey = t.form.Int(basisField, "The revision"), r.Submission()
	outcome, err := despiteWarningsShown(t.form, func(acknowledge bool) (api.Outcome, error) {
		options.AcknowledgeWarnings = acknowledge
		return propose(options)
	})
	warnings, err := t.absorb(outcome, err)
	switch {
	case err != nil:
		return nil, err
	case t.form.Failed():
		return t.questions(), nil
	case len(warnings) > 0:
		return nil, nil
	default:
		return receipt(outcome), nil
	}
}

func (t task) check(propose proposal, options api.ProposalOptions) (ui.Reply, error) {
	outcome, err := propose(options)
	warnings, err := t.absorb(outcome, err)
	if err != nil {
		return nil, err
	}
	changes := slices.DeleteFunc(outcome.Previews, func(p api.Preview) bool { return p.Result == api.ChangePreviewResultUnchanged })
	if !t.form.Failed() && len(changes) == 0 {
		t.form.Fail("", "You have not changed anything")
	}
	if t.form.Failed() {
		return t.questions(), nil
	}
	t.form.Set(basisField, strconv.Itoa(outcome.Revision))
	t.form.Values[warnedField] = warnings
	return ui.Page{Title: "Check your changes", Caption: t.caption, Body: checkPage(t.form, changes, warnings, options)}, nil
}

// absorb notes on the form what the person can put right, and returns the warnings.
func (t task) absorb(outcome api.Outcome, err error) ([]string, error) {
	warnings, refusals := splitWarnings(outcome.UserErrors)
	t.form.Accepts(showConflicts(refusals, t.current, t.kept))
	return warnings, t.form.Absorb(err)
}

func (t task) questions() ui.Page {
	t.form.Within(append(slices.Clone(t.fields), effectiveDateField, noteField)...)
	return ui.Page{Title: t.title, Caption: t.caption, Back: t.back, Narrow: true, Form: t.form, Body: taskPage(t)}
}

// receipt goes to the requests that a proposal made, and says what became of them.
func receipt(outcome api.Outcome) ui.Redirect {
	return ui.Redirect{
		To:     ui.Address(requestsPath, url.Values{"set": {outcome.ChangeRequests[0].ChangeSet.Id}}),
		Notice: summarise(outcome),
	}
}

func summarise(outcome api.Outcome) string {
	counts := map[api.ChangeRequestState]int{}
	for _, request := range outcome.ChangeRequests {
		counts[request.State]++
	}
	var parts []string
	for _, state := range api.AllChangeRequestState {
		if counts[state] > 0 {
			parts = append(parts, ui.Count(counts[state], "change")+" "+states[state].done)
		}
	}
	return ui.Join(", ", parts...)
}

// states gives each state of a request its tag, and the words for having reached it.
var states = map[api.ChangeRequestState]struct{ tag, colour, done string }{
	api.ChangeRequestStateDraft:      {"Draft", "grey", "kept as a draft"},
	api.ChangeRequestStateSubmitted:  {"Awaiting approval", "yellow", "sent for approval"},
	api.ChangeRequestStateApproved:   {"Scheduled", "blue", "approved for a later date"},
	api.ChangeRequestStateApplied:    {"Applied", "green", "made to the register"},
	api.ChangeRequestStateRejected:   {"Rejected", "red", "rejected"},
	api.ChangeRequestStateWithdrawn:  {"Withdrawn", "grey", "withdrawn"},
	api.ChangeRequestStateSuperseded: {"Superseded", "grey", "superseded"},
}

func approver(p api.Preview) string {
	return ui.If(p.Result == api.ChangePreviewResultWaits, p.OwnerName, "No approval needed")
}

// whatChanges names the field of an edit, or says what else a change does.
func whatChanges(kind api.ChangeRequestKind, record api.Record, label string) string {
	noun := map[api.RecordKind]string{
		api.RecordKindEstablishment: "establishment", api.RecordKindGroup: "group", api.RecordKindGovernor: "governor",
		api.RecordKindMembership: "membership", api.RecordKindLink: "link", api.RecordKindGroupLink: "link",
	}[record.Kind]
	switch kind {
	case api.ChangeRequestKindEdit:
		return label
	case api.ChangeRequestKindCreate, api.ChangeRequestKindLink:
		return "New " + noun
	case api.ChangeRequestKindCallOff:
		return "Call off: " + ui.If(label == "", "new "+noun, strings.ToLower(label))
	default:
		return "Remove " + noun
	}
}

func recordName(record api.Record) string { return ui.Join(", ", record.Name, record.ParentName) }

// recordPath is where a record, or the one that it belongs to, is managed.
func recordPath(record api.Record) string {
	switch {
	case record.Urn > 0:
		return root + ui.EstablishmentPath(record.Urn)
	case record.Uid > 0:
		return root + ui.GroupPath(record.Uid)
	default:
		return ""
	}
}
