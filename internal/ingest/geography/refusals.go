package geography

import (
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
)

// maxRefused is how many bad rows a load may have. More than that is a damaged file, and not a slip.
const maxRefused = 1_000

// Refusals names the rows that were left out, each with its file, line and cause. A record that such a
// row may have been about must not be taken for gone, so a load that has any removes nothing.
type Refusals []string

// add returns a fault if the row spoils the whole load.
func (r *Refusals) add(table *sheet.Table, row sheet.Row, cause error) error {
	if row.Unterminated && len(row.Cells) < len(table.Header) {
		return badRow(table, row, cause) // The file was cut short, and any number of rows may be missing.
	}
	if *r = append(*r, badRow(table, row, cause).Error()); len(*r) > maxRefused {
		return fault.New(fault.BadInput, "more than %d rows are bad, and the first is %s", maxRefused, (*r)[0])
	}
	return nil
}

// noneLoaded is the fault of a table that had no good row, given how many rows had been refused before it.
func (r Refusals) noneLoaded(table *sheet.Table, before int, things string) error {
	if len(r) > before {
		return fault.New(fault.BadInput, "no row can be loaded: %s", r[before])
	}
	return fault.New(fault.BadInput, "%s is empty: it has a header and no %s", table.Name, things)
}
