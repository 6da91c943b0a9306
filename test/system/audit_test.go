package system_test

import (
	"maps"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/test/apptest"
)

// audit holds all that the clients were told against the one story that the acknowledgements allow.
func (w *workload) audit() {
	w.t.Helper()
	acknowledged := len(w.edits)
	maps.DeleteFunc(w.edits, func(revision int, _ edit) bool { return w.isLost(revision) })
	last := w.latest()
	for _, n := range w.nodes {
		w.remember(n.mustPost(listQuery, nil, atLeast(last)...))
	}
	w.auditFeed(last)
	w.auditAnswers()
	w.auditLosses()
	w.t.Logf("%d edits acknowledged after %d retries; %d feed entries and %d distinct answers checked",
		acknowledged, w.retried.Load(), len(w.feed), len(w.answers))
	w.t.Logf("going back %d times lost %d edits, and the follower started again %d times", len(w.losses), acknowledged-len(w.edits), w.restarts)
}

// auditLosses finds that nodes refuse the revisions that were lost, and never refused another.
func (w *workload) auditLosses() {
	w.t.Helper()
	for _, revision := range w.refused {
		require.True(w.t, w.isLost(revision), "revision %d was kept, yet refused", revision)
	}
	for _, lost := range w.losses {
		for _, revision := range []int{lost.after + 1, lost.upTo} {
			require.Equal(w.t, "UNKNOWN_REVISION", pick(w.nodes).post(feedQuery, apptest.Vars{"since": revision}).ErrorCode(), revision)
		}
	}
}

// auditFeed finds each acknowledged edit once, under its revision, and no other.
func (w *workload) auditFeed(last int) {
	w.t.Helper()
	require.Eventually(w.t, func() bool { return w.follow() >= last }, patience, tick)

	var expected []feedEntry
	for _, revision := range slices.Sorted(maps.Keys(w.edits)) {
		change := w.edits[revision]
		expected = append(expected, feedEntry{revision, change.urn, "name", nameWith(change.word)},
			feedEntry{revision, change.urn, "website", websiteWith(change.word)})
	}
	// The daily job may have run meanwhile, and an edit also moves its record's date.
	followed := slices.DeleteFunc(slices.Clone(w.feed), func(e feedEntry) bool { return e.field != "name" && e.field != "website" })
	require.Equal(w.t, expected, followed)
}

func (w *workload) auditAnswers() {
	w.t.Helper()
	revisions := slices.Sorted(maps.Keys(w.edits))
	wordAt := func(urn, revision int) string {
		later, _ := slices.BinarySearch(revisions, revision+1)
		for _, earlier := range slices.Backward(revisions[:later]) {
			if w.edits[earlier].urn == urn {
				return w.edits[earlier].word
			}
		}
		return "never edited"
	}
	for body := range w.answers {
		reply := apptest.Reply{Body: body}
		if w.isLost(revisionOf(reply)) {
			continue // Which edits such an answer shows is not all known, as some were never acknowledged.
		}
		schools := []gjson.Result{reply.Get("data.school")}
		if list := reply.Get("data.establishments.nodes"); list.Exists() {
			schools = list.Array()
			require.Len(w.t, schools, schoolCount, body)
			require.True(w.t, slices.IsSortedFunc(schools, func(a, b gjson.Result) int {
				return strings.Compare(a.Get("name").String(), b.Get("name").String())
			}), "the search index and the records disagree: %s", body)
		}
		for _, school := range schools {
			word := wordAt(int(school.Get("urn").Int()), revisionOf(reply))
			require.Equal(w.t, nameWith(word), school.Get("name").String(), body)
			require.Equal(w.t, websiteWith(word), school.Get("website").String(), body)
		}
	}
}
