package workflow

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

// place holds an establishment's areas and position, by the fields' names.
type place map[string]string

// ofPostcode are the fields that follow from a postcode.
var ofPostcode = func() []*register.Field {
	f := register.EstablishmentField
	return []*register.Field{f.District, f.Ward, f.Constituency, f.UrbanRural, f.MSOA, f.LSOA, f.Easting, f.Northing}
}()

type stay struct {
	urn      int
	postcode string
}

// moves holds what a batch needs to make establishments' areas and positions follow their postcodes and authorities.
type moves struct {
	// directory, former and neighbours are what is known of a postcode, the best first.
	directory   map[string]place
	former      map[stay]place
	neighbours  map[string]place
	authorities map[string]dbsqlc.AuthorityAreasRow
	excluded    []int32
	// stated are the fields that the batch edits itself, in whatever order, and which therefore do not follow.
	stated map[register.Key][]*register.Field
}

// loadMoves reads what is known of the postcodes and authorities that the changes bring.
func (b *batch) loadMoves(ctx context.Context, changes []Change) error {
	// An official file brings its own areas.
	if b.table != register.Establishments || b.set.origin.Source == register.SourceImport {
		return nil
	}
	var postcodes, authorities []string
	var urns []int32
	b.moves.stated = map[register.Key][]*register.Field{}
	for _, change := range changes {
		for _, edit := range change.Edits {
			b.moves.stated[change.Key] = append(b.moves.stated[change.Key], edit.Field)
			switch edit.Field {
			case register.EstablishmentField.Postcode:
				postcodes, urns = append(postcodes, edit.Value), append(urns, recordsql.Int4(change.Key.ID))
			case register.EstablishmentField.LocalAuthority:
				authorities = append(authorities, edit.Value)
			}
		}
	}
	queries := dbsqlc.New(b.set.Tx)
	if err := b.moves.loadAuthorities(ctx, queries, authorities); err != nil || len(postcodes) == 0 {
		return err
	}
	if err := b.moves.loadDirectory(ctx, queries, postcodes); err != nil {
		return err
	}
	return b.moves.loadFromRegister(ctx, queries, urns, slices.DeleteFunc(postcodes, func(p string) bool { return b.moves.directory[p] != nil }))
}

func (m *moves) loadAuthorities(ctx context.Context, queries *dbsqlc.Queries, codes []string) error {
	// "Does not apply" is no place.
	if codes = slices.DeleteFunc(codes, func(code string) bool { return code == "000" }); len(codes) == 0 {
		return nil
	}
	rows, err := queries.AuthorityAreas(ctx, codes)
	if err != nil {
		return fmt.Errorf("read local authorities' areas: %w", err)
	}
	m.authorities = make(map[string]dbsqlc.AuthorityAreasRow, len(rows))
	for _, row := range rows {
		m.authorities[row.LocalAuthorityCode] = row
	}
	return nil
}

func (m *moves) loadDirectory(ctx context.Context, queries *dbsqlc.Queries, postcodes []string) error {
	rows, err := queries.PostcodesGet(ctx, postcodes)
	if err != nil {
		return fmt.Errorf("read postcodes: %w", err)
	}
	m.directory = make(map[string]place, len(rows))
	for _, r := range rows {
		m.directory[r.Postcode] = placeOf(r.DistrictCode, r.WardCode, r.ConstituencyCode, r.UrbanRuralCode, r.MsoaCode, r.LsoaCode, metres(r.Easting), metres(r.Northing))
	}
	if m.excluded, err = queries.ConstituencyExclusionURNs(ctx); err != nil {
		return fmt.Errorf("read the exclusion list: %w", err)
	}
	return nil
}

