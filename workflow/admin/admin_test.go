package admin_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
)

func backOffice(t *testing.T) *apptest.Client {
	t.Parallel()
	node := apptest.Start(t)
	return node.WithToken(authtest.Member(t, node.Pool, auth.BackOffice).Token)
}

// refusal returns the code of a mutation's first fault, if it has one.
func refusal(client *apptest.Client, call string) string {
	return client.Query("mutation { it: "+call+" { userErrors { code } } }", nil).Get("it.userErrors.0.code").String()
}

func TestAddingACodeNeverChangesOne(t *testing.T) {
	client := backOffice(t)
	require.Empty(t, refusal(client, `addCode(lookup: "titles", code: "canon", name: "Canon")`))
	const lists = `{ types: lookup(name: "establishment-types") { code name } titles: lookup(name: "titles") { code name } }`
	before := client.Query(lists, nil).Raw
	for _, call := range []string{
		`addCode(lookup: "establishment-types", code: "01"`, `addCode(lookup: "establishment-types", code: "1"`, `addCode(lookup: "titles", code: "CANON"`,
		`saveCode(lookup: "establishment-types", code: "1"`, `saveCode(lookup: "establishment-types", code: "1.0"`, `saveCode(lookup: "titles", code: "Canon"`,
	} {
		require.Equal(t, "DUPLICATE", refusal(client, call+`, name: "Other")`), call)
	}
	require.Equal(t, before, client.Query(lists, nil).Raw)
}

func TestACodeOrRuleThatHasChangedSinceItWasReadIsAConflict(t *testing.T) {
	client := backOffice(t)
	const rename = `saveCode(lookup: "establishment-types", code: "01", expected: {name: "Community school"}, name: `
	require.Empty(t, refusal(client, rename+`"First")`))
	require.Equal(t, "CONFLICT", refusal(client, rename+`"Second")`))

	const save = `saveFieldRule(rule: {record: GROUP, field: "town", maxLength: %d}, version: %q)`
	require.Empty(t, refusal(client, fmt.Sprintf(save, 10, "")))
	require.Equal(t, "CONFLICT", refusal(client, fmt.Sprintf(save, 20, "")))
	version := client.Query(`{ fieldRules(record: GROUP) { field version } }`, nil).Get(`fieldRules.#(field=="town").version`).String()
	require.Empty(t, refusal(client, fmt.Sprintf(save, 20, version)))
	require.Equal(t, "CONFLICT", refusal(client, fmt.Sprintf(save, 30, version)))
}
