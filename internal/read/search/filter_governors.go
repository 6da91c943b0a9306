package search

import (
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// OrganisationKind is what a governor governs.
type OrganisationKind string

// The kinds of organisation.
const (
	OrganisationEstablishment OrganisationKind = "ESTABLISHMENT"
	OrganisationGroup         OrganisationKind = "GROUP"
)

// GovernorFilter selects governors, as [EstablishmentFilter] does establishments.
type GovernorFilter struct {
	Text string `json:"text,omitempty"`
	// IncludeHistoric adds those who are not in office. IsCurrent, if set, overrides it: false means that the term has ended.
	IncludeHistoric bool                `json:"includeHistoric,omitempty"`
	IsCurrent       *bool               `json:"isCurrent,omitempty"`
	IsUpcoming      *bool               `json:"isUpcoming,omitempty"`
	Codes           map[string][]string `json:"codes,omitempty"`
	AppointedDate   *DateRange          `json:"appointedDate,omitempty"`

	// URNs and UIDs together list the organisations wanted.
	URNs []int `json:"urns,omitempty"`
	UIDs []int `json:"uids,omitempty"`
	// Organisation is a search for the establishment or group governed.
	Organisation     string           `json:"organisation,omitempty"`
	OrganisationKind OrganisationKind `json:"organisationKind,omitempty"`
	// LocalAuthorityCodes and EstablishmentTypeCodes keep only governors of establishments, and
	// GroupTypeCodes only those of groups.
	LocalAuthorityCodes    []string `json:"localAuthorityCodes,omitempty"`
	EstablishmentTypeCodes []string `json:"establishmentTypeCodes,omitempty"`
	GroupTypeCodes         []string `json:"groupTypeCodes,omitempty"`
}

// Governors returns the governors that pass a filter.
func (x *Index) Governors(f GovernorFilter) (*Matches, error) {
	x = x.orEmpty()
	err := firstError(checkCount("urns", len(f.URNs)), checkCount("uids", len(f.UIDs)),
		checkText("filter.organisation", f.Organisation), f.AppointedDate.check("appointedDate"))
	if err != nil {
		return nil, err
	}
	m, err := x.newMatches(&x.governors, f.Text, f.Codes)
	if err != nil {
		return nil, err
	}
	if err := m.keepOrganisations(&f); err != nil {
		return nil, err
	}
	switch wantsUpcoming := f.IsUpcoming != nil && *f.IsUpcoming; {
	case wantsUpcoming:
	case f.IsCurrent != nil:
		f.IsUpcoming = new(false)
	case !f.IncludeHistoric:
		f.IsCurrent = new(true)
	}
	m.keepIf(f.IsUpcoming, x.upcomingGovernors.bitmap())
	m.keepIf(f.IsCurrent, m.corpus.open.bitmap())
	m.keepDates(f.AppointedDate, func(slot uint32) day { return m.corpus.rows.at(slot).began })
	return finish(m, f)
}

func (m *Matches) keepOrganisations(f *GovernorFilter) error {
	x := m.index
	if len(f.URNs)+len(f.UIDs) > 0 {
		m.keepAny(append(under(&x.byURN, f.URNs), under(&x.byUID, f.UIDs)...))
	}
	if strings.TrimSpace(f.Organisation) != "" {
		m.keepAny(append(
			underEach(&x.byURN, &x.establishments, x.establishments.match(f.Organisation).slots),
			underEach(&x.byUID, &x.groups, x.groups.match(f.Organisation).slots)...))
	}
	switch f.OrganisationKind {
	case "":
	case OrganisationEstablishment, OrganisationGroup:
		m.keepIf(new(f.OrganisationKind == OrganisationGroup), x.groupGovernors.bitmap())
	default:
		return fault.Invalid("filter.organisationKind", "filter.organisationKind: %q is not a kind of organisation", f.OrganisationKind)
	}
	for _, filter := range []struct {
		argument      string
		codes         []string
		organisations *corpus
		field         *register.Field
		governors     *postings
	}{
		{"localAuthorityCodes", f.LocalAuthorityCodes, &x.establishments, establishment.LocalAuthority, &x.byURN},
		{"establishmentTypeCodes", f.EstablishmentTypeCodes, &x.establishments, establishment.Type, &x.byURN},
		{"groupTypeCodes", f.GroupTypeCodes, &x.groups, group.Type, &x.byUID},
	} {
		if len(filter.codes) == 0 {
			continue
		}
		coded, err := x.withCodes(filter.organisations, filter.field, filter.argument, filter.codes)
		if err != nil {
			return err
		}
		m.keepAny(underEach(filter.governors, filter.organisations, coded.slots))
	}
	return nil
}
