// Package likeness says how alike two ways of writing down a school or a trust are. It knows which words tell one from
// another, which only describe it, and which descriptions rule each other out. Its words are already in lower case.
//
// Evidence is counted in natural logarithms of odds, so that it adds up.
package likeness

import "slices"

// Word stands for a word by its hash, which is the same on every node and is never zero.
type Word uint32

// WordOf returns the FNV-1a hash of its parts run together.
func WordOf(parts ...string) Word {
	const offset, prime = 2166136261, 16777619
	hash := uint32(offset)
	for _, part := range parts {
		for i := range len(part) {
			hash = (hash ^ uint32(part[i])) * prime
		}
	}
	return Word(max(hash, 1))
}

// Token is a word of a name as it was written.
type Token struct {
	Text string
	// IsAside is true in brackets, and after a comma or a dash.
	IsAside bool
}

// MaxWords is how many of a name's distinctive words count.
const MaxWords = 8

// Set is some of a name's distinctive words, by their positions.
type Set uint8

// Has reports whether the word at a position is in the set.
func (s Set) Has(position int) bool { return s&(1<<position) != 0 }

// Name is a name reduced to its distinctive words and its traits. It holds no pointer, so that an index can keep many.
type Name struct {
	traits Traits
	words  [MaxWords]Word
	// whole stands for every word, in order.
	whole Word
	count uint8
	stage stage
	// trailing words follow the description, as Leeds does in Roundhay School Leeds. Those in an aside are among them.
	trailing, aside Set
	// local words are also in the record's own address.
	local Set
}

// Read reduces a name. It appends the distinctive words to texts.
func Read(tokens []Token, texts []string) (Name, []string) {
	r := reader{tokens: tokens, texts: texts}
	for i := 0; i < len(tokens); {
		i += r.readAt(i)
	}
	for _, token := range tokens {
		if token.Text != "the" {
			r.whole = r.whole*31 + WordOf(token.Text)
		}
		// "The Education Centre" has nothing else to go by.
		if !r.isNamed && !IsFiller(token.Text) && token.Text != "school" {
			r.keep(token.Text, token.IsAside)
		}
	}
	r.stage = stageOf(r.traits, r.attached)
	return r.Name, r.texts
}

type reader struct {
	Name
	tokens []Token
	texts  []string
	// attached traits are of something that the school has besides, as in "and Nursery".
	attached Traits
	// isNamed is true from the first distinctive word, and isDescribed from the first description after that.
	isNamed, isDescribed bool
}

// readAt returns how many tokens it took.
func (r *reader) readAt(i int) int {
	token := r.tokens[i]
	if traits, length := phraseAt(r.tokens[i:]); length > 0 {
		r.describe(i, traits)
		return length
	}
	word, describes := lexicon[token.Text]
	switch {
	case token.Text == "st" && r.isDistinctive(i-1) && !r.isDistinctive(i+1):
		r.keep("street", token.IsAside)
	case token.Text == "s" && i == 0 && r.isDistinctive(1): // S. Peter's.
		r.describe(i, saint)
	case describes && !r.names(i, word.habit):
		// The upper and lower schools of an aside are sites.
		if !token.IsAside || word.habit != namesPlaces || word.traits&(first|senior) == 0 {
			r.describe(i, word.traits)
		}
	default:
		r.keep(Spelt(token.Text), token.IsAside)
		r.isNamed = true
	}
	return 1
}

func phraseAt(tokens []Token) (Traits, int) {
	for i := range phrases {
		words := phrases[i].words
		if len(words) <= len(tokens) && words[0] == tokens[0].Text &&
			slices.EqualFunc(words, tokens[:len(words)], func(word string, t Token) bool { return word == t.Text }) {
			return phrases[i].traits, len(words)
		}
	}
	return 0, 0
}

func (r *reader) textAt(i int) string {
	if i < 0 || i >= len(r.tokens) {
		return ""
	}
	return r.tokens[i].Text
}

