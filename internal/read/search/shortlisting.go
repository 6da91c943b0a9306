package search

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gias-register/gias/internal/read/search/likeness"
)

// A record's mark says what an inquiry has found of it. The low byte is the words that are in its name.
const (
	markedNear = 1 << (likeness.MaxWords + iota)
	markedInArea
	// markedOutright is for those at the postcode or with an identifier, which are weighed whatever their names.
	markedOutright

	markedWords = markedNear - 1
)

// namesakes counts the records that have each set of an inquiry's words in their names.
type namesakes struct {
	// counts are in tenths. A closed record counts for little, as most live on in an open one.
	counts [markedWords + 1]int32
	sets   []likeness.Set
}

const openTenths, closedTenths = 10, 3

// nationalSchools is about what a whole register's namesakes come to.
const nationalSchools = 34_000

// rarity is the evidence in a name's having all of some words.
func (n *namesakes) rarity(words likeness.Set) float64 {
	if words == 0 {
		return 0
	}
	var tenths int32
	for _, set := range n.sets {
		if set&words == words {
			tenths += n.counts[set]
		}
	}
	return math.Log(nationalSchools * openTenths / float64(max(tenths, openTenths)))
}

// maxWeighed bounds the records that one listing is compared with. Only a common name with no place comes near it.
const maxWeighed = 1000

// shortlist returns the records that are worth weighing, and counts their namesakes. The slice is the matcher's own.
func (m *matcher) shortlist(q *inquiry) []uint32 {
	marks := m.marks
	defer marks.clear()
	for _, lead := range q.leads {
		for _, slot := range marks.list(lead.slots) {
			if lead.also.isEmpty() || lead.also.contains(slot) {
				marks.add(slot, uint32(lead.covers))
			}
		}
	}
	for i := range q.references {
		for _, p := range q.references[i].slots {
			marks.addAll(p, markedOutright)
		}
	}
	if p := q.where.postcode; p.isWhole() {
		marks.addAll(q.corpus.postcodes.of(p.term()), markedOutright)
	}
	m.effort += len(marks.slots) / marksPerEffort

	m.namesakes = namesakes{sets: m.namesakes.sets[:0]}
	for _, slot := range marks.slots {
		words, tenths := likeness.Set(marks.of[slot]), int32(closedTenths)
		if q.corpus.open.contains(slot) {
			tenths = openTenths
		} else if !q.corpus.live.contains(slot) {
			marks.of[slot] = 0
			continue
		}
		if m.namesakes.counts[words] == 0 {
			m.namesakes.sets = append(m.namesakes.sets, words)
		}
		m.namesakes.counts[words] += tenths
	}
	if !q.isOfGroups() {
		q.markPlaces(marks)
	}
	return m.keepPromising(marks)
}

// markPlaces notes which of the marked records are where the listing says.
func (q *inquiry) markPlaces(marks *slotMarks) {
	c, w := q.corpus, &q.where
	markArea := func(area *territory) {
		for _, p := range area.slots {
			marks.addAmong(p, markedInArea, 0)
		}
	}
	if w.postcode.district != "" {
		marks.addAmong(c.postcodes.of(w.postcode.wider()), markedNear, 0)
	}
	if w.authority != nil {
		markArea(w.authority.area)
	}
	for _, town := range w.towns {
		marks.addAmong(town.mentions[0], markedNear, 0)
		marks.addAmong(town.mentions[1], markedNear, 0)
		markArea(town.area)
	}
	if !w.isBlank() || len(q.name.Texts) < 2 {
		return
	}
	// The place may have been written with the name.
	for i, word := range q.name.Texts {
		marks.addAmong(c.words[inTown].of(word), markedNear, 1<<i)
		marks.addAmong(c.words[inOther].of(word), markedNear, 1<<i)
		for _, area := range q.index.areas().byWord[word] {
			for _, p := range area.slots {
				if q.name.Trailing().Has(i) {
					marks.addAmong(p, markedInArea, 1<<i)
				}
			}
		}
	}
}

// keepPromising keeps the records whose marks promise nearly as much as the best.
func (m *matcher) keepPromising(marks *slotMarks) []uint32 {
	const (
		perWord, inPlace, margin = 1.5, 6, 5
		// A name as rare as this is weighed wherever it is, since the place may be wrong.
		rareName = 8
	)
	var promises [markedWords + 1]float32
	var bestName float32
	for _, words := range m.namesakes.sets {
		promises[words] = float32(m.namesakes.rarity(words)) + perWord*float32(bits.OnesCount8(uint8(words)))
		if words != 0 {
			bestName = max(bestName, promises[words])
		}
	}
	promiseOf := func(mark uint32) float32 {
		promise := promises[mark&markedWords]
		if mark&(markedNear|markedInArea) != 0 {
			promise += inPlace
		}
		return promise
	}
	var best float32
	for _, slot := range marks.slots {
		best = max(best, promiseOf(marks.of[slot]))
	}
	kept := m.weighed[:0]
	for _, slot := range marks.slots {
		mark := marks.of[slot]
		name := promises[mark&markedWords]
		if mark&markedOutright != 0 || mark != 0 && (promiseOf(mark) >= best-margin || name == bestName && name >= rareName+perWord) {
			kept = append(kept, slot)
		}
	}
	if len(kept) > maxWeighed {
		// Keys break ties, as slots differ from node to node.
		rank := func(slot uint32) int {
			mark := marks.of[slot]
			return int(mark&markedOutright)<<40 + int(promiseOf(mark)*16)<<32 + int(m.corpus.rows.at(slot).key)
		}
		slices.SortFunc(kept, func(a, b uint32) int { return rank(b) - rank(a) })
		kept = kept[:maxWeighed]
	}
	m.weighed = kept
	return kept
}
