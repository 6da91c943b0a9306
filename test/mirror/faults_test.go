package mirror_test

import (
	"context"
	"fmt"
	"io"
	"math"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

// wire relays connections to a server, and breaks at a chosen byte.
type wire struct {
	// address is the server's, but through the wire.
	address string
	// left is how many more bytes get through, in either direction. While it is negative the network is down.
	left   atomic.Int64
	broken chan struct{}
}

func newWire(t *testing.T, address string) *wire {
	t.Helper()
	parsed, err := url.Parse(address)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	network, server := "tcp", parsed.Host
	if database, err := pgconn.ParseConfig(address); err == nil {
		network, server = pgconn.NetworkAddress(database.Host, database.Port)
		parsed.RawQuery = "sslmode=disable"
	}
	parsed.Host = listener.Addr().String()
	w := &wire{address: parsed.String(), broken: make(chan struct{}, 1)}
	w.mend(math.MaxInt64)
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial(network, server); err == nil {
				go w.relay(near, far)
				go w.relay(far, near)
			}
		}
	}()
	return w
}

func (w *wire) mend(bytes int64) {
	select {
	case <-w.broken:
	default:
	}
	w.left.Store(bytes)
}

func (w *wire) mendOnceBroken(t *testing.T) {
	t.Helper()
	select {
	case <-w.broken:
		w.mend(math.MaxInt64)
	case <-time.After(patience):
		t.Fatal("nothing broke the wire")
	}
}

func (w *wire) relay(to io.WriteCloser, from io.Reader) {
	defer to.Close()
	for buffer := make([]byte, 4096); ; {
		n, err := from.Read(buffer)
		left := w.left.Add(-int64(n))
		if _, writeErr := to.Write(buffer[:max(0, int64(n)+min(left, 0))]); n > 0 && left < 0 {
			select {
			case w.broken <- struct{}{}:
			default:
			}
			return
		} else if err != nil || writeErr != nil {
			return
		}
	}
}

// links are the two networks that a mirror depends on.
var links = map[string]func(*partner) *string{
	"the register": func(p *partner) *string { return &p.Server },
	"the database": func(p *partner) *string { return &p.Database },
}

// busyDay makes revisions that each change several tables.
func (w *world) busyDay(revisions int, each func()) {
	for i := range revisions {
		w.Apply(apptest.Update(register.Groups, 5001, fields{"name": fmt.Sprint("Trust ", w.Published.Revision())}),
			apptest.Create(register.Governors, 100*w.Published.Revision()+i, fields{"uid": "5001", "surname": "Ashden"}))
		each()
	}
}

func TestWhereverItStopsTheTablesAreAtOneRevision(t *testing.T) {
	t.Parallel()
	for name, link := range links {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			p, at := w.newPartner(), map[int]records{-1: nil, w.Published.Revision(): w.publish()}
			wire := newWire(t, *link(p))
			*link(p) = wire.address
			// Each run gets further than the last before it is cut off and stopped, until one finishes.
			sweep := func(growth float64) (stops int) {
				for bytes := 300.0; ; bytes *= growth {
					wire.mend(int64(bytes))
					ctx, stop := context.WithCancel(t.Context())
					ended := make(chan error)
					go func() { ended <- p.tryOnce(ctx) }()
					var err error
					select {
					case err = <-ended:
					case <-wire.broken:
						stop()
						err = <-ended
					}
					stop()
					held, revision := p.held()
					require.Contains(t, at, revision)
					requireSame(t, at[revision], held, "at revision %d, after %.0f bytes", revision, bytes)
					if err == nil {
						require.Equal(t, w.Published.Revision(), revision)
						return stops
					}
					require.Less(t, bytes, 1e7, err)
					stops++
				}
			}
			require.Greater(t, sweep(1.5), 8, "in the first load")
			w.busyDay(3, func() { at[w.Published.Revision()] = w.publish() })
			require.Greater(t, sweep(1.25), 8, "in the feed")
			p.exec("update gias_mirror.mirror_state set origin = 'another register'")
			require.Greater(t, sweep(1.7), 5, "in a reload")
		})
	}
}

func TestItCarriesOnAfterALostNetwork(t *testing.T) {
	t.Parallel()
	for name, link := range links {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			p := w.newPartner()
			wire := newWire(t, *link(p))
			*link(p) = wire.address
			log := p.keepLog()

			wire.mend(20_000) // In the first load.
			await := p.follow()
			wire.mendOnceBroken(t)
			await(w.Published.Revision())
			for _, bytes := range []int64{0, 700} {
				wire.mend(bytes)
				w.busyDay(2, func() {})
				wire.mendOnceBroken(t)
				await(w.Published.Revision())
			}
			p.requireEqualTo(w)
			require.Equal(t, 1, log.count(loaded))
		})
	}
}

func TestAKilledProcessLeavesNoPartOfItsWork(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.newPartner()
	// killWhenHeld starts the command, and kills it once it waits for what a statement has locked.
	killWhenHeld := func(lock string) {
		holder, err := p.pool.Begin(t.Context())
		require.NoError(t, err)
		_, err = holder.Exec(t.Context(), lock)
		require.NoError(t, err)
		command := exec.CommandContext(t.Context(), os.Args[0], "mirror", w.URL, "--into", p.Database)
		command.Env = append(os.Environ(), asCommand+"=1")
		process := testenv.StartProcess(t, command, "")
		require.Eventually(t, func() bool {
			return strings.Join(p.column("select application_name from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'"), "") == "mirror of gias"
		}, patience, 10*time.Millisecond)
		require.Equal(t, -1, process.Stop(os.Kill), process.Output())
		require.NoError(t, holder.Rollback(t.Context()))
	}

	p.exec("create schema gias_mirror")
	killWhenHeld("create table gias_mirror.governors ()") // The last to be loaded.
	_, revision := p.held()
	require.Equal(t, -1, revision)
	p.once()
	before, at := p.held()

	w.busyDay(1, func() {})
	killWhenHeld("lock gias_mirror.governors")
	held, revision := p.held()
	require.Equal(t, at, revision)
	requireSame(t, before, held)
	p.once()
	p.requireEqualTo(w)
}
