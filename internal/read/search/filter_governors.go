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
	URNs []int `json:"urns,omitzero"`
	UIDs []int `json:"uids,omitzero"`
	// Organisation is a search for the establishment or group governed.
	Organisation     string           `json:"organisation,omitempty"`
	OrganisationKind OrganisationKind `json:"organisationKind,omitempty"`
	// LocalAuthorityCodes and EstablishmentTypeCodes keep only governors of establishments, and
	// GroupTypeCodes only those of groups.
	LocalAuthorityCodes    []string `json:"localAuthorityCodes,omitempty"`
	EstablishmentTypeCodes []string `json:"establishmentTypeCodes,omitempty"`
	GroupTypeCodes         []string `json:"groupTypeCodes,omitempty"`

	// Not looks among all governors, whether or not they are in office.
	Not   []GovernorFilter `json:"not,omitempty"`
	HasNo []string         `json:"hasNo,omitempty"`
}

// Governors returns the governors that pass a filter.
func (x *Index) Governors(f GovernorFilter) (*Matches, error) {
	if !f.IncludeHistoric && f.IsCurrent == nil && (f.IsUpcoming == nil || !*f.IsUpcoming) {
		f.IsCurrent = new(true)
	}
	m, err := x.orEmpty().findGovernors(new(asking), &f)
	if err != nil {
		return nil, err
	}
	return identified(m, &f)
}

func (x *Index) findGovernors(in *asking, f *GovernorFilter) (*Matches, error) {
	err := firstError(checkCount("urns", len(f.URNs)), checkCount("uids", len(f.UIDs)),
		checkText("filter.organisation", f.Organisation), f.AppointedDate.check("appointedDate"))
	if err != nil {
		return nil, err
	}
	m, err := x.newMatches(&x.governors, f.Text, f.Codes)
	if err != nil {
		return nil, err
	}
	if err := m.keepOrganisations(f); err != nil {
		return nil, err
	}
	m.keepIf(f.IsCurrent, m.corpus.open.bitmap())
	if isHistoric := f.IsCurrent != nil && !*f.IsCurrent; isHistoric && f.IsUpcoming == nil {
		m.drop(x.upcomingGovernors.bitmap())
	}
	m.keepIf(f.IsUpcoming, x.upcomingGovernors.bitmap())
	m.keepDates(f.AppointedDate, func(slot uint32) day { return m.corpus.rows.at(slot).began })
	if err := m.keepLacking(f.HasNo); err != nil {
		return nil, err
	}
	return leaveOut(m, in, f.Not, func(not *GovernorFilter) (*Matches, error) { return x.findGovernors(in, not) })
}

func (m *Matches) keepOrganisations(f *GovernorFilter) error {
	x := m.index
	if f.URNs != nil || f.UIDs != nil {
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
		m.keepAny(underEach(filter.governors, filter.organisations, coded.slots.bitmap()))
	}
	return nil
}
