package partners_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

const school = "query School($urn: Int!) { establishment(urn: $urn) { name } }\n"

func hashOf(document string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(document))) }

func getByID(client *apptest.Client, id string) apptest.Reply {
	return client.Send(http.MethodGet, "/graphql?"+url.Values{"documentId": {id}, "variables": {`{"urn":199902}`}}.Encode(), nil)
}

func registerAll(client *apptest.Client, texts ...string) gjson.Result {
	var sources []apptest.Vars
	for _, text := range texts {
		sources = append(sources, apptest.Vars{"text": text})
	}
	return client.Query(`mutation($sources: [OperationSourceInput!]!) {
		registerOperations(sources: $sources) { operations { documentId cost } userErrors { code message } } }`,
		apptest.Vars{"sources": sources}).Get("registerOperations")
}

func TestOperationsAreVersionedAndBelongToOnePartner(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mine, theirs := w.WithToken(w.partner.Token), w.WithToken(w.anotherPartner().Token)
	for range 2 {
		require.JSONEq(t, `[{"documentId":"School@1","cost":2}]`, registerAll(mine, school).Get("operations").Raw)
	}
	require.Equal(t, "School@2", registerAll(mine, `query School($urn: Int!) { establishment(urn: $urn) { urn } }`).Get("operations.0.documentId").String())

	for _, id := range []string{"School@1", "sha256:" + hashOf(school)} {
		reply := getByID(mine, id)
		require.Equal(t, "Wren Academy", reply.Get("data.establishment.name").String(), reply.Body)
		require.Equal(t, "private, no-store", reply.Header.Get("Cache-Control"))
		require.Equal(t, "PERSISTED_QUERY_NOT_FOUND", getByID(theirs, id).ErrorCode())
		require.Equal(t, "PERSISTED_QUERY_NOT_FOUND", getByID(w.Client, id).ErrorCode())
	}
	require.EqualValues(t, 199902, mine.Send(http.MethodPost, "/graphql", []byte(`{"documentId":"School","variables":{"urn":199902}}`)).Get("data.establishment.urn").Int())

	require.Equal(t, "School@1", registerAll(theirs, `query School { revision }`).Get("operations.0.documentId").String())
	require.True(t, getByID(mine, "School@1").Get("data.establishment").Exists())
	require.Equal(t, "FORBIDDEN", theirs.Post(`{ account(email: "partner@example.org") { registeredOperations { name } } }`, nil).ErrorCode())
	const remove = `mutation { removeOperation(name: "School", version: 2, email: "partner@example.org") { removedVersions userErrors { code } } }`
	require.Equal(t, "FORBIDDEN", theirs.Query(remove, nil).Get("removeOperation.userErrors.0.code").String())
	require.Equal(t, "[2]", mine.Query(remove, nil).Get("removeOperation.removedVersions").Raw)
	require.Equal(t, "School@3", registerAll(mine, `query School { revision }`).Get("operations.0.documentId").String(), "a number is never reused")
}

func TestRegistrationReportsEveryFaultAndKeepsNothing(t *testing.T) {
	t.Parallel()
	w := newEmptyWorld(t)
	mine := w.WithToken(w.partner.Token)
	refused := registerAll(mine, school, `query A { nope }`, `query B { revision } query B { viewer { id } }`,
		`query C { establishments(first: 100) { nodes { memberships { group { establishments(first: 100) { nodes { governors { gid } } } } } } } }`)
	require.Len(t, refused.Get("userErrors").Array(), 3, refused.Raw)
	for text, want := range map[string]string{
		`{ revision }`: "needs a name", `query A {`: "source 1: 1:10", `[1]`: "neither an Apollo manifest", ` `: "no operation",
		`{"a": "query A { revision } query B { revision }"}`: "one operation", `query A { ...Missing }`: "Missing",
	} {
		require.Contains(t, registerAll(mine, text).Get("userErrors.0.message").String(), want)
	}
	require.Empty(t, mine.Query(`{ viewer { registeredOperations { name } } }`, nil).Get("viewer.registeredOperations").Array())

	require.Empty(t, registerAll(mine, `{"8f2a": "query A { revision }"}`).Get("userErrors").Array())
	require.True(t, getByID(mine, "8f2a").Get("data.revision").Exists())
	require.Equal(t, "CONFLICT", registerAll(mine, `{"8f2a": "query B { revision }"}`).Get("userErrors.0.code").String())
}

