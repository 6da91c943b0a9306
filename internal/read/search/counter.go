package search

import "github.com/RoaringBitmap/roaring/v2"

// counter counts the members that a set shares with each of many postings.
type counter struct {
	set *roaring.Bitmap
	// bits repeats a set that roaring holds as a sorted list, which it would walk for every posting.
	bits  []uint64
	slots roaring.ManyIntIterator
	batch [256]uint32
}

// longestList is the size up to which roaring holds a set as a sorted list.
const longestList = 4096

func newCounter(set *roaring.Bitmap, slotCount uint32) *counter {
	c := &counter{set: set}
	if size := set.GetCardinality(); size <= longestList {
		c.bits = make([]uint64, slotCount/64+1)
		set.WriteDenseTo(c.bits)
	}
	return c
}

func (c *counter) count(p posting) (count int) {
	if c.bits != nil && p.many == nil {
		for _, slot := range p.few {
			count += int(c.bits[slot/64] >> (slot % 64) & 1)
		}
		return count
	}
	if c.bits == nil || p.many.GetCardinality() > longestList {
		return p.countIn(c.set)
	}
	c.slots.Initialize(p.many)
	for n := c.slots.NextMany(c.batch[:]); n > 0; n = c.slots.NextMany(c.batch[:]) {
		for _, slot := range c.batch[:n] {
			count += int(c.bits[slot/64] >> (slot % 64) & 1)
		}
	}
	return count
}
