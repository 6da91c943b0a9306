package search

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
)

// DefaultPageSize is the size of a page that asks for none.
const DefaultPageSize = 50

// PageRequest asks for part of the matches, in the manner of a Relay connection.
type PageRequest struct {
	Order     Order
	Direction Direction
	// First or Last is the size of a page at the start or the end of what lies between the cursors.
	First, Last   *int
	After, Before string
	// Offset skips records, from the same end.
	Offset int
}

// Page is some of the matches, in order.
type Page struct {
	Hits []Hit
	// Offset is the number of matches before the page.
	Offset               int
	HasPrevious, HasNext bool
}

// Hit is one match.
type Hit struct {
	// Key is the URN, UID or GID.
	Key int
	// Miles is the distance from the origin, if there is one.
	Miles *float64

	place place
	seal  uint32
}

// Keys returns the keys of the page's records.
func (p *Page) Keys() []int {
	keys := make([]int, len(p.Hits))
	for i := range p.Hits {
		keys[i] = p.Hits[i].Key
	}
	return keys
}

// Size returns the number of records that the request asks for, or a fault if it is not valid.
func (r *PageRequest) Size() (int, error) {
	argument, size := "first", r.First
	if r.Last != nil {
		argument, size = "last", r.Last
	}
	switch {
	case r.First != nil && r.Last != nil:
		return 0, fault.Invalid("last", "give either first or last, not both")
	case r.Offset < 0:
		return 0, fault.Invalid("offset", "offset must not be negative")
	case size == nil:
		return DefaultPageSize, nil
	}
	return *size, paging.CheckSize(argument, *size, paging.Max)
}

// window is a request that has been checked, and its cursors read.
type window struct {
	size, offset  int
	after, before *place
	isFromEnd     bool
}

func (r *PageRequest) window(seal uint32) (window, error) {
	size, sizeErr := r.Size()
	after, afterErr := parseCursor("after", r.After, seal)
	before, beforeErr := parseCursor("before", r.Before, seal)
	isFromEnd := r.Last != nil || r.First == nil && before != nil && after == nil
	return window{size, r.Offset, after, before, isFromEnd}, firstError(sizeErr, afterErr, beforeErr)
}

// cut returns a page whose hits are yet to be filled in, given how many items lie before the cursors and between them.
func (w window) cut(earlier, between, total int) *Page {
	start := min(w.offset, between)
	end := min(start+w.size, between)
	if w.isFromEnd {
		start, end = between-end, between-start
	}
	return &Page{Hits: make([]Hit, end-start), Offset: earlier + start, HasPrevious: earlier+start > 0, HasNext: earlier+end < total}
}

// Page returns one page of the matches.
func (m *Matches) Page(r PageRequest) (*Page, error) {
	o, err := m.ordering(r.Order, r.Direction)
	if err != nil {
		return nil, err
	}
	seal := o.seal()
	w, err := r.window(seal)
	if err != nil {
		return nil, err
	}

	// A search for a count or for figures ranks nothing.
	var entries []entry
	earlier, between := 0, m.Count()
	if w.size > 0 || w.after != nil || w.before != nil {
		s := newScratch()
		defer s.release()
		entries, earlier = o.between(o.entries(s), w.after, w.before)
		between = len(entries)
	}
	page := w.cut(earlier, between, m.Count())
	start := page.Offset - earlier
	for i, e := range o.sortPart(entries, start, start+len(page.Hits)) {
		place := o.place(e)
		page.Hits[i] = Hit{Key: int(place.key), place: place, seal: seal}
		if m.origin != nil {
			page.Hits[i].Miles = new(m.origin.milesTo(m.index.facts.at(e.slot).position))
		}
	}
	return page, nil
}

// KeysIn returns the keys of all the matches, as their pages would give them.
func (m *Matches) KeysIn(order Order) ([]int, error) {
	o, err := m.ordering(order, "")
	if err != nil {
		return nil, err
	}
	s := newScratch()
	defer s.release()
	keys := make([]int, 0, m.Count())
	for _, e := range o.sortPart(o.entries(s), 0, m.Count()) {
		keys = append(keys, int(m.corpus.rows.at(e.slot).key))
	}
	return keys, nil
}

// between keeps the entries that lie between two places, either of which may be nil, and counts those before them.
func (o ordering) between(entries []entry, after, before *place) (kept []entry, earlier int) {
	if after == nil && before == nil {
		return entries, 0
	}
	kept = entries[:0]
	for _, e := range entries {
		switch {
		case after != nil && o.compareTo(e, *after) <= 0:
			earlier++
		case before == nil || o.compareTo(e, *before) < 0:
			kept = append(kept, e)
		}
	}
	return kept, earlier
}

// seal ties cursors to a filter and an order.
func (o ordering) seal() uint32 {
	return crc32.Update(o.identity, crc32.IEEETable, strconv.AppendBool(append(make([]byte, 0, 24), o.order...), o.isReversed))
}

// A cursor is a checksum, and then the rank, key and name that place a record in its order. So it
// is good on any node and after any edit, even if its own record has gone.
const (
	checksumSize = 4
	cursorHeader = checksumSize + 8 + 4
)

// Cursor marks the hit's place, for the same filter and order.
func (h *Hit) Cursor() string {
	cursor := make([]byte, checksumSize, cursorHeader+len(h.place.name))
	cursor = binary.BigEndian.AppendUint64(cursor, h.place.rank)
	cursor = binary.BigEndian.AppendUint32(cursor, uint32(h.place.key))
	cursor = append(cursor, h.place.name...)
	binary.BigEndian.PutUint32(cursor, crc32.Update(h.seal, crc32.IEEETable, cursor[checksumSize:]))
	return base64.RawURLEncoding.EncodeToString(cursor)
}

func parseCursor(argument, text string, seal uint32) (*place, error) {
	if text == "" {
		return nil, nil
	}
	cursor, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || len(cursor) < cursorHeader || binary.BigEndian.Uint32(cursor) != crc32.Update(seal, crc32.IEEETable, cursor[checksumSize:]) {
		return nil, fault.Invalid(argument, "%s is not a cursor from this search, filter and order", argument)
	}
	return &place{
		rank: binary.BigEndian.Uint64(cursor[checksumSize:]),
		key:  int32(binary.BigEndian.Uint32(cursor[checksumSize+8:])),
		name: string(cursor[cursorHeader:]),
	}, nil
}
