package columns_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
)

var codes = new(register.Codes).With(
	&register.Code{List: register.Genders.Name, Code: "3", Name: "Mixed"},
	&register.Code{List: register.Phases.Name, Code: "9", Name: "Unknown"},
)

func record(table *register.Table, fields map[string]string) register.Values {
	values := table.NewValues(register.Key{ID: 100001, Other: 2})
	for name, text := range fields {
		values.Set(table.Field(name), text)
	}
	return values
}

// cell writes one establishment's column, and returns the cell's bytes.
func cell(t *testing.T, field, stored, source string) (string, int) {
	t.Helper()
	chosen, err := columns.Chosen(register.Establishments, []string{field})
	require.NoError(t, err)
	name, _, _ := strings.Cut(field, ".")

	var out strings.Builder
	w := columns.NewLegacyWriter(&out, chosen, codes)
	w.UseSource(register.Establishments, chosen.Headers())
	require.NoError(t, w.Write(&columns.Row{Record: record(register.Establishments, map[string]string{name: stored}), Source: []string{source}}))
	require.NoError(t, w.Close())
	_, written, _ := strings.Cut(out.String(), "\r\n")
	return written, w.Transliterated
}

func TestLegacyText(t *testing.T) {
	for stored, want := range map[string]struct {
		cell           string
		transliterated int
	}{
		`The "Oak"`:      {`"The ""Oak"""`, 0},
		"St Mary’s Café": {"\"St Mary\x92s Caf\xe9\"", 0},
		"Cafe\u0301":     {"\"Caf\xe9\"", 0},
		"Tŷ Łódź 学":      {"\"Ty L\xf3dz ?\"", 4},
		"- West Road":    {`"- West Road"`, 0},
		"=HYPERLINK(A1)": {`"'=HYPERLINK(A1)"`, 0},
		"＝HYPERLINK(A1)": {`"'=HYPERLINK(A1)"`, 1},
	} {
		got, transliterated := cell(t, "street", stored, columns.NoSource)
		require.Equal(t, want.cell, got)
		require.Equal(t, want.transliterated, transliterated, stored)
	}
}

func TestSourceTextStandsUntilTheValueChanges(t *testing.T) {
	for _, test := range []struct{ field, stored, source, want string }{
		{"website", "http://www.oak.example", "http:www.oak.example", "http:www.oak.example"},
		{"website", "http://www.ash.example", "http:www.oak.example", "http://www.ash.example"},
		{"website", "", "under construction", "under construction"},
		{"website", "", "www.oak.example", ""},
		{"postcode", "LS1 4AP", "ls14ap", "ls14ap"},
		{"name", "Oak", "Oak ", "Oak "},
		{"easting", "", "0", "0"},
		{"easting", "", "430000", ""},
		{"capacity", "1200", "1,200", "1200"},
		{"uprn", "", "1.00E+11", ""},
		{"openDate", "", "1/1/1900", "01-01-1900"},
		{"openDate", "2024-03-05", "2024-03-05", "05-03-2024"},
		{"freeSchoolMealsPercentage", "12", "12.00", "12.00"},
		{"freeSchoolMealsPercentage", "28.4", "12.00", "28.40"},
		{"gender.code", "", "9", "9"},
		{"gender.code", "", "3", ""},
		{"gender.name", "3", "Co-educational", "Mixed"},
		{"phase.code", "", "9", ""},
		{"county.name", "", "Not recorded", "Not recorded"},
		{"county.name", "", "Kent", ""},
	} {
		got, _ := cell(t, test.field, test.stored, test.source)
		require.Equal(t, `"`+test.want+`"`, got, "%+v", test)
	}
}

func TestOfficialQuotingAndShortRows(t *testing.T) {
	var out strings.Builder
	w := columns.NewLegacyWriter(&out, columns.AcademyMemberships, codes)
	require.NoError(t, w.Write(&columns.Row{
		Record:        record(register.Memberships, map[string]string{"joinedDate": "2019-04-01"}),
		Establishment: record(register.Establishments, map[string]string{"name": "Oak"}),
		Group:         record(register.Groups, map[string]string{"name": "Ash Trust"}),
	}))
	require.NoError(t, w.Close())
	header, row, _ := strings.Cut(out.String(), "\r\n")
	require.Equal(t, `100001,2,"Ash Trust","","","","","","01-04-2019","Oak","","","","","",""`, row)
	require.Equal(t, strings.Count(row, ",")+1, strings.Count(header, ","))
}

func TestChosenFields(t *testing.T) {
	chosen, err := columns.Chosen(register.Memberships, []string{"uid", "urn", "group.type", "establishment.phase.name", "establishment.ukprn", "group.ukprn"})
	require.NoError(t, err)
	require.Equal(t, []string{"Group UID", "URN", "Group Type (code)", "Group Type", "PhaseOfEducation (name)", "UKPRN", "UKPRN (group)"}, chosen.Headers())
	var names []string
	for _, column := range chosen.ModernColumns() {
		names = append(names, column.Name)
	}
	require.Equal(t, []string{"uid", "urn", "groupTypeCode", "groupTypeName", "establishmentPhaseName", "establishmentUkprn", "groupUkprn"}, names)

	for _, bad := range [][]string{{"colour"}, {"name.code"}, {"type.colour"}, {"group.name"}, {"type", "type.name"}, {""}} {
		_, err := columns.Chosen(register.Establishments, bad)
		require.Error(t, err, bad)
	}
}

func TestEveryChoiceOfFieldsHasDistinctColumns(t *testing.T) {
	for _, table := range register.Tables {
		names, _ := columns.Choices(table)
		chosen, err := columns.Chosen(table, names)
		require.NoError(t, err)
		seen := map[string]bool{}
		for _, column := range chosen.ModernColumns() {
			require.False(t, seen["header "+column.Header] || seen[column.Name], "%s: %+v", table.Name, column)
			seen["header "+column.Header], seen[column.Name] = true, true
		}
	}
}
