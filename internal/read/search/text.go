package search

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/RoaringBitmap/roaring/v2"
)

// quality is how closely a record's word matches a term, from best to worst.
type quality uint8

const (
	asWhole quality = iota
	asPrefix
	withOneTypo
)

const (
	// plentiful is the number of matches from which a search looks for no typos. Without it,
	// every St Mark's would count among the St Mary's.
	plentiful = 10
	// shortWord is the length up to which nearly any word is one typo from many others.
	shortWord = 3
)

// sighting is some records in which a term is found in one way.
type sighting struct {
	slots   posting
	term    uint8
	quality quality
	zone    uint8
	// isUseful is true unless it is known to hold none of the matches.
	isUseful bool
}

// textMatch is the outcome of a search for text.
type textMatch struct {
	corpus *corpus
	words  []string
	terms  []term
	// sightings are in order of term.
	sightings []sighting
	slots     *roaring.Bitmap

	// isNearest is true if the best matches do not have every word as it was typed.
	isNearest bool
	// leaders come before all other matches, in their own order.
	leaders []leader
	// isForgiving is true if more than the records' own words was consulted, and extraEffort is the work of that.
	isForgiving bool
	extraEffort int
}

// finder gathers the sightings of a search's terms.
type finder struct {
	*textMatch
	marks *slotMarks
}

// find returns a search that has found the records with every term as typed. It must be closed.
func (c *corpus) find(text string) finder {
	f := finder{&textMatch{corpus: c, slots: nothing}, c.borrowMarks()}
	f.terms, f.words = c.parse(text)
	f.sightings = f.marks.sightings[:0]
	for i := range f.terms {
		f.findAsTyped(i)
	}
	f.intersect()
	return f
}

// close keeps only the sightings that ranking needs, and hands the scratch space back.
func (f finder) close() *textMatch {
	all := f.sightings
	f.sightings = slices.Clone(slices.DeleteFunc(all, func(s sighting) bool { return !s.isUseful }))
	clear(all)
	f.marks.sightings = all
	f.marks.release()
	return f.textMatch
}

// match finds the records that have every term, with typos if it finds few.
func (c *corpus) match(text string) *textMatch {
	f := c.find(text)
	f.forgiveTypos()
	return f.close()
}

func (f finder) sight(term int, q quality, z zone, slots posting) {
	if !slots.isEmpty() {
		f.terms[term].size += slots.size()
		f.sightings = append(f.sightings, sighting{slots: slots, term: uint8(term), quality: q, zone: uint8(z)})
	}
}

// sightingsOf returns those of one term.
func (m *textMatch) sightingsOf(term int) []sighting {
	byTerm := func(s sighting, term int) int { return int(s.term) - term }
	from, _ := slices.BinarySearchFunc(m.sightings, term, byTerm)
	to, _ := slices.BinarySearchFunc(m.sightings, term+1, byTerm)
	return m.sightings[from:to]
}

// intersect finds the live records that have every term that is not optional.
func (f finder) intersect() {
	slices.SortStableFunc(f.sightings, func(a, b sighting) int { return int(a.term) - int(b.term) })
	var room [8]int
	required := room[:0]
	for i := range f.terms {
		if !f.terms[i].isOptional {
			required = append(required, i)
		}
	}
	// The rarest term goes first, so that the common ones are never read in full.
	slices.SortFunc(required, func(a, b int) int { return cmp.Compare(f.terms[a].size, f.terms[b].size) })
	// Past this many, joining bitmaps a word at a time is quicker than marking slots one by one.
	const manySlots = 2000
	switch {
	case len(required) == 0 || f.terms[required[0]].size == 0:
		f.slots = nothing
	case f.terms[required[0]].size > manySlots:
		f.intersectBitmaps(required)
	default:
		f.intersectMarks(required)
	}
}

func (f finder) intersectBitmaps(required []int) {
	f.slots = f.corpus.live.bitmap()
	for _, term := range required {
		var all union
		for _, s := range f.sightingsOf(term) {
			all = append(all, s.slots)
		}
		f.slots = all.within(f.slots)
	}
	for i := range f.sightings {
		f.sightings[i].isUseful = true
	}
}

