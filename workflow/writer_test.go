package workflow_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

type ledger struct {
	t      *testing.T
	pool   *pgxpool.Pool
	writer *workflow.Writer
	now    time.Time
}

func newLedger(t *testing.T) *ledger {
	t.Helper()
	l := &ledger{t: t, pool: testenv.Database(t), now: time.Date(2030, 6, 1, 12, 0, 0, 0, time.UTC)}
	l.writer = workflow.NewWriter(workflow.Config{
		Pool:           l.pool,
		Now:            func() time.Time { return l.now },
		EnqueuePublish: func(context.Context, pgx.Tx, int) error { return nil },
	})
	return l
}

func (l *ledger) try(changes ...workflow.Change) (int, error) {
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: "test"}
	return l.writer.Write(l.t.Context(), origin, func(set *workflow.ChangeSet) error {
		if err := set.Apply(l.t.Context(), changes...); err != nil {
			return err
		}
		_, err := set.TurnTerms(l.t.Context())
		return err
	})
}

func (l *ledger) apply(changes ...workflow.Change) int {
	l.t.Helper()
	revision, err := l.try(changes...)
	require.NoError(l.t, err)
	return revision
}

// public returns one field of every record that was public at the revision.
func (l *ledger) public(field *register.Field, revision int) []string {
	l.t.Helper()
	var texts []string
	err := sharing.Read(l.t.Context(), l.pool, sharing.Selection{Table: field.Table, Revision: revision}, func(v register.Values) error {
		texts = append(texts, v.Get(field))
		return nil
	})
	require.NoError(l.t, err)
	return texts
}

func setting(field *register.Field, value string) workflow.Edit {
	return workflow.Edit{Field: field, Value: value}
}

var larkfield = register.Key{ID: 100001}

func openLarkfield(termEnd string) []workflow.Change {
	return []workflow.Change{
		workflow.Create(register.Establishments, larkfield,
			setting(register.EstablishmentField.Name, "Lark\tfield \\N"), setting(register.EstablishmentField.Type, "34"),
			setting(register.EstablishmentField.SenProvisions, "MLD,HI")),
		workflow.Create(register.Governors, register.Key{ID: 7}, setting(register.GovernorField.URN, "100001"),
			setting(register.GovernorField.Surname, "Ashby"), setting(register.GovernorField.TermEndDate, termEnd)),
	}
}

func TestEveryRevisionCanBeReadBack(t *testing.T) {
	t.Parallel()
	l, field := newLedger(t), register.EstablishmentField
	require.Equal(t, 1, l.apply(openLarkfield("")...))
	require.Equal(t, 2, l.apply(
		workflow.Update(register.Establishments, larkfield, setting(field.Name, "Passing")),
		workflow.Update(register.Establishments, larkfield, setting(field.Name, "Larkfield"))))
	require.Zero(t, l.apply(workflow.Update(register.Establishments, larkfield, setting(field.Name, "Larkfield"))))
	require.Equal(t, 3, l.apply(workflow.Withdraw(register.Establishments, larkfield)))

	require.Empty(t, l.public(field.Name, 0))
	require.Equal(t, []string{"Lark\tfield \\N"}, l.public(field.Name, 1))
	require.Equal(t, []string{"Larkfield"}, l.public(field.Name, 2))
	require.Equal(t, []string{"MLD,HI"}, l.public(field.SenProvisions, 2))
	require.Equal(t, []string{"10"}, l.public(field.TypeGroup, 2))
	require.Equal(t, []string{"2030-06-01"}, l.public(field.LastChangedDate, 2))
	require.Empty(t, l.public(field.Name, 3))
	require.Empty(t, l.public(register.GovernorField.Surname, 3), "governors go with their establishment")

	_, err := l.pool.Exec(t.Context(), "delete from history")
	require.ErrorContains(t, err, "append-only")
}

func TestRelationsAreHiddenAndShownWithTheirEstablishment(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	l.apply(openLarkfield("")...)
	status := func(code string) workflow.Change {
		return workflow.Update(register.Establishments, larkfield, setting(register.EstablishmentField.Status, code))
	}
	require.Empty(t, l.public(register.GovernorField.Surname, l.apply(status(register.StatusCreatedInError))))
	require.Equal(t, []string{"Ashby"}, l.public(register.GovernorField.Surname, l.apply(status(register.StatusOpen))))
}

func TestAGovernorIsCurrentThenHistoricThenGone(t *testing.T) {
	t.Parallel()
	l, current := newLedger(t), register.GovernorField.IsCurrent
	first := l.apply(openLarkfield("2030-06-01")...)
	require.Equal(t, []string{"true"}, l.public(current, first))

	l.now = time.Date(2030, 6, 1, 23, 0, 0, 0, time.UTC) // Midnight in British Summer Time.
	require.Equal(t, []string{"false"}, l.public(current, l.apply()))
	l.now = time.Date(2031, 6, 1, 12, 0, 0, 0, time.UTC)
	require.Zero(t, l.apply())
	l.now = l.now.AddDate(0, 0, 1)
	require.Empty(t, l.public(current, l.apply()))
	require.Empty(t, l.public(current, first), "the past forgets too")

	err := sharing.Read(t.Context(), l.pool, sharing.Selection{Table: register.Governors, Revision: first, Whole: true}, nil)
	require.ErrorIs(t, err, sharing.ErrOvertaken)
}

func TestABadChangeUndoesItsWholeSet(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	for code, bad := range map[fault.Code]workflow.Change{
		fault.Conflict: openLarkfield("")[0],
		fault.NotFound: workflow.Create(register.Memberships, register.Key{ID: larkfield.ID, Other: 5}),
		fault.BadInput: workflow.Update(register.Establishments, larkfield, setting(register.EstablishmentField.Phase, "77")),
	} {
		_, err := l.try(append(openLarkfield(""), bad)...)
		require.Equal(t, code, fault.CodeOf(err), err)
	}
	require.Equal(t, 1, l.apply(openLarkfield("")...))
}

func TestConcurrentWritersTakeRevisionsWithoutGaps(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	revisions := make([]int, 8)
	var writers sync.WaitGroup
	for i := range revisions {
		writers.Go(func() {
			revisions[i], _ = l.try(workflow.Create(register.Groups, register.Key{ID: i + 1}, setting(register.GroupField.Name, "Trust")))
		})
	}
	writers.Wait()
	require.ElementsMatch(t, []int{1, 2, 3, 4, 5, 6, 7, 8}, revisions)
	for revision := range 9 {
		require.Len(t, l.public(register.GroupField.Name, revision), revision)
	}
}

func TestRefreshRepairsOnlyWhatDiffers(t *testing.T) {
	t.Parallel()
	l := newLedger(t)
	revision := l.apply(openLarkfield("")...)
	_, err := l.pool.Exec(t.Context(), "update gias_sharing.establishment_cache set name = 'Spoilt'; delete from gias_sharing.staff_record_cache")
	require.NoError(t, err)

	repairs, err := sharing.Refresh(t.Context(), l.pool)
	require.NoError(t, err)
	require.Equal(t, sharing.Counts{"establishment_cache": {Removed: 1, Written: 1}, "staff_record_cache": {Written: 1}}, repairs)
	require.Equal(t, []string{"Lark\tfield \\N"}, l.public(register.EstablishmentField.Name, revision))
}
