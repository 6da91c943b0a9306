package search_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

// convert closes some schools that have never been converted, and opens an academy in the place of each.
func (w *world) convert() {
	var changes []workflow.Change
	for _, row := range selectRows[struct{ URN int }](w.plainQuestion(""), `
		select urn from establishment where status_code in ('1', '3') and urn < 200000 and urn + 100000 not in (select urn from establishment)
		order by urn * %d %% 397, urn limit 12`, 1+w.IntN(396)) {
		academy, day := w.school(), w.date()
		academy["type"], academy["status"], academy["openDate"], academy["closeDate"] = "34", pick(w, "1", "1", "4"), day, ""
		changes = append(changes,
			apptest.Update(register.Establishments, row.URN, apptest.Fields{"status": "2", "closeDate": day}),
			apptest.Create(register.Establishments, row.URN+100_000, academy),
			apptest.Relate(register.Links, row.URN+100_000, row.URN, apptest.Fields{"type": register.LinkPredecessor}))
	}
	w.apply(changes)
}

// keepSide copies into a table what a comparison reads of the present or, given one, of a day by the records' own dates.
func (w *world) keepSide(name, day string) {
	q, isOpen, values := w.plainQuestion(day), "status_code in ('1', '3')", "to_jsonb(establishment)"
	if day != "" {
		isOpen, values = q.conditions["openOn"], "'{}'::jsonb"
	}
	_, err := w.node.Pool.Exec(w.t.Context(), fmt.Sprintf(`create table %s as
		select urn, (%s) is true as is_open, coalesce(type_code = '34', false) as is_academy, coalesce(%s, 0) as trust, %s as fields,
			(select linked_urn from establishment_link l where l.urn = establishment.urn) as predecessor
		from establishment where status_code is distinct from '9'`, name, isOpen, q.trust(), values))
	require.NoError(w.t, err)
}

// differencesSQL compares two such tables, for the establishments in a list of URNs from each.
const differencesSQL = `
	with conversion as (
		select academy.urn, school.urn as former from %[2]s academy
		join %[1]s school on school.urn = academy.predecessor and school.is_open and not school.is_academy
		join %[2]s since on since.urn = school.urn and not since.is_open
		where academy.is_open and academy.is_academy and academy.urn not in (select urn from %[1]s where is_open)
	), pair as (
		select urn, coalesce(former, urn) as former from (select urn from %[1]s union select urn from %[2]s) every left join conversion using (urn)
		where urn not in (select former from conversion)
	)
	select pair.urn, coalesce(a.urn, 0), array_remove(array[
			case when b.is_open and a.is_open is not true then 'OPENED' end,
			case when a.is_open and not b.is_open then 'CLOSED' end,
			case when a.urn <> b.urn then 'CONVERTED' end,
			case when a.urn = b.urn and a.fields -> 'name' <> b.fields -> 'name' then 'RENAMED' end,
			case when a.urn = b.urn and a.is_open and b.is_open and a.trust <> b.trust then
				case when a.trust = 0 then 'JOINED_TRUST' when b.trust = 0 then 'LEFT_TRUST' else 'MOVED_TRUST' end end,
			case when a.urn is null then 'ADDED' when b.urn is null then 'REMOVED' end], null),
		array(select name from unnest('{%[5]s}'::text[]) with ordinality c (name, n) where a.fields -> name <> b.fields -> name order by n)
	from pair left join %[1]s a on a.urn = pair.former left join %[2]s b on b.urn = pair.urn
	where pair.former = any('{%[3]s}'::integer[]) or pair.urn = any('{%[4]s}'::integer[]) order by 1`

type difference struct {
	URN, FormerURN int64
	Kinds, Columns []string
}

// isPlain is false for a difference that lies only in fields that follow from memberships, which SQL leaves out.
func (d difference) isPlain() bool { return len(d.Kinds)+len(d.Columns) > 0 }

func differenceIn(node gjson.Result) difference {
	d := difference{node.Get("urn").Int(), node.Get("before.urn").Int(), []string{}, []string{}}
	for _, kind := range node.Get(`kinds.#(!="EDITED")#`).Array() {
		d.Kinds = append(d.Kinds, kind.String())
	}
	for _, name := range node.Get("fields.#.field").Array() {
		if f := register.Establishments.Field(name.String()); !f.Resolved {
			d.Columns = append(d.Columns, f.Column)
		}
	}
	return d
}

func (q *question) urnList() string {
	return selectRows[struct{ List string }](q, "select coalesce(string_agg(urn::text, ','), '') %s", q.from(""))[0].List
}

