package request_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

// mutate runs one mutation that answers with requests.
func (o *office) mutate(user authtest.User, call string) gjson.Result {
	o.t.Helper()
	return o.WithToken(user.Token).Query("mutation { it: "+call+` { revision changeRequests { id version state warnings }
		userErrors { code field message conflict { oldValue currentValue newValue } } } }`, nil).Get("it")
}

func codes(answer gjson.Result) (list []string) {
	for _, code := range answer.Get("userErrors.#.code").Array() {
		list = append(list, code.String())
	}
	return list
}

var conflict, warning = []string{"CONFLICT"}, []string{"WARNING"}

func TestAnEditConflictsUnlessItsFieldHoldsWhatIsExpected(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	change := func(user authtest.User, record, field, expected, value string) gjson.Result {
		return o.mutate(user, fmt.Sprintf(`proposeChangeRequests(record: %s, changes: [{field: %q, value: %q, expected: {value: %s}}])`, record, field, value, expected))
	}
	const school = "{urn: 100001}"
	require.Empty(t, codes(change(o.school, school, "telephone", "null", "01632 960001")))
	for _, user := range []authtest.User{o.school, o.backOffice} {
		refused := change(user, school, "telephone", "null", "01632 960002")
		require.Equal(t, conflict, codes(refused))
		require.JSONEq(t, `{"oldValue": null, "currentValue": "01632 960001", "newValue": "01632 960002"}`, refused.Get("userErrors.0.conflict").Raw)
	}
	require.Equal(t, conflict, codes(change(o.school, school, "telephone", `""`, "01632 960001")), "even if the other person gave the same value")
	require.Equal(t, conflict, codes(change(o.school, school, "name", `"Lark"`, "Lark Rise")), "a request that would wait is not made")
	require.Empty(t, codes(change(o.authority, school, "phase", `"primary"`, "Secondary")), "a code may be expected by its name")

	require.Empty(t, codes(change(o.school, "{gid: 7}", "email", "null", "first@example.org")))
	private := change(o.school, "{gid: 7}", "email", "null", "second@example.org").Get("userErrors.0")
	require.Equal(t, "first@example.org", private.Get("conflict.currentValue").String())
	require.NotContains(t, private.Get("message").String(), "@")
}

func TestAPrivateValueCannotBeGuessedByExpectingIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	read := o.must(o.Requests.Propose(o.school.Context(t), edits(governors, larkfieldChair, "email", "first@example.org"))).Revision
	_, err := o.Admin.SaveRule(o.backOffice.Context(t), rules.Rule{Selector: rules.Selector{Table: governors, Field: "email"}, Readers: []auth.Group{}}, nil)
	require.NoError(t, err)
	const call = `proposeChangeRequests(record: {gid: 7}, changes: [{field: "email", value: "mine@example.org" %s}], options: {basedOn: %d})`
	right, wrong := `expected: {value: "first@example.org"}`, `expected: {value: "other@example.org"}`
	require.Equal(t, []string{"FORBIDDEN"}, codes(o.mutate(o.school, fmt.Sprintf(call, right, read))))
	require.Equal(t, o.mutate(o.school, fmt.Sprintf(call, right, read)).Raw, o.mutate(o.school, fmt.Sprintf(call, wrong, read)).Raw)

	o.propose(o.backOffice, edits(governors, larkfieldChair, "email", "later@example.org"))
	stale := o.mutate(o.school, fmt.Sprintf(call, "", read))
	require.Equal(t, conflict, codes(stale))
	require.NotContains(t, stale.Raw, "@example.org")
}

func TestAProposalConflictsWithWhatIsNewerThanItsBasis(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ meanwhile, stale string }{
		"a closure":         {`closeEstablishment(urn: 100002, closeDate: "2031-01-01"`, `closeEstablishment(urn: 100002, closeDate: "2032-01-01"`},
		"the end of a term": {`endGovernor(gid: 7, termEndDate: "2031-01-01"`, `endGovernor(gid: 7, termEndDate: "2030-12-01"`},
		"a deletion":        {`proposeChangeRequests(record: {gid: 7}, changes: [{field: "surname", value: "Ash"}]`, `deleteGovernor(gid: 7`},
		"a new membership":  {`addGroupMember(uid: 5002, member: {urn: 100005, joinedDate: "2030-01-01"}`, `moveAcademyToTrust(urn: 100005, trustUid: 5001, date: "2030-05-01"`},
		"a removed one":     {`unlinkRecords(link: {urn: 100004, uid: 5001}`, `addGroupMember(uid: 5001, member: {urn: 100004}`},
		"a merger": {
			`proposeChangeRequests(record: {urn: 100001}, changes: [{field: "name", value: "Theirs"}]`,
			`mergeEstablishments(leadUrn: 100001, urns: [100002], date: "2030-05-01", values: [{field: "name", value: "Mine"}]`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := newOffice(t)
			send := func(call string, basis int64) gjson.Result {
				return o.mutate(o.backOffice, fmt.Sprintf("%s, options: {basedOn: %d})", call, basis))
			}
			read := o.mutate(o.backOffice, c.stale+", options: {mode: CHECK})").Get("revision").Int()
			o.Apply(apptest.Update(schools, brook, apptest.Fields{"capacity": "5"}))
			first := send(c.meanwhile, read)
			require.Empty(t, codes(first), "a change to something else is no conflict")
			require.Contains(t, codes(send(c.stale, read)), "CONFLICT")
			require.Equal(t, []string{"UNKNOWN_REVISION"}, codes(send(c.stale, first.Get("revision").Int()+1)))
			require.Empty(t, codes(send(c.stale, first.Get("revision").Int())))
		})
	}
}

