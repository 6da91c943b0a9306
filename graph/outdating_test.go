package graph_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
)

func TestACachedAnswerEndsWithThePostcodesThatItRead(t *testing.T) {
	t.Parallel()
	var statements apptest.Statements
	node := apptest.Start(t, statements.Option)
	origin := func() float64 {
		return node.Query(`{ establishments(filter: {near: {postcode: "ZZ1 1ZZ"}}) { origin { latitude } } }`, nil).
			Get("establishments.origin.latitude").Float()
	}
	for _, latitude := range []float64{52.5, 53.5} {
		directory := apptest.File(t, "ONSPD_NOV_2025_UK_ZZ.csv",
			fmt.Sprintf("pcds,doterm,oseast1m,osnrth1m,lat,long,lad25cd\nZZ1 1ZZ,,451200,206300,%g,-1.25,\n", latitude))
		loaded := node.Command("job", "run", "geography", directory, "--wait")
		require.Zero(t, loaded.Status, loaded.Stderr)
		require.InDelta(t, latitude, origin(), 0.001)
		require.Zero(t, statements.During(func() { origin() }))
	}
}

func TestACachedAnswerEndsWithItsRegisteredOperation(t *testing.T) {
	t.Parallel()
	const document = "query Trust { group(uid: 2001) { name } }\n"
	for name, withdraw := range map[string][]string{"removed": {"queries", "remove", "Trust"}, "its account disabled": {"user", "disable"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var statements apptest.Statements
			node := apptest.Start(t, statements.Option)
			email := authtest.Member(t, node.Pool, auth.Partner).Email
			run := func(args ...string) {
				output := node.Command(append(args, "--email", email)...)
				require.Zero(t, output.Status, output.Stderr)
			}
			ask := func() string {
				return node.Send(http.MethodGet, fmt.Sprintf("/graphql?documentId=sha256:%x", sha256.Sum256([]byte(document))), nil).ErrorCode()
			}
			run("queries", "push", "--public", apptest.File(t, "trust.graphql", document))
			require.Empty(t, ask())
			require.Zero(t, statements.During(func() { ask() }))

			run(withdraw...)
			require.Equal(t, "PERSISTED_QUERY_NOT_FOUND", ask())
		})
	}
}
