package public

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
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
		IsOpen: form.Ticked("open"), Towns: form.List("town"), Age: form.Int("age", "Child's age"),
		NumberOfPupils: api.IntRange{Min: form.Int("min-pupils", "Fewest pupils"), Max: form.Int("max-pupils", "Most pupils")},
		OpenDate:       api.DateRange{From: form.Date("opened-from", "Opened from"), To: form.Date("opened-to", "Opened up to")},
		CloseDate:      api.DateRange{From: form.Date("closed-from", "Closed from"), To: form.Date("closed-to", "Closed up to")},
	}
	if uid := form.Int("group", "A group's UID"); uid != 0 {
		filter.GroupUids = []int{uid}
	}
	if place := form.Text("near"); place != "" {
		filter.Near.Miles = float64(cmp.Or(form.Int("miles", "Distance"), defaultMiles))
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

func findEstablishments(r *ui.Request) (ui.Reply, error) {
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
		s.facet(facet.name, facet.title, values, i == 0)
	}
	s.offerRanges(&filter)
	s.isNearest = matches.IsNearest
	s.offerFurther(&filter, found.Kinds)
	if matches.Origin.IsApproximate {
		s.note = "We do not hold that exact postcode, so distances are from the middle of its area."
	}
	s.list = establishmentList(matches.Edges, s.form.Text("near") != "")
	if s.showsMap() {
		s.list = resultsMap(mapOf(matches.Map), s.address(establishmentsPath+"/points", func(url.Values) {}), matches.Map.UnplacedCount)
	}
	return s.reply(), nil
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
	for _, miles := range []int{1, defaultMiles, 5, 10, 25} {
		distances = append(distances, ui.Option{Value: ui.If(miles == defaultMiles, "", ui.ID(miles)), Label: ui.Count(miles, "mile")})
	}
	s.leading = []ui.Field{{Name: "open", Label: "Open only", Control: ui.Checkbox}}
	s.panels = []panel{{title: "Distance", isOpen: isNear, fields: []ui.Field{
		{Name: "near", Label: "Postcode or town"}, {Name: "miles", Label: "Within", Control: ui.Select, Options: distances},
	}}}
	s.chip(filter.IsOpen, "Open only", "open")
	s.chip(isNear, "Within "+ui.Count(int(filter.Near.Miles), "mile")+" of "+s.form.Text("near"), "near", "miles")
	s.chip(len(filter.Towns) > 0, "Town: "+strings.Join(filter.Towns, ", "), "town")
	s.chip(len(filter.GroupUids) > 0, "In group "+s.form.Text("group"), "group")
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
