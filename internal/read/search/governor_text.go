package search

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/read/search/likeness"
	"github.com/gias-register/gias/internal/register"
)

// titles are the words that may stand before a person's name.
var titles = strings.Fields(`mr mrs ms miss mx dr doctor prof professor rev revd reverend fr father canon sister sr brother deacon pastor
	rabbi imam bishop archdeacon venerable ven monsignor mgr sir dame lord lady baroness cllr councillor judge hon honourable
	captain capt major colonel col lt commander cdr the very rt right most`)

// findDescribedGovernors reads a search as a title, a name and then where the governor serves, or returns nil.
func (x *Index) findDescribedGovernors(words []string) *textMatch {
	const longestName = 4
	name := words
	for len(name) > 1 && slices.Contains(titles, name[0]) {
		name = name[1:]
	}
	title := words[:len(words)-len(name)]
	for length := min(len(name), longestName); length > 0; length-- {
		place := slices.DeleteFunc(slices.Clone(name[length:]), likeness.IsFiller)
		// One word and some more is too often the name of a school, unless the rest is a town.
		isTown := func(words []string) bool { return !x.towns.of(strings.Join(words, " ")).isEmpty() }
		if length == len(words) || length == 1 && len(place) > 0 && !isTown(name[1:]) && !isTown(place) {
			continue
		}
		if m := x.governors.find(strings.Join(name[:length], " ")).close(); x.narrowGovernors(m, title, strings.Join(place, " ")) {
			return m
		}
	}
	if len(title) > 0 {
		if m := x.governors.match(strings.Join(name, " ")); x.narrowGovernors(m, title, "") {
			return m
		}
	}
	return nil
}

// narrowGovernors keeps those whose school or group has the words of a place and, if any has it, the title.
// It reports whether any is left.
func (x *Index) narrowGovernors(m *textMatch, title []string, place string) bool {
	c := &x.governors
	if place != "" && !m.slots.IsEmpty() {
		schools, groups := x.establishments.find(place).close(), x.groups.find(place).close()
		m.extraEffort += schools.effort() + groups.effort()
		serves := func(slot uint32, field *register.Field, among *textMatch) bool {
			served, ok := among.corpus.slotOf(c.record(slot).Int(field))
			return ok && among.slots.Contains(served)
		}
		m.slots = where(m.slots, func(slot uint32) bool {
			return serves(slot, governor.URN, schools) || serves(slot, governor.UID, groups)
		})
	}
	if len(title) > 0 {
		hasTitle := map[string]bool{}
		for _, code := range x.codes.All(governor.Title.List) {
			hasTitle[code.Code] = slices.Equal(normalise(code.Name), title)
		}
		if titled := where(m.slots, func(slot uint32) bool { return hasTitle[c.record(slot).Text(governor.Title)] }); !titled.IsEmpty() {
			m.slots = titled
		}
	}
	m.isForgiving = true
	return !m.slots.IsEmpty()
}
