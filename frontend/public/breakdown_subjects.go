package public

import (
	"cmp"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

// subject is a kind of search that can be broken down.
type subject struct {
	path, noun string
	dimensions []dimension
	// measures begins with the count. inFile are those that only the file adds.
	measures, inFile []measure
	// fetch fills in a breakdown's figures. It may leave out the rows past maxRows, unless that is zero.
	fetch func(b *breakdown, maxRows int) error
}

// dimension is a field to group by. Its name is also the search's parameter for its codes.
type dimension struct{ name, title, field string }

// measure is a figure of a row.
type measure struct {
	name, title string
	isRate      bool
	of          func(*api.Figures) (value float64, isKnown bool)
}

func (m measure) text(figures *api.Figures) string {
	switch value, isKnown := m.of(figures); {
	case !isKnown:
		return ""
	case m.isRate:
		return percentage(value)
	default:
		return ui.Number(int(value))
	}
}

func sumOf(name, title string, of func(*api.Figures) (sum, known int)) measure {
	return measure{name: name, title: title, of: func(f *api.Figures) (float64, bool) {
		sum, known := of(f)
		return float64(sum), known > 0
	}}
}

func rateOf(name, title string, of func(*api.Figures) *float64) measure {
	return measure{name: name, title: title, isRate: true, of: func(f *api.Figures) (float64, bool) {
		if rate := of(f); rate != nil {
			return *rate, true
		}
		return 0, false
	}}
}

func countOf(title string) measure {
	return sumOf("", title, func(f *api.Figures) (int, int) { return f.Count, 1 })
}

var subjects = []*subject{
	{
		path: establishmentsPath, noun: "establishment", dimensions: establishmentDimensions(), fetch: fetchEstablishments,
		measures: []measure{
			countOf("Establishments"),
			sumOf("pupils", "Pupils", func(f *api.Figures) (int, int) { return f.Pupils, f.CountWithPupils }),
			sumOf("places", "Places", func(f *api.Figures) (int, int) { return f.Capacity, f.CountWithCapacity }),
			rateOf("filled", "Places filled", func(f *api.Figures) *float64 { return f.PlacesFilledPercentage }),
			rateOf("meals", "Free school meals", func(f *api.Figures) *float64 { return f.FreeSchoolMealsPercentage }),
		},
		inFile: []measure{
			sumOf("", "Boys", func(f *api.Figures) (int, int) { return f.Boys, f.CountWithBoys }),
			sumOf("", "Girls", func(f *api.Figures) (int, int) { return f.Girls, f.CountWithGirls }),
			sumOf("", "Pupils eligible for free school meals", func(f *api.Figures) (int, int) {
				return f.FreeSchoolMealsPupils, f.CountWithFreeSchoolMealsPupils
			}),
			sumOf("", "Establishments with pupils known", func(f *api.Figures) (int, int) { return f.CountWithPupils, 1 }),
		},
	},
	{
		path: groupsPath, noun: "group", measures: []measure{countOf("Groups")}, fetch: fetchGroups,
		dimensions: []dimension{{"type", "Type", string(api.GroupFacetFieldType)}, {"status", "Status", string(api.GroupFacetFieldStatus)}},
	},
	{
		path: governorsPath, noun: "governor", measures: []measure{countOf("Governors")}, fetch: fetchGovernors,
		dimensions: []dimension{
			{"role", "Role", string(api.GovernorFacetFieldRole)}, {"appointed-by", "Appointing body", string(api.GovernorFacetFieldAppointingBody)},
		},
	},
}

func establishmentDimensions() (dimensions []dimension) {
	for _, facet := range establishmentFacets(new(api.EstablishmentFilter)) {
		dimensions = append(dimensions, dimension{facet.name, facet.title, string(facet.field)})
	}
	return append(dimensions, dimension{trustParameter, "Trust", string(api.EstablishmentFacetFieldTrust)})
}

func fieldsOf[Field ~string](by []dimension) []Field {
	fields := make([]Field, len(by))
	for i, d := range by {
		fields[i] = Field(d.field)
	}
	return fields
}

// rowsAtOnce keeps each part of a breakdown well within the size of an answer.
const rowsAtOnce = 10_000

func fetchEstablishments(b *breakdown, maxRows int) error {
	size, began := cmp.Or(maxRows, rowsAtOnce), time.Now()
	// Later parts ask about the time of the first, so that an edit cannot move a row from one to another.
	for asOf := b.asOf; ; asOf = cmp.Or(asOf, began) {
		found, err := api.BreakDownEstablishments(b.r.Context(), b.r.API,
			b.form.Text("q"), establishmentFilter(b.form), asOf, fieldsOf[api.EstablishmentFacetField](b.by), size, len(b.rows))
		b.all = found.Establishments.Totals
		for _, row := range found.Establishments.Breakdown {
			b.rows = append(b.rows, breakdownRow{row.Keys, row.Totals})
		}
		if err != nil || maxRows > 0 || len(found.Establishments.Breakdown) < size {
			return err
		}
	}
}

func fetchGroups(b *breakdown, _ int) error {
	found, err := api.BreakDownGroups(b.r.Context(), b.r.API,
		b.form.Text("q"), groupFilter(b.form), b.asOf, fieldsOf[api.GroupFacetField](b.by))
	b.setCounts(found.Groups.TotalCount, found.Groups.Breakdown)
	return err
}

func fetchGovernors(b *breakdown, _ int) error {
	found, err := api.BreakDownGovernors(b.r.Context(), b.r.API,
		b.form.Text("q"), governorFilter(b.form), b.asOf, fieldsOf[api.GovernorFacetField](b.by))
	b.setCounts(found.Governors.TotalCount, found.Governors.Breakdown)
	return err
}

func (b *breakdown) setCounts(all int, rows []api.CountedRow) {
	b.all.Count = all
	for _, row := range rows {
		b.rows = append(b.rows, breakdownRow{row.Keys, api.Figures{Count: row.Count}})
	}
}
