package search

import (
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/read/search/likeness"
)

// leader is a record that the matcher puts first.
type leader struct {
	slot uint32
	// isClose is true if its name differs from the search in nothing that matters.
	isClose bool
}

// IsNearest reports whether no record had every word of the text as it was typed, or none that it could be the name of,
// so that the matches are only the nearest.
func (m *Matches) IsNearest() bool { return m.text != nil && m.text.isNearest && !m.slots.IsEmpty() }

// search finds the records that have every term, and tries harder while it finds little. It ignores filters,
// so that a filter can only ever narrow a search.
func (x *Index) search(c *corpus, text string) *textMatch {
	f := c.find(text)
	switch {
	case len(f.terms) == 0:
	case f.slots.IsEmpty() && f.findEachIdentifier():
	case c == &x.governors:
		if f.slots.IsEmpty() {
			if described := x.findDescribedGovernors(f.words); described != nil {
				f.close()
				return described
			}
		}
		if f.forgiveTypos(); f.slots.IsEmpty() {
			f.loosen()
		}
	default:
		switch f.forgiveTypos(); {
		case f.slots.IsEmpty():
			x.findNearest(f, text)
		case c == &x.establishments && f.mayNameGroup() && x.findSchoolsOfGroup(f, text, nil):
		case f.mayLackTheBest(c == &x.groups):
			x.findMeant(f, text)
		}
	}
	return f.close()
}

// mayNameGroup reports whether a search that has found little, as "Harris Federation" does, may be for a trust's schools.
func (f finder) mayNameGroup() bool {
	return f.slots.GetCardinality() < plentiful && slices.ContainsFunc(f.words, likeness.SuggestsGroup)
}

// findEachIdentifier takes a search that is nothing but identifiers for a list of them.
func (f finder) findEachIdentifier() bool {
	if len(f.terms) < 2 || slices.ContainsFunc(f.terms, func(t term) bool { return !hasDigit(t.word) || t.postcode.district != "" }) {
		return false
	}
	var found union
	for i := range f.terms {
		found = append(found, f.corpus.identified(f.terms[i].word)...)
		found.add(f.corpus.formerly.of(f.terms[i].word))
		f.terms[i].isOptional = true
	}
	f.slots = roaring.And(found.bitmap(), f.corpus.live.bitmap())
	return true
}

// mayLackTheBest reports whether the matches, though they have every word, may be other than the record that was named.
// So it is when "the" has kept that one out, or when they have the first word only in their addresses.
func (f finder) mayLackTheBest(isOfGroups bool) bool {
	if f.slots.GetCardinality() >= plentiful || isOfGroups && f.isNearest {
		return isOfGroups && f.isNearest
	}
	first := slices.IndexFunc(f.terms, func(t term) bool { return !likeness.Describes(t.word) })
	if first < 0 || len(f.terms) < 2 || hasDigit(f.terms[first].word) {
		return false
	}
	var room [plentiful]uint32
	matches := posting{many: f.slots}.appendTo(room[:0])
	if !slices.ContainsFunc(f.sightingsOf(first), func(s sighting) bool {
		return s.isUseful && (s.zone == uint8(inName) || s.zone == uint8(inFormerName)) && slices.ContainsFunc(matches, s.slots.contains)
	}) {
		return true
	}
	if !isOfGroups && !slices.ContainsFunc(f.words, likeness.IsFiller) {
		return false
	}
	return !slices.ContainsFunc(matches, func(slot uint32) bool {
		return !slices.ContainsFunc(f.corpus.portraits.at(slot).name.Words(), func(word likeness.Word) bool {
			return !slices.ContainsFunc(f.words, func(typed string) bool { return likeness.WordOf(typed) == word })
		})
	})
}

// What may speak against the name of a record that a search gives.
const (
	closeName = 0.8
	// likelyName has no distinctive word that the search lacks, and lacks none that it has.
	likelyName = 3
	// possibleName may have one such word. With a place that agrees, a name may differ by more.
	possibleName = 5.5
)

// contendersFor returns the schools or groups that a text may name, best first.
func (x *Index) contendersFor(f finder, c *corpus, text string) (*inquiry, []contender) {
	m := x.newMatcher(c)
	m.marks = c.borrowMarks()
	defer m.marks.release()
	q := m.read(&Listing{Name: text})
	contenders := m.contend(q)
	f.isForgiving, f.extraEffort = true, f.extraEffort+m.effort
	return q, contenders
}

