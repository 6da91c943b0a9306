package intent_test

import (
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/seal"
)

// The register has three maintained schools, 100001 to 100003, the last in authority 202; the academy 100004
// in the trust 5001; the academy 100005 in the single-academy trust 5002; and the empty trust 5003.
type office struct {
	*apptest.Node

	t                     *testing.T
	backOffice, academies *apptest.Client
}

func newOffice(t *testing.T) *office {
	t.Helper()
	node := apptest.Start(t, func(config *app.Config) {
		config.Now, config.EncryptionKeys = func() time.Time { return time.Date(2030, 6, 1, 12, 0, 0, 0, time.UTC) }, []string{seal.NewKey()}
	})
	o := &office{Node: node, t: t}
	o.backOffice, o.academies = o.WithToken(authtest.Member(t, o.Pool, auth.BackOffice).Token), o.WithToken(authtest.Member(t, o.Pool, auth.DfEAcademies).Token)
	for code, name := range map[string]string{"201": "Northshire", "202": "Southshire"} {
		_, err := o.Admin.AddCode(authtest.Operator(t), register.Code{List: register.LocalAuthorities.Name, Code: code, Name: name})
		require.NoError(t, err)
	}
	school := func(urn int, name, kind, authority, number string) workflow.Change {
		return apptest.Create(register.Establishments, urn, apptest.Fields{
			"name": name, "type": kind, "phase": "2", "localAuthority": authority, "establishmentNumber": number, "status": "1",
			"openDate": "2000-09-01", "postcode": "ZZ1 1AA", "telephone": "ask at the office", "numberOfPupils": "90",
		})
	}
	trust := func(uid int, name, kind, id string) workflow.Change {
		return apptest.Create(register.Groups, uid, apptest.Fields{
			"name": name, "type": kind, "groupId": id, "status": "OPEN", "incorporatedDate": "2015-01-01",
			"companiesHouseNumber": "0000" + id[3:], "street": "High Street", "postcode": "ZZ1 1AA",
		})
	}
	governor := func(gid int, urn, role, surname, from string) workflow.Change {
		return apptest.Create(register.Governors, gid, apptest.Fields{
			"urn": urn, "role": role, "forename": "Ada", "surname": surname, "appointedDate": "2028-01-01", "termEndDate": "2032-01-01", "sharedFromGid": from,
		})
	}
	joined := apptest.Fields{"joinedDate": "2016-01-01"}
	o.Apply(
		school(100001, "Larkfield", "01", "201", "2001"), school(100002, "Brook", "01", "201", "2002"), school(100003, "Farway", "01", "202", "2001"),
		school(100004, "Oak", "34", "201", "2004"), school(100005, "Elm", "34", "201", "2005"),
		trust(5001, "Wood Trust", "06", "TR00001"), trust(5002, "Lone Trust", "10", "TR00002"), trust(5003, "Hill Trust", "06", "TR00003"),
		apptest.Relate(register.Memberships, 100004, 5001, joined), apptest.Relate(register.Memberships, 100005, 5002, joined),
		apptest.Create(register.Governors, 1, apptest.Fields{"uid": "5001", "role": "12", "forename": "Ada", "surname": "Pool"}),
		governor(2, "100004", "13", "Pool", "1"), governor(3, "100005", "4", "Trustee", ""), governor(4, "100005", "3", "Unreachable", ""))
	return o
}

func (o *office) send(as *apptest.Client, mutation string) gjson.Result {
	o.t.Helper()
	return as.Query("mutation { it: "+mutation+` {
		revision previews { result } changeRequests { id state changeSet { id isIndivisible note } } userErrors { code message } } }`, nil).Get("it")
}

// apply makes a change as back office, which must take exactly one revision.
func (o *office) apply(mutation string) gjson.Result {
	o.t.Helper()
	before := o.Published.Revision()
	payload := o.send(o.backOffice, mutation)
	require.Equal(o.t, "[]", payload.Get("userErrors").Raw)
	require.EqualValues(o.t, before+1, payload.Get("revision").Int())
	o.CatchUp()
	return payload
}

func (o *office) requireRefused(mutation, reason string) {
	o.t.Helper()
	require.Contains(o.t, o.send(o.backOffice, mutation).Get("userErrors").Raw, reason)
}

// rows returns what a statement with one column of text selects.
func (o *office) rows(sql string) (rows []string) {
	o.t.Helper()
	require.NoError(o.t, o.Pool.QueryRow(o.t.Context(), "select array("+sql+" order by 1)").Scan(&rows))
	return rows
}

func (o *office) links() []string {
	return o.rows("select concat_ws(' ', urn, linked_urn, type_code, established_date) from establishment_link")
}

func (o *office) memberships() []string {
	return o.rows("select concat_ws(' ', urn, uid, joined_date, left_date) from membership")
}

