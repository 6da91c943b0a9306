package search

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// EstablishmentsByUKPRN returns the URNs that have a UKPRN.
func (x *Index) EstablishmentsByUKPRN(ukprn int) []int {
	return x.orEmpty().establishments.keysWith(establishment.UKPRN, strconv.Itoa(ukprn))
}

var dfeNumber = regexp.MustCompile(`^\s*(\d{3})(?:\s*[/ -]\s*(\d{1,4})|(\d{4}))\s*$`)

// EstablishmentsByDfeNumber returns the URNs that have a DfE number, and then those that once had it.
func (x *Index) EstablishmentsByDfeNumber(number string) ([]int, error) {
	parts := dfeNumber.FindStringSubmatch(number)
	if parts == nil {
		return nil, fault.Invalid("dfeNumber", "%q is not a DfE number, such as 201/3614 or 2013614", number)
	}
	c, digits := &x.orEmpty().establishments, dfeDigits(parts[1], parts[2]+parts[3])
	has := func(v register.Values) bool { return currentDfeNumber(v) == digits }
	return append(c.keysIn(c.identifiers.of(digits), has), c.keysIn(c.formerly.of(digits), func(v register.Values) bool { return !has(v) })...), nil
}

// GroupsBy returns the UIDs that have a value in one of the fields groupId, ukprn and companiesHouseNumber.
func (x *Index) GroupsBy(field *register.Field, text string) []int {
	value, err := field.Clean(text)
	if err != nil || value == "" {
		return nil
	}
	return x.orEmpty().groups.keysWith(field, value)
}

// keysWith returns the keys of the records that have an identifier in that very field.
func (c *corpus) keysWith(field *register.Field, value string) []int {
	return c.keysIn(c.identifiers.of(fold(value)), func(v register.Values) bool { return strings.EqualFold(v.Get(field), value) })
}

// keysIn returns the keys of the public records that pass a test: the open ones first, and then the newest.
func (c *corpus) keysIn(candidates posting, test func(register.Values) bool) []int {
	var open, closed []int
	each(candidates.bitmap(), func(slot uint32) {
		switch row := c.rows.at(slot); {
		case !c.live.contains(slot) || !test(c.record(slot).Values()):
		case c.open.contains(slot):
			open = append(open, int(row.key))
		default:
			closed = append(closed, int(row.key))
		}
	})
	newestFirst := func(a, b int) int { return b - a }
	slices.SortFunc(open, newestFirst)
	slices.SortFunc(closed, newestFirst)
	return append(open, closed...)
}
