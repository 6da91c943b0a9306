package sharing

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// ReadCensuses calls visit with the last state that each selected establishment had under each of its census dates,
// up to the selection's revision, earliest first. It reads only [register.CensusFields].
func ReadCensuses(ctx context.Context, db recordsql.Querier, s Selection, visit func(register.Values) error) error {
	fields := register.CensusFields
	names := recordsql.List(fields, func(field *register.Field) string { return field.Column })
	sql := fmt.Sprintf(`
		select distinct on (urn, census_date) %[1]s from (
			select %[2]s, revision from gias_sharing.%[3]s where urn = any($2) and revision <= $1
			union all
			select %[4]s, revision from gias_sharing.%[5]s where record = '%[6]s' and id = any($2) and revision <= $1
		) state (%[1]s, revision)
		where census_date is not null
		order by urn, census_date, revision desc`,
		names, recordsql.AsText(fields), s.Table.View,
		recordsql.List(fields, func(field *register.Field) string { return "fields->>'" + field.Name + "'" }), publicVersions, s.Table.Name)
	return recordsql.Scan(ctx, db, fields, sql, []any{s.Revision, s.IDs}, func(values register.Values, _ [][]byte) error { return visit(values) })
}
