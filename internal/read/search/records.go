package search

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/osgrid"
	"github.com/gias-register/gias/internal/register"
)

var (
	establishment = &register.EstablishmentField
	group         = &register.GroupField
	governor      = &register.GovernorField
	membership    = &register.MembershipField

	establishmentLayout = newLayout(codedEstablishmentFields(),
		establishment.URN, establishment.Name, establishment.Town, establishment.Locality, establishment.Postcode,
		establishment.UKPRN, establishment.EstablishmentNumber,
		establishment.PreviousEstablishmentNumber, establishment.Easting, establishment.Northing,
		establishment.OpenDate, establishment.CloseDate, establishment.LastChangedDate,
		establishment.NumberOfPupils, establishment.Capacity, establishment.StatutoryLowAge, establishment.StatutoryHighAge)
	groupLayout = newLayout([]*register.Field{group.Type, group.Status},
		group.UID, group.Name, group.GroupID, group.CompaniesHouseNumber, group.UKPRN,
		group.Town, group.Postcode, group.OpenDate, group.IncorporatedDate)
	governorLayout = newLayout([]*register.Field{governor.Role, governor.AppointingBody},
		governor.GID, governor.URN, governor.UID, governor.Forename, governor.MiddleName, governor.Surname,
		governor.AppointedDate, governor.IsCurrent, governor.IsUpcoming)
	membershipLayout = newLayout(nil, membership.URN, membership.UID, membership.Spell, membership.JoinedDate, membership.LeftDate, membership.LeftDateBasis)
)

// codedEstablishmentFields leaves out the fields that follow from memberships, as the record does
// not hold their true values.
func codedEstablishmentFields() []*register.Field {
	return slices.DeleteFunc(slices.Clone(register.Establishments.Public), func(field *register.Field) bool {
		return field.List == nil || field.Resolved || field == establishment.HeadTitle
	})
}

// CodedFields lists the fields of a table that serve as filters and facets. The slice is shared.
func CodedFields(table *register.Table) []*register.Field {
	for _, l := range []*layout{establishmentLayout, groupLayout, governorLayout} {
		if l.table == table {
			return l.coded
		}
	}
	return nil
}

// facts are an establishment's quantities.
type facts struct {
	position        Point
	isPlaced        bool
	closed, changed day
	lowAge, highAge amount
}

// amount is a count, or unknown.
type amount int32

const unknown amount = -1

func amountOf(text string) amount {
	if text == "" {
		return unknown
	}
	n, _ := strconv.ParseInt(text, 10, 32)
	return amount(n)
}

func factsOf(v register.Values) facts {
	f := facts{
		closed: dayOf(v.Get(establishment.CloseDate)), changed: dayOf(v.Get(establishment.LastChangedDate)),
		lowAge: amountOf(v.Get(establishment.StatutoryLowAge)), highAge: amountOf(v.Get(establishment.StatutoryHighAge)),
		isPlaced: v.Get(establishment.Easting) != "" && v.Get(establishment.Northing) != "",
	}
	if f.isPlaced {
		f.position.Latitude, f.position.Longitude = osgrid.ToWGS84(v.Int(establishment.Easting), v.Int(establishment.Northing))
	}
	return f
}

func (f *facts) cell() string {
	if !f.isPlaced {
		return ""
	}
	return cellName(cellOf(f.position))
}

func (b *Builder) setEstablishment(urn int, values register.Values) {
	x, e := &b.next, b.edition
	ch, altered := x.establishments.begin(e, urn, values)
	if !altered {
		return
	}
	if ch.alters(establishment.Name) {
		ch.rename(ch.old.Get(establishment.Name), values.Get(establishment.Name), values.Get(establishment.Name))
	}
	if ch.old != nil && ch.alters(establishment.Name, establishment.LocalAuthority, establishment.EstablishmentNumber,
		establishment.PreviousLocalAuthority, establishment.PreviousEstablishmentNumber) {
		b.Remember(ch.old)
	}
	ch.moveWords(inTown, establishment.Town)
	ch.moveWords(inOther, establishment.Locality)
	b.portrayEstablishment(&ch)
	ch.movePostcode(establishment.Postcode)
	x.towns.move(e, ch.slot, phrase(ch.old.Get(establishment.Town)), phrase(values.Get(establishment.Town)))
	ch.moveAll(&ch.identifiers, establishmentIdentifiers(ch.old), establishmentIdentifiers(values))
	ch.formerly.set(e, previousDfeNumber(values), ch.slot, true)

	next, oldCell := factsOf(values), ""
	if ch.old != nil {
		oldCell = x.facts.at(ch.slot).cell()
	}
	x.cells.move(e, ch.slot, oldCell, next.cell())
	x.facts.set(e, ch.slot, next)
	b.setFigures(&ch)
	ch.finish(register.IsOpenStatus(values.Get(establishment.Status)), values.Get(establishment.OpenDate))
}

