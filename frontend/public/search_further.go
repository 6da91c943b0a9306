package public

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// Parameters of a search for establishments. Any facet's name can follow notPrefix.
const (
	trustParameter  = "trust"
	lacksParameter  = "no"
	openOnParameter = "open-on"
	notPrefix       = "not-"

	notKindParameter = notPrefix + "kind"
)

// oftenLacking are the fields that a search offers to find gaps in. Its address may name any.
var oftenLacking = []ui.Option{
	{Value: "trust", Label: "Trust"}, {Value: "website", Label: "Website"}, {Value: "numberOfPupils", Label: "Number of pupils"},
	{Value: "capacity", Label: "Capacity"}, {Value: "openDate", Label: "Opening date"}, {Value: "ukprn", Label: "UKPRN"},
}

// narrowFurther adds the conditions that leave establishments out, or go by their trusts or a day.
func narrowFurther(form *ui.Form, filter *api.EstablishmentFilter) {
	filter.OpenOn, filter.HasNo = form.Date(openOnParameter, "Open on"), form.List(lacksParameter)
	filter.TrustUids = form.Ints(trustParameter, "A trust's UID")
	var not api.EstablishmentFilter
	for _, facet := range establishmentFacets(&not) {
		if *facet.codes = form.List(notPrefix + facet.name); len(*facet.codes) > 0 {
			filter.Not = append(filter.Not, not)
			*facet.codes = nil
		}
	}
}

// offerFurther shows what narrowFurther reads.
func (s *results) offerFurther(filter *api.EstablishmentFilter, kinds []api.Code) {
	s.chip(len(filter.TrustUids) > 0, "Trust: "+s.groupNames(filter.TrustUids), trustParameter)
	for _, facet := range establishmentFacets(filter) {
		name := notPrefix + facet.name
		unwanted := s.form.List(name)
		for i, code := range unwanted {
			unwanted[i] = s.codeName(facet.list(), code)
		}
		s.chip(len(unwanted) > 0, facet.title+": not "+strings.Join(unwanted, " or "), name)
	}

	gaps, lacking := slices.Clone(oftenLacking), slices.Clone(filter.HasNo)
	for i, name := range lacking {
		if !slices.ContainsFunc(gaps, func(o ui.Option) bool { return o.Value == name }) {
			gaps = append(gaps, ui.Option{Value: name, Label: ui.Sentence(spaced(name))})
		}
		lacking[i] = gaps[slices.IndexFunc(gaps, func(o ui.Option) bool { return o.Value == name })].Label
	}
	s.chip(len(lacking) > 0, notRecorded+": "+strings.Join(lacking, " or "), lacksParameter)

	s.panels = append(s.panels,
		panel{title: "Leave out", isFacet: true, isOpen: s.form.Ticked(notKindParameter), fields: []ui.Field{
			{Name: notKindParameter, Control: ui.Checkboxes, Options: ui.Options(kinds, s.form.List(notKindParameter)...)},
		}},
		panel{title: notRecorded, isFacet: true, isOpen: len(lacking) > 0, fields: []ui.Field{{Name: lacksParameter, Control: ui.Checkboxes, Options: gaps}}})
}

// spaced turns localAuthority into "local authority".
func spaced(name string) string { return strings.ToLower(capital.ReplaceAllString(name, " $0")) }

var capital = regexp.MustCompile(`[A-Z]`)

// carryFurther adds the parameters of narrowFurther that have no field in the form.
func carryFurther(query, carried url.Values) url.Values {
	for name, values := range query {
		if name == trustParameter || strings.HasPrefix(name, notPrefix) && name != notKindParameter {
			carried[name] = values
		}
	}
	return carried
}
