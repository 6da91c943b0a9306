package request_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

const outcome = `fragment Outcome on ChangeRequestsPayload {
	revision changeRequests { id state field oldValue newValue effectiveDate } userErrors { code field message }
}`

const (
	draft = outcome + `mutation Draft($urn: Int!, $changes: [FieldChangeInput!]!, $effectiveDate: Date) {
		it: draftChangeRequests(record: { urn: $urn }, changes: $changes, effectiveDate: $effectiveDate) { ...Outcome } }`
	submit  = outcome + `mutation Submit($ids: [ID!]!) { it: submitChangeRequests(ids: $ids) { ...Outcome } }`
	approve = outcome + `mutation Approve($ids: [ID!]!) { it: approveChangeRequests(ids: $ids) { ...Outcome } }`
	reject  = outcome + `mutation Reject($ids: [ID!]!, $reason: String!) { it: rejectChangeRequests(ids: $ids, reason: $reason) { ...Outcome } }`
)

func TestASchoolProposesAndItsAuthorityDecides(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	school, council := o.WithToken(o.school.Token), o.WithToken(o.authority.Token)
	proposal := apptest.Vars{"urn": larkfield, "changes": []apptest.Vars{
		{"field": "name", "value": "Larkfield School"}, {"field": "telephone", "value": "01632 960001"}, {"field": "gender", "value": "girls"},
	}}
	require.Equal(t, "UNAUTHENTICATED", o.Post(draft, proposal).ErrorCode())
	require.Equal(t, "UNAUTHENTICATED", o.Post(approve, apptest.Vars{"ids": []string{"x"}}).ErrorCode())

	ids := school.Query(draft, proposal).Get("it.changeRequests.#.id").Value().([]any)
	require.JSONEq(t, `["SUBMITTED", "APPLIED", "SUBMITTED"]`, school.Query(submit, apptest.Vars{"ids": ids}).Get("it.changeRequests.#.state").Raw)
	queue := council.Query(`{ changeRequests(queue: AWAITING_MY_DECISION, first: 1, filter: {states: [SUBMITTED], sources: [CHANGE_REQUEST]}) {
		totalCount nodes { record { name } dueDate ownerName allowedEvents transitions { event actor } } } }`, nil)
	require.JSONEq(t, `{"totalCount": 2, "nodes": [{"record": {"name": "Larkfield"}, "dueDate": "2030-06-08", "ownerName": "Local authority",
		"allowedEvents": ["APPROVE", "REJECT", "RETURN"],
		"transitions": [{"event": "CREATE", "actor": "head@example.org"}, {"event": "SUBMIT", "actor": "head@example.org"}]}]}`, queue.Get("changeRequests").Raw)

	require.Equal(t, "ILLEGAL_TRANSITION", council.Query(approve, apptest.Vars{"ids": ids}).Get("it.userErrors.0.code").String())
	require.Equal(t, "reason", council.Query(reject, apptest.Vars{"ids": ids[2:], "reason": " "}).Get("it.userErrors.0.field").String())
	revision := council.Query(approve, apptest.Vars{"ids": []any{ids[0], ids[2]}}).Get("it.revision").String()
	other := apptest.Start(t, apptest.Beside(o.Node)).WithHeader("Gias-Min-Revision", revision)
	require.Equal(t, "Larkfield School", other.Query(`{ establishment(urn: 100001) { name } }`, nil).Get("establishment.name").String())

	entry := council.Query(`{ history(filter: {fields: ["gender"], actor: "Head@example.org", from: "2030-06-01", to: "2030-06-01"}) {
		nodes { id newValue newLabel proposedBy approvedBy } } }`, nil).Get("history.nodes.0")
	require.JSONEq(t, `["2", "Girls", "head@example.org", "council@example.org"]`, entry.Get("[newValue,newLabel,proposedBy,approvedBy]").Raw)
	undone := council.Query(`mutation($id: ID!) { it: reverseHistoryEntry(id: $id) { changeRequests { state newValue } } }`, apptest.Vars{"id": entry.Get("id").String()})
	require.JSONEq(t, `[{"state": "APPLIED", "newValue": null}]`, undone.Get("it.changeRequests").Raw)

	school.Query(`mutation($id: ID!) { commentOnChangeRequest(id: $id, body: "Thank you.") { revision } }`, apptest.Vars{"id": ids[0]})
	const comments = `query($id: ID!) { changeRequest(id: $id) { comments { body } } }`
	require.Equal(t, "Thank you.", council.Query(comments, apptest.Vars{"id": ids[0]}).Get("changeRequest.comments.0.body").String())
	require.Equal(t, "null", o.WithToken(o.trust.Token).Query(comments, apptest.Vars{"id": ids[0]}).Get("changeRequest").Raw)
}

