package steward

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
)

type company = api.CompaniesCompaniesCompany

var companyField = ui.Field{Name: "company", Label: "Company name or number", Width: 20}

const (
	actionLookUp = "look-up"
	// actionUse comes before the number of the company whose details are to fill the form.
	actionUse = "use-"
	// lookedUpField carries the last search, so that Enter after typing a new one looks it up.
	lookedUpField = "lookedUp"
)

// lookUpCompany gives a group's form its look-up, and fills the form from the company chosen in it.
func (t *task) lookUpCompany(r *ui.Request) error {
	search, action := t.form.Text(companyField.Name), r.Action()
	number, isChosen := strings.CutPrefix(action, actionUse)
	t.isAiding = isChosen || action == actionLookUp || action == actionCheck && search != "" && search != t.form.Get(lookedUpField)
	if t.aid = companyLookUp(t.form, nil, "", ""); search == "" || r.IsPost() && !t.isAiding {
		return nil
	}
	found, err := api.Companies(r.Context(), r.API, search)
	switch at := slices.IndexFunc(found.Companies, func(c company) bool { return isChosen && c.Number == number }); {
	case err != nil && fault.CodeOf(err) == fault.Internal:
		return err
	case err != nil:
		t.aid = companyLookUp(t.form, nil, "", ui.Sentence(err.Error()))
	case len(found.Companies) == 0:
		t.aid = companyLookUp(t.form, nil, "", "Companies House has no company with that name or number.")
	case at < 0:
		t.aid = companyLookUp(t.form, found.Companies, "", "")
	default:
		fillFrom(t.form, found.Companies[at])
		t.aid = companyLookUp(t.form, found.Companies[at:at+1], number, "")
	}
	return nil
}

func fillFrom(form *ui.Form, c company) {
	for name, value := range map[string]string{
		"name": c.Name, "companiesHouseNumber": c.Number, "street": c.Address.Street, "locality": c.Address.Locality,
		"town": c.Address.Town, "postcode": c.Address.Postcode,
	} {
		form.Set(name, value)
	}
	form.SetDate("incorporatedDate", c.IncorporatedDate)
}