func TestCommandsPushAndCheckOperations(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	folder := filepath.Dir(apptest.File(t, "names.graphql", "\uFEFFfragment Named on Establishment { name }\r\n"))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "all.gql"),
		[]byte(`query One($urn: Int!) { establishment(urn: $urn) { ...Named } } query Clock { revision }`), 0o600))
	require.Regexp(t, `One@1 +2 .*\nClock@1 +1 `, w.run("queries", "push", folder, "--url", w.URL, "--token", w.partner.Token))
	require.Equal(t, "Wren Academy", getByID(w.WithToken(w.partner.Token), "One").Get("data.establishment.name").String())
	require.Contains(t, w.Command("queries", "push", folder, "--url", w.URL, "--token", "wrong").Stderr, "credentials are wrong")

	require.Contains(t, w.run("queries", "check"), "breaks none of 2")
	checked := w.Command("queries", "check", "--schema", apptest.File(t, "next.graphql", `type Query { revision: Int @deprecated }`))
	require.Equal(t, 1, checked.Status)
	require.Contains(t, checked.Stdout, `partner@example.org One@1 breaks: Cannot query field "establishment"`)
	require.Contains(t, checked.Stdout, "Clock@1 uses what is deprecated: Query.revision")

	w.run("queries", "remove", "One", "--email", w.partner.Email)
	require.NotContains(t, w.run("queries", "list", "--email", w.partner.Email), "One")
	w.run("queries", "push", apptest.File(t, "school.graphql", school), "--email", w.partner.Email, "--public")
	require.Equal(t, "Wren Academy", getByID(w.Client, "sha256:"+hashOf(school)).Get("data.establishment.name").String())
}

func TestALimitedAccountRunsOnlyWhatIsRegistered(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	mine := w.WithToken(w.partner.Token)
	registerAll(mine, school)
	w.run("partner", "set", "--email", w.partner.Email, "--registered-only")

	automatic := fmt.Appendf(nil, `{"query":"{ revision }","extensions":{"persistedQuery":{"version":1,"sha256Hash":%q}}}`, hashOf("{ revision }"))
	require.Empty(t, w.Send(http.MethodPost, "/graphql", automatic).ErrorCode())
	require.Empty(t, getByID(w.Client, hashOf("{ revision }")).ErrorCode())
	require.Equal(t, "OPERATION_NOT_REGISTERED", mine.Send(http.MethodPost, "/graphql", automatic).ErrorCode())
	require.Equal(t, "OPERATION_NOT_REGISTERED", getByID(mine, hashOf("{ revision }")).ErrorCode())
	require.Contains(t, mine.WithHeader("Accept", "text/event-stream").Post(`{ revision }`, nil).Body, "OPERATION_NOT_REGISTERED")
	require.Equal(t, "Wren Academy", mine.Query(school, apptest.Vars{"urn": 199902}).Get("establishment.name").String())

	mismatched := fmt.Appendf(nil, `{"query":"{ viewer { id } }","documentId":%q}`, hashOf("{ revision }"))
	require.Equal(t, "BAD_USER_INPUT", w.Send(http.MethodPost, "/graphql", mismatched).ErrorCode())
}

func TestACacheMayHoldOnlyPublicAnswers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	address := "/graphql?query=" + url.QueryEscape(`{ establishment(urn: 199902) { name } }`)
	first := w.Send(http.MethodGet, address, nil)
	require.Equal(t, "public, max-age=30", first.Header.Get("Cache-Control"))
	require.Contains(t, fmt.Sprint(first.Header.Values("Vary")), "Authorization, Cookie")
	returning := w.WithHeader("If-None-Match", "W/"+first.Header.Get("ETag"))
	require.Equal(t, http.StatusNotModified, returning.Send(http.MethodGet, address, nil).Status)

	w.Apply(apptest.Update(register.Establishments, 199902, fields{"name": "Wren School"}))
	require.Contains(t, returning.Send(http.MethodGet, address, nil).Body, "Wren School")
	require.Empty(t, w.WithToken(w.partner.Token).Send(http.MethodGet, address, nil).Header.Get("ETag"))
	require.Equal(t, "no-store", getByID(w.Client, hashOf(school)).Header.Get("Cache-Control"))
	require.Equal(t, http.StatusBadRequest, w.Send(http.MethodGet, "/graphql", nil).Status)
}

