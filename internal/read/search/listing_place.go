package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/read/search/likeness"
)

// whereabouts is all that a listing says of where a school is.
type whereabouts struct {
	postcode postcode
	marks    postcodeMarks
	// position is that of the postcode, judged by the establishments around it.
	position Point
	isPlaced bool

	authority *namedPlace
	// towns may be villages or counties too.
	towns []*namedPlace
	// words are those of the street, the town and the address.
	words     []likeness.Word
	hasStreet bool
}

func (w *whereabouts) isBlank() bool {
	return w.postcode.district == "" && w.authority == nil && len(w.towns) == 0 && len(w.words) == 0
}

// namedPlace is a town or an area that a listing names.
type namedPlace struct {
	// area has no establishments if it is not known.
	area *territory
	// words find it in an address, which may hold it in any line.
	words []likeness.Word
	// mentions are the establishments whose town or locality has the rarest of its words.
	mentions [2]posting
	size     int
}

func (p *namedPlace) holds(slot uint32, address *likeness.Address) bool {
	return p.isInAddress(address) || p.area.contains(slot)
}

func (p *namedPlace) isInAddress(address *likeness.Address) bool {
	return len(p.words) > 0 && !slices.ContainsFunc(p.words, func(word likeness.Word) bool { return !address.HasPlace(word) })
}

func (m *matcher) readWhereabouts(q *inquiry, l *Listing) {
	if cell := q.usable("postcode", l.Postcode); cell != "" {
		if p, ok := readPostcode(cell); ok {
			q.setPostcode(p)
		} else if m.readAddress(q, cell, isAddressCell); q.where.postcode.district == "" {
			q.note("The postcode “%s” cannot be read", cell)
		}
	}
	if cell := q.usable("local authority", l.LocalAuthority); cell != "" {
		if q.where.authority = m.authorityNamed(cell); q.where.authority == nil {
			if m.readAddress(q, cell, isTownCell); !slices.ContainsFunc(q.where.towns, func(p *namedPlace) bool { return p.size > 0 }) {
				q.note("The local authority “%s” is not in the register", cell)
			}
		}
	}
	m.readAddress(q, q.usable("town", l.Town), isTownCell)
	m.readAddress(q, q.usable("street", l.Street), isStreetCell)
	m.readAddress(q, q.usable("address", l.Address), isAddressCell)
}

// readPostcode forgives a letter typed for the digit that it looks like, and the reverse.
func readPostcode(cell string) (postcode, bool) {
	words := strings.Fields(fold(cell))
	if p, ok := parsePostcode(words); ok {
		return p, true
	}
	compact := []byte(strings.Join(words, ""))
	if len(compact) < len("n11aa") {
		return postcode{}, false
	}
	if compact[0] == '0' {
		compact[0] = 'o'
	}
	if at := strings.IndexByte("oil", compact[len(compact)-3]); at >= 0 {
		compact[len(compact)-3] = "011"[at]
	}
	return parsePostcode([]string{string(compact)})
}

// setPostcode keeps the first that a listing gives, unless a later one is whole and that is not.
func (q *inquiry) setPostcode(p postcode) {
	if w := &q.where; w.postcode.district == "" || p.isWhole() && !w.postcode.isWhole() {
		w.postcode, w.marks = p, p.marks()
		if origin := q.index.centreOfPostcode(p); origin != nil {
			w.position, w.isPlaced = origin.Point, true
		}
	}
}

func (m *matcher) authorityNamed(cell string) *namedPlace {
	place, isKnown := m.authorities[cell]
	if !isKnown {
		words := normalise(cell)
		if area := m.index.authority(words); area != nil {
			place = &namedPlace{area: area, size: area.size, words: addressWords(nil, normalise(area.name))}
		}
		m.authorities[cell] = place
	}
	return place
}

func addressWords(found []likeness.Word, words []string) []likeness.Word {
	for i := range words {
		if word := likeness.AddressWord(words, i); word != "" {
			found = append(found, likeness.WordOf(word))
		}
	}
	return found
}

// cellKind says what the first part of a cell is.
type cellKind int

const (
	isAddressCell cellKind = iota
	isStreetCell
	isTownCell
)

// maxTowns bounds the places that one listing names.
const maxTowns = 4