func (o *office) closures() []string {
	return o.rows("select concat_ws(' ', urn, status_code, close_date) from establishment where close_date is not null")
}

func TestAConversionIsPreviewedApprovedAndAppliedAsOneRevision(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	before := o.Published.Revision()
	preview := o.send(o.academies, `convertToAcademy(urn: 100001, date: "2030-06-01", trustUid: 5001, options: {mode: CHECK})`)
	require.JSONEq(t, `["WAITS", "WAITS", "WAITS", "WAITS", "WAITS", "WAITS"]`, preview.Get("previews.#.result").Raw, preview.Raw)
	require.Empty(t, o.rows("select state from change_request"))

	const converting = `convertToAcademy(urn: 100001, date: "2030-06-01", trustUid: 5001, options: {idempotencyKey: "once"})`
	proposed := o.send(o.academies, converting)
	require.Empty(t, o.closures())
	approved := o.send(o.academies, `approveChangeRequests(ids: [`+proposed.Get("changeRequests.0.id").Raw+`])`)
	require.Equal(t, "[]", approved.Get("userErrors").Raw)
	require.Equal(t, approved.Get("changeRequests").Raw, o.send(o.academies, converting).Get("changeRequests").Raw)
	o.CatchUp()

	data := o.Query(`query($since: Int!) {
		establishment(urn: 100001) { isOpen currentSuccessors { urn name dfeNumber isOpen type { code } numberOfPupils telephone trust { uid } } }
		changes(sinceRevision: $since) { nodes { revision } } }`, apptest.Vars{"since": before})
	require.JSONEq(t, `{"isOpen": false, "currentSuccessors": [{"urn": 900000, "name": "Larkfield", "dfeNumber": "201/2001", "isOpen": true,
		"type": {"code": "34"}, "numberOfPupils": null, "telephone": null, "trust": {"uid": 5001}}]}`, data.Get("establishment").Raw)
	revisions := data.Get("changes.nodes.#.revision").Array()
	require.Greater(t, len(revisions), 5)
	for _, revision := range revisions {
		require.EqualValues(t, before+1, revision.Int())
	}
	require.Equal(t, []string{"100001 900000 2 2030-06-01", "900000 100001 1 2030-06-01"}, o.links())
}

func TestMovingAPlannedOpeningMovesItsPredecessorsClosure(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.apply(`convertToAcademy(urn: 100001, date: "2030-09-01", trustUid: 5001)`)
	require.Equal(t, []string{"100001 3 2030-08-31"}, o.closures())
	o.requireRefused(`convertToAcademy(urn: 100001, date: "2030-10-01")`, "already closing to make way for establishment 900000")

	o.apply(`movePlannedOpening(urn: 900000, date: "2031-01-01", name: "Lark Academy")`)
	require.Equal(t, []string{"100001 3 2030-12-31"}, o.closures())
	require.Equal(t, []string{"100001 900000 2 2031-01-01", "900000 100001 1 2031-01-01"}, o.links())
	require.Contains(t, o.memberships(), "900000 5001 2031-01-01")
	require.Equal(t, []string{"Lark Academy 4"}, o.rows("select name || ' ' || status_code from establishment where urn = 900000"))
}

func TestAMergerLinkCountsAsMakingWayIfItsDatesAgree(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(
		apptest.Update(register.Establishments, 100001, apptest.Fields{"status": register.StatusProposedToClose, "closeDate": "2030-08-31"}),
		apptest.Relate(register.Links, 100002, 100001, apptest.Fields{"type": "2K", "establishedDate": "2030-09-01"}))
	o.requireRefused(`convertToAcademy(urn: 100001, date: "2030-10-01", trustUid: 5001)`, "already closing to make way for establishment 100002")
}

func TestAMergerKeepsTheLeadAndAnAmalgamationOpensANewSchool(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(apptest.Relate(register.Links, 100001, 100002, apptest.Fields{"type": "9"}))
	o.apply(`mergeEstablishments(leadUrn: 100001, urns: [100002], date: "2030-06-01", values: [{field: "capacity", value: "400"}])`)
	require.Equal(t, []string{"100001 100002 1L 2030-06-01", "100002 100001 6 2030-06-01"}, o.links())

	o.requireRefused(`amalgamateEstablishments(urns: [100001, 100003], date: "2030-09-01", values: [{field: "name", value: "United"}])`, "Local authority needs a value")
	o.apply(`amalgamateEstablishments(urns: [100001, 100003], date: "2030-09-01", values: [{field: "name", value: "United"}, {field: "localAuthority", value: "201"}])`)
	require.Equal(t, []string{"100001 3 2030-08-31", "100002 2 2030-05-31", "100003 3 2030-08-31"}, o.closures())
	require.Subset(t, o.links(), []string{"100001 900000 6.2 2030-09-01", "100003 900000 6.2 2030-09-01", "900000 100001 6.1 2030-09-01", "900000 100003 6.1 2030-09-01"})
}

