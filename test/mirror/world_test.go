// Package mirror_test holds the snapshot, the feed and gias mirror to one another.
package mirror_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/mirror"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

// asCommand makes the test binary act as gias, so that a test has a real process to kill.
const asCommand = "GIAS_TEST_AS_COMMAND"

// patience ends a test that would otherwise wait for ever.
const patience = time.Minute

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
	}
	slog.SetDefault(slog.New(slog.DiscardHandler)) // The failures here are meant.
	m.Run()
}

type (
	fields = apptest.Fields
	vars   = apptest.Vars
	// records is a copy of the register: the values that are not null, by a name such as "MEMBERSHIP 100002/5001/0".
	records map[string]fields
)

var tableNames = map[string]string{
	"CODE": "codes", "ESTABLISHMENT": "establishments", "GROUP": "groups", "MEMBERSHIP": "memberships",
	"LINK": "links", "GROUP_LINK": "group_links", "GOVERNOR": "governors",
}

func (r records) add(table *register.Table, values fields) {
	var key []string
	for _, field := range table.Fields[:table.KeyFields] {
		key = append(key, values[field.Name])
	}
	r[table.Kind+" "+strings.Join(key, "/")] = values
}

// requireSame shows only the records that differ.
func requireSame(t *testing.T, want, got records, context ...any) {
	t.Helper()
	without := func(these, others records) records {
		rest := records{}
		for name, values := range these {
			if !assert.ObjectsAreEqual(values, others[name]) {
				rest[name] = values
			}
		}
		return rest
	}
	require.Equal(t, without(want, got), without(got, want), context...)
}

// narrowed applies a filter as the manual says to, and shares no code with the product.
func (r records) narrowed(filter mirror.Filter) records {
	among := func(ids []int, text string) bool {
		return slices.ContainsFunc(ids, func(id int) bool { return fmt.Sprint(id) == text })
	}
	members := map[string]bool{}
	for name, values := range r {
		if strings.HasPrefix(name, "MEMBERSHIP") && among(filter.TrustUIDs, values["uid"]) {
			members[values["urn"]] = true
		}
	}
	kept := records{}
	for name, values := range r {
		kind, urn, uid := strings.Fields(name)[0], values["urn"], values["uid"]
		if kind == "CODE" || (filter.Tables == nil || slices.Contains(filter.Tables, tableNames[kind])) &&
			(filter.URNs == nil && filter.UIDs == nil || among(filter.URNs, urn) || among(filter.UIDs, uid)) &&
			(filter.LocalAuthorityCodes == nil || slices.Contains(filter.LocalAuthorityCodes, r["ESTABLISHMENT "+urn]["localAuthority"])) &&
			(filter.TrustUIDs == nil || among(filter.TrustUIDs, uid) || members[urn]) {
			kept[name] = values
		}
	}
	return kept
}

type world struct {
	*apptest.Node

	t *testing.T
}

const schools = `URN,EstablishmentName,LA (code),LA (name),EstablishmentStatus (code),PercentageFSM,Trusts (code),Trusts (name)
100001,Larkfield,201,Larkshire,1,12.5,,
100002,Fenside,202,Wrenshire,1,0,5001,FEN TRUST (AS TYPED)
100003,Tŷ Gwyn \ O'Neill,202,Wrenshire,1,,,
`

// newWorld returns a node with a small register, and its snapshot.
func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{Node: apptest.Start(t), t: t}
	w.Import(apptest.File(t, "schools.csv", schools))
	w.Apply(
		apptest.Update(register.Establishments, 100001, fields{"senProvisions": "ASD,HI", "openDate": "1965-09-01"}),
		apptest.Create(register.Groups, 5001, fields{"name": "Fen Trust", "type": "06"}),
		apptest.Create(register.Groups, 5002, fields{"name": "Wash Trust", "type": "10"}),
		apptest.Relate(register.Memberships, 100002, 5001, fields{"joinedDate": "2021-09-01"}),
		apptest.Relate(register.Memberships, 100002, 5002, fields{"joinedDate": "2019-04-01", "leftDate": "2021-09-01"}),
		apptest.Relate(register.Links, 100001, 100002, fields{"type": register.LinkSuccessor}),
		apptest.Relate(register.GroupLinks, 5002, 5001, fields{"type": register.LinkSuccessor}),
		apptest.Create(register.Governors, 1, fields{"uid": "5001", "forename": "Ada", "surname": "Elmwick"}),
		apptest.Create(register.Governors, 2, fields{"urn": "100002", "forename": "Ben", "surname": "Oakcombe"}))
	w.publish()
	return w
}

func (w *world) get(path string) apptest.Reply { return w.Send(http.MethodGet, path, nil) }

func (w *world) run(options extract.Options) queue.Record {
	w.t.Helper()
	record, err := w.Queue.RunHere(w.t.Context(), queue.Request{Job: extract.ExtractsJob, Options: options}, nil)
	require.NoError(w.t, err)
	return record
}

// publish makes a snapshot, and returns what its JSON Lines hold.
func (w *world) publish() records {
	w.t.Helper()
	record := w.run(extract.Options{Names: extract.SnapshotNames()})
	require.Equal(w.t, queue.Succeeded, record.State, record.Cause)
	listed, found := w.get(extract.SnapshotPath), records{}
	require.EqualValues(w.t, w.Published.Revision(), listed.Get("revision").Int(), listed.Body)
	for _, table := range listed.Get("tables").Array() {
		for line := range strings.Lines(w.get(table.Get(`files.#(format=="JSON_LINES").path`).String()).Body) {
			found.add(register.TableOfKind(table.Get("record").String()), valuesOf(line, func(name string) string { return name }))
		}
	}
	return found
}

