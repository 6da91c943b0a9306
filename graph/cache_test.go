package graph_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

const trustQuery = `{ group(uid: 2001) { name governors { surname }
	establishments(first: 100, includeEnded: true) { nodes {
		name governors { surname role { name } } memberships { joinedDate } links { establishedDate } } } } }`

func withRedis(url string) apptest.Option { return func(config *app.Config) { config.RedisURL = url } }

func TestReadsComeFromMemoryThenRedisThenPostgres(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	var firstSQL, secondSQL apptest.Statements
	first := apptest.Start(t, withRedis(shared.URL), firstSQL.Option, apptest.WithoutResponseCache)
	second := apptest.Start(t, apptest.Beside(first), withRedis(shared.URL), secondSQL.Option, apptest.WithoutResponseCache)
	plant(first)
	second.CatchUp()

	var want string
	require.Equal(t, 2, firstSQL.During(func() { want = first.Query(trustQuery, nil).Raw }))
	require.Zero(t, firstSQL.During(func() { first.Query(trustQuery, nil) }))
	require.Zero(t, secondSQL.During(func() { require.Equal(t, want, second.Query(trustQuery, nil).Raw) }))

	first.Apply(apptest.Update(register.Governors, 2, fields{"surname": "Beech"}))
	second.CatchUp()
	require.Zero(t, secondSQL.During(func() { require.Contains(t, second.Query(trustQuery, nil).Raw, "Beech") }), "the index holds governors")

	first.Apply(rejoin("2021-01-01"))
	second.CatchUp()
	require.Equal(t, 1, secondSQL.During(func() { require.Contains(t, second.Query(trustQuery, nil).Raw, "2021-01-01") }),
		"only what changed is read again, and Redis's old entry is not believed")

	shared.Stop()
	require.Zero(t, secondSQL.During(func() { second.Query(trustQuery, nil) }), "Redis's hits refilled memory")
}

func rejoin(day string) workflow.Change {
	return workflow.Update(register.Memberships, register.Key{ID: 100003, Other: 2001}, workflow.Edit{Field: register.MembershipField.JoinedDate, Value: day})
}

func TestANewNodeBelievesWhatIsStillTrueInRedis(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	first := apptest.Start(t, withRedis(shared.URL))
	plant(first)
	first.Query(trustQuery, nil)
	// statementsOfNewNode also checks the answer against a node that has no Redis.
	statementsOfNewNode := func() int {
		want := apptest.Start(t, apptest.Beside(first)).Query(trustQuery, nil).Raw
		var statements apptest.Statements
		node := apptest.Start(t, apptest.Beside(first), withRedis(shared.URL), statements.Option)
		return statements.During(func() { require.Equal(t, want, node.Query(trustQuery, nil).Raw) })
	}

	first.Apply(apptest.Update(register.Establishments, 100003, fields{"name": "Renamed"}))
	require.Zero(t, statementsOfNewNode())

	first.Apply(rejoin("2021-01-01"))
	first.Apply(apptest.Update(register.Establishments, 100003, fields{"name": "Renamed again"}))
	require.Equal(t, 1, statementsOfNewNode())
}

func TestEveryNodeServesASecondImport(t *testing.T) {
	t.Parallel()
	for _, setting := range []string{"memory", "redis", "redis down", "no broadcast"} {
		t.Run(setting, func(t *testing.T) {
			t.Parallel()
			option := func(config *app.Config) { config.PollEvery = time.Hour }
			stopRedis := func() {}
			switch setting {
			case "redis", "redis down":
				server := testenv.Redis(t)
				if option = withRedis(server.URL); setting == "redis down" {
					stopRedis = server.Stop
				}
			case "no broadcast":
				option = func(config *app.Config) { config.PollOnly, config.PollEvery = true, 10*time.Millisecond }
			}
			first := apptest.Start(t, option)
			nodes := []*apptest.Node{first, apptest.Start(t, apptest.Beside(first), option)}

			for i, name := range []string{"Larkfield", "Fenside"} {
				first.Import(apptest.File(t, "schools.csv", "URN,EstablishmentName\n100001,"+name+"\n"))
				for _, node := range nodes {
					require.NoError(t, node.Published.AwaitAfter(t.Context(), i))
					reply := node.Post(`{ establishment(urn: 100001) { name } }`, nil)
					require.Equal(t, name, reply.Get("data.establishment.name").String())
					require.EqualValues(t, i+1, reply.Get("extensions.revision").Int())
				}
				stopRedis()
			}
		})
	}
}

