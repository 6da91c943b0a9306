package search

import (
	"encoding/binary"
	"iter"
	"strconv"

	"github.com/gias-register/gias/internal/register"
)

// An establishment's spells are one text, in which each packed membership follows its length.
const spellHeader = 2

// spellsOf yields an establishment's memberships, ended ones too, in no stated order.
func (x *Index) spellsOf(slot uint32) iter.Seq[register.Membership] {
	return func(yield func(register.Membership) bool) {
		for rest := x.spells.at(slot); rest != ""; {
			end := spellHeader + int(binary.LittleEndian.Uint16([]byte(rest[:spellHeader])))
			if !yield(register.Membership{Row: register.Packed(rest[spellHeader:end]).Row(x.codes)}) {
				return
			}
			rest = rest[end:]
		}
	}
}

// setMembership works out a group's sets afresh, as they depend on all of an establishment's spells in it.
func (b *Builder) setMembership(key register.Key, values register.Values) {
	x := &b.next
	slot := x.establishments.claim(b.edition, key.ID)
	var spells []byte
	var isStaying, hasLeft bool
	keep := func(spell register.Row) {
		spells = append(binary.LittleEndian.AppendUint16(spells, uint16(len(spell.Packed()))), spell.Packed()...)
		if spell.Int(membership.UID) == key.Other {
			isStaying, hasLeft = isStaying || spell.IsNull(membership.LeftDate), hasLeft || !spell.IsNull(membership.LeftDate)
		}
	}
	for spell := range x.spellsOf(slot) {
		if spell.Key() != key {
			keep(spell.Row)
		}
	}
	if values != nil {
		keep(register.Pack(register.Memberships, values, x.codes))
	}
	x.spells.set(slot, string(spells))
	x.staying.set(b.edition, strconv.Itoa(key.Other), slot, isStaying)
	x.left.set(b.edition, strconv.Itoa(key.Other), slot, hasLeft)
	x.trusts = nil
}
