package workflow

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// moves holds what a batch needs to make establishments' areas and locations follow their new postcodes.
type moves struct {
	postcodes map[string]dbsqlc.Postcode
	excluded  []int32
	// stated are the fields that the batch edits itself, in whatever order, and which therefore do not follow.
	stated map[register.Key][]*register.Field
}

// loadMoves reads the directory's entries for the postcodes that the changes bring.
func (b *batch) loadMoves(ctx context.Context, changes []Change) error {
	// An official file brings its own areas.
	if b.table != register.Establishments || b.set.origin.Source == register.SourceImport {
		return nil
	}
	var postcodes []string
	b.moves.stated = map[register.Key][]*register.Field{}
	for _, change := range changes {
		for _, edit := range change.Edits {
			b.moves.stated[change.Key] = append(b.moves.stated[change.Key], edit.Field)
			if edit.Field == register.EstablishmentField.Postcode {
				postcodes = append(postcodes, edit.Value)
			}
		}
	}
	if len(postcodes) == 0 {
		return nil
	}
	queries := dbsqlc.New(b.set.Tx)
	rows, err := queries.PostcodesGet(ctx, postcodes)
	if err != nil {
		return fmt.Errorf("read postcodes: %w", err)
	}
	b.moves.postcodes = make(map[string]dbsqlc.Postcode, len(rows))
	for _, row := range rows {
		b.moves.postcodes[row.Postcode] = row
	}
	if b.moves.excluded, err = queries.ConstituencyExclusionURNs(ctx); err != nil {
		return fmt.Errorf("read the exclusion list: %w", err)
	}
	return nil
}

// followPostcode gives an establishment with a new postcode that postcode's areas and position, or marks its
// own as stale if the directory lacks it.
func (b *batch) followPostcode(key register.Key, from, to register.Values) {
	field := register.EstablishmentField
	if to.Get(field.Postcode) == from.Get(field.Postcode) {
		return
	}
	to.Set(field.AreasAreStale, "")
	stated := b.moves.stated[key]
	entry, found := b.moves.postcodes[to.Get(field.Postcode)]
	if !found {
		// A creation has nothing old to go stale.
		if b.set.origin.Source != register.SourceImport && from != nil {
			to.Set(field.AreasAreStale, "true")
		}
		return
	}
	follow := func(f *register.Field, value *string) {
		if !slices.Contains(stated, f) {
			to.Set(f, *cmp.Or(value, new("")))
		}
	}
	follow(field.District, entry.DistrictCode)
	follow(field.Ward, entry.WardCode)
	follow(field.UrbanRural, entry.UrbanRuralCode)
	follow(field.MSOA, entry.MsoaCode)
	follow(field.LSOA, entry.LsoaCode)
	if !slices.Contains(b.moves.excluded, recordsql.Int4(key.ID)) {
		follow(field.Constituency, entry.ConstituencyCode)
	}
	follow(field.Easting, metres(entry.Easting))
	follow(field.Northing, metres(entry.Northing))
}

func metres(n *int32) *string {
	if n == nil {
		return nil
	}
	return new(strconv.Itoa(int(*n)))
}