func TestClearingTheCachesLeavesOtherKeysAlone(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	shared.MustDo("MSET", "theirs", 1, "gias:another-register:1", 1)

	var statements apptest.Statements
	node := apptest.Start(t, withRedis(shared.URL), statements.Option)
	plant(node)
	node.Query(trustQuery, nil)
	require.Greater(t, len(shared.Keys("*")), 2)

	require.Zero(t, node.Command("cache", "clear").Status)
	require.ElementsMatch(t, []string{"theirs", "gias:another-register:1"}, shared.Keys("*"))
	require.Equal(t, 2, statements.During(func() { node.Query(trustQuery, nil) }))
}

func TestMinRevisionHoldsOnANodeThatHasNotHeard(t *testing.T) {
	t.Parallel()
	writer := apptest.Start(t)
	reader := apptest.Start(t, apptest.Beside(writer), new(apptest.Statements).Option)
	revision := plant(writer)
	require.Zero(t, reader.Query(`{ revision }`, nil).Get("revision").Int())
	require.EqualValues(t, revision, reader.WithHeader(graph.MinRevisionHeader, strconv.Itoa(revision)).Query(`{ revision }`, nil).Get("revision").Int())

	early := reader.WithHeader(graph.MinRevisionHeader, "99").Post(`{ revision }`, nil)
	require.Equal(t, 503, early.Status)
	require.Equal(t, "UNAVAILABLE", early.ErrorCode())
}

func TestALaggingNodeAnswersWhollyFromItsRevisionThoughAGovernorHasGone(t *testing.T) {
	t.Parallel()
	writer := apptest.Start(t)
	plant(writer)
	reader := apptest.Start(t, apptest.Beside(writer), new(apptest.Statements).Option)
	writer.Apply(apptest.Update(register.Establishments, 100003, fields{"name": "Renamed"}), workflow.Withdraw(register.Governors, register.Key{ID: 1}))

	require.JSONEq(t, `{"revision": 1, "establishment": {"name": "Larkfield Academy"}}`, reader.Query(`{ revision establishment(urn: 100003) { name } }`, nil).Raw)
	require.JSONEq(t, `{"revision": 1, "establishment": {"governors": [{"gid": 1}]}}`, reader.Query(`{ revision establishment(urn: 100003) { governors { gid } } }`, nil).Raw)
	reader.CatchUp()
	require.JSONEq(t, `{"revision": 2, "establishment": {"governors": []}}`, reader.Query(`{ revision establishment(urn: 100003) { governors { gid } } }`, nil).Raw)
}

func TestAResponseNeverShowsHalfOfAChangeSet(t *testing.T) {
	t.Parallel()
	writer := apptest.Start(t)
	plant(writer)
	reader := apptest.Start(t, apptest.Beside(writer))
	rename := func(revision int) {
		name := strconv.Itoa(revision)
		writer.Apply(apptest.Update(register.Groups, 2001, fields{"name": name}), apptest.Update(register.Establishments, 100003, fields{"name": name}),
			apptest.Update(register.Governors, 1, fields{"surname": name}))
	}
	rename(2)
	reader.CatchUp()

	const last = 30
	var readers sync.WaitGroup
	for range 3 {
		readers.Go(func() {
			for revision := int64(0); revision < last; {
				reply := reader.Post(`{ establishment(urn: 100003) { name trustName governors { surname } } }`, nil)
				revision = reply.Get("extensions.revision").Int()
				want := fmt.Sprintf(`{"name": "%d", "trustName": "%[1]d", "governors": [{"surname": "%[1]d"}]}`, revision)
				if !assert.JSONEq(t, want, reply.Get("data.establishment").Raw) {
					return
				}
			}
		})
	}
	for revision := 3; revision <= last; revision++ {
		rename(revision)
	}
	readers.Wait()
}

