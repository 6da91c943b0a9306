package search_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestSearchAgreesWithPlainSQL(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 4)
	answered := 0
	for range 6 {
		for range 40 {
			q := w.question()
			if q.checkPages() > 0 {
				answered++
			}
			q.checkSummaries()
			q.checkBreakdown()
			q.checkGroups()
		}
		w.edit()
	}
	require.Greater(t, answered, 120, "too many filters matched nothing for the test to show much")
}

// question is one random filter, as GraphQL input and as SQL conditions, by argument.
type question struct {
	*world
	filter     apptest.Vars
	conditions map[string]string
	miles      string
	// on is the day whose memberships count, or empty for the present.
	on string
}

func (w *world) question() *question { return w.questionOn("", 11) }

// questionOn sets each condition once in so many times.
func (w *world) questionOn(on string, rarity int) *question {
	q := &question{world: w, filter: apptest.Vars{}, conditions: map[string]string{}, miles: "0::float8", on: on}
	if w.oneIn(rarity / 2) {
		q.openOn(w.date())
	}
	for n := 0; w.oneIn(rarity / 3); n++ {
		q.leaveOut(n, w.questionOn(q.on, 2*rarity))
	}
	maybe := func(argument string, value any, condition string, args ...any) {
		if w.oneIn(rarity) {
			q.filter[argument], q.conditions[argument] = value, fmt.Sprintf(condition, args...)
		}
	}
	for _, f := range worldFields {
		codes := w.someCodes(f)
		maybe(search.CodesArgument(f), codes, "%s && '{%s}'", codesSQL(f), strings.Join(codes, ","))
	}
	for _, f := range []*register.Field{field.NumberOfPupils, field.Capacity} {
		least := w.IntN(8) * 50
		maybe(f.Name, apptest.Vars{"min": least, "max": least + 300}, "%s between %d and %d", f.Column, least, least+300)
	}
	age, day, yes, uid, urn := 2+w.IntN(16), w.date(), w.oneIn(2), worldGroupOf(w.IntN(9)), pick(w, w.urns...)
	maybe("statutoryLowAge", apptest.Vars{"max": age}, "statutory_low_age <= %d", age)
	maybe("statutoryHighAge", apptest.Vars{"min": age}, "statutory_high_age >= %d", age)
	maybe("age", age, "%d between statutory_low_age and coalesce(statutory_high_age, 99)", age)
	maybe("openDate", apptest.Vars{"from": day}, "open_date >= '%s'", day)
	maybe("closeDate", apptest.Vars{"to": day}, "close_date <= '%s'", day)
	maybe("changedSince", day, "last_changed_date >= '%s'", day)
	maybe("isOpen", yes, "coalesce((status_code in ('1', '3')) = %t, false)", yes)
	maybe("towns", []string{"leeds", "York"}, "lower(town) in ('leeds', 'york')")
	maybe("groupUids", []int{uid}, "%s", q.isMemberOf(fmt.Sprint(uid)))
	maybe("isInAcademyTrust", yes, "(%s) = %t", q.isMemberOf("2001, 2002, 2004, 2006"), yes)
	maybe("trustUids", []int{uid, 2004}, "%s in (%d, 2004)", q.trust(), uid)
	lacking := pick(w, field.Website, field.Phase, field.SenProvisions, field.CloseDate, field.NumberOfBoys)
	maybe("hasNo", []string{lacking.Name}, "%s is null", lacking.Column)
	maybe("hasNo", []string{lacking.Name, "trust"}, "(%s is null or %s is null)", lacking.Column, q.trust())
	if w.oneIn(3) {
		maybe("urns", []int{urn, urn + 1, 7}, "urn in (%d, %d)", urn, urn+1)
		maybe(pick(w, "urns", "groupUids", "trustUids"), []int{}, "false")
	}

	p := gridPoint(400_000+w.IntN(60_000), 410_000+w.IntN(60_000))
	box := search.Box{South: p.Latitude - 0.2, West: p.Longitude - 0.3, North: p.Latitude + 0.1, East: p.Longitude + 0.4}
	maybe("within", box, "latitude between %v and %v and longitude between %v and %v", box.South, box.North, box.West, box.East)
	if w.oneIn(rarity / 3) {
		miles := pick(w, 3, 8.5, 20, 400)
		// The law of cosines is another way to the distance that the index finds by haversines.
		q.miles = fmt.Sprintf("3958.7613 * acos(sind(%[1]v) * sind(latitude) + cosd(%[1]v) * cosd(latitude) * cosd(longitude - (%[2]v)))", p.Latitude, p.Longitude)
		q.filter["near"] = apptest.Vars{"latitude": p.Latitude, "longitude": p.Longitude, "miles": miles}
		q.conditions["near"] = fmt.Sprintf("%s <= %v", q.miles, miles)
	}
	return q
}

