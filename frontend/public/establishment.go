package public

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// Codes of the establishment type groups that pages treat apart.
const (
	colleges         = "1"
	universities     = "2"
	independent      = "3"
	maintained       = "4"
	special          = "5"
	academies        = "10"
	freeSchools      = "11"
	childrensCentres = "12"

	referralUnitType = "14"
)

func establishment(r *ui.Request) (ui.Reply, error) {
	found, err := api.EstablishmentPage(r.Context(), r.API, r.Number("urn"), r.Instant())
	if err != nil {
		return nil, err
	}
	e := &found.Shown
	switch {
	case e.Urn == 0 && found.Current.Urn == 0:
		return ui.NotFound("Establishment not found",
			"The register has no establishment with that URN. A school gets a new URN when it becomes an academy, so try its name."), nil
	case e.Urn == 0:
		return missingThen(r, found.Current.Name), nil
	}
	crumbs := []ui.Link{{Text: "Establishments", URL: establishmentsPath}}
	if applicable(e.LocalAuthority) != "" {
		crumbs = append(crumbs, ui.Link{Text: e.LocalAuthority.Name, URL: ui.LocalAuthorityPath(e.LocalAuthority.Code)})
	}
	data := describeEstablishment(r, e)
	return ui.Page{
		Title: e.Name, OwnHeading: true, Crumbs: crumbs,
		Head: recordHead(data.URL, ui.Join(", ", e.Type.Name, addressLine(e.Address)), "urn="+ui.ID(e.Urn), data),
		Body: establishmentPage(e, found.Current.Changes),
	}, nil
}

// detailSet is a titled list of the details that an establishment has.
type detailSet struct {
	title string
	rows  []ui.Row
}

func text(key, value string) ui.Row           { return ui.Row{Key: key, Value: value} }
func coded(key string, value api.Code) ui.Row { return text(key, applicable(value)) }
func counted(key string, value int) ui.Row    { return text(key, ui.Known(value)) }

func linked(key, value string) ui.Row {
	return ui.Row{Key: key, Value: value, URL: ui.WebAddress(value)}
}

func groupRow(key string, group api.GroupRef, fallback string) ui.Row {
	return ui.Row{Key: key, Value: cmp.Or(group.Name, fallback), URL: ui.If(group.Uid == 0, "", ui.GroupPath(group.Uid))}
}

func keyDetails(e *api.Establishment) []ui.Row {
	head := ui.Join(" ", e.HeadFirstName, e.HeadLastName)
	site := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(e.Website, "https://"), "http://"), "/")
	return []ui.Row{
		text("Address", addressLine(e.Address)),
		text(cmp.Or(applicable(api.Code{Name: e.HeadJobTitle}), "Head"), ui.If(head == "", "", ui.Join(" ", applicable(e.HeadTitle), head))),
		text("Telephone", e.Telephone),
		{Key: "Website", Value: site, URL: ui.WebAddress(e.Website)},
		{Key: "Local authority", Value: applicable(e.LocalAuthority), URL: ui.LocalAuthorityPath(e.LocalAuthority.Code)},
		affiliationRow(e, "Trust", e.Trust, e.TrustName), affiliationRow(e, "Sponsor", e.Sponsor, e.SponsorName),
		affiliationRow(e, "Federation", e.Federation, e.FederationName), text("Proprietor", e.ProprietorName),
		coded("Gender of entry", e.Gender), coded("Admissions policy", e.AdmissionsPolicy),
		coded("Religious character", e.ReligiousCharacter), coded("Religious ethos", e.ReligiousEthos), coded("Diocese", e.Diocese),
		coded("Type of further education", e.FurtherEducationType),
	}
}

