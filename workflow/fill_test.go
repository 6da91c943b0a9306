package workflow_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

const many = recordsql.FillAbove + 1

// fill creates many establishments in one revision, and then makes the other changes.
func (l *ledger) fill(then ...workflow.Change) error {
	changes := make([]workflow.Change, many)
	for i := range changes {
		changes[i] = workflow.Create(register.Establishments, register.Key{ID: larkfield.ID + i}, setting(register.EstablishmentField.Name, "School\t"+strconv.Itoa(i)))
	}
	_, err := l.writer.Write(l.t.Context(), workflow.Origin{Source: register.SourceImport}, func(set *workflow.ChangeSet) error {
		return set.Fill(l.t.Context(), many, nil, func() error { return set.Apply(l.t.Context(), slices.Concat(changes, then)...) })
	})
	return err
}

func (l *ledger) texts(sql string) []string {
	l.t.Helper()
	rows, _ := l.pool.Query(l.t.Context(), sql)
	texts, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(l.t, err)
	return texts
}

const (
	listIndexes = `select indexdef from pg_indexes where schemaname in ('public', 'gias_sharing')
		union all select conname || pg_get_constraintdef(oid) from pg_constraint order by 1`
	identifyIndexes = "select unnest(array['establishment_pkey', 'history_pkey', 'gias_sharing.establishment_cache_pkey']::regclass[])::oid::text"
)

func TestALargeFirstRevisionRebuildsEveryIndexAsItWas(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	indexes, identities := l.texts(listIndexes), l.texts(identifyIndexes)
	require.NoError(t, l.fill(workflow.Set(larkfield, register.EstablishmentField.Name, "Larkfield")))

	require.Equal(t, indexes, l.texts(listIndexes))
	require.NotEqual(t, identities, l.texts(identifyIndexes))
	names := l.public(register.EstablishmentField.Name, 1)
	require.Len(t, names, many)
	require.Subset(t, names, []string{"Larkfield", "School\t1"})
}

func TestALargeFirstRevisionThatFailsLeavesNothing(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	indexes := l.texts(listIndexes)
	require.ErrorContains(t, l.fill(workflow.Create(register.Establishments, larkfield, setting(register.EstablishmentField.Name, "Again"))), "already exists")
	require.ErrorContains(t, l.fill(workflow.Create(register.Establishments, register.Key{ID: 1},
		setting(register.EstablishmentField.Name, "Odd"), setting(register.EstablishmentField.Capacity, "many"))), "write to establishment")
	require.Equal(t, indexes, l.texts(listIndexes))
	require.Equal(t, []string{"0"}, l.texts("select count(*)::text from establishment"))
}

func TestALargeFirstRevisionDoesNotWaitForAReader(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	reader, err := l.pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = reader.Exec(t.Context(), "select from history, establishment, gias_sharing.establishment_cache")
	require.NoError(t, err)
	require.NoError(t, l.fill())
	require.NoError(t, reader.Rollback(t.Context()))
	require.Len(t, l.public(register.EstablishmentField.Name, 1), many)
}

func TestADatedRevisionNeverShowsAGovernorWhoHasLeftViewSince(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	on := func(day register.Date, changes ...workflow.Change) {
		_, err := l.writer.Write(t.Context(), workflow.Origin{Source: register.SourceImport, At: day.Start()}, func(set *workflow.ChangeSet) error {
			return set.Apply(t.Context(), changes...)
		})
		require.NoError(t, err)
	}
	on("2020-06-01", openLarkfield("2022-01-01")...)
	require.Empty(t, l.public(register.GovernorField.IsCurrent, 1))
	var appliedAt time.Time
	require.NoError(t, l.pool.QueryRow(t.Context(), "select applied_at from revision").Scan(&appliedAt))
	require.Equal(t, "2020-05-31T23:00:00Z", appliedAt.UTC().Format(time.RFC3339))

	// One who is public today has the past that was public at the time.
	gid, _ := strconv.Atoi(l.texts("select gid::text from governor")[0])
	on("2022-02-01", workflow.Set(register.Key{ID: gid}, register.GovernorField.TermEndDate, "2031-01-01"))
	require.Equal(t, []string{"2022-01-01"}, l.public(register.GovernorField.TermEndDate, 1))
	require.Equal(t, []string{"true"}, l.public(register.GovernorField.IsCurrent, 1))
}
