package search

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"slices"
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

	place entry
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

// Page returns one page of the matches.
func (m *Matches) Page(r PageRequest) (*Page, error) {
	size, err := r.Size()
	if err != nil {
		return nil, err
	}
	o, err := m.ordering(r.Order, r.Direction)
	if err != nil {
		return nil, err
	}
	seal := crc32.Update(crc32.ChecksumIEEE(m.identity), crc32.IEEETable, strconv.AppendBool([]byte(o.order), o.isReversed))
	after, afterErr := parseCursor("after", r.After, seal)
	before, beforeErr := parseCursor("before", r.Before, seal)
	if err := firstError(afterErr, beforeErr); err != nil {
		return nil, err
	}

	fromEnd := r.Last != nil || r.First == nil && before != nil && after == nil
	skip := min(r.Offset, m.Count())
	list := shortlist{size: skip + size, compare: o.compare, entries: make([]entry, 0, min(2*(skip+size), m.Count()))}
	if fromEnd {
		list.compare = func(a, b entry) int { return o.compare(b, a) }
	}
	var i, earlier, between int
	each(m.slots, func(slot uint32) {
		row := m.corpus.rows.at(slot)
		e := entry{o.rank(o.value(i, slot, row)), row, slot, &m.corpus.names}
		i++
		switch {
		case after != nil && o.compare(e, *after) <= 0:
			earlier++
		case before == nil || o.compare(e, *before) < 0:
			between++
			list.offer(e)
		}
	})

	entries := list.sorted(skip)
	page := &Page{Hits: make([]Hit, len(entries)), Offset: earlier + min(skip, between)}
	if fromEnd {
		slices.Reverse(entries)
		page.Offset = earlier + max(0, between-skip-len(entries))
	}
	page.HasPrevious, page.HasNext = page.Offset > 0, page.Offset+len(entries) < m.Count()
	for i, e := range entries {
		page.Hits[i] = Hit{Key: int(e.row.key), place: e, seal: seal}
		if m.origin != nil {
			page.Hits[i].Miles = new(m.origin.milesTo(m.index.facts.at(e.slot).position))
		}
	}
	return page, nil
}

// A cursor is a checksum, and then the rank, key and name that place a record in its order. So it
// is good on any node and after any edit, even if its own record has gone.
const (
	checksumSize = 4
	cursorHeader = checksumSize + 8 + 4
)

// Cursor marks the hit's place, for the same filter and order.
func (h *Hit) Cursor() string {
	cursor := make([]byte, checksumSize, cursorHeader+len(h.place.name()))
	cursor = binary.BigEndian.AppendUint64(cursor, h.place.rank)
	cursor = binary.BigEndian.AppendUint32(cursor, uint32(h.place.row.key))
	cursor = append(cursor, h.place.name()...)
	binary.BigEndian.PutUint32(cursor, crc32.Update(h.seal, crc32.IEEETable, cursor[checksumSize:]))
	return base64.RawURLEncoding.EncodeToString(cursor)
}

func parseCursor(argument, text string, seal uint32) (*entry, error) {
	if text == "" {
		return nil, nil
	}
	cursor, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || len(cursor) < cursorHeader || binary.BigEndian.Uint32(cursor) != crc32.Update(seal, crc32.IEEETable, cursor[checksumSize:]) {
		return nil, fault.Invalid(argument, "%s is not a cursor from this search, filter and order", argument)
	}
	return &entry{
		rank:  binary.BigEndian.Uint64(cursor[checksumSize:]),
		row:   &row{key: int32(binary.BigEndian.Uint32(cursor[checksumSize+8:]))},
		names: oneText(string(cursor[cursorHeader:])),
	}, nil
}
