// Package system_test runs the real binary, as separate processes, on servers that the tests may break.
package system_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

const (
	patience = 2 * time.Minute
	tick     = 20 * time.Millisecond
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "gias-system-")
	if err != nil {
		log.Fatal(err)
	}
	binary = filepath.Join(dir, "gias")
	if output, err := exec.Command("go", "build", "-ldflags=-s", "-o", binary, "../..").CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, output)
	}
	m.Run()
	_ = os.RemoveAll(dir)
}

// installation is the settings that a set of processes share.
type installation struct {
	t   *testing.T
	env []string
}

// install imports a small invented register.
func install(t *testing.T, databaseURL string, settings ...string) installation {
	t.Helper()
	in := installation{t: t}.with("PATH="+os.Getenv("PATH"), "GIAS_DATA_DIR="+t.TempDir(), "DATABASE_URL="+databaseURL).with(settings...)
	in.run("import", apptest.DemoFiles(t, 0.004))
	return in
}

func (in installation) with(settings ...string) installation {
	return installation{t: in.t, env: slices.Concat(in.env, settings)}
}

func (in installation) command(args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Env = in.env
	return cmd
}

// run returns what a command printed. It must succeed.
func (in installation) run(args ...string) string {
	in.t.Helper()
	var complaint bytes.Buffer
	cmd := in.command(args...)
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	require.NoError(in.t, err, "gias %v\n%s%s", args, output, &complaint)
	return strings.TrimSpace(string(output))
}

// steward returns the token of someone whose edits need no review.
func (in installation) steward() string {
	in.t.Helper()
	in.run("user", "add", "--email", "steward@example.org", "--group", "back-office")
	return in.run("token", "create", "--email", "steward@example.org")
}

// node is a serve or worker process, which keeps its address across restarts.
type node struct {
	*testenv.Process

	in   installation
	args []string
	addr string
}

func (in installation) serve(args ...string) *node { return in.launch(append(args, "serve", "--addr")) }
func (in installation) worker() *node              { return in.launch([]string{"worker", "--metrics-addr"}) }

func (in installation) launch(args []string) *node {
	n := &node{in: in, args: args, addr: testenv.FreeAddr(in.t)}
	n.start()
	return n
}

func (n *node) start() {
	process := testenv.StartProcess(n.in.t, n.in.command(append(n.args, n.addr)...), n.addr)
	n.Process = process
	n.in.t.Cleanup(func() {
		if output := process.Output(); n.in.t.Failed() {
			n.in.t.Logf("gias %v %s:\n%s", n.args, n.addr, output[max(0, len(output)-3000):])
		}
	})
}

// freeze stops the process, and leaves its connections open.
func (n *node) freeze() (thaw func()) {
	n.Freeze()
	return func() { n.Signal(syscall.SIGCONT) }
}

var client = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 100}}

// send returns a reply with no status, and the cause as its body, if there was no whole answer. Headers come in pairs.
func (n *node) send(ctx context.Context, method, path string, body io.Reader, headers ...string) apptest.Reply {
	request, err := http.NewRequestWithContext(ctx, method, "http://"+n.addr+path, body)
	if err != nil {
		return apptest.Reply{Body: err.Error()}
	}
	request.Header.Set("Content-Type", "application/json")
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response, err := client.Do(request)
	if err != nil {
		return apptest.Reply{Body: err.Error()}
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		return apptest.Reply{Body: err.Error()}
	}
	return apptest.Reply{Status: response.StatusCode, Header: response.Header, Body: string(content)}
}

func (n *node) get(path string) apptest.Reply {
	return n.send(n.in.t.Context(), http.MethodGet, path, nil)
}

func (n *node) post(query string, variables apptest.Vars, headers ...string) apptest.Reply {
	body, _ := json.Marshal(apptest.Vars{"query": query, "variables": variables})
	return n.send(n.in.t.Context(), http.MethodPost, "/graphql", bytes.NewReader(body), headers...)
}

func (n *node) mustPost(query string, variables apptest.Vars, headers ...string) apptest.Reply {
	n.in.t.Helper()
	reply := n.post(query, variables, headers...)
	require.True(n.in.t, succeeded(reply), reply.Body)
	return reply
}

func (n *node) awaitReadiness(status int) {
	n.in.t.Helper()
	require.Eventually(n.in.t, func() bool { return n.get("/readyz").Status == status }, patience, tick)
}

func (n *node) metric(series string) float64 {
	n.in.t.Helper()
	_, rest, _ := strings.Cut(n.get("/metrics").Body, "\n"+series+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(text, 64)
	require.NoError(n.in.t, err, series)
	return value
}

func succeeded(reply apptest.Reply) bool {
	return reply.Status == http.StatusOK && !reply.Get("errors").Exists()
}

func revisionOf(reply apptest.Reply) int { return int(reply.Get("extensions.revision").Int()) }

// schools returns the URNs of some open schools.
func (n *node) schools(count int) (urns []int) {
	n.in.t.Helper()
	reply := n.mustPost(`query($n: Int) { establishments(first: $n, filter: {isOpen: true, phaseCodes: ["2"]}) { nodes { urn } } }`,
		apptest.Vars{"n": count})
	for _, urn := range reply.Get("data.establishments.nodes.#.urn").Array() {
		urns = append(urns, int(urn.Int()))
	}
	require.Len(n.in.t, urns, count)
	return urns
}

func (n *node) school(urn int, headers ...string) apptest.Reply {
	return n.post(`query($urn: Int!) { school: establishment(urn: $urn) { urn name website memberships { uid } } }`, apptest.Vars{"urn": urn}, headers...)
}

// rename changes two fields in one change set, so that half of one would show. The word is also the idempotency key.
func (n *node) rename(token string, urn int, word string) apptest.Reply {
	return n.post(`mutation($urn: Int!, $changes: [FieldChangeInput!]!, $key: String) {
		edit: proposeChangeRequests(record: {urn: $urn}, changes: $changes, indivisible: true, options: {idempotencyKey: $key}) { revision userErrors { message } } }`,
		apptest.Vars{"urn": urn, "key": word, "changes": []apptest.Vars{
			{"field": "name", "value": nameWith(word)}, {"field": "website", "value": websiteWith(word)},
		}}, "Authorization", "Bearer "+token)
}

func (n *node) mustRename(token string, urn int, word string) (revision int) {
	n.in.t.Helper()
	reply := n.rename(token, urn, word)
	revision = int(reply.Get("data.edit.revision").Int())
	require.Positive(n.in.t, revision, reply.Body)
	return revision
}

func nameWith(word string) string       { return "Faultline " + word }
func websiteWith(word string) string    { return "https://example.org/" + word }
func nameIn(reply apptest.Reply) string { return reply.Get("data.school.name").String() }

func atLeast(revision int) []string { return []string{"Gias-Min-Revision", strconv.Itoa(revision)} }
