package admin_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

// withBodies has a maintained school, 100001; academies in a multi-academy trust, a single-academy trust and none,
// 100002 to 100004; a secure academy, 100005; an independent school, 100006; and a group of each type, whose UID is its code.
func withBodies(t *testing.T) *apptest.Client {
	t.Parallel()
	node := apptest.Start(t)
	for i, kind := range []string{"01", "34", "34", "34", "57", "11"} {
		node.Apply(apptest.Create(register.Establishments, 100001+i, apptest.Fields{"name": "School", "type": kind, "status": "1", "phase": "2"}))
	}
	for _, uid := range []int{1, 5, 6, 10, 11} {
		node.Apply(apptest.Create(register.Groups, uid, apptest.Fields{"name": "Group", "type": fmt.Sprintf("%02d", uid), "status": "OPEN"}))
	}
	node.Apply(apptest.Relate(register.Memberships, 100002, 6, nil), apptest.Relate(register.Memberships, 100003, 10, nil))
	return node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
}

// offered returns the codes that the form for a new record offers in a field, given one other value.
func offered(client *apptest.Client, kind, field, given, value string) string {
	query := fmt.Sprintf(`{ creationAccess(kind: %s, values: [{field: %q, value: %q}]) { fields { definition { name } choices { code } } } }`, kind, given, value)
	codes := client.Query(query, nil).Get(`creationAccess.fields.#(definition.name=="` + field + `").choices.#.code`)
	return fmt.Sprint(codes.Array())
}

func TestEachBodyStartsWithItsUsualRoles(t *testing.T) {
	client := withBodies(t)
	for urn, roles := range map[string]string{
		"100001": "[1 2 15 16]", "100002": "[8 9 11 13 17 20]", "100003": "[3 4 5 6 7 17 24]", "100004": "[3 4 5 6 7 8 9 11 13 17 20 24]", "100005": "[]", "100006": "[]",
	} {
		require.Equal(t, roles, offered(client, "GOVERNOR", "role", "urn", urn), urn)
	}
	for uid, roles := range map[string]string{"1": "[1 2 16]", "5": "[]", "6": "[3 4 5 6 7 10 12 18 19]", "10": "[3 4 5 6 7 24]", "11": "[3 4 6 7 21 22 23]"} {
		require.Equal(t, roles, offered(client, "GOVERNOR", "role", "uid", uid), uid)
	}
}

func TestANewRoleIsOfferedWhereARuleAllowsIt(t *testing.T) {
	client := withBodies(t)
	appoint := func(body string) string {
		return refusal(client, `appointGovernor(body: {`+body+`}, values: [{field: "role", value: "30"}, {field: "forename", value: "Ada"},
			{field: "surname", value: "Elm"}, {field: "appointedDate", value: "2020-01-01"}])`)
	}
	require.Empty(t, refusal(client, `addCode(lookup: "governor-roles", code: "30", name: "Associate")`))
	require.Equal(t, "BAD_USER_INPUT", appoint("uid: 6"))
	require.Empty(t, refusal(client, `saveFieldRule(rule: {record: GOVERNOR, field: "role", appliesTo: "multi-academy-trust", choices: ["Associate", "4", "4"]})`))
	require.Equal(t, "[4 30]", offered(client, "GOVERNOR", "role", "uid", "6"))
	require.Empty(t, appoint("uid: 6"))
	require.Equal(t, "BAD_USER_INPUT", appoint("uid: 10"))
}

func change(client *apptest.Client, changes string) string {
	return refusal(client, `proposeChangeRequests(record: {urn: 100001}, changes: [`+changes+`], indivisible: true)`)
}

func TestANewPhaseIsOfferedWhereARuleAllowsIt(t *testing.T) {
	client := withBodies(t)
	const save, phase = `saveFieldRule(rule: {record: ESTABLISHMENT, field: "phase", appliesTo: "01", `, `{field: "phase", value: "8"}`
	phases := func() string { return offered(client, "ESTABLISHMENT", "phase", "type", "01") }
	require.Empty(t, refusal(client, `addCode(lookup: "education-phases", code: "8", name: "Infant")`))
	require.Equal(t, "[1 2 3 4 5 6 7]", phases())
	require.Equal(t, "BAD_USER_INPUT", change(client, phase))

	require.Empty(t, refusal(client, save+`choices: ["2", "8"]})`))
	require.Empty(t, refusal(client, save+`trusted: ["school"]})`))
	require.Equal(t, "[2 8]", phases(), "a program that knows nothing of choices leaves them alone")
	require.Empty(t, change(client, phase))
	require.Equal(t, "BAD_USER_INPUT", change(client, `{field: "type", value: "02"}`), "the phase must suit the new type")

	require.Empty(t, refusal(client, save+`choices: null})`))
	require.Equal(t, "[0]", phases())
}

func TestAnyCodedFieldMayHaveChoices(t *testing.T) {
	client := withBodies(t)
	require.Empty(t, refusal(client, `saveFieldRule(rule: {record: ESTABLISHMENT, field: "senProvisions", appliesTo: "maintained", choices: ["HI", "VI"]})`))
	require.Equal(t, "BAD_USER_INPUT", change(client, `{field: "senProvisions", value: "HI,PD"}`))
	require.Empty(t, change(client, `{field: "senProvisions", value: "HI,VI"}`))
	require.Empty(t, change(client, `{field: "senProvisions", value: null}`))

	for _, rule := range []string{
		`record: ESTABLISHMENT, field: "name", choices: []`, `record: ESTABLISHMENT, choices: ["1"]`, `record: ESTABLISHMENT, field: "phase", choices: ["nothing"]`,
		`record: ESTABLISHMENT, field: "phase", appliesTo: "federation", choices: ["1"]`, `record: GOVERNOR, field: "role", appliesTo: "federation", isRequired: true`,
	} {
		require.Equal(t, "BAD_USER_INPUT", refusal(client, "saveFieldRule(rule: {"+rule+"})"), rule)
	}
}
