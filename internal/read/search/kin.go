package search

import (
	"encoding/binary"
	"iter"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// kinship is a link of succession, as one of its ends sees it.
type kinship struct {
	other uint32
	// isOwn is true at the end that the link is from.
	isOwn bool
	way   heading
}

// heading is where the other end of a link stands in time.
type heading int8

const (
	earlier heading = -1
	// eitherWay is that of a merger whose type does not say which took in which.
	eitherWay heading = 0
	later     heading = 1
)

var linkLayout = newLayout(nil, register.LinkField.URN, register.LinkField.LinkedURN, register.LinkField.Type)

// pendingLink is a link that has been put, or removed if it has no type.
type pendingLink struct {
	from, to uint32
	ofType   string
}

func (b *Builder) setLink(key register.Key, values register.Values) {
	c := &b.next.establishments
	b.links = append(b.links, pendingLink{c.claim(b.edition, key.ID), c.claim(b.edition, key.Other), strings.Clone(values.Get(register.LinkField.Type))})
}

func (b *Builder) finishLinks() {
	x := &b.next
	ofType := map[string]*register.Link{}
	for _, pending := range b.links {
		link := ofType[pending.ofType]
		if link == nil {
			values := register.Links.NewValues(register.Key{})
			values.Set(register.LinkField.Type, pending.ofType)
			link = register.NewLink(values, x.codes)
			ofType[pending.ofType] = link
		}
		way := eitherWay
		switch link.DirectionBy(nil) {
		case register.DirectionSuccessor:
			way = later
		case register.DirectionPredecessor:
			way = earlier
		}
		isSuccession := pending.from != pending.to && (way != eitherWay || link.TellsOfMerger())
		x.setKinship(pending.from, kinship{pending.to, true, way}, isSuccession)
		x.setKinship(pending.to, kinship{pending.from, false, -way}, isSuccession)
	}
	x.kin.seal()
}

// kinshipSize is that of the other slot, and then of a byte each for the way and the end.
const kinshipSize = 6

func (k kinship) appendTo(packed []byte) []byte {
	packed = append(binary.LittleEndian.AppendUint32(packed, k.other), byte(k.way), 0)
	if k.isOwn {
		packed[len(packed)-1] = 1
	}
	return packed
}

func (x *Index) kinOf(slot uint32) iter.Seq[kinship] {
	return func(yield func(kinship) bool) {
		for rest := x.kin.at(slot); rest != ""; rest = rest[kinshipSize:] {
			if !yield(kinship{binary.LittleEndian.Uint32([]byte(rest[:4])), rest[5] != 0, heading(rest[4])}) {
				return
			}
		}
	}
}

func (x *Index) setKinship(slot uint32, k kinship, present bool) {
	var packed []byte
	for old := range x.kinOf(slot) {
		if old.other != k.other || old.isOwn != k.isOwn {
			packed = old.appendTo(packed)
		}
	}
	if present {
		packed = k.appendTo(packed)
	}
	x.kin.set(slot, string(packed))
}

// leads reports whether a link goes from a record to a public one that came after it, or before.
func (x *Index) leads(slot uint32, k kinship, way heading) bool {
	c := &x.establishments
	if !c.live.contains(k.other) {
		return false
	}
	if k.way != eitherWay {
		return k.way == way
	}
	before, after := x.facts.at(slot).closed, x.facts.at(k.other).closed
	if way == earlier {
		before, after = after, before
	}
	return before != 0 && (after == 0 || after > before)
}

// maxLine bounds a walk along links. The longest real line has a tenth as many records.
const maxLine = 64

// walk returns a record and those reached from it one way, going on from each that passes a test. It reuses line.
func (x *Index) walk(line []uint32, start uint32, way heading, passes func(slot uint32) bool) []uint32 {
	line = append(line[:0], start)
	for i := 0; i < len(line) && len(line) < maxLine; i++ {
		if !passes(line[i]) {
			continue
		}
		for k := range x.kinOf(line[i]) {
			if !slices.Contains(line, k.other) && x.leads(line[i], k, way) {
				line = append(line, k.other)
			}
		}
	}
	return line
}

// hasMadeWay reports whether an establishment has closed, or is to close, and has a successor.
func (x *Index) hasMadeWay(slot uint32) bool {
	if x.establishments.open.contains(slot) && x.facts.at(slot).closed == 0 {
		return false
	}
	for k := range x.kinOf(slot) {
		if x.leads(slot, k, later) {
			return true
		}
	}
	return false
}

// heirOf returns the last record of the line that a record is in, which stands for the school as a whole.
// A school that was split is its own heir, so that its parts stay apart.
func (x *Index) heirOf(slot uint32) uint32 {
	c := &x.establishments
	if !x.hasMadeWay(slot) {
		return slot
	}
	var room [8]uint32
	line := x.walk(room[:], slot, later, x.hasMadeWay)
	// Open ends outrank closed ones. Links that form a circle have no end, and then the latest URN will do.
	heir, ends, endsAreOpen := slot, 0, false
	for _, other := range line {
		switch isOpen := c.open.contains(other); {
		case x.hasMadeWay(other):
			if ends == 0 && c.rows.at(other).key > c.rows.at(heir).key {
				heir = other
			}
		case ends == 0 || isOpen && !endsAreOpen:
			heir, ends, endsAreOpen = other, 1, isOpen
		case isOpen == endsAreOpen:
			ends++
		}
	}
	if ends > 1 {
		return slot
	}
	return heir
}

// unlinkedHeirOf allows for links that were never entered. It returns the one open establishment that has the name and
// the postcode of a closed one with no successor, or else the same one.
func (x *Index) unlinkedHeirOf(slot uint32) uint32 {
	c := &x.establishments
	old := c.portraits.at(slot)
	if old.postcode.whole == 0 || c.open.contains(slot) || !x.closed().Contains(slot) || x.hasMadeWay(slot) {
		return slot
	}
	p, _ := parsePostcode(strings.Fields(fold(c.record(slot).Text(establishment.Postcode))))
	heir, heirs := slot, 0
	c.postcodes.of(p.term()).each(func(other uint32) {
		if drawn := c.portraits.at(other); c.open.contains(other) && old.name.IsCarriedOnBy(&drawn.name) && old.facts.IsOfKind(drawn.facts) {
			heir, heirs = other, heirs+1
		}
	})
	if heirs != 1 {
		return slot
	}
	return heir
}

// yearsFrom returns how far a day is from the time in which an establishment was open, which is zero within it.
func (x *Index) yearsFrom(slot uint32, d day) float64 {
	const unknownYears = 30
	began, closed := x.establishments.rows.at(slot).began, x.facts.at(slot).closed
	switch {
	case began > d:
		return yearsBetween(d, began)
	case x.establishments.open.contains(slot), closed >= d:
		return 0
	case closed == 0:
		return unknownYears
	default:
		return yearsBetween(closed, d)
	}
}

// yearsBetween is rough, but is above zero for any two days in order.
func yearsBetween(from, to day) float64 {
	days := func(d day) int { return int(d/10000)*372 + int(d/100%100)*31 + int(d%100) }
	return float64(days(to)-days(from)) / 372
}

// recordOn returns the one record in an establishment's line that was open on a day, or else the same one.
func (x *Index) recordOn(slot uint32, d day) uint32 {
	wasNotOpen := func(slot uint32) bool { return x.yearsFrom(slot, d) > 0 }
	way := later
	if x.establishments.rows.at(slot).began > d {
		way = earlier
	}
	if open := slices.DeleteFunc(x.walk(nil, slot, way, wasNotOpen), wasNotOpen); len(open) == 1 {
		return open[0]
	}
	return slot
}

// heirOfGroup returns the record, among some, that stands for a group. A company gets a new record when it goes from one
// academy to several, and has another as a sponsor.
func heirOfGroup(c *corpus, slot uint32, among []weighedRecord) uint32 {
	heir, name, number := slot, &c.portraits.at(slot).name, c.record(slot).Text(group.CompaniesHouseNumber)
	for i := range among {
		other := among[i].slot
		theirs, isOpen := &c.portraits.at(other).name, c.open.contains(other)
		if other == slot || !slices.Equal(name.Words(), theirs.Words()) {
			continue
		}
		isSame := isOpen && !c.open.contains(slot) && number != "" && number == c.record(other).Text(group.CompaniesHouseNumber) ||
			!c.isCompany(slot) && c.isCompany(other) && name.IsSameAs(theirs)
		isLater := isOpen && !c.open.contains(heir) || isOpen == c.open.contains(heir) && c.rows.at(other).key > c.rows.at(heir).key
		if isSame && (heir == slot || isLater) {
			heir = other
		}
	}
	return heir
}

// isCompany reports whether a group is an academy trust.
func (c *corpus) isCompany(slot uint32) bool {
	return register.IsAcademyTrustType(c.record(slot).Text(group.Type))
}