// findMeant adds the record that a text names, if the matches lack it.
func (x *Index) findMeant(f finder, text string) {
	const sameName = 1.6
	_, contenders := x.contendersFor(f, f.corpus, text)
	if len(contenders) > 0 && contenders[0].nameCost <= sameName && (f.isNearest || !f.slots.Contains(contenders[0].slot)) {
		f.lead(contenders[:1])
	}
}

// findNearest is for a search that has found nothing.
func (x *Index) findNearest(f finder, text string) {
	const most, margin = 20, 6
	q, contenders := x.contendersFor(f, f.corpus, text)
	if f.corpus == &x.establishments && x.findSchoolsOfGroup(f, text, contenders) {
		return
	}
	hasNumber := slices.ContainsFunc(f.terms, func(t term) bool { return isNumber(t.word) })
	contenders = slices.DeleteFunc(contenders[:min(len(contenders), most)], func(c contender) bool {
		// One word of two is no likeness, unless the rest of the search shows that a school is meant.
		isPlaced := c.isPlacedByName || c.isAtPostcode
		isSlight := c.nameCost > likelyName && (len(f.terms) <= 2 || hasNumber && len(q.name.Texts) < 2)
		return c.weight < leastWeight || !isPlaced && (c.nameCost > possibleName || isSlight)
	})
	if len(contenders) > 0 {
		least := contenders[0].weight - margin
		contenders = slices.DeleteFunc(contenders, func(c contender) bool { return c.weight < least })
	}
	f.loosen()
	if len(contenders) > 0 && (f.slots.IsEmpty() || contenders[0].nameCost <= likelyName || contenders[0].isPlacedByName || contenders[0].isAtPostcode) {
		f.lead(contenders)
	}
}

// lead puts contenders first, each with the record that it is today.
func (f finder) lead(contenders []contender) {
	added := roaring.New()
	for i := range contenders {
		for _, slot := range [...]uint32{contenders[i].slot, contenders[i].heir} {
			if added.CheckedAdd(slot) {
				f.leaders = append(f.leaders, leader{slot, i == 0 && contenders[i].nameCost <= closeName})
			}
		}
	}
	f.slots, f.isNearest = roaring.Or(f.slots, added), true
}

// findSchoolsOfGroup adds the members of the group that a text names, unless it is more like the name of a school.
func (x *Index) findSchoolsOfGroup(f finder, text string, schools []contender) bool {
	const sameGroup = 2
	q, groups := x.contendersFor(f, &x.groups, text)
	if len(groups) == 0 || groups[0].nameCost > sameGroup ||
		!q.name.IsOfGroup() && len(schools) > 0 && schools[0].nameCost <= groups[0].nameCost+closeName {
		return false
	}
	var uids []int
	for _, g := range groups {
		if g.nameCost <= groups[0].nameCost {
			uids = append(uids, int(x.groups.rows.at(g.slot).key), int(x.groups.rows.at(g.heir).key))
		}
	}
	members := roaring.And(roaring.AndNot(under(&x.staying, uids).bitmap(), x.closed()), f.corpus.live.bitmap())
	if roaring.AndNot(members, f.slots).IsEmpty() {
		return false
	}
	f.slots, f.isNearest = roaring.Or(f.slots, members), true
	return true
}

// loosen keeps to the records' own words, but asks less of them. First it forgives fillers, abbreviations, typos in short
// words and a wrong postcode in the right district, and then generic words that a name lacks.
func (f finder) loosen() {
	if len(f.terms) < 2 {
		return
	}
	for i := range f.terms {
		t := &f.terms[i]
		t.isOptional = likeness.IsFiller(t.word)
		for _, synonym := range likeness.Synonyms(t.word) {
			if len(synonym) > len(t.word) || t.word == "catholic" {
				f.findWord(i, listedWord{synonym, everywhere}, withOneTypo)
			}
		}
		switch {
		case t.postcode.inward != "":
			f.sight(i, withOneTypo, inTown, f.corpus.postcodes.of(t.postcode.district))
		case len(t.word) <= shortWord && !hasDigit(t.word) && !likeness.Describes(t.word):
			f.findCorrections(i)
		}
	}
	isTelling := func(t term) bool { return weightOf(t.word) > genericWeight && !t.isOptional }
	if f.intersect(); f.slots.IsEmpty() && slices.ContainsFunc(f.terms, isTelling) {
		for i := range f.terms {
			f.terms[i].isOptional = !isTelling(f.terms[i])
		}
		f.intersect()
	}
	f.isNearest = !f.slots.IsEmpty()
}
