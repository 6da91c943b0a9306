package columns

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/osgrid"
	"github.com/gias-register/gias/internal/register"
)

// derived gives the columns that no record stores, and that modern files add to those of the official ones.
var derived = func() map[*register.Table][]Column {
	column := func(header string, field register.Field, value func(register.Values) string, from ...*register.Field) Column {
		field.Table, field.Index = from[0].Table, len(from[0].Table.Fields)
		return Column{Header: header, Field: &field, MadeOf: from, make: value}
	}
	e, g := register.EstablishmentField, register.GroupField
	isOpen := register.Field{Name: "isOpen", Label: "Is open", Type: register.TypeBoolean, Doc: "True if it is open, or proposed to close."}
	return map[*register.Table][]Column{
		register.Establishments: {
			column("Latitude", register.Field{Name: "latitude", Label: "Latitude", Type: register.TypeDecimal, Doc: "Degrees north, in WGS 84."},
				degrees(func(latitude, _ float64) float64 { return latitude }), e.Easting, e.Northing),
			column("Longitude", register.Field{Name: "longitude", Label: "Longitude", Type: register.TypeDecimal, Doc: "Degrees east, in WGS 84."},
				degrees(func(_, longitude float64) float64 { return longitude }), e.Easting, e.Northing),
			column("IsOpen", isOpen, func(v register.Values) string { return strconv.FormatBool(register.IsOpenStatus(v.Get(e.Status))) }, e.Status),
			column("DfENumber", register.Field{Name: "dfeNumber", Label: "DfE number", Type: register.TypeText, Doc: "As in 201/3614."},
				dfeNumber, e.LocalAuthority, e.EstablishmentNumber),
		},
		register.Groups: {
			column("IsOpen", isOpen, func(v register.Values) string { return strconv.FormatBool(register.IsOpenGroupStatus(v.Get(g.Status))) }, g.Status),
		},
	}
}()

// degrees gives six decimal places, which is finer than the grid's metres.
func degrees(pick func(latitude, longitude float64) float64) func(register.Values) string {
	e := register.EstablishmentField
	return func(v register.Values) string {
		if v.Get(e.Easting) == "" || v.Get(e.Northing) == "" {
			return ""
		}
		return strconv.FormatFloat(math.Round(pick(osgrid.ToWGS84(v.Int(e.Easting), v.Int(e.Northing)))*1e6)/1e6, 'f', -1, 64)
	}
}

func dfeNumber(v register.Values) string {
	e := register.EstablishmentField
	if v.Get(e.LocalAuthority) == "" || v.Get(e.EstablishmentNumber) == "" {
		return ""
	}
	return register.DfeNumber(v.Get(e.LocalAuthority), v.Int(e.EstablishmentNumber))
}

// missingCodes returns a column of codes for each field that the columns give only by name.
func missingCodes(columns []Column) (codes []Column) {
	for _, column := range columns {
		isCodeOf := func(other Column) bool { return other.Field == column.Field && other.Shows == Code }
		if column.Field == nil || column.Field.List == nil || slices.ContainsFunc(columns, isCodeOf) || slices.ContainsFunc(codes, isCodeOf) {
			continue
		}
		stem := strings.TrimSuffix(column.Header, " (name)")
		if column.Shows == ItemName {
			stem = strings.TrimSuffix(stem, "1")
		}
		codes = append(codes, Column{Header: stem + " (code)", Field: column.Field, Shows: Code})
	}
	return codes
}

// AddedHeaders lists the columns that the modern form of any official layout adds to it.
func AddedHeaders() (headers []string) {
	for _, layout := range []*Layout{
		Establishments, StateFunded, Academies, ChildrensCentres, Links, Groups, Memberships, AcademyMemberships, TrustHistory, GroupLinks, Governors,
	} {
		for _, column := range layout.added {
			headers = append(headers, column.Header)
		}
	}
	return headers
}
