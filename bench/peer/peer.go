// Package peer sets up PostGraphile, the server that gias is compared with.
package peer

import (
	"context"
	_ "embed"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/internal/base/osgrid"
)

var (
	// Operations asks PostGraphile for what the operations of the same names ask of gias.
	//go:embed operations.graphql
	Operations string

	//go:embed tables.sql
	tables string
	//go:embed search.sql
	search string
)

// Load copies the published register into the peer's own schema, in place of any earlier copy.
func Load(ctx context.Context, pool *pgxpool.Pool) error {
	if _, err := pool.Exec(ctx, tables+search); err != nil {
		return fmt.Errorf("make the peer's tables: %w", err)
	}
	if err := loadLocations(ctx, pool); err != nil {
		return fmt.Errorf("work out the peer's locations: %w", err)
	}
	_, err := pool.Exec(ctx, "vacuum analyze")
	return err
}

// loadLocations stores the latitudes and longitudes that gias works out as it answers.
func loadLocations(ctx context.Context, pool *pgxpool.Pool) error {
	rows, _ := pool.Query(ctx, `select urn, easting, northing from gias_sharing.establishment_cache where (easting, northing) is not null`)
	grid, err := pgx.CollectRows(rows, pgx.RowToStructByPos[struct{ URN, Easting, Northing int }])
	if err != nil {
		return err
	}
	columns := []string{"urn", "easting", "northing", "latitude", "longitude"}
	_, err = pool.CopyFrom(ctx, pgx.Identifier{"peer", "location"}, columns, pgx.CopyFromSlice(len(grid), func(i int) ([]any, error) {
		latitude, longitude := osgrid.ToWGS84(grid[i].Easting, grid[i].Northing)
		return []any{grid[i].URN, grid[i].Easting, grid[i].Northing, latitude, longitude}, nil
	}))
	return err
}

// Edit sets a column of an establishment. Its value is text, as gias's are.
func Edit(ctx context.Context, pool *pgxpool.Pool, urn int, column, value string) error {
	_, err := pool.Exec(ctx, "update peer.establishment set "+pgx.Identifier{column}.Sanitize()+" = $1 where urn = $2", value, urn)
	return err
}
