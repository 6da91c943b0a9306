package search

import (
	"iter"
	"math/bits"
	"slices"
	"sort"
	"strings"

	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/internal/base/memo"
)

// maxWordLength is the longest word, in bytes, that is found by a prefix or despite a typo.
const maxWordLength = 40

// vocabulary lists the words that a corpus has ever held, by length and then in order.
type vocabulary struct {
	byLength [maxWordLength + 1]*wordList
	// added waits for the end of the edit.
	added []listedWord
	// corrected remembers the corrections of long listed words. Those are the slowest to find, and recur as typos do not.
	corrected memo.Cache[string, []correction]
}

// maxCorrected is how many words' corrections are remembered.
const maxCorrected = 5000

// zoneSet has a bit for each zone, and one more for the names of authorities.
type zoneSet uint8

const (
	inAuthorityName zoneSet = 1 << zoneCount
	everywhere              = inAuthorityName<<1 - 1
)

// listedWord is a word with the zones that it has been in, which spares looking for it in the others.
type listedWord struct {
	word  string
	zones zoneSet
}

// correction is a word that may have been meant, and the number of typos that it would take.
type correction struct {
	listedWord
	typos int
}

// letterCount is the number of classes of letter. Digits and other bytes share them.
const letterCount = 32

// wordList holds words of one length end to end. A nil one is empty.
type wordList struct {
	text  string
	zones []zoneSet
	// letters holds the set of each word's letters.
	letters []uint32
	// having says, for each 64 words and each letter, which of them have it. So most words are ruled out 64 at a time.
	having [][letterCount]uint64
}

func lettersOf(word string) (set uint32) {
	for i := range len(word) {
		set |= 1 << (word[i] % letterCount)
	}
	return set
}

func (l *wordList) len() int {
	if l == nil {
		return 0
	}
	return len(l.zones)
}

func (l *wordList) at(i, length int) listedWord {
	return listedWord{l.text[i*length:][:length], l.zones[i]}
}

// from returns the position of the first word that does not sort before a prefix.
func (l *wordList) from(prefix string, length int) int {
	return sort.Search(l.len(), func(i int) bool { return l.text[i*length:][:len(prefix)] >= prefix })
}

// zonesOf returns where a word has been, which for one that is not listed is nowhere.
func (v *vocabulary) zonesOf(word string) zoneSet {
	if len(word) <= maxWordLength {
		list := v.byLength[len(word)]
		if i := list.from(word, len(word)); i < list.len() && list.at(i, len(word)).word == word {
			return list.zones[i]
		}
	}
	return 0
}

func (v *vocabulary) add(word string, zones zoneSet) {
	if len(word) <= maxWordLength && v.zonesOf(word)&zones == 0 {
		v.added = append(v.added, listedWord{strings.Clone(word), zones})
	}
}

// settle merges the added words into new lists, leaving the old ones to earlier indexes.
func (v *vocabulary) settle() {
	slices.SortFunc(v.added, func(a, b listedWord) int { return strings.Compare(a.word, b.word) })
	var byLength [maxWordLength + 1][]listedWord
	for _, added := range v.added {
		byLength[len(added.word)] = append(byLength[len(added.word)], added)
	}
	for length, words := range byLength {
		if words != nil {
			v.byLength[length] = v.byLength[length].merged(words, length)
		}
	}
	if len(v.added) > 0 {
		v.corrected = otter.Must(&otter.Options[string, []correction]{MaximumSize: maxCorrected})
	}
	v.added = nil
}

