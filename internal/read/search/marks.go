package search

import "sync"

// slotMarks is scratch space that holds a number for some of a corpus's slots. Reading a posting into it costs a few
// nanoseconds a slot and allocates nothing, where joining bitmaps would.
type slotMarks struct {
	// of is zero for every slot but those listed.
	of    []uint32
	slots []uint32

	listed    []uint32
	sightings []sighting
	fits      []fit
}

var spareMarks = sync.Pool{New: func() any { return new(slotMarks) }}

func (c *corpus) borrowMarks() *slotMarks {
	marks, _ := spareMarks.Get().(*slotMarks)
	if len(marks.of) < int(c.size) {
		marks.of = make([]uint32, c.size+c.size/8)
	}
	return marks
}

func (m *slotMarks) release() {
	m.clear()
	spareMarks.Put(m)
}

func (m *slotMarks) clear() {
	for _, slot := range m.slots {
		m.of[slot] = 0
	}
	m.slots = m.slots[:0]
}

// keep unmarks the slots that fail a test.
func (m *slotMarks) keep(test func(slot uint32) bool) {
	kept := m.slots[:0]
	for _, slot := range m.slots {
		if test(slot) {
			kept = append(kept, slot)
		} else {
			m.of[slot] = 0
		}
	}
	m.slots = kept
}

// list returns a posting's slots, which last until the next call.
func (m *slotMarks) list(p posting) []uint32 {
	m.listed = p.appendTo(m.listed[:0])
	return m.listed
}

func (m *slotMarks) add(slot, bits uint32) {
	if m.of[slot] == 0 {
		m.slots = append(m.slots, slot)
	}
	m.of[slot] |= bits
}

func (m *slotMarks) addAll(p posting, bits uint32) {
	for _, slot := range m.list(p) {
		m.add(slot, bits)
	}
}

// among returns the marked slots that a posting holds, which last until the next call.
func (m *slotMarks) among(p posting) []uint32 {
	// Asking a posting for one slot takes about as long as reading this many from it.
	const readsPerProbe = 3
	from, isProbed := m.slots, p.size() > readsPerProbe*len(m.slots)
	if !isProbed {
		from = m.list(p)
	}
	found := m.listed[:0]
	for _, slot := range from {
		if (!isProbed || p.contains(slot)) && m.of[slot] != 0 {
			found = append(found, slot)
		}
	}
	m.listed = found
	return found
}

// addAmong adds bits to the marked slots that a posting holds, but for those that have any of the bits in unless.
func (m *slotMarks) addAmong(p posting, bits, unless uint32) {
	for _, slot := range m.among(p) {
		if m.of[slot]&unless == 0 {
			m.of[slot] |= bits
		}
	}
}
