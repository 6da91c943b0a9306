package inbound

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/internal/upstream/ukrlp"
)

// UKPRNScope is a kind of record that has a UKPRN. Each has its own watermark and log.
type UKPRNScope string

// The scopes.
const (
	Establishments UKPRNScope = "ESTABLISHMENTS"
	Groups         UKPRNScope = "GROUPS"
)

// ukprnScope says how the records of one table are matched to providers.
type ukprnScope struct {
	name                UKPRNScope
	key, kind, status   *register.Field
	identifier, ukprn   *register.Field
	isEligible          func(kind, status string) bool
	claimedBy           func(ukrlp.Provider) []string
	canonicalIdentifier func(string) (string, bool)
}

func (s *ukprnScope) noun() string      { return strings.ToLower(string(s.name)) }
func (s *ukprnScope) watermark() string { return "ukprn:" + string(s.name) }

const (
	welshEstablishment = "30"

	statusQuarantined = "6"
	statusRejected    = "8"
	statusArchived    = "10"
)

var (
	ineligibleStatuses = []string{
		register.StatusClosed, register.StatusProposedToOpen, register.StatusCreatedInError, statusArchived, statusQuarantined, statusRejected,
	}
	otherGroupsWithUKPRNs = []string{register.GroupFoundationTrust, register.GroupChildrensCentres, register.GroupChildrensCentreCollaboration}
)

var ukprnScopes = []*ukprnScope{
	{
		name: Establishments,
		key:  register.EstablishmentField.URN, kind: register.EstablishmentField.Type, status: register.EstablishmentField.Status,
		identifier: register.EstablishmentField.URN, ukprn: register.EstablishmentField.UKPRN,
		isEligible: func(kind, status string) bool {
			return kind != welshEstablishment && !slices.Contains(ineligibleStatuses, status)
		},
		claimedBy: func(provider ukrlp.Provider) []string { return provider.URNs },
		canonicalIdentifier: func(text string) (string, bool) {
			urn, err := strconv.Atoi(text)
			return strconv.Itoa(urn), err == nil
		},
	},
	{
		name: Groups,
		key:  register.GroupField.UID, kind: register.GroupField.Type, status: register.GroupField.Status,
		identifier: register.GroupField.CompaniesHouseNumber, ukprn: register.GroupField.UKPRN,
		isEligible: func(kind, status string) bool {
			return register.IsOpenGroupStatus(status) && (register.IsAcademyTrustType(kind) || slices.Contains(otherGroupsWithUKPRNs, kind))
		},
		claimedBy:           func(provider ukrlp.Provider) []string { return provider.CompanyNumbers },
		canonicalIdentifier: companieshouse.Number,
	},
}

func (s *ukprnScope) fields() []*register.Field {
	if s.identifier == s.key {
		return []*register.Field{s.key, s.kind, s.status, s.ukprn}
	}
	return []*register.Field{s.key, s.kind, s.status, s.ukprn, s.identifier}
}
