package inbound

import (
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/workflow"
)

// followedFields are those that the job reads of a group.
var followedFields = func() []*register.Field {
	f := register.GroupField
	return []*register.Field{f.UID, f.Type, f.Status, f.CompaniesHouseNumber, f.Name, f.OpenDate, f.IncorporatedDate, f.Street, f.Locality, f.Town, f.Postcode}
}()

// isFollowed reports whether a group should agree with Companies House.
func isFollowed(group register.Values) bool {
	kind := group.Get(register.GroupField.Type)
	return register.IsOpenGroupStatus(group.Get(register.GroupField.Status)) &&
		(register.IsAcademyTrustType(kind) || kind == register.GroupSponsor) &&
		group.Get(register.GroupField.CompaniesHouseNumber) != ""
}

// differences returns the edits that would make a group agree with its company. What a profile lacks says nothing.
func differences(group register.Values, company *companieshouse.Company) []workflow.Edit {
	field := register.GroupField
	var edits []workflow.Edit
	differs := func(f *register.Field, text string) bool {
		value, err := f.Clean(strings.Join(strings.Fields(text), " "))
		if err != nil || value == "" || sameText(value, group.Get(f)) {
			return false
		}
		edits = append(edits, workflow.Edit{Field: f, Value: value})
		return true
	}
	differs(field.Name, company.Name)
	differs(openingField(group), company.Created)
	moved := differs(field.Street, company.Address.Street())
	differs(field.Locality, company.Address.Line2)
	// A new address with one line must not keep the second line of the old.
	if moved && strings.TrimSpace(company.Address.Line2) == "" && group.Get(field.Locality) != "" {
		edits = append(edits, workflow.Edit{Field: field.Locality})
	}
	differs(field.Town, company.Address.Town)
	differs(field.Postcode, company.Address.Postcode)
	return edits
}

// openingField is where a group keeps its opening date. An academy trust's is its date of incorporation.
func openingField(group register.Values) *register.Field {
	field := register.GroupField
	if register.IsAcademyTrustType(group.Get(field.Type)) || group.Get(field.IncorporatedDate) != "" {
		return field.IncorporatedDate
	}
	return field.OpenDate
}

func sameText(a, b string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(a), ""), strings.Join(strings.Fields(b), ""))
}