func TestAClientCanAskWhatWouldHappen(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	school := o.WithToken(o.school.Token)
	access := school.Query(`{ own: recordAccess(record: {urn: 100001}) { powers fields { definition { name } canPropose skipsReview owner } }
		other: recordAccess(record: {urn: 100002}) { powers fields { value } }
		new: creationAccess(kind: GOVERNOR, values: [{field: "urn", value: "100001"}]) { powers fields { choices { code } } } }`, nil)
	require.JSONEq(t, `{"definition": {"name": "name"}, "canPropose": true, "skipsReview": false, "owner": "local-authority"}`, access.Get("own.fields.0").Raw)
	require.Contains(t, access.Get("own.powers").Raw, "MANAGE_GOVERNORS")
	require.JSONEq(t, `{"powers": [], "fields": []}`, access.Get("other").Raw)
	require.JSONEq(t, `[["CREATE"], ["1", "2", "15", "16"]]`, access.Get("new.[powers,fields.0.choices.#.code]").Raw)

	check := school.Query(`mutation { it: proposeChangeSet(indivisible: false, options: {mode: CHECK}, operations: [
		{action: EDIT, record: {urn: 100001}, changes: [{field: "website", value: "lark.example"}, {field: "phase", value: "4"}]},
		{action: EDIT, record: {urn: 100002}, changes: [{field: "name", value: "Mine"}]}
	]) { count previews { result oldLabel newLabel record { name } } } }`, nil)
	require.JSONEq(t, `{"count": 0, "previews": [
		{"result": "APPLIES", "oldLabel": null, "newLabel": "http://lark.example", "record": {"name": "Larkfield"}},
		{"result": "WAITS", "oldLabel": "Primary", "newLabel": "Secondary", "record": {"name": "Larkfield"}},
		{"result": "FAILS", "oldLabel": null, "newLabel": null, "record": {"name": null}}]}`, check.Get("it").Raw)
	require.Empty(t, o.stored(schools, id(larkfield), "website"))
}

func TestTheManualsExamplesRun(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	tokens := map[string]string{"the school": o.school.Token, "its local authority": o.authority.Token, "back office": o.backOffice.Token}
	ran := 0
	for _, page := range []string{"change-requests", "field-rules"} {
		manual, err := os.ReadFile("../../docs/" + page + ".md")
		require.NoError(t, err)
		for _, example := range regexp.MustCompile("(?s)```graphql\n# As (.*?)\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
			require.NotContains(t, o.WithToken(tokens[example[1]]).Query(example[2], nil).Raw, `"message"`, example[2])
			ran++
		}
	}
	require.Equal(t, 9, ran)
}

func TestEachStructuralMutationApplies(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	person := `{field: "forename", value: "Eve"}, {field: "surname", value: "Elder"}, {field: "termEndDate", value: "2034-01-01"}`
	for _, call := range []string{
		`createEstablishment(centreUrn: 20001, values: [{field: "name", value: "Annexe"}, {field: "type", value: "48"}, {field: "localAuthority", value: "201"}])`,
		`closeEstablishment(urn: 100003, closeDate: "2030-05-01", reason: "closure")`,
		`linkRecords(link: {uid: 5002, linkedUid: 5001}, type: "successor")`,
		`unlinkRecords(link: {uid: 5001, linkedUid: 5002})`,
		`createGroup(members: [{urn: 100001}, {urn: 100002}],
			values: [{field: "name", value: "Pair"}, {field: "type", value: "Federation"}, {field: "openDate", value: "2030-01-01"}])`,
		`addGroupMember(uid: 5001, member: {urn: 100005})`,
		`shareGovernor(gid: 8, urns: [100004, 100005])`,
		`removeGroupMember(uid: 5001, urn: 100005)`,
		`closeGroup(uid: 5002, closeDate: "2030-01-01")`,
		`appointGovernor(body: {uid: 5001}, values: [` + person + `, {field: "role", value: "Trustee"}, {field: "appointedDate", value: "2030-01-01"}])`,
		`replaceGovernor(gid: 900000002, termEndDate: "2030-05-01", values: [` + person + `])`,
		`endGovernor(gid: 7, termEndDate: "2030-05-01")`,
		`deleteGovernor(gid: 7)`,
		`reverseChangeRequests(changeSetId: 4)`,
	} {
		done := o.WithToken(o.backOffice.Token).Query("mutation { it: "+call+" { userErrors { message } changeRequests { state } previews { result } } }", nil)
		require.Equal(t, "[]", done.Get("it.userErrors").Raw, call)
		require.Equal(t, "APPLIED", done.Get("it.changeRequests.0.state").String(), call)
	}
	require.JSONEq(t, `{"establishment": {"links": [{"linkedUrn": 900000}]}, "governor": null}`,
		o.Query(`{ establishment(urn: 20001) { links { linkedUrn } } governor(gid: 7) { gid } }`, nil).Raw)
}
