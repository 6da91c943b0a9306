package search

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/read/search/likeness"
)

// placeEvidence is how well a record is where a listing says.
type placeEvidence struct {
	likeness.Account
	// strength is the evidence in the narrowest area that agrees.
	strength float64
	// tolerance is how much may speak against a record that is there, and leave it sure.
	tolerance    float64
	isAtPostcode bool
}

// The tolerances. Few schools share a postcode, so one that is there may have gained a word or lost its phase.
// Many share a town, and the same difference there is as likely to mean another school.
const (
	toleranceAtPostcode = 5.5
	toleranceOnStreet   = 4.6
	toleranceInArea     = 2.4
	// toleranceInOwnTown is for a school that is called after its town, as others there will be.
	toleranceInOwnTown = 1.75
	// toleranceOfTownsName is for such a school above the primary phase, if the row styles it otherwise.
	toleranceOfTownsName = 0.45

	strengthAtPostcode = 11
)

// Distances from a postcode that is not the record's own.
const (
	closeMiles = 3
	nearMiles  = 10
	farMiles   = 30
)

// What it costs that a place differs.
const (
	costOtherPostcode = 1.2
	costOtherStreet   = 0.8
	costNearby        = 2.7
	costUnchecked     = 1
	strengthNearby    = 3
)

func (e *placeEvidence) weight() float64 { return e.strength - e.Cost }

// agree counts a further sign for little, as the signs of one place go together.
func (e *placeEvidence) agree(strength, tolerance float64) {
	const further = 0.2
	e.strength, e.tolerance = max(e.strength, strength)+further*min(e.strength, strength), max(e.tolerance, tolerance)
}

// contradict rules a record out, unless its postcode shows that it is the row that is wrong.
func (e *placeEvidence) contradict(reason string, details ...string) {
	if e.isAtPostcode {
		e.Against(costNearby, reason, details...)
	} else {
		e.RuleOut(reason, details...)
	}
}

func (q *inquiry) weighPlace(slot uint32, reasons *[]string) placeEvidence {
	e := placeEvidence{Account: likeness.Account{Reasons: reasons}}
	w, drawn := &q.where, q.corpus.portraits.at(slot)
	if w.postcode.district != "" {
		q.weighPostcode(slot, drawn, &e)
	}
	lines := likeness.Agreement{}
	if len(w.words) > 0 {
		lines = drawn.address.Within(w.words)
	}
	if q.isOfGroups() {
		q.weighGroupAreas(slot, drawn, &e)
	} else {
		q.weighAuthority(slot, drawn, &e)
		q.weighTowns(slot, drawn, lines.Locality, &e)
	}
	const strengthOfStreet, strengthOfCommonStreet = 9, 3
	switch {
	case lines.Street && lines.IsCommonStreet:
		e.For("The street agrees")
		e.agree(strengthOfCommonStreet, 0)
	case lines.Street && e.tolerance > 0:
		e.For("The street agrees")
		e.agree(strengthOfStreet, toleranceOnStreet)
	case lines.Street:
		e.For("The street agrees")
		e.agree(strengthOfStreet, toleranceInArea)
	case w.hasStreet && lines.HasStreet:
		e.Against(costOtherStreet, "It is on another street")
	}
	return e
}

func (q *inquiry) weighPostcode(slot uint32, drawn *portrait, e *placeEvidence) {
	const strengthInSector, strengthInDistrict, strengthClose = 7, 6, 5
	ours, theirs := q.where.marks, drawn.postcode
	// A postcode that differs costs something. A part of one that agrees as far as it goes does not.
	agree := func(strength float64, isAllGiven bool, reason string, details ...string) {
		e.agree(strength, toleranceInArea)
		if e.For(reason, details...); !isAllGiven {
			e.Charge(costOtherPostcode)
		}
	}
	switch {
	case ours.whole != 0 && ours.whole == theirs.whole:
		e.For("The postcode is the same")
		e.agree(strengthAtPostcode, toleranceAtPostcode)
		e.isAtPostcode = true
		return
	case ours.sector != 0 && ours.sector == theirs.sector:
		agree(strengthInSector, ours.whole == 0, "Its postcode is in the same sector")
		return
	case ours.district == theirs.district:
		agree(strengthInDistrict, ours.sector == 0, "Its postcode is in the same district")
		return
	}
	position, isPlaced := q.positionOf(slot)
	if !q.where.isPlaced && theirs.district != 0 {
		e.RuleOut("It is not in %s, where the register has no school", strings.ToUpper(q.where.postcode.district))
		return
	}
	if !q.where.isPlaced || !isPlaced {
		if theirs.district != 0 || !q.isOfGroups() { // Few groups but academy trusts have an address.
			e.Against(costNearby, "Nothing shows that it is near the postcode")
		}
		return
	}
	miles, distance := q.where.position.milesTo(position), ""
	if e.Reasons != nil {
		distance = strconv.FormatFloat(max(miles, 0.1), 'f', 1, 64)
	}
	switch {
	case miles <= closeMiles && q.name.IsDedication() && ours.whole != 0: // The next parish may have the same saint.
		agree(strengthClose, false, "It is %s miles from the postcode", distance)
		e.Doubt += costOtherPostcode
	case miles <= closeMiles:
		agree(strengthClose, false, "It is %s miles from the postcode", distance)
	case miles <= farMiles && q.isOfGroups(): // Offices move.
		agree(strengthNearby, false, "It is %s miles from the postcode", distance)
	case miles <= nearMiles:
		e.agree(strengthNearby, 0)
		e.Against(costNearby, "It is %s miles from the postcode", distance)
	case miles <= farMiles:
		e.Against(costNearby+costOtherPostcode, "It is %s miles from the postcode", distance)
	default:
		e.RuleOut("It is %s miles from the postcode", distance)
	}
}

