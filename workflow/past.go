package workflow

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// Position identifies an entry of history.
type Position struct{ Revision, Index int }

// Entry is one creation, withdrawal or changed field, from any source.
type Entry struct {
	Position
	Table *register.Table
	Key   register.Key
	// URN and UID are the establishment and group that the record is or belongs to, or zero.
	URN, UID int
	Kind     register.ChangeKind
	// Field is nil unless the record was updated. Private values in OldValue and NewValue are sealed.
	Field              *register.Field
	OldValue, NewValue string
	// RequestID is zero unless a change request made the change.
	RequestID int64
}

// EntryColumns is what [Entry.Scan] reads of the table history, under the name h.
const EntryColumns = `h.revision, h.position, h.record, h.id, h.other_id, h.spell, coalesce(h.urn, 0), coalesce(h.uid, 0), h.kind,
	coalesce(h.field, ''), coalesce(h.old_value, ''), coalesce(h.new_value, ''), coalesce(h.request_id, 0)`

// Scan reads a row of [EntryColumns], and puts any columns after those in rest.
func (e *Entry) Scan(row pgx.Row, rest ...any) error {
	var table, field string
	own := []any{&e.Revision, &e.Index, &table, &e.Key.ID, &e.Key.Other, &e.Key.Spell, &e.URN, &e.UID, &e.Kind, &field, &e.OldValue, &e.NewValue, &e.RequestID}
	if err := row.Scan(append(own, rest...)...); err != nil {
		return err
	}
	e.Table = register.TableNamed(table)
	e.Field = e.Table.Field(field)
	return nil
}

func (r Records) entries(ctx context.Context, condition string, args ...any) ([]Entry, error) {
	rows, _ := r.DB.Query(ctx, "select "+EntryColumns+" from history h where "+IsStored+" and "+condition+" order by h.revision, h.position", args...)
	entries, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (entry Entry, err error) {
		err = entry.Scan(row)
		return entry, err
	})
	if err != nil {
		return nil, fmt.Errorf("read history: %w", err)
	}
	return entries, nil
}

// Entry returns one entry of history, or nil if there is none.
func (r Records) Entry(ctx context.Context, at Position) (*Entry, error) {
	entries, err := r.entries(ctx, "(h.revision, h.position) = ($1, $2)", at.Revision, at.Index)
	if len(entries) == 0 {
		return nil, err
	}
	return &entries[0], nil
}

// Past is what has happened to one record, oldest first.
type Past []Entry

// Since returns what has happened to each of the records after a revision.
func (r Records) Since(ctx context.Context, table *register.Table, keys []register.Key, revision int) (map[register.Key]Past, error) {
	// History is indexed by governor, and by the establishment or group with which any other key begins.
	indexed := table.Fields[0].Column
	if table == register.Governors {
		indexed = "id"
	}
	entries, err := r.entries(ctx, fmt.Sprintf("h.record = '%s' and h.%s = any($1) and h.revision > $2", table.Name, indexed), recordsql.IDs(keys), revision)
	pasts := map[register.Key]Past{}
	for _, entry := range entries {
		pasts[entry.Key] = append(pasts[entry.Key], entry)
	}
	return pasts, err
}

// After leaves out what had happened by a revision.
func (p Past) After(revision int) Past {
	first, _ := slices.BinarySearchFunc(p, revision+1, func(e Entry, revision int) int { return e.Revision - revision })
	return p[first:]
}

// Former returns what a field held before the first change to it, if there has been one.
func (p Past) Former(field *register.Field) (value string, hasChanged bool) {
	if i := slices.IndexFunc(p, func(e Entry) bool { return e.Field == field }); i >= 0 {
		return p[i].OldValue, true
	}
	return "", false
}

// Last returns the latest change to a field, or nil.
func (p Past) Last(field *register.Field) *Entry {
	for i, entry := range slices.Backward(p) {
		if entry.Field == field {
			return &p[i]
		}
	}
	return nil
}

// Has reports whether any entry is of a kind.
func (p Past) Has(kind register.ChangeKind) bool {
	return slices.ContainsFunc(p, func(e Entry) bool { return e.Kind == kind })
}
