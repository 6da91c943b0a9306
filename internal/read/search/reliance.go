package search

import (
	"slices"

	"github.com/gias-register/gias/internal/register"
)

var (
	// Volatile lists the indexed fields that are edited often and that many searches ignore.
	// A cached answer can outlive an edit to one of these, unless its [Reliance] says otherwise.
	Volatile = []*register.Field{establishment.Name, establishment.LastChangedDate, establishment.NumberOfPupils, establishment.Capacity}
)

// Bears reports whether a field decides what searches find, or in what order.
func Bears(field *register.Field) bool {
	return field != nil && layoutOf(field.Table) != nil && slices.Contains(layoutOf(field.Table).fields, field)
}

// Reliance is what an answer has read of the [Volatile] fields.
type Reliance struct {
	// Fields may have been read of any establishment.
	Fields []*register.Field
	// matches and text give the [Footprint], which says which names were read.
	matches *Matches
	text    string
}

// Reliance says what decides the matches and their pages, given the filter that found them. Totals read [Totalled] too.
func (m *Matches) Reliance(f *EstablishmentFilter, order Order) (r Reliance) {
	r.Fields = slices.Clip(m.read)
	if order == ByLastChanged {
		r.Fields = append(r.Fields, establishment.LastChangedDate)
	}
	if order == ByPupils {
		r.Fields = append(r.Fields, establishment.NumberOfPupils)
	}
	if m.text != nil && m.text.isForgiving { // The matcher weighs each word by how many names have it.
		r.Fields = append(r.Fields, establishment.Name, establishment.Street, establishment.Address3)
	} else {
		r.matches, r.text = m, f.Text
	}
	return r
}
