package rules

import (
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
)

// Family gathers the types that the same people look after. Families cut across the official type
// groups: a community special school is maintained, and a city technology college an academy.
type Family string

// The families of establishments, and then those of groups.
const (
	Maintained      Family = "maintained"
	Academy         Family = "academy"
	Independent     Family = "independent"
	ChildrensCentre Family = "childrens-centre"
	Other           Family = "other"

	AcademyTrust Family = "academy-trust"
	SchoolGroup  Family = "school-group"
	CentreGroup  Family = "centre-group"
)

// Families lists every family.
var Families = []Family{Maintained, Academy, Independent, ChildrensCentre, Other, AcademyTrust, SchoolGroup, CentreGroup}

var (
	familyOfType      = map[string]Family{"07": Maintained, "12": Maintained, "08": Independent, "09": Independent, "10": Independent}
	familyOfTypeGroup = map[string]Family{"3": Independent, "4": Maintained, "12": ChildrensCentre, "13": Independent}
)

// EstablishmentFamily returns the family of a type of establishment.
func EstablishmentFamily(typeCode string, codes *register.Codes) Family {
	if family, ok := familyOfType[typeCode]; ok {
		return family
	}
	code := codes.Get(register.EstablishmentTypes, typeCode)
	if register.IsAcademyType(code) {
		return Academy
	}
	if code != nil && familyOfTypeGroup[code.ParentCode] != "" {
		return familyOfTypeGroup[code.ParentCode]
	}
	return Other
}

// GroupTypes lists the types of group in each family but [Other].
var GroupTypes = map[Family][]string{
	AcademyTrust: {register.GroupMultiAcademyTrust, register.GroupSingleAcademyTrust, register.GroupSecureAcademyTrust, register.GroupSponsor},
	SchoolGroup:  {register.GroupFederation, register.GroupFoundationTrust},
	CentreGroup:  {register.GroupChildrensCentres, register.GroupChildrensCentreCollaboration},
}

// GroupFamily returns the family of a type of group.
func GroupFamily(typeCode string) Family {
	for _, family := range []Family{AcademyTrust, SchoolGroup, CentreGroup} {
		if slices.Contains(GroupTypes[family], typeCode) {
			return family
		}
	}
	return Other
}

// Subject is what the rules need to know about a record. A membership, link or governor takes the
// type and family of the establishment or group that it belongs to.
type Subject struct {
	Table  *register.Table
	Type   string
	Family Family
	// Body is set only to ask which roles a governor may have.
	Body Body
	// Scopes lists the limited scopes that cover the record, as [URNScope] and its like write them.
	Scopes []string
}

// URNScope names the scope of one establishment.
func URNScope(urn int) string { return "urn:" + strconv.Itoa(urn) }

// UIDScope names the scope of a group and its members.
func UIDScope(uid int) string { return "uid:" + strconv.Itoa(uid) }

// AuthorityScope names the scope of a local authority.
func AuthorityScope(code string) string { return "la:" + code }

var scopePrefixes = map[auth.ScopeKind]string{auth.ScopeEstablishment: "urn:", auth.ScopeGroup: "uid:", auth.ScopeLocalAuthority: "la:"}

// ScopeName names an account's scope. It is empty for one that covers the whole register.
func ScopeName(scope auth.Scope) string {
	switch scope.Kind() {
	case auth.ScopeEstablishment:
		return URNScope(scope.URN)
	case auth.ScopeGroup:
		return UIDScope(scope.UID)
	case auth.ScopeLocalAuthority:
		return AuthorityScope(scope.LocalAuthorityCode)
	default:
		return ""
	}
}

// Grants returns a viewer's scopes in the form of [Book.Deciders].
func Grants(viewer auth.Viewer) []string {
	if viewer.IsSuperuser() {
		return []string{string(auth.BackOffice)}
	}
	var grants []string
	for _, scope := range viewer.Scopes() {
		grants = append(grants, grant(scope.Group, ScopeName(scope)))
	}
	return grants
}

func grant(group auth.Group, scope string) string {
	if scope == "" {
		return string(group)
	}
	return string(group) + "@" + scope
}

// admits reports whether the viewer is in one of the groups, with a scope that covers the subject.
func (s Subject) admits(viewer auth.Viewer, groups ...auth.Group) bool {
	return slices.ContainsFunc(viewer.Scopes(), func(scope auth.Scope) bool {
		return slices.Contains(groups, scope.Group) && (scope.Kind() == auth.ScopeNone || slices.Contains(s.Scopes, ScopeName(scope)))
	})
}

// For returns the subject of a link or governor that belongs to this establishment or group, or its own.
func (s Subject) For(table *register.Table) Subject {
	if s.Table == register.Groups && table == register.Governors {
		s.Type = "" // A code in a rule about governors is a type of establishment.
	}
	s.Table = table
	return s
}
