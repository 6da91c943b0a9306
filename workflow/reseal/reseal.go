// Package reseal moves stored private values to the newest encryption key.
package reseal

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/sealed"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
)

// Service holds what resealing needs.
type Service struct {
	Writer  *workflow.Writer
	Keyring *seal.Keyring
}

// Reseal encrypts under the newest key every private value that an older one sealed, in the register,
// history and requests, and returns how many. No value changes, so it makes no revision.
func (s Service) Reseal(ctx context.Context) (total int, err error) {
	if !s.Keyring.CanSeal() {
		return 0, fault.New(fault.BadInput, "there is no key: set GIAS_ENCRYPTION_KEYS")
	}
	for _, table := range register.Tables {
		for _, field := range table.Fields {
			if !field.Sealed {
				continue
			}
			count, err := s.resealField(ctx, field)
			if total += count; err != nil {
				return total, fmt.Errorf("reseal %s: %w", field.Name, err)
			}
		}
	}
	return total, nil
}

func (s Service) resealField(ctx context.Context, field *register.Field) (total int, err error) {
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: workflow.SystemActor}
	_, err = s.Writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
		if err := set.Lock(ctx); err != nil {
			return err
		}
		if err := request.Lock(ctx, set); err != nil {
			return err
		}
		total, err = sealed.Rewrite(ctx, set.Tx, field, s.Keyring.Prefix(), func(stored string) (string, error) { return s.Keyring.Reseal(field, stored) })
		return err
	})
	return total, err
}
