package workflow

import (
	"context"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// Placing is what the writer would make of an establishment's position, given a postcode.
type Placing int

// The placings.
const (
	Placed Placing = iota
	// Doubtful keeps the position that it has, as it may not have moved.
	Doubtful
	Unplaced
)

// Placings foretells, by URN, what giving establishments these postcodes would do. They need not exist yet.
func (r Records) Placings(ctx context.Context, postcodes map[int]string) (map[int]Placing, error) {
	field := register.EstablishmentField
	keys, urns, wanted := make([]register.Key, 0, len(postcodes)), make([]int32, 0, len(postcodes)), make([]string, 0, len(postcodes))
	for urn, postcode := range postcodes {
		keys, urns, wanted = append(keys, register.Key{ID: urn}), append(urns, recordsql.Int4(urn)), append(wanted, postcode)
	}
	var known moves
	queries := dbsqlc.New(r.DB)
	if err := known.loadDirectory(ctx, queries, wanted); err != nil {
		return nil, err
	}
	if err := known.loadFromRegister(ctx, queries, urns, slices.DeleteFunc(wanted, func(p string) bool { return known.directory[p] != nil })); err != nil {
		return nil, err
	}
	stored, err := r.GetMany(ctx, register.Establishments, keys)
	placings := make(map[int]Placing, len(keys))
	for _, key := range keys {
		switch found, was := known.find(key.ID, postcodes[key.ID]), stored[key]; {
		case found[field.Easting.Name] != "":
			placings[key.ID] = Placed
		case found == nil && was.Get(field.Easting) != "" && !areApart(was.Get(field.Postcode), postcodes[key.ID]):
			placings[key.ID] = Doubtful
		default:
			placings[key.ID] = Unplaced
		}
	}
	return placings, err
}
