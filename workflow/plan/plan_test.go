package plan_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

const (
	anyway     = `options: {acknowledgeWarnings: true}`
	converting = `convertToAcademy(urn: 100001, date: "2030-09-01", trustUid: 5001, ` + anyway + `)`
	changing   = `moveAcademyToTrust(urn: 100004, trustUid: 5003, date: "2030-09-01")`
	moving     = `movePlan(id: %q, date: %q, ` + anyway + `)`
	callingOff = `callOffPlan(id: %q, ` + anyway + `)`
	approving  = `approveChangeRequests(changeSetId: %q)`
	editing    = `proposeChangeRequests(record: {urn: %d}, changes: [{field: %q, value: %q}])`
)

// everyKind has a mutation for each kind of plan, with DATE for its date.
var everyKind = []struct{ kind, id, title, mutation string }{
	{"CLOSURE", "closure-100001", "Closure of Larkfield", `closeEstablishment(urn: 100001, closeDate: DATE`},
	{"CLOSURE", "closure-100004", "Closure of Oak", `proposeChangeRequests(record: {urn: 100004}, changes: [{field: "closeDate", value: DATE}]`},
	{"CLOSURE", "group-closure-5004", "Closure of Vale Federation", `closeGroup(uid: 5004, closeDate: DATE`},
	{"OPENING", "opening-900000", "Opening of Newfield", `createEstablishment(values: [{field: "name", value: "Newfield"}, {field: "type", value: "01"},
		{field: "phase", value: "2"}, {field: "localAuthority", value: "201"}, {field: "openDate", value: DATE}]`},
	{"OPENING", "group-opening-900000", "Opening of Dale Trust", `createGroup(members: [{urn: 100003, joinedDate: DATE}],
		values: [{field: "name", value: "Dale Trust"}, {field: "type", value: "02"}, {field: "openDate", value: DATE}]`},
	{"CONVERSION", "opening-900000", "Conversion of Larkfield to an academy", `convertToAcademy(urn: 100001, trustUid: 5001, date: DATE`},
	{"MERGER", "closure-100001", "Merger of Larkfield and Brook into Farway", `mergeEstablishments(leadUrn: 100003, urns: [100001, 100002], date: DATE`},
	{"MERGER", "request-1", "Merger of Brook into Farway", `mergeEstablishments(leadUrn: 100003, urns: [100002], values: [{field: "name", value: "Farbrook"}], date: DATE`},
	{"AMALGAMATION", "opening-900000", "Amalgamation of Larkfield and Brook as Larkbrook", `amalgamateEstablishments(urns: [100001, 100002], values: [{field: "name", value: "Larkbrook"}], date: DATE`},
	{"GROUP_MOVE", "request-1", "Move of Oak out of Wood Trust into Hill Trust", `moveAcademyToTrust(urn: 100004, trustUid: 5003, date: DATE`},
	{"GROUP_MOVE", "request-1", "Move of Brook out of Vale Federation", `removeGroupMember(urn: 100002, uid: 5004, leftDate: DATE`},
	{"GROUP_MOVE", "request-1", "Move of Farway into Vale Federation", `addGroupMember(uid: 5004, member: {urn: 100003, joinedDate: DATE}`},
	{"AUTHORITY_MOVE", "request-1", "Move of Larkfield and Farway to Southshire", `moveToLocalAuthority(urns: [100001, 100003], localAuthority: "202", date: DATE`},
	{"TRUST_CONVERSION", "request-1", "Conversion of Lone Trust to a multi-academy trust", `convertToMultiAcademyTrust(uid: 5002, copyGovernors: true, date: DATE`},
}

func on(date, mutation string) string {
	return strings.ReplaceAll(mutation, "DATE", `"`+date+`"`) + ", " + anyway + ")"
}

