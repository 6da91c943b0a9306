package bench_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

// searchBench is the full register, in PostgreSQL and in an index.
type searchBench struct {
	node     *apptest.Node
	revision int
	codes    *register.Codes
	index    *search.Index
	schools  []namedSchool
}

func BenchmarkSearch(b *testing.B) {
	node := apptest.Start(b)
	node.Import(registerFiles(b))
	snapshot := node.Published.Snapshot(b.Context())
	index, err := snapshot.Index()
	require.NoError(b, err)
	s := &searchBench{node: node, revision: snapshot.Revision(), codes: snapshot.Codes(), index: index}
	s.prepare(b)

	for _, d := range distortions {
		b.Run("relevance/"+d.name, func(b *testing.B) { s.relevance(b, d) })
	}
	b.Run("facets", s.facets)
	b.Run("fuzzy", s.fuzzy)
	b.Run("load", s.load)
	b.Run("edit", s.edit)
}

// prepare lists the open schools, and gives PostgreSQL a narrow table with an index for each query.
func (s *searchBench) prepare(b *testing.B) {
	field := register.EstablishmentField
	s.read(b, register.Establishments, func(v register.Values) {
		if register.IsOpenStatus(v.Get(field.Status)) && v.Get(field.Town) != "" {
			s.schools = append(s.schools, namedSchool{v.Int(field.URN), v.Get(field.Name), v.Get(field.Town)})
		}
	})
	slices.SortFunc(s.schools, func(a, b namedSchool) int { return a.urn - b.urn })

	for _, statement := range []string{
		`create extension if not exists pg_trgm`,
		`create table rival as select urn, lower(concat_ws(' ', name, town)) as words, status_code in ('1', '3') as is_open,
			type_code, phase_code, local_authority_code from gias_sharing.establishment_cache`,
		`create index on rival (type_code, phase_code) where is_open`,
		`create index on rival (phase_code, type_code, local_authority_code) where is_open`,
		`create index on rival (local_authority_code, phase_code) where is_open`,
		`create index on rival using gin (words gin_trgm_ops)`,
		`vacuum analyze`,
	} {
		_, err := s.node.Pool.Exec(b.Context(), statement)
		require.NoError(b, err)
	}
}

func (s *searchBench) read(b *testing.B, table *register.Table, visit func(register.Values)) {
	selection := sharing.Selection{Table: table, Revision: s.revision, Fields: search.Fields(table)}
	require.NoError(b, sharing.Read(b.Context(), s.node.Pool, selection, func(v register.Values) error {
		visit(v)
		return nil
	}))
}

func (s *searchBench) relevance(b *testing.B, d distortion) {
	searches := d.searches(s.schools)
	require.NotEmpty(b, searches)
	var first, inFive float64
	for b.Loop() {
		first, inFive = 0, 0
		for _, known := range searches {
			place := slices.Index(topHits(b, s.index, known.text, 5), known.urn)
			if place == 0 {
				first += 100 / float64(len(searches))
			}
			if place >= 0 {
				inFive += 100 / float64(len(searches))
			}
		}
	}
	b.ReportMetric(first, "%-first")
	b.ReportMetric(inFive, "%-in-five")
	// The floors are for real names. Generated ones come from short lists, and so repeat within a town.
	if registerSource(b).Data != "" {
		require.Len(b, searches, searchesPerDistortion)
		require.GreaterOrEqual(b, first, 90.0)
		require.GreaterOrEqual(b, inFive, 98.0)
	}
}

// stopwatches times the index and PostgreSQL in turn.
type stopwatches struct{ index, postgres time.Duration }

func clock(total *time.Duration, work func()) {
	start := time.Now()
	work()
	*total += time.Since(start)
}

func (w *stopwatches) report(b *testing.B, queries int) {
	b.ReportMetric(w.index.Seconds()*1e6/float64(b.N*queries), "index-µs")
	b.ReportMetric(w.postgres.Seconds()*1e6/float64(b.N*queries), "postgres-µs")
	b.ReportMetric(w.postgres.Seconds()/w.index.Seconds(), "times-as-fast")
}

func (s *searchBench) countRows(b *testing.B, sql string, args ...any) (n int) {
	rows, err := s.node.Pool.Query(b.Context(), sql, args...)
	require.NoError(b, err)
	for rows.Next() {
		n++
	}
	require.NoError(b, rows.Err())
	return n
}

// facets counts the open establishments of a phase by type, phase and local authority.
func (s *searchBench) facets(b *testing.B) {
	field, phases := register.EstablishmentField, slices.Repeat([]string{"0", "1", "2", "4"}, 5)
	var watches stopwatches
	for b.Loop() {
		var ours, theirs int
		clock(&watches.index, func() {
			for _, phase := range phases {
				filter := search.EstablishmentFilter{IsOpen: new(true), Codes: map[string][]string{"phase": {phase}}}
				matches, err := s.index.Establishments(b.Context(), filter, nil)
				require.NoError(b, err)
				ours += len(matches.Facet(field.Type)) + len(matches.Facet(field.Phase)) + len(matches.Facet(field.LocalAuthority))
			}
		})
		clock(&watches.postgres, func() {
			for _, phase := range phases {
				theirs += s.countRows(b, `
					select type_code, count(*) from rival where is_open and phase_code = $1 and type_code is not null group by 1
					union all select phase_code, count(*) from rival where is_open and phase_code is not null group by 1
					union all select local_authority_code, count(*) from rival
					where is_open and phase_code = $1 and local_authority_code is not null group by 1`, phase)
			}
		})
		require.Equal(b, theirs, ours)
	}
	watches.report(b, len(phases))
}

func (s *searchBench) fuzzy(b *testing.B) {
	searches := distortion{"fuzzy", mistype}.searches(s.schools)[:50]
	var watches stopwatches
	for b.Loop() {
		clock(&watches.index, func() {
			for _, known := range searches {
				topHits(b, s.index, known.text, 10)
			}
		})
		clock(&watches.postgres, func() {
			for _, known := range searches {
				// Word similarity has a higher threshold than plain similarity, and so fewer rows to rank.
				s.countRows(b, `select urn from rival where lower($1) <% words order by lower($1) <<-> words, urn limit 10`, known.text)
			}
		})
	}
	watches.report(b, len(searches))
}

func liveHeap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// load compares reading the index's rows, a table at a time, with bringing a new node to readiness.
// The size includes the node's code lists.
func (s *searchBench) load(b *testing.B) {
	var watches stopwatches
	var size float64
	for b.Loop() {
		clock(&watches.postgres, func() {
			for _, table := range register.Tables {
				if search.Fields(table) != nil {
					s.read(b, table, func(register.Values) {})
				}
			}
		})
		before, node := liveHeap(), published.New(published.Config{Pool: s.node.Pool})
		clock(&watches.index, func() { require.NoError(b, node.Sync(b.Context())) })
		size = liveHeap() - before
		runtime.KeepAlive(node)
	}
	b.ReportMetric(watches.index.Seconds()/float64(b.N), "ready-s")
	b.ReportMetric(watches.index.Seconds()/watches.postgres.Seconds(), "times-the-read")
	b.ReportMetric(size/1e6, "index-MB")
}

// edit renames one school with a word that the index has not seen.
func (s *searchBench) edit(b *testing.B) {
	var school register.Values
	s.read(b, register.Establishments, func(v register.Values) { school = v })
	n := 0
	for b.Loop() {
		n++
		school.Set(register.EstablishmentField.Name, fmt.Sprintf("Newname%d Academy", n))
		builder := s.index.Edit()
		builder.Put(register.Establishments, school)
		builder.Done(s.codes)
	}
}
