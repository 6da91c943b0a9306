package bulk

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
)

// current is what the register holds of a record, as far as a sheet is concerned.
type current struct {
	// values is nil unless the public can see the record.
	values   register.Values
	revision int
	// past lists what fields held before each change, oldest first, back to the sheet's template.
	past []former
}

type former struct {
	field *register.Field
	value string
	until int
}

// held returns a field's value at a template's revision, or now if that is zero. Comparing a cell with that
// keeps an old template from undoing what has changed since. Whether a value that is not public is unchanged
// would tell what it is, so only the change-request service may say.
func (c *current) held(field *register.Field, revision int) (value string, isKnown bool) {
	if c == nil || c.values == nil {
		return "", false
	}
	for _, was := range c.past {
		if was.field == field && revision > 0 && was.until > revision {
			return was.value, true
		}
	}
	return c.values.Get(field), !field.Private
}

// loadCurrent returns an entry for each key, with only the fields that the sheet names.
func (t *table) loadCurrent(ctx context.Context, desk request.Desk, keys []register.Key) (map[register.Key]*current, error) {
	of := t.kind.table()
	fields := slices.DeleteFunc(slices.Clone(of.Fields), func(field *register.Field) bool {
		return !field.IsKey() && t.layout == Wide && !slices.ContainsFunc(t.columns, func(c column) bool { return c.field == field })
	})
	records := make(map[register.Key]*current, len(keys))
	for _, key := range keys {
		records[key] = new(current)
	}
	condition, args := recordsql.MatchKeys(of, keys)
	sql := fmt.Sprintf("select %s, revision::text from %s where is_public and %s", recordsql.AsText(fields), of.Name, condition)
	err := recordsql.Scan(ctx, desk.DB, fields, sql, args, func(values register.Values, rest [][]byte) (err error) {
		record := records[of.KeyOf(values)]
		record.values = values
		record.revision, err = strconv.Atoi(string(rest[0]))
		return err
	})
	if err != nil {
		return nil, err
	}
	return records, t.loadPast(ctx, desk, records)
}

func (t *table) loadPast(ctx context.Context, desk request.Desk, records map[register.Key]*current) error {
	of, oldest := t.kind.table(), register.MaxID
	for _, r := range t.rows {
		if revision := t.revisionOf(r); revision > 0 {
			oldest = min(oldest, revision)
		}
	}
	var changed []register.Key
	for key, record := range records {
		if record.revision > oldest {
			changed = append(changed, key)
		}
	}
	if len(changed) == 0 {
		return nil
	}
	ids, _ := recordsql.SplitKeys(changed)
	entries, err := dbsqlc.New(desk.DB).BulkHistorySince(ctx, dbsqlc.BulkHistorySinceParams{Revision: recordsql.Int4(oldest), Record: of.Name, Ids: ids})
	if err != nil {
		return fmt.Errorf("read what has changed since a template was made: %w", err)
	}
	standings, err := desk.Standings(ctx, of, changed)
	if err != nil {
		return err
	}
	byKey := make(map[register.Key]request.Standing, len(changed))
	for i, key := range changed {
		byKey[key] = request.Standing{Subject: standings[i].Subject, Values: of.NewValues(key)}
	}
	for _, entry := range entries {
		key, field := register.Key{ID: int(entry.ID), Other: int(entry.OtherID)}, of.Field(entry.Field)
		standing, isChanged := byKey[key]
		if !isChanged || field == nil {
			continue
		}
		standing.Values.Set(field, entry.OldValue)
		if shown := desk.Show(standing, field); !shown.IsWithheld {
			records[key].past = append(records[key].past, former{field, shown.Value, int(entry.Revision)})
		}
	}
	return nil
}