func TestEveryKindOfPlanIsListedAndCanBeCalledOffWithoutTrace(t *testing.T) {
	t.Parallel()
	for _, c := range everyKind {
		t.Run(c.title, func(t *testing.T) {
			t.Parallel()
			o := newOffice(t)
			before := o.everything()
			o.do(o.backOffice, "%s", on("2030-09-01", c.mutation))
			require.Equal(t, []string{c.id + " 2030-09-01 " + c.title}, o.plans(o.backOffice, "kinds: "+c.kind))

			o.do(o.backOffice, moving, c.id, "2031-01-06")
			require.Equal(t, []string{c.id + " 2031-01-06 " + c.title}, o.plans(o.backOffice, ""))
			o.requireRefused("NO_CHANGE", o.backOffice, moving, c.id, "2031-01-06")

			o.do(o.backOffice, callingOff, c.id)
			require.Empty(t, o.plans(o.backOffice, ""))
			o.requireRefused("NOT_FOUND", o.backOffice, callingOff, c.id)
			o.dawn("2031-02-01")
			require.Equal(t, before, o.everything())
		})
	}
}

func TestAMovedPlanEndsAsIfItHadAlwaysHadThatDate(t *testing.T) {
	t.Parallel()
	for _, c := range everyKind {
		t.Run(c.title, func(t *testing.T) {
			t.Parallel()
			moved, direct := newOffice(t), newOffice(t)
			moved.do(moved.backOffice, "%s", on("2030-09-01", c.mutation))
			moved.do(moved.backOffice, moving, c.id, "2030-07-01")
			moved.do(moved.backOffice, moving, c.id, "2031-01-06")
			direct.do(direct.backOffice, "%s", on("2031-01-06", c.mutation))
			for _, day := range []register.Date{"2030-09-02", "2031-01-06"} {
				moved.dawn(day)
				direct.dawn(day)
				require.Equal(t, direct.everything(), moved.everything(), day)
			}
			require.Empty(t, moved.plans(moved.backOffice, ""))
		})
	}
}

func TestAPlanIsListedOnEachOfItsRecordsAndWithinScope(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.do(o.backOffice, converting)
	o.do(o.backOffice, changing)
	o.do(o.backOffice, `closeEstablishment(urn: 100005, closeDate: "2030-07-31")`)
	all := o.plans(o.backOffice, "")
	require.Len(t, all, 3)
	closure, conversion, move := all[0], all[1], all[2]
	for filter, want := range map[string][]string{
		"urn: 100001": {conversion}, "urn: 900000": {conversion}, "uid: 5001": {conversion, move}, "uid: 5003": {move}, "urn: 100005": {closure}, "urn: 100002": nil,
	} {
		require.Equal(t, want, o.plans(o.backOffice, filter), filter)
	}
	require.Equal(t, []string{conversion}, o.plans(o.school, ""))
	require.Equal(t, []string{conversion, move}, o.plans(o.trust, ""))
	require.Equal(t, "UNAUTHENTICATED", o.Post(`{ plans { totalCount } }`, nil).ErrorCode())
	o.requireRefused("NOT_FOUND", o.school, callingOff, "closure-100005")

	const asking = `{ plan(id: "closure-100001") { id canMove canCallOff parts { role record { name } } } }`
	require.JSONEq(t, `["opening-900000", false, false, ["CLOSES", "OPENS", "GAINS"]]`, o.school.Query(asking, nil).Get("plan.[id,canMove,canCallOff,parts.#.role]").Raw)
	require.JSONEq(t, `[true, true]`, o.academies.Query(asking, nil).Get("plan.[canMove,canCallOff]").Raw)

	first := o.backOffice.Query(`{ plans(first: 2) { totalCount pageInfo { hasNextPage endCursor } } }`, nil).Get("plans")
	require.JSONEq(t, `[3, true]`, first.Get("[totalCount,pageInfo.hasNextPage]").Raw)
	rest := o.backOffice.Query(`query ($after: String) { plans(after: $after) { nodes { kind } } }`, apptest.Vars{"after": first.Get("pageInfo.endCursor").String()})
	require.JSONEq(t, `["GROUP_MOVE"]`, rest.Get("plans.nodes.#.kind").Raw)
}

