package auth

import (
	"fmt"
	"math"
	"regexp"

	"github.com/gias-register/gias/internal/base/fault"
)

// Group is the code of a user group. Back office can add more than the standard ones.
type Group string

// The standard user groups.
const (
	School         Group = "school"
	Trust          Group = "trust"
	LocalAuthority Group = "local-authority"
	DfEAcademies   Group = "dfe-academies"
	DfEMaintained  Group = "dfe-maintained"
	DfEIndependent Group = "dfe-independent"
	BackOffice     Group = "back-office"
	Ops            Group = "ops"
	Partner        Group = "partner"
	// PartnerContacts adds to a partner's powers only the reading of the private fields whose rules name it.
	PartnerContacts Group = "partner-contacts"
)

// IsForPartners reports whether the group's members are programs, which keep no part of the register.
func (g Group) IsForPartners() bool { return g == Partner || g == PartnerContacts }

// ScopeKind says what the powers of a group's members are limited to.
type ScopeKind string

// The kinds of scope.
const (
	ScopeNone           ScopeKind = "NONE"
	ScopeEstablishment  ScopeKind = "ESTABLISHMENT"
	ScopeGroup          ScopeKind = "GROUP"
	ScopeLocalAuthority ScopeKind = "LOCAL_AUTHORITY"
)

// Scope is an account's membership of a user group.
// At most one of URN, UID and LocalAuthorityCode is set; with none, it covers the whole register.
type Scope struct {
	Group Group `json:"user_group"`
	URN   int   `json:"urn"`
	// UID covers a group of establishments and its members.
	UID                int    `json:"uid"`
	LocalAuthorityCode string `json:"local_authority_code"`
}

// Kind says which limit the scope has.
func (s Scope) Kind() ScopeKind {
	switch {
	case s.URN != 0:
		return ScopeEstablishment
	case s.UID != 0:
		return ScopeGroup
	case s.LocalAuthorityCode != "":
		return ScopeLocalAuthority
	default:
		return ScopeNone
	}
}

func (s Scope) String() string {
	switch s.Kind() {
	case ScopeEstablishment:
		return fmt.Sprintf("%s (URN %d)", s.Group, s.URN)
	case ScopeGroup:
		return fmt.Sprintf("%s (UID %d)", s.Group, s.UID)
	case ScopeLocalAuthority:
		return fmt.Sprintf("%s (LA %s)", s.Group, s.LocalAuthorityCode)
	default:
		return string(s.Group)
	}
}

var localAuthorityCode = regexp.MustCompile(`^\d{3}$`)

// fit checks that the scope has the one limit that its group needs.
func (s Scope) fit(kind ScopeKind) error {
	limits := []struct {
		kind         ScopeKind
		field, noun  string
		given, valid bool
	}{
		{ScopeEstablishment, "urn", "URN", s.URN != 0, s.URN > 0 && s.URN <= math.MaxInt32},
		{ScopeGroup, "uid", "group UID", s.UID != 0, s.UID > 0 && s.UID <= math.MaxInt32},
		{
			ScopeLocalAuthority, "localAuthorityCode", "three-digit local authority code",
			s.LocalAuthorityCode != "", localAuthorityCode.MatchString(s.LocalAuthorityCode),
		},
	}
	for _, limit := range limits {
		if limit.kind == kind && !limit.valid {
			return fault.Invalid(limit.field, "The user group %s needs a %s.", s.Group, limit.noun)
		}
		if limit.kind != kind && limit.given {
			return fault.Invalid(limit.field, "The user group %s takes no %s.", s.Group, limit.noun)
		}
	}
	return nil
}
