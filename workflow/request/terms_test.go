package request_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify/notifytest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/history"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
)

func appointment(surname, from string) request.Proposal {
	return creation(governors, "urn", "100001", "role", "2", "forename", "Di", "surname", surname, "appointedDate", from, "termEndDate", "2034-01-01")
}

func TestAnAppointmentIsUpcomingUntilItsDay(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	made := o.must(o.Requests.Propose(o.school.Context(t), appointment("Dale", "2030-09-01")))
	o.CatchUp()
	const lists = `{ establishment(urn: 100001) {
			current: governors { surname } upcoming: governors(term: UPCOMING) { surname } historic: governors(term: HISTORIC) { surname } }
		current: governors(search: "dale") { totalCount } upcoming: governors(filter: {isUpcoming: true}) { totalCount }
		historic: governors(filter: {isCurrent: false}) { totalCount } all: governors(search: "dale", filter: {includeHistoric: true}) { totalCount } }`
	const paths = `[establishment.current.#.surname,establishment.upcoming.#.surname,establishment.historic,current.totalCount,upcoming.totalCount,historic.totalCount,all.totalCount]`
	require.JSONEq(t, `[["Ashby"], ["Dale"], [], 0, 1, 0, 1]`, o.Query(lists, nil).Get(paths).Raw)
	require.Regexp(t, `(?s)Ashby.*<h3>Yet to start</h3>.*Dale`, o.Send(http.MethodGet, "/establishments/100001", nil).Body)

	o.dawn("2030-08-31")
	require.Equal(t, "false", o.stored(governors, made.Requests[0].Key, "isCurrent"))
	o.dawn("2030-09-01")
	require.JSONEq(t, `[["Ashby", "Dale"], [], [], 1, 0, 0, 1]`, o.Query(lists, nil).Get(paths).Raw)
	past := o.Query(`query($at: Int) { governor(gid: 900000000, atRevision: $at) { isCurrent isUpcoming } }`, apptest.Vars{"at": made.Revision})
	require.JSONEq(t, `{"isCurrent": false, "isUpcoming": true}`, past.Get("governor").Raw)
}

func TestTheDailyJobMarksAnAppointmentThatWasStoredAsCurrentTooSoon(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	key := o.propose(o.school, appointment("Dale", "2030-09-01"))[0].Key
	_, err := o.Pool.Exec(t.Context(), "update governor set is_current = true, is_upcoming = null")
	require.NoError(t, err)
	o.dawn("2030-06-02")
	require.Equal(t, []string{"false", "true"}, []string{o.stored(governors, key, "isCurrent"), o.stored(governors, key, "isUpcoming")})
}

func TestEndingAnAppointmentCannotLengthenIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	for _, late := range []request.Intent{intent.End{GID: larkfieldChair, Date: "2032-01-02"}, intent.Replace{GID: larkfieldChair, EndDate: "2032-01-02"}} {
		require.Equal(t, []string{bad("termEndDate")}, o.refusal(o.school, intending(late)))
	}
	o.propose(o.school, intending(intent.End{GID: larkfieldChair, Date: "2031-12-31"}))
}

func TestClosingNeverReopensAndAReasonGoesWithItsDate(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.propose(o.backOffice, intending(intent.Close{ID: farway, Date: "2030-01-01"}))
	o.propose(o.backOffice, intending(intent.Close{OfGroup: true, ID: singleTrust, Date: "2030-01-01"}))
	for _, again := range []intent.Close{{ID: farway, Date: "2031-01-01"}, {OfGroup: true, ID: singleTrust, Date: "2031-01-01"}} {
		require.Equal(t, []string{bad("closeDate")}, o.refusal(o.backOffice, intending(again)))
	}

	planned := o.propose(o.authority, intending(intent.Close{ID: brook, Date: "2031-01-01", Reason: new("closure")}))
	require.NotEmpty(t, o.stored(schools, id(brook), "reasonClosed"))
	entries, _, err := o.History.List(o.authority.Context(t), history.Filter{URN: brook, Fields: []string{"closeDate"}}, 1, workflow.Position{})
	require.NoError(t, err)
	require.Equal(t, planned[0].ID, entries[0].RequestID)
	o.propose(o.authority, intending(intent.ReverseEntry{Position: entries[0].Position}))
	require.Equal(t, []string{"1", ""}, []string{o.stored(schools, id(brook), "status"), o.stored(schools, id(brook), "reasonClosed")})
}

func TestAskingForTheSameThingTwiceGetsAWarning(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	later := request.Options{EffectiveDate: "2030-09-01"}
	for name, proposal := range map[string]request.Proposal{
		"an appointment":   appointment("Dale", "2030-01-01"),
		"a scheduled one":  with(appointment("Dell", "2030-09-01"), later),
		"a waiting edit":   edits(schools, larkfield, "name", "Lark Rise"),
		"a scheduled edit": with(edits(schools, larkfield, "website", "lark.example"), later),
		"a waiting link":   intending(intent.Link{Key: register.Key{ID: larkfield, Other: brook}, Type: "Successor", OneWay: true}),
	} {
		o.propose(o.school, proposal)
		again := o.refusal(o.school, proposal)
		require.Len(t, again, 1, name)
		require.Contains(t, again[0], "WARNING", name)
		proposal.AcknowledgeWarnings = true
		o.propose(o.school, proposal)
	}
	o.propose(o.school, appointment("Dale", "2030-02-01"))
	o.propose(o.school, edits(schools, larkfield, "name", "Lark Vale"))
}

func TestTheProposerOfAScheduledChangeHearsWhenItsFieldChanges(t *testing.T) {
	t.Parallel()
	mail := notifytest.NewServer(t)
	o := newOffice(t, func(config *app.Config) { config.Notify = mail.Config() })
	o.propose(o.authority, nextHead("headLastName", "North"))
	o.propose(o.backOffice, with(edits(schools, larkfield, "headLastName", "Oulde"), acknowledged))
	require.True(t, o.WithToken(o.authority.Token).Query(`{ changeRequest(id: 1) { isStale } }`, nil).Get("changeRequest.isStale").Bool())

	require.NoError(t, o.StartWorkers(t.Context()))
	email := <-mail.Sent
	require.Equal(t, "council@example.org", email.To)
	require.Contains(t, email.Body, "Your change will replace theirs")
	require.Contains(t, email.Body, "It applies on 1 September 2030.")
}