func TestAnAnnouncedPlanIsCalledOffUnderTheReviewThatItHad(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	before := o.everything()
	o.do(o.backOffice, converting)
	o.requireRefused("FORBIDDEN", o.authority, callingOff, "opening-900000")
	asked := o.send(o.academies, callingOff, "opening-900000").Get("changeRequests.0")
	require.JSONEq(t, `["SUBMITTED", {"action": "CALL_OFF", "planId": "opening-900000", "title": "Conversion of Larkfield to an academy"}]`, asked.Get("[state,changeSet.planChange]").Raw)
	require.Equal(t, "CALL_OFF", o.school.Query(`{ plans { nodes { pending { planChange { action } } } } }`, nil).Get("plans.nodes.0.pending.0.planChange.action").String())
	o.requireRefused("FORBIDDEN", o.authority, approving, asked.Get("changeSet.id"))
	o.do(o.backOffice, approving, asked.Get("changeSet.id"))
	require.Equal(t, before, o.everything())
	o.do(o.backOffice, converting)

	// An authority owns its school's status, but not whether a new one opens.
	o.do(o.backOffice, "%s", on("2030-09-01", everyKind[3].mutation))
	require.JSONEq(t, `["SUBMITTED"]`, o.send(o.authority, callingOff, "opening-900002").Get("changeRequests.#.state").Raw)
}

func TestAHeldPlanStandsUntilItsChangeIsApproved(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.do(o.backOffice, `removeGroupMember(urn: 100001, uid: 5004, leftDate: "2030-09-01", `+anyway+`)`)
	planned := o.plans(o.school, "")

	refused := o.do(o.school, callingOff, "request-1")
	o.requireRefused("pending already", o.school, `callOffPlan(id: "request-1")`)
	require.JSONEq(t, `["CALL_OFF"]`, o.authority.Query(`{ changeRequests(queue: AWAITING_MY_DECISION, filter: {kinds: CALL_OFF}) { nodes { kind } } }`, nil).Get("changeRequests.nodes.#.kind").Raw)
	o.do(o.authority, `rejectChangeRequests(changeSetId: %q, reason: "It is agreed.")`, refused)
	later, overtaken := o.do(o.school, moving, "request-1", "2030-12-01"), o.do(o.school, callingOff, "request-1")
	require.Equal(t, planned, o.plans(o.school, ""))

	o.do(o.authority, approving, later)
	require.Equal(t, []string{"request-1 2030-12-01 Move of Larkfield out of Vale Federation"}, o.plans(o.school, ""))
	o.requireRefused("moved or called off since", o.authority, approving, overtaken)

	calledOff := o.do(o.school, callingOff, "request-1")
	o.do(o.authority, approving, calledOff)
	require.Empty(t, o.plans(o.school, ""))
	o.requireRefused("ILLEGAL_TRANSITION", o.backOffice, `reverseChangeRequests(changeSetId: %q)`, calledOff)
	o.dawn("2030-12-01")
	require.Empty(t, o.rows("select urn::text from membership where left_date is not null"))
}

func TestAChangeToAPlanIsNotApprovedOnceItsDayHasCome(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.do(o.authority, `closeEstablishment(urn: 100001, closeDate: "2030-08-31", `+anyway+`)`)
	asked := o.do(o.school, callingOff, "closure-100001")
	o.dawn("2030-08-31")
	o.requireRefused("has come since", o.authority, approving, asked)
}

func TestAConversionCanBeCalledOffOnItsEve(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	before := o.everything()
	o.do(o.backOffice, converting)
	o.dawn("2030-08-31")
	require.Equal(t, []string{"2"}, o.rows("select status_code from establishment where urn = 100001"))
	o.do(o.backOffice, callingOff, "opening-900000")
	require.Equal(t, before, o.everything())
}

