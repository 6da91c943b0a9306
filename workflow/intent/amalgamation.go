package intent

import (
	"context"
	"slices"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// inheritedIfShared are the fields that an amalgamated establishment takes when its predecessors agree on them.
var inheritedIfShared = []*register.Field{
	establishment.LocalAuthority, establishment.Type, establishment.Phase, establishment.Gender,
	establishment.ReligiousCharacter, establishment.Diocese, establishment.AdmissionsPolicy,
}

// Amalgamation closes establishments, and opens a new one with what they share, all their ages and the site of one.
type Amalgamation struct {
	URNs []int
	// SiteURN is the one whose address and position carry on. If it is zero, that is the first with the
	// postcode in Values or, if they give none, with any.
	SiteURN int `json:",omitzero"`
	Opening
}

// Plan implements [request.Intent].
func (a Amalgamation) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := begin(planning, a.Date)
	if err != nil {
		return err
	}
	if err := checkURNs(a.URNs, "urns", 2, MaxCombined); err != nil {
		return err
	}
	closing := make([]register.Values, len(a.URNs))
	for i, urn := range a.URNs {
		if closing[i], err = p.operating(ctx, urn, "urns"); err != nil {
			return err
		}
	}
	values := draft(slices.Clone(a.Values))
	for _, field := range inheritedIfShared {
		if !slices.ContainsFunc(closing, func(other register.Values) bool { return other.Get(field) != closing[0].Get(field) }) {
			values.inherit(closing[0], p.Codes, field)
		}
	}
	values.spanAges(closing)
	if err := a.takeSite(&values, closing, p.Codes); err != nil {
		return err
	}
	if a.TrustUID, err = a.trust(ctx, p, values.get(establishment.Type, p.Codes)); err != nil {
		return err
	}
	if err := p.open(a.Opening, values, validate.OpenedByAmalgamation); err != nil {
		return err
	}
	for _, urn := range a.URNs {
		if err := p.makeWay(ctx, urn, a.key(), a.Date, validate.ClosedByCombining, linkAmalgamated); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) spanAges(of []register.Values) {
	offer := func(field *register.Field, pick func([]int) int) {
		var ages []int
		for _, values := range of {
			if values.Get(field) != "" {
				ages = append(ages, values.Int(field))
			}
		}
		if len(ages) > 0 {
			d.offer(field, strconv.Itoa(pick(ages)))
		}
	}
	offer(establishment.StatutoryLowAge, slices.Min)
	offer(establishment.StatutoryHighAge, slices.Max)
}

// takeSite offers nothing for a new site, so that no address is half of one and half of another.
func (a Amalgamation) takeSite(values *draft, closing []register.Values, codes *register.Codes) error {
	site := slices.IndexFunc(closing, func(e register.Values) bool {
		return e.Get(establishment.Postcode) != "" && !values.differs(e, codes, establishment.Postcode)
	})
	if a.SiteURN != 0 {
		if site = slices.Index(a.URNs, a.SiteURN); site < 0 {
			return fault.Invalid("siteUrn", "Establishment %d is not one of those that close.", a.SiteURN)
		}
		if values.differs(closing[site], codes, establishment.Postcode) {
			return fault.Invalid("siteUrn", "Establishment %d has another postcode. Give either its site or a new address.", a.SiteURN)
		}
	}
	if site < 0 {
		return nil
	}
	for _, field := range register.Establishments.Fields {
		if field.Part == establishment.Postcode.Part && !isOfPlace(field) {
			values.inherit(closing[site], codes, field)
		}
	}
	values.inheritPlace(closing[site], codes)
	return nil
}

// trust returns the group to join. An academy needs an academy trust, which is by default the one that its predecessors share.
func (a Amalgamation) trust(ctx context.Context, p plan, kind string) (uid int, err error) {
	if uid = a.TrustUID; rules.EstablishmentFamily(kind, p.Codes) != rules.Academy {
		return uid, nil
	}
	if uid == 0 {
		if uid, err = a.sharedTrust(ctx, p); err != nil {
			return 0, err
		}
	}
	_, err = p.academyTrust(ctx, uid)
	return uid, err
}

func (a Amalgamation) sharedTrust(ctx context.Context, p plan) (int, error) {
	ties, err := p.Records.Naming(ctx, membership.URN, a.URNs...)
	if err != nil {
		return 0, err
	}
	members := map[int]int{}
	for _, tie := range ties {
		if tie.Get(membership.LeftDate) != "" {
			continue
		}
		uid := tie.Int(membership.UID)
		if members[uid]++; members[uid] < len(a.URNs) {
			continue
		}
		if shared, err := p.Record(ctx, register.Groups, uid); err != nil || register.IsAcademyTrustType(shared.Get(group.Type)) {
			return uid, err
		}
	}
	return 0, nil
}