func detailSets(e *api.Establishment) []detailSet {
	var needs []string
	for _, need := range e.SenProvisions {
		needs = append(needs, applicable(need))
	}
	sets := []detailSet{
		{"Pupils", []ui.Row{
			counted("On roll", e.NumberOfPupils), counted("Boys", e.NumberOfBoys), counted("Girls", e.NumberOfGirls), counted("Capacity", e.Capacity),
			text("Eligible for free school meals", freeMeals(e)), text("Counted on", ui.Date(e.CensusDate)),
		}},
		{"Provision", []ui.Row{
			coded("Nursery", e.NurseryProvision), coded("Sixth form", e.SixthForm), coded("Boarding", e.Boarders),
			coded("Special classes", e.SpecialClasses), text("Special educational needs (SEN)", ui.Join("; ", needs...)),
			coded("Resourced provision", e.ResourcedProvisionType),
			counted("Pupils in resourced provision", e.ResourcedProvisionOnRoll), counted("Places in resourced provision", e.ResourcedProvisionCapacity),
			counted("Pupils in the SEN unit", e.SenUnitOnRoll), counted("Places in the SEN unit", e.SenUnitCapacity),
			counted("SEN pupils with a plan", e.SenPupilsWithStatement), counted("SEN pupils without a plan", e.SenPupilsWithoutStatement),
			coded("Section 41 approval", e.Section41Approval),
		}},
		{"Alternative provision", ui.If(e.Type.Code != referralUnitType && !strings.Contains(strings.ToLower(e.Type.Name), "alternative"), nil, []ui.Row{
			counted("Places", e.PruPlaces), coded("Full time", e.PruFullTimeProvision), coded("Uses other providers", e.PruEducatedByOthers),
			coded("For SEN", e.PruSenProvision), coded("For behavioural difficulties", e.PruEbdProvision),
			coded("For teenage mothers", e.TeenageMothers), counted("Places for teenage mothers", e.TeenageMothersPlaces),
			coded("Childcare", e.ChildcareFacilities),
		})},
		{"Inspection", []ui.Row{
			coded("Inspectorate", e.Inspectorate), coded("Overseas inspectorate", e.BsoInspectorate), linked("Report", e.InspectorateReport),
			text("Last visit", ui.Date(e.LastInspectionDate)), text("Next visit", ui.Date(e.NextInspectionDate)),
			coded("Quality assurance body", e.QualityAssuranceBody), linked("Quality assurance report", e.QualityAssuranceReport),
			coded("Accreditation", e.Accreditation), text("Accredited until", ui.Date(e.AccreditationExpiryDate)),
		}},
		{"Registration", []ui.Row{
			text("Unique reference number (URN)", ui.ID(e.Urn)), text("DfE number", e.DfeNumber), text("UK provider number (UKPRN)", ui.ID(e.Ukprn)),
			text("Further or higher education identifier", e.FeheIdentifier), companyRow(e.CompaniesHouseNumber),
			text("Open date", ui.Date(e.OpenDate)), coded("Reason for opening", e.ReasonOpened),
			text("Close date", ui.Date(e.CloseDate)), coded("Reason for closing", e.ReasonClosed),
			coded("Previous local authority", e.PreviousLocalAuthority), text("Last changed or confirmed", ui.Date(e.LastChangedDate)),
		}},
	}
	for i := range sets {
		sets[i].rows = ui.Filled(sets[i].rows...)
	}
	return slices.DeleteFunc(sets, func(set detailSet) bool { return len(set.rows) == 0 })
}

func freeMeals(e *api.Establishment) string {
	share := ui.If(e.FreeSchoolMealsPercentage == 0, "", fmt.Sprintf("%g%%", e.FreeSchoolMealsPercentage))
	return ui.Join(", ", share, pupils(e.FreeSchoolMealsPupils))
}

func companyRow(number string) ui.Row {
	return ui.Row{
		Key: "Companies House number", Value: number,
		URL: "https://find-and-update.company-information.service.gov.uk/company/" + url.PathEscape(number),
	}
}

func areas(e *api.Establishment) []ui.Row {
	area := func(key, parameter string, code api.Code) ui.Row {
		return ui.Row{Key: key, Value: applicable(code), URL: ui.Address(establishmentsPath, url.Values{parameter: {code.Code}, "open": {"yes"}})}
	}
	g := e.Geography
	return ui.Filled(
		area("Region", "region", g.Region), area("District", "district", g.District), area("Ward", "ward", g.Ward),
		area("Constituency", "constituency", g.Constituency), coded("Urban or rural", g.UrbanRural),
		coded("Middle census area (MSOA)", g.Msoa), coded("Lower census area (LSOA)", g.Lsoa),
	)
}

// elsewhere links to the services that cover this kind of establishment.
func elsewhere(e *api.Establishment) (links []ui.Link) {
	add := func(text, address string, typeGroups ...string) {
		if slices.Contains(typeGroups, e.TypeGroup.Code) {
			links = append(links, ui.Link{Text: text, URL: address + ui.ID(e.Urn)})
		}
	}
	add("Ofsted inspection reports", "https://reports.ofsted.gov.uk/inspection-reports/find-inspection-report/provider/ELS/",
		colleges, independent, maintained, special, academies, freeSchools, childrensCentres)
	add("Performance data", "https://www.compare-school-performance.service.gov.uk/school/",
		colleges, independent, maintained, special, academies, freeSchools)
	add("Financial benchmarking", "https://financial-benchmarking-and-insights-tool.education.gov.uk/school/",
		maintained, special, academies, freeSchools)
	return links
}

func establishmentContents(e *api.Establishment, hasDescent, hasCensuses bool) []ui.Link {
	return slices.DeleteFunc([]ui.Link{
		{Text: "Details", URL: "#details"},
		{Text: "Pupils over time", URL: ui.If(hasCensuses, "#pupils", "")},
		{Text: "Location", URL: ui.If(hasLocation(e), "#location", "")},
		{Text: "Governance", URL: ui.If(hasGovernance(e), "#governance", "")},
		{Text: "Trusts and groups", URL: ui.If(len(e.Memberships) > 0, "#groups", "")},
		{Text: "Predecessors and successors", URL: ui.If(hasDescent, "#descent", "")},
		{Text: "History", URL: "#history"},
	}, func(link ui.Link) bool { return link.URL == "" })
}

func hasLocation(e *api.Establishment) bool {
	return e.Location.Latitude != 0 || len(areas(e)) > 0 || isUnplaced(e)
}

func isUnplaced(e *api.Establishment) bool {
	return e.Location.Latitude == 0 && e.Status.Code != register.StatusClosed
}

// hasGovernance is true for state schools even with nobody recorded, as they ought to have someone.
func hasGovernance(e *api.Establishment) bool {
	return len(e.Governors) > 0 || e.IsOpen && slices.Contains([]string{maintained, academies, freeSchools}, e.TypeGroup.Code)
}
