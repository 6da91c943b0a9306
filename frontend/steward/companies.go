package steward

import (
	"github.com/a-h/templ"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
)

type company = api.CompaniesCompaniesCompany

var companyField = ui.Field{Name: "company", Label: "Company name or number", Width: 20}

// useField is the number of the company whose details fill the form.
const useField = "use"

// lookUpCompany returns the look-up for a group's form, and fills the form from the company chosen in it.
func lookUpCompany(r *ui.Request, form *ui.Form) (templ.Component, error) {
	search := r.Query(companyField.Name)
	if search == "" || r.IsPost() {
		return companyLookUp("", nil, ""), nil
	}
	found, err := api.Companies(r.Context(), r.API, search)
	switch {
	case err != nil && fault.CodeOf(err) == fault.Internal:
		return nil, err
	case err != nil:
		return companyLookUp(search, nil, ui.Sentence(err.Error())), nil
	case len(found.Companies) == 0:
		return companyLookUp(search, nil, "Companies House has no company with that name or number."), nil
	}
	for _, c := range found.Companies {
		if c.Number != r.Query(useField) {
			continue
		}
		for name, value := range map[string]string{
			"name": c.Name, "companiesHouseNumber": c.Number, "street": c.Address.Street, "locality": c.Address.Locality,
			"town": c.Address.Town, "postcode": c.Address.Postcode,
		} {
			form.Set(name, value)
		}
		form.SetDate("incorporatedDate", c.IncorporatedDate)
		return companyLookUp(search, []company{c}, ""), nil
	}
	return companyLookUp(search, found.Companies, ""), nil
}