// Remember makes an establishment findable by the name and DfE numbers of one of its past versions.
func (b *Builder) Remember(past register.Values) { b.setFormerly(past, true) }

// Forget undoes [Builder.Remember], for an index that goes back to before a name was given up. Names may share words,
// so remember afterwards those that the establishment had already given up, and then put it back.
func (b *Builder) Forget(past register.Values) { b.setFormerly(past, false) }

func (b *Builder) setFormerly(past register.Values, isKnown bool) {
	c := &b.next.establishments
	slot := c.claim(b.edition, past.Int(establishment.URN))
	words := normalise(past.Get(establishment.Name))
	c.setWords(b.edition, inFormerName, slot, words, isKnown)
	c.rememberName(b.edition, slot, past.Get(establishment.Name), isKnown)
	for _, term := range []string{strings.Join(words, " "), currentDfeNumber(past), previousDfeNumber(past)} {
		c.formerly.set(b.edition, term, slot, isKnown)
	}
}

func phrase(text string) string { return strings.Join(normalise(text), " ") }

func establishmentIdentifiers(v register.Values) []string {
	return []string{v.Get(establishment.UKPRN), currentDfeNumber(v)}
}

func currentDfeNumber(v register.Values) string {
	return dfeDigits(v.Get(establishment.LocalAuthority), v.Get(establishment.EstablishmentNumber))
}

// previousDfeNumber allows for a reorganisation having changed only one half of the number.
func previousDfeNumber(v register.Values) string {
	authority, number := v.Get(establishment.PreviousLocalAuthority), v.Get(establishment.PreviousEstablishmentNumber)
	if authority == "000" || authority == "999" { // Not applicable, and not recorded.
		authority = ""
	}
	if authority == "" && number == "" {
		return ""
	}
	return dfeDigits(cmp.Or(authority, v.Get(establishment.LocalAuthority)), cmp.Or(number, v.Get(establishment.EstablishmentNumber)))
}

func dfeDigits(authority, number string) string {
	if authority == "" || number == "" {
		return ""
	}
	return authority + strings.Repeat("0", max(0, 4-len(number))) + number
}

func (b *Builder) setGroup(uid int, values register.Values) {
	ch, altered := b.next.groups.begin(b.edition, uid, values)
	if !altered {
		return
	}
	if ch.old == nil || ch.alters(group.Name, group.Type) {
		b.next.trusts = nil
	}
	if ch.alters(group.Name) {
		ch.rename(ch.old.Get(group.Name), values.Get(group.Name), values.Get(group.Name))
	}
	ch.moveWords(inTown, group.Town)
	ch.movePostcode(group.Postcode)
	portrayGroup(&ch)
	ch.moveAll(&ch.identifiers, groupIdentifiers(ch.old), groupIdentifiers(values))
	ch.finish(register.IsOpenGroupStatus(values.Get(group.Status)), cmp.Or(values.Get(group.OpenDate), values.Get(group.IncorporatedDate)))
}

func groupIdentifiers(v register.Values) []string {
	company := fold(v.Get(group.CompaniesHouseNumber))
	return []string{fold(v.Get(group.GroupID)), v.Get(group.UKPRN), company, strings.TrimLeft(company, "0")}
}

func (b *Builder) setGovernor(gid int, values register.Values) {
	x, e := &b.next, b.edition
	ch, altered := x.governors.begin(e, gid, values)
	if !altered {
		return
	}
	if ch.alters(governor.Forename, governor.Surname) {
		forename, surname := values.Get(governor.Forename), values.Get(governor.Surname)
		ch.rename(ch.old.Get(governor.Forename)+" "+ch.old.Get(governor.Surname), forename+" "+surname, surname+" "+forename)
	}
	ch.moveWords(inOther, governor.MiddleName)
	x.byURN.move(e, ch.slot, ch.old.Get(governor.URN), values.Get(governor.URN))
	x.byUID.move(e, ch.slot, ch.old.Get(governor.UID), values.Get(governor.UID))
	x.groupGovernors = x.groupGovernors.with(e, ch.slot, values.Get(governor.UID) != "")
	x.upcomingGovernors = x.upcomingGovernors.with(e, ch.slot, values.Get(governor.IsUpcoming) != "")
	ch.finish(values.Get(governor.IsCurrent) == "true", values.Get(governor.AppointedDate))
}