func TestALinkThatAMergerWroteOverComesBack(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.do(o.backOffice, `linkRecords(link: {urn: 100001, linkedUrn: 100003}, type: "2K", establishedDate: "2020-01-01", oneWay: true)`)
	before := o.everything()
	o.do(o.backOffice, `mergeEstablishments(leadUrn: 100003, urns: [100001], date: "2030-09-01", `+anyway+`)`)
	o.do(o.backOffice, moving, "closure-100001", "2030-10-01")
	o.do(o.backOffice, callingOff, "closure-100001")
	require.Equal(t, before, o.everything())
}

// Official files have plans whose dates disagree, are missing or have passed, with a link at one end only.
func TestALinkFromBeforeAClosureIsNoPartOfIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.do(o.backOffice, `mergeEstablishments(leadUrn: 100002, urns: [100003], date: "2030-05-01")`)
	o.do(o.backOffice, editing, 100003, "closeDate", "")
	before := o.everything()
	o.do(o.backOffice, `closeEstablishment(urn: 100003, closeDate: "2030-08-31")`)
	require.Equal(t, []string{"closure-100003 2030-08-31 Closure of Farway"}, o.plans(o.backOffice, ""))
	o.do(o.backOffice, `movePlan(id: "closure-100003", date: "2030-12-31")`)
	o.do(o.backOffice, `callOffPlan(id: "closure-100003")`)
	require.Equal(t, before, o.everything())
}

func TestPlansThatCameByImport(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(
		school(100011, "Mill", "01", apptest.Fields{"status": "3", "closeDate": "2030-11-30"}), school(100012, "Mill Academy", "34", apptest.Fields{"status": "4", "openDate": "2031-03-01"}),
		school(100013, "Weir", "01", apptest.Fields{"status": "3", "closeDate": "2029-12-31", "reasonClosed": "02"}),
		school(100014, "Ford", "01", apptest.Fields{"status": "3"}), school(100015, "Free", "35", apptest.Fields{"status": "4", "openDate": ""}),
		apptest.Relate(register.Links, 100011, 100012, apptest.Fields{"type": register.LinkSuccessor, "establishedDate": "2030-01-01"}),
		apptest.Relate(register.Links, 100013, 100003, apptest.Fields{"type": register.LinkSuccessor, "establishedDate": "1999-01-01"}))
	require.Equal(t, []string{
		"closure-100013 2029-12-31 Closure of Weir", "opening-100012 2031-03-01 Conversion of Mill to an academy",
		"closure-100014  Closure of Ford", "opening-100015  Opening of Free",
	}, o.plans(o.backOffice, ""))
	require.JSONEq(t, `[true, false, false, false]`, o.backOffice.Query(`{ plans { nodes { isOverdue } } }`, nil).Get("plans.nodes.#.isOverdue").Raw)

	o.do(o.backOffice, moving, "opening-100012", "2031-03-01")
	o.do(o.backOffice, moving, "opening-100015", "2031-09-01")
	o.do(o.backOffice, callingOff, "closure-100013")
	o.do(o.backOffice, callingOff, "closure-100014")
	require.Equal(t, []string{"100011 3 2031-02-28 00", "100012 4 00", "100013 1", "100014 1 00", "100015 4 00"},
		o.rows("select concat_ws(' ', urn, status_code, close_date, reason_closed_code) from establishment where urn > 100010"))
	require.Equal(t, []string{"100011 100012 2031-03-01", "100012 100011 2031-03-01", "100013 100003 1999-01-01"},
		o.rows("select concat_ws(' ', urn, linked_urn, established_date) from establishment_link"))
}

