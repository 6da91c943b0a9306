package bench_test

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/bench/matching"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/test/apptest"
)

// matchBench is a register, in the matcher and in a table for pg_trgm.
type matchBench struct {
	node     *apptest.Node
	index    *search.Index
	register *matching.Register
}

// BenchmarkMatch takes its real lists from the folder lists, if there is one beside the register's.
func BenchmarkMatch(b *testing.B) {
	m := matchBench{node: apptest.Start(b, apptest.WithoutResponseCache)}
	files := registerFiles(b)
	m.node.Import(files)
	snapshot := m.node.Published.Snapshot(b.Context())
	var err error
	m.index, err = snapshot.Index()
	require.NoError(b, err)
	m.register, err = matching.ReadRegister(b.Context(), m.node.Pool, snapshot.Revision())
	require.NoError(b, err)
	for _, statement := range []string{
		`create extension if not exists pg_trgm`,
		`create table rival as select urn, name, postcode, lower(town) as town, local_authority_code as authority, status_code in ('1', '3') as is_open
			from gias_sharing.establishment_cache`,
		`create index on rival (postcode)`, `create index on rival (authority)`, `create index on rival (town)`,
		`create index on rival using gin (name gin_trgm_ops)`,
		`vacuum analyze rival`,
	} {
		_, err := m.node.Pool.Exec(b.Context(), statement)
		require.NoError(b, err)
	}

	lists, err := matching.ReadLists(filepath.Dir(files))
	require.NoError(b, err)
	for _, list := range lists {
		b.Run("real/"+list.Name, func(b *testing.B) {
			m.judge(b, list)
			m.race(b, list)
		})
	}
	for _, distortion := range slices.Concat(matching.Placed, matching.Unplaced) {
		b.Run("derived/"+distortion.Name, func(b *testing.B) { m.judge(b, m.register.Derive(distortion, 1, 1000)) })
	}
}

func report(b *testing.B, of string, marks, absent matching.Marks) {
	b.ReportMetric(marks.SureRight, of+"%-sure-right")
	b.ReportMetric(marks.Sure, of+"%-sure")
	b.ReportMetric(marks.First, of+"%-first")
	b.ReportMetric(absent.Sure, of+"%-sure-if-absent")
}

func (m matchBench) judge(b *testing.B, list matching.List) {
	var answers []matching.Answer
	var err error
	for b.Loop() {
		answers, err = matching.Ask(m.index, list.Rows)
		require.NoError(b, err)
	}
	absent, err := m.register.AskWithout(m.index, list.Rows)
	require.NoError(b, err)
	report(b, "", m.register.Mark(list, answers), m.register.Mark(list, absent))
}

// race times one client of each: of GraphQL over HTTP, and of PostgreSQL.
func (m matchBench) race(b *testing.B, list matching.List) {
	var ours, theirs time.Duration
	clock(&ours, func() {
		for rows := range slices.Chunk(list.Rows, search.MaxListings) {
			reply := m.node.Post(`query ($rows: [MatchInput!]!) {
				matchEstablishments(rows: $rows) { verdict candidates(first: 1) { score establishment { urn name } current { urn } } }
			}`, apptest.Vars{"rows": rows})
			require.Empty(b, reply.ErrorCode())
		}
	})
	answers, absent := make([]matching.Answer, len(list.Rows)), make([]matching.Answer, len(list.Rows))
	for i, row := range list.Rows {
		clock(&theirs, func() { answers[i] = m.trigrams(b, row, []int{}) })
		absent[i] = m.trigrams(b, row, m.register.Lineage(row.URN))
	}
	report(b, "trgm-", m.register.Mark(list, answers), m.register.Mark(list, absent))
	b.ReportMetric(float64(len(list.Rows))/ours.Seconds(), "rows/s")
	b.ReportMetric(float64(len(list.Rows))/theirs.Seconds(), "trgm-rows/s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-as-fast")
}

// trigrams takes the most similar name at the row's place, and is sure of one that is similar enough.
func (m matchBench) trigrams(b *testing.B, row matching.Row, without []int) (answer matching.Answer) {
	filter, place := `name % $2`, row.Name
	switch {
	case row.Postcode != "":
		filter, place = `postcode = $2`, strings.ToUpper(strings.TrimSpace(row.Postcode))
	case row.LocalAuthority != "":
		filter, place = `authority = $2`, cmp.Or(m.register.AuthorityCode(row.LocalAuthority), row.LocalAuthority)
	case row.Town != "":
		filter, place = `town = lower($2)`, row.Town
	}
	err := m.node.Pool.QueryRow(b.Context(), `select urn, likeness >= 0.6 from (
		select urn, similarity(name, $1) as likeness from rival where `+filter+` and urn <> all($3) order by likeness desc, is_open desc, urn desc limit 1) best`,
		row.Name, place, without).Scan(&answer.URN, &answer.IsSure)
	if !errors.Is(err, pgx.ErrNoRows) {
		require.NoError(b, err)
	}
	return answer
}
