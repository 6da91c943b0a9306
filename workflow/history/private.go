package history

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
)

// PrivateReader reads some private fields of one table, as the field rules allow.
type PrivateReader struct {
	db   recordsql.Querier
	desk *desk.Desk
	// fields begins with the key.
	fields []*register.Field
}

// PrivateReader refuses, by name, a field that the viewer may read of no record. A file with a column of blanks
// would pass for one of records that have no value.
func (s *Service) PrivateReader(ctx context.Context, fields []*register.Field) (*PrivateReader, error) {
	refuse := func(field *register.Field) error {
		return &fault.Error{Code: fault.Forbidden, Field: "fields", Message: fmt.Sprintf(
			"%s is private, and no field rule lets a user group of this account read it", field.Name)}
	}
	if auth.ViewerFrom(ctx).IsAnonymous() {
		return nil, refuse(fields[0])
	}
	at, err := s.Office.Open(ctx)
	if err != nil {
		return nil, err
	}
	for _, field := range fields {
		if !at.Book.HasReader(at.Viewer, field) {
			return nil, refuse(field)
		}
	}
	return &PrivateReader{db: s.Pool, desk: at, fields: append(fields[0].Table.Fields[:1:1], fields...)}, nil
}

// From returns the next few records that have any of the values, in order from a key.
// Each holds only its key and the values that the viewer may read.
func (r *PrivateReader) From(ctx context.Context, id int) ([]register.Values, error) {
	return r.read(ctx, ">= $1", id)
}

// Of is like From, for the records with these keys.
func (r *PrivateReader) Of(ctx context.Context, ids []int) ([]register.Values, error) {
	return r.read(ctx, "= any($1)", ids)
}

func (r *PrivateReader) read(ctx context.Context, test string, argument any) (records []register.Values, err error) {
	table, key := r.fields[0].Table, r.fields[0].Column
	sql := fmt.Sprintf("select %s from %s t where t.%s %s and num_nonnulls(%s) > 0 order by t.%[3]s limit %[6]d",
		recordsql.AsText(r.fields), table.Name, key, test, recordsql.Columns("", r.fields[1:]), exportBatch)
	var changes []workflow.Change
	err = recordsql.Scan(ctx, r.db, r.fields, sql, []any{argument}, func(values register.Values, _ [][]byte) error {
		records, changes = append(records, values), append(changes, workflow.Update(table, table.KeyOf(values)))
		return nil
	})
	if err != nil {
		return nil, err
	}
	world, err := r.desk.World(ctx, changes)
	if err != nil {
		return nil, err
	}
	for _, values := range records {
		subject := world.Subject(table, table.KeyOf(values))
		for _, field := range r.fields[1:] {
			values.Set(field, r.desk.Show(subject, field, values.Get(field)).Value)
		}
	}
	return records, nil
}
