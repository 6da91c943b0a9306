package bulk_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/archive"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/request"
)

// killer is the database's view of a worker that is killed: at a chosen statement its connection drops with no
// goodbye, and so does every one that it uses from then on.
type killer struct{ statementsLeft atomic.Int64 }

type killerKey struct{}

// doomed returns a context whose work dies after that many statements.
func (k *killer) doomed(ctx context.Context, statements int) context.Context {
	k.statementsLeft.Store(int64(statements))
	return context.WithValue(ctx, killerKey{}, true)
}

func (k *killer) hasStruck() bool { return k.statementsLeft.Load() < 0 }

func (k *killer) TraceQueryStart(ctx context.Context, conn *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	if ctx.Value(killerKey{}) != nil && k.statementsLeft.Add(-1) < 0 {
		_ = conn.PgConn().Conn().Close()
	}
	return ctx
}

func (*killer) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

// manySchools adds schools, and returns a sheet that gives each a capacity.
func (o *office) manySchools(count int) func(capacity int) string {
	changes := make([]workflow.Change, count)
	for i := range changes {
		changes[i] = school(200000+i, fmt.Sprint("School ", i), "01", "201")
	}
	o.Apply(changes...)
	return func(capacity int) string {
		var content strings.Builder
		content.WriteString("URN,Capacity\n")
		for i := range count {
			fmt.Fprintf(&content, "%d,%d\n", 200000+i, capacity)
		}
		return content.String()
	}
}

func TestAWorkerKilledAtAnyPointAppliesEachRowExactlyOnce(t *testing.T) {
	t.Parallel()
	const rows = 20
	k := new(killer)
	o := newOffice(t, func(config *app.Config) { config.Tracers = []pgx.QueryTracer{k} })
	sheetOf := o.manySchools(rows)
	// Each upload dies one statement later than the last, until one runs to its end.
	for point := 0; ; point++ {
		upload := o.preview(o.authority, sheetOf(1000+point))
		_, err := o.Bulk.Confirm(o.authority.Context(t), upload.ID, bulk.Choice{})
		require.NoError(t, err)
		_, _ = o.Bulk.Run(k.doomed(t.Context(), point), new(queue.Run), upload.ID)
		survived := !k.hasStruck()
		for range 2 {
			_, err = o.Bulk.Run(t.Context(), new(queue.Run), upload.ID)
			require.NoError(t, err)
		}

		upload, err = o.Bulk.Get(o.authority.Context(t), upload.ID)
		require.NoError(t, err)
		require.Equal(t, bulk.Completed, upload.State)
		require.Equal(t, bulk.Counts{Applies: rows}, upload.Counts)
		require.Equal(t, rows, o.count(fmt.Sprintf("select count(*) from establishment where capacity = %d", 1000+point)))
		for _, table := range []string{"history where field = 'capacity'", "change_request", "bulk_update_message"} {
			require.Equal(t, rows*(point+1), o.count("select count(*) from "+table), "%s, killed at %d", table, point)
		}
		if survived {
			require.Greater(t, point, 20)
			return
		}
	}
}

type archiving struct {
	*office

	archive *pgx.Conn
}

func newArchiving(t *testing.T, options ...apptest.Option) archiving {
	t.Helper()
	url := testenv.EmptyDatabaseURL(t)
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return archiving{newOffice(t, append([]apptest.Option{func(config *app.Config) { config.ArchiveDatabaseURL = url }}, options...)...), conn}
}

func (a archiving) archived(table string) (n int) {
	a.t.Helper()
	require.NoError(a.t, a.archive.QueryRow(a.t.Context(), "select count(*) from gias_archive."+table).Scan(&n))
	return n
}

func (a archiving) inArchive(sql string) {
	a.t.Helper()
	_, err := a.archive.Exec(a.t.Context(), sql)
	require.NoError(a.t, err)
}

func (o *office) passAYear() { o.clock.Store(new(o.clock.Load().AddDate(1, 0, 0).Add(time.Second))) }

func unwatched(string, int64, int64) {}

func TestAnArchiveRunKilledAtRandomPointsArchivesEachRowExactlyOnce(t *testing.T) {
	t.Parallel()
	const rows = archive.BatchSize + 10
	k, random := new(killer), rand.New(rand.NewPCG(8, 8))
	a := newArchiving(t, func(config *app.Config) { config.Tracers = []pgx.QueryTracer{k} })
	sheetOf := a.manySchools(rows)
	uploads := []*bulk.Upload{a.apply(a.authority, sheetOf(1)), a.apply(a.authority, "URN,Town\n100001,Newtown\n")}
	before := a.messages(uploads[0])
	a.passAYear()

	const statements = 12 // A whole run takes this many on the register.
	for _, point := range random.Perm(statements) {
		_, err := a.Archive.Run(k.doomed(t.Context(), point), unwatched)
		require.Error(t, err, point)
		require.Equal(t, rows+1, a.count("select count(*) from bulk_update_message"), point)
	}
	for _, deleted := range []int{rows + 1, 0} {
		report, err := a.Archive.Run(t.Context(), unwatched)
		require.NoError(t, err)
		require.Equal(t, deleted, report.Deleted)
		require.Equal(t, rows+1, a.archived("bulk_update_message"))
	}
	require.Zero(t, a.count("select count(*) from bulk_update_message"))
	upload, err := a.Bulk.Get(a.authority.Context(t), uploads[0].ID)
	require.NoError(t, err)
	require.NotNil(t, upload.ArchivedAt)
	require.Equal(t, before, a.messages(upload))
}

