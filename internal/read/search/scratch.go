package search

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"
)

// scratch is the working memory of one step of a query, which would otherwise be most of its garbage.
type scratch struct {
	set, other, part bitset
	slots, counts    []uint32
	numbers          []uint64
	entries          []entry
	iterator         roaring.ManyIntIterator
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func newScratch() *scratch {
	s, _ := scratches.Get().(*scratch)
	return s
}

func (s *scratch) release() { scratches.Put(s) }

// sized gives a buffer a length, and leaves in it whatever it held.
func sized[S ~[]T, T any](buffer *S, length int) S {
	*buffer = slices.Grow((*buffer)[:0], length)[:length]
	return *buffer
}

func zeroed[S ~[]T, T any](buffer *S, length int) S {
	clear(sized(buffer, length))
	return *buffer
}

// list returns a set's slots in order.
func (s *scratch) list(set *roaring.Bitmap) []uint32 {
	slots := sized(&s.slots, int(set.GetCardinality()))
	s.iterator.Initialize(set)
	s.iterator.NextMany(slots)
	return slots
}

// bitset is a set of slots that can be changed in place.
type bitset []uint64

// load makes the set a copy of a bitmap of a corpus's slots.
func (b *bitset) load(c *corpus, set *roaring.Bitmap) bitset {
	set.WriteDenseTo(b.reset(c))
	return *b
}

// reset empties the set, and gives it room for a corpus's slots.
func (b *bitset) reset(c *corpus) bitset { return zeroed(b, int(c.size/64+1)) }

func (b bitset) add(slot uint32) { b[slot/64] |= 1 << (slot % 64) }

func (b bitset) has(slot uint32) bool { return b[slot/64]>>(slot%64)&1 != 0 }

// anyOf returns the slots that are in any of the postings.
func (s *scratch) anyOf(c *corpus, postings union) bitset {
	found := s.other.reset(c)
	for _, p := range postings {
		if p.size() <= len(found) {
			p.each(found.add)
		} else {
			found.join(s.part.load(c, p.bitmap()))
		}
	}
	return found
}

func (b bitset) intersect(other bitset) {
	for i, word := range other[:len(b)] {
		b[i] &= word
	}
}

func (b bitset) join(other bitset) {
	for i, word := range other[:len(b)] {
		b[i] |= word
	}
}

func (b bitset) bitmap() *roaring.Bitmap { return roaring.FromDense(b, true) }

// count adds each slot to the count of its number in a column.
func (b bitset) count(column, counts []uint32) {
	for i, word := range b {
		for ; word != 0; word &= word - 1 {
			counts[column[i*64+bits.TrailingZeros64(word)]]++
		}
	}
}
