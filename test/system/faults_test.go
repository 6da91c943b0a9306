package system_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var (
	faultCount = flag.Int("faults", 0, "how many faults TestFaults injects; 0 is each kind once")
	seed       = flag.Uint64("seed", 1, "chooses the order and length of the faults")
)

// graveEvery is how many rounds of the other faults there are to one of the grave ones, which take many seconds each.
const graveEvery = 6

// fault is something that can go wrong. Faults of different parts may overlap.
type fault struct {
	name   string
	part   part
	inject func() (mend func())
}

// part orders mending, as a process can start only once its database is back.
type part int

const (
	// everything is the part of a grave fault, which overlaps no other.
	everything part = iota
	postgresServer
	postgresLink
	redisPart
	firstProcess
)

func (c *cluster) faults() []fault {
	faults := []fault{
		{"freeze the holder of the lock", everything, c.freezeHolder},
		{"fail over to a standby", everything, c.failOver},
		{"restore a backup", everything, c.restore},
		{"restart PostgreSQL", postgresServer, c.stopPostgres(syscall.SIGINT)},
		{"crash PostgreSQL", postgresServer, c.stopPostgres(syscall.SIGQUIT)},
		{"make PostgreSQL read-only", postgresServer, c.readOnlySpell},
		{"cut PostgreSQL off", postgresLink, c.toPostgres.cut},
		{"stall PostgreSQL", postgresLink, c.toPostgres.stall},
		{"kill Redis", redisPart, func() func() { c.cache.Stop(); return c.cache.Start }},
		{"cut Redis off", redisPart, c.toRedis.cut},
		{"stall Redis", redisPart, c.toRedis.stall},
		{"flush Redis", redisPart, func() func() { c.cache.MustDo("FLUSHALL"); return func() {} }},
	}
	for i, process := range c.processes() {
		name, part := fmt.Sprint(process.args[len(process.args)-2], " ", i%2+1), firstProcess+part(i)
		faults = append(faults, fault{"freeze " + name, part, process.freeze}, fault{"kill " + name, part, func() func() {
			require.Equal(c.t, -1, process.Stop(os.Kill), "it had already ended:\n%s", process.Output())
			return process.start
		}})
	}
	return faults
}

// deal shuffles the faults like cards, round after round, so that the first round meets every one.
func deal(faults []fault, count int, random *rand.Rand) (deck []fault) {
	for round := 0; len(deck) < count; round++ {
		cards := slices.DeleteFunc(slices.Clone(faults), func(f fault) bool { return f.part == everything && round%graveEvery != 0 })
		random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		deck = append(deck, cards...)
	}
	return deck[:count]
}

func TestFaults(t *testing.T) {
	c, random := startCluster(t), rand.New(rand.NewPCG(*seed, 0))
	faults := c.faults()
	for deck := deal(faults, cmp.Or(*faultCount, len(faults)), random); len(deck) > 0 && !t.Failed(); {
		together := 1
		if len(deck) > 1 && deck[0].part != deck[1].part && min(deck[0].part, deck[1].part) != everything && random.IntN(2) == 0 {
			together = 2
		}
		// Most are brief, and a few outlast the nodes' timeouts.
		length := time.Duration(min(random.ExpFloat64()*300, 3500)) * time.Millisecond
		began := time.Now()
		suffer(t, deck[:together], length)
		c.load.awaitProgress()
		t.Logf("  over after %s", time.Since(began).Round(time.Millisecond))
		deck = deck[together:]
	}

	c.load.finish()
	for _, process := range c.processes() {
		process.awaitReadiness(http.StatusOK)
	}
	c.load.audit()
	t.Log(c.in.run("verify", "--node", "http://"+c.nodes[0].addr, "--node", "http://"+c.nodes[1].addr))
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
