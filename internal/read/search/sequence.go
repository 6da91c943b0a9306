package search

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"sort"
)

// Sequence is what a question found, in order, when that is not the records of one table. It is paged as [Matches] are.
type Sequence[Item any] struct {
	Items []Item
	// Effort estimates the work of finding them.
	Effort int

	placeOf func(*Item) place
	seal    uint32
}

// newSequence takes items that are in the order of their places. Its cursors are good for the same question alone.
func newSequence[Item, Question any](items []Item, placeOf func(*Item) place, question Question, effort int) (*Sequence[Item], error) {
	encoded, err := json.Marshal(question)
	if err != nil {
		return nil, fmt.Errorf("encode a filter: %w", err)
	}
	return &Sequence[Item]{Items: items, Effort: leastEffort + effort, placeOf: placeOf, seal: crc32.ChecksumIEEE(encoded)}, nil
}

func (p place) compare(other place) int {
	return cmp.Or(cmp.Compare(p.rank, other.rank), cmp.Compare(p.key, other.key), cmp.Compare(p.name, other.name))
}

// Page returns one page, and its items.
func (l *Sequence[Item]) Page(r PageRequest) (*Page, []Item, error) {
	w, err := r.window(l.seal)
	if err != nil {
		return nil, nil, err
	}
	first, end := 0, len(l.Items)
	if w.after != nil {
		first = sort.Search(end, func(i int) bool { return l.placeOf(&l.Items[i]).compare(*w.after) > 0 })
	}
	if w.before != nil {
		end = max(first, sort.Search(end, func(i int) bool { return l.placeOf(&l.Items[i]).compare(*w.before) >= 0 }))
	}
	page := w.cut(first, end-first, len(l.Items))
	items := slices.Clip(l.Items[page.Offset : page.Offset+len(page.Hits)])
	for i := range items {
		place := l.placeOf(&items[i])
		page.Hits[i] = Hit{Key: int(place.key), place: place, seal: l.seal}
	}
	return page, items, nil
}
