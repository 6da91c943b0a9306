package request_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify/notifytest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

func TestAStaleRequestConflictsUntilItIsAmended(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	r := o.propose(o.school, edits(schools, larkfield, "name", "Larkfield School"))[0]
	o.Apply(apptest.Update(schools, larkfield, apptest.Fields{"name": "Imported"}))

	refused := o.take(o.authority, request.EventApprove, r)
	require.Equal(t, []string{"CONFLICT name"}, faults(refused))
	require.Equal(t, &request.Conflict{OldValue: "Larkfield", CurrentValue: "Imported", NewValue: "Larkfield School"}, refused.Problems[0].Conflict)

	o.take(o.authority, request.EventReturn, r)
	o.must(o.Requests.Amend(o.school.Context(t), request.Amendment{ID: r.ID}))
	o.take(o.school, request.EventSubmit, r)
	require.Empty(t, o.take(o.authority, request.EventApprove, r).Problems)
	require.Equal(t, "Larkfield School", o.stored(schools, id(larkfield), "name"))

	o.propose(o.authority, intending(intent.Reverse{Selection: request.Selection{IDs: []int64{r.ID}}}))
	require.Equal(t, "Imported", o.stored(schools, id(larkfield), "name"))
	require.Equal(t, []string{"NO_CHANGE "}, o.refusal(o.authority, intending(intent.Reverse{Selection: request.Selection{SetID: r.Set.ID}})))
}

func TestRulesAcrossFieldsHoldForWhateverIsApproved(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	ages := o.propose(o.school, edits(schools, larkfield, "statutoryLowAge", "12", "statutoryHighAge", "16"))
	require.Equal(t, []string{bad("statutoryLowAge")}, faults(o.take(o.authority, request.EventApprove, ages[0])))
	require.Empty(t, o.take(o.authority, request.EventApprove, ages...).Problems)

	whole := edits(schools, larkfield, "telephone", "01632 960001", "name", "Larkfield High")
	whole.Indivisible = true
	parts := o.propose(o.school, whole)
	require.Equal(t, request.Submitted, parts[0].State, "a trusted field waits with the rest of its set")
	o.propose(o.authority, with(edits(schools, larkfield, "name", "Larkfield Upper"), acknowledged))
	require.Equal(t, request.Superseded, o.stateOf(parts[0]))
}

func TestEffectiveDatesApplyAtMidnightOrWhenTheServiceReturns(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	later := func(day register.Date, pairs ...string) *request.Request {
		return o.propose(o.authority, with(edits(schools, larkfield, pairs...), request.Options{EffectiveDate: day}))[0]
	}
	name, second, age := later("2030-07-01", "name", "July"), later("2030-09-01", "name", "September"), later("2030-08-01", "statutoryLowAge", "9")
	o.propose(o.authority, with(edits(schools, larkfield, "statutoryHighAge", "7"), acknowledged))

	o.dawn("2030-06-30")
	require.Equal(t, request.Approved, o.stateOf(name))
	o.dawn("2030-07-01")
	require.Equal(t, "July", o.stored(schools, id(larkfield), "name"))
	o.dawn("2030-12-25")
	require.Equal(t, request.Applied, o.stateOf(second))
	require.Equal(t, request.Draft, o.stateOf(age), "by then it would have broken a rule")
}

func TestRecordsOpenAndCloseOnDatesThatPassAfterTheyAreStored(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(apptest.Update(schools, farway, apptest.Fields{"status": "3", "closeDate": "2029-01-01"}))
	o.propose(o.authority, edits(schools, brook, "closeDate", "2030-08-31"))
	fresh := o.propose(o.backOffice, creation(schools, "name", "Fresh", "type", "01", "phase", "Primary", "localAuthority", "Northshire", "openDate", "1/9/2030"))[0].Key
	o.propose(o.academies, edits(groups, singleTrust, "closeDate", "2030-09-01"))
	statuses := func() []string {
		return []string{o.stored(schools, id(farway), "status"), o.stored(schools, id(brook), "status"), o.stored(schools, fresh, "status"), o.stored(groups, id(singleTrust), "status")}
	}
	require.Equal(t, []string{"3", "3", "4", "PROPOSED_TO_CLOSE"}, statuses())
	o.dawn("2030-08-31")
	require.Equal(t, []string{"3", "2", "4", "PROPOSED_TO_CLOSE"}, statuses())
	o.dawn("2030-09-05")
	require.Equal(t, []string{"3", "2", "1", "CLOSED"}, statuses())
}

