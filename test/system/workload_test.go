package system_test

import (
	"context"
	"math/rand/v2"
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

	listQuery = `{ establishments(search: "Faultline", orderBy: NAME, first: 100) { nodes { urn name website } } }`
	feedQuery = `query($since: Int!, $after: String) { changes(sinceRevision: $since, after: $after) {
		pageInfo { hasNextPage endCursor } nodes { revision urn field newValue } } }`
)

// edit is a renaming that a node acknowledged.
type edit struct {
	urn  int
	word string
}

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

	mu      sync.Mutex
	edits   map[int]edit
	answers map[string]bool

	// The follower alone uses these, until the clients have stopped.
	feed   []feedEntry
	cursor *string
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
		every(100*time.Millisecond, w.write)
	}
	every(5*time.Millisecond, func() { w.remember(pick(nodes).school(pick(w.urns))) })
	every(20*time.Millisecond, func() { w.remember(pick(nodes).post(listQuery, nil)) })
	every(100*time.Millisecond, func() { w.follow() })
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

// write sends one edit, under one key, until some node acknowledges it.
func (w *workload) write() {
	change := edit{pick(w.urns), newWord()}
	reply := pick(w.nodes).rename(w.token, change.urn, change.word)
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

	if again := pick(w.nodes).school(change.urn, atLeast(revision)...); w.remember(again) {
		assert.GreaterOrEqual(w.t, revisionOf(again), revision)
	}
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

func (w *workload) finish() {
	w.stop()
	w.clients.Wait()
}