func valuesOf(object string, fieldOf func(string) string) fields {
	values := fields{}
	for name, value := range gjson.Parse(object).Map() {
		if value.Type != gjson.Null && fieldOf(name) != "" {
			values[fieldOf(name)] = value.String()
		}
	}
	return values
}

func (w *world) putCode(code register.Code) {
	w.t.Helper()
	_, err := w.Writer.Write(w.t.Context(), workflow.Origin{Source: register.SourceAdministration}, func(set *workflow.ChangeSet) error {
		return set.PutCodes(w.t.Context(), code)
	})
	require.NoError(w.t, err)
	w.CatchUp()
}

// partner is a database of someone else's, with the settings of a mirror into it.
type partner struct {
	mirror.Config

	t    *testing.T
	pool *pgxpool.Pool
}

func (w *world) newPartner() *partner {
	w.t.Helper()
	p := &partner{t: w.t, Config: mirror.Config{Server: w.URL, Database: testenv.EmptyDatabaseURL(w.t), Schema: mirror.DefaultSchema}}
	var err error
	p.pool, err = pgxpool.New(w.t.Context(), p.Database)
	require.NoError(w.t, err)
	w.t.Cleanup(p.pool.Close)
	return p
}

func (p *partner) tryOnce(ctx context.Context) error {
	config := p.Config
	config.Once = true
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return mirror.Run(ctx, config)
}

func (p *partner) once() {
	p.t.Helper()
	require.NoError(p.t, p.tryOnce(p.t.Context()))
}

// follow runs the mirror until the test ends, and returns a wait for it to catch up at a revision.
func (p *partner) follow() (await func(revision int)) {
	ctx, stop := context.WithCancel(p.t.Context())
	config, reached, ended := p.Config, make(chan int, 1000), make(chan struct{})
	config.Reached = func(revision int) { reached <- revision }
	go func() {
		defer close(ended)
		assert.NoError(p.t, mirror.Run(ctx, config))
	}()
	p.t.Cleanup(func() { stop(); <-ended })
	return func(revision int) {
		for at, late := -1, time.After(patience); at != revision; {
			select {
			case at = <-reached:
			case <-late:
				p.t.Fatalf("the mirror is at revision %d, and not %d", at, revision)
			case <-ended:
				p.t.Fatal("the mirror ended")
			}
		}
	}
}

// loaded is in the log once for each load of a snapshot.
const loaded = "loaded the snapshot"

type journal struct {
	mu   sync.Mutex
	text strings.Builder
}

func (j *journal) Write(line []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.Write(line)
}

func (j *journal) count(text string) int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return strings.Count(j.text.String(), text)
}

func (p *partner) keepLog() *journal {
	kept := &journal{}
	p.Logger = slog.New(slog.NewTextHandler(kept, nil))
	return kept
}

func (p *partner) exec(sql string) {
	p.t.Helper()
	_, err := p.pool.Exec(p.t.Context(), sql)
	require.NoError(p.t, err)
}

// column returns a statement's one column of text.
func (p *partner) column(sql string, args ...any) []string {
	p.t.Helper()
	rows, _ := p.pool.Query(p.t.Context(), sql, args...)
	texts, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(p.t, err)
	return texts
}

// held reads the mirror's tables in one statement, with its position. That is -1 if there is no copy.
func (p *partner) held() (found records, revision int) {
	p.t.Helper()
	present := p.column("select tablename::text from pg_tables where schemaname = $1", p.Schema)
	if len(present) == 0 {
		return nil, -1
	}
	selects := []string{"select 'state ' || revision from " + p.Schema + ".mirror_state"}
	for kind, name := range tableNames {
		if slices.Contains(present, name) {
			selects = append(selects, fmt.Sprintf("select '%s ' || to_jsonb(t)::text from %s.%s t", kind, p.Schema, name))
		}
	}
	sql := strings.Join(selects, " union all ")
	found, fieldOf := records{}, map[string]string{}
	for _, table := range register.Tables {
		for _, field := range table.Public {
			fieldOf[register.SnakeCase(field.Name)] = field.Name
		}
	}
	for _, row := range p.column(sql) {
		if kind, object, _ := strings.Cut(row, " "); kind == "state" {
			revision = int(gjson.Parse(object).Int())
		} else {
			found.add(register.TableOfKind(kind), valuesOf(object, func(column string) string { return fieldOf[column] }))
		}
	}
	return found, revision
}

func (p *partner) requireEqualTo(w *world) {
	p.t.Helper()
	held, revision := p.held()
	require.Equal(p.t, w.Published.Revision(), revision)
	requireSame(p.t, w.publish().narrowed(p.Filter), held)
}

// attempt works the extracts job once, and does not wait for another attempt.
func (w *world) attempt(options extract.Options) error {
	ctx, giveUp := context.WithCancelCause(w.t.Context())
	defer giveUp(nil)
	_, err := w.Queue.RunHere(ctx, queue.Request{Job: extract.ExtractsJob, Options: options}, func(record queue.Record) {
		if record.State == queue.Waiting {
			giveUp(errors.New(record.Cause))
		}
	})
	require.NoError(w.t, err)
	return context.Cause(ctx)
}
