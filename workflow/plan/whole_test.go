package plan_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAPlainEditOfADateRecordsAReason(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	reasons := func(urn string) []string {
		return o.rows("select concat(reason_opened_code, '/', reason_closed_code) from establishment where urn = " + urn)
	}
	closing := o.do(o.backOffice, editing, 100003, "closeDate", "2030-12-31")
	require.Equal(t, []string{"/02"}, reasons("100003"))
	o.do(o.backOffice, `reverseChangeRequests(changeSetId: %q)`, closing)
	require.Equal(t, []string{"/00"}, reasons("100003"))
	o.do(o.backOffice, editing, 100004, "openDate", "2030-09-01")
	require.Equal(t, []string{"10/00"}, reasons("100004"))
	o.do(o.backOffice, editing, 100005, "openDate", "1905-09-01")
	require.Equal(t, []string{"/00"}, reasons("100005"), "nobody knows why it opened")

	asked := o.send(o.school, `proposeChangeRequests(record: {urn: 100001}, changes: [{field: "closeDate", value: "2030-12-31"}, {field: "reasonClosed", value: "01"}], `+anyway+`)`)
	for _, id := range asked.Get("changeRequests.#.id").Array() {
		o.do(o.authority, `approveChangeRequests(ids: [%q])`, id)
	}
	require.Equal(t, []string{"/01"}, reasons("100001"), "the standard reason does not supersede the one proposed")
}

func TestAPreviewSaysThatAnEstablishmentWillHaveNoPosition(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const (
		creating = `createEstablishment(options: {mode: CHECK}, values: [{field: "name", value: "Newfield"}, {field: "type", value: "01"}, {field: "phase", value: "2"}, {field: "localAuthority", value: "201"}, `
		rehoming = `proposeChangeRequests(options: {mode: CHECK}, record: {urn: 100003}, changes: [`
		position = `, {field: "easting", value: "1000"}, {field: "northing", value: "1000"}`
	)
	for mutation, want := range map[string]string{
		creating: "no position",
		creating + `{field: "postcode", value: "ZZ9 9ZZ"}`:            "no position",
		creating + `{field: "postcode", value: "zz11aa"}`:             "",
		creating + `{field: "postcode", value: "ZZ9 9ZZ"}` + position: "",
		rehoming + `{field: "postcode", value: "ZZ9 9ZZ"}`:            "no position",
		rehoming + `{field: "postcode", value: "ZZ1 1AB"}`:            "marked as doubtful",
		rehoming + `{field: "postcode", value: "ZZ9 9ZZ"}` + position: "",
	} {
		payload := o.send(o.backOffice, "%s])", mutation)
		require.Equal(t, "APPLIES", payload.Get("previews.0.result").String(), payload.Raw)
		if notes := payload.Get("previews.#.notes|@flatten").Raw; want == "" {
			require.Equal(t, "[]", notes, mutation)
		} else {
			require.Contains(t, notes, want, mutation)
		}
	}
}

func TestBackOfficeGivesANewRoleItsTraits(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.backOffice.Query(`mutation {
		addCode(lookup: "governor-roles", code: "30", name: "Vice Chair") { revision }
		saveFieldRule(rule: {record: GOVERNOR, field: "role", appliesTo: "maintained", choices: ["1", "2", "30"]}) { revision } }`, nil)
	save := func(role, version string) string {
		return o.backOffice.Query(`mutation { saveGovernorRole(role: {`+role+`}, version: `+version+`) { userErrors { code field } } }`, nil).Get("saveGovernorRole.userErrors.#.[code,field]|@flatten").Raw
	}
	version := o.school.Query(`{ governorRoles { role { code } version } }`, nil).Get(`governorRoles.#(role.code=="30").version`).Raw
	require.Equal(t, "[]", save(`code: "Vice Chair", post: " Vice  Chair", needsTermEnd: true, continuesAs: "Governor"`, version))
	require.JSONEq(t, `["CONFLICT", null]`, save(`code: "30"`, version))
	require.JSONEq(t, `["BAD_USER_INPUT", "sharedAs", "BAD_USER_INPUT", "continuesAs"]`, save(`code: "30", sharedAs: "Nonesuch", continuesAs: "30"`, "null"))
	require.JSONEq(t, `["BAD_USER_INPUT", "sharedAs"]`, save(`code: "30", sharedAs: "12"`, "null"))
	require.Contains(t, o.school.Post(`mutation { saveGovernorRole(role: {code: "30"}) { userErrors { code } } }`, nil).Body, "FORBIDDEN")

	const appointing = `appointGovernor(body: {urn: 100001}, values: [{field: "role", value: "30"}, {field: "forename", value: "Bo"}, {field: "surname", value: %q},
		{field: "appointedDate", value: "2030-01-01"}, {field: "termEndDate", value: %q}])`
	o.requireRefused("needs a value for the role Vice Chair", o.school, appointing, "Birch", "")
	o.do(o.school, appointing, "Birch", "2034-01-01")
	o.requireRefused("ROLE_TAKEN", o.school, appointing, "Beech", "2034-01-01")
}
