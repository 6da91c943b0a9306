package feed_test

import (
	"bufio"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

type fields = apptest.Fields

func twoSchools(t *testing.T, node *apptest.Node) int {
	t.Helper()
	node.Import(apptest.File(t, "schools.csv", "URN,EstablishmentName,LA (code),LA (name),PhaseOfEducation (code)\n"+
		"100001,Larkfield,201,City of London,2\n100002,Fenside,202,Camden,2\n"))
	return node.Apply(
		apptest.Create(register.Groups, 2001, fields{"name": "Fen Trust", "type": "06"}),
		apptest.Relate(register.Memberships, 100002, 2001, nil),
		apptest.Create(register.Governors, 7, fields{"urn": "100001", "surname": "Ashby"}))
}

func TestTheFeedGivesOldAndNewValuesInCommitOrder(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	since := twoSchools(t, node)
	node.Apply(apptest.Update(register.Establishments, 100001, fields{"phase": "4"}))
	node.Apply(workflow.Withdraw(register.Memberships, register.Key{ID: 100002, Other: 2001}))

	data := node.Query(`query($since: Int!) { changes(sinceRevision: $since, filter: {records: [ESTABLISHMENT, MEMBERSHIP]}) {
		nodes { revision kind source record urn uid field oldValue newValue newLabel } } }`, apptest.Vars{"since": since})
	changes := data.Get("changes.nodes").Array()
	require.Equal(t, `["phase","lastChangedDate",null,"trustFlag","trustUid","trustName"]`, data.Get("changes.nodes.#.field").Raw)
	require.JSONEq(t, `{"revision": 3, "kind": "UPDATED", "source": "ADMINISTRATION", "record": "ESTABLISHMENT", "urn": 100001, "uid": null,
		"field": "phase", "oldValue": "2", "newValue": "4", "newLabel": "Secondary"}`, changes[0].Raw)
	require.Equal(t, "lastChangedDate", changes[1].Get("field").String())
	require.JSONEq(t, `{"revision": 4, "kind": "WITHDRAWN", "source": "ADMINISTRATION", "record": "MEMBERSHIP", "urn": 100002, "uid": 2001,
		"field": null, "oldValue": null, "newValue": null, "newLabel": null}`, changes[2].Raw)

	require.Equal(t, "UNKNOWN_REVISION", node.Post(`{ changes(sinceRevision: 5) { nodes { urn } } }`, nil).ErrorCode())
	require.Equal(t, "BAD_USER_INPUT", node.Post(`{ changes(after: "x") { nodes { urn } } }`, nil).ErrorCode())
	require.Equal(t, "BAD_USER_INPUT", node.Post(`{ changes(filter: {fields: ["birthDate"]}) { nodes { urn } } }`, nil).ErrorCode())
}

func TestFiltersKeepRecordsThatHaveMovedOn(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	twoSchools(t, node)
	node.Apply(apptest.Update(register.Establishments, 100001, fields{"localAuthority": "202"}),
		workflow.Withdraw(register.Memberships, register.Key{ID: 100002, Other: 2001}))

	const trustFields = `"ESTABLISHMENT","ESTABLISHMENT","ESTABLISHMENT"`
	for filter, want := range map[string]string{
		`{localAuthorityCodes: ["201"]}`: `["ESTABLISHMENT","GOVERNOR","ESTABLISHMENT","ESTABLISHMENT"]`,
		`{trustUids: [2001]}`:            `["ESTABLISHMENT","GROUP","MEMBERSHIP",` + trustFields + `,"MEMBERSHIP",` + trustFields + `]`,
		`{gids: [7], uids: [2001]}`:      `["GROUP","MEMBERSHIP","GOVERNOR","MEMBERSHIP"]`,
		`{fields: ["localAuthority"]}`:   `["ESTABLISHMENT"]`,
		`{sources: [IMPORT]}`:            `["CODE","CODE","ESTABLISHMENT","ESTABLISHMENT"]`,
	} {
		require.Equal(t, want, node.Query(`{ changes(filter: `+filter+`) { nodes { record } } }`, nil).Get("changes.nodes.#.record").Raw, filter)
	}
	newest := node.Query(`{ group(uid: 2001) { changes(first: 2) { nodes { kind } pageInfo { hasNextPage } } } }`, nil)
	require.JSONEq(t, `{"nodes": [{"kind": "WITHDRAWN"}, {"kind": "CREATED"}], "pageInfo": {"hasNextPage": true}}`, newest.Get("group.changes").Raw)
}

func TestAGovernorWhoLeavesPublicViewLeavesThePastToo(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	first := twoSchools(t, node)
	node.Apply(apptest.Update(register.Governors, 7, fields{"forename": "Ada"}))
	query := fmt.Sprintf(`{ changes { nodes { oldValue newValue values { value } } } governor(gid: 7, atRevision: %d) { surname }
		establishment(urn: 100001, atRevision: %[1]d) { governors { surname } } }`, first)
	require.Equal(t, 3, strings.Count(node.Query(query, nil).Raw, "Ashby"))
	require.Contains(t, node.Query(query, nil).Raw, "Ada")

	node.Apply(apptest.Update(register.Governors, 7, fields{"termEndDate": "2001-01-01"}))
	require.NotRegexp(t, "Ashby|Ada", node.Query(query, nil).Raw)
}

// mirror is a client's copy of the register: values by field, by record.
type mirror map[string]fields

func readWhole(t *testing.T, node *apptest.Node, revision int) mirror {
	t.Helper()
	copied := mirror{}
	for _, table := range register.Tables[1:] {
		err := sharing.Read(t.Context(), node.Pool, sharing.Selection{Table: table, Revision: revision}, func(values register.Values) error {
			record := fields{}
			for _, field := range table.Public {
				if text := values.Get(field); text != "" {
					record[field.Name] = text
				}
			}
			copied[table.Describe(table.KeyOf(values))] = record
			return nil
		})
		require.NoError(t, err)
	}
	return copied
}

func (m mirror) apply(change gjson.Result) {
	table := model.RecordKind(change.Get("record").String()).Table()
	key := table.NewValues(register.Key{})
	for _, field := range table.Fields[:table.KeyFields] {
		key.Set(field, change.Get(field.Name).String())
	}
	name := table.Describe(table.KeyOf(key))
	switch change.Get("kind").String() {
	case "CREATED":
		m[name] = fields{}
		for _, value := range change.Get("values").Array() {
			m[name][value.Get("field").String()] = value.Get("value").String()
		}
	case "WITHDRAWN":
		delete(m, name)
	default:
		field := change.Get("field").String()
		if m[name][field] = change.Get("newValue").String(); m[name][field] == "" {
			delete(m[name], field)
		}
	}
}

// follow applies the feed from a revision, and returns the revision that it reached.
func (m mirror) follow(node *apptest.Node, since int) int {
	const query = `query($since: Int!, $after: String) { revision changes(sinceRevision: $since, after: $after) {
		pageInfo { hasNextPage endCursor }
		nodes { kind record urn uid gid linkedUrn linkedUid spell field newValue values { field value } } } }`
	for variables := (apptest.Vars{"since": since}); ; {
		data := node.Query(query, variables)
		for _, change := range data.Get(`changes.nodes.#(record!="CODE")#`).Array() {
			m.apply(change)
		}
		if !data.Get("changes.pageInfo.hasNextPage").Bool() {
			return int(data.Get("revision").Int())
		}
		variables["after"] = data.Get("changes.pageInfo.endCursor").String()
	}
}

func TestAFollowerOfTheFeedEndsEqualToTheRegister(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	other := apptest.Start(t, apptest.Beside(node))
	node.Import(apptest.DemoFiles(t, 0.001))
	revision := node.Published.Revision()
	copied := readWhole(t, node, revision)
	urns := node.Query(`{ establishments(first: 12) { nodes { urn } } }`, nil).Get("establishments.nodes.#.urn").Array()

	larger := apptest.DemoFiles(t, 0.002)
	var writers sync.WaitGroup
	writers.Go(func() { assert.Zero(t, other.Command("import", larger).Status) })
	for writer := range 3 {
		writers.Go(func() {
			for i, urn := range urns {
				edit := []fields{{"name": fmt.Sprint("Edit ", writer)}, {"telephone": ""}, {"status": register.StatusCreatedInError}, {"status": "1"}}[(i+writer)%4]
				_, err := other.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
					return set.Apply(t.Context(), apptest.Update(register.Establishments, int(urn.Int()), edit))
				})
				assert.NoError(t, err)
			}
		})
	}
	for range 5 {
		require.NoError(t, node.Published.AwaitAfter(t.Context(), min(revision, 6)))
		revision = copied.follow(node, revision)
	}
	writers.Wait()
	node.CatchUp()
	revision = copied.follow(node, revision)
	require.Equal(t, readWhole(t, node, revision), copied)
}

