package db_test

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/testenv"
)

func TestTablesAndViewsAgreeWithTheCatalogue(t *testing.T) {
	t.Parallel()
	pool := testenv.Database(t)
	columnsOf := func(relation string) []string {
		rows, _ := pool.Query(t.Context(), `select attname || ' ' || format_type(atttypid, atttypmod)
			from pg_attribute where attrelid = $1::regclass and attnum > 0 and not attisdropped`, relation)
		columns, err := pgx.CollectRows(rows, pgx.RowTo[string])
		require.NoError(t, err)
		return columns
	}
	declared := func(fields []*register.Field, more ...string) []string {
		for _, field := range fields {
			more = append(more, field.Column+" "+field.SQLType())
		}
		return append(more, "revision integer")
	}

	for _, table := range register.Tables {
		require.ElementsMatch(t, declared(table.Fields, "is_public boolean"), columnsOf(table.Name), table.Name)
		require.ElementsMatch(t, declared(table.Public), columnsOf("gias_sharing."+table.Cache), table.Cache)

		var derived []string
		for _, field := range table.Public {
			if field.Type == register.TypeCode && !field.Resolved {
				derived = append(derived, strings.TrimSuffix(field.Column, "_code")+"_name text")
			}
		}
		if table == register.Establishments {
			for _, affiliation := range []string{"trust", "sponsor", "federation"} {
				derived = append(derived, affiliation+"_uid integer", affiliation+"_name text")
			}
			derived = append(derived, "latitude double precision", "longitude double precision", "dfe_number text")
		}
		if table == register.Establishments || table == register.Groups {
			derived = append(derived, "is_open boolean")
		}
		if table == register.Memberships {
			derived = append(derived, "is_current boolean", "has_left boolean")
		}
		require.ElementsMatch(t, declared(table.Public, derived...), columnsOf("gias_sharing."+table.View), table.View)
	}
}
