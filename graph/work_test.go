package graph_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

// areas is far more than a query's cost assumes of a list.
const areas = 4000

// manyAreas starts a node with a school in each area.
func manyAreas(t *testing.T, options ...apptest.Option) *apptest.Node {
	t.Helper()
	node := apptest.Start(t, options...)
	var codes []register.Code
	var schools []workflow.Change
	for i := range areas {
		code := fmt.Sprint("E0", 1000000+i)
		codes = append(codes, register.Code{List: register.LSOAs.Name, Code: code, Name: "Area " + code})
		schools = append(schools, apptest.Create(register.Establishments, 100000+i, fields{"name": "Fenside School", "status": "1", "lsoa": code}))
	}
	_, err := node.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
		return set.PutCodes(t.Context(), codes...)
	})
	require.NoError(t, err)
	node.Apply(schools...)
	return node
}

// aliases asks for a field several times, under names of some length.
func aliases(count, length int, field string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "a%0*d: %s ", length-1, i, field)
	}
	return text.String()
}

func totalsByArea(selection string) string {
	return `{ establishments(first: 0) { totalsBy(field: LSOA) { ` + selection + ` } } }`
}

func TestAnAnswerIsHeldToLimitsOnItsRealSize(t *testing.T) {
	t.Parallel()
	node := manyAreas(t)
	require.Len(t, node.Query(totalsByArea(aliases(1, limits.MaxAliasLength, "count")), nil).Get("establishments.totalsBy").Array(), areas)

	for complaint, query := range map[string]string{
		"128 characters in an alias": totalsByArea(aliases(1, limits.MaxAliasLength+1, "count")),
		"larger than 8 MiB":          totalsByArea(aliases(20, limits.MaxAliasLength, "count")),
		"more than 500000 fields":    totalsByArea(aliases(130, 4, "count")),
		"more than 100000 records":   "{" + aliases(200, 4, `suggest(text: "fenside s") { name }`) + "}",
	} {
		reply := node.Post(query, nil)
		require.Less(t, len(reply.Body), 64<<10, complaint)
		require.Equal(t, "LIMIT_EXCEEDED", reply.ErrorCode(), complaint)
		require.Contains(t, reply.Get("errors.0.message").String(), complaint)
		require.LessOrEqual(t, len(reply.Get("errors").Array()), limits.MaxErrors)
	}
}

func TestAFullBatchAnswersAllThatItRanAndRunsNoMore(t *testing.T) {
	t.Parallel()
	overHalf := totalsByArea(aliases(10, limits.MaxAliasLength, "count"))
	answers := sendBatch(t, manyAreas(t).Client, overHalf, overHalf, `{ revision }`)
	require.EqualValues(t, areas, answers.Get("1.data.establishments.totalsBy.#").Int())
	require.Contains(t, answers.Get("2.errors.0.message").String(), "larger than 8 MiB")
}

func TestAQuerysCostFollowsItsRealWork(t *testing.T) {
	t.Parallel()
	const quota = 10_000
	node := manyAreas(t, func(config *app.Config) { config.RateLimit, config.PartnerQuota = 500, quota })
	cost := func(query string) int64 { return node.Post(query, nil).Get("extensions.cost").Int() }
	threeFields := totalsByArea("code name count")
	for range 2 {
		require.EqualValues(t, 3*areas, cost(threeFields))
	}
	require.Greater(t, cost(`{ suggest(text: "fenside") { name } }`), cost(`{ suggest(text: "larkfield") { name } }`))

	partner := node.WithToken(authtest.Member(t, node.Pool, auth.Partner).Token)
	partner.Query(threeFields, nil)
	require.Equal(t, "RATE_LIMITED", partner.Post(`{ revision }`, nil).ErrorCode())
}
