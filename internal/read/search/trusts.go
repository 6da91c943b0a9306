package search

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// Trust stands beside the [CodedFields] of establishments for the trust that their memberships give them.
// Its codes are UIDs.
var Trust = establishment.TrustUID

// trusts returns the column of [Trust]. That of a day is good only for the records in base.
func (m *Matches) trusts() *column {
	x := m.index
	if m.day != "" {
		return m.trustsThen.get(func() *column { return x.trustColumn(m.base.ToArray(), m.day) })
	}
	return x.trusts.get(func() *column {
		slots := make([]uint32, x.establishments.size)
		for slot := range slots {
			slots[slot] = uint32(slot)
		}
		return x.trustColumn(slots, "")
	})
}

func (x *Index) trustColumn(slots []uint32, on register.Date) *column {
	var values []columnValue
	numbers := map[int]int{}
	for _, slot := range slots {
		trust := x.trustOf(slot, on)
		if trust == nil {
			continue
		}
		number, ok := numbers[trust.UID()]
		if !ok {
			number, numbers[trust.UID()] = len(values), len(values)
			values = append(values, columnValue{Key: Key{new(strconv.Itoa(trust.UID())), new(strings.Clone(trust.Name()))}})
		}
		values[number].slots.few = append(values[number].slots.few, slot)
	}
	return newColumn(values, x.establishments.size)
}

func (x *Index) tiesOf(slot uint32) (ties []register.Tie) {
	for spell := range x.spellsOf(slot) {
		if group, ok := x.groups.slotOf(spell.UID()); ok && x.groups.live.contains(group) {
			ties = append(ties, register.Tie{Membership: &spell, Group: &register.Group{Row: x.groups.record(group)}})
		}
	}
	return ties
}

func (x *Index) trustOf(slot uint32, on register.Date) *register.Group {
	ties := x.tiesOf(slot)
	if on != "" {
		return register.Trust.On(on, ties)
	}
	trust, _ := register.Trust.Current(ties)
	return trust
}

// keepTrusts is a coded filter, so that the facet of trusts can look past it.
func (m *Matches) keepTrusts(uids []int) {
	filter, trusts := codedFilter{field: Trust}, m.trusts().values
	uids = slices.Sorted(slices.Values(uids))
	for _, trust := range trusts {
		uid, _ := strconv.Atoi(*trust.Code)
		if _, found := slices.BinarySearch(uids, uid); found {
			filter.slots.add(trust.slots)
		}
	}
	m.coded, m.scanned = append(m.coded, filter), m.scanned+m.trustEffort()*ranksPerEffort
}

// trustEffort estimates the work of finding the trusts. Those of the present are kept.
func (m *Matches) trustEffort() int {
	if m.day == "" {
		return int(m.index.groups.size) / slotsPerEffort
	}
	return int(m.index.groups.size)/slotsPerEffort + int(m.base.GetCardinality())/ranksPerEffort
}