func (l *wordList) merged(sorted []listedWord, length int) *wordList {
	size := l.len() + len(sorted)
	next := &wordList{zones: make([]zoneSet, 0, size), letters: make([]uint32, 0, size)}
	text, last := make([]byte, 0, size*length), ""
	for i := 0; i < l.len() || len(sorted) > 0; {
		var listed listedWord
		if i < l.len() && (len(sorted) == 0 || l.at(i, length).word <= sorted[0].word) {
			listed, i = l.at(i, length), i+1
		} else {
			listed, sorted = sorted[0], sorted[1:]
		}
		if listed.word != last {
			text, next.zones, next.letters = append(text, listed.word...), append(next.zones, 0), append(next.letters, lettersOf(listed.word))
		}
		next.zones[len(next.zones)-1] |= listed.zones
		last = listed.word
	}
	next.text, next.having = string(text), make([][letterCount]uint64, (next.len()+63)/64)
	for i, letters := range next.letters {
		for ; letters != 0; letters &= letters - 1 {
			next.having[i/64][bits.TrailingZeros32(letters)] |= 1 << (i % 64)
		}
	}
	return next
}

// completions yields the longer words that begin with a prefix.
func (v *vocabulary) completions(prefix string) iter.Seq[listedWord] {
	return func(yield func(listedWord) bool) {
		for length := len(prefix) + 1; length <= maxWordLength; length++ {
			list := v.byLength[length]
			for i := list.from(prefix, length); i < list.len() && strings.HasPrefix(list.text[i*length:], prefix); i++ {
				if !yield(list.at(i, length)) {
					return
				}
			}
		}
	}
}

// longWord is the length from which a word may hold two typos.
const longWord = 8

// typosAllowed goes by the longer of two spellings, as a typo may have dropped letters.
func typosAllowed(a, b string) int {
	if max(len(a), len(b)) >= longWord {
		return 2
	}
	return 1
}

// corrections returns the other words that a word may be a mistyping of. It may use room, or return a slice that is shared.
func (v *vocabulary) corrections(word string, room []correction) []correction {
	if len(word) < longWord-2 || v.corrected == nil {
		return v.scan(word, room)
	}
	found, ok := v.corrected.GetIfPresent(word)
	if !ok {
		if found = v.scan(word, room); v.zonesOf(word) != 0 {
			v.corrected.Set(strings.Clone(word), slices.Clone(found))
		}
	}
	return found
}

func (v *vocabulary) scan(word string, found []correction) []correction {
	letters := lettersOf(word)
	for length := max(1, len(word)-2); length <= min(maxWordLength, len(word)+2); length++ {
		list := v.byLength[length]
		if list == nil {
			continue
		}
		limit := typosAllowed(word, list.text[:length])
		// Typos that change the length cannot also change letters on the shorter side.
		lost, gained := limit-max(0, length-len(word)), limit-max(0, len(word)-length)
		for block := 0; block < len(list.having) && lost >= 0 && gained >= 0; block++ {
			for near := lackingFew(&list.having[block], letters, lost); near != 0; near &= near - 1 {
				i := block*64 + bits.TrailingZeros64(near)
				if i >= list.len() || bits.OnesCount32(list.letters[i]&^letters) > gained {
					continue
				}
				meant := list.at(i, length)
				if typos := typosBetween(word, meant.word, limit); 0 < typos && typos <= limit {
					found = append(found, correction{meant, typos})
				}
			}
		}
	}
	return found
}

// lackingFew returns those of 64 words that lack no more than a number of some letters. The number is at most two.
func lackingFew(having *[letterCount]uint64, letters uint32, most int) uint64 {
	var one, two, three uint64
	for ; letters != 0; letters &= letters - 1 {
		lacking := ^having[bits.TrailingZeros32(letters)%letterCount]
		one, two, three = one|lacking, two|one&lacking, three|two&lacking
	}
	return ^[...]uint64{one, two, three}[most]
}

// typosBetween counts the letters added, dropped, replaced or swapped with a neighbour.
// It gives up past the limit, which keeps the search shallow.
func typosBetween(a, b string, limit int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	switch {
	case a == "" || b == "":
		return len(a) + len(b)
	case limit == 0 || len(a) > len(b)+limit || len(b) > len(a)+limit:
		return limit + 1
	}
	limit--
	fewest := min(typosBetween(a[1:], b[1:], limit), typosBetween(a[1:], b, limit), typosBetween(a, b[1:], limit))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		fewest = min(fewest, typosBetween(a[2:], b[2:], limit))
	}
	return fewest + 1
}
