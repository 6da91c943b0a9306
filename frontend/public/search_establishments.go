package public

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

const defaultMiles = 3

// establishmentFacet ties a parameter of the address to a facet, and to the codes of a filter.
type establishmentFacet struct {
	name, title string
	field       api.EstablishmentFacetField
	codes       *[]string
	// A facet with thousands of values is offered only once a link has chosen one.
	onlyIfChosen bool
}

// list returns the codes of the facet's field, which the schema spells as LOCAL_AUTHORITY.
func (f establishmentFacet) list() *register.List {
	fields, name := register.Establishments.Public, strings.ReplaceAll(string(f.field), "_", "")
	return fields[slices.IndexFunc(fields, func(field *register.Field) bool { return strings.EqualFold(field.Name, name) })].List
}

func establishmentFacets(f *api.EstablishmentFilter) []establishmentFacet {
	return []establishmentFacet{
		{"phase", "Phase", api.EstablishmentFacetFieldPhase, &f.PhaseCodes, false},
		{"kind", "Kind", api.EstablishmentFacetFieldTypeGroup, &f.TypeGroupCodes, false},
		{"type", "Type", api.EstablishmentFacetFieldType, &f.TypeCodes, false},
		{"status", "Status", api.EstablishmentFacetFieldStatus, &f.StatusCodes, false},
		{"la", "Local authority", api.EstablishmentFacetFieldLocalAuthority, &f.LocalAuthorityCodes, false},
		{"region", "Region", api.EstablishmentFacetFieldRegion, &f.RegionCodes, false},
		{"district", "District", api.EstablishmentFacetFieldDistrict, &f.DistrictCodes, true},
		{"ward", "Ward", api.EstablishmentFacetFieldWard, &f.WardCodes, true},
		{"constituency", "Constituency", api.EstablishmentFacetFieldConstituency, &f.ConstituencyCodes, true},
		{"gender", "Gender of entry", api.EstablishmentFacetFieldGender, &f.GenderCodes, false},
		{"religion", "Religious character", api.EstablishmentFacetFieldReligiousCharacter, &f.ReligiousCharacterCodes, false},
		{"diocese", "Diocese", api.EstablishmentFacetFieldDiocese, &f.DioceseCodes, false},
		{"admissions", "Admissions policy", api.EstablishmentFacetFieldAdmissionsPolicy, &f.AdmissionsPolicyCodes, false},
		{"nursery", "Nursery", api.EstablishmentFacetFieldNurseryProvision, &f.NurseryProvisionCodes, false},
		{"sixth-form", "Sixth form", api.EstablishmentFacetFieldSixthForm, &f.SixthFormCodes, false},
		{"boarding", "Boarding", api.EstablishmentFacetFieldBoarders, &f.BoardersCodes, false},
		{"sen", "Special educational needs", api.EstablishmentFacetFieldSenProvisions, &f.SenProvisionCodes, false},
		{"setting", "Urban or rural", api.EstablishmentFacetFieldUrbanRural, &f.UrbanRuralCodes, false},
	}
}

func establishmentFilter(form *ui.Form) api.EstablishmentFilter {
	filter := api.EstablishmentFilter{
		IsOpen: form.Ticked("open"), Towns: form.List("town"), Age: form.OptionalInt("age", "Child's age"),
		NumberOfPupils: form.IntRange("pupils"), OpenDate: form.DateRange("opened"), CloseDate: form.DateRange("closed"),
	}
	if uid := form.Int("group", "A group's UID"); uid != 0 {
		filter.GroupUids = []int{uid}
	}
	if place := form.Text("near"); place != "" {
		filter.Near.Miles = milesIn(form)
		if strings.ContainsAny(place, "0123456789") {
			filter.Near.Postcode = place
		} else {
			filter.Near.Town = place
		}
	}
	for _, facet := range establishmentFacets(&filter) {
		*facet.codes = form.List(facet.name)
	}
	narrowFurther(form, &filter)
	return filter
}