func TestAnswersAreTheSameWithEveryCacheOnAndOff(t *testing.T) {
	t.Parallel()
	shared := testenv.Redis(t)
	cached := apptest.Start(t, withRedis(shared.URL))
	viaRedis := apptest.Start(t, apptest.Beside(cached), withRedis(shared.URL), apptest.WithoutResponseCache)
	plant(cached)
	importAuthorities(t, cached)
	random := rand.New(rand.NewPCG(1, 2))

	for round := range 12 {
		for range 3 {
			change := randomChange(random)
			// Creating what exists, or changing what does not, fails and changes nothing.
			_, _ = cached.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
				return set.Apply(t.Context(), change)
			})
		}
		cached.CatchUp()
		viaRedis.CatchUp()
		fresh := apptest.Start(t, apptest.Beside(cached), apptest.WithoutResponseCache)
		queries := rand.New(rand.NewPCG(3, 4)) // The same ones each round, so that they meet stale entries.
		for range 25 {
			query := randomQuery(queries)
			want := fresh.Query(query, nil).Raw
			require.Equal(t, want, cached.Query(query, nil).Raw, "round %d: %s", round, query)
			require.Equal(t, want, viaRedis.Query(query, nil).Raw, "round %d: %s", round, query)
		}
		require.NoError(t, fresh.Close())
	}
}

func TestACachedSearchOutlivesOnlyTheEditsThatItDidNotRead(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	fresh := apptest.Start(t, apptest.Beside(node), apptest.WithoutResponseCache)
	importAuthorities(t, node)

	// No page holds a record before it is edited, so only the search ties it to the edit.
	queries := map[string]string{
		"local":    `(filter: {localAuthorityCodes: ["201"]}, first: 1) { nodes { urn } }`,
		"national": `(first: 1) { nodes { urn } }`,
		"text":     `(search: "birch", filter: {localAuthorityCodes: ["201"]}) { totalCount }`,
		"nearest":  `(search: "aardvark", filter: {localAuthorityCodes: ["201"]}) { totalCount }`,
		"largest":  `(filter: {localAuthorityCodes: ["201"]}, orderBy: PUPILS, first: 1) { nodes { urn } }`,
		"roomy":    `(filter: {localAuthorityCodes: ["201"], capacity: {min: 50}}) { totalCount }`,
		"totals":   `(filter: {localAuthorityCodes: ["201"]}) { totals { pupils capacity } }`,
	}
	misses := func() string {
		return regexp.MustCompile(`result="miss",tier="response"} \d+`).FindString(node.Send("GET", "/metrics", nil).Body)
	}
	executed := func() (names []string) {
		fresh.CatchUp()
		for name, query := range queries {
			query = "{ establishments" + query + " }"
			before := misses()
			require.Equal(t, fresh.Query(query, nil).Raw, node.Query(query, nil).Raw, name)
			if misses() != before {
				names = append(names, name)
			}
		}
		return names
	}
	all := executed()
	require.Len(t, all, len(queries))

	for _, edit := range []struct {
		urn      int
		values   fields
		outdates []string
	}{
		{100002, fields{"telephone": "01632960000"}, nil},
		{100002, fields{"capacity": "99"}, []string{"roomy", "totals"}},
		{100002, fields{"numberOfPupils": "99"}, []string{"largest", "totals"}},
		{100003, fields{"name": "Acacia"}, []string{"national", "nearest"}},
		{100003, fields{"name": "Burch"}, []string{"national", "nearest", "text"}},
		{100002, fields{"name": "Aardvark"}, all},
		{100003, fields{"localAuthority": "201"}, all},
	} {
		node.Apply(apptest.Update(register.Establishments, edit.urn, edit.values))
		require.ElementsMatch(t, edit.outdates, executed(), edit.values)
	}
}

