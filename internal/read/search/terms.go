package search

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gias-register/gias/internal/base/fault"
)

// MaxTextLength is the most characters that a search may have. The longest name has about 100.
const MaxTextLength = 200

func checkText(argument, text string) error {
	if utf8.RuneCountInString(text) > MaxTextLength {
		return fault.Invalid(argument, "%s is longer than %d characters", argument, MaxTextLength)
	}
	return nil
}

// term is one thing that a matching record must have: a word, an identifier or a postcode.
type term struct {
	word string
	// prefix is the word as typed, if it is the last and so may be unfinished.
	prefix string
	// postcode is set if the word can be read as one, or as the start of one.
	postcode postcode
	// pieces are the words that were joined to make this one, as a name or town may hold them apart.
	pieces []string
	// isRepeated is true of "hyde" in "hyde high school hyde".
	isRepeated bool
}

// identifierLabels are the words that people put before a number to say what it is.
var identifierLabels = []string{"urn", "ukprn", "dfe", "laestab", "uid", "gid"}

// parse turns a search into its distinct terms. It also returns the words in order, as they would
// stand in a name.
func (c *corpus) parse(text string) (terms []term, words []string) {
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return nil, nil
	}
	add := func(t term) {
		if n := slices.IndexFunc(terms, func(other term) bool { return other.word == t.word }); n >= 0 {
			terms[n].isRepeated = true
		} else {
			terms = append(terms, t)
		}
	}
	var plain []string
	addPlain := func(prefix string) {
		words := canonical(plain)
		for i, word := range words {
			if i == len(words)-1 {
				add(term{word: word, prefix: prefix})
			} else {
				add(term{word: word})
			}
		}
		plain = nil
	}

	folded := strings.Fields(fold(text))
	for rest := folded; len(rest) > 0; {
		t, length := c.leadingReference(rest)
		if length == 0 {
			plain, rest = append(plain, rest[0]), rest[1:]
			continue
		}
		addPlain("")
		if length > 1 {
			t.pieces = rest[:length]
		}
		add(t)
		rest = rest[length:]
	}
	words = canonical(slices.Clone(folded))
	// The end of a phrase, such as the "e" of "c of e", is no prefix.
	last := folded[max(0, len(folded)-1):]
	if len(last) == 0 || slices.Equal(canonical(slices.Clone(folded[:len(folded)-1])), words[:len(words)-1]) {
		addPlain(strings.Join(last, ""))
	} else {
		addPlain("")
	}
	return terms, words
}

// leadingReference reads an identifier or postcode that may span several words, and returns how
// many it took.
func (c *corpus) leadingReference(words []string) (term, int) {
	if len(words) > 1 && slices.Contains(identifierLabels, words[0]) && isNumber(words[1]) {
		if t, length := c.leadingReference(words[1:]); length > 0 {
			return t, length + 1
		}
		return term{word: words[1]}, 2
	}
	if len(words) > 1 && len(words[0]) == 3 && len(words[1]) <= 4 && isNumber(words[0]) && isNumber(words[1]) {
		if number := dfeDigits(words[0], words[1]); !c.identifiers.of(number).isEmpty() || !c.formerly.of(number).isEmpty() {
			return term{word: number}, 2
		}
	}
	if len(words) > 1 && len(words[0]) == 2 && isNumber(words[1]) && !c.identifiers.of(words[0]+words[1]).isEmpty() {
		return term{word: words[0] + words[1]}, 2 // A Group ID or company number, such as "TR 00261".
	}
	for length := min(len(words), len("sw1a1aa")); length > 0 && len(words[0]) <= len("sw1a1aa"); length-- {
		p, ok := parsePostcode(words[:length])
		// Several words are joined only for a district that exists, lest "K 2" in a name be lost.
		if ok && (length == 1 || !c.postcodes.of(p.district).isEmpty()) {
			return term{word: strings.Join(words[:length], ""), postcode: p}, length
		}
	}
	return term{}, 0
}
