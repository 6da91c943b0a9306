package matching_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

// ask posts a parameter as another site's script would.
func ask(node *apptest.Node, parameter, value string) apptest.Reply {
	client := node.WithHeader("Content-Type", "application/x-www-form-urlencoded").WithHeader("Sec-Fetch-Site", "cross-site")
	return client.Send(http.MethodPost, "/reconcile", []byte(url.Values{parameter: {value}}.Encode()))
}

func TestReconciling(t *testing.T) {
	node := start(t)
	const queries = `{
		"name": {"query": "St Mary's Primary", "limit": 1},
		"placed": {"query": "St Mary's Primary School", "type": "establishment", "properties": [
			{"pid": "Post code", "v": "EX1 1AA"}, {"pid": "town", "v": [{"id": "Q1", "name": "Birchend"}]}, {"pid": "colour", "v": true}]},
		"numbered": {"properties": [{"pid": "ukprn", "v": 10000002}]},
		"id": {"query": "100005"},
		"trust": {"query": "Quarrendale Learning Trust", "type": ["group"]},
		"trust id": {"query": "group-2001"},
		"nothing": {"query": "Xyzzy\u0000 Plugh"}
	}`
	reply := ask(node, "queries", queries)
	require.Equal(t, "*", reply.Header.Get("Access-Control-Allow-Origin"))
	for key, want := range map[string]string{
		"placed": `["100004",true]`, "numbered": `["100002",true]`, "id": `["100005",true]`, "trust": `["group-2001",true]`, "trust id": `["group-2001",true]`,
	} {
		require.JSONEq(t, want, reply.Get(key+".result.0.[id,match]").Raw, key)
	}
	require.JSONEq(t, `[false]`, reply.Get("name.result.#.match").Raw)
	require.JSONEq(t, `[]`, reply.Get("nothing.result").Raw)
	require.Contains(t, reply.Get("placed.result.0.description").String(), "URN 100004")
	require.Equal(t, reply.Body, node.Send(http.MethodGet, "/reconcile?queries="+url.QueryEscape(queries), nil).Body)
}

func TestTheManifestLeadsToEveryService(t *testing.T) {
	node := start(t)
	manifest := node.Send(http.MethodGet, "/reconcile", nil)
	require.Contains(t, manifest.Get("versions").Value(), "0.2")
	fetch := func(address string) apptest.Reply {
		return node.Send(http.MethodGet, strings.TrimPrefix(address, node.URL), nil)
	}
	call := func(service, parameters string) apptest.Reply {
		return fetch(manifest.Get(service+".service_url").String() + manifest.Get(service+".service_path").String() + "?" + parameters)
	}
	of := func(template, id string) apptest.Reply {
		return fetch(strings.Replace(manifest.Get(template+".url").String(), "{{id}}", id, 1))
	}
	require.ElementsMatch(t, []string{"100001", "100002", "group-2001"}, call("suggest.entity", "prefix=quarren").Get("result.#.id").Value())
	require.Len(t, call("suggest.entity", "prefix=quarren&cursor=2").Get("result").Array(), 1)
	require.JSONEq(t, `["group-2001"]`, call("suggest.entity", "prefix=quarren&type=group").Get("result.#.id").Raw)
	require.JSONEq(t, `[]`, call("suggest.entity", "prefix=").Get("result").Raw)
	require.Equal(t, "postcode", call("suggest.property", "prefix=post").Get("result.0.id").String())
	require.JSONEq(t, `["group"]`, call("suggest.type", "prefix=trust").Get("result.#.id").Raw)
	require.Len(t, call("extend.propose_properties", "type=group&limit=3").Get("properties").Array(), 3)

	require.Contains(t, of("view", "group-2001").Body, "Quarrendale Learning Trust")
	preview := of("preview", "100005")
	require.Contains(t, preview.Body, "&lt;b&gt;Lodge")
	require.Contains(t, preview.Body, "Elmford, CT2 2BB")
	require.NotContains(t, preview.Header.Get("Content-Security-Policy"), "frame-ancestors")
	require.Equal(t, http.StatusNotFound, of("preview", "199999").Status)

	everything := call("extend.propose_properties", "type=establishment").Get("properties").Raw
	extended := ask(node, "extend", `{"ids": ["100001", "100002", "group-2001", "other"], "properties": `+everything+`}`)
	for path, want := range map[string]string{
		"rows.100001.currentSuccessors": `[{"id": "100002", "name": "Quarrendale Academy"}]`,
		"rows.100001.closeDate":         `[{"date": "2019-08-31T00:00:00Z"}]`,
		"rows.100001.capacity":          `[]`,
		"rows.100002.capacity":          `[{"int": 420}]`,
		"rows.100002.phase":             `[{"str": "Primary"}]`,
		"rows.100002.trust":             `[{"id": "group-2001", "name": "Quarrendale Learning Trust"}]`,
		"rows.group-2001.name":          `[{"str": "Quarrendale Learning Trust"}]`,
		"rows.group-2001.capacity":      `[]`,
		"rows.other.name":               `[]`,
		`meta.#(id=="trust").type.id`:   `"group"`,
	} {
		require.JSONEq(t, want, extended.Get(path).Raw, path)
	}
	require.InDelta(t, 53.8, extended.Get("rows.100002.latitude.0.float").Float(), 0.1)
}

func TestBadReconciliationRequests(t *testing.T) {
	node := start(t)
	var many strings.Builder
	for i := range 1001 {
		many.WriteString(`"` + strings.Repeat("q", i%40) + string(rune('A'+i/40)) + `": {"query": "Oak"},`)
	}
	for _, c := range []struct {
		parameter, value string
		status           int
		message          string
	}{
		{"queries", "{", 400, "queries is not JSON"},
		{"queries", `{"q": {"query": 7}}`, 400, "has a JSON number"},
		{"queries", `{"q": {"query": "Oak", "type": "person"}}`, 400, "only establishment and group"},
		{"queries", "{" + strings.TrimSuffix(many.String(), ",") + "}", 413, "the limit is 1000"},
		{"queries", strings.Repeat(" ", 1<<20), 413, "larger than the limit"},
		{"extend", `{"ids": ["100001"], "properties": [{"id": "name} governors{surname"}]}`, 400, "there is no property"},
	} {
		reply := ask(node, c.parameter, c.value)
		require.Equal(t, c.status, reply.Status, c.message)
		require.Contains(t, reply.Get("errors.0.message").String(), c.message)
	}
}
