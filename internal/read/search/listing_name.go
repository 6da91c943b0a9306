package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/read/search/likeness"
)

// nameLead is the records whose names may hold some of an inquiry's words.
type nameLead struct {
	slots posting
	// also, unless it is empty, must hold a record too.
	also   posting
	covers likeness.Set
}

// maxTokens bounds the work of one name or address. The longest in the register has 17 words.
const maxTokens = 24

func (q *inquiry) readName(text string) {
	q.folded = fold(text)
	tokens := tokenise(text)
	tokens = q.takePostcode(tokens[:min(len(tokens), maxTokens)])
	for i := 0; i < len(tokens); i++ {
		tokens = q.corpus.mend(tokens, i)
	}
	q.name.Name, q.name.Texts = likeness.Read(tokens, make([]string, 0, 4))
	if !q.hasName() {
		return
	}
	q.name.Spellings, q.leads = make([]likeness.Spelling, 0, 8), make([]nameLead, 0, 8)
	for i := range q.name.Texts {
		q.spellPlainly(i)
	}
	for i, word := range q.name.Texts {
		if !q.corpus.knows(word) {
			q.spellWithTypos(i, likeness.CostTypo)
			if word == tokens[len(tokens)-1].Text {
				q.spellInFull(i)
			}
		}
	}
	q.sortSpellings()
}

func (q *inquiry) sortSpellings() {
	slices.SortStableFunc(q.name.Spellings, func(a, b likeness.Spelling) int { return cmp.Compare(a.Cost, b.Cost) })
}

// takePostcode removes a postcode that was written with the name.
func (q *inquiry) takePostcode(tokens []likeness.Token) []likeness.Token {
	for i := range tokens {
		if !mayStartPostcode(tokens[i].Text) {
			continue
		}
		for length := min(2, len(tokens)-i); length > 0; length-- {
			words := []string{tokens[i].Text, tokens[i+length-1].Text}[:length]
			p, ok := parsePostcode(words)
			if ok && (p.isWhole() || i > 0 && !q.index.establishments.postcodes.of(p.district).isEmpty()) {
				q.setPostcode(p)
				return slices.Delete(tokens, i, i+length)
			}
		}
	}
	return tokens
}

// knows reports whether any record has a word.
func (c *corpus) knows(word string) bool {
	for z := range c.words {
		if !c.words[z].of(word).isEmpty() {
			return true
		}
	}
	return c.authorities[word] != nil
}

// mend corrects the ith token if it is a description that was mistyped, cut short or run into its neighbour.
func (c *corpus) mend(tokens []likeness.Token, i int) []likeness.Token {
	// The register has its own typos, so a word that a name or two has may still be one.
	const rare = 2
	word := tokens[i].Text
	if likeness.Describes(word) || hasDigit(word) || c.words[inName].of(word).size() > rare || likeness.Spelt(word) != word {
		return tokens
	}
	isKnown, isLast := c.knows(word), i == len(tokens)-1
	for _, meant := range likeness.Descriptions {
		limit := 1
		if !isKnown {
			limit = typosAllowed(word, meant)
		}
		isMistyped := len(word) > shortWord+1 && (!isKnown || i > 0 && len(meant) >= len("primary")) && typosBetween(word, meant, limit) <= limit
		if isMistyped || i > 0 && strings.HasPrefix(meant, word) && (isLast || !isKnown) {
			tokens[i].Text = meant
			if meant == "england" && i >= 2 && tokens[i-2].Text == "church" {
				tokens[i].Text = "ce"
				return slices.Delete(tokens, i-2, i)
			}
			if meant == "church" && i+2 < len(tokens) && tokens[i+2].Text == "england" {
				tokens[i].Text = "ce"
				return slices.Delete(tokens, i+1, i+3)
			}
			return tokens
		}
	}
	for n := 2; !isKnown && n < len(word)-1; n++ {
		head, tail := word[:n], word[n:]
		if (head == "st" || slices.Contains(likeness.Descriptions, tail)) && c.knows(head) && c.knows(tail) {
			tokens[i].Text = head
			return slices.Insert(tokens, i+1, likeness.Token{Text: tail, IsAside: tokens[i].IsAside})
		}
	}
	return tokens
}

