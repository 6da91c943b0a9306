package mirror_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/mirror"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func (w *world) rename(name string) int {
	return w.Apply(apptest.Update(register.Groups, 5001, fields{"name": name}))
}

// proxy stands in front of a node, and lets edit change its JSON answers.
func proxy(t *testing.T, node string, edit func(body []byte) []byte) string {
	t.Helper()
	to, err := url.Parse(node)
	require.NoError(t, err)
	server := httptest.NewServer(&httputil.ReverseProxy{
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(to)
			r.Out.Header.Del("Accept-Encoding")
		},
		ModifyResponse: func(r *http.Response) error {
			if !strings.Contains(r.Header.Get("Content-Type"), "json") {
				return nil
			}
			body, err := io.ReadAll(r.Body)
			r.Header.Del("Content-Length")
			r.Body = io.NopCloser(bytes.NewReader(edit(body)))
			return err
		},
	})
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func TestTheCommandMakesPlainDocumentedTablesWithNoRegisterOfItsOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p, folder := w.newPartner(), filepath.Join(t.TempDir(), "unused")
	w.rename("Marsh Trust")
	var stdout, stderr bytes.Buffer
	require.Zero(t, cli.Run(t.Context(), []string{"--data-dir", folder, "mirror", w.URL + "/graphql/", "--into", p.Database, "--once"}, &stdout, &stderr), stderr.String())
	require.Equal(t, "The schema gias_mirror is up to date, at revision 3.\n", stdout.String())
	require.NoDirExists(t, folder)
	p.requireEqualTo(w)

	require.Equal(t, []string{"integer date numeric text"}, p.column(`select concat_ws(' ', pg_typeof(urn), pg_typeof(open_date),
		pg_typeof(free_school_meals_percentage), pg_typeof(local_authority)) from gias_mirror.establishments limit 1`))
	require.Empty(t, p.column(`select relname || '.' || attname from pg_attribute join pg_class c on c.oid = attrelid
		where relnamespace = 'gias_mirror'::regnamespace and relkind = 'r' and relname <> 'mirror_state' and attnum > 0 and col_description(c.oid, attnum) is null`))

	manual, err := os.ReadFile("../../docs/mirror.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```sql\n(select.*?)```").FindAllSubmatch(manual, -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		result, err := p.pool.Exec(t.Context(), string(example[1]))
		require.NoError(t, err)
		require.Positive(t, result.RowsAffected())
	}
}

func TestEachRevisionIsOneTransactionWithItsPosition(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.newPartner()
	p.once()
	p.exec(`create table seen (xid xid8 default pg_current_xact_id(), what text);
		create function see() returns trigger language plpgsql as
			$$ begin insert into seen (what) values (coalesce(to_jsonb(new)->>'revision', tg_table_name)); return null; end $$;
		create trigger see after insert or update on gias_mirror.groups for each row execute function see();
		create trigger see after update on gias_mirror.establishments for each row execute function see();
		create trigger see after update on gias_mirror.mirror_state for each row when (new.revision <> old.revision) execute function see()`)
	w.rename("Marsh Trust")
	var many []workflow.Change // More than a page, and than one write.
	for uid := range 2100 {
		many = append(many, apptest.Create(register.Groups, 6000+uid, fields{"name": "Trust"}))
	}
	w.Apply(many...)
	last := w.Apply(apptest.Update(register.Establishments, 100001, fields{"name": "Lark Rise"}))

	await := p.follow()
	await(last)
	await(w.rename("Reed Trust"))
	require.Equal(t, []string{"3 establishments groups", "4 groups", "5 establishments", "6 establishments groups"},
		p.column("select string_agg(distinct what, ' ') from seen group by xid order by xid"))
	p.requireEqualTo(w)
}

func TestItTouchesNothingThatItDidNotMake(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.newPartner()
	p.Schema = "public"
	for _, name := range []string{"mirror_state", "governors"} {
		p.exec("create table " + name + " as select 1 as gid")
		require.ErrorContains(t, p.tryOnce(t.Context()), "public."+name+" was not made by gias mirror")
		require.Equal(t, []string{name}, p.column("select tablename::text from pg_tables where schemaname = 'public'"))
		p.exec("drop table " + name)
	}

	p.once()
	p.exec(`alter table establishments add note text; update establishments set note = 'ours';
		create view open_schools as select urn from establishments where status = '1';
		create table visits (urn integer references establishments on delete cascade); insert into visits values (100002), (100003)`)
	w.rename("Marsh Trust")
	p.Filter = mirror.Filter{Tables: []string{"establishments"}, Scope: mirror.Scope{TrustUIDs: []int{5001}}}
	p.once()
	p.requireEqualTo(w)
	require.Equal(t, []string{"100002 ours"}, p.column("select urn || ' ' || note from establishments join open_schools using (urn) join visits using (urn)"))

	p.exec("drop table establishments cascade; create table establishments as select 100002 as urn, 'Mine' as trust_name")
	w.rename("Reed Trust")
	require.ErrorContains(t, p.tryOnce(t.Context()), "public.establishments was not made by gias mirror")
	require.Equal(t, []string{"Mine"}, p.column("select trust_name from establishments"))
}

