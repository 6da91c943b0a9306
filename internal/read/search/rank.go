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
	// seen is one more than the last term that was counted.
	seen, matched uint8
	typos         uint8
	usesPrefix    bool
	isNamed       bool
	worstZone     uint8
	// credit is the weight of the terms that are in the name, plus any creditInTown.
	credit int16
}

// ranks returns the relevance of each record in a set, in order of slot.
func (m *textMatch) ranks(set *roaring.Bitmap) []uint64 {
	slots := set.ToArray()
	fits := m.fits(set, slots)

	c, search := m.corpus, shapeOf(m.words)
	// starts[n] is the hash of the search's first n words, and cores[n] that of its first n core words.
	starts, cores := []uint32{0}, []uint32{0}
	for _, word := range m.words {
		starts = append(starts, hashWord(starts[len(starts)-1], word))
		if weightOf(word) > genericWeight {
			cores = append(cores, hashWord(cores[len(cores)-1], word))
		}
	}
	identified, former := nothing, c.formerly.of(strings.Join(m.words, " "))
	if len(m.findings) == 1 && hasDigit(m.findings[0].word) {
		identified, former = c.identified(m.findings[0].word).bitmap(), c.formerly.of(m.findings[0].word)
	}

	ranks := make([]uint64, len(slots))
	for i, slot := range slots {
		f, name := &fits[i], &c.rows.at(slot).shape
		misfit := int(name.weight) - int(f.credit) + misfitOfZone[f.worstZone]
		switch {
		case !f.isNamed:
			misfit = misfitNoName + misfitOfZone[f.worstZone]
		case int(name.coreLength) < len(cores) && cores[name.coreLength] == name.core:
		case name.lead == search.lead:
			misfit += misfitLeadsAlike
		default:
			misfit += misfitOutOfOrder
		}
		t, isOpen := tierWords, c.open.contains(slot)
		switch typos := int(f.typos) + len(m.findings) - int(f.matched); {
		case name.whole == search.whole || identified.Contains(slot):
			t, misfit = tierExact, 0
		case former.contains(slot):
			t, misfit = tierFormer, 0
		case typos > 0 || f.usesPrefix:
			t = tierPrefix + tier(typos)
		case isOpen && f.worstZone == uint8(inTown) && slices.Contains(starts, name.whole):
			t = tierExact // Its name and town beat a predecessor that was named "name, town".
		}
		ranks[i] = relevance(t, isOpen, misfit)
	}
	return ranks
}

// fits counts each term once for each record, at its best quality and then in its best zone.
func (m *textMatch) fits(set *roaring.Bitmap, slots []uint32) []fit {
	fits := make([]fit, len(slots))
	for n := range m.findings {
		finding := &m.findings[n]
		seen, weight := uint8(n+1), int16(weightOf(finding.word))
		for q := range qualityCount {
			for z := range zoneCount {
				eachAmong(finding.postings[q][z].within(set), slots, func(i int) {
					if f := &fits[i]; f.seen != seen {
						f.seen = seen
						f.count(q, z, weight)
					}
				})
			}
		}
		if finding.isRepeated {
			eachAmong(finding.postings[asWhole][inTown].within(set), slots, func(i int) { fits[i].credit += creditInTown })
		}
	}
	return fits
}

func (f *fit) count(q quality, z zone, weight int16) {
	f.matched++
	f.usesPrefix = f.usesPrefix || q == asPrefix
	f.typos += uint8(max(0, q-asPrefix))
	f.isNamed = f.isNamed || z == inName || z == inFormerName
	f.worstZone = max(f.worstZone, uint8(z))
	if z == inName {
		f.credit += weight
	}
}

// eachAmong visits the positions in sorted slots of the members of a subset.
func eachAmong(subset *roaring.Bitmap, slots []uint32, visit func(i int)) {
	if subset.IsEmpty() {
		return
	}
	i := 0
	each(subset, func(slot uint32) {
		for slots[i] != slot {
			i++
		}
		visit(i)
	})
}