// positionOf places a record by its grid reference, or else by its postcode.
func (q *inquiry) positionOf(slot uint32) (Point, bool) {
	if !q.isOfGroups() {
		if f := q.index.facts.at(slot); f.isPlaced {
			return f.position, true
		}
	}
	if q.corpus.portraits.at(slot).postcode.district != 0 {
		p, _ := parsePostcode(strings.Fields(fold(q.corpus.record(slot).Text(q.corpus.table.Field("postcode")))))
		if origin := q.index.centreOfPostcode(p); origin != nil {
			return origin.Point, true
		}
	}
	return Point{}, false
}

func (q *inquiry) weighAuthority(slot uint32, drawn *portrait, e *placeEvidence) {
	authority := q.where.authority
	switch {
	case authority == nil:
	case authority.area.contains(slot):
		e.For("It is in %s", authority.area.name)
		e.agree(strengthOfArea(authority.size), toleranceInArea)
	case authority.isInAddress(&drawn.address):
		e.Against(costOtherPostcode, "Its address is in %s, but its local authority is another", authority.area.name)
		e.agree(strengthOfArea(authority.size), toleranceInArea)
	case q.isAround(slot, authority):
		e.Against(costNearby, "It is near %s, but in another local authority", authority.area.name)
		e.agree(strengthNearby, 0)
	default:
		e.contradict("It is not in or near %s", authority.area.name)
	}
}

func (q *inquiry) isAround(slot uint32, place *namedPlace) bool {
	position, isPlaced := q.positionOf(slot)
	return isPlaced && place.area.isAround(position)
}

// isFarFrom is false unless both the record and the place are known well enough to tell.
func (q *inquiry) isFarFrom(slot uint32, place *namedPlace) bool {
	position, isPlaced := q.positionOf(slot)
	return isPlaced && place.area.size > 0 && !place.area.isAround(position)
}

// isBeside reports whether a record is close to the establishments of a small town.
func (q *inquiry) isBeside(slot uint32, place *namedPlace) (isClose bool) {
	const smallTown = 60
	own := q.index.facts.at(slot)
	if place.area.size > smallTown || !own.isPlaced || !q.isAround(slot, place) {
		return false
	}
	for _, p := range place.area.slots {
		p.each(func(other uint32) {
			f := q.index.facts.at(other)
			isClose = isClose || f.isPlaced && f.position.milesTo(own.position) <= closeMiles
		})
	}
	return isClose
}

func (q *inquiry) weighTowns(slot uint32, drawn *portrait, localityAgrees bool, e *placeEvidence) {
	const strengthOfLocality = 7
	if localityAgrees {
		e.For("The locality agrees")
		e.agree(strengthOfLocality, toleranceInArea)
	}
	towns := q.where.towns
	var held, narrowest *namedPlace
	for _, town := range towns {
		if town.holds(slot, &drawn.address) && (held == nil || town.size < held.size) {
			held = town
		}
		if narrowest == nil || town.size < narrowest.size {
			narrowest = town
		}
	}
	// Villages share names, and the last place of an address says which is meant.
	const wellKnown = 10
	switch last := len(towns) - 1; {
	case (held != nil || localityAgrees) && last >= 0 && towns[last].area.size >= wellKnown && !towns[last].holds(slot, &drawn.address) && q.isFarFrom(slot, towns[last]):
		e.contradict("It is not in or near %s", towns[last].area.name)
	case held != nil:
		e.For("The town or area agrees")
		e.agree(strengthOfArea(held.size), toleranceInArea)
		if held != narrowest && narrowest.size > 0 && !localityAgrees {
			e.Charge(costUnchecked)
		}
	case len(towns) == 0 || localityAgrees:
	case e.isAtPostcode && q.isAround(slot, narrowest), q.isBeside(slot, narrowest):
		// A postal town is often not the one that people name.
		e.Against(costOtherPostcode, "It is close to the row's town, but its address has another")
		e.agree(strengthNearby, toleranceInArea)
	case slices.ContainsFunc(towns, func(town *namedPlace) bool { return q.isAround(slot, town) }):
		e.Against(costNearby, "It is some miles from the row's town")
		e.agree(strengthNearby, 0)
	case slices.ContainsFunc(towns, func(town *namedPlace) bool { return q.isFarFrom(slot, town) }):
		e.contradict("It is not in or near the row's town")
	default:
		e.Against(costOtherPostcode, "Its address does not have the row's town")
	}
}

// weighGroupAreas takes a group to be where its office is, and where any of its schools is.
func (q *inquiry) weighGroupAreas(slot uint32, drawn *portrait, e *placeEvidence) {
	places := q.where.towns
	if q.where.authority != nil {
		places = append(slices.Clip(places), q.where.authority)
	}
	if len(places) == 0 {
		return
	}
	x := q.index
	var members []uint32
	for _, p := range x.everMembers(int(x.groups.rows.at(slot).key)) {
		members = p.appendTo(members)
	}
	for _, place := range places {
		if place.isInAddress(&drawn.address) || slices.ContainsFunc(members, func(member uint32) bool {
			return x.establishments.live.contains(member) && place.holds(member, &x.establishments.portraits.at(member).address)
		}) {
			e.For("Its office or one of its schools is in the row's area")
			e.agree(strengthOfArea(place.size), toleranceInArea)
			return
		}
	}
	if len(members) > 0 {
		e.Against(costOtherPostcode, "Neither its office nor any of its schools is in the row's area")
	}
}