func (q *question) openOn(day string) {
	q.on, q.filter["openOn"] = day, day
	q.conditions["openOn"] = fmt.Sprintf(`status_code is not null and coalesce(open_date <= '%[1]s', status_code <> '4') and
		coalesce(close_date >= '%[1]s', status_code <> '2' or last_changed_date > '%[1]s')`, day)
}

func (q *question) leaveOut(n int, unwanted *question) {
	others, _ := q.filter["not"].([]apptest.Vars)
	q.filter["not"] = append(others, unwanted.filter)
	if len(unwanted.conditions) > 0 {
		q.conditions[fmt.Sprint("not", n)] = "(" + strings.Join(slices.Sorted(maps.Values(unwanted.conditions)), " and ") + ") is not true"
	}
}

// spells selects from the memberships that hold on the question's day.
func (q *question) spells() string {
	if q.on == "" {
		return "from membership m where m.left_date is null"
	}
	return fmt.Sprintf(`from membership m where '%[1]s' between coalesce(m.joined_date, '-infinity') and coalesce(m.left_date, 'infinity')
		and not exists (select from membership next where next.urn = m.urn and m.left_date = '%[1]s' and next.joined_date = m.left_date
			and next.left_date is distinct from m.left_date and next.uid not in (2003, 2005) and m.uid not in (2003, 2005))`, q.on)
}

func (q *question) isMemberOf(uids string) string {
	return fmt.Sprintf("(status_code is distinct from '2' or %t) and urn in (select m.urn %s and m.uid in (%s))", q.on != "", q.spells(), uids)
}

func (q *question) trust() string {
	return "(select m.uid " + q.spells() + " and m.urn = establishment.urn and m.uid <> 2003 order by m.joined_date desc nulls last, m.uid desc limit 1)"
}

func codesSQL(f *register.Field) string {
	if f.Type == register.TypeCodes {
		return f.Column
	}
	return "array_remove(array[" + f.Column + "], null)"
}

// from returns the rows that pass every condition but that of one argument.
func (q *question) from(except string) string {
	terms := []string{"from establishment left join place using (easting, northing) where status_code is distinct from '9'"}
	for argument, condition := range q.conditions {
		if argument != except {
			terms = append(terms, condition)
		}
	}
	return strings.Join(terms, " and ")
}

func selectRows[Row any](q *question, sql string, args ...any) []Row {
	rows, err := q.node.Pool.Query(q.t.Context(), fmt.Sprintf(sql, args...))
	require.NoError(q.t, err)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Row])
	require.NoError(q.t, err)
	return found
}

type hit struct {
	URN   int
	Miles float64
}

