package bulk

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/xuri/excelize/v2"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
	"github.com/gias-register/gias/workflow/validate"
)

// row is a row of a sheet with what it asks for. Its exported fields are a message's stored detail.
type row struct {
	line          int
	urn, uid, gid int
	// basis is the revision that the uploader read: first their template's, if any, and then their preview's.
	basis int

	Cells    []string  `json:"cells"`
	Changes  []*change `json:"changes,omitempty"`
	Problems []Problem `json:"problems,omitempty"`
}

// change is how a message keeps one value that its row sets, or a record that it removes. A creation has one for each value.
type change struct {
	Kind  request.Kind `json:"kind"`
	Table string       `json:"table"`
	ID    int          `json:"id"`
	Other int          `json:"other,omitempty"`
	Spell int          `json:"spell,omitempty"`
	Field string       `json:"field,omitempty"`
	// Column counts from 1, and is zero for a change that follows from the row as a whole.
	Column int    `json:"column,omitempty"`
	Old    string `json:"old,omitempty"`
	// New is canonical text if what was typed could be read.
	New    string         `json:"new,omitempty"`
	Result request.Result `json:"result"`
	Owner  auth.Group     `json:"owner,omitempty"`
	// Effects says what follows for other records.
	Effects string `json:"effects,omitempty"`
}

// Problem is an error or a warning about a row.
type Problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	// ColumnNumber counts from 1, and is zero if no one cell is at fault.
	ColumnNumber int `json:"column,omitempty"`
}

// Column returns the letters of the cell's column, or nil.
func (p Problem) Column() *string { return optional(columnName(p.ColumnNumber)) }

// IsWarning reports whether acknowledging the problem overcomes it.
func (p Problem) IsWarning() bool { return fault.Code(p.Code) == validate.Warning }

func columnName(number int) string {
	name, _ := excelize.ColumnNumberToName(number) // Zero has none.
	return name
}

func (c *change) key() register.Key { return register.Key{ID: c.ID, Other: c.Other, Spell: c.Spell} }

func (c *change) creates() bool { return c.Kind == request.KindCreate || c.Kind == request.KindLink }

func (c *change) clears() bool { return c.Kind == request.KindEdit && c.New == "" }

// add takes on changes that no cell states.
func (r *row) add(changes ...workflow.Change) {
	for _, planned := range changes {
		whole := change{Kind: request.KindOf(planned), Table: planned.Table.Name, ID: planned.Key.ID, Other: planned.Key.Other, Spell: planned.Key.Spell}
		if len(planned.Edits) == 0 {
			r.Changes = append(r.Changes, new(whole))
		}
		for _, edit := range planned.Edits {
			whole.Field, whole.New = edit.Field.Name, edit.Value
			r.Changes = append(r.Changes, new(whole))
		}
	}
}

// set takes on the values of cells, as edits or as one creation.
func (r *row) set(action workflow.Action, table *register.Table, key register.Key, entries []entry) {
	kind := request.KindOf(workflow.Change{Action: action, Table: table})
	for _, e := range entries {
		r.Changes = append(r.Changes, &change{
			Kind: kind, Table: table.Name, ID: key.ID, Other: key.Other, Spell: key.Spell, Field: e.field.Name, Column: e.column, New: e.value,
		})
	}
}

func (r *row) refuse(code fault.Code, column int, format string, args ...any) {
	r.report(Problem{Code: string(code), ColumnNumber: column, Message: fmt.Sprintf(format, args...)})
}

func (r *row) report(problem Problem) {
	if !slices.Contains(r.Problems, problem) {
		r.Problems = append(r.Problems, problem)
	}
}

func (r *row) hasError() bool {
	return slices.ContainsFunc(r.Problems, func(p Problem) bool { return !p.IsWarning() })
}

// result is that of the row's least advanced change.
func (r *row) result() request.Result {
	if r.hasError() {
		return request.Fails
	}
	for _, result := range []request.Result{request.Fails, request.Waits, request.Scheduled, request.Applies} {
		if slices.ContainsFunc(r.Changes, func(c *change) bool { return c.Result == result }) {
			return result
		}
	}
	return request.Unchanged
}

func (r *row) reasons() string {
	reasons := make([]string, len(r.Problems))
	for i, problem := range r.Problems {
		if reasons[i] = strings.TrimSuffix(problem.Message, ".") + "."; problem.ColumnNumber != 0 {
			reasons[i] = "Column " + columnName(problem.ColumnNumber) + ": " + reasons[i]
		}
	}
	return strings.Join(reasons, " ")
}

// tally adds each row to the counts or, with a step of -1, takes it away.
func (c *Counts) tally(rows []*row, step int) {
	byResult := map[request.Result]*int{
		request.Applies: &c.Applies, request.Scheduled: &c.Scheduled, request.Waits: &c.Waits,
		request.Unchanged: &c.Unchanged, request.Fails: &c.Fails,
	}
	for _, r := range rows {
		result := r.result()
		if *byResult[result] += step; result == request.Fails {
			continue
		}
		if len(r.Problems) > 0 {
			c.Warnings += step
		}
		if slices.ContainsFunc(r.Changes, (*change).clears) {
			c.Clears += step
		}
	}
}

func storeRows(ctx context.Context, tx pgx.Tx, keyring *seal.Keyring, upload int64, rows []*row) error {
	var copied recordsql.Rows
	for batch := range slices.Chunk(rows, workflow.BatchSize) {
		for _, r := range batch {
			encoded, err := json.Marshal(r)
			if err != nil {
				return err
			}
			detail := string(encoded)
			if keyring != nil {
				if detail, err = keyring.Seal(sealedDetail, detail); err != nil {
					return err
				}
			}
			copied.Int(int(upload)).Int(r.line).Text(string(r.result())).
				OptionalInt(r.urn).OptionalInt(r.uid).OptionalInt(r.gid).Text(r.reasons()).Text(detail).End()
		}
		if err := copied.CopyTo(ctx, tx, "bulk_update_message", "upload_id, line, result, urn, uid, gid, reasons, detail"); err != nil {
			return err
		}
	}
	return nil
}

// sealerFor returns the keyring if a kind's rows may hold private values and there is a key, or else nil.
func sealerFor(kind Kind, keyring *seal.Keyring) *seal.Keyring {
	if kind == Governors && keyring.CanSeal() {
		return keyring
	}
	return nil
}

// rowOf returns a stored row. One whose detail has been erased, or whose key has gone, has no cells.
func rowOf(stored dbsqlc.BulkUpdateMessage, keyring *seal.Keyring) (*row, error) {
	r := &row{line: int(stored.Line), urn: int(orZero(stored.URN)), uid: int(orZero(stored.UID)), gid: int(orZero(stored.GID))}
	detail, err := openDetail(keyring, orZero(stored.Detail))
	if fault.CodeOf(err) == fault.Unavailable || err == nil && detail == "" {
		return r, nil
	}
	if err == nil {
		err = json.Unmarshal([]byte(detail), r)
	}
	if err != nil {
		return nil, fmt.Errorf("read row %d of a bulk update: %w", r.line, err)
	}
	return r, nil
}
