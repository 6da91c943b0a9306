package search

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that Unicode does not take apart, and drops the apostrophes
// that it would take for letters or spaces.
var plainLetters = strings.NewReplacer(
	"ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ı", "i",
	"’", "", "‘", "", "ʼ", "", "´", "", "′", "",
)

// fold returns text in lower case, without accents or apostrophes, and with one space in place of
// any other punctuation. Names sort by this form.
func fold(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			text = norm.NFKD.String(plainLetters.Replace(strings.ToLower(text)))
			break
		}
	}
	folded := make([]byte, 0, 128)
	for _, r := range text {
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			folded = append(folded, byte(r))
		case 'A' <= r && r <= 'Z':
			folded = append(folded, byte(r)-'A'+'a')
		case r == ' ':
			folded = endWord(folded)
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			folded = utf8.AppendRune(folded, unicode.ToLower(r))
		case r == '&':
			folded = append(endWord(folded), "and "...)
		case r == '\'' || r == '`' || r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Cf):
		default:
			folded = endWord(folded)
		}
	}
	return string(bytes.TrimSuffix(folded, []byte(" ")))
}

func endWord(folded []byte) []byte {
	if len(folded) == 0 || folded[len(folded)-1] == ' ' {
		return folded
	}
	return append(folded, ' ')
}

// synonym is a word that stands for several spellings.
type synonym struct {
	word      string
	spellings [][]string
	// parts are indexed with the word, so that an unfinished or mistyped spelling still finds it.
	parts []string
}

var synonyms = []synonym{
	{"st", [][]string{{"saint"}}, []string{"saint"}},
	{"ce", [][]string{{"church", "of", "england"}, {"c", "of", "e"}, {"cof", "e"}, {"c", "e"}, {"cofe"}, {"coe"}},
		[]string{"church", "of", "england", "cofe"}},
	{"rc", [][]string{{"roman", "catholic"}, {"r", "c"}}, []string{"roman", "catholic"}},
}

// normalise is the one way from text to words, for both the index and queries.
func normalise(text string) []string {
	if text == "" {
		return nil
	}
	return canonical(strings.Fields(fold(text)))
}

// canonical replaces synonyms and joins initials, so that "V.A." is "va". It reuses its argument.
func canonical(folded []string) []string {
	words := folded[:0]
	inInitials := false
	for len(folded) > 0 {
		word, length := leadingWord(folded)
		folded = folded[length:]
		isInitial := len(word) == 1 && !hasDigit(word)
		if isInitial && inInitials {
			words[len(words)-1] += word
		} else {
			words = append(words, word)
		}
		inInitials = isInitial
	}
	return words
}

// leadingWord returns the first canonical word, and how many folded words spell it.
func leadingWord(folded []string) (word string, length int) {
	for i := range synonyms {
		for _, spelling := range synonyms[i].spellings {
			if spelling[0] == folded[0] && len(spelling) <= len(folded) && slices.Equal(spelling, folded[:len(spelling)]) {
				return synonyms[i].word, len(spelling)
			}
		}
	}
	return folded[0], 1
}

func partsOf(word string) []string {
	for i := range synonyms {
		if synonyms[i].word == word {
			return synonyms[i].parts
		}
	}
	return nil
}

func hasDigit(word string) bool {
	for i := range len(word) {
		if '0' <= word[i] && word[i] <= '9' {
			return true
		}
	}
	return false
}

func isNumber(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}

// The weights of words: how much it says against a name that a query leaves one out.
const (
	genericWeight     = 1
	commonWeight      = 3
	distinctiveWeight = 5
)

func weightOf(word string) int {
	switch word {
	case "school", "primary", "academy", "the", "and", "of", "trust", "limited", "ltd":
		return genericWeight
	case "ce", "rc", "catholic", "community", "voluntary", "aided", "controlled", "va", "vc", "nursery", "junior", "infant":
		return commonWeight
	default:
		return distinctiveWeight
	}
}
