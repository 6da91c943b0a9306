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
	// NamesIn holds the codes of local authorities, if only their establishments' names were read.
	NamesIn []string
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
	if m.text != nil && m.text.isForgiving {
		r.Fields = append(r.Fields, establishment.Name, establishment.Street, establishment.Address3)
	}
	// Names break ties among the matches. Text is looked for in every name, whatever the filter.
	i := slices.IndexFunc(m.coded, func(filter codedFilter) bool { return filter.field == establishment.LocalAuthority })
	if i < 0 || m.text != nil {
		r.Fields = append(r.Fields, establishment.Name)
	} else {
		r.NamesIn = m.coded[i].codes
	}
	return r
}

// AuthorityOf returns the code of an establishment's local authority, or nothing.
func (x *Index) AuthorityOf(urn int) string {
	c := &x.establishments
	slot, ok := c.slotOf(urn)
	if !ok {
		return ""
	}
	return c.record(slot).Text(establishment.LocalAuthority)
}
