package sharing

import (
	"context"
	"errors"
	"fmt"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// ErrOvertaken means that a read needed a governor who has since left public view.
// Reading again at the latest revision succeeds.
var ErrOvertaken = errors.New("a governor left public view during the read")

// Selection picks public records as they were at one published revision.
type Selection struct {
	Table    *register.Table
	Revision int
	// Fields limits what is read. It begins with the key. Nil means every public field.
	Fields []*register.Field
	// By is the table's first field or one of its ends, and IDs are the values of it to match.
	// If By is nil, every record is read.
	By  *register.Field
	IDs []int
	// Whole is for a reader to whom Revision is still the present. It gets governors under the names that they
	// had then, and not their latest. It fails with ErrOvertaken, where it would otherwise leave out governors
	// who were public at Revision but are no longer.
	Whole bool
}

// Read calls visit for each selected record, in no stated order, in one statement.
// Later publications do not disturb it: what they replace is read from the past versions.
func Read(ctx context.Context, db recordsql.Querier, s Selection, visit func(register.Values) error) error {
	if s.Fields == nil {
		s.Fields = s.Table.Public
	}
	current, past, args := "", "", []any{s.Revision}
	if s.By != nil {
		current, past = " and "+s.By.Column+" = any($2)", " and "+versionColumn(s.By)+" = any($2)"
		args = append(args, s.IDs)
	}
	versions := publicVersions
	if s.Whole {
		versions = versionsAsTheyWere
	}
	sql := fmt.Sprintf("select %s from gias_sharing.%s where revision <= $1%s union all %s and v.revision <= $1 and v.until_revision > $1%s",
		recordsql.AsText(s.Fields), s.Table.View, current, selectVersions(versions, s.Fields), past)

	return recordsql.Scan(ctx, db, s.Fields, sql, args, func(values register.Values, _ [][]byte) error {
		switch {
		case values[0] != "":
			return visit(values)
		case s.Whole:
			return ErrOvertaken
		default:
			return nil
		}
	})
}

// The views of past versions.
const (
	publicVersions     = "vw_record_version_public"
	versionsAsTheyWere = "record_version_as_it_was"
)

// selectVersions reads past versions, as v. It unpacks each once, where ->> would decompress it again for every field.
func selectVersions(view string, fields []*register.Field) string {
	columns := recordsql.List(fields, func(field *register.Field) string { return `"` + field.Name + `" text` })
	return fmt.Sprintf("select f.* from gias_sharing.%s v, jsonb_to_record(v.fields) as f(%s) where v.record = '%s'", view, columns, fields[0].Table.Name)
}

func versionColumn(field *register.Field) string {
	switch {
	case field.Index == 0:
		return "v.id"
	case field.IsKey():
		return "v.other_id <> 0 and v.other_id" // The first condition lets the partial index serve.
	default:
		return "v." + field.Column
	}
}

// ReadCodes returns every code list as it was at a revision.
func ReadCodes(ctx context.Context, db recordsql.Querier, revision int) (*register.Codes, error) {
	var codes []*register.Code
	err := Read(ctx, db, Selection{Table: register.CodeEntries, Revision: revision}, func(values register.Values) error {
		codes = append(codes, register.NewCode(values))
		return nil
	})
	return new(register.Codes).With(codes...), err
}

// ReadReplacedCodes returns the codes that have been changed since a revision, as they were at it.
func ReadReplacedCodes(ctx context.Context, db recordsql.Querier, revision int) ([]*register.Code, error) {
	var codes []*register.Code
	fields := register.CodeEntries.Public
	sql := selectVersions(publicVersions, fields) + " and v.revision <= $1 and v.until_revision > $1"
	err := recordsql.Scan(ctx, db, fields, sql, []any{revision}, func(values register.Values, _ [][]byte) error {
		codes = append(codes, register.NewCode(values))
		return nil
	})
	return codes, err
}
