package system_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
)

const (
	schoolCount = 12
	writerCount = 3
	// unheard is far more revisions than can be on their way to the clients.
	unheard = 100

	listQuery = `{ establishments(search: "Faultline", orderBy: NAME, first: 100) { nodes { urn name website } } }`
	feedQuery = `query($since: Int!, $after: String) { changes(sinceRevision: $since, after: $after) {
		pageInfo { hasNextPage endCursor } nodes { revision urn field newValue } } }`
)

// edit is a renaming that a node acknowledged.
type edit struct {
	urn  int
	word string
}

// loss is the revisions after one and up to another.
type loss struct{ after, upTo int }

type feedEntry struct {
	revision, urn int
	field, value  string
}

// workload is clients that write, read and follow the feed, and remember all that they were told.
type workload struct {
	t     *testing.T
	nodes []*node
	token string
	urns  []int
	// began is the revision before the first edit, and settled the one at which every school had had one.
	began, settled int

	stop    context.CancelFunc
	clients sync.WaitGroup
	acked   atomic.Int64
	retried atomic.Int64

	// turn is held, for reading, by each of the regular writers while it writes.
	turn sync.RWMutex

	mu      sync.Mutex
	edits   map[int]edit
	answers map[string]bool
	// losses are the times that the register went back, and refused the revisions that a node said it does not know.
	losses  []loss
	refused []int

	// The follower alone uses these, until the clients have stopped.
	feed     []feedEntry
	cursor   *string
	restarts int
}

func startWorkload(t *testing.T, nodes []*node, token string) *workload {
	t.Helper()
	w := &workload{t: t, nodes: nodes, token: token, urns: nodes[0].schools(schoolCount), edits: map[int]edit{}, answers: map[string]bool{}}
	w.began = revisionOf(nodes[0].mustPost(`{ revision }`, nil))
	for _, urn := range w.urns {
		word := newWord()
		w.settled = nodes[0].mustRename(token, urn, word)
		w.edits[w.settled] = edit{urn, word}
	}
	nodes[1].mustPost(`{ revision }`, nil, atLeast(w.settled)...)

	var ctx context.Context
	ctx, w.stop = context.WithCancel(t.Context())
	t.Cleanup(w.finish)
	every := func(interval time.Duration, act func()) {
		w.clients.Go(func() {
			for ticks := time.Tick(interval); ctx.Err() == nil; <-ticks {
				act()
			}
		})
	}
	for range writerCount {
		every(50*time.Millisecond, func() {
			w.turn.RLock()
			defer w.turn.RUnlock()
			w.write(pick(nodes))
		})
	}
	every(5*time.Millisecond, func() { w.remember(pick(nodes).school(pick(w.urns))) })
	every(20*time.Millisecond, func() { w.remember(pick(nodes).post(listQuery, nil)) })
	every(20*time.Millisecond, func() { w.follow() })
	return w
}

func pick[T any](items []T) T { return items[rand.IntN(len(items))] }

func newWord() string {
	word := make([]byte, 12)
	for i := range word {
		word[i] = 'a' + byte(rand.IntN(26))
	}
	return string(word)
}

// write sends one edit, under one key, to one node and then to any until it is acknowledged.
func (w *workload) write(first *node) {
	change := edit{pick(w.urns), newWord()}
	reply := first.rename(w.token, change.urn, change.word)
	for ticks := time.Tick(tick); !succeeded(reply); reply = pick(w.nodes).rename(w.token, change.urn, change.word) {
		if !w.failedClearly(reply) || w.t.Context().Err() != nil {
			return
		}
		w.retried.Add(1)
		<-ticks
	}
	revision := int(reply.Get("data.edit.revision").Int())
	if !assert.Positive(w.t, revision, reply.Body) {
		return
	}
	w.mu.Lock()
	assert.NotContains(w.t, w.edits, revision, "two edits were given one revision")
	w.edits[revision] = change
	w.mu.Unlock()
	w.acked.Add(1)

	if again := pick(w.nodes).school(change.urn, atLeast(revision)...); !w.isRefusal(again, revision) && w.remember(again) {
		assert.GreaterOrEqual(w.t, revisionOf(again), revision)
	}
}

// isRefusal notes a reply that says a revision is unknown, for the audit to find whether it was truly lost.
func (w *workload) isRefusal(reply apptest.Reply, revision int) bool {
	if reply.ErrorCode() != "UNKNOWN_REVISION" {
		return false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.refused = append(w.refused, revision)
	return true
}

// pause holds the regular writers back, once they have finished what they were sending.
func (w *workload) pause() (resume func()) {
	w.turn.Lock()
	return w.turn.Unlock
}

// latest returns the last revision that was acknowledged.
func (w *workload) latest() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Max(slices.Collect(maps.Keys(w.edits)))
}

// wentBack is called before any node can reach a register that has gone back to a revision, and must have kept those up to safe.
func (w *workload) wentBack(safe, revision int) {
	w.t.Helper()
	require.GreaterOrEqual(w.t, revision, safe, "it lost a change that was acknowledged before the copy was made")
	latest := w.latest()
	require.Greater(w.t, latest, revision, "the fault was to lose something")
	w.mu.Lock()
	defer w.mu.Unlock()
	// A few more may have been committed, and not yet acknowledged.
	w.losses = append(w.losses, loss{after: revision, upTo: latest + unheard})
}

func (w *workload) isLost(revision int) bool {
	return slices.ContainsFunc(w.losses, func(l loss) bool { return l.after < revision && revision <= l.upTo })
}

// failedClearly allows a failure only if there was no answer, or the answer says to try again.
func (w *workload) failedClearly(reply apptest.Reply) bool {
	return reply.Status == 0 || assert.Equal(w.t, "UNAVAILABLE", reply.ErrorCode(), reply.Body)
}

func (w *workload) remember(reply apptest.Reply) bool {
	if !succeeded(reply) {
		w.failedClearly(reply)
		return false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.answers[reply.Body] = true
	return true
}

// follow reads the next page of the feed, and returns the revision up to which it now has every entry, if it knows.
func (w *workload) follow() (reached int) {
	reply := pick(w.nodes).post(feedQuery, apptest.Vars{"since": w.began, "after": w.cursor}, atLeast(w.followed())...)
	if w.isRefusal(reply, w.followed()) {
		w.feed, w.cursor, w.restarts = nil, nil, w.restarts+1
		return 0
	}
	if !succeeded(reply) {
		w.failedClearly(reply)
		return 0
	}
	for _, entry := range reply.Get("data.changes.nodes").Array() {
		w.feed = append(w.feed, feedEntry{
			int(entry.Get("revision").Int()), int(entry.Get("urn").Int()), entry.Get("field").String(), entry.Get("newValue").String(),
		})
		w.cursor = new(reply.Get("data.changes.pageInfo.endCursor").String())
	}
	if reply.Get("data.changes.pageInfo.hasNextPage").Bool() {
		return 0
	}
	return revisionOf(reply)
}

func (w *workload) followed() int {
	if len(w.feed) == 0 {
		return w.began
	}
	return w.feed[len(w.feed)-1].revision
}

func (w *workload) awaitProgress() {
	w.t.Helper()
	goal := w.acked.Load() + writerCount
	require.Eventually(w.t, func() bool { return w.acked.Load() >= goal || w.t.Failed() }, patience, tick, "writes did not resume")
}

// awaitNewEdit returns once an edit that had not yet been sent is acknowledged.
func (w *workload) awaitNewEdit() { w.write(pick(w.nodes)) }

func (w *workload) finish() {
	w.stop()
	w.clients.Wait()
}