func TestMistakesAreRefusedAtOnceAndLoseNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.newPartner()
	p.once()
	for message, mistake := range map[string]func(*mirror.Config){
		"must begin with http":   func(c *mirror.Config) { c.Server = "localhost:8080" },
		"must be like postgres":  func(c *mirror.Config) { c.Database = "mysql://user:secret@host" },
		"does not exist":         func(c *mirror.Config) { c.Database += "&dbname=absent" },
		`"999" is not a code`:    func(c *mirror.Config) { c.Filter.LocalAuthorityCodes = []string{"999"} },
		`has no table "schools"`: func(c *mirror.Config) { c.Filter.Tables = []string{"schools"} },
		"answered 40":            func(c *mirror.Config) { c.Server += "/elsewhere" },
	} {
		config := p.Config
		mistake(&config)
		err := mirror.Run(t.Context(), config)
		require.ErrorContains(t, err, message)
		require.NotContains(t, err.Error(), "secret")
	}
	p.requireEqualTo(w)
}

func TestItReloadsAfterUnknownRevision(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.newPartner()
	log := p.keepLog()
	p.once()
	// The copy has a revision that the register then loses.
	p.exec(`update gias_mirror.mirror_state set revision = 3; update gias_mirror.groups set name = 'Lost';
		insert into gias_mirror.governors (gid) values (99); delete from gias_mirror.links`)
	require.Zero(t, w.Command("recovered").Status)
	require.Greater(t, w.rename("Marsh Trust"), 3)

	p.once()
	require.Equal(t, 1, log.count("has no revision 3"))
	p.requireEqualTo(w)
}

func TestItReloadsFromAnotherRegisterWithTheSameRevisions(t *testing.T) {
	t.Parallel()
	w, other := newWorld(t), &world{Node: apptest.Start(t), t: t}
	other.ImportOn("2024-01-01", "URN,EstablishmentName\n100009,Elsewhere\n")
	other.Apply(apptest.Create(register.Groups, 1, fields{"name": "Other Trust"}))
	other.publish()
	p := w.newPartner()
	p.once()
	p.Server = other.URL
	p.once()
	p.requireEqualTo(other)
}

func TestANodeThatIsBehindCausesNoReload(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	behind := apptest.Start(t, apptest.Beside(w.Node), func(config *app.Config) {
		config.DataDir, config.PollOnly, config.PollEvery = w.Config.DataDir, true, time.Hour
	})
	p := w.newPartner()
	log := p.keepLog()
	w.rename("Marsh Trust")
	p.once()
	p.Server = behind.URL
	p.once()
	require.Equal(t, 1, log.count(loaded))
	p.requireEqualTo(w)
}

func TestItAddsAndFillsAColumnWhenTheRegisterGainsAField(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// Until its upgrade, the server does not know of this one.
	var isUpgraded atomic.Bool
	mention := regexp.MustCompile(`(?s)\{\s*"name":\s*"senProvisions".*?\},`)
	older := proxy(t, w.URL, func(body []byte) []byte {
		if isUpgraded.Load() {
			return body
		}
		return mention.ReplaceAll(body, nil)
	})
	stopped, running, clashing := w.newPartner(), w.newPartner(), w.newPartner()
	for _, p := range []*partner{stopped, running, clashing} {
		p.Server = older
		p.once()
		require.Empty(t, p.column("select column_name::text from information_schema.columns where column_name = 'sen_provisions'"))
	}
	await := running.follow()
	await(w.Published.Revision())
	clashing.exec("alter table gias_mirror.establishments add sen_provisions text")

	isUpgraded.Store(true)
	stopped.once()
	stopped.requireEqualTo(w)
	require.ErrorContains(t, clashing.tryOnce(t.Context()), "establishments.sen_provisions was not made by gias mirror")
	await(w.Apply(apptest.Update(register.Establishments, 100002, fields{"senProvisions": "VI"})))
	running.requireEqualTo(w)
}

func TestMirrorsThatOverlapDoNoHarm(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.newPartner()
	for round := range 2 {
		for i := range 5 {
			w.rename("Trust " + strconv.Itoa(10*round+i))
		}
		var runs errgroup.Group
		for range 3 {
			runs.Go(func() error { return p.tryOnce(t.Context()) })
		}
		require.NoError(t, runs.Wait())
		p.requireEqualTo(w)
	}
}
