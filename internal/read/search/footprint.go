package search

import (
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"
)

// Rename is a change to one establishment's name.
type Rename struct {
	slot uint32
	// words are those of both names, and gained those that only the new one has.
	words, gained []string
}

// RenameSince describes how an establishment's name differs from what it was in an index that this one follows.
func (x *Index) RenameSince(earlier *Index, urn int) Rename {
	wordsIn := func(x *Index) []string {
		words := normalise(x.Record(establishment.Name.Table, urn).Text(establishment.Name))
		for _, word := range words {
			words = append(words, partsOf(word)...)
		}
		return words
	}
	old := wordsIn(earlier)
	gained := slices.DeleteFunc(wordsIn(x), func(word string) bool { return slices.Contains(old, word) })
	slot, _ := x.establishments.slotOf(urn)
	return Rename{slot: slot, words: append(old, gained...), gained: gained}
}

// Footprint is enough of a search for establishments to tell whether a rename could change its answer.
// It keeps no index alive.
type Footprint struct {
	// slots are the records whose names may have ordered the matches or, with text, decided them.
	slots *roaring.Bitmap
	text  string
	terms []termPrint
}

type termPrint struct {
	word, prefix string
	pieces       []string
	// isUnknown is true if no record had the word, in which case a search tries more spellings of it.
	isUnknown bool
}

// Footprint returns that of the search, or nil if there was none, or it relies on every name.
func (r *Reliance) Footprint() *Footprint {
	m := r.matches
	switch {
	case m == nil:
		return nil
	case m.text == nil:
		return &Footprint{slots: m.slots}
	}
	// Text is looked for in every name, whatever the filter.
	f := &Footprint{slots: m.text.slots, text: r.text, terms: make([]termPrint, 0, len(m.text.terms))}
	for _, t := range m.text.terms {
		isKnown := slices.ContainsFunc(m.corpus.words[:], func(zone postings) bool { return !zone.of(t.word).isEmpty() })
		f.terms = append(f.terms, termPrint{t.word, t.prefix, t.pieces, !isKnown})
	}
	return f
}

// Size returns roughly how many bytes the footprint takes.
func (f *Footprint) Size() int {
	const fixedBytes, termBytes = 200, 64
	return fixedBytes + int(f.slots.GetSizeInBytes()) + 2*len(f.text) + termBytes*len(f.terms)
}

// Survives reports whether the search is sure to give the same answer on an index that differs only by some renames.
func (f *Footprint) Survives(x *Index, renames []Rename) bool {
	var now *roaring.Bitmap
	for i := range renames {
		r := &renames[i]
		if f.slots.Contains(r.slot) {
			return false
		}
		for _, t := range f.terms {
			switch {
			case !t.mayMeet(r):
				continue
			case t.isUnknown:
				return false
			case now == nil:
				// Few renames get this far, and only the search itself can say whether every term is met.
				now = x.search(&x.establishments, f.text).slots
			}
			if now.Contains(r.slot) {
				return false
			}
		}
	}
	return true
}

// mayMeet is true whenever a rename gives a record a new way to match the term, and seldom otherwise.
func (t *termPrint) mayMeet(r *Rename) bool {
	const mostTypos = 2
	// A word that is split, or made of pieces, needs its parts in one name, which may now be the former one.
	// A former name that is a number serves as an identifier.
	isPart := func(word string) bool {
		return slices.Contains(t.pieces, word) || word == t.word && hasDigit(word) ||
			t.isUnknown && strings.HasPrefix(t.word, word) && slices.Contains(r.words, t.word[len(word):])
	}
	isLike := func(word string) bool {
		return strings.HasPrefix(word, t.word) || strings.HasSuffix(word, t.word) || t.prefix != "" && strings.HasPrefix(word, t.prefix) ||
			!hasDigit(t.word) && typosBetween(t.word, word, mostTypos) <= mostTypos
	}
	return slices.ContainsFunc(r.gained, isLike) || slices.ContainsFunc(r.words, isPart)
}