func milesIn(form *ui.Form) float64 {
	miles, err := strconv.ParseFloat(cmp.Or(form.Text("miles"), ui.ID(defaultMiles)), 64)
	if err != nil || !(miles > 0 && miles <= search.MaxMiles) {
		form.Fail("miles", "The distance must be a number of miles, above 0 and at most "+ui.Number(search.MaxMiles))
		return defaultMiles
	}
	return miles
}

func milesText(miles float64) string { return fmt.Sprint(miles) + ui.If(miles == 1, " mile", " miles") }

type establishmentEdge = api.FindEstablishmentsEstablishmentsEstablishmentConnectionEdgesEstablishmentEdge

func findEstablishments(r *ui.Request) (*results, error) {
	s := newResults(r, "establishment")
	s.hasMap = true
	filter := establishmentFilter(s.form)
	s.offerEstablishmentFilters(&filter)
	facets := slices.DeleteFunc(establishmentFacets(&filter), func(f establishmentFacet) bool { return f.onlyIfChosen && len(*f.codes) == 0 })
	fields := make([]api.EstablishmentFacetField, len(facets))
	for i, facet := range facets {
		fields[i] = facet.field
	}

	found, err := api.FindEstablishments(r.Context(), r.API, r.Instant(), s.text(), filter, api.EstablishmentOrder(s.order()), pageSize, s.offset(), fields, s.showsMap())
	if err != nil {
		if err := s.refused(err); err != nil {
			return nil, err
		}
	}
	matches := found.Establishments
	s.total, s.counts = matches.TotalCount, [3]int{0, found.Groups.TotalCount, found.Governors.TotalCount}
	for i, facet := range facets {
		var values []api.FacetValue
		if i < len(matches.Facets) {
			values = matches.Facets[i].Values
		}
		if facet.list() == register.LocalAuthorities {
			values = realAuthorities(values)
		}
		s.facet(facet.name, facet.title, facet.list(), values, i == 0)
	}
	s.offerRanges(&filter)
	s.isNearest = matches.IsNearest
	s.offerFurther(&filter, found.Kinds)
	if matches.Origin.IsApproximate {
		s.note = "We do not hold that exact postcode, so distances are from the middle of its area."
	}
	pins := map[int]point{}
	if s.showsMap() {
		d := drawing{Points: mapOf(matches.Map)}
		for i, edge := range matches.Edges {
			if e := edge.Node; e.Location.Latitude != 0 {
				pin := pointAt(e.Location, e.Urn, e.Name, e.Phase, !e.IsOpen && e.Status.Code != "")
				pin.Number = s.offset() + i + 1
				pins[e.Urn], d.Listed = pin, append(d.Listed, pin)
			}
		}
		if at := matches.Origin; at.Latitude != 0 {
			d.Origin = &origin{At: position(at.Latitude, at.Longitude), Name: s.form.Text("near"), Miles: filter.Near.Miles}
		}
		s.drawn = resultsMap(d, s.address(establishmentsPath+"/points", func(url.Values) {}), matches.Map.UnplacedCount)
	}
	s.list = establishmentList(matches.Edges, s.form.Text("near") != "", pins)
	return s, nil
}