// readAddress takes whatever a cell holds, as people put postcodes with towns, and towns with streets.
func (m *matcher) readAddress(q *inquiry, cell string, kind cellKind) {
	w, isFirst, room := &q.where, true, maxTokens
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == ',' || r == '\n' || r == ';' }) {
		words := q.withoutPostcode(normalise(part))
		if words = words[:min(len(words), room)]; len(words) == 0 {
			continue
		}
		room -= len(words)
		streetLength := lengthOfStreet(words)
		if kind == isTownCell {
			streetLength = 0
		} else if streetLength == 0 && kind == isStreetCell && isFirst {
			streetLength = len(words)
		}
		w.hasStreet = w.hasStreet || streetLength > 0 && (likeness.EndsStreet(words[streetLength-1]) || words[streetLength-1] == "st")
		w.words = addressWords(addressWords(w.words, words[:streetLength]), words[streetLength:])
		for _, town := range m.townsIn(words[streetLength:], kind == isTownCell) {
			if len(w.towns) < maxTowns {
				w.towns = append(w.towns, town)
			}
		}
		isFirst = false
	}
}

func (q *inquiry) withoutPostcode(words []string) []string {
	for i := range words {
		for length := min(2, len(words)-i); length > 0 && mayStartPostcode(words[i]); length-- {
			// A1 may be a flat or a road, but not at the end of an address.
			if p, ok := parsePostcode(words[i : i+length]); ok && (p.isWhole() || i+length == len(words) && (i > 0 || len(p.district) > 2)) {
				q.setPostcode(p)
				return slices.Delete(words, i, i+length)
			}
		}
	}
	return words
}

// lengthOfStreet returns how many words there are up to the last such as "road", or zero.
func lengthOfStreet(words []string) int {
	for i := len(words) - 1; i > 0; i-- {
		if likeness.EndsStreet(words[i]) || words[i] == "st" && i == len(words)-1 {
			return i + 1
		}
	}
	return 0
}

// townsIn finds the places that some words name. Words that are meant as a town count as one even if none is known.
func (m *matcher) townsIn(words []string, isMeant bool) []*namedPlace {
	words = slices.DeleteFunc(words, func(word string) bool { return word == "uk" || word == "near" || word == "nr" })
	text := strings.Join(words, " ")
	if slices.Contains([]string{"", "england", "wales", "united kingdom", "great britain"}, text) {
		return nil
	}
	towns, isKnown := m.towns[townQuestion{text, isMeant}]
	if !isKnown {
		towns = m.findTowns(words, isMeant)
		m.towns[townQuestion{text, isMeant}] = towns
	}
	return towns
}

type townQuestion struct {
	text    string
	isMeant bool
}

func (m *matcher) findTowns(words []string, isMeant bool) (towns []*namedPlace) {
	// The register's towns include every kind of slip, so a part of the text must name one that several records share.
	const longestName, leastSize = 5, 5
	m.effort += len(words)
	whole := m.index.placeNamed(words)
	if whole.area.size > 0 || isMeant && whole.size > 0 && len(words) <= 2 {
		return []*namedPlace{whole}
	}
	for start := 0; start < len(words) && len(towns) < maxTowns; start++ {
		for length := min(longestName, len(words)-start); length > 0; length-- {
			if place := m.index.placeNamed(words[start : start+length]); place.area.size >= leastSize {
				towns, start = append(towns, place), start+length-1
				break
			}
		}
	}
	if towns == nil && isMeant {
		return []*namedPlace{cmp.Or(m.index.misspeltPlace(words), whole)}
	}
	return towns
}

func (x *Index) placeNamed(words []string) *namedPlace {
	c, name := &x.establishments, strings.Join(words, " ")
	place := &namedPlace{words: addressWords(nil, words)}
	var slots union
	slots.add(x.towns.of(name))
	size := int(slots.size())
	if area := x.areas().areas[areaKey(words)]; area != nil {
		slots, size = append(slots, area.slots...), max(size, area.size)
	}
	place.area = x.newTerritory(name, slots)
	place.area.size = size
	for i, word := range words {
		mentions := [2]posting{c.words[inTown].of(word), c.words[inOther].of(word)}
		if count := mentions[0].size() + mentions[1].size(); i == 0 || count < place.size {
			place.mentions, place.size = mentions, count
		}
	}
	place.size = max(place.size, size)
	return place
}

// misspeltPlace returns the place that some words are a typo away from, or nil.
func (x *Index) misspeltPlace(words []string) (found *namedPlace) {
	if area := x.areas().misspeltArea(areaKey(words)); area != nil {
		return x.placeNamed(normalise(area.name))
	}
	c := &x.establishments
	at := slices.IndexFunc(words, func(word string) bool { return len(word) > shortWord+1 && !c.knows(word) })
	if at < 0 {
		return nil
	}
	words = slices.Clone(words)
	for _, meant := range c.vocabulary.corrections(words[at], nil) {
		words[at] = meant.word
		if x.towns.of(strings.Join(words, " ")).isEmpty() || meant.typos > 1 {
			continue
		}
		if place := x.placeNamed(words); found == nil || place.area.size > found.area.size {
			found = place
		}
	}
	return found
}