func TestOnlyMessagesStrictlyOlderThanAYearMoveAndGovernorsDetailsStayOut(t *testing.T) {
	t.Parallel()
	a := newArchiving(t)
	old := a.apply(a.school, "GID,Surname\n7,Marker\n")
	a.clock.Store(new(a.clock.Load().Add(time.Second)))
	a.apply(a.authority, "URN,Town\n100001,Newtown\n")
	a.clock.Store(new(a.clock.Load().AddDate(1, 0, 0)))

	record, err := a.Queue.RunHere(t.Context(), queue.Request{Job: "archive"}, nil)
	require.NoError(t, err)
	require.NoError(t, record.Err())
	require.Equal(t, queue.Counts{"copied": 1, "deleted": 1}, record.Counts)
	require.Equal(t, 1, a.archived("bulk_update_message where detail = ''"))
	old, err = a.Bulk.Get(a.school.Context(t), old.ID)
	require.NoError(t, err)
	page, _, err := a.Bulk.Messages(a.school.Context(t), old, bulk.Rows{Results: []request.Result{request.Applies}}, 10, 0)
	require.NoError(t, err)
	require.Equal(t, []any{"Applied.", int32(larkfieldChair)}, []any{page[0].Text, *page[0].GID})
}

func TestNothingIsDeletedIfTheArchiveFailsMidwayOrLosesRows(t *testing.T) {
	t.Parallel()
	a := newArchiving(t)
	_, err := a.Archive.Run(t.Context(), unwatched)
	require.NoError(t, err)
	a.apply(a.authority, "URN,Town\n100001,Newtown\n")
	a.apply(a.authority, "URN,Town\n100002,Newtown\n")
	a.passAYear()

	a.inArchive("create trigger fault before insert on gias_archive.bulk_update_message for each row when (new.urn = 100002) execute function suppress_redundant_updates_trigger()")
	_, err = a.Archive.Run(t.Context(), unwatched)
	require.ErrorContains(t, err, "copy the messages of bulk update 2")
	a.inArchive(`create function lose() returns trigger language plpgsql as 'begin return null; end';
		create or replace trigger fault before insert on gias_archive.bulk_update_message for each row when (new.urn = 100002) execute function lose()`)
	_, err = a.Archive.Run(t.Context(), unwatched)
	require.ErrorContains(t, err, "the archive's copy differs")
	require.Equal(t, 2, a.count("select count(*) from bulk_update_message"))
}

func TestASleepingArchiveIsWaitedForAndAnUnreachableOneCostsNothing(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.apply(o.authority, "URN,Town\n100001,Newtown\n")
	o.passAYear()
	awake := testenv.EmptyDatabaseURL(t)
	asleep := strings.Replace(awake, "?", "_asleep?", 1)
	wakingAfter := func(knocks int, wait time.Duration) error {
		store := archive.New(archive.Config{Register: o.Pool, Wait: wait, Now: o.Config.Now, Locate: func(context.Context) (string, error) {
			if knocks--; knocks >= 0 {
				return asleep, nil
			}
			return awake, nil
		}})
		defer store.Close()
		_, err := store.Run(t.Context(), unwatched)
		return err
	}
	require.ErrorContains(t, wakingAfter(1000, 50*time.Millisecond), "did not answer")
	require.Equal(t, 1, o.count("select count(*) from bulk_update_message"))
	require.NoError(t, wakingAfter(2, time.Minute))
	require.Zero(t, o.count("select count(*) from bulk_update_message"))
}

func TestOneUsersActivityIsCopiedAndKept(t *testing.T) {
	t.Parallel()
	a := newArchiving(t)
	for _, ctx := range []context.Context{a.school.Context(t), a.school.Context(t), a.authority.Context(t)} {
		require.NoError(t, auth.Log(ctx, a.Pool, "test.act", "", ""))
	}
	for range 2 {
		output := a.Command("--archive-database-url", a.Config.ArchiveDatabaseURL, "archive", "activity", "--email", "Head@example.org")
		require.Equal(t, "Entries copied to the archive: 2.\n", output.Stdout, output.Stderr)
	}
	require.Equal(t, 2, a.archived("user_activity"))
	require.Equal(t, 3, a.count("select count(*) from user_activity where action = 'test.act'"))
	require.Contains(t, a.Command("archive", "activity", "--email", "head@example.org").Stderr, "ARCHIVE_DATABASE_URL is not set")
}