// checkPages compares pages reached in every way, and returns the number of matches.
func (q *question) checkPages() int {
	const sortName = `lower(replace(name, '''', '')) collate "C"`
	columns := map[string]string{
		"NAME": sortName, "URN": "urn", "PUPILS": "number_of_pupils", "OPEN_DATE": "open_date", "LAST_CHANGED": "last_changed_date", "DISTANCE": q.miles,
	}
	order, direction := pick(q.world, "NAME", "URN", "PUPILS", "OPEN_DATE", "LAST_CHANGED"), pick(q.world, "ASC", "DESC")
	if q.filter["near"] != nil && q.oneIn(2) {
		order = "DISTANCE"
	}
	want := selectRows[hit](q, "select urn, %s %s order by %s %s nulls last, %s, urn", q.miles, q.from(""), columns[order], direction, sortName)

	check := func(start, end int, variables apptest.Vars) gjson.Result {
		variables["filter"], variables["order"], variables["direction"] = q.filter, order, direction
		page := q.node.Query(`query($filter: EstablishmentFilter, $order: EstablishmentOrder, $direction: OrderDirection,
			$first: Int, $after: String, $last: Int, $before: String, $offset: Int) {
			establishments(filter: $filter, orderBy: $order, direction: $direction, first: $first, after: $after, last: $last, before: $before, offset: $offset) {
				totalCount offset pageInfo { hasNextPage hasPreviousPage startCursor endCursor } edges { distanceMiles node { urn } }
			}}`, variables).Get("establishments")
		start, end = min(max(start, 0), len(want)), min(max(end, 0), len(want))
		edges := page.Get("edges").Array()
		require.Len(q.t, edges, end-start, variables)
		for i, edge := range edges {
			require.EqualValues(q.t, want[start+i].URN, edge.Get("node.urn").Int(), variables)
			require.InDelta(q.t, want[start+i].Miles, edge.Get("distanceMiles").Float(), 1e-4, variables)
		}
		require.EqualValues(q.t, len(want), page.Get("totalCount").Int(), variables)
		require.EqualValues(q.t, start, page.Get("offset").Int(), variables)
		require.Equal(q.t, start > 0, page.Get("pageInfo.hasPreviousPage").Bool(), variables)
		require.Equal(q.t, end < len(want), page.Get("pageInfo.hasNextPage").Bool(), variables)
		return page.Get("pageInfo")
	}
	size, skip, total := 1+q.IntN(40), q.IntN(len(want)+5), len(want)
	head := check(0, size, apptest.Vars{"first": size}).Get("endCursor").Value()
	check(size, 2*size, apptest.Vars{"first": size, "after": head})
	check(skip, skip+size, apptest.Vars{"first": size, "offset": skip})
	tail := check(total-size, total, apptest.Vars{"last": size}).Get("startCursor").Value()
	check(total-2*size-skip, total-size-skip, apptest.Vars{"last": size, "before": tail, "offset": skip})
	if total > 2*size {
		check(size, min(size+100, total-size), apptest.Vars{"first": 100, "after": head, "before": tail})
	}
	return total
}

type total struct {
	Code                                          string
	Count, Pupils, WithPupils, Places, WithPlaces int64
}

func totalOf(r gjson.Result) total {
	return total{
		r.Get("code").String(), r.Get("count").Int(),
		r.Get("pupils").Int(), r.Get("countWithPupils").Int(), r.Get("capacity").Int(), r.Get("countWithCapacity").Int(),
	}
}

func facetName(f *register.Field) string {
	if f == search.Trust {
		return "TRUST"
	}
	return strings.ToUpper(strings.TrimSuffix(f.Column, "_code"))
}

func (q *question) checkSummaries() {
	f := pick(q.world, worldFields...)
	got := q.node.Query(`query($filter: EstablishmentFilter, $field: EstablishmentFacetField!) {
		establishments(filter: $filter, first: 0) {
			facets(fields: [$field]) { values { code count } }
			totals { ...Sums } totalsBy(field: $field) { ...Sums }
			map(maxPoints: 20) { unplacedCount points { count } }
		}}
		fragment Sums on EstablishmentTotals { code count pupils countWithPupils capacity countWithCapacity }`,
		apptest.Vars{"filter": q.filter, "field": facetName(f)}).Get("establishments")
	totalsAt := func(path string) (totals []total) {
		for _, r := range got.Get(path).Array() {
			totals = append(totals, totalOf(r))
		}
		return totals
	}

	facet := totalsAt("facets.0.values")
	require.ElementsMatch(q.t, selectRows[total](q, "select unnest(%s), count(*), 0, 0, 0, 0 %s group by 1",
		codesSQL(f), q.from(search.CodesArgument(f))), facet, q.filter)
	require.True(q.t, slices.IsSortedFunc(facet, func(a, b total) int { return int(b.Count - a.Count) }))

	const sums = "count(*), coalesce(sum(number_of_pupils), 0), count(number_of_pupils), coalesce(sum(capacity), 0), count(capacity)"
	require.Equal(q.t, selectRows[total](q, "select '', %s %s", sums, q.from("")), totalsAt("totals"), q.filter)
	require.ElementsMatch(q.t, selectRows[total](q, `select unnest(coalesce(nullif(%s, '{}'), '{""}')), %s %s group by 1`,
		codesSQL(f), sums, q.from("")), totalsAt("totalsBy"), q.filter)

	type placing struct{ Placed, Unplaced int64 }
	drawn, points := placing{Unplaced: got.Get("map.unplacedCount").Int()}, totalsAt("map.points")
	for _, point := range points {
		drawn.Placed += point.Count
	}
	require.LessOrEqual(q.t, len(points), 20)
	require.Equal(q.t, selectRows[placing](q, "select count(latitude), count(*) - count(latitude) %s", q.from(""))[0], drawn, q.filter)
}
