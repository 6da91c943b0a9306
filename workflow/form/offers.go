package form

import (
	"slices"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/plan"
	"github.com/gias-register/gias/workflow/rules"
)

// Offers is what a viewer may propose for at least one record within their scope.
type Offers struct {
	// EstablishmentTypes and GroupTypes are those of which they may add one.
	EstablishmentTypes, GroupTypes []*register.Code
	Plans                          []plan.Kind
}

// OffersAt returns what the viewer at a desk may propose.
func OffersAt(at *desk.Desk) *Offers {
	c, field := clerk{at}, register.EstablishmentField
	ofEstablishments := func(table *register.Table, field string) []*register.Code {
		return c.types(register.EstablishmentTypes, table, field)
	}
	offers := &Offers{
		EstablishmentTypes: ofEstablishments(register.Establishments, rules.Create),
		GroupTypes:         c.types(register.GroupTypes, register.Groups, rules.Create),
	}
	isAcademy := func(code *register.Code) bool { return rules.EstablishmentFamily(code.Code, c.Codes) == rules.Academy }
	isCompany := func(code *register.Code) bool { return code.Code == register.GroupMultiAcademyTrust }
	mayClose := len(ofEstablishments(register.Establishments, field.CloseDate.Name)) > 0
	for kind, isOffered := range map[plan.Kind]bool{
		plan.Closure:         mayClose,
		plan.Merger:          mayClose,
		plan.Opening:         len(offers.EstablishmentTypes) > 0,
		plan.Amalgamation:    mayClose && len(offers.EstablishmentTypes) > 0,
		plan.Conversion:      mayClose && slices.ContainsFunc(offers.EstablishmentTypes, isAcademy),
		plan.GroupMove:       slices.ContainsFunc(ofEstablishments(register.Memberships, rules.Create), isAcademy),
		plan.AuthorityMove:   len(ofEstablishments(register.Establishments, field.LocalAuthority.Name)) > 0,
		plan.TrustConversion: slices.ContainsFunc(offers.GroupTypes, isCompany),
	} {
		if isOffered {
			offers.Plans = append(offers.Plans, kind)
		}
	}
	slices.Sort(offers.Plans)
	return offers
}

// types returns those in a list of types for which the viewer may propose a change to a field of a table.
func (c clerk) types(list *register.List, table *register.Table, field string) (types []*register.Code) {
	for _, code := range c.Codes.All(list) {
		subject := rules.Subject{Table: table, Type: code.Code, Family: rules.EstablishmentFamily(code.Code, c.Codes), Scopes: c.Reach.Names()}
		if list == register.GroupTypes {
			subject.Family = rules.GroupFamily(code.Code)
		}
		if field == rules.Create && !table.IsRelation() {
			subject.Scopes = c.scopesOfNew(subject.Family)
		}
		if !code.IsRetired && c.MayPropose(subject, field) {
			types = append(types, code)
		}
	}
	return types
}

// scopesOfNew returns those of the viewer's scopes that a new record of the family could fall within.
func (c clerk) scopesOfNew(family rules.Family) (scopes []string) {
	for _, scope := range c.Reach.Scopes {
		isLocal := scope.Kind() == auth.ScopeLocalAuthority && family != rules.AcademyTrust
		if isLocal || scope.Kind() == auth.ScopeEstablishment && family == rules.SchoolGroup {
			scopes = append(scopes, rules.ScopeName(scope))
		}
	}
	return scopes
}