func TestOneQuotaSpansNodesAndInterfaces(t *testing.T) {
	t.Parallel()
	redis := testenv.Redis(t)
	withRedis := func(config *app.Config) { config.RedisURL = redis.URL }
	w := newWorld(t, withRedis)
	registerAll(w.WithToken(w.partner.Token), school)
	w.run("partner", "set", "--email", w.partner.Email, "--quota", "103")
	second := apptest.Start(t, apptest.Beside(w.Node), withRedis).WithToken(w.partner.Token)

	require.Equal(t, "101", getByID(second, "School").Header.Get("RateLimit-Remaining"))
	require.Equal(t, "1", w.rest().Send(http.MethodGet, restPath+"establishment/199901", nil).Header.Get("RateLimit-Remaining"))

	graphQL, rest, soap := getByID(second, "School"), w.rest().Send(http.MethodGet, restPath+"group/99901", nil), w.soap(getLarkfield)
	require.Equal(t, "RATE_LIMITED", graphQL.ErrorCode())
	require.Equal(t, []int{429, 429, 500}, []int{graphQL.Status, rest.Status, soap.Status})
	require.Contains(t, soap.Body, "Client.QuotaExceeded")
	for _, reply := range []apptest.Reply{graphQL, rest, soap} {
		require.Regexp(t, `Retry in \d+ seconds`, reply.Body)
		require.NotEmpty(t, reply.Header.Get("Retry-After"))
	}

	w.run("partner", "set", "--email", w.partner.Email, "--quota", "0")
	require.JSONEq(t, `{"requests":2,"refused":1,"cost":2}`,
		second.Query(`{ viewer { usage { operation requests refused cost } } }`, nil).Get(`viewer.usage.#(operation=="School@1").{requests,refused,cost}`).Raw)
	require.Regexp(t, `GRAPHQL +School@1 +2 +1 +2`, w.run("partner", "usage", "--email", w.partner.Email))
}

func TestApolloClient(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const body = "query School($urn: Int!) {\n  establishment(urn: $urn) {\n    name\n    __typename\n  }\n}"
	manifest := fmt.Sprintf(`{"format":"apollo-persisted-query-manifest","version":1,"operations":[{"id":%q,"name":"School","type":"query","body":%q}]}`, hashOf(body), body)
	w.run("queries", "push", apptest.File(t, "manifest.json", manifest), "--email", w.partner.Email)
	w.run("partner", "set", "--email", w.partner.Email, "--registered-only")

	require.JSONEq(t, `{
		"automatic": {"requests": ["GET hash", "POST text", "GET hash"], "names": ["Larkfield School", "Wren Academy"]},
		"registered": {"requests": ["POST hash", "POST hash"], "names": ["Larkfield School", "Wren Academy"]}}`,
		runScript(t, "apollo.js", apptest.Vars{"url": w.URL, "token": w.partner.Token, "manifest": json.RawMessage(manifest)}).Raw)
}

func TestRegisteringAgainDoesNotChangeWhoMayCall(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	push := []string{"queries", "push", apptest.File(t, "school.graphql", school), "--url", w.URL, "--token", w.partner.Token}
	w.run(append(push, "--public")...)

	require.Contains(t, w.Command(push...).Stderr, "School@1 is already registered, as public")
	require.Equal(t, "CONFLICT", registerAll(w.WithToken(w.partner.Token), school).Get("userErrors.0.code").String())
	require.True(t, getByID(w.Client, "sha256:"+hashOf(school)).Get("data.establishment").Exists())

	w.run(append(push, "--replace")...)
	require.JSONEq(t, `[{"isPublic":false}]`,
		w.WithToken(w.partner.Token).Query(`{ viewer { registeredOperations { isPublic } } }`, nil).Get("viewer.registeredOperations").Raw)
}

func TestCarryingOverKeepsTheIDThatAnExtractHas(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.defineExtract()
	carry := []string{"partner", "carry-over", "--email", w.partner.Email, "--extract", "larkshire=4712"}
	require.Contains(t, w.Command(carry...).Stderr, "already has the id 4711")
	require.Contains(t, w.run(append(carry, "--replace")...), "has the id 4712")
}