func importAuthorities(t *testing.T, node *apptest.Node) {
	t.Helper()
	node.Import(apptest.File(t, "schools.csv", "URN,EstablishmentName,LA (code),LA (name),NumberOfPupils,SchoolCapacity\n"+
		"100001,Alder,201,Fenshire,10,10\n100002,Birch,201,Fenshire,10,10\n100003,Cedar,202,Woldshire,10,10\n"))
	node.CatchUp()
}

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func randomChange(random *rand.Rand) workflow.Change {
	urn, other, uid, gid := 100001+random.IntN(4), 100001+random.IntN(4), 2001+random.IntN(2), 1+random.IntN(4)
	name := pick(random, "Alder", "Birch", "Cedar")
	return pick(random,
		apptest.Create(register.Establishments, 100004, fields{"name": name, "status": "1"}),
		apptest.Update(register.Establishments, urn, fields{"name": name}),
		apptest.Update(register.Establishments, urn, fields{"telephone": name}),
		apptest.Update(register.Establishments, urn, fields{"status": pick(random, "1", "2", "9"), "phase": pick(random, "2", "4")}),
		apptest.Update(register.Establishments, urn, fields{pick(random, "numberOfPupils", "capacity"): strconv.Itoa(random.IntN(200))}),
		apptest.Update(register.Establishments, urn, fields{"localAuthority": pick(random, "201", "202")}),
		apptest.Create(register.Groups, 2002, fields{"name": name, "type": "05"}),
		apptest.Update(register.Groups, uid, fields{"name": name}),
		apptest.Relate(register.Memberships, urn, uid, nil),
		workflow.Withdraw(register.Memberships, register.Key{ID: urn, Other: uid}),
		apptest.Relate(register.Links, urn, other, fields{"type": pick(random, "1", "2")}),
		apptest.Create(register.Governors, gid, fields{"urn": strconv.Itoa(urn), "surname": name}),
		apptest.Update(register.Governors, 1, fields{"urn": strconv.Itoa(urn)}),
		apptest.Update(register.Governors, gid, fields{"surname": name}))
}

func randomQuery(random *rand.Rand) string {
	var school func(depth int) string
	school = func(depth int) string {
		own := pick(random, "urn", "name", "telephone", "isOpen phase { code name }", "trustName sponsorName", "governors { gid surname }")
		if depth == 0 {
			return "{ " + own + " }"
		}
		next := school(depth - 1)
		return "{ " + own + " " + pick(random, "links { establishment "+next+" }", "incomingLinks { from "+next+" }", "currentSuccessors "+next,
			"predecessors "+next, "memberships { group { name establishments(first: 5) { nodes "+next+" } } }") + " }"
	}
	selection := school(random.IntN(3))
	return pick(random,
		fmt.Sprintf("{ establishment(urn: %d) %s }", 100001+random.IntN(4), selection),
		fmt.Sprintf("{ establishment(urn: 100003, atRevision: 1) %s }", selection),
		fmt.Sprintf("{ governor(gid: %d) { surname establishment %s } }", 1+random.IntN(4), selection),
		fmt.Sprintf("{ group(uid: %d) { memberships { establishment %s } } }", 2001+random.IntN(2), selection),
		"{ establishments(filter: {isOpen: true}, first: 5) { totalCount facets(fields: [PHASE]) { values { code count } } nodes "+selection+" } }",
		`{ establishments(filter: {changedSince: "2001-01-01"}, orderBy: LAST_CHANGED, first: 2) { totalCount nodes { urn } } }`,
		fmt.Sprintf("{ group(uid: %d) { establishments(first: 1) { totalCount nodes { urn } } } }", 2001+random.IntN(2)),
		"{ establishments("+pick(random, "orderBy: PUPILS", "filter: {capacity: {min: 100}}", `filter: {localAuthorityCodes: ["201"]}`)+
			", first: 1) { totalCount "+pick(random, "offset", "totals { pupils capacity }")+" nodes { urn } } }",
		`{ establishments(search: "alder", first: 5) { totalCount nodes `+selection+" } }")
}
