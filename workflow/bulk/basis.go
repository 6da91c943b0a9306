package bulk

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// readBases gives each row of a template the revision at which it was downloaded. A row that was added has none.
func (t *table) readBases(clock revisions.Clock) {
	for _, r := range t.rows {
		text := r.cell(t.revisionColumn - 1)
		if text == "" {
			continue
		}
		revision, err := typed.Int(text)
		switch {
		case err != nil || revision < 0 || revision > register.MaxID:
			r.refuse(fault.BadInput, t.revisionColumn, "%.60q is not a revision. Leave this column as it was downloaded.", text)
		case clock.Check(int(revision)) != nil:
			r.refuse(fault.UnknownRevision, t.revisionColumn,
				"This register has no revision %d. The cell has been changed, or the register restored since: download the sheet again.", revision)
		default:
			r.basis = int(revision)
		}
	}
}

// current is what the register holds of a record, as far as a sheet is concerned.
type current struct {
	// values is nil unless the public can see the record.
	values register.Values
	// past goes back to the sheet's template. It has only the values that the viewer may read, in plain text.
	past workflow.Past
}

// held returns a field's value at a template's revision, or now if that is zero. Comparing a cell with that
// keeps an old template from undoing what has changed since. Whether a value that is not public is unchanged
// would tell what it is, so only the change-request service may say.
func (c *current) held(field *register.Field, revision int) (value string, isKnown bool) {
	if c == nil || c.values == nil {
		return "", false
	}
	if former, hasChanged := c.past.After(revision).Former(field); hasChanged && revision > 0 {
		return former, true
	}
	return c.values.Get(field), !field.Private
}

// loadCurrent returns an entry for each key, with only the fields that the sheet names.
func (t *table) loadCurrent(ctx context.Context, at *desk.Desk, keys []register.Key) (map[register.Key]*current, error) {
	fields := slices.DeleteFunc(slices.Clone(t.kind.table().Fields), func(field *register.Field) bool {
		return !field.IsKey() && t.layout == Wide && !slices.ContainsFunc(t.columns, func(c column) bool { return c.field == field })
	})
	// The past is read second, so that it has every change that the values show.
	values, err := at.Records.Public(ctx, fields, keys)
	if err != nil {
		return nil, err
	}
	pasts, err := t.loadPasts(ctx, at, keys)
	records := make(map[register.Key]*current, len(keys))
	for _, key := range keys {
		records[key] = &current{values[key], pasts[key]}
	}
	return records, err
}

func (t *table) loadPasts(ctx context.Context, at *desk.Desk, keys []register.Key) (map[register.Key]workflow.Past, error) {
	of, oldest := t.kind.table(), register.MaxID
	for _, r := range t.rows {
		oldest = min(oldest, cmp.Or(r.basis, oldest))
	}
	if oldest == register.MaxID {
		return nil, nil
	}
	pasts, err := at.Records.Since(ctx, of, keys, oldest)
	if err != nil || t.layout == Wide && !slices.ContainsFunc(t.columns, func(c column) bool { return c.field != nil && c.field.Private }) {
		return pasts, err
	}
	changed := slices.Collect(maps.Keys(pasts))
	standings, err := at.Standings(ctx, of, changed)
	if err != nil {
		return nil, err
	}
	for i, key := range changed {
		var readable workflow.Past
		for _, entry := range pasts[key] {
			if entry.Field == nil {
				continue
			}
			if shown := at.Show(standings[i].Subject, entry.Field, entry.OldValue); !shown.IsWithheld {
				entry.OldValue = shown.Value
				readable = append(readable, entry)
			}
		}
		pasts[key] = readable
	}
	return pasts, nil
}

// warnOfReversions guards the rows that do not say when they were downloaded, such as an export's: a cell
// that holds what its field last held may well be older than the register.
func (t *table) warnOfReversions(ctx context.Context, at *desk.Desk) error {
	of, edited := t.kind.table(), map[*row][]*change{}
	var keys []register.Key
	for _, r := range t.rows {
		for _, c := range r.Changes {
			if r.basis == 0 && c.Kind == request.KindEdit && c.Column != 0 && c.New != "" && c.Result != request.Fails && !of.Field(c.Field).Private {
				edited[r], keys = append(edited[r], c), append(keys, c.key())
			}
		}
	}
	if t.layout != Wide || t.kind != Establishments && t.kind != Governors || len(keys) == 0 {
		return nil
	}
	pasts, err := at.Records.Since(ctx, of, keys, 0)
	for r, changes := range edited {
		for _, c := range changes {
			if last := pasts[c.key()].Last(of.Field(c.Field)); last != nil && last.OldValue == c.New {
				r.report(Problem{Code: string(validate.Warning), ColumnNumber: c.Column, Message: fmt.Sprintf(
					"This puts back what revision %d replaced. If the sheet is older than that, empty the cell or start from a template.", last.Revision)})
			}
		}
	}
	return err
}
