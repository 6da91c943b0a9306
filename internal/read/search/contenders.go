package search

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gias-register/gias/internal/read/search/likeness"
	"github.com/gias-register/gias/internal/register"
)

// weighedRecord is the evidence for one record.
type weighedRecord struct {
	slot, heir uint32
	key        int32
	name       nameEvidence
	place      placeEvidence
	// nameWeight and standing add to the place's weight. Standing is at most zero.
	nameWeight, standing float64
	// references has a bit for each that names the record.
	references uint8
}

func (r *weighedRecord) weight() float64 {
	return r.nameWeight + r.standing + r.place.weight() + referenceWeight*float64(bits.OnesCount8(r.references))
}

// contender is a school, over all the records that it has had. A row may give its old name with its new postcode.
type contender struct {
	// slot is the record that the row describes. named and placed are those whose name and place fit best.
	slot, named, placed, heir    uint32
	formerName                   int
	references                   uint8
	isPlacedByName, isAtPostcode bool
	// weight is the evidence for it against other contenders.
	weight float64
	// fit is the evidence for it against a school that the register lacks. Unlike weight it is capped, as such a school
	// may well be next door and share most of the name.
	fit float64
	// nameCost is what speaks against its name.
	nameCost float64
}

const (
	referenceWeight = 16
	// hopeless is how far behind the best a record can be, even with the place of a successor.
	hopeless = 16
)

// weigh compares an inquiry with each record on its shortlist, and gathers them into schools.
func (m *matcher) weigh(q *inquiry) []contender {
	slots := m.shortlist(q)
	m.effort += len(slots) / weighingsPerEffort
	records, best := m.records[:0], 0.0
	for _, slot := range slots {
		r := weighedRecord{slot: slot, key: q.corpus.rows.at(slot).key, place: q.weighPlace(slot, nil)}
		r.name, r.nameWeight = m.weighName(q, slot)
		r.standing = -q.weighStanding(slot, &likeness.Account{})
		for i := range q.references {
			if q.references[i].names(slot) {
				r.references |= 1 << i
			}
		}
		if r.name.shared != 0 || r.place.isAtPostcode || r.references != 0 {
			records, best = append(records, r), max(best, r.weight())
		}
	}
	records = slices.DeleteFunc(records, func(r weighedRecord) bool {
		return r.weight() < best-hopeless && !r.place.isAtPostcode && len(q.references) == 0
	})
	for i := range records {
		records[i].heir = q.heirOf(records[i].slot, records)
	}
	m.records = records

	order := m.weighed[:0]
	for i := range records {
		order = append(order, uint32(i))
	}
	slices.SortFunc(order, func(a, b uint32) int {
		return cmp.Or(cmp.Compare(records[a].heir, records[b].heir), cmp.Compare(records[b].key, records[a].key))
	})
	m.contenders = m.contenders[:0]
	for len(order) > 0 {
		size := 1
		for size < len(order) && records[order[size]].heir == records[order[0]].heir {
			size++
		}
		m.contenders, order = append(m.contenders, m.unite(q, order[:size])), order[size:]
	}
	m.rank(q)
	return m.contenders
}

// rank puts the best contenders first, and in order.
func (m *matcher) rank(q *inquiry) {
	order := func() {
		slices.SortFunc(m.contenders, func(a, b contender) int {
			if a.weight != b.weight {
				return cmp.Compare(b.weight, a.weight)
			}
			return cmp.Compare(q.corpus.rows.at(b.slot).key, q.corpus.rows.at(a.slot).key)
		})
	}
	order()
	// Links are missing from many older records. One that closed where another of its name is open is no real rival.
	const costSuperseded = 3
	leaders, isAltered := m.contenders[:min(len(m.contenders), MaxCandidates)], false
	for i := range leaders {
		old := &leaders[i]
		if q.on == 0 && old.references == 0 && !q.corpus.open.contains(old.heir) &&
			slices.ContainsFunc(leaders, func(c contender) bool { return q.supersedes(&c, old) }) {
			old.weight, isAltered = old.weight-costSuperseded, true
		}
	}
	if isAltered {
		order()
	}
}

