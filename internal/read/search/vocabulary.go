package search

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/internal/base/memo"
)

// maxWordLength is the longest word, in bytes, that is found by a prefix or despite a typo.
const maxWordLength = 40

// vocabulary lists the words that a corpus has ever held, by length and then in order.
type vocabulary struct {
	byLength [maxWordLength + 1]wordList
	// added waits for the end of the edit.
	added []string
	// corrected remembers the corrections of listed words. Those recur from search to search, as typos do not.
	corrected memo.Cache[string, []correction]
}

// maxCorrected is how many words' corrections are remembered.
const maxCorrected = 5000

// correction is a word that may have been meant, and the number of typos that it would take.
type correction struct {
	word  string
	typos int
}

type wordList struct {
	words []string
	// letters holds the set of each word's letters, which rules out most words at a glance.
	letters []uint32
}

func lettersOf(word string) (set uint32) {
	for i := range len(word) {
		set |= 1 << (word[i] % 32)
	}
	return set
}

func (v *vocabulary) lists(word string) (found bool) {
	if len(word) <= maxWordLength {
		_, found = slices.BinarySearch(v.byLength[len(word)].words, word)
	}
	return found
}

func (v *vocabulary) add(word string) {
	if len(word) <= maxWordLength && !v.lists(word) {
		v.added = append(v.added, strings.Clone(word))
	}
}

// settle merges the added words into new lists, leaving the old ones to earlier indexes.
func (v *vocabulary) settle() {
	slices.Sort(v.added)
	var byLength [maxWordLength + 1][]string
	for _, word := range slices.Compact(v.added) {
		byLength[len(word)] = append(byLength[len(word)], word)
	}
	for length, words := range byLength {
		if words != nil {
			v.byLength[length] = v.byLength[length].merged(words)
		}
	}
	if len(v.added) > 0 {
		v.corrected = otter.Must(&otter.Options[string, []correction]{MaximumSize: maxCorrected})
	}
	v.added = nil
}

func (l wordList) merged(sorted []string) wordList {
	size := len(l.words) + len(sorted)
	next := wordList{make([]string, 0, size), make([]uint32, 0, size)}
	for _, word := range sorted {
		n, _ := slices.BinarySearch(l.words, word)
		next.words, next.letters = append(next.words, l.words[:n]...), append(next.letters, l.letters[:n]...)
		l.words, l.letters = l.words[n:], l.letters[n:]
		next.words, next.letters = append(next.words, word), append(next.letters, lettersOf(word))
	}
	return wordList{append(next.words, l.words...), append(next.letters, l.letters...)}
}

// completions yields the longer words that begin with a prefix.
func (v *vocabulary) completions(prefix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for length := len(prefix) + 1; length <= maxWordLength; length++ {
			words := v.byLength[length].words
			n, _ := slices.BinarySearch(words, prefix)
			for ; n < len(words) && strings.HasPrefix(words[n], prefix); n++ {
				if !yield(words[n]) {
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

// corrections returns the other words that a word may be a mistyping of. The slice is shared.
func (v *vocabulary) corrections(word string) []correction {
	if !v.lists(word) {
		return v.scan(word)
	}
	found, ok := v.corrected.GetIfPresent(word)
	if !ok {
		found = v.scan(word)
		v.corrected.Set(strings.Clone(word), found)
	}
	return found
}

func (v *vocabulary) scan(word string) (found []correction) {
	letters := lettersOf(word)
	for length := max(1, len(word)-2); length <= min(maxWordLength, len(word)+2); length++ {
		list := v.byLength[length]
		if len(list.words) == 0 {
			continue
		}
		limit := typosAllowed(word, list.words[0])
		// Typos that change the length cannot also change letters on the shorter side.
		lost, gained := limit-max(0, length-len(word)), limit-max(0, len(word)-length)
		if lost < 0 || gained < 0 {
			continue
		}
		for i, other := range list.letters {
			// The first test is implied by the others. It rules out nearly every word, so its branch is predictable.
			if bits.OnesCount32(letters^other) > lost+gained || bits.OnesCount32(letters&^other) > lost || bits.OnesCount32(other&^letters) > gained {
				continue
			}
			if typos := typosBetween(word, list.words[i], limit); 0 < typos && typos <= limit {
				found = append(found, correction{list.words[i], typos})
			}
		}
	}
	return found
}

// typosBetween counts the letters added, dropped, replaced or swapped with a neighbour.
// It gives up past the limit, which keeps the search shallow.
func typosBetween(a, b string, limit int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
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
