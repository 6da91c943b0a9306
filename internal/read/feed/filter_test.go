package feed_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

const authorities = "URN,EstablishmentName,LA (code),LA (name)\n1,A,201,Larkshire\n2,B,202,Wrenshire\n3,C,203,Fenshire\n"

func write(t *testing.T, node *apptest.Node, source register.Source, changes ...workflow.Change) {
	t.Helper()
	_, err := node.Writer.Write(t.Context(), workflow.Origin{Source: source}, func(set *workflow.ChangeSet) error {
		return set.Apply(t.Context(), changes...)
	})
	require.NoError(t, err)
	node.CatchUp()
}

// allPages returns the cursors of all the changes that a field gives, and the cost of its dearest page.
func allPages(node *apptest.Node, field string, filter apptest.Vars, size int) (cursors []string, cost int64) {
	query := `query($filter: ChangeFilter, $size: Int!, $after: String) {
		page: ` + field + `(filter: $filter, first: $size, after: $after) { nodes { cursor } pageInfo { hasNextPage endCursor } } }`
	for variables := (apptest.Vars{"filter": filter, "size": size}); ; {
		reply := node.Post(query, variables)
		for _, cursor := range reply.Get("data.page.nodes.#.cursor").Array() {
			cursors = append(cursors, cursor.String())
		}
		if reply.ErrorCode() != "" {
			return append(cursors, reply.Body), 0
		}
		if cost = max(cost, reply.Get("extensions.cost").Int()); !reply.Get("data.page.pageInfo.hasNextPage").Bool() {
			return cursors, cost
		}
		variables["after"] = reply.Get("data.page.pageInfo.endCursor").String()
	}
}

// byDefinition filters the whole history in the plainest way. A brief list has fewer codes.
func byDefinition(t *testing.T, node *apptest.Node, filter apptest.Vars, isBrief bool) (cursors []string) {
	t.Helper()
	encoded, err := json.Marshal(filter)
	require.NoError(t, err)
	rows, err := node.Pool.Query(t.Context(), `
		with wanted as (
			select part, part in ('urns', 'uids', 'gids', 'localAuthorityCodes', 'trustUids') as narrows, jsonb_array_elements_text(list) as value
			from jsonb_each($1::jsonb) f(part, list))
		select h.revision, h.position from gias_sharing.vw_history_public h join gias_sharing.vw_revision_public r using (revision)
		where (h.record <> 'code' or h.kind = 'UPDATED' or 'CODE' in (select value from wanted)
			or not $2::boolean and true not in (select narrows from wanted)) and not exists (
			select from wanted where $2 or not narrows or h.record <> 'code' group by case when part in ('urns', 'uids', 'gids') then '' else part end
			having not bool_or(coalesce(case part
				when 'urns' then h.urn::text = value when 'uids' then h.uid::text = value
				when 'gids' then h.record = 'governor' and h.id::text = value
				when 'kinds' then h.kind = value when 'sources' then r.source = value when 'fields' then h.field = value
				when 'records' then h.record = lower(value) or h.record = 'establishment_group' and value = 'GROUP'
				when 'localAuthorityCodes' then h.urn in (
					select urn from gias_sharing.vw_establishment_cache_public where local_authority_code = value union all
					select id from gias_sharing.vw_record_version_public where record = 'establishment' and fields->>'localAuthority' = value)
				when 'trustUids' then h.uid::text = value or h.urn in (
					select urn from gias_sharing.vw_group_link_cache_public where uid::text = value union all
					select urn from gias_sharing.vw_record_version_public where record = 'membership' and uid::text = value)
			end, false)))
		order by 1, 2`, string(encoded), isBrief)
	require.NoError(t, err)
	for rows.Next() {
		var position feed.Position
		require.NoError(t, rows.Scan(&position.Revision, &position.Index))
		cursors = append(cursors, position.Cursor())
	}
	require.NoError(t, rows.Err())
	return cursors
}