func (f finder) intersectMarks(required []int) {
	const isCandidate, hasTerm = 1, 2
	marks := f.marks
	defer marks.clear()
	for _, s := range f.sightingsOf(required[0]) {
		marks.addAll(s.slots, isCandidate)
	}
	for _, term := range required[1:] {
		sightings := f.sightingsOf(term)
		for i := range sightings {
			found := marks.among(sightings[i].slots)
			sightings[i].isUseful = len(found) > 0
			for _, slot := range found {
				marks.of[slot] |= hasTerm
			}
		}
		marks.keep(func(slot uint32) bool {
			marks.of[slot] ^= hasTerm
			return marks.of[slot] == isCandidate
		})
	}
	marks.keep(f.corpus.live.contains)
	if f.slots = nothing; len(marks.slots) > 0 {
		slices.Sort(marks.slots)
		f.slots = roaring.BitmapOf(marks.slots...)
	}
	for i := range f.sightings {
		s := &f.sightings[i]
		s.isUseful = s.isUseful || int(s.term) == required[0] || f.terms[s.term].isOptional
	}
}

func (f finder) findAsTyped(i int) {
	c, t := f.corpus, &f.terms[i]
	f.findWord(i, listedWord{t.word, everywhere}, asWhole)
	if t.prefix != "" {
		for word := range c.vocabulary.completions(t.prefix) {
			f.findWord(i, word, asPrefix)
		}
	}
	if !hasDigit(t.word) {
		return
	}
	f.findTogether(i, t.pieces, asWhole)
	for _, identified := range c.identified(t.word) {
		f.sight(i, asWhole, inTown, identified)
	}
	f.sight(i, asWhole, inFormerName, c.formerly.of(t.word))
	// A malformed postcode is indexed by its words.
	f.sight(i, asWhole, inTown, c.postcodes.of(t.word))
	for _, postcode := range t.postcode.terms() {
		f.sight(i, asWhole, inTown, c.postcodes.of(postcode))
	}
}

// identified returns the records whose key or other identifier is the word.
func (c *corpus) identified(word string) (found union) {
	if key, err := strconv.Atoi(word); err == nil && word[0] != '0' {
		found = c.keyed([]int{key})
	}
	found.add(c.identifiers.of(word))
	return found
}

func (f finder) findWord(i int, listed listedWord, q quality) {
	c := f.corpus
	for z := range zoneCount {
		if listed.zones&(1<<z) != 0 {
			f.sight(i, q, z, c.words[z].of(listed.word))
		}
	}
	if listed.zones&inAuthorityName != 0 {
		for _, code := range c.authorities[listed.word] {
			f.sight(i, q, inOther, c.codesOf(establishment.LocalAuthority).of(code))
		}
	}
}

func (f finder) findCorrections(i int) {
	var room [32]correction
	for _, meant := range f.corpus.vocabulary.corrections(f.terms[i].word, room[:0]) {
		f.findWord(i, meant.listedWord, asPrefix+quality(meant.typos))
	}
}

// forgiveTypos does so only while there are few matches. It leaves numbers alone: one that is a digit out
// belongs to some other record.
func (f finder) forgiveTypos() {
	asTyped := f.slots.GetCardinality()
	if asTyped >= plentiful {
		return
	}
	sighted := len(f.sightings)
	for i := range f.terms {
		word := f.terms[i].word
		if hasDigit(word) {
			continue
		}
		isUnknown := f.terms[i].size == 0
		if isUnknown {
			f.findSplit(i)
		}
		if len(word) > shortWord || isUnknown && len(word) == shortWord {
			f.findCorrections(i)
		}
		if i == 0 {
			continue
		}
		joined := listedWord{word: f.terms[i-1].word + word} // "oak field" finds Oakfield.
		joined.zones = f.corpus.vocabulary.zonesOf(joined.word)
		f.findWord(i, joined, withOneTypo)
		f.findWord(i-1, joined, asWhole)
	}
	if len(f.sightings) > sighted {
		f.intersect()
		f.isNearest = asTyped == 0 && !f.slots.IsEmpty()
	}
}

// findSplit lets "stmarys" find St Mary's, and "eact" E-ACT.
func (f finder) findSplit(i int) {
	word := f.terms[i].word
	for n := 1; n < min(len(word)-1, maxWordLength); n++ {
		if f.corpus.vocabulary.zonesOf(word[n:]) != 0 {
			f.findTogether(i, []string{word[:n], word[n:]}, withOneTypo)
		}
	}
}

// findTogether finds the records that have several words in one zone.
func (f finder) findTogether(i int, words []string, q quality) {
	for z := range zoneCount {
		in := &f.corpus.words[z]
		if len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return in.of(word).isEmpty() }) {
			continue
		}
		slots := in.of(words[0]).bitmap()
		for _, word := range words[1:] {
			slots = roaring.And(slots, in.of(word).bitmap())
		}
		if !slots.IsEmpty() {
			f.sight(i, q, z, posting{many: slots})
		}
	}
}
