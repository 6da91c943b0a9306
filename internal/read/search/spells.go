package search

import (
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/register"
)

// spell is what the index keeps of a membership. A group's sets depend on all of an establishment's spells in it.
type spell struct {
	key  register.Key
	span register.Span
}

func (b *Builder) setMembership(key register.Key, values register.Values) {
	x := &b.next
	slot, uid := x.establishments.claim(b.edition, key.ID), strconv.Itoa(key.Other)
	spells, _ := x.spells.get(slot)
	spells = slices.DeleteFunc(slices.Clone(spells), func(s spell) bool { return s.key == key })
	if values != nil {
		spells = append(spells, spell{key, register.SpanOf(values)})
	}
	x.spells.writable(b.edition, slot)[slot] = spells

	has := func(hasEnded bool) bool {
		return slices.ContainsFunc(spells, func(s spell) bool { return s.key.Other == key.Other && (s.span.Left != "") == hasEnded })
	}
	x.staying.set(b.edition, uid, slot, has(false))
	x.left.set(b.edition, uid, slot, has(true))
}
