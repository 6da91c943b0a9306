package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

const spellDates = `coalesce(%[1]s.joined_date, '-infinity'), coalesce(%[1]s.left_date, 'infinity')`

// neighbourSQL selects the UID of the spell just before s, or just after. The world's groups 2003 and 2005 are not academy trusts.
func neighbourSQL(comparison, direction string) string {
	return fmt.Sprintf(`(select o.uid from membership o
		where o.urn = s.urn and s.uid not in (2003, 2005) and o.uid not in (2003, 2005) and (%s) %s (%s)
		order by row(%[1]s, o.uid) %[4]s limit 1)`, fmt.Sprintf(spellDates, "o"), comparison, fmt.Sprintf(spellDates, "s"), direction)
}

func (q *question) heldSQL() string {
	return fmt.Sprintf("%s and (s.urn, s.uid) in (select m.urn, m.uid %s)", q.conditions["openOn"], q.spells())
}

func TestMembershipsAgreeWithSQL(t *testing.T) {
	t.Parallel()
	w, answered := newWorld(t, 8), 0
	for i := range 120 {
		if i%40 == 39 {
			w.edit()
		}
		if w.checkMemberships() > 0 {
			answered++
		}
	}
	require.Greater(t, answered, 60, "too many filters matched nothing for the test to show much")
}

func (w *world) plainQuestion(day string) *question {
	q := &question{world: w, filter: apptest.Vars{}, conditions: map[string]string{}}
	if day != "" {
		q.openOn(day)
	}
	return q
}

func (w *world) checkMemberships() int {
	filter, conditions, on := apptest.Vars{}, []string{"status_code is distinct from '9'"}, ""
	maybe := func(argument string, value any, condition string, args ...any) bool {
		isSet := w.oneIn(5)
		if isSet {
			filter[argument], conditions = value, append(conditions, fmt.Sprintf(condition, args...))
		}
		return isSet
	}
	day, uid, urn := pick(w, "2011-01-01", "2012-03-01", w.date()), worldGroupOf(w.IntN(9)), pick(w, w.urns...)
	if maybe("openOn", day, "%s", w.plainQuestion(day).heldSQL()) {
		on = day
	}
	members := w.questionOn(on, 20)
	maybe("establishment", members.filter, "urn in (select urn %s)", members.from(""))
	maybe("group", apptest.Vars{"typeCodes": "06"}, "s.uid in (2001, 2004, 2006)")
	maybe("uids", []int{uid, 2004}, "s.uid in (%d, 2004)", uid)
	if w.oneIn(3) {
		maybe("urns", []int{urn, urn + 1}, "urn in (%d, %d)", urn, urn+1)
	}
	maybe("joinedDate", apptest.Vars{"from": day}, "joined_date >= '%s'", day)
	maybe("leftDate", apptest.Vars{"to": "2012-03-01"}, "left_date <= '2012-03-01'")
	for _, c := range [][2]string{
		{"isCurrent", "left_date is null and status_code is distinct from '2'"}, {"isAcademyTrust", "s.uid not in (2003, 2005)"},
		{"isMove", neighbourSQL("<", "desc") + " is not null"},
	} {
		yes := w.oneIn(2)
		maybe(c[0], yes, "(%s) = %t", c[1], yes)
	}
	order, direction := pick(w, "URN", "JOINED_DATE", "LEFT_DATE"), pick(w, "ASC", "DESC")
	want := selectRows[struct{ Line string }](members, `
		select concat(urn, ' ', s.uid, ' ', %s, ' ', %s) from membership s join establishment using (urn)
		where %s order by %s %s nulls last, urn, s.uid`,
		neighbourSQL("<", "desc"), neighbourSQL(">", "asc"), strings.Join(conditions, " and "), order, direction)

	read := func(start, end int, variables apptest.Vars) (startCursor, endCursor any) {
		variables["filter"], variables["order"], variables["direction"] = filter, order, direction
		page := w.node.Query(`query($filter: MembershipFilter, $order: MembershipOrder, $direction: OrderDirection,
			$first: Int, $after: String, $last: Int, $before: String, $offset: Int) {
			memberships(filter: $filter, orderBy: $order, direction: $direction, first: $first, after: $after, last: $last, before: $before, offset: $offset) {
				totalCount offset pageInfo { hasNextPage startCursor endCursor } edges { node { urn uid previous { uid } next { uid } } }
			}}`, variables).Get("memberships")
		start, end = min(max(start, 0), len(want)), min(max(end, 0), len(want))
		nodes := page.Get("edges.#.node").Array()
		require.EqualValues(w.t, len(want), page.Get("totalCount").Int(), variables)
		require.Len(w.t, nodes, end-start, variables)
		require.EqualValues(w.t, start, page.Get("offset").Int(), variables)
		require.Equal(w.t, end < len(want), page.Get("pageInfo.hasNextPage").Bool(), variables)
		for i, n := range nodes {
			require.Equal(w.t, want[start+i].Line, fmt.Sprintf("%s %s %s %s", n.Get("urn"), n.Get("uid"), n.Get("previous.uid"), n.Get("next.uid")), variables)
		}
		return page.Get("pageInfo.startCursor").Value(), page.Get("pageInfo.endCursor").Value()
	}
	size, skip := 1+w.IntN(60), w.IntN(20)
	_, head := read(0, size, apptest.Vars{"first": size})
	read(size+skip, 2*size+skip, apptest.Vars{"first": size, "after": head, "offset": skip})
	tail, _ := read(len(want)-size, len(want), apptest.Vars{"last": size})
	read(len(want)-2*size, len(want)-size, apptest.Vars{"last": size, "before": tail})
	return len(want)
}

func TestEveryWayToTheMembersOfADayAgrees(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 9)
	for _, day := range []string{"2010-01-31", "2011-01-01", "2012-03-01", "2012-03-02"} {
		q := w.plainQuestion(day)
		want := selectRows[struct{ JSON string }](q, `select json_agg(urn order by urn)::text from membership s join establishment using (urn)
			where status_code is distinct from '9' and s.uid = 2004 and %s`, q.heldSQL())[0].JSON
		got := w.node.Query(`query($day: Date) {
			memberships(filter: { uids: [2004], openOn: $day }, first: 100) { nodes { urn } }
			group(uid: 2004) {
				memberships(openOn: $day) { urn }
				establishments(filter: { openOn: $day }, orderBy: URN, first: 100) { nodes { urn } }
				ever: establishments(includeEnded: true, orderBy: URN, first: 100) { nodes { memberships(openOn: $day) { urn uid } } }
			}}`, apptest.Vars{"day": day})
		for _, path := range []string{
			"memberships.nodes.#.urn", "group.memberships.#.urn", "group.establishments.nodes.#.urn", "group.ever.nodes.#.memberships|@flatten|#(uid==2004)#.urn",
		} {
			require.JSONEq(t, want, got.Get(path).Raw, "%s on %s", path, day)
		}
	}
}
