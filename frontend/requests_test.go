package frontend_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

const (
	firstRequest = "/workspace/requests/1"
	elm          = "/workspace/establishments/100003"
)

// town is a school with its head, its authority and back office.
type town struct {
	*apptest.Node

	head, council, office *person
}

func startTown(t *testing.T) town {
	t.Helper()
	node := start(t)
	office := officer(t, node)
	office.Query(`mutation {
		a: addCode(lookup: "local-authorities", code: "202", name: "Camden") { revision }
		b: addCode(lookup: "local-authorities", code: "302", name: "Barnet") { revision }
	}`, nil)
	node.Apply(apptest.Create(register.Establishments, 100003, apptest.Fields{
		"name": "Elm School", "type": "01", "status": "1", "phase": "2", "localAuthority": "202", "establishmentNumber": "2001", "capacity": "200",
	}))
	return town{
		Node: node, office: office,
		head:    signedIn(t, node, "head@example.org", auth.Scope{Group: auth.School, URN: 100003}),
		council: signedIn(t, node, "council@example.org", auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "202"}),
	}
}

func (w town) askForCapacity(capacity string) {
	w.head.open(elm+"/edit/pupils").fill("capacity", capacity).press("Continue").press("Confirm and send").says("1 change sent for approval")
}

func (w town) askForASchool() {
	w.council.open("/workspace/new-establishment").fill("type", "01").fill("localAuthority", "202").press("Continue").
		fill("name", "Asj School").fill("phase", "2").fillDate("openDate", "1", "9", "2024").
		press("Continue").press("Confirm and send").says("1 change sent for approval")
}

func (w town) request(id, fields string) string {
	return w.office.Query(`{ changeRequest(id: `+id+`) { `+fields+` } }`, nil).Get("changeRequest").Raw
}

func TestACorrectionIsWhatIsSent(t *testing.T) {
	w := startTown(t)
	w.askForCapacity("900")
	w.council.open(firstRequest).fill("reason", "Too high").press("Return for changes")

	returned := w.head.open(firstRequest)
	require.Regexp(t, `^Returned for changes Too high`, returned.text())
	refused := returned.fill("capacity", "lots").fill("reason", "Recounted").press("Send for approval")
	require.Equal(t, []string{"lots", "Recounted"}, []string{refused.holds("capacity"), refused.holds("reason")})
	require.JSONEq(t, `{"state":"DRAFT","newValue":"900"}`, w.request("1", "state newValue"))

	refused.fill("capacity", "210").fillDate("effectiveDate", "1", "9", "2031").press("Send for approval").says("1 change sent for approval")
	require.JSONEq(t, `{"state":"SUBMITTED","newValue":"210","effectiveDate":"2031-09-01","comments":[{"body":"Recounted"}]}`,
		w.request("1", "state newValue effectiveDate comments { body }"))

	w.council.open(firstRequest).fill("reason", "Why wait?").press("Return for changes")
	w.head.open(firstRequest).fillDate("effectiveDate", "", "", "").press("Save draft").says("Draft saved")
	require.JSONEq(t, `{"state":"DRAFT","newValue":"210","effectiveDate":null}`, w.request("1", "state newValue effectiveDate"))
}

func TestAReturnedNewEstablishmentIsCorrected(t *testing.T) {
	w := startTown(t)
	w.askForASchool()
	w.office.open(firstRequest).fill("reason", "Spelling").press("Return for changes")
	w.council.open(firstRequest).fill("name", "Ash School").fill("town", "Ashby").fill("establishmentNumber", "").press("Send for approval").says("sent for approval")
	w.office.open(firstRequest).press("Approve").follow("Ash School").says("Ashby", "Establishment number 2002")
}

func TestARejectedRequestIsCorrectedAndSentAgain(t *testing.T) {
	w := startTown(t)
	w.askForCapacity("900")
	w.council.open(firstRequest).fill("reason", "No, too high").press("Reject").lacks("Correct and send again")

	rejected := w.head.open(firstRequest)
	require.Regexp(t, `^Rejected No, too high`, rejected.text())
	again := rejected.follow("Correct and send again").says("No, too high")
	require.Equal(t, "900", again.holds("capacity"))
	again.fill("capacity", "210").press("Continue").press("Confirm and send").says("1 change sent for approval")
	require.JSONEq(t, `{"state":"SUBMITTED","newValue":"210"}`, w.request("2", "state newValue"))
	require.Equal(t, http.StatusNotFound, w.head.open("/workspace/requests/2/again").status)
	require.Equal(t, "FORBIDDEN", w.council.Query(`mutation { it: reviseChangeRequest(id: 1) { userErrors { code } } }`, nil).Get("it.userErrors.0.code").String())
}

func TestARejectedConversionIsSentAgainWhole(t *testing.T) {
	w := startTown(t)
	w.office.Query(`mutation { saveFieldRule(rule: {record: ESTABLISHMENT, field: "(create)", needsSecondPerson: true}) { revision } }`, nil)
	sent := w.office.open("/workspace/convert").fill("urns", "100003").press("Continue").
		fillDate("date", "1", "9", "2031").fill("trustUid", "2001").press("Continue").press("Confirm and send").lacks("Go to the new")
	w.office.open(firstRequest).says("must be approved by someone other than its proposer").fill("reason", "Wrong name").press("Reject")
	sent.says("6 changes sent for approval")

	w.office.open(firstRequest).follow("Correct and send again").fill("name", "Elm Academy").press("Continue").press("Confirm and send").says("6 changes sent for approval")
	approver := signedIn(t, w.Node, "second@example.org", auth.Scope{Group: auth.BackOffice})
	approver.open("/workspace/requests/7").press("Approve").follow("Change set").follow("Go to the new establishment, Elm Academy").says("Oak Trust", "Elm School")
}