// checkDifferences adds the kinds that it meets to a tally.
func (q *question) checkDifferences(arguments string, sides, urns [2]string, met map[string]int) {
	var columns []string
	for _, f := range search.ComparedFields {
		if !f.Resolved {
			columns = append(columns, f.Column)
		}
	}
	want := selectRows[difference](q, differencesSQL, sides[0], sides[1], urns[0], urns[1], strings.Join(columns, ","))
	want = slices.DeleteFunc(want, func(d difference) bool { return !d.isPlain() })

	got, page := []difference{}, gjson.Parse(`{"pageInfo": {"hasNextPage": true}}`)
	for page.Get("pageInfo.hasNextPage").Bool() {
		page = q.node.Query(`query($filter: EstablishmentFilter, $after: String) {
			differences(`+arguments+`, filter: $filter, first: 100, after: $after) {
				pageInfo { hasNextPage endCursor } edges { node { urn kinds before { urn } fields { field } } }
				counts { OPENED: opened CLOSED: closed CONVERTED: converted RENAMED: renamed MOVED_TRUST: movedTrust
					JOINED_TRUST: joinedTrust LEFT_TRUST: leftTrust ADDED: added REMOVED: removed }
				fieldCounts { field count }
			}}`, apptest.Vars{"filter": q.filter, "after": page.Get("pageInfo.endCursor").Value()}).Get("differences")
		for _, node := range page.Get("edges.#.node").Array() {
			if d := differenceIn(node); d.isPlain() {
				got = append(got, d)
			}
		}
	}
	require.Equal(q.t, want, got, "%s %v", arguments, q.filter)

	counts := map[string]int64{}
	for _, d := range want {
		for _, name := range slices.Concat(d.Kinds, d.Columns) {
			counts[name]++
			met[name]++
		}
	}
	for kind, count := range page.Get("counts").Map() {
		require.Equal(q.t, counts[kind], count.Int(), kind)
	}
	require.Equal(q.t, counts["capacity"], page.Get(`fieldCounts.#(field=="capacity").count`).Int())
}

func TestDifferencesAgreeWithSQL(t *testing.T) {
	t.Parallel()
	w, met := newWorld(t, 10), map[string]int{}
	questions := []*question{w.plainQuestion("")}
	for range 5 {
		questions = append(questions, w.questionOn("", 20))
	}
	days, urns := []string{"2020-01-31", "2020-02-29", "2020-03-31", "2020-04-30"}, map[*question][]string{}
	for i, day := range days {
		if w.day = register.Date(day); i > 0 {
			w.edit()
			w.convert()
			w.edit()
		}
		w.keepSide(fmt.Sprint("side", i), "")
		for _, q := range questions {
			urns[q] = append(urns[q], q.urnList())
		}
	}
	for _, q := range questions {
		for _, pair := range [][2]int{{0, 1}, {0, 3}, {1, 2}, {2, 2}} {
			from, to := pair[0], pair[1]
			q.checkDifferences(fmt.Sprintf("from: %q, to: %q", days[from], days[to]),
				[2]string{fmt.Sprint("side", from), fmt.Sprint("side", to)}, [2]string{urns[q][from], urns[q][to]}, met)
		}
	}
	for _, kind := range []string{"OPENED", "CLOSED", "CONVERTED", "RENAMED", "JOINED_TRUST", "LEFT_TRUST", "ADDED", "REMOVED", "capacity"} {
		require.Positive(t, met[kind], kind)
	}
}

func TestDifferencesByOwnDatesAgreeWithSQL(t *testing.T) {
	t.Parallel()
	w, met := newWorld(t, 11), map[string]int{}
	w.convert()
	w.convert()
	for i, days := range [][2]string{{"2009-01-01", "2012-03-01"}, {"2010-06-01", "2014-06-01"}, {"2012-03-01", "2021-01-01"}} {
		var sides, urns [2]string
		for n, day := range days {
			sides[n] = fmt.Sprint("side", i, "_", n)
			w.keepSide(sides[n], day)
			q := w.plainQuestion(day)
			q.conditions["groupUids"] = "(" + q.isMemberOf("2001, 2002") + ") is not true"
			urns[n] = q.urnList()
		}
		q := &question{world: w, filter: apptest.Vars{"not": apptest.Vars{"groupUids": []int{2001, 2002}}}}
		q.checkDifferences(fmt.Sprintf("from: %q, to: %q, basis: OPEN_ON", days[0], days[1]), sides, urns, met)
	}
	for _, kind := range []string{"OPENED", "CLOSED", "CONVERTED", "MOVED_TRUST", "JOINED_TRUST", "LEFT_TRUST"} {
		require.Positive(t, met[kind], kind)
	}
}

