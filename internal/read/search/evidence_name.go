package search

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/read/search/likeness"
)

// nameEvidence is how well a record is called what a listing says.
type nameEvidence struct {
	likeness.Account
	// shared holds the listing's words that are in the name, and placed those that say where the record is.
	shared, placed likeness.Set
	isVerbatim     bool
	// isLocal is true if a shared word is the name of the record's own town or village, and isOnlyLocal if all are.
	isLocal, isOnlyLocal bool
	// former is one more than the position of the former name that fits best, or zero for the present one.
	former int
}

const (
	costFormerName = 0.5
	costCutShort   = 0.5
	// verbatimBonus allows for the many lists that were copied from the register at some time.
	verbatimBonus = 1.5
	// strengthOfPlaceInName is about that of a town.
	strengthOfPlaceInName = 5
)

// weighName returns the evidence of whichever of a record's names fits best, with its weight.
func (m *matcher) weighName(q *inquiry, slot uint32) (best nameEvidence, weight float64) {
	if !q.hasName() {
		return best, 0
	}
	for former := range len(q.corpus.formerNames.find(slot)) + 1 {
		e := q.compareName(slot, former, nil)
		w := m.namesakes.rarity(e.shared) - e.Cost
		if e.isVerbatim {
			w += verbatimBonus
		}
		if e.isVerbatim && q.isOfGroups() { // Their names differ by less, and are more exactly kept.
			w += verbatimBonus
		}
		if e.placed != 0 && q.where.isBlank() {
			w += strengthOfPlaceInName
		}
		if former == 0 || w > weight {
			best, weight = e, w
		}
	}
	return best, weight
}

func (q *inquiry) compareName(slot uint32, former int, reasons *[]string) nameEvidence {
	drawn := q.corpus.portraits.at(slot)
	e := nameEvidence{Account: likeness.Account{Reasons: reasons}, former: former}
	c := likeness.Comparison{Name: &drawn.name, Facts: drawn.facts}
	if former > 0 {
		name := &q.corpus.formerNames.find(slot)[former-1]
		c.Name = &name.Name
		e.Against(costFormerName, "It was once called “%s”", name.text)
	}
	c.Overlap = q.name.Overlap(c.Name)
	if c.Ours != 0 {
		c.Placed, c.Given = q.wordsThatPlace(slot, q.name.All()&^c.Ours), q.wordsGivenAsPlace(c.Name, c.Name.All()&^c.Theirs)
		q.findBrands(slot, &c)
	}
	e.shared, e.placed, e.isVerbatim, e.isLocal = c.Ours, c.Placed, q.name.IsVerbatim(c.Name), c.Theirs&c.Name.Local() != 0
	e.isOnlyLocal = e.isLocal && c.Theirs&^c.Name.Local() == 0
	if former == 0 && q.isCutFrom(slot) {
		e.Against(costCutShort, "The row's name is the start of its own")
		return e
	}
	if reasons != nil {
		text := q.corpus.record(slot).Text(q.corpus.table.Field("name"))
		if former > 0 {
			text = q.corpus.formerNames.find(slot)[former-1].text
		}
		_, c.Texts = readName(text)
		switch {
		case e.isVerbatim:
			e.For("The name is the same")
		case c.Ours == q.name.All() && c.Theirs == c.Name.All():
			e.For("The name has the same distinctive words")
		case c.Ours != 0:
			e.For("The name is alike")
		}
	}
	q.name.Weigh(&c, &e.Account)
	return e
}

// isCutFrom reports whether the listing's name is a record's, cut off in mid-word by a narrow column.
func (q *inquiry) isCutFrom(slot uint32) bool {
	const narrowestColumn = 24
	if len(q.folded) < narrowestColumn {
		return false
	}
	rest, isStart := strings.CutPrefix(q.corpus.sortName(slot), q.folded)
	return isStart && rest != "" && rest[0] != ' ' && !strings.HasPrefix(rest, "s ")
}

// wordsThatPlace returns those of some words of the listing's name that say where a record is.
func (q *inquiry) wordsThatPlace(slot uint32, among likeness.Set) (placed likeness.Set) {
	address := &q.corpus.portraits.at(slot).address
	for i, word := range q.name.Words() {
		switch isTrailing := q.name.Trailing().Has(i); {
		case !among.Has(i):
		case address.HasPlace(word), isTrailing && address.Has(word):
			placed |= 1 << i
		case (isTrailing || i == 0 && len(q.name.Texts[i]) > len("north")) && !q.isOfGroups():
			if slices.ContainsFunc(q.index.areas().byWord[q.name.Texts[i]], func(area *territory) bool { return area.contains(slot) }) {
				placed |= 1 << i
			}
		}
	}
	return placed
}

// wordsGivenAsPlace returns those of some words of a record's name that the listing has in other cells.
func (q *inquiry) wordsGivenAsPlace(name *likeness.Name, among likeness.Set) (given likeness.Set) {
	w := &q.where
	for i, word := range name.Words() {
		if among.Has(i) && (slices.Contains(w.words, word) || w.authority != nil && slices.Contains(w.authority.words, word)) {
			given |= 1 << i
		}
	}
	return given
}

// findBrands notes the words that a school has gained or lost with its trust's name, if nothing else differs on one side.
func (q *inquiry) findBrands(slot uint32, c *likeness.Comparison) {
	ours, theirs := q.name.All()&^c.Ours, c.Name.All()&^c.Theirs
	if q.isOfGroups() || (ours == 0) == (theirs == 0) {
		return
	}
	groups := &q.index.groups
	for spell := range q.index.spellsOf(slot) {
		trust, ok := groups.slotOf(spell.UID())
		if !ok || !groups.live.contains(trust) {
			continue
		}
		// A trust that is called after the school itself, as Riverside Bridge Trust is, brands nothing.
		if brand := groups.portraits.at(trust).name.Words(); c.Name.Among(brand)&c.Theirs == 0 {
			c.OurBrand, c.TheirBrand = c.OurBrand|ours&q.name.Among(brand), c.TheirBrand|theirs&c.Name.Among(brand)
		}
	}
}
