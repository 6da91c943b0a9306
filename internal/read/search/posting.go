package search

import (
	"slices"

	"github.com/RoaringBitmap/roaring/v2"
)

// nothing is the empty set. Like every bitmap that a query is handed, it must not be changed.
var nothing = roaring.New()

// maxFew is the longest list of slots. A bitmap is five objects or more, which only common terms repay.
const maxFew = 256

// posting is a set of slots, held in one of two ways.
type posting struct {
	few   []uint32
	many  *roaring.Bitmap
	owner edition
}

func (p posting) isEmpty() bool { return p.many == nil && len(p.few) == 0 }

func (p posting) size() int {
	if p.many != nil {
		return int(p.many.GetCardinality())
	}
	return len(p.few)
}

func (p posting) bitmap() *roaring.Bitmap {
	switch {
	case p.many != nil:
		return p.many
	case len(p.few) > 0:
		return roaring.BitmapOf(p.few...)
	default:
		return nothing
	}
}

func (p posting) contains(slot uint32) bool {
	if p.many != nil {
		return p.many.Contains(slot)
	}
	_, found := slices.BinarySearch(p.few, slot)
	return found
}

// each visits the slots in order.
func (p posting) each(visit func(slot uint32)) {
	if p.many != nil {
		p.many.Iterate(func(slot uint32) bool {
			visit(slot)
			return true
		})
	}
	for _, slot := range p.few {
		visit(slot)
	}
}

// appendTo appends the slots in order.
func (p posting) appendTo(slots []uint32) []uint32 {
	if p.many == nil {
		return append(slots, p.few...)
	}
	p.many.Iterate(func(slot uint32) bool {
		slots = append(slots, slot)
		return true
	})
	return slots
}

// highest returns the last slot of a posting that is not empty.
func (p posting) highest() uint32 {
	if p.many != nil {
		return p.many.Maximum()
	}
	return p.few[len(p.few)-1]
}

func (p posting) countIn(set *roaring.Bitmap) (count int) {
	if p.many != nil {
		return int(p.many.AndCardinality(set))
	}
	for _, slot := range p.few {
		if set.Contains(slot) {
			count++
		}
	}
	return count
}

// with returns the posting with the slot present or absent.
func (p posting) with(e edition, slot uint32, present bool) posting {
	if p.owner != e {
		if p.contains(slot) == present {
			return p
		}
		if p.many != nil {
			p.many = p.many.Clone()
		}
		p.owner, p.few = e, slices.Clone(p.few)
	}
	switch {
	case p.many != nil && present:
		p.many.Add(slot)
	case p.many != nil:
		if p.many.Remove(slot); p.many.IsEmpty() {
			p.many = nil
		}
	default:
		if i, found := slices.BinarySearch(p.few, slot); present && !found {
			p.few = slices.Insert(p.few, i, slot)
		} else if found && !present {
			p.few = slices.Delete(p.few, i, i+1)
		}
		if len(p.few) > maxFew {
			p.few, p.many = nil, roaring.BitmapOf(p.few...)
		}
	}
	return p
}

// union gathers postings to be joined.
type union []posting

func (u *union) add(p posting) {
	if !p.isEmpty() {
		*u = append(*u, p)
	}
}

func (u union) bitmap() *roaring.Bitmap {
	if len(u) == 1 {
		return u[0].bitmap()
	}
	// Joining many small bitmaps copies the growing result each time, so those are joined slot by slot.
	const few, small = 4, 1024
	var parts []*roaring.Bitmap
	lesser := make(union, 0, 16)
	for _, p := range u {
		if p.many != nil && (len(u) <= few || p.size() > small) {
			parts = append(parts, p.many)
		} else {
			lesser = append(lesser, p)
		}
	}
	if len(lesser) > 0 {
		parts = append(parts, lesser.joinedBySlot())
	}
	return either(parts...)
}

func (u union) joinedBySlot() *roaring.Bitmap {
	if u.size() <= maxFew {
		slots := make([]uint32, 0, maxFew)
		for _, p := range u {
			slots = p.appendTo(slots)
		}
		slices.Sort(slots)
		return roaring.BitmapOf(slots...)
	}
	var highest uint32
	for _, p := range u {
		highest = max(highest, p.highest())
	}
	bits := make([]uint64, highest/64+1)
	for _, p := range u {
		p.each(func(slot uint32) { bits[slot/64] |= 1 << (slot % 64) })
	}
	return roaring.FromDense(bits, false)
}

func (u union) size() (size uint64) {
	for _, p := range u {
		size += uint64(p.size())
	}
	return size
}

// within returns the slots of a set that are in any of the postings.
func (u union) within(set *roaring.Bitmap) *roaring.Bitmap {
	// Asking after a few slots is quicker than joining the postings.
	const fewLookups = 256
	switch size := set.GetCardinality(); {
	case size == 0 || len(u) == 0:
		return nothing
	case size*uint64(len(u)) <= fewLookups:
		return where(set, func(slot uint32) bool {
			return slices.ContainsFunc(u, func(p posting) bool { return p.contains(slot) })
		})
	default:
		return roaring.And(set, u.bitmap())
	}
}

func either(sets ...*roaring.Bitmap) *roaring.Bitmap {
	switch len(sets) {
	case 0:
		return nothing
	case 1:
		return sets[0]
	default:
		return roaring.FastOr(sets...)
	}
}

// each visits a set's slots in order.
func each(set *roaring.Bitmap, visit func(slot uint32)) {
	batch := make([]uint32, min(set.GetCardinality()+1, 256))
	slots := set.ManyIterator()
	for n := slots.NextMany(batch); n > 0; n = slots.NextMany(batch) {
		for _, slot := range batch[:n] {
			visit(slot)
		}
	}
}

// where returns the slots of a set that pass a test.
func where(set *roaring.Bitmap, test func(slot uint32) bool) *roaring.Bitmap {
	kept := roaring.New()
	each(set, func(slot uint32) {
		if test(slot) {
			kept.Add(slot)
		}
	})
	return kept
}