func TestADifferenceFollowsASchoolAndShowsEachDayAsItWas(t *testing.T) {
	t.Parallel()
	w := &world{t: t, node: apptest.Start(t), day: "2020-01-01"}
	type f = apptest.Fields
	create := func(urn int, name, kind, status string) workflow.Change {
		return apptest.Create(register.Establishments, urn, f{"name": name, "type": kind, "status": status})
	}
	trust := func(uid int) workflow.Change {
		return apptest.Create(register.Groups, uid, f{"name": "Trust " + strconv.Itoa(uid), "type": "06", "status": register.GroupOpen})
	}
	link := func(urn, other int, kind string) workflow.Change {
		return apptest.Relate(register.Links, urn, other, f{"type": kind})
	}
	update := func(urn int, values f) workflow.Change { return apptest.Update(register.Establishments, urn, values) }
	w.apply([]workflow.Change{
		create(1, "Ash Infants", "01", "1"), create(2, "Ash Juniors", "01", "1"), create(3, "Elm", "34", "1"), create(4, "Fir", "01", "1"), create(5, "Yew", "01", "1"),
		trust(2001), trust(2002), apptest.Relate(register.Memberships, 3, 2001, f{"joinedDate": "2015-01-01"}),
	})
	w.day = "2020-06-01"
	w.apply([]workflow.Change{update(4, f{"name": "Pine"})})
	// Two schools became one academy, which then took another URN. Its links go round in a circle.
	w.day = "2021-01-01"
	w.apply([]workflow.Change{
		update(1, f{"status": "2"}), update(2, f{"status": "2"}), create(11, "Ash", "34", "2"), create(12, "Ash Academy", "34", "1"),
		link(1, 11, register.LinkSuccessor), link(11, 2, register.LinkPredecessor), link(12, 11, register.LinkPredecessor), link(11, 12, register.LinkPredecessor),
		update(3, f{"name": "Elm Academy", "capacity": "30"}), update(4, f{"name": "Fir"}), update(5, f{"type": "34"}),
		apptest.Relate(register.Memberships, 3, 2002, f{"joinedDate": "2020-12-01"}), apptest.Update(register.Groups, 2001, f{"name": "Renamed"}),
	})
	ask := func(arguments, fields string) string {
		return w.node.Query(`{ differences(from: "2020-01-01", `+arguments+`) { nodes { `+fields+` } } }`, nil).Get("differences.nodes").Raw
	}
	require.JSONEq(t, `[
		{"urn": 2, "kinds": ["CLOSED", "EDITED"], "before": {"urn": 2}}, {"urn": 3, "kinds": ["RENAMED", "MOVED_TRUST", "EDITED"], "before": {"urn": 3}},
		{"urn": 5, "kinds": ["CONVERTED", "EDITED"], "before": {"urn": 5}}, {"urn": 11, "kinds": ["ADDED"], "before": null},
		{"urn": 12, "kinds": ["CONVERTED", "EDITED"], "before": {"urn": 1}}
	]`, ask("", "urn kinds before { urn }"))
	require.JSONEq(t, `[{
		"before": {"trust": {"name": "Trust 2001"}}, "after": {"trust": {"name": "Trust 2002"}}, "trustBefore": {"name": "Trust 2001"},
		"fields": [{"field": "capacity", "oldValue": null, "newValue": "30"}, {"field": "trustUid", "oldValue": "2001", "newValue": "2002"}]
	}]`, ask(`kinds: MOVED_TRUST, fields: ["trustUid", "capacity"]`,
		"before { trust { name } } after { trust { name } } trustBefore { name } fields { field oldValue newValue }"))
	require.JSONEq(t, `[{"fields": [{"oldLabel": "Community school", "newLabel": "Academy converter"}]}]`,
		ask(`search: "infants", fields: "type"`, "fields { oldLabel newLabel }"))

	w.day = "2021-02-01"
	w.apply([]workflow.Change{workflow.Withdraw(register.Links, register.Key{ID: 1, Other: 11})})
	require.Contains(t, ask("", "urn kinds before { urn }"), `{"urn":12,"kinds":["CONVERTED","EDITED"],"before":{"urn":2}}`, "a cached answer follows the links")

	for query, argument := range map[string]string{
		`differences(from: "2019-12-31")`: "from", `differences(from: "2020-02-02", to: "2020-02-01")`: "from",
		`differences(from: "2020-02-02", to: "2999-01-01")`: "to", `differences(from: "2020-02-02", fields: "colour")`: "fields",
		`differences(from: "2020-02-02", after: "none")`: "after", `memberships(filter: { joinedDate: { from: "2021-01-01", to: "2020-01-01" } })`: "filter.joinedDate",
		`memberships(filter: { group: { typeCodes: "none" } })`: "filter.group.typeCodes",
	} {
		reply := w.node.Post("{"+query+" { totalCount } }", nil)
		require.Equal(t, "BAD_USER_INPUT", reply.ErrorCode(), reply.Body)
		require.Equal(t, argument, reply.Get("errors.0.extensions.field").String(), query)
	}
}