func (s *results) offerEstablishmentFilters(filter *api.EstablishmentFilter) {
	isNear := s.form.Text("near") != ""
	s.orders = []ui.Option{
		{Label: ui.If(s.text() != "", "Best match", ui.If(isNear, "Nearest", "Default"))}, {Value: "name", Label: "Name"},
		{Value: "pupils", Label: "Most pupils"}, {Value: "open-date", Label: "Oldest"}, {Value: "last-changed", Label: "Last changed"},
	}
	if isNear && s.text() != "" {
		s.orders = append(s.orders, ui.Option{Value: "distance", Label: "Nearest"})
	}
	// The usual distance is the empty choice, so that it stays out of addresses.
	var distances []ui.Option
	valueOf := func(miles float64) string { return ui.If(miles == defaultMiles, "", fmt.Sprint(miles)) }
	chosen := milesIn(s.form)
	if !s.form.Failed() {
		s.form.Set("miles", valueOf(chosen))
	}
	for _, miles := range slices.Compact(slices.Sorted(slices.Values([]float64{1, defaultMiles, 5, 10, 25, chosen}))) {
		distances = append(distances, ui.Option{Value: valueOf(miles), Label: milesText(miles)})
	}
	s.leading = []ui.Field{{Name: "open", Label: "Open only", Control: ui.Checkbox}}
	s.panels = []panel{{title: "Distance", isOpen: isNear, fields: []ui.Field{
		{Name: "near", Label: "Postcode or town"}, {Name: "miles", Label: "Within", Control: ui.Select, Options: distances},
	}}}
	s.chip(filter.IsOpen, "Open only", "open")
	s.chip(isNear, "Within "+milesText(filter.Near.Miles)+" of "+s.form.Text("near"), "near", "miles")
	s.chip(len(filter.Towns) > 0, "Town: "+strings.Join(filter.Towns, ", "), "town")
	s.chip(len(filter.GroupUids) > 0, "In "+s.groupNames(filter.GroupUids), "group")
}

func (s *results) groupNames(uids []int) string {
	const mostNamed = 10
	if len(uids) > mostNamed {
		return "any of " + ui.Count(len(uids), "group")
	}
	names := make([]string, len(uids))
	for i, uid := range uids {
		names[i] = cmp.Or(s.r.NameOf(register.Groups, uid), "group "+ui.ID(uid))
	}
	return strings.Join(names, " or ")
}

// numbers returns a panel with a box for each name and label, and adds a chip for each that is filled.
func (s *results) numbers(title string, boxes [][2]string) panel {
	numbers := panel{title: title}
	for _, box := range boxes {
		name, label := box[0], box[1]
		numbers.fields = append(numbers.fields, ui.Field{Name: name, Label: label, Control: ui.NumberBox, Width: 4})
		numbers.isOpen = numbers.isOpen || s.form.Text(name) != ""
		s.chip(s.form.Text(name) != "", label+": "+s.form.Text(name), name)
	}
	return numbers
}

func (s *results) offerRanges(filter *api.EstablishmentFilter) {
	numbers := s.numbers("Age and size", [][2]string{{"age", "Child's age"}, {"min-pupils", "Fewest pupils"}, {"max-pupils", "Most pupils"}})
	dates := panel{title: "Opening and closing dates"}
	for _, box := range []struct {
		name, label string
		date        register.Date
	}{
		{openOnParameter, "Open on", filter.OpenOn},
		{"opened-from", "Opened from", filter.OpenDate.From}, {"opened-to", "Opened up to", filter.OpenDate.To},
		{"closed-from", "Closed from", filter.CloseDate.From}, {"closed-to", "Closed up to", filter.CloseDate.To},
	} {
		s.form.SetDate(box.name, box.date)
		dates.fields = append(dates.fields, ui.Field{Name: box.name, Label: box.label, Control: ui.DateBoxes})
		dates.isOpen = dates.isOpen || box.date != "" || s.form.Failed()
		s.chip(box.date != "", box.label+" "+ui.Date(box.date), box.name)
	}
	s.panels = append(s.panels, numbers, dates)
}

// establishmentPoints gives a map the results within the part of it that is in view.
func establishmentPoints(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	filter := establishmentFilter(form)
	box := &filter.Within
	if _, err := fmt.Sscanf(form.Get("within"), "%f,%f,%f,%f", &box.West, &box.South, &box.East, &box.North); err != nil {
		return nil, fault.Invalid("within", "within must be four numbers: west, south, east and north")
	}
	found, err := api.MapEstablishments(r.Context(), r.API, r.Instant(), form.Text("q"), filter)
	if err != nil {
		return nil, err
	}
	content, err := json.Marshal(keepDay(r, mapOf(found.Establishments.Map)))
	return ui.File{Type: "application/json", Content: content}, err
}