func TestUndoingAnAppointmentKeepsWhatHasSinceBeenSaidOfIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	made := o.propose(o.school, creation(governors, "urn", "100001", "role", "2", "forename", "Di", "surname", "Dale", "appointedDate", "2030-01-01", "termEndDate", "2034-01-01"))[0]
	o.propose(o.backOffice, edits(governors, made.Key.ID, "surname", "Dell"))
	undo := intending(intent.Reverse{Selection: request.Selection{SetID: made.Set.ID}})
	require.Equal(t, []string{"CONFLICT "}, o.refusal(o.school, undo))
	o.propose(o.backOffice, edits(governors, made.Key.ID, "surname", "Dale"))
	o.propose(o.school, undo)
	require.Empty(t, o.stored(governors, made.Key, "gid"))
}

func TestADecisionIsOfTheVersionThatWasRead(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.propose(o.school, edits(schools, larkfield, "capacity", "500"))
	amend := func(returner authtest.User, value string) {
		require.Empty(t, codes(o.mutate(returner, `returnChangeRequests(ids: [1], reason: "Check it.")`)))
		require.Empty(t, codes(o.mutate(o.school, `editChangeRequest(id: 1, changes: [{field: "capacity", value: "`+value+`"}])`)))
		require.Empty(t, codes(o.mutate(o.school, `submitChangeRequests(ids: [1])`)))
	}
	amend(o.backOffice, "5")
	for _, stale := range []string{
		`approveChangeRequests(ids: [1], versions: [{id: 1, version: 1}])`, `approveChangeRequests(ids: [1])`, `approveChangeRequests(changeSetId: 1)`,
		`approveChangeRequests(ids: [1], versions: [{id: 1, version: 0}])`, `rejectChangeRequests(ids: [1], reason: "No.")`,
	} {
		require.Equal(t, conflict, codes(o.mutate(o.authority, stale)), stale)
	}
	require.Empty(t, o.stored(schools, id(larkfield), "capacity"))

	amend(o.backOffice, "50")
	require.Equal(t, conflict, codes(o.mutate(o.backOffice, `approveChangeRequests(ids: [1], versions: [{id: 1, version: 2}])`)))
	require.Empty(t, codes(o.mutate(o.authority, `approveChangeRequests(ids: [1], versions: [{id: 1, version: 3}])`)))
	require.Equal(t, "50", o.stored(schools, id(larkfield), "capacity"))
}

func TestAmendingOnePartOfAnIndivisibleSetOutdatesEveryPart(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	whole := edits(schools, larkfield, "name", "Larkfield High", "capacity", "500")
	whole.Indivisible = true
	parts := o.propose(o.school, whole)
	o.take(o.authority, request.EventReturn, parts[0])
	require.Empty(t, codes(o.mutate(o.school, `editChangeRequest(id: 2, version: 1, changes: [{field: "capacity", value: "5"}])`)))
	require.Equal(t, []string{"CONFLICT", "CONFLICT"}, codes(o.mutate(o.school, `editChangeRequest(id: 2, version: 1, changes: [{field: "capacity", value: "6"}])`)))
	o.take(o.school, request.EventSubmit, parts[0])
	require.Contains(t, codes(o.mutate(o.authority, `approveChangeRequests(ids: [1], versions: [{id: 1, version: 1}])`)), "CONFLICT")
	require.Empty(t, codes(o.mutate(o.backOffice, `approveChangeRequests(ids: [1], versions: [{id: 1, version: 2}])`)))
}

func TestAmendingADraftConflictsWithAValueThatWasNotSeen(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.propose(o.authority, with(edits(schools, larkfield, "capacity", "500"), request.Options{Mode: request.ModeDraft}))
	o.Apply(apptest.Update(schools, larkfield, apptest.Fields{"capacity": "777"}))
	require.Equal(t, conflict, codes(o.mutate(o.authority, `editChangeRequest(id: 1, changes: [{field: "capacity", value: "5", expected: {}}])`)))
	require.Equal(t, conflict, codes(o.mutate(o.authority, `submitChangeRequests(ids: [1])`)))
}
