package backup_test

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

// position is what a follower keeps.
type position struct {
	revision int
	cursor   string
}

func positionOn(node *apptest.Node) position {
	data := node.Query(`{ revision recentChanges(first: 1) { pageInfo { endCursor } } }`, nil)
	return position{int(data.Get("revision").Int()), data.Get("recentChanges.pageInfo.endCursor").String()}
}

// replies uses the position in every way that a query can.
func (p position) replies(node *apptest.Node) (replies []apptest.Reply) {
	for _, query := range []string{
		fmt.Sprintf(`{ changes(sinceRevision: %d) { nodes { revision } } }`, p.revision),
		fmt.Sprintf(`{ changes(after: %q) { nodes { revision } } }`, p.cursor),
		fmt.Sprintf(`{ changes(sinceRevision: %d, after: %q) { nodes { revision } } }`, node.Published.Revision(), p.cursor),
		fmt.Sprintf(`{ recentChanges(after: %q) { nodes { revision } } }`, p.cursor),
		fmt.Sprintf(`{ establishment(urn: 100001) { changes(after: %q) { nodes { revision } } } }`, p.cursor),
		fmt.Sprintf(`{ establishment(urn: 100001, atRevision: %d) { name } }`, p.revision),
	} {
		replies = append(replies, node.Post(query, nil))
	}
	return append(replies, node.WithHeader("Gias-Min-Revision", strconv.Itoa(p.revision)).Post(`{ revision }`, nil))
}

func (p position) requireValid(t *testing.T, node *apptest.Node) {
	t.Helper()
	for _, reply := range p.replies(node) {
		require.Equal(t, http.StatusOK, reply.Status)
		require.Empty(t, reply.ErrorCode(), reply.Body)
	}
}

func (p position) requireRefused(t *testing.T, node *apptest.Node) {
	t.Helper()
	for _, reply := range p.replies(node) {
		require.Equal(t, "UNKNOWN_REVISION", reply.ErrorCode(), reply.Body)
	}
	for _, start := range []string{fmt.Sprint("sinceRevision: ", p.revision), "after: " + strconv.Quote(p.cursor)} {
		stream := node.WithHeader("Accept", "text/event-stream").Post(`subscription { changes(`+start+`) { revision } }`, nil)
		require.Contains(t, stream.Body, "UNKNOWN_REVISION")
	}
}

func at(url string) apptest.Option { return func(config *app.Config) { config.DatabaseURL = url } }

func TestAPositionThatARestoreLostIsRefusedForEver(t *testing.T) {
	t.Parallel()
	original, file := backedUp(t)
	kept := positionOn(original)
	rename(original, "Lost")
	lost := positionOn(original)

	url := testenv.EmptyDatabaseURL(t)
	gias(t, "--database-url", url, "restore", file)
	node := apptest.Start(t, at(url))
	for edit := range 4 {
		lost.requireRefused(t, node)
		kept.requireValid(t, node)
		rename(node, fmt.Sprint("Edit ", edit))
	}
	positionOn(node).requireValid(t, node)

	names := node.Query(`query($kept: Int!) { changes(sinceRevision: $kept, filter: {fields: ["name"]}) { nodes { newValue } } }`,
		apptest.Vars{"kept": kept.revision}).Get("changes.nodes.#.newValue")
	require.JSONEq(t, `["Edit 0", "Edit 1", "Edit 2", "Edit 3"]`, names.Raw)
	output := node.Command("verify", "--node", node.URL)
	require.Zero(t, output.Status, output)
}

func TestRestoringInPlaceClearsEveryRevisionThatItReplaces(t *testing.T) {
	t.Parallel()
	node, file := backedUp(t)
	require.Zero(t, node.Command("recovered", "--reached", "1500000000").Status) // Far ahead of the calendar.
	require.Equal(t, 1500000001, rename(node, "Lost"))
	lost, url := positionOn(node), node.Config.DatabaseURL
	require.NoError(t, node.Close())

	require.Contains(t, gias(t, "--database-url", url, "restore", file, "--replace"), "Its next will be 1500000002")
	require.Contains(t, gias(t, "--database-url", url, "restore", file, "--replace"), "Its next will be 1500000002")
	node = apptest.Start(t, at(url))
	rename(node, "Found")
	lost.requireRefused(t, node)
}

func TestRecoveredCoversADatabaseThatWentBackUnseen(t *testing.T) {
	t.Parallel()
	node, _ := backedUp(t)
	kept := positionOn(node)
	// This is the database as a snapshot has it. The original went on.
	original, _ := backedUp(t)
	rename(original, "Lost")

	require.Contains(t, node.Command("recovered", "--reached", "99999999999").Stderr, "no register has reached")
	require.Zero(t, node.Command("recovered").Status)
	rename(node, "Found")
	positionOn(original).requireRefused(t, node)
	kept.requireValid(t, node)
}
