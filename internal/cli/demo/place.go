package demo

import (
	"fmt"

	"github.com/gias-register/gias/internal/register"
)

// Each place is a square of neighbourhoods around its town. A neighbourhood is a lower layer super
// output area, and runs of them make the larger areas, so that geography agrees with position.
const (
	side           = 18
	neighbourhoods = side * side
	blockMetres    = 600

	perMSOA         = 6
	perWard         = side
	perConstituency = neighbourhoods / 3
)

// place is an area with the state of what is being invented in it.
type place struct {
	area
	index, numbers                            int
	academyTrust, foundationTrust, federation recruiting
	// formerChain is the multi-academy trust that recruited before academyTrust did.
	formerChain register.Values
}

// newPlaces also returns the code lists, which hold the places' invented areas.
func newPlaces(areas []area) ([]*place, *register.Codes) {
	var places []*place
	codes := baseCodes()
	add := func(list *register.List, code, name string) {
		codes = append(codes, &register.Code{List: list.Name, Code: code, Name: name})
	}
	for i, area := range areas {
		at := &place{area: area, index: i}
		places = append(places, at)
		add(register.LocalAuthorities, at.code, at.name)
		add(register.Districts, at.gssCode, at.name)
		for n := range neighbourhoods {
			msoa, ward := fmt.Sprintf("%s %03d", at.name, n/perMSOA+1), i*side+n/perWard
			add(register.LSOAs, at.areaCode("E01", n), fmt.Sprintf("%s%c", msoa, 'A'+n%perMSOA))
			add(register.MSOAs, at.areaCode("E02", n/perMSOA), msoa)
			add(register.Wards, at.areaCode("E05", n/perWard), nameStarts[ward%len(nameStarts)]+nameEnds[ward%len(nameEnds)])
			add(register.Constituencies, at.areaCode("E14", n/perConstituency), at.name+[]string{" South", " Central", " North"}[n/perConstituency])
		}
	}
	return places, new(register.Codes).With(codes...)
}

// areaCode has the form of an ONS code, from a range that ONS does not use.
func (p *place) areaCode(prefix string, n int) string {
	return fmt.Sprintf("%s9%05d", prefix, p.index*neighbourhoods+n)
}

// nextNumber repeats only in registers over ten times the real size. Real DfE numbers repeat too.
func (p *place) nextNumber() int {
	p.numbers++
	return 1000 + (999+p.numbers)%9000
}

func (g *generator) locate(school register.Values, at *place) {
	// The mean of two draws crowds schools towards the town centre.
	column, row := (g.IntN(side)+g.IntN(side+1))/2, (g.IntN(side)+g.IntN(side+1))/2
	n := row*side + column
	setInt(school, field.Easting, at.easting+(column-side/2)*blockMetres+g.IntN(blockMetres))
	setInt(school, field.Northing, at.northing+(row-side/2)*blockMetres+g.IntN(blockMetres))

	school.Set(field.Street, g.street())
	if g.chance(55) {
		school.Set(field.Locality, g.word())
	}
	school.Set(field.Town, at.town)
	school.Set(field.County, at.county)
	school.Set(field.Postcode, g.postcode(at, n))
	school.Set(field.LocalAuthority, at.code)
	school.Set(field.GssLocalAuthorityCode, at.gssCode)
	school.Set(field.District, at.gssCode)
	school.Set(field.Region, at.region)
	school.Set(field.LSOA, at.areaCode("E01", n))
	school.Set(field.MSOA, at.areaCode("E02", n/perMSOA))
	school.Set(field.Ward, at.areaCode("E05", n/perWard))
	school.Set(field.Constituency, at.areaCode("E14", n/perConstituency))
	school.Set(field.UrbanRural, "UN1")
	if at.town != "London" && (min(column, row) < 3 || max(column, row) >= side-3) {
		school.Set(field.UrbanRural, "RLN1")
	}
}

func (g *generator) postcode(at *place, neighbourhood int) string {
	const letters = "ABDEFGHJLNPQRSTUWXYZ"
	return fmt.Sprintf("%s%d %d%c%c", at.postcodeArea, neighbourhood/perWard+1, neighbourhood%perWard/2+1,
		letters[g.IntN(len(letters))], letters[g.IntN(len(letters))])
}
