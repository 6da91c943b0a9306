package steward

import (
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// longestSelect is the most codes that a person can be asked to choose among. Longer lists are typed.
const longestSelect = 400

// section is a page's worth of a record's fields.
type section struct {
	slug, title string
	names       []string
	fields      []api.FieldAccess
}

// establishmentSections leave the last for any field that the catalogue has gained.
var establishmentSections = []section{
	{slug: "contact", title: "Name and contact details", names: strings.Fields(
		"name headTitle headFirstName headLastName headJobTitle proprietorName telephone website mainEmail alternativeEmail")},
	{slug: "address", title: "Address", names: strings.Fields("siteName street locality address3 town county postcode country uprn")},
	{slug: "character", title: "Type and character", names: strings.Fields(
		"type phase furtherEducationType statutoryLowAge statutoryHighAge gender admissionsPolicy religiousCharacter religiousEthos " +
			"diocese nurseryProvision sixthForm boarders boardingEstablishment")},
	{slug: "pupils", title: "Pupils", names: strings.Fields(
		"capacity censusDate numberOfPupils numberOfBoys numberOfGirls freeSchoolMealsPupils freeSchoolMealsPercentage")},
	{slug: "provision", title: "Special and alternative provision", names: strings.Fields(
		"specialClasses senProvisions section41Approval resourcedProvisionType resourcedProvisionOnRoll resourcedProvisionCapacity " +
			"senUnitOnRoll senUnitCapacity senPupilsWithStatement senPupilsWithoutStatement teenageMothers teenageMothersPlaces " +
			"childcareFacilities pruSenProvision pruEbdProvision pruPlaces pruFullTimeProvision pruEducatedByOthers")},
	{slug: "inspection", title: "Inspection", names: strings.Fields(
		"inspectorate bsoInspectorate inspectorateReport lastInspectionDate nextInspectionDate ofstedRating ofstedInspectionDate " +
			"qualityAssuranceBody qualityAssuranceReport accreditation accreditationExpiryDate")},
	{slug: "areas", title: "Areas and position", names: strings.Fields(
		"region district ward constituency urbanRural msoa lsoa gssLocalAuthorityCode easting northing")},
	{slug: "registration", title: "Registration"},
}

// placing are the fields that say whose a governor is, which forms settle by where they are.
var placing = []string{"urn", "uid", "sharedFromGid"}

func sectionsOf(rec *record) []section {
	sections := []section{{slug: "details", title: "Details"}}
	if rec.Urn != 0 {
		sections = slices.Clone(establishmentSections)
	}
	for _, field := range rec.Fields {
		if name := field.Definition.Name; !slices.Contains(placing, name) {
			i := slices.IndexFunc(sections, func(s section) bool { return s.names == nil || slices.Contains(s.names, name) })
			sections[i].fields = append(sections[i].fields, field)
		}
	}
	for _, s := range sections {
		slices.SortStableFunc(s.fields, func(a, b api.FieldAccess) int {
			return slices.Index(s.names, a.Definition.Name) - slices.Index(s.names, b.Definition.Name)
		})
	}
	return slices.DeleteFunc(sections, func(s section) bool { return len(s.fields) == 0 })
}

// rows shows the fields that have a value.
func (s section) rows() (rows []ui.Row) {
	for _, field := range s.fields {
		rows = append(rows, ui.Row{Key: field.Definition.Label, Value: ui.If(field.IsWithheld, "Private", ui.Readable(field.Label))})
	}
	return ui.Filled(rows...)
}

// proposable returns the fields that the viewer may fill in, but for the named ones.
func proposable(fields []api.FieldAccess, except ...string) []api.FieldAccess {
	return slices.DeleteFunc(slices.Clone(fields), func(f api.FieldAccess) bool {
		return !f.CanPropose || slices.Contains(except, f.Definition.Name) || slices.Contains(placing, f.Definition.Name)
	})
}

// questionsFor turns catalogue fields into the questions of a form.
func questionsFor(r *ui.Request, fields []api.FieldAccess) (questions []ui.Field, err error) {
	for _, field := range fields {
		question := ui.Field{Name: field.Definition.Name, Label: field.Definition.Label}
		switch field.Definition.Type {
		case api.FieldTypeDate:
			question.Control = ui.DateBoxes
		case api.FieldTypeInteger:
			question.Control = ui.NumberBox
		case api.FieldTypeDecimal, api.FieldTypePostcode, api.FieldTypeCompanyNumber:
			question.Width = 10
		case api.FieldTypeTelephone, api.FieldTypeDigits:
			question.Width = 20
		case api.FieldTypeBoolean:
			question.Control, question.Options = ui.Radios, []ui.Option{{Value: "true", Label: "Yes"}, {Value: "false", Label: "No"}}
		case api.FieldTypeCode, api.FieldTypeCodes:
			if err := offerCodes(r, field, &question); err != nil {
				return nil, err
			}
		}
		if field.IsPrivate {
			question.Hint = ui.If(field.IsWithheld, "This is private, and hidden from you. Leave it empty to keep it.", "The public cannot see this.")
		}
		questions = append(questions, question)
	}
	return questions, nil
}

func offerCodes(r *ui.Request, field api.FieldAccess, question *ui.Field) (err error) {
	codes := field.Choices
	if codes == nil {
		if codes, err = lookup(r, field.Definition.Lookup.Name); err != nil {
			return err
		}
	}
	if len(codes) > longestSelect {
		question.Hint = ui.Join(" ", "Enter a code or a name.", ui.If(field.Label == "", "", "It is now "+field.Label+"."))
		return nil
	}
	chosen := register.SplitCodes(field.Value)
	question.Control, question.Blank, question.Options = ui.Select, ui.If(field.IsRequired, "Choose", "None"), ui.Options(codes, chosen...)
	if field.Definition.Type == api.FieldTypeCodes {
		question.Control = ui.Checkboxes
	} else if field.Value != "" && !slices.ContainsFunc(question.Options, func(o ui.Option) bool { return o.Value == field.Value }) {
		// Otherwise an untouched form would clear a value that no longer suits the record.
		question.Options = append(question.Options, ui.Option{Value: field.Value, Label: field.Label})
	}
	return nil
}

func lookup(r *ui.Request, list string) ([]api.Code, error) {
	found, err := api.Codes(r.Context(), r.API, list)
	return found.Lookup, err
}

// formFor returns the form to show for a record's fields, and what they held when it was first shown.
// Only answers that differ from those are proposed, so that a form left open undoes nobody's changes.
func formFor(r *ui.Request, fields []api.FieldAccess) (form *ui.Form, seen url.Values) {
	form, seen = r.Typed(), url.Values{}
	for _, field := range fields {
		name := field.Definition.Name
		if r.IsPost() {
			seen.Set(seenPrefix+name, form.Get(seenPrefix+name))
			continue
		}
		seen.Set(seenPrefix+name, field.Value)
		show(form, field)
	}
	return form, seen
}

// show gives a field's question its value as the answer.
func show(form *ui.Form, field api.FieldAccess) {
	switch name := field.Definition.Name; field.Definition.Type {
	case api.FieldTypeDate:
		form.SetDate(name, register.Date(field.Value))
	case api.FieldTypeCodes:
		form.Values[name] = register.SplitCodes(field.Value)
	default:
		form.Set(name, field.Value)
	}
}

// answers returns the fields whose answers are not what the form first showed, each with what it did show.
func answers(form *ui.Form, fields []api.FieldAccess) []api.FieldChangeInput {
	changes := []api.FieldChangeInput{}
	for _, field := range fields {
		name := field.Definition.Name
		value := form.Text(name)
		switch field.Definition.Type {
		case api.FieldTypeDate:
			value = string(form.Date(name, field.Definition.Label))
		case api.FieldTypeCodes:
			value = strings.Join(slices.Sorted(slices.Values(form.List(name))), ",")
		}
		seen := form.Get(seenPrefix + name)
		if value == seen {
			continue
		}
		change := api.FieldChangeInput{Field: name, Value: value}
		if form.Has(seenPrefix+name) && !field.IsWithheld {
			change.Expected = &api.Expected{Value: seen}
		}
		changes = append(changes, change)
	}
	return changes
}