// spell lets the names that have a word, or two in a row, stand for some of the inquiry's words.
func (q *inquiry) spell(covers likeness.Set, cost float32, word, next string) (isHeld bool) {
	for _, z := range [...]zone{inName, inFormerName} {
		lead := nameLead{slots: q.corpus.words[z].of(word), covers: covers}
		if lead.slots.isEmpty() {
			continue
		}
		if next != "" {
			if lead.also = q.corpus.words[z].of(next); lead.also.isEmpty() {
				continue
			}
			if lead.also.size() < lead.slots.size() {
				lead.slots, lead.also = lead.also, lead.slots
			}
		}
		q.leads, isHeld = append(q.leads, lead), true
	}
	// The word as written is always tried, since the name that holds it may have been found by an abbreviation.
	if isHeld || cost == 0 {
		spelling := likeness.Spelling{Words: [2]likeness.Word{likeness.WordOf(word)}, Covers: covers, Cost: cost}
		if next != "" {
			spelling.Words[1] = likeness.WordOf(next)
		}
		q.name.Spellings = append(q.name.Spellings, spelling)
	}
	return isHeld
}

// spellPlainly tries the ith word as written, with or without an s, joined to the next, and split.
func (q *inquiry) spellPlainly(i int) {
	word, own := q.name.Texts[i], likeness.Set(1)<<i
	q.spell(own, 0, word, "")
	for _, short := range likeness.Abbreviations(word) {
		q.spell(own, likeness.CostSpacing, short, "")
	}
	if singular, isPlural := strings.CutSuffix(word, "s"); isPlural {
		q.spell(own, likeness.CostPlural, singular, "")
		if stem, ok := strings.CutSuffix(word, "ss"); ok { // St James's, as against St James'.
			q.spell(own, likeness.CostPlural, stem, "")
		}
	}
	q.spell(own, likeness.CostPlural, word+"s", "")
	if i+1 < len(q.name.Texts) {
		q.spell(own|own<<1, likeness.CostSpacing, word+q.name.Texts[i+1], "")
	}
	for n := 1; n < min(len(word)-1, maxWordLength); n++ {
		q.spell(own, likeness.CostSpacing, word[:n], word[n:])
	}
}

// spellWithTypos costs more where a typo is less likely, or other words more so: at the start, and in a short word.
func (q *inquiry) spellWithTypos(i int, cost float32) {
	word := q.name.Texts[i]
	if len(word) < shortWord || hasDigit(word) {
		return
	}
	for _, meant := range q.corpus.vocabulary.corrections(word, nil) {
		if likeness.Describes(meant.word) || meant.word == word+"s" || word == meant.word+"s" {
			continue
		}
		total := cost + float32(meant.typos-1)*likeness.CostTypo
		if meant.word[0] != word[0] || max(len(word), len(meant.word)) <= shortWord+1 {
			total += likeness.CostTypo
		}
		q.spell(1<<i, total, meant.word, "")
	}
}

// spellInFull finishes a last word that a narrow column cut short.
func (q *inquiry) spellInFull(i int) {
	const most = 20
	count := 0
	for whole := range q.corpus.vocabulary.completions(q.name.Texts[i]) {
		if count == most {
			return
		}
		if q.spell(1<<i, likeness.CostTypo, whole.word, "") {
			count++
		}
	}
}

// doubtEveryWord allows that even a word that some record has may be a mistake for another. It reports whether that adds anything.
func (q *inquiry) doubtEveryWord() bool {
	before := len(q.leads)
	for i, word := range q.name.Texts {
		if len(word) > shortWord && q.corpus.knows(word) {
			q.spellWithTypos(i, likeness.CostOtherWord)
		}
	}
	q.sortSpellings()
	return len(q.leads) > before
}
