package workflow

import (
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/register"
)

// derive fills in the values of an edited record that follow from its others.
func (b *batch) derive(from, to register.Values, change Change) {
	switch b.table {
	case register.Establishments:
		b.deriveEstablishment(from, to, change)
	case register.Memberships:
		unmark(from, to, change, register.MembershipField.LeftDate, register.MembershipField.LeftDateBasis)
	case register.Governors:
		unmark(from, to, change, register.GovernorField.TermEndDate, register.GovernorField.IsEndedByClosure, register.GovernorField.OriginalEndDate)
		to.Set(register.GovernorField.IsCurrent, strconv.FormatBool(register.InOffice(to, b.today)))
		if to.Set(register.GovernorField.IsUpcoming, ""); register.IsUpcoming(to, b.today) {
			to.Set(register.GovernorField.IsUpcoming, "true")
		}
	}
}

// unmark clears what says where a date came from, once a change replaces the date and does not say.
func unmark(from, to register.Values, change Change, date *register.Field, marks ...*register.Field) {
	for _, mark := range marks {
		if from.Get(date) != to.Get(date) && !change.gives(mark) {
			to.Set(mark, "")
		}
	}
}

func (b *batch) deriveEstablishment(from, to register.Values, change Change) {
	field := register.EstablishmentField
	if to.Get(field.Type) != from.Get(field.Type) && !change.gives(field.TypeGroup) {
		if code := b.set.codes.Get(register.EstablishmentTypes, to.Get(field.Type)); code != nil && code.ParentCode != "" {
			to.Set(field.TypeGroup, code.ParentCode)
		}
	}
	b.followPostcode(change.Key, from, to)
	b.followAuthority(change.Key, from, to)
	// An official file brings its own date.
	if b.set.origin.Source != register.SourceImport && !slices.Equal(from, to) {
		to.Set(field.LastChangedDate, string(b.today))
	}
}