func TestAnAcademyMovesTrustAndLosesItsSharedGovernors(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.apply(`moveAcademyToTrust(urn: 100004, trustUid: 5003, date: "2030-05-01")`)
	require.Subset(t, o.memberships(), []string{"100004 5001 2016-01-01 2030-05-01", "100004 5003 2030-05-01"})
	require.Equal(t, []string{"2030-04-30"}, o.rows("select term_end_date::text from governor where gid = 2"))

	back := o.send(o.backOffice, `moveAcademyToTrust(urn: 100004, trustUid: 5001, date: "2030-09-01")`)
	require.JSONEq(t, `["APPROVED", "APPROVED"]`, back.Get("changeRequests.#.state").Raw, back.Raw)
	require.Contains(t, o.memberships(), "100004 5003 2030-05-01")
}

func TestASingleAcademyTrustBecomesAMultiAcademyTrust(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	payload := o.apply(`convertToMultiAcademyTrust(uid: 5002, date: "2030-06-01", copyGovernors: true)`)
	require.Contains(t, payload.Get("changeRequests.0.changeSet.note").String(), "not copied: GID 4.")
	require.Equal(t, []string{"5002 10 CLOSED 00000002", "900000 06 OPEN 00000002"},
		o.rows("select concat_ws(' ', uid, type_code, status_code, companies_house_number) from establishment_group where name = 'Lone Trust'"))
	require.Subset(t, o.memberships(), []string{"100005 5002 2016-01-01 2030-06-01", "100005 900000 2030-06-01"})
	require.Equal(t, []string{"5002 900000 2", "900000 5002 1"}, o.rows("select concat_ws(' ', uid, linked_uid, type_code) from group_link"))
	require.Equal(t, []string{"Trustee"}, o.rows("select surname from governor where uid = 900000"))
}

func TestSchoolsThatChangeAuthorityAreFoundByTheirOldNumbers(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.apply(`moveToLocalAuthority(urns: [100001, 100002], localAuthority: "Southshire", date: "2030-04-01")`)
	require.JSONEq(t, `{"clashed": [{"urn": 100001, "dfeNumber": "202/2003"}], "kept": [{"urn": 100002, "dfeNumber": "202/2002"}]}`, o.Query(`{
		clashed: establishmentsByDfeNumber(dfeNumber: "201/2001") { urn dfeNumber }
		kept: establishmentsByDfeNumber(dfeNumber: "201/2002") { urn dfeNumber } }`, nil).Raw)
}

func TestChangesThatMakeNoSenseAreRefusedWhole(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	for mutation, reason := range map[string]string{
		`convertToAcademy(urn: 100004, date: "2030-09-01")`:                                         "does not convert",
		`convertToAcademy(urn: 1, date: "2030-09-01")`:                                              "There is no establishment 1",
		`convertToAcademy(urn: 100001, date: "1999-09-01", trustUid: 5001)`:                         "must not be before",
		`convertToAcademy(urn: 100001, date: "2030-09-01", trustUid: 5002)`:                         "only one academy",
		`convertToAcademy(urn: 100001, date: "2030-09-01", values: [{field: "type", value: "02"}])`: "a type of academy",
		`movePlannedOpening(urn: 100001, date: "2030-09-01")`:                                       "not proposed to open",
		`mergeEstablishments(leadUrn: 100001, urns: [100001], date: "2030-09-01")`:                  "The lead stays open",
		`amalgamateEstablishments(urns: [100001], date: "2030-09-01", values: [])`:                  "between 2 and 4",
		`moveAcademyToTrust(urn: 100004, trustUid: 5001, date: "2030-06-01")`:                       "already in that trust",
		`moveAcademyToTrust(urn: 100001, trustUid: 5001, date: "2030-06-01")`:                       "cannot join",
		`convertToMultiAcademyTrust(uid: 5001, date: "2030-06-01")`:                                 "not an open single-academy trust",
		`moveToLocalAuthority(urns: [100001, 100001], localAuthority: "202", date: "2030-06-01")`:   "given twice",
	} {
		o.requireRefused(mutation, reason)
	}
	outsider := o.WithToken(authtest.NewUser(t, o.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: 100002}).Token)
	require.Equal(t, "FORBIDDEN", o.send(outsider, `convertToAcademy(urn: 100001, date: "2030-09-01", trustUid: 5001)`).Get("userErrors.0.code").String())
	require.Empty(t, o.rows("select state from change_request"))
}

func TestExamplesInTheManualRun(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	manual, err := os.ReadFile("../../docs/structural-changes.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```graphql\n(.*?)```").FindAllSubmatch(manual, -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		require.Contains(t, o.academies.Query(string(example[1]), nil).Raw, `"userErrors":[]`)
	}
}
