package rest

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/legacy"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// Filters are named after an Establishment's members: typeIds for typeId, and openDateMin for openDate.
type Filters map[string]json.RawMessage

// read skips the filters that are unset, since the old front end sends every one that it knows.
func (f Filters) read(c *call) (search.EstablishmentFilter, error) {
	filter := search.EstablishmentFilter{Codes: map[string][]string{}}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if unset := strings.Join(strings.Fields(string(f[name])), ""); unset == "null" || unset == "[]" || unset == `""` {
			continue
		}
		if err := addFilter(c, &filter, name, f[name]); err != nil {
			return filter, err
		}
	}
	return filter, nil
}

func addFilter(c *call, filter *search.EstablishmentFilter, name string, value json.RawMessage) error {
	key := strings.ToLower(name)
	for _, p := range properties {
		member := strings.ToLower(p.name)
		bound, isMember := strings.CutPrefix(key, member)
		switch {
		case !isMember:
		case p.field == field.URN && bound == "s":
			return decodeFilter(name, value, &filter.URNs, "a list of URNs")
		case p.field == field.UKPRN && bound == "":
			return decodeNumber(name, value, &filter.UKPRN)
		case p.field == field.EstablishmentNumber && bound == "":
			return decodeNumber(name, value, &filter.EstablishmentNumber)
		case p.field.List != nil && key == strings.TrimSuffix(member, "s")+"s":
			var ids []int
			err := decodeFilter(name, value, &ids, "a list of ids")
			if err == nil {
				filter.Codes[p.field.Name], err = c.codesOf(name, p.field.List, ids)
			}
			return err
		case bound == "min" || bound == "max":
			return addBound(filter, p.field, bound == "min", name, value)
		}
	}
	return unknownFilter(name)
}

func unknownFilter(name string) error {
	return fault.Invalid(name, "The register cannot filter by %.60q.", name)
}

func addBound(filter *search.EstablishmentFilter, f *register.Field, isMin bool, name string, value json.RawMessage) (err error) {
	dates := map[*register.Field]**search.DateRange{field.OpenDate: &filter.OpenDate, field.CloseDate: &filter.CloseDate}
	amounts := map[*register.Field]**search.Range{
		field.StatutoryLowAge: &filter.StatutoryLowAge, field.StatutoryHighAge: &filter.StatutoryHighAge,
		field.Capacity: &filter.Capacity, field.NumberOfPupils: &filter.NumberOfPupils,
	}
	if slot := amounts[f]; slot != nil {
		*slot = cmp.Or(*slot, &search.Range{})
		if isMin {
			return decodeFilter(name, value, &(*slot).Min, "a whole number")
		}
		return decodeFilter(name, value, &(*slot).Max, "a whole number")
	}
	slot := dates[f]
	if slot == nil {
		return unknownFilter(name)
	}
	var text string
	if err := decodeFilter(name, value, &text, "a date"); err != nil {
		return err
	}
	if *slot = cmp.Or(*slot, &search.DateRange{}); isMin {
		(*slot).From, err = legacy.ParseDay(name, text)
	} else {
		(*slot).To, err = legacy.ParseDay(name, text)
	}
	return err
}

// decodeNumber takes text too, as the old front end sends what was typed.
func decodeNumber(name string, value json.RawMessage, into **int) error {
	var number looseNumber
	err := decodeFilter(name, value, &number, "a whole number")
	*into = new(int(number))
	return err
}

func decodeFilter[T any](name string, value json.RawMessage, into *T, wanted string) error {
	if json.Unmarshal(value, into) != nil {
		return fault.Invalid(name, "%s must be %s.", name, wanted)
	}
	return nil
}