func TestAnIdempotencyKeyActsOnce(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	options := request.Options{IdempotencyKey: "once"}
	proposal := with(intending(intent.Replace{
		GID: larkfieldChair, EndDate: "2030-05-31", ContinueUntil: "2033-01-01",
		Successor: values(governors, "forename", "Cy", "surname", "Cole", "termEndDate", "2034-01-01", "email", "cy@example.org", "telephone", "01632 960002"),
	}), options)
	first, again := o.must(o.Requests.Propose(o.school.Context(t), proposal)), o.must(o.Requests.Propose(o.school.Context(t), proposal))
	require.Len(t, again.Requests, 3)
	require.Equal(t, first.Revision, again.Revision)
	require.Equal(t, first.Requests[1].Key, again.Requests[1].Key)
	require.Equal(t, "2030-06-01", o.stored(governors, first.Requests[1].Key, "appointedDate"))
	require.Equal(t, "2", o.stored(governors, first.Requests[2].Key, "role"))
	require.Equal(t, []string{"CONFLICT idempotencyKey"}, o.refusal(o.school, with(edits(schools, larkfield, "name", "Other"), options)))
}

func TestARuleChangeHoldsOnEveryNodeAndMovesTheQueues(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	other := apptest.Start(t, apptest.Beside(o.Node))
	r := o.must(other.Requests.Propose(o.school.Context(t), edits(schools, larkfield, "name", "Larkfield School"))).Requests[0]
	rule := rules.Rule{
		Selector: rules.Selector{Table: schools, Field: "name", AppliesTo: "Community school"},
		Owner:    new(auth.DfEAcademies), NeedsSecondPerson: new(true), Pattern: new(`\D+`),
	}
	_, err := o.Admin.SaveRule(o.authority.Context(t), rule, nil)
	require.Equal(t, fault.Forbidden, fault.CodeOf(err))
	_, err = o.Admin.SaveRule(o.backOffice.Context(t), rule, nil)
	require.NoError(t, err)

	waiting, err := other.Requests.Count(o.academies.Context(t), request.Filter{Queue: request.AwaitingMyDecision})
	require.NoError(t, err)
	require.Equal(t, map[request.State]int{request.Submitted: 1}, waiting)
	require.Equal(t, []string{"FORBIDDEN name"}, faults(o.take(o.authority, request.EventApprove, r)))
	refused, err := other.Requests.Propose(o.school.Context(t), edits(schools, larkfield, "name", "School 9"))
	require.NoError(t, err)
	require.Equal(t, []string{bad("name")}, faults(refused))
	own := o.propose(o.academies, edits(schools, brook, "name", "Brook School"))
	require.Equal(t, []string{"SECOND_PERSON_NEEDED name"}, faults(o.take(o.academies, request.EventApprove, own...)))

	log, _, err := o.Auth.Activities(o.backOffice.Context(t), auth.ActivityFilter{Action: "field-rule.save"}, 10, 0)
	require.NoError(t, err)
	require.Equal(t, "establishment/name/01", log[0].Subject)
}

func TestValidOnlyLeavesOutWhatFailsAndJobsDoNotRepeatThemselves(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	proposal := edits(schools, larkfield, "name", "Larkfield", "website", "larkfield.example", "capacity", "200", "phase", "Unheard of")
	proposal.Changes, proposal.ValidOnly = append(proposal.Changes, workflow.Set(id(brook), schools.Field("capacity"), "1")), true
	var results []request.Result
	for _, verdict := range o.must(o.Requests.Propose(o.school.Context(t), proposal)).Verdicts {
		results = append(results, verdict.Result)
	}
	require.Equal(t, []request.Result{request.Unchanged, request.Applies, request.Waits, request.Fails, request.Fails}, results)

	job, system := edits(groups, woodTrust, "town", "Newtown"), auth.WithViewer(t.Context(), auth.System())
	job.AlwaysReview, job.SkipRepeats, job.Source = true, true, register.SourceCompaniesHouse
	raised := o.must(o.Requests.Propose(system, job)).Requests[0]
	require.Equal(t, "edubase", raised.Set.Proposer)
	require.Empty(t, o.take(o.academies, request.EventReject, raised).Problems)
	again, err := o.Requests.Propose(system, job)
	require.NoError(t, err)
	require.Equal(t, []string{"NO_CHANGE "}, faults(again))
}

func TestDecisionsAndDigestsAreEmailed(t *testing.T) {
	t.Parallel()
	notify := notifytest.NewServer(t)
	o := newOffice(t, func(config *app.Config) { config.Notify = notify.Config() })
	requests := o.propose(o.school, edits(schools, larkfield, "name", "Larkfield School"))
	for _, want := range []int{2, 0} {
		sent, err := o.Notices.SendDigests(t.Context())
		require.NoError(t, err)
		require.Equal(t, want, sent)
	}
	o.take(o.authority, request.EventReject, requests...)
	require.NoError(t, o.StartWorkers(t.Context()))

	bodies := map[string]string{}
	for range 3 {
		email := <-notify.Sent
		bodies[email.To] = email.Body
	}
	require.Contains(t, bodies["head@example.org"], "Because")
	require.Contains(t, bodies["council@example.org"], "Waiting for you: 1")
}
