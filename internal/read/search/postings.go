package search

import (
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"
)

// nothing is the empty set. Like every bitmap that a query is handed, it must not be changed.
var nothing = roaring.New()

// posting is a set of slots. Most identifiers and words belong to one record, and need no bitmap.
type posting struct {
	many  *roaring.Bitmap
	owner edition
	// only is one more than the sole slot, or zero.
	only uint32
}

func (p posting) isEmpty() bool { return p.many == nil && p.only == 0 }

func (p posting) bitmap() *roaring.Bitmap {
	switch {
	case p.many != nil:
		return p.many
	case p.only != 0:
		return roaring.BitmapOf(p.only - 1)
	default:
		return nothing
	}
}

func (p posting) contains(slot uint32) bool {
	return p.only == slot+1 || p.many != nil && p.many.Contains(slot)
}

// highest returns the last slot of a posting that is not empty.
func (p posting) highest() uint32 {
	if p.many != nil {
		return p.many.Maximum()
	}
	return p.only - 1
}

func (p posting) countIn(set *roaring.Bitmap) int {
	switch {
	case p.many != nil:
		return int(p.many.AndCardinality(set))
	case p.only != 0 && set.Contains(p.only-1):
		return 1
	default:
		return 0
	}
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
		p.owner = e
	}
	switch {
	case p.many != nil && present:
		p.many.Add(slot)
	case p.many != nil:
		if p.many.Remove(slot); p.many.IsEmpty() {
			p.many = nil
		}
	case present && p.only == 0:
		p.only = slot + 1
	case present && p.only != slot+1:
		p.many, p.only = roaring.BitmapOf(p.only-1, slot), 0
	case !present && p.only == slot+1:
		p.only = 0
	}
	return p
}

// postings holds the slots of the records that have each term, such as a word or a code.
type postings struct {
	dictionary[string, posting]
	// recent spares a look-up when neighbouring records share a term, as most do in a first load.
	recentTerm string
	recent     posting
}

func (p *postings) of(term string) posting {
	found, _ := p.get(term)
	return found
}

func (p *postings) anyOf(terms []string) *roaring.Bitmap {
	var found union
	for _, term := range terms {
		found.add(p.of(term))
	}
	return found.bitmap()
}

// set gives the slot a term, or takes it away, and reports whether the term is new. Empty text is no term.
func (p *postings) set(e edition, term string, slot uint32, present bool) (isNew bool) {
	if term == "" {
		return false
	}
	if present && p.recent.owner == e && p.recent.many != nil && p.recentTerm == term {
		p.recent.many.Add(slot)
		return false
	}
	old := p.of(term)
	next := old.with(e, slot, present)
	p.recentTerm, p.recent = term, next
	switch {
	case next == old:
	case next.isEmpty():
		delete(p.writable(e, term), term)
	default:
		p.writable(e, term)[strings.Clone(term)] = next
	}
	return present && old.isEmpty()
}

func (p *postings) move(e edition, slot uint32, from, to string) {
	if from != to {
		p.set(e, from, slot, false)
		p.set(e, to, slot, true)
	}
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
	// Joining many small bitmaps copies the growing result each time, so those go through plain bits.
	const few, small = 4, 1024
	var parts []*roaring.Bitmap
	var lesser union
	var highest uint32
	for _, p := range u {
		if len(u) <= few || p.many != nil && p.many.GetCardinality() > small {
			parts = append(parts, p.bitmap())
		} else {
			lesser, highest = append(lesser, p), max(highest, p.highest())
		}
	}
	if lesser == nil {
		return either(parts...)
	}
	bits := make([]uint64, highest/64+1)
	set := func(slot uint32) bool {
		bits[slot/64] |= 1 << (slot % 64)
		return true
	}
	for _, p := range lesser {
		if p.many != nil {
			p.many.Iterate(set)
		} else {
			set(p.only - 1)
		}
	}
	return either(append(parts, roaring.FromDense(bits, true))...)
}

func (u union) size() (size uint64) {
	for _, p := range u {
		if p.many == nil {
			size++
		} else {
			size += p.many.GetCardinality()
		}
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
