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
		return fault.Exceeded(argument, "%s is longer than %d characters", argument, MaxTextLength)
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
	// isOptional terms need not match, and count as a typo where they do not.
	isOptional bool
	// size is the sum of its sightings' sizes.
	size int
}

// identifierLabels are the words that people put before a number to say what it is, as do the prefixes GB-EDU-,
// GB-LAESTAB-, GB-UKPRN- and GB-COH-.
var identifierLabels = []string{"urn", "urns", "ukprn", "dfe", "laestab", "uid", "gid", "gb", "edu", "coh"}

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
	folded := strings.Fields(fold(text))
	terms = make([]term, 0, len(folded))
	var room [16]string
	plain := room[:0]
	addPlain := func() {
		for _, word := range canonical(plain) {
			add(term{word: word})
		}
		plain = plain[:0]
	}
	for rest := folded; len(rest) > 0; {
		t, length := c.leadingReference(rest)
		if length == 0 {
			plain, rest = append(plain, rest[0]), rest[1:]
			continue
		}
		addPlain()
		if length > 1 {
			t.pieces = slices.Clone(rest[:length])
		}
		add(t)
		rest = rest[length:]
	}
	if len(plain) == 0 {
		return terms, canonical(folded)
	}
	known, last := len(terms), folded[len(folded)-1]
	addPlain()
	before := canonical(append(room[:0], folded[:len(folded)-1]...))
	words = canonical(folded)
	// The end of a phrase, such as the "e" of "c of e", is no prefix. Nor is a word that has come before.
	if t := &terms[len(terms)-1]; len(terms) > known && t.word == words[len(words)-1] && !t.isRepeated && slices.Equal(before, words[:len(words)-1]) {
		t.prefix = last
	}
	return terms, words
}

// leadingReference reads an identifier or postcode that may span several words, and returns how
// many it took.
func (c *corpus) leadingReference(words []string) (term, int) {
	if len(words) > 1 && slices.Contains(identifierLabels, words[0]) {
		if t, length := c.leadingReference(words[1:]); length > 0 && t.postcode.district == "" {
			return t, length + 1
		}
		if isNumber(words[1]) {
			return term{word: words[1]}, 2
		}
	}
	if len(words) > 1 && len(words[0]) == 3 && len(words[1]) <= 4 && isNumber(words[0]) && isNumber(words[1]) {
		if number := dfeDigits(words[0], words[1]); !c.identifiers.of(number).isEmpty() || !c.formerly.of(number).isEmpty() {
			return term{word: number}, 2
		}
	}
	if len(words) > 1 && len(words[0]) == 2 && isNumber(words[1]) && !c.identifiers.of(words[0]+words[1]).isEmpty() {
		return term{word: words[0] + words[1]}, 2 // A Group ID or company number, such as "TR 00261".
	}
	for length := min(len(words), len("sw1a1aa")); length > 0 && (len(words[0]) <= len("sw") || mayStartPostcode(words[0])); length-- {
		p, ok := parsePostcode(words[:length])
		// Several words are joined only for a district that exists, lest "K 2" in a name be lost.
		if ok && (length == 1 || !c.postcodes.of(p.district).isEmpty()) {
			return term{word: strings.Join(words[:length], ""), postcode: p}, length
		}
	}
	return term{}, 0
}
