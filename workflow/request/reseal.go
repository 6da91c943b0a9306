package request

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// hold is a place where a private field's values are stored. Only the catalogue's names go into its SQL.
type hold struct {
	table, value, condition string
	// assignment stores resealed.value.
	assignment string
}

func holdsOf(field *register.Field) []hold {
	ofRecord := fmt.Sprintf("record = '%s'", field.Table.Name)
	holds := []hold{
		{field.Table.Name, field.Column, "true", field.Column + " = resealed.value"},
		{
			"change_request", fmt.Sprintf("fields ->> '%s'", field.Name), ofRecord,
			fmt.Sprintf("fields = fields || jsonb_build_object('%s', resealed.value)", field.Name),
		},
	}
	for _, table := range []string{"history", "change_request"} {
		for _, column := range []string{"old_value", "new_value"} {
			holds = append(holds, hold{table, column, fmt.Sprintf("%s and field = '%s'", ofRecord, field.Name), column + " = resealed.value"})
		}
	}
	return holds
}

// Reseal encrypts under the newest key every private value that an older one sealed, in the register,
// history and requests, and returns how many. No value changes, so it makes no revision.
func (s *Service) Reseal(ctx context.Context) (total int, err error) {
	if !s.config.Keyring.CanSeal() {
		return 0, fault.New(fault.BadInput, "there is no key: set GIAS_ENCRYPTION_KEYS")
	}
	for _, table := range register.Tables {
		for _, field := range table.Fields {
			if !field.Private {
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

func (s *Service) resealField(ctx context.Context, field *register.Field) (total int, err error) {
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: workflow.SystemActor}
	_, err = s.config.Writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
		// Under the lock no row moves, so its address holds between reading and writing it.
		if err := set.Lock(ctx); err != nil {
			return err
		}
		if err := dbsqlc.New(set.Tx).HistoryAllowRewrite(ctx); err != nil {
			return err
		}
		for _, hold := range holdsOf(field) {
			count, err := s.resealHold(ctx, set.Tx, field, hold)
			if total += count; err != nil {
				return err
			}
		}
		return nil
	})
	return total, err
}

func (s *Service) resealHold(ctx context.Context, tx pgx.Tx, field *register.Field, hold hold) (int, error) {
	keyring := s.config.Keyring
	var addresses []pgtype.TID
	var values []string
	var address pgtype.TID
	var value string
	sql := fmt.Sprintf("select ctid, %[2]s from %[1]s where %[3]s and not starts_with(%[2]s, $1)", hold.table, hold.value, hold.condition)
	rows, _ := tx.Query(ctx, sql, keyring.Prefix())
	_, err := pgx.ForEachRow(rows, []any{&address, &value}, func() error {
		text, err := keyring.Open(field, value)
		if err != nil {
			return err
		}
		sealed, err := keyring.Seal(field, text)
		addresses, values = append(addresses, address), append(values, sealed)
		return err
	})
	if err != nil || len(values) == 0 {
		return 0, err
	}
	_, err = tx.Exec(ctx, fmt.Sprintf("update %s t set %s from unnest($1::tid[], $2::text[]) as resealed (address, value) where t.ctid = resealed.address",
		hold.table, hold.assignment), addresses, values)
	return len(values), err
}