const subscription = `subscription { changes(sinceRevision: 1, filter: {uids: [2001], records: [GROUP]}) { revision newValue group { name } } }`

// expectStream checks the stored change, and then one that is made while the stream is open.
func expectStream(t *testing.T, node *apptest.Node, next func() gjson.Result) {
	t.Helper()
	require.JSONEq(t, `{"revision": 2, "newValue": null, "group": {"name": "Fen Trust"}}`, next().Get("data.changes").Raw)
	apptest.Start(t, apptest.Beside(node)).Apply(apptest.Update(register.Groups, 2001, fields{"name": "Wash Trust"}))
	event := next()
	require.JSONEq(t, `{"revision": 3, "newValue": "Wash Trust", "group": {"name": "Wash Trust"}}`, event.Get("data.changes").Raw)
	require.EqualValues(t, 3, event.Get("extensions.revision").Int())
}

func TestChangesStreamAsServerSentEvents(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	twoSchools(t, node)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, node.URL+"/graphql", strings.NewReader(fmt.Sprintf(`{"query": %q}`, subscription)))
	require.NoError(t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"text/event-stream"}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()

	lines := bufio.NewScanner(response.Body)
	expectStream(t, node, func() gjson.Result {
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "data: ") {
			continue
		}
		return gjson.Parse(strings.TrimPrefix(lines.Text(), "data: "))
	})
}

func TestChangesStreamOverWebSocket(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	twoSchools(t, node)
	socket, _, err := websocket.Dial(t.Context(), node.URL+"/graphql", //nolint:bodyclose // The library closes it.
		&websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}})
	require.NoError(t, err)
	defer socket.CloseNow() //nolint:errcheck // The test is over.
	require.NoError(t, wsjson.Write(t.Context(), socket, apptest.Vars{"type": "connection_init"}))
	require.NoError(t, wsjson.Write(t.Context(), socket, apptest.Vars{"type": "subscribe", "id": "1", "payload": apptest.Vars{"query": subscription}}))

	expectStream(t, node, func() gjson.Result {
		for {
			_, message, err := socket.Read(t.Context())
			require.NoError(t, err)
			if payload := gjson.GetBytes(message, "payload"); payload.Exists() {
				return payload
			}
		}
	})
}
