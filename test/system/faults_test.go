package system_test

import (
	"flag"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/testenv"
)

var (
	faultCount = flag.Int("faults", 12, "how many faults TestFaults injects")
	seed       = flag.Uint64("seed", 1, "chooses the order and length of the faults")
)

// fault is something that can go wrong. Faults of different parts may overlap.
type fault struct {
	name   string
	part   part
	inject func() (mend func())
}

// part orders mending, as a process can start only once its database is back.
type part int

const (
	postgresServer part = iota
	postgresLink
	redisPart
	firstProcess
)

func faultsOf(t *testing.T, pg *database, toPostgres link, cache *testenv.RedisServer, toRedis link, processes []*node) []fault {
	stopPostgres := func(signal os.Signal) func() func() {
		return func() func() { pg.Stop(signal); return pg.start }
	}
	faults := []fault{
		{"restart PostgreSQL", postgresServer, stopPostgres(syscall.SIGINT)},
		{"crash PostgreSQL", postgresServer, stopPostgres(syscall.SIGQUIT)},
		{"cut PostgreSQL off", postgresLink, toPostgres.cut},
		{"stall PostgreSQL", postgresLink, toPostgres.stall},
		{"kill Redis", redisPart, func() func() { cache.Stop(); return cache.Start }},
		{"cut Redis off", redisPart, toRedis.cut},
		{"stall Redis", redisPart, toRedis.stall},
		{"flush Redis", redisPart, func() func() {
			cache.MustDo("FLUSHALL")
			return func() {}
		}},
	}
	for i, process := range processes {
		faults = append(faults, fault{"kill " + process.args[len(process.args)-2], firstProcess + part(i), func() func() {
			require.Equal(t, -1, process.Stop(os.Kill), "it had already ended:\n%s", process.Output())
			return process.start
		}})
	}
	return faults
}

func TestFaults(t *testing.T) {
	pg, cache := newDatabase(t), testenv.Redis(t)
	toPostgres, toRedis := newLink(t, pg.addr), newLink(t, cache.Addr)
	in := install(t, urlAt(toPostgres.addr), "REDIS_URL=redis://"+toRedis.addr, "GIAS_RATE_LIMIT=off")
	readers := in.with("GIAS_NO_WORKERS=true")
	// One node hears of revisions by polling alone, and the other keeps no whole responses.
	nodes := []*node{readers.serve("--poll-only", "--poll-every=100ms"), readers.serve("--response-cache=off")}
	faults := faultsOf(t, pg, toPostgres, cache, toRedis, append([]*node{in.worker(), in.worker()}, nodes...))

	load := startWorkload(t, nodes, in.steward())
	random := rand.New(rand.NewPCG(*seed, 0))
	var deck []fault // Dealt like cards, so that even a short run meets every fault.
	for injected := 0; injected < *faultCount && !t.Failed(); {
		if len(deck) == 0 {
			deck = slices.Clone(faults)
			random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		}
		together := 1
		if len(deck) > 1 && deck[0].part != deck[1].part && random.IntN(3) == 0 {
			together = 2
		}
		suffer(t, deck[:together], time.Duration(random.IntN(1500))*time.Millisecond)
		deck, injected = deck[together:], injected+together
		load.awaitProgress()
	}

	load.finish()
	for _, n := range nodes {
		n.awaitReadiness(http.StatusOK)
	}
	load.audit()
	t.Log(in.run("verify", "--node", "http://"+nodes[0].addr, "--node", "http://"+nodes[1].addr))
}

func suffer(t *testing.T, faults []fault, length time.Duration) {
	slices.SortFunc(faults, func(a, b fault) int { return int(a.part - b.part) })
	var mends []func()
	for _, fault := range faults {
		t.Logf("%s for %s", fault.name, length)
		mends = append(mends, fault.inject())
	}
	time.Sleep(length) // This is the fault itself, and no wait for something to happen.
	for _, mend := range mends {
		mend()
	}
}