func (q *inquiry) supersedes(c, old *contender) bool {
	ours, theirs := q.corpus.portraits.at(c.named), q.corpus.portraits.at(old.named)
	return q.corpus.open.contains(c.heir) && c.nameCost <= old.nameCost+1 && slices.Equal(ours.name.Words(), theirs.name.Words()) &&
		(theirs.postcode.district == 0 || theirs.postcode.district == ours.postcode.district)
}

// heirOf returns the record that stands for all those of one school or group.
func (q *inquiry) heirOf(slot uint32, among []weighedRecord) uint32 {
	if !q.isOfGroups() {
		return q.index.unlinkedHeirOf(q.index.heirOf(slot))
	}
	return heirOfGroup(q.corpus, slot, among)
}

// unite weighs the records of one school together.
func (m *matcher) unite(q *inquiry, members []uint32) contender {
	// A place of another time is a little less telling than the record's own.
	const costBorrowedPlace = 0.5
	named := &m.records[members[0]]
	placed, described, references := named, named, uint8(0)
	for _, i := range members {
		r := &m.records[i]
		references |= r.references
		if r.nameWeight+r.standing > named.nameWeight+named.standing {
			named = r
		}
		if r.place.weight() > placed.place.weight() {
			placed = r
		}
		if q.describesBetter(r, described) {
			described = r
		}
	}
	school := contender{
		slot: described.slot, named: named.slot, placed: named.slot, heir: named.heir, formerName: named.name.former,
		references: references, isPlacedByName: named.name.placed != 0, nameCost: named.name.Cost,
	}
	place := named.place
	borrow := func(slot uint32, other placeEvidence) {
		if other.Charge(costBorrowedPlace); other.weight() > place.weight() {
			school.placed, place = slot, other
		}
	}
	borrow(placed.slot, placed.place)
	if !slices.ContainsFunc(members, func(i uint32) bool { return m.records[i].slot == school.heir }) {
		borrow(school.heir, q.weighPlace(school.heir, nil))
	}
	if q.on != 0 && !q.isKeyed(described) {
		school.slot = q.index.recordOn(school.slot, q.on)
	}

	standing := named.standing
	if references != 0 {
		standing = described.standing
	} else if q.corpus.open.contains(school.heir) {
		standing /= 2 // Lists keep a school's old name for years.
	}
	school.weight = named.nameWeight + standing + place.weight() + referenceWeight*float64(bits.OnesCount8(references))
	school.isAtPostcode = place.isAtPostcode
	school.fit = m.fit(q, &school, named, &place)
	return school
}

func (q *inquiry) isKeyed(r *weighedRecord) bool {
	for i := range q.references {
		if q.references[i].isKey && r.references&(1<<i) != 0 {
			return true
		}
	}
	return false
}

// describesBetter reports whether a row is more likely to be about one of a school's records than another.
func (q *inquiry) describesBetter(r, other *weighedRecord) bool {
	if isKeyed := q.isKeyed(r); isKeyed != q.isKeyed(other) {
		return isKeyed
	}
	if q.isOfGroups() && q.corpus.isCompany(r.slot) != q.corpus.isCompany(other.slot) {
		return q.corpus.isCompany(r.slot)
	}
	const placeShare = 0.7
	return r.weight()-placeShare*r.place.weight() > other.weight()-placeShare*other.place.weight()
}

// The tolerances of a record that an identifier names, and of one that has nothing but its name.
const (
	toleranceByReference = 7
	toleranceByName      = 0.5
	toleranceOfGroup     = 1.05
)

// coincidence is the evidence that a name and a place must hold between them. At this level a school of that name would
// turn up there by chance a few times in ten, and would usually differ in phase or faith if it did.
const coincidence = 9

// dedicationsCluster allows for church schools' being thicker in some areas than the national count suggests.
const dedicationsCluster = 0.7