var filterParts = []struct {
	name   string
	values []any
}{
	{"urns", []any{11, 12, 13, 14, 15, 99}},
	{"uids", []any{21, 22}},
	{"gids", []any{11, 12, 16}},
	{"localAuthorityCodes", []any{"201", "202", "203"}},
	{"trustUids", []any{21, 22}},
	{"records", []any{"ESTABLISHMENT", "MEMBERSHIP", "GOVERNOR", "CODE"}},
	{"kinds", []any{"CREATED", "UPDATED", "WITHDRAWN"}},
	{"sources", []any{"IMPORT", "UKRLP", "ADMINISTRATION", "ONS"}},
	{"fields", []any{"name", "capacity", "localAuthority", "surname"}},
}

func anyFilter(random *rand.Rand) apptest.Vars {
	filter := apptest.Vars{}
	for range random.IntN(4) {
		part := filterParts[random.IntN(len(filterParts))]
		var values []any
		for range 1 + random.IntN(4) {
			values = append(values, part.values[random.IntN(len(part.values))])
		}
		filter[part.name] = values
	}
	return filter
}

func eventfulPast(t *testing.T, node *apptest.Node, random *rand.Rand) {
	t.Helper()
	node.Import(apptest.File(t, "schools.csv", authorities))
	node.Apply(apptest.Create(register.Groups, 21, fields{"name": "Fen Trust"}), apptest.Create(register.Groups, 22, fields{"name": "Wash Trust"}))
	for urn := 11; urn <= 18; urn++ {
		node.Apply(
			apptest.Create(register.Establishments, urn, fields{"name": "School", "status": "1", "localAuthority": strconv.Itoa(201 + urn%3)}),
			apptest.Create(register.Governors, urn, fields{"urn": strconv.Itoa(urn), "surname": "Ashby"}),
			apptest.Relate(register.Memberships, urn, 21+urn%2, nil))
	}
	for round := range 30 {
		text := strconv.Itoa(round)
		edit := []fields{
			{"name": text, "capacity": text}, {"capacity": text}, {"status": register.StatusCreatedInError}, {"status": "1"},
			{"localAuthority": strconv.Itoa(201 + round%3)},
		}[random.IntN(5)]
		write(t, node, []register.Source{register.SourceAdministration, register.SourceUKRLP}[random.IntN(2)],
			apptest.Update(register.Establishments, 11+random.IntN(4), edit), apptest.Update(register.Governors, 11+random.IntN(8), fields{"surname": text}))
		// The node learns of ties a revision at a time, where one that starts later reads them all at once.
		node.Query(`{ recentChanges(filter: {trustUids: [21]}) { nodes { urn } } }`, nil)
	}
	node.Apply(workflow.Withdraw(register.Memberships, register.Key{ID: 15, Other: 22}), workflow.Withdraw(register.Establishments, register.Key{ID: 16}))
}

func TestEveryFilterGivesWhatItsDefinitionDoes(t *testing.T) {
	t.Parallel()
	node, random := apptest.Start(t), rand.New(rand.NewPCG(1, 2))
	eventfulPast(t, node, random)
	later := apptest.Start(t, apptest.Beside(node))

	matched := 0
	for range 60 {
		filter := anyFilter(random)
		want := byDefinition(t, node, filter, false)
		matched += min(len(want), 1)
		size := []int{2, 9, 100}[min(len(want)/15, 2)]
		forwards, _ := allPages(node, "changes", filter, size)
		require.Equal(t, want, forwards, "%v", filter)
		backwards, _ := allPages(later, "recentChanges", filter, size)
		slices.Reverse(backwards)
		require.Equal(t, byDefinition(t, node, filter, true), backwards, "%v", filter)
	}
	require.Greater(t, matched, 30)
}