func TestASchoolIsNoMemberBeforeItJoins(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	members := func() string {
		return o.Query(`{ group(uid: 5004) { establishments(orderBy: URN) { nodes { urn } } } }`, nil).Get("group.establishments.nodes.#.urn").Raw
	}
	o.requireRefused("To join in the future", o.backOffice,
		`proposeChangeRequests(record: {urn: 100001, uid: 5004}, changes: [{field: "joinedDate", value: "2030-09-01"}])`)
	o.do(o.backOffice, "%s", on("2030-09-01", `addGroupMember(uid: 5004, member: {urn: 100003, joinedDate: DATE}`))
	o.dawn("2030-08-31")
	require.JSONEq(t, `[100001, 100002]`, members())
	o.dawn("2030-09-01")
	require.JSONEq(t, `[100001, 100002, 100003]`, members())
}

func TestAMoveThatCameByImport(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	before := o.everything()
	o.Apply(workflow.Set(register.Key{ID: 100004, Other: 5001}, register.MembershipField.LeftDate, "2030-09-01"),
		apptest.Relate(register.Memberships, 100004, 5003, apptest.Fields{"joinedDate": "2030-09-01"}))
	o.do(o.backOffice, moving, "move-100004-5001", "2031-01-01")
	require.Equal(t, []string{"move-100004-5001 2031-01-01 Move of Oak out of Wood Trust into Hill Trust"}, o.plans(o.trust, ""))
	o.do(o.backOffice, callingOff, "move-100004-5001")
	require.Equal(t, before, o.everything())
}

func TestASetThatIsNotIndivisibleHasAPlanForEachRecord(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.do(o.backOffice, `proposeChangeSet(indivisible: false, options: {effectiveDate: "2030-08-31", acknowledgeWarnings: true}, operations: [
		{action: EDIT, record: {urn: 100003}, changes: [{field: "closeDate", value: "2030-08-31"}, {field: "reasonClosed", value: "02"}, {field: "capacity", value: "7"}]},
		{action: EDIT, record: {urn: 100005}, changes: [{field: "closeDate", value: "2030-08-31"}]}])`)
	require.Equal(t, []string{"request-1 2030-08-31 Closure of Farway", "request-4 2030-08-31 Closure of Elm"}, o.plans(o.backOffice, ""))
	o.do(o.backOffice, callingOff, "request-1")
	o.dawn("2030-08-31")
	require.Equal(t, []string{"100003 1 00 7", "100005 2 02"},
		o.rows("select concat_ws(' ', urn, status_code, reason_closed_code, capacity) from establishment where urn in (100003, 100005)"))
}

func TestOnePartOfAPlanIsNotDroppedOrMovedUnawares(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	before := o.everything()
	conversion := o.do(o.backOffice, converting)
	o.requireRefused("Call off the whole plan", o.authority, editing, 100001, "closeDate", "")
	o.requireRefused("Call off the whole plan", o.backOffice, editing, 900000, "status", register.StatusCreatedInError)
	o.requireRefused("Moving the whole plan", o.authority, editing, 100001, "closeDate", "2030-12-31")
	o.requireRefused("Moving the whole plan", o.backOffice, editing, 900000, "openDate", "2031-01-01")
	o.requireRefused("no effective date", o.backOffice, `callOffPlan(id: "opening-900000", options: {effectiveDate: "2030-07-01"})`)
	o.do(o.backOffice, `reverseChangeRequests(changeSetId: %q)`, conversion)
	require.Equal(t, before, o.everything())

	o.do(o.backOffice, `mergeEstablishments(leadUrn: 100003, urns: [100001], date: "2030-09-01", `+anyway+`)`)
	o.requireRefused("Call off the whole plan", o.authority, editing, 100001, "closeDate", "")
}

func TestTheManualsExamplesRun(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.do(o.backOffice, converting)
	page, err := os.ReadFile("../../docs/plans.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```graphql\n(.*?)```").FindAllSubmatch(page, -1)
	require.Len(t, examples, 3)
	for _, example := range examples {
		answer := o.backOffice.Query(string(example[1]), nil).Get("@values.0")
		require.Empty(t, answer.Get("userErrors").Array(), answer.Raw)
		require.NotEmpty(t, append(answer.Get("nodes").Array(), answer.Get("changeRequests").Array()...), answer.Raw)
	}
}