// loadFromRegister looks for the postcodes in the establishments' own past, so that a move can be undone, and among the others.
func (m *moves) loadFromRegister(ctx context.Context, queries *dbsqlc.Queries, urns []int32, postcodes []string) error {
	if len(postcodes) == 0 {
		return nil
	}
	versions, err := queries.PostcodesFormerlyHeld(ctx, dbsqlc.PostcodesFormerlyHeldParams{Urns: urns, Postcodes: postcodes})
	if err != nil {
		return fmt.Errorf("read former addresses: %w", err)
	}
	m.former = make(map[stay]place, len(versions))
	for _, version := range versions {
		var held place
		if err := json.Unmarshal(version.Fields, &held); err != nil {
			return fmt.Errorf("read a former address of establishment %d: %w", version.ID, err)
		}
		m.former[stay{int(version.ID), held[register.EstablishmentField.Postcode.Name]}] = held
	}
	rows, err := queries.PostcodesOfEstablishments(ctx, postcodes)
	if err != nil {
		return fmt.Errorf("read establishments with the same postcodes: %w", err)
	}
	m.neighbours = make(map[string]place, len(rows))
	for _, r := range rows {
		// Some postcodes in official files are stand-ins that many share.
		if _, isFull := typed.Postcode(r.Postcode); isFull {
			m.neighbours[r.Postcode] = placeOf(r.DistrictCode, r.WardCode, r.ConstituencyCode, r.UrbanRuralCode, r.MsoaCode, r.LsoaCode, metres(r.Easting), metres(r.Northing))
		}
	}
	return nil
}

// placeOf takes values in the order of [ofPostcode].
func placeOf(values ...*string) place {
	p := make(place, len(values))
	for i, value := range values {
		p[ofPostcode[i].Name] = *cmp.Or(value, new(""))
	}
	return p
}

func metres(n *int32) *string {
	if n == nil {
		return nil
	}
	return new(strconv.Itoa(int(*n)))
}

// find returns nil if nothing is known of the postcode.
func (m *moves) find(urn int, postcode string) place {
	if known := m.directory[postcode]; known != nil {
		return known
	}
	if known := m.former[stay{urn, postcode}]; known[register.EstablishmentField.Easting.Name] != "" {
		return known
	}
	return m.neighbours[postcode]
}

func (m *moves) follow(key register.Key, to register.Values, field *register.Field, value string) {
	if !slices.Contains(m.stated[key], field) {
		to.Set(field, value)
	}
}

// followPostcode gives an establishment with a new postcode that postcode's areas and position. If they are not known
// it has none, unless it may not have moved at all: it then keeps its own, marked as stale unless it is back where it was.
func (b *batch) followPostcode(key register.Key, from, to register.Values) {
	field := register.EstablishmentField
	was, is := from.Get(field.Postcode), to.Get(field.Postcode)
	if is == was {
		return
	}
	to.Set(field.AreasAreStale, "")
	if b.set.origin.Source == register.SourceImport {
		return
	}
	known := b.moves.find(key.ID, is)
	if known == nil && from != nil && !areApart(was, is) {
		if isBack := b.moves.former[stay{key.ID, is}] != nil; !isBack {
			to.Set(field.AreasAreStale, "true")
		}
		return
	}
	for _, f := range ofPostcode {
		if f != field.Constituency || !slices.Contains(b.moves.excluded, recordsql.Int4(key.ID)) {
			b.moves.follow(key, to, f, known[f.Name])
		}
	}
}

// areApart reports whether both are full postcodes, in different sectors.
func areApart(a, b string) bool {
	_, isFirstFull := typed.Postcode(a)
	_, isSecondFull := typed.Postcode(b)
	const unit = len("AA")
	return isFirstFull && isSecondFull && a[:len(a)-unit] != b[:len(b)-unit]
}

// followAuthority gives an establishment the region and GSS code of its new authority, where its other establishments show them.
func (b *batch) followAuthority(key register.Key, from, to register.Values) {
	field := register.EstablishmentField
	areas := b.moves.authorities[to.Get(field.LocalAuthority)]
	if to.Get(field.LocalAuthority) == from.Get(field.LocalAuthority) {
		return
	}
	b.moves.follow(key, to, field.Region, cmp.Or(areas.RegionCode, to.Get(field.Region)))
	b.moves.follow(key, to, field.GssLocalAuthorityCode, cmp.Or(areas.GssCode, to.Get(field.GssLocalAuthorityCode)))
}