func TestAFiltersCostDoesNotGrowWithHistory(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	node.Import(apptest.File(t, "schools.csv", authorities))
	write(t, node, register.SourceUKRLP, apptest.Update(register.Establishments, 1, fields{"telephone": "01632960001"}))
	const schools = feed.MaxExamined / 4
	everySchool := func(change func(*register.Table, int, fields) workflow.Change, values fields) (changes []workflow.Change) {
		for i := range schools {
			changes = append(changes, change(register.Establishments, 100+i, values))
		}
		return changes
	}
	node.Apply(everySchool(apptest.Create, fields{"name": "School", "localAuthority": "202"})...)
	for round := range 5 {
		node.Apply(everySchool(apptest.Update, fields{"capacity": strconv.Itoa(round + 1)})...)
	}

	for _, filter := range []apptest.Vars{
		{"localAuthorityCodes": []string{"201"}},
		{"fields": []string{"telephone"}, "localAuthorityCodes": []string{"201", "202"}},
		{"sources": []string{"UKRLP"}, "kinds": []string{"UPDATED"}},
		{"urns": []int{1}, "records": []string{"ESTABLISHMENT"}},
	} {
		cursors, cost := allPages(node, "recentChanges", filter, 10)
		require.Contains(t, cursors, feed.Position{Revision: 2, Index: 1}.Cursor(), "%v", filter)
		require.Less(t, cost, int64(600), "%v", filter)
	}

	// Two common parts that never meet have to be looked through, a bounded stretch at a time.
	for round := range 5 {
		write(t, node, register.SourceONS, everySchool(apptest.Update, fields{"numberOfPupils": strconv.Itoa(round + 1)})...)
	}
	node.Apply(apptest.Update(register.Establishments, 1, fields{"numberOfPupils": "1"}))
	cursors, cost := allPages(node, "changes", apptest.Vars{"sources": []string{"ADMINISTRATION"}, "fields": []string{"numberOfPupils"}}, 10)
	require.Len(t, cursors, 1)
	require.Less(t, cost, int64(2*feed.MaxExamined))
}

func TestANodeReadsEachRevisionOnceForAllItsSubscriptions(t *testing.T) {
	t.Parallel()
	var statements apptest.Statements
	node := apptest.Start(t)
	node.Import(apptest.File(t, "schools.csv", authorities))
	node.Apply(apptest.Create(register.Groups, 21, fields{"name": "Fen Trust"}))
	serving := apptest.Start(t, apptest.Beside(node), statements.Option)

	filters := []string{
		`localAuthorityCodes: ["201"]`, `localAuthorityCodes: ["202", "203"]`, `trustUids: [21]`, `urns: [1], uids: [21]`, `sources: [ADMINISTRATION]`,
	}
	socket := apptest.Dial(t, serving.URL, "")
	for i := range 20 {
		socket.Start(strconv.Itoa(i), fmt.Sprintf(`subscription { changes(sinceRevision: 2, filter: {%s, fields: ["name", "joinedDate"]}) { newValue } }`, filters[i%5]))
	}
	hear := func(name string, changes ...workflow.Change) {
		node.Apply(append(changes, apptest.Update(register.Establishments, 1, fields{"name": name}))...)
		serving.CatchUp()
		var ids []string
		for range 20 {
			event := socket.Next()
			require.Equal(t, name, event.Get("payload.data.changes.newValue").String(), event.Raw)
			ids = append(ids, event.Get("id").String())
		}
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(ids))), 20)
	}
	hear("Moved", apptest.Update(register.Establishments, 1, fields{"localAuthority": "202"}), apptest.Relate(register.Memberships, 1, 21, nil))
	hear("Settled")
	const toFollow, toBroadcast = 3, 2
	require.LessOrEqual(t, statements.During(func() { hear("Renamed") }), toFollow+toBroadcast)
}

func TestASubscriberWhoFallsBehindMissesNothing(t *testing.T) {
	t.Parallel()
	node := apptest.Start(t)
	changes := feed.New(node.Pool, node.Published)
	slow := changes.Follow(t.Context(), feed.EndOf(0), feed.Filter{})
	const groups = 2*feed.MaxWaiting + 2
	quick := changes.Follow(t.Context(), feed.EndOf(0), feed.Filter{UIDs: []int{groups}})

	var creations []workflow.Change
	for uid := range groups {
		creations = append(creations, apptest.Create(register.Groups, uid+1, fields{"name": "Trust"}))
	}
	node.Apply(creations...)
	require.Equal(t, groups, (<-quick).Key.ID)
	for uid := range groups {
		require.Equal(t, uid+1, (<-slow).Key.ID)
	}
	node.Apply(apptest.Update(register.Groups, 1, fields{"name": "Fen Trust"}))
	require.Equal(t, "Fen Trust", *(<-slow).NewValue)
}