func (m *matcher) fit(q *inquiry, school *contender, named *weighedRecord, place *placeEvidence) float64 {
	const (
		ruledOut             = -2
		costUnknownReference = 1.5
		// A trust that is renamed leaves its old name on its record as a sponsor.
		doubtOfSponsor = 1.5
	)
	cost, tolerance, strength := named.name.Cost+named.name.Doubt+place.Cost+place.Doubt, place.tolerance, place.strength
	if named.name.placed&q.name.Trailing() != 0 {
		tolerance, strength = max(tolerance, toleranceInArea), max(strength, strengthOfPlaceInName)
	}
	rarity, drawn := m.namesakes.rarity(named.name.shared), q.corpus.portraits.at(named.slot)
	switch {
	case school.references != 0:
		tolerance, strength = toleranceByReference+tolerance*0.8, 2*referenceWeight
	case q.isOfGroups(): // No two companies have one name.
		tolerance, strength = max(tolerance, toleranceOfGroup), strengthAtPostcode
		if q.name.IsOfGroup() && q.corpus.record(school.heir).Text(group.Type) == register.GroupSponsor {
			cost += doubtOfSponsor
		}
	case tolerance == toleranceInArea && named.name.isOnlyLocal && !drawn.facts.IsPrimary() && q.name.IsStyledApartFrom(&drawn.name):
		tolerance = toleranceOfTownsName
	case tolerance == toleranceInArea && (named.name.isOnlyLocal || q.name.IsDedication()):
		tolerance = toleranceInOwnTown
	case tolerance > 0:
	case q.where.isBlank() && named.name.isLocal && !q.name.IsDedication():
		tolerance = toleranceByName
	default:
		tolerance = -costUnchecked
	}
	if q.name.IsDedication() {
		rarity -= dedicationsCluster
	}
	if q.hasUnknownReference {
		cost += costUnknownReference
	}
	if school.references == 0 {
		cost += q.costOfAge(school, named)
	}
	fit := min(tolerance, rarity+strength-coincidence) - cost
	isContradicted := bits.OnesCount8(school.references) < len(q.references)
	if isContradicted || named.name.IsRuledOut || place.IsRuledOut || named.name.shared == 0 && school.references == 0 {
		return min(fit, ruledOut)
	}
	return fit
}

// costOfAge doubts a match with a record that is long gone: the row may be about a newer school of that name.
func (q *inquiry) costOfAge(school *contender, named *weighedRecord) float64 {
	// Records that closed on no known day are mostly older copies of others.
	const ofLivingSchool, ofClosedSchool, costUndated = 0.2, 0.7, 2.1
	switch {
	case q.corpus.open.contains(school.heir), q.isOfGroups():
		return -named.standing * ofLivingSchool
	case q.index.facts.at(school.heir).closed == 0 && q.index.closed().Contains(school.heir):
		return -named.standing*ofClosedSchool + costUndated
	default:
		return -named.standing * ofClosedSchool
	}
}

// weighStanding returns how much less likely a list is to hold a record than an ordinary open one.
func (q *inquiry) weighStanding(slot uint32, a *likeness.Account) float64 {
	const costNotOpen, costPerYear, mostCost, costYetToOpen = 0.8, 0.2, 5, 3
	c, before := q.corpus, a.Cost
	isOpen := c.open.contains(slot)
	switch {
	case q.isOfGroups():
		const costClosedGroup, costOtherGroup = 2.5, 1
		if !isOpen {
			a.Against(costClosedGroup, "It is not open")
		}
		if !c.isCompany(slot) {
			a.Charge(costOtherGroup)
		}
	case q.on != 0:
		if years := q.index.yearsFrom(slot, q.on); years > 0 {
			a.Against(min(costNotOpen+costPerYear*years, mostCost), "It was not open on the list's day")
		}
	case isOpen:
	case q.index.facts.at(slot).closed == 0 && c.codesOf(establishment.Status).of(register.StatusProposedToOpen).contains(slot):
		a.Against(costYetToOpen, "It is yet to open")
	default:
		a.Against(min(costNotOpen+costPerYear*q.index.yearsFrom(slot, q.index.areas().latest), mostCost), "It has closed")
	}
	return a.Cost - before
}
