package graph_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/graph/compiled"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

var querySeed = flag.Uint64("query-seed", 1, "chooses the queries on which the two executors must agree")

// unbound has no steps, so gqlgen executes everything.
type unbound struct{ schema }

type schema = compiled.Schema

func (unbound) Types() map[string]*compiled.Type { return nil }

// execution is all that a client or the response cache can tell of one.
type execution struct {
	Data, Extensions string
	// Errors are sorted, as gqlgen gives them in the order in which its goroutines met them.
	Errors     []string
	Read       []ledger.Key
	IsVolatile bool
}

// witness is a server that notes what its latest response read.
type witness struct {
	*graph.Server
	latest *operation.Operation
}

func newWitness(node *apptest.Node, schema compiled.Schema) *witness {
	w := &witness{Server: graph.NewServer(graph.Config{Schema: schema, Published: node.Published})}
	w.Use(w)
	return w
}

func (*witness) ExtensionName() string                   { return "Witness" }
func (*witness) Validate(graphql.ExecutableSchema) error { return nil }

func (w *witness) InterceptResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	w.latest = operation.From(ctx)
	return next(ctx)
}

func (w *witness) execute(t *testing.T, query string, variables map[string]any) execution {
	t.Helper()
	params := &graphql.RawParams{Query: query}
	decoder := json.NewDecoder(bytes.NewReader(asJSON(t, variables)))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&params.Variables))

	response := w.Execute(t.Context(), params)
	seen := execution{
		Data: string(response.Data), Extensions: string(asJSON(t, response.Extensions)),
		Read: w.latest.Snapshot().Receipt().Keys(), IsVolatile: w.latest.IsVolatile(),
	}
	for _, err := range response.Errors {
		seen.Errors = append(seen.Errors, string(asJSON(t, err)))
	}
	if slices.Sort(seen.Errors); len(seen.Errors) == limits.MaxErrors {
		seen.Errors = []string{"as many as are allowed"} // Which are left out depends on timing.
	}
	return seen
}

func asJSON(t *testing.T, value any) []byte {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return text
}

// livedIn starts a node whose register has a past, and returns values that mean something in it, or are wrong.
func livedIn(t *testing.T) (*apptest.Node, map[string][]any) {
	t.Helper()
	node := apptest.Start(t, func(config *app.Config) { config.PastDays = 10 })
	node.Import(apptest.DemoFiles(t, 0.002))
	data := node.Query(`{
		establishments(first: 12) { nodes { id key: urn localAuthority { code } } }
		groups(first: 6) { nodes { id key: uid } }
		governors(first: 6) { nodes { id key: gid } }
	}`, nil)
	all := func(path string) []any {
		values, _ := data.Get(path).Value().([]any)
		return values
	}
	urn := int(data.Get("establishments.nodes.0.key").Int())
	const planted, gone, trust = 990001, 990002, 99001
	first := node.Apply(
		apptest.Create(register.Establishments, planted, fields{
			"name": `St "Mary" \ Ælfric's <School> ` + strings.Repeat("é", 140), "status": "1", "easting": "651409", "northing": "313177",
			"freeSchoolMealsPercentage": "12.5", "numberOfPupils": "0",
		}),
		apptest.Create(register.Establishments, gone, fields{"name": "Old Larkfield", "status": register.StatusClosed}),
		apptest.Create(register.Groups, trust, fields{"name": "Fen Trust", "type": "06", "status": "OPEN"}),
		apptest.Relate(register.Memberships, planted, trust, fields{"joinedDate": "2020-09-01"}),
		apptest.Relate(register.Links, gone, planted, fields{"type": register.LinkSuccessor}),
		apptest.Relate(register.Links, planted, gone, fields{"type": register.LinkPredecessor}))
	between := node.Writer.Now().Format(time.RFC3339Nano)
	last := node.Apply(
		apptest.Update(register.Establishments, urn, fields{"name": "Larkfield Academy"}),
		apptest.Update(register.Groups, trust, fields{"name": "Wash Trust"}),
		workflow.Withdraw(register.Links, register.Key{ID: planted, Other: gone}))
	// Only the first to search a past revision pays for its index, whichever executor that is.
	for revision := range last {
		node.Query(`query($revision: Int) { establishments(atRevision: $revision) { totalCount } }`, apptest.Vars{"revision": revision})
	}

	return node, map[string][]any{
		"Int": {0, 1, 2, 5, -1, 101}, "Float": {0.5, 52.6, -1.25, 10}, "Boolean": {true, false},
		"String":   {"school", "larkfield", "1", "", "\x00"},
		"ID":       slices.Concat(all("establishments.nodes.#.id")[:2], all("groups.nodes.#.id")[:2], all("governors.nodes.#.id")[:2], []any{"7"}),
		"Date":     {"2020-09-01", "2031-01-01", "2020-13-01"},
		"DateTime": {between, between, "2001-01-01T00:00:00Z", "noon"},

		"urn: Int": append(all("establishments.nodes.#.key"), planted, planted, planted, gone, gone),
		"uid: Int": append(all("groups.nodes.#.key"), trust, trust), "gid: Int": all("governors.nodes.#.key"),
		"first: Int": {1, 2, 3}, "atRevision: Int": {first - 1, first, first, last, last + 9}, "sinceRevision: Int": {first - 1, first},
		"name: String": {"education-phases", "Larkfield Academy"}, "localAuthorityCode: String": all("establishments.nodes.#.localAuthority.code"),
	}
}

func TestPlansAnswerExactlyAsGqlgenDoes(t *testing.T) {
	t.Parallel()
	node, likely := livedIn(t)
	bound := node.Resolvers().Schema()
	byPlan, byReference := newWitness(node, bound), newWitness(node, unbound{bound})
	ways := newAtlas(bound.Schema(), bound.Types())

	met := map[string]int{}
	for i, field := range slices.Repeat(ways.fields, 2) {
		w := &writer{Rand: rand.New(rand.NewPCG(*querySeed, uint64(i))), schema: bound.Schema(), likely: likely}
		query, variables := w.query(ways.routeTo(w, field))
		// The second time, the plan and the cost are remembered, and the conditions may be the other way round.
		for range 2 {
			want := byReference.execute(t, query, variables)
			require.Equal(t, want, byPlan.execute(t, query, variables), "%s\nwith %s", query, asJSON(t, variables))
			for kind, is := range map[string]bool{
				"refused": want.Data == "", "clean": want.Errors == nil, "no data": want.Data == "null",
				"partial": want.Errors != nil && len(want.Data) > len("null"), "past": want.Errors == nil && strings.Contains(query, "atRevision"),
			} {
				if is {
					met[kind]++
				}
			}
			for name, value := range variables {
				if truth, ok := value.(bool); ok {
					variables[name] = !truth
				}
			}
		}
	}

	t.Log(met, byPlan.Queries.Compiled.Load(), "compiled of", 4*len(ways.fields))
	require.Less(t, met["refused"], 4*len(ways.fields)/10)
	for _, kind := range []string{"clean", "no data", "partial", "past"} {
		require.Greater(t, met[kind], 20, fmt.Sprint("too few answers were ", kind))
	}
	require.Greater(t, byPlan.Queries.Compiled.Load(), byPlan.Queries.Declined.Load())
	require.Positive(t, byPlan.Queries.Declined.Load())
	require.Zero(t, byReference.Queries.Compiled.Load())
}
