package bench_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func BenchmarkFigures(b *testing.B) {
	node := apptest.Start(b)
	node.Import(registerFiles(b))
	index, err := node.Published.Snapshot(b.Context()).Index()
	require.NoError(b, err)
	_, err = node.Pool.Exec(b.Context(), `create table rival as
		select status_code in ('1', '3') as is_open, type_code, phase_code, local_authority_code, region_code, trust.uid as trust_uid,
			number_of_pupils, free_school_meals_pupils
		from gias_sharing.establishment_cache e left join gias_sharing.affiliation trust on trust.urn = e.urn and trust.kind = 'trust'`)
	require.NoError(b, err)

	field := register.EstablishmentField
	for _, c := range []struct {
		columns []string
		by      []*register.Field
	}{
		{[]string{"local_authority_code"}, []*register.Field{field.LocalAuthority}},
		{[]string{"trust_uid"}, []*register.Field{search.Trust}},
		{[]string{"local_authority_code", "phase_code"}, []*register.Field{field.LocalAuthority, field.Phase}},
		{[]string{"region_code", "type_code", "phase_code"}, []*register.Field{field.Region, field.Type, field.Phase}},
	} {
		b.Run("breakdown/"+strings.Join(c.columns, "+"), func(b *testing.B) { breakDown(b, node, index, strings.Join(c.columns, ", "), c.by) })
	}
	b.Run("browse", func(b *testing.B) { browse(b, index, node.Published.Snapshot(b.Context()).Codes()) })
}

// breakDown counts the open establishments, their pupils and their free meals. PostgreSQL has an index
// that holds just those rows and columns, in the order of their groups.
func breakDown(b *testing.B, node *apptest.Node, index *search.Index, columns string, by []*register.Field) {
	for _, statement := range []string{
		fmt.Sprintf(`create index on rival (%s) include (number_of_pupils, free_school_meals_pupils) where is_open`, columns), `vacuum analyze rival`,
	} {
		_, err := node.Pool.Exec(b.Context(), statement)
		require.NoError(b, err)
	}
	type checksum struct{ rows, count, pupils, meals int }
	ours := func() (sum checksum) {
		matches, err := index.Establishments(b.Context(), search.EstablishmentFilter{IsOpen: new(true)}, nil)
		require.NoError(b, err)
		rows, err := matches.Breakdown(by...)
		require.NoError(b, err)
		for i := range rows {
			t := &rows[i].Totals
			sum = checksum{sum.rows + 1, sum.count + t.Count, sum.pupils + t.Pupils(), sum.meals + t.FreeSchoolMealsPupils()}
		}
		return sum
	}
	theirs := func() (sum checksum) {
		rows, err := node.Pool.Query(b.Context(), fmt.Sprintf(`
			select count(*), coalesce(sum(number_of_pupils), 0), coalesce(sum(free_school_meals_pupils), 0), %[1]s
			from rival where is_open group by %[1]s order by 1 desc`, columns))
		require.NoError(b, err)
		var row checksum
		into := append([]any{&row.count, &row.pupils, &row.meals}, make([]any, len(by))...)
		for rows.Next() && rows.Scan(into...) == nil {
			sum = checksum{sum.rows + 1, sum.count + row.count, sum.pupils + row.pupils, sum.meals + row.meals}
		}
		require.NoError(b, rows.Err())
		return sum
	}
	require.Equal(b, theirs(), ours())

	const repeats = 10
	var watches stopwatches
	for b.Loop() {
		clock(&watches.index, func() {
			for range repeats {
				ours()
			}
		})
		clock(&watches.postgres, func() {
			for range repeats {
				theirs()
			}
		})
	}
	watches.report(b, repeats)
}

// browse is the index's share of the comparison's workload of that name.
func browse(b *testing.B, index *search.Index, codes *register.Codes) {
	field, authorities, n := register.EstablishmentField, codes.All(register.LocalAuthorities), 0
	b.ReportAllocs()
	for b.Loop() {
		n++
		some := []string{authorities[n%len(authorities)].Code, authorities[n*7%len(authorities)].Code, authorities[n*31%len(authorities)].Code}
		filter := search.EstablishmentFilter{IsOpen: new(true), Codes: map[string][]string{
			field.LocalAuthority.Name: some[:1+n%3], field.Phase.Name: []string{"2", "4"}[:n/3%3],
		}}
		matches, err := index.Establishments(b.Context(), filter, nil)
		if err == nil {
			_, err = matches.Page(search.PageRequest{Order: search.ByName})
		}
		if err != nil {
			b.Fatal(err)
		}
		matches.Facet(field.Type)
		matches.Facet(field.Phase)
		matches.Facet(field.LocalAuthority)
	}
}
