package verify

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/sealed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/seal"
)

// Sealed opens every private value in the register, history and requests, but for those of a key that is given up for lost.
func Sealed(ctx context.Context, pool *pgxpool.Pool, keyring *seal.Keyring) (Finding, error) {
	finding := Finding{Check: "every private value opens"}
	err := sealed.Each(ctx, pool, func(field *register.Field, id int, stored string) {
		if _, err := keyring.Open(field, stored); err != nil && !keyring.IsLost(stored) {
			finding.Note(field.Name + " of " + field.Table.Describe(register.Key{ID: id}))
		}
	})
	return finding, err
}
