package search

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/read/search/likeness"
	"github.com/gias-register/gias/internal/register"
)

// portrait is what the matcher compares of an establishment or a group, read once as it is indexed.
type portrait struct {
	name     likeness.Name
	address  likeness.Address
	postcode postcodeMarks
	facts    likeness.Facts
}

// postcodeMarks stand for a postcode and the areas that it is in. Those that it does not give are zero.
type postcodeMarks struct{ whole, sector, district likeness.Word }

func (p postcode) marks() (m postcodeMarks) {
	if p.district != "" {
		m.district = likeness.WordOf(p.district)
	}
	if p.inward != "" {
		m.sector = likeness.WordOf(p.district, " ", p.inward[:1])
	}
	if p.isWhole() {
		m.whole = likeness.WordOf(p.district, " ", p.inward)
	}
	return m
}

// formerName is a name that a record once had.
type formerName struct {
	likeness.Name
	text string
}

// postal names the fields of a table that a portrait is drawn from.
type postal struct {
	name, postcode *register.Field
	lines          [4]*register.Field
}

var (
	establishmentPostal = postal{establishment.Name, establishment.Postcode,
		[4]*register.Field{establishment.Street, establishment.Locality, establishment.Address3, establishment.Town}}
	groupPostal = postal{group.Name, group.Postcode, [4]*register.Field{group.Street, group.Locality, group.Address3, group.Town}}
)

func (p *postal) isAlteredBy(ch *change) bool {
	return ch.alters(p.name, p.postcode) || ch.alters(p.lines[:]...)
}

func (p *postal) portray(values register.Values) (drawn portrait) {
	var lines [4][]string
	for i, field := range p.lines {
		lines[i] = normalise(values.Get(field))
	}
	drawn.address = likeness.ReadAddress(lines)
	drawn.name, _ = readName(values.Get(p.name))
	drawn.name.Locate(&drawn.address)
	if code, ok := parsePostcode(strings.Fields(fold(values.Get(p.postcode)))); ok {
		drawn.postcode = code.marks()
	}
	return drawn
}

func readName(text string) (likeness.Name, []string) { return likeness.Read(tokenise(text), nil) }

func (b *Builder) portrayEstablishment(ch *change) {
	x, slot := &b.next, ch.slot
	if ch.alters(atlasFields...) {
		x.atlas = nil
	}
	if !establishmentPostal.isAlteredBy(ch) &&
		!ch.alters(establishment.Phase, establishment.Type, establishment.StatutoryLowAge, establishment.StatutoryHighAge) {
		return
	}
	ch.portraits.set(ch.edition, slot, establishmentPostal.portray(ch.new))
	b.unclassed = append(b.unclassed, slot)
}

// finishPortraits does what needs the names of codes, which a builder may be given only at the end.
func (b *Builder) finishPortraits() {
	x, c := &b.next, &b.next.establishments
	type kind struct {
		phase, ofType   string
		lowAge, highAge amount
	}
	known := map[kind]likeness.Facts{}
	for _, slot := range b.unclassed {
		record, f := c.record(slot), x.facts.at(slot)
		k := kind{record.Text(establishment.Phase), record.Text(establishment.Type), f.lowAge, f.highAge}
		if _, ok := known[k]; !ok {
			phase, ofType := x.codes.Describe(establishment.Phase, k.phase), x.codes.Describe(establishment.Type, k.ofType)
			known[k] = likeness.FactsOf(tokenise(phase), tokenise(ofType), int(k.lowAge), int(k.highAge))
		}
		c.portraits.at(slot).facts = known[k] // This edition drew the portrait, and so owns it.
	}
	b.finishLinks()
	if x.atlas == nil {
		x.atlas = new(lazy[*atlas])
	}
}

func portrayGroup(ch *change) {
	if groupPostal.isAlteredBy(ch) {
		ch.portraits.set(ch.edition, ch.slot, groupPostal.portray(ch.new))
	}
}

// rememberName adds or removes a former name. They are kept in order, so that every node weighs them alike.
func (c *corpus) rememberName(e edition, slot uint32, text string, present bool) {
	names := c.formerNames.find(slot)
	at, isKnown := slices.BinarySearchFunc(names, text, func(n formerName, text string) int { return strings.Compare(n.text, text) })
	switch {
	case isKnown == present || text == "":
	case present:
		name, _ := readName(text)
		c.formerNames.set(e, slot, slices.Insert(slices.Clone(names), at, formerName{name, strings.Clone(text)}))
	default:
		c.formerNames.set(e, slot, slices.Delete(slices.Clone(names), at, at+1))
	}
}

// tokenise is [normalise] for a name, of which it marks the asides.
func tokenise(text string) []likeness.Token {
	tokens := make([]likeness.Token, 0, 8)
	inBrackets, isPastBreak := false, false
	for text != "" {
		end, width := asideMark(text)
		for _, word := range normalise(text[:end]) {
			isPastBreak = isPastBreak || word == "formerly" || word == "previously" || word == "aka"
			tokens = append(tokens, likeness.Token{Text: word, IsAside: inBrackets || isPastBreak})
		}
		switch mark := text[end : end+width]; mark {
		case "(", "[", ")", "]":
			inBrackets = mark == "(" || mark == "["
		default:
			isPastBreak = isPastBreak || !inBrackets && len(tokens) > 0
		}
		text = text[end+width:]
	}
	return tokens
}

// asideMark finds the first bracket, comma or dash that is not a hyphen, or else the end.
func asideMark(text string) (at, width int) {
	for i := range len(text) {
		switch text[i] {
		case '(', ')', '[', ']', ',', ';', '\n':
			return i, 1
		case '-':
			if strings.HasSuffix(text[:i], " ") || strings.HasPrefix(text[i+1:], " ") {
				return i, 1
			}
		case "–"[0]:
			if strings.HasPrefix(text[i:], "–") || strings.HasPrefix(text[i:], "—") {
				return i, len("–")
			}
		}
	}
	return len(text), 0
}
