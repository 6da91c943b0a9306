package search_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func sumOf(column string) string { return "coalesce(sum(" + column + "), 0)" }

func rateOf(part, whole string) string {
	return fmt.Sprintf("100.0 * sum(%[1]s + 0 * %[2]s) / nullif(sum(%[2]s + 0 * %[1]s), 0)", part, whole)
}

// figures gives the SQL for each field of a total.
var figures = [][2]string{
	{"count", "count(*)"},
	{"pupils", sumOf("number_of_pupils")}, {"countWithPupils", "count(number_of_pupils)"},
	{"capacity", sumOf("capacity")}, {"countWithCapacity", "count(capacity)"},
	{"boys", sumOf("number_of_boys")}, {"countWithBoys", "count(number_of_boys)"},
	{"girls", sumOf("number_of_girls")}, {"countWithGirls", "count(number_of_girls)"},
	{"freeSchoolMealsPupils", sumOf("free_school_meals_pupils")}, {"countWithFreeSchoolMealsPupils", "count(free_school_meals_pupils)"},
	{"senPupilsWithStatement", sumOf("sen_pupils_with_statement")}, {"senPupilsWithoutStatement", sumOf("sen_pupils_without_statement")},
	{"senUnitOnRoll", sumOf("sen_unit_on_roll")}, {"senUnitCapacity", sumOf("sen_unit_capacity")},
	{"resourcedProvisionOnRoll", sumOf("resourced_provision_on_roll")}, {"resourcedProvisionCapacity", sumOf("resourced_provision_capacity")},
	{"pruPlaces", sumOf("pru_places")}, {"teenageMothersPlaces", sumOf("teenage_mothers_places")},
	{"placesFilledPercentage", rateOf("number_of_pupils", "capacity")},
	{"boysPercentage", rateOf("number_of_boys", "number_of_pupils")}, {"girlsPercentage", rateOf("number_of_girls", "number_of_pupils")},
	{"freeSchoolMealsPercentage", rateOf("free_school_meals_pupils", "number_of_pupils")},
	{"senWithStatementPercentage", rateOf("sen_pupils_with_statement", "number_of_pupils")},
	{"senWithoutStatementPercentage", rateOf("sen_pupils_without_statement", "number_of_pupils")},
	{"senUnitFilledPercentage", rateOf("sen_unit_on_roll", "sen_unit_capacity")},
	{"resourcedProvisionFilledPercentage", rateOf("resourced_provision_on_roll", "resourced_provision_capacity")},
}

func allFigures(part int, separator string) string {
	list := make([]string, len(figures))
	for i, figure := range figures {
		list[i] = figure[part]
	}
	return strings.Join(list, separator)
}

// table holds the figures of each row, by its codes. Null is -1.
type table map[string][]float64

func rounded(figure float64) float64 { return math.Round(figure*1e4+1e-5) / 1e4 }

func figuresIn(totals gjson.Result) (row []float64) {
	for _, figure := range figures {
		if value := totals.Get(figure[0]); value.Type == gjson.Null {
			row = append(row, -1)
		} else {
			row = append(row, rounded(value.Float()))
		}
	}
	return row
}

func tableIn(t *testing.T, breakdown gjson.Result) table {
	got := table{}
	for _, row := range breakdown.Array() {
		codes := []string{""}
		for _, code := range row.Get("keys").Array() {
			codes = append(codes, code.Get("code").String())
		}
		key := strings.Join(codes, "/")
		require.NotContains(t, got, key)
		got[key] = figuresIn(row.Get("totals"))
	}
	return got
}

// someFields returns one to three fields of a breakdown.
func (w *world) someFields() (by []*register.Field, names []string) {
	all := append(slices.Clone(worldFields), search.Trust, search.Trust)
	for _, i := range w.Perm(len(all))[:1+w.IntN(search.MaxBreakdownFields)] {
		if f := all[i]; !slices.Contains(by, f) {
			by, names = append(by, f), append(names, facetName(f))
		}
	}
	return by, names
}

// groupBy asks SQL for a breakdown or, with no fields, for the total.
func (q *question) groupBy(by ...*register.Field) table {
	key, joins := "''", ""
	for i, f := range by {
		codes := codesSQL(f)
		if f == search.Trust {
			codes = "array_remove(array[" + q.trust() + "::text], null)"
		}
		key += fmt.Sprintf(" || '/' || k%d", i)
		joins += fmt.Sprintf(`, unnest(coalesce(nullif(%s, '{}'), '{""}')) k%d`, codes, i)
	}
	grouping := " group by 1"
	if len(by) == 0 {
		grouping = ""
	}
	want := table{}
	for _, row := range selectRows[struct {
		Key     string
		Figures []*float64
	}](q, "select %s, array[%s]::float8[] %s%s", key, allFigures(1, ", "), strings.Replace(q.from(""), " where ", joins+" where ", 1), grouping) {
		for _, figure := range row.Figures {
			if figure == nil {
				figure = new(-1.0)
			}
			want[row.Key] = append(want[row.Key], rounded(*figure))
		}
	}
	return want
}

var figuresFragment = "fragment Figures on EstablishmentTotals { " + allFigures(0, " ") + " }"