func TestEnterDecidesNothing(t *testing.T) {
	w := startTown(t)
	w.askForCapacity("900")
	w.council.open("/workspace/approvals").fill("ids", "1").fill("reason", "No, too high").enter("ids")
	require.JSONEq(t, `{"state":"SUBMITTED"}`, w.request("1", "state"))
}

func TestARequestSaysWhyItCannotBeApproved(t *testing.T) {
	w := startTown(t)
	w.askForCapacity("900")
	w.office.Query(`mutation { saveFieldRule(rule: {record: ESTABLISHMENT, field: "capacity", maximum: 500}) { revision } }`, nil)
	for _, path := range []string{firstRequest, "/workspace/approvals"} {
		w.council.open(path).says("It cannot be approved", "Capacity must be between 0 and 500")
	}
	w.head.open(firstRequest).lacks("It cannot be approved")
}

func TestAnAuthorityIsOfferedOnlyWhatItMayDo(t *testing.T) {
	w := startTown(t)
	w.council.open("/workspace").says("Add an establishment", "Merge establishments").lacks("Convert a school", "Move an academy")
	w.office.open("/workspace").says("Convert a school", "Move an academy")
	require.Equal(t, http.StatusForbidden, w.council.open("/workspace/convert").status)
	w.council.open("/workspace/new-establishment").says("Community school", "Camden").lacks("Academy converter", "Barnet")
	w.council.open("/workspace/new-group").lacks("Multi-academy trust").fill("type", register.GroupFederation).press("Continue").says("URNs of its first members")
	w.council.open("/workspace/move-opening").fill("urns", "100002").press("Continue").says("outside what your account covers")

	refusal := w.council.Query(`mutation { it: convertToAcademy(urn: 100003, date: "2031-09-01", trustUid: 2001) { userErrors { message } } }`, nil).Raw
	require.Contains(t, refusal, "is not yours to propose")
	require.NotContains(t, refusal, "There is no establishment")
}

func TestMessagesNameRecordsAndExplainPatterns(t *testing.T) {
	w := startTown(t)
	w.Apply(apptest.Create(register.Governors, 1000038, apptest.Fields{
		"urn": "100003", "role": "1", "forename": "Pat", "surname": "Lee", "appointedDate": "2024-01-01", "termEndDate": "2040-01-01",
	}))
	w.head.open(elm+"/appoint").fill("role", "1").fill("forename", "Sam").fill("surname", "Roe").
		fillDate("appointedDate", "1", "1", "2025").fillDate("termEndDate", "1", "1", "2035").press("Continue").says("Pat Lee (GID 1000038) is Chair")
	w.office.open("/workspace/convert?answered=yes&urns=100001").fillDate("date", "1", "9", "2031").fill("trustUid", "2001").
		press("Continue").says("Old Oak School (URN 100001) is not open")
	w.office.open("/workspace/groups/2001/edit/details").fill("companiesHouseNumber", "ABCDEFGH").press("Continue").
		says("must be 8 digits, or 2 letters and then 6 digits").lacks("[A-Z")
	w.office.open("/admin/users").says("Elm School (URN 100003)", "Camden (202)")
}

func TestAFilterThatCannotApplySaysSo(t *testing.T) {
	w := startTown(t)
	for _, path := range []string{"/workspace/requests?urn=0", "/workspace/requests?state=lost", "/workspace/history?urn=0", "/workspace/history?source=rumour"} {
		require.Equal(t, http.StatusUnprocessableEntity, w.office.open(path).status, path)
	}
	require.Equal(t, "2001", w.office.open("/workspace/requests?uid=2001").press("Apply").address.Query().Get("uid"))
}

func TestAnUndoneMoveLeavesNoDoubt(t *testing.T) {
	w := startTown(t)
	for urn, place := range map[int]apptest.Fields{
		100001: {"postcode": "ZZ1 1AA", "easting": "451900", "northing": "200100"},
		100002: {"postcode": "ZZ2 1AA"},
		100003: {"postcode": "", "easting": "451900", "northing": "200100"},
	} {
		w.Apply(apptest.Update(register.Establishments, urn, place))
		w.Apply(apptest.Update(register.Establishments, urn, apptest.Fields{"areasAreStale": ""}))
		isStale := func() bool {
			return w.Query(`query($urn: Int!) { establishment(urn: $urn) { geography { areasAreStale } } }`, apptest.Vars{"urn": urn}).
				Get("establishment.geography.areasAreStale").Bool()
		}
		w.Apply(apptest.Update(register.Establishments, urn, apptest.Fields{"postcode": map[int]string{100001: "ZZ1 1AB", 100002: "ZZ2 1AB", 100003: "ZZ3 1AB"}[urn]}))
		require.True(t, isStale(), urn)
		w.Apply(apptest.Update(register.Establishments, urn, apptest.Fields{"postcode": place["postcode"]}))
		require.False(t, isStale(), urn)
	}
}

func TestAnAuthoritysChangesShowJoiningAsWellAsLeaving(t *testing.T) {
	w := startTown(t)
	w.Apply(apptest.Relate(register.Memberships, 100003, 2001, apptest.Fields{"joinedDate": "2024-09-01"}))
	visitor(t, w.Node).open("/local-authorities/202").says("Membership of Elm School in Oak Trust added")
}
