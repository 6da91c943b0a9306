package search

import (
	"math"
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"
)

// shape sums up a name for ranking. Its core is its words less the generic ones.
type shape struct {
	// whole, core and lead are hashes of all the words, of the core, and of the core's first word.
	whole, core, lead uint32
	coreLength        uint8
	weight            uint8
}

// hashWord extends an FNV-1a hash, which is the same on every node.
func hashWord(hash uint32, word string) uint32 {
	const prime = 16777619
	for i := range len(word) {
		hash = (hash ^ uint32(word[i])) * prime
	}
	return (hash ^ ' ') * prime
}

func shapeOf(words []string) shape {
	var s shape
	total := 0
	for i, word := range words {
		s.whole = hashWord(s.whole, word)
		weight := weightOf(word)
		if weight > genericWeight && s.coreLength < math.MaxUint8 {
			s.core = hashWord(s.core, word)
			if s.coreLength++; s.coreLength == 1 {
				s.lead = s.core
			}
		}
		if total < math.MaxUint8 && !slices.Contains(words[:i], word) {
			total += weight
		}
	}
	s.weight = uint8(min(total, math.MaxUint8))
	return s
}

// tier is the first thing that orders matches. Each typo adds one to tierPrefix.
type tier uint64

const (
	tierExact tier = iota
	tierFormer
	tierWords
	tierPrefix
	// tierLeader is that of the matcher's candidates, which count as one typo.
	tierLeader
)

// relevance packs what orders matches into one number, of which less is better.
func relevance(t tier, isOpen bool, misfit int) uint64 {
	rank := uint64(t)<<33 | uint64(misfit+math.MaxInt16)
	if !isOpen {
		rank |= 1 << 32
	}
	return rank
}

// A match's misfit is the weight of the name's words that the search left out, plus these.
const (
	misfitNoName     = 200 // No term is in the name.
	misfitLeadsAlike = 3   // The name starts as the search does, and then differs.
	misfitOutOfOrder = 5
	creditInTown     = 2 // Taken off where the town explains why a word is there twice.
)

// bestMisfit is below that of any record.
const bestMisfit = -1000

// misfitOfZone counts once, for the least telling zone that a match needs.
var misfitOfZone = [zoneCount]int{inTown: 2, inFormerName: 4, inOther: 7}

// fit gathers how the terms matched one record.
type fit struct {
	// best is one more than the quality and zone of the present term's best sighting, or zero if there is none yet.
	best       uint8
	typos      uint8
	usesPrefix bool
	isNamed    bool
	worstZone  uint8
	// credit is the weight of the terms that are in the name, plus any creditInTown.
	credit int16
}

// ranks returns the relevance of each record in a set, in order of slot.
func (m *textMatch) ranks(set *roaring.Bitmap) []uint64 {
	c := m.corpus
	marks := c.borrowMarks()
	defer marks.release()
	marks.slots = posting{many: set}.appendTo(marks.slots)
	for i, slot := range marks.slots {
		marks.of[slot] = uint32(i + 1)
	}
	fits := m.fits(marks)

	search := shapeOf(m.words)
	// starts[n] is the hash of the search's first n words, and cores[n] that of its first n core words.
	starts, cores := make([]uint32, 1, 16), make([]uint32, 1, 16)
	for _, word := range m.words {
		starts = append(starts, hashWord(starts[len(starts)-1], word))
		if weightOf(word) > genericWeight {
			cores = append(cores, hashWord(cores[len(cores)-1], word))
		}
	}
	identified, former := nothing, c.formerly.of(strings.Join(m.words, " "))
	if len(m.terms) == 1 && hasDigit(m.terms[0].word) {
		identified, former = c.identified(m.terms[0].word).bitmap(), c.formerly.of(m.terms[0].word)
	}

	ranks, isIdentifier := make([]uint64, len(fits)), !identified.IsEmpty()
	for i, slot := range marks.slots {
		f, name := &fits[i], &c.rows.at(slot).shape
		misfit := f.misfit(name, &search, cores)
		t, isOpen := tierWords, c.open.contains(slot)
		switch {
		case name.whole == search.whole || isIdentifier && identified.Contains(slot):
			t, misfit = tierExact, 0
		case former.contains(slot):
			t, misfit = tierFormer, 0
		case f.typos > 0 || f.usesPrefix:
			t = tierPrefix + tier(f.typos)
		case isOpen && f.worstZone == uint8(inTown) && slices.Contains(starts, name.whole):
			t = tierExact // Its name and town beat a predecessor that was named "name, town".
		}
		if len(m.leaders) > 0 {
			t = max(t, tierLeader+1)
		}
		ranks[i] = relevance(t, isOpen, misfit)
	}
	for n, l := range m.leaders {
		if at := marks.of[l.slot]; at != 0 && l.isClose {
			ranks[at-1] = relevance(tierWords, true, n)
		} else if at != 0 {
			ranks[at-1] = relevance(tierLeader, true, n)
		}
	}
	return ranks
}

func (f *fit) misfit(name, search *shape, cores []uint32) int {
	misfit := int(name.weight) - int(f.credit) + misfitOfZone[f.worstZone]
	switch {
	case !f.isNamed:
		return misfitNoName + misfitOfZone[f.worstZone]
	case int(name.coreLength) < len(cores) && cores[name.coreLength] == name.core:
		return misfit
	case name.lead == search.lead:
		return misfit + misfitLeadsAlike
	default:
		return misfit + misfitOutOfOrder
	}
}

// fits counts each term once for each marked record, at its best quality and then in its best zone.
// A record's mark is one more than its position.
func (m *textMatch) fits(marks *slotMarks) []fit {
	fits := slices.Grow(marks.fits[:0], len(marks.slots))[:len(marks.slots)]
	clear(fits)
	marks.fits = fits
	for n := range m.terms {
		for _, s := range m.sightingsOf(n) {
			way := 1 + uint8(s.quality)*uint8(zoneCount) + s.zone
			explainsRepeat := m.terms[n].isRepeated && s.quality == asWhole && s.zone == uint8(inTown)
			for _, slot := range marks.among(s.slots) {
				f := &fits[marks.of[slot]-1]
				if f.best == 0 || way < f.best {
					f.best = way
				}
				if explainsRepeat {
					f.credit += creditInTown
				}
			}
		}
		weight := int16(weightOf(m.terms[n].word))
		for i := range fits {
			fits[i].count(weight)
		}
	}
	return fits
}

// count settles the present term. One that a record lacks counts as a typo.
func (f *fit) count(weight int16) {
	if f.best == 0 {
		f.typos++
		return
	}
	q, z := quality((f.best-1)/uint8(zoneCount)), zone(f.best-1)%zoneCount
	f.best = 0
	f.usesPrefix = f.usesPrefix || q == asPrefix
	f.typos += uint8(max(q, asPrefix) - asPrefix)
	f.isNamed = f.isNamed || z == inName || z == inFormerName
	f.worstZone = max(f.worstZone, uint8(z))
	if z == inName {
		f.credit += weight
	}
}