func (q *question) checkBreakdown() {
	by, names := q.someFields()
	got := q.node.Query(`query($filter: EstablishmentFilter, $by: [EstablishmentFacetField!]!) {
		establishments(filter: $filter, first: 0) {
			totals { ...Figures } breakdown(by: $by) { keys { code } totals { ...Figures } }
			facets(fields: [TRUST]) { values { code name count } }
		}}`+figuresFragment, apptest.Vars{"filter": q.filter, "by": names}).Get("establishments")
	require.Equal(q.t, q.groupBy()[""], figuresIn(got.Get("totals")), q.filter)
	require.Equal(q.t, q.groupBy(by...), tableIn(q.t, got.Get("breakdown")), "%v %v", names, q.filter)
	require.True(q.t, slices.IsSortedFunc(got.Get("breakdown.#.totals.count").Array(), func(a, b gjson.Result) int { return int(b.Int() - a.Int()) }))

	facet := selectRows[struct{ JSON string }](q, `
		select coalesce(json_agg(json_build_object('code', uid::text, 'name', name, 'count', count) order by count desc, name, uid), '[]')::text
		from (select %s as uid, count(*) %s group by 1) counted join establishment_group using (uid)`, q.trust(), q.from("trustUids"))
	require.JSONEq(q.t, facet[0].JSON, got.Get("facets.0.values").Raw, q.filter)
}

// checkGroups filters and orders groups by their members, of which the question may pick some.
func (q *question) checkGroups() {
	filter, conditions := apptest.Vars{}, []string{"true"}
	maybe := func(argument string, value any, condition string, args ...any) {
		if q.oneIn(3) {
			filter[argument], conditions = value, append(conditions, fmt.Sprintf(condition, args...))
		}
	}
	members, pupils := q.IntN(50), q.IntN(20_000)
	maybe("numberOfEstablishments", apptest.Vars{"min": members}, "establishments >= %d", members)
	maybe("numberOfPupils", apptest.Vars{"max": pupils}, "pupils <= %d", pupils)
	maybe("hasMember", q.filter, "exists (select %s and %s)", q.from(""), q.isMemberOf("g.uid"))
	maybe("not", []apptest.Vars{{"hasNo": []string{"town"}}, {"uids": []int{2001}}}, "g.town is not null and g.uid <> 2001")
	order, direction := pick(q.world, "ESTABLISHMENTS", "PUPILS"), pick(q.world, "ASC", "DESC")

	want := selectRows[struct{ JSON string }](q, `
		select coalesce(json_agg(g.uid order by %s %s nulls last, g.name, g.uid), '[]')::text
		from establishment_group g, lateral (
			select count(*) as establishments, sum(number_of_pupils) as pupils from establishment
			where status_code is distinct from '9' and %s
		) size where %s`, order, direction, new(question).isMemberOf("g.uid"), strings.Join(conditions, " and "))
	got := q.node.Query(`query($filter: GroupFilter, $order: GroupOrder, $direction: OrderDirection) {
		groups(filter: $filter, orderBy: $order, direction: $direction) { nodes { uid } } }`,
		apptest.Vars{"filter": filter, "order": order, "direction": direction})
	require.JSONEq(q.t, want[0].JSON, got.Get("groups.nodes.#.uid").Raw, "%s %s %v", order, direction, filter)
}

type trendQuestion struct {
	*question
	by           []*register.Field
	names        []string
	totals, rows []table
}

func (q *trendQuestion) note() {
	q.totals, q.rows = append(q.totals, q.groupBy()), append(q.rows, q.groupBy(q.by...))
}

func (q *trendQuestion) check(period string, days ...string) {
	points := q.node.Query(`query($filter: EstablishmentFilter, $by: [EstablishmentFacetField!]) {
		establishments(filter: $filter, first: 0) {
			trend(`+period+`, by: $by) { date totals { ...Figures } breakdown { keys { code } totals { ...Figures } } }
		}}`+figuresFragment, apptest.Vars{"filter": q.filter, "by": q.names}).Get("establishments.trend").Array()
	require.Len(q.t, points, len(days))
	for i, point := range points {
		require.Equal(q.t, days[i], point.Get("date").String())
		require.Equal(q.t, q.totals[i][""], figuresIn(point.Get("totals")), "%s %v", days[i], q.filter)
		require.Equal(q.t, q.rows[i], tableIn(q.t, point.Get("breakdown")), "%s %v %v", days[i], q.names, q.filter)
	}
}

func TestATrendSaysWhatSQLSaidOnEachDay(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 5)
	questions := make([]*trendQuestion, 25)
	for i := range questions {
		questions[i] = &trendQuestion{question: w.questionOn("", 16)}
		questions[i].by, questions[i].names = w.someFields()
	}
	days := []string{"2020-01-31", "2020-02-29", "2020-03-31", "2020-04-30", "2020-05-31"}
	for i, day := range days {
		// The day's own revisions count, and nothing happens in April.
		if w.day = register.Date(day); i != 0 && i != 3 {
			w.edit()
		}
		for _, q := range questions {
			q.note()
		}
	}
	w.day = "2020-06-01"
	w.edit()
	for _, q := range questions {
		q.check(`from: "2020-01-31", to: "2020-06-29", every: MONTH`, days...)
	}
}

func TestATrendByOpeningDatesAgreesWithSQL(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 6)
	days := []string{"2010-03-01", "2011-03-01", "2012-03-01", "2013-03-01"}
	for checked := 0; checked < 20; {
		// The same seed gives the same question of each day.
		seed, trend := w.Uint64(), new(trendQuestion)
		trend.by, trend.names = w.someFields()
		for _, day := range days {
			trend.question = w.seeded(seed).questionOn(day, 16)
			if trend.on != day {
				break // It names a day of its own, which a trend replaces.
			}
			trend.openOn(day)
			trend.note()
		}
		if len(trend.totals) == len(days) {
			checked++
			trend.check(`from: "2010-03-01", to: "2013-03-01", basis: OPEN_ON`, days...)
		}
	}
}
