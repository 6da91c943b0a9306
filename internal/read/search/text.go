package search

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/RoaringBitmap/roaring/v2"
)

// quality is how closely a record's word matches a term, from best to worst.
type quality int

const (
	asWhole quality = iota
	asPrefix
	withOneTypo
	withTwoTypos
	qualityCount
)

const (
	// plentiful is the number of matches from which a search looks for no typos. Without it,
	// every St Mark's would count among the St Mary's.
	plentiful = 10
	// shortWord is the length up to which nearly any word is one typo from many others.
	shortWord = 3
)

// finding is what the index holds for one term.
type finding struct {
	term
	postings [qualityCount][zoneCount]union
	// isOptional terms need not match, and count as a typo where they do not.
	isOptional bool
}

// textMatch is the outcome of a search for text.
type textMatch struct {
	corpus   *corpus
	words    []string
	findings []finding
	slots    *roaring.Bitmap
}

// match finds the records that have every term, trying harder while it finds few. It ignores
// filters, so that a filter can only ever narrow a search.
func (c *corpus) match(text string) *textMatch {
	terms, words := c.parse(text)
	m := &textMatch{corpus: c, words: words, findings: make([]finding, len(terms)), slots: nothing}
	if len(terms) == 0 {
		return m
	}
	for i, t := range terms {
		m.findings[i].term = t
		c.findAsTyped(&m.findings[i])
	}
	if m.intersect(); m.slots.GetCardinality() < plentiful {
		m.forgiveTypos()
		m.intersect()
	}
	if m.slots.IsEmpty() && len(terms) > 1 {
		m.loosen()
		m.intersect()
	}
	return m
}

func (m *textMatch) intersect() {
	// The rarest term goes first, so that the common ones are never joined in full.
	type candidates struct {
		postings union
		size     uint64
	}
	var required []candidates
	for i := range m.findings {
		if f := &m.findings[i]; !f.isOptional {
			all := f.all()
			required = append(required, candidates{all, all.size()})
		}
	}
	slices.SortFunc(required, func(a, b candidates) int { return cmp.Compare(a.size, b.size) })
	m.slots = m.corpus.live.bitmap()
	for _, term := range required {
		m.slots = term.postings.within(m.slots)
	}
}

func (f *finding) all() (all union) {
	for q := range f.postings {
		for _, postings := range f.postings[q] {
			all = append(all, postings...)
		}
	}
	return all
}

func (c *corpus) findAsTyped(f *finding) {
	c.findWord(f, f.word, asWhole)
	if f.prefix != "" {
		for word := range c.vocabulary.completions(f.prefix) {
			c.findWord(f, word, asPrefix)
		}
	}
	if !hasDigit(f.word) {
		return
	}
	c.findTogether(f, f.pieces, asWhole)
	whole := &f.postings[asWhole]
	whole[inTown] = append(whole[inTown], c.identified(f.word)...)
	whole[inFormerName].add(c.formerly.of(f.word))
	// A malformed postcode is indexed by its words.
	whole[inTown].add(c.postcodes.of(f.word))
	for _, postcode := range f.postcode.terms() {
		whole[inTown].add(c.postcodes.of(postcode))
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

func (c *corpus) findWord(f *finding, word string, q quality) {
	for z := range c.words {
		f.postings[q][z].add(c.words[z].of(word))
	}
	for _, code := range c.authorities[word] {
		f.postings[q][inOther].add(c.codesOf(establishment.LocalAuthority).of(code))
	}
}

func (c *corpus) findCorrections(f *finding) {
	for _, meant := range c.vocabulary.corrections(f.word) {
		c.findWord(f, meant.word, asPrefix+quality(meant.typos))
	}
}

// forgiveTypos leaves numbers alone: one that is a digit out belongs to some other record.
func (m *textMatch) forgiveTypos() {
	for i := range m.findings {
		f := &m.findings[i]
		if hasDigit(f.word) {
			continue
		}
		isUnknown := len(f.all()) == 0
		if isUnknown {
			m.corpus.findSplit(f)
		}
		if len(f.word) > shortWord || isUnknown && len(f.word) == shortWord {
			m.corpus.findCorrections(f)
		}
		if i > 0 { // "oak field" finds Oakfield.
			previous := &m.findings[i-1]
			m.corpus.findWord(f, previous.word+f.word, withOneTypo)
			m.corpus.findWord(previous, previous.word+f.word, asWhole)
		}
	}
}

// findSplit lets "stmarys" find St Mary's.
func (c *corpus) findSplit(f *finding) {
	for n := 2; n < min(len(f.word)-1, maxWordLength); n++ {
		c.findTogether(f, []string{f.word[:n], f.word[n:]}, withOneTypo)
	}
}

// findTogether finds the records that have several words in one zone.
func (c *corpus) findTogether(f *finding, words []string, q quality) {
	for z := range c.words {
		if len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return c.words[z].of(word).isEmpty() }) {
			continue
		}
		slots := c.words[z].of(words[0]).bitmap()
		for _, word := range words[1:] {
			slots = roaring.And(slots, c.words[z].of(word).bitmap())
		}
		if !slots.IsEmpty() {
			f.postings[q][z].add(posting{many: slots})
		}
	}
}

// loosen is the last resort. It forgives typos in short words, generic words that the name lacks,
// and a wrong postcode in the right district.
func (m *textMatch) loosen() {
	isTelling := func(f finding) bool { return weightOf(f.word) > genericWeight }
	hasTelling := slices.ContainsFunc(m.findings, isTelling)
	for i := range m.findings {
		f := &m.findings[i]
		f.isOptional = hasTelling && !isTelling(*f)
		switch {
		case f.postcode.inward != "":
			f.postings[withOneTypo][inTown].add(m.corpus.postcodes.of(f.postcode.district))
		case len(f.word) <= shortWord && !hasDigit(f.word):
			m.corpus.findCorrections(f)
		}
	}
}
