package intent

import (
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// draft is the values of a record that is to be created. The first value that a field gets stands.
type draft []workflow.Edit

func (d *draft) has(field *register.Field) bool {
	return slices.ContainsFunc(*d, func(v workflow.Edit) bool { return v.Field == field })
}

// get returns a field's canonical value, or "" if it has none that can be read.
func (d *draft) get(field *register.Field, codes *register.Codes) string {
	for _, v := range *d {
		if v.Field == field {
			value, _ := validate.Parse(field, v.Value, codes)
			return value
		}
	}
	return ""
}

func (d *draft) offer(field *register.Field, text string) {
	if text != "" && !d.has(field) {
		*d = append(*d, workflow.Edit{Field: field, Value: text})
	}
}

// inherit offers a record's values, less the irregular ones that imports let in and a new record may not have.
func (d *draft) inherit(from register.Values, codes *register.Codes, fields ...*register.Field) {
	for _, field := range fields {
		if value, cause := validate.Parse(field, from.Get(field), codes); cause == nil && validate.Value(field, value, codes) == nil {
			d.offer(field, value)
		}
	}
}

// differs reports whether the draft has been given another value than a record's.
func (d *draft) differs(from register.Values, codes *register.Codes, field *register.Field) bool {
	return d.has(field) && d.get(field, codes) != from.Get(field)
}

func isOfPlace(field *register.Field) bool {
	return field.Part == establishment.Ward.Part || field.Part == establishment.Easting.Part || field == establishment.UPRN
}

// inheritPlace offers an establishment's areas and position, less those that the writer will work out from a new postcode or authority.
func (d *draft) inheritPlace(from register.Values, codes *register.Codes) {
	for _, field := range register.Establishments.Fields {
		source := establishment.Postcode
		if field == establishment.Region || field == establishment.GssLocalAuthorityCode {
			source = establishment.LocalAuthority
		}
		isDoubtful := source == establishment.Postcode && from.Get(establishment.AreasAreStale) != ""
		if isOfPlace(field) && !field.Derived && !isDoubtful && !d.differs(from, codes, source) {
			d.inherit(from, codes, field)
		}
	}
}