func (r *reader) isDistinctive(i int) bool { return r.textAt(i) != "" && !Describes(r.textAt(i)) }

// names reports whether a word of the lexicon is here part of what the school is called.
func (r *reader) names(i int, h habit) bool {
	if h == neverNames {
		return false
	}
	text, previous := r.textAt(i), r.textAt(i-1)
	if text == "church" && previous == "christ" {
		return true
	}
	if !r.isDistinctive(i+1) || r.tokens[i].IsAside != r.tokens[i+1].IsAside {
		return false
	}
	if previous == "" || previous == "the" {
		return true
	}
	return h == namesPlaces && (text == "church" || previous == "school" || previous == "academy" || previous == "and" ||
		r.tokens[i].IsAside != r.tokens[i-1].IsAside)
}

func (r *reader) describe(i int, traits Traits) {
	if traits == college && r.traits&specialism != 0 && r.traits&(school|academy) != 0 {
		return // A school that is "a specialist sports college" is still a school.
	}
	r.traits |= traits
	if previous := r.textAt(i - 1); r.isDescribed && (previous == "and" || previous == "with") {
		r.attached |= traits
	}
	r.isDescribed = r.isDescribed || r.isNamed && traits&^saint != 0
}

func (r *reader) keep(text string, isAside bool) {
	word := WordOf(text)
	if r.count == MaxWords || slices.Contains(r.words[:r.count], word) {
		return
	}
	if r.isNamed && isAside {
		r.aside |= 1 << r.count
	}
	if r.isNamed && (isAside || r.isDescribed) {
		r.trailing |= 1 << r.count
	}
	r.words[r.count], r.texts = word, append(r.texts, text)
	r.count++
}

// Words returns the distinctive words.
func (n *Name) Words() []Word { return n.words[:n.count] }

// All returns the set of all the distinctive words.
func (n *Name) All() Set { return 1<<n.count - 1 }

// Among returns the distinctive words that are among some others.
func (n *Name) Among(others []Word) (found Set) {
	for i, word := range n.Words() {
		if slices.Contains(others, word) {
			found |= 1 << i
		}
	}
	return found
}

// Trailing returns the words that follow the description, where people put a place.
func (n *Name) Trailing() Set { return n.trailing }

// Local returns the words that [Name.Locate] found in the address.
func (n *Name) Local() Set { return n.local }

// Locate notes which of the name's words are those of the place that it is in.
func (n *Name) Locate(address *Address) {
	n.local = 0
	for i, word := range n.Words() {
		if address.HasPlace(word) {
			n.local |= 1 << i
		}
	}
}

// IsOfGroup reports whether the name says that it is that of a trust or the like.
func (n *Name) IsOfGroup() bool { return n.traits&groupTraits != 0 }

var dedications = []Word{WordOf("holy"), WordOf("lady"), WordOf("saints"), WordOf("sacred"), WordOf("christ"), WordOf("trinity")}

// IsDedication reports whether the school is called after a saint or the like, as many are in every county.
func (n *Name) IsDedication() bool {
	return n.traits&saint != 0 || slices.ContainsFunc(n.Words(), func(w Word) bool { return slices.Contains(dedications, w) })
}

// IsCarriedOnBy reports whether another name has the same distinctive words, and is for the same pupils.
func (n *Name) IsCarriedOnBy(other *Name) bool {
	return n.words == other.words && n.stage == other.stage && (n.traits^other.traits)&(boys|girls|college|centre|free) == 0
}

// IsStyledApartFrom reports whether two names differ as those of a town's School, Academy and High School do.
func (n *Name) IsStyledApartFrom(other *Name) bool {
	return (n.traits^other.traits)&(academy|college|high|grammar|secondary|primary) != 0
}

// IsSameAs reports whether two names differ in nothing but fillers such as "Ltd".
func (n *Name) IsSameAs(other *Name) bool { return n.words == other.words && n.traits == other.traits }
