package bulk

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// table is a sheet as it was read.
type table struct {
	kind       Kind
	layout     Layout
	name       string
	header     []string
	headerLine int
	// columns belongs to the wide layout, and long, the places of URN, field and value, to the long one.
	columns []column
	long    []int
	// revisionColumn counts from 1, and is zero unless the sheet began as a template.
	revisionColumn int
	rows           []*row
	notices        []string
	// monthFirstLine is a row with a date that has its month first, or zero.
	monthFirstLine int
	isIndivisible  bool
}

// readTable reads the one table of changes in a file. An empty kind is told from the header.
func readTable(ctx context.Context, file sheet.File, kind Kind, encoding string, canSeal bool) (*table, error) {
	if file.Size > MaxFileBytes {
		return nil, fault.New(fault.LimitExceeded, "%s is larger than the limit of %d MiB.", file.Name, MaxFileBytes>>20)
	}
	var found *table
	var passedOver []string
	options := sheet.Options{Encoding: encoding, IsHeader: isHeader, MaxUnpackedBytes: MaxUnpackedBytes, MaxTextBytes: MaxTextBytes}
	err := sheet.Read(ctx, file, options, func(source *sheet.Table) error {
		t := &table{kind: kind, name: source.Name, header: source.Header, headerLine: source.HeaderLine}
		if err := t.read(source, canSeal); err != nil {
			return err
		}
		switch {
		case len(t.rows) == 0:
			passedOver = append(passedOver, t.name+" has no rows of changes, and is ignored.")
		case found != nil:
			return fault.Invalid("file", "%s and %s both hold changes. Upload one at a time.", found.name, t.name)
		default:
			found = t
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if found == nil {
		return nil, fault.Invalid("file", "%s has no rows of changes. It needs a header with a URN, GID or Type column and rows below that, "+
			"or else rows of URN, field and value.", file.Name)
	}
	found.notices = append(found.notices, passedOver...)
	return found, nil
}

func (t *table) read(source *sheet.Table, canSeal bool) error {
	if err := t.recognise(canSeal); err != nil {
		return err
	}
	t.noteUnknown()
	var blanks sheet.Blanks
	cells, skipped := 0, 0
	for read, err := range source.Rows() {
		if err != nil {
			return err
		}
		if t.headerLine == 0 && len(t.rows) == 0 && !isLongRow(read.Cells) {
			if skipped++; skipped > sheet.MaxTitleRows {
				return nil
			}
			continue
		}
		switch cells += len(read.Cells); {
		case len(t.rows) == MaxRows:
			return fault.New(fault.LimitExceeded, "%s has more than the limit of %d rows.", t.name, MaxRows)
		case cells > MaxCells:
			return fault.New(fault.LimitExceeded, "%s has more than the limit of %d cells.", t.name, MaxCells)
		}
		blanks.Learn(read.Cells)
		t.rows = append(t.rows, t.rowOf(source, read))
	}
	t.clearMarks(blanks.Marks())
	if skipped > 0 && len(t.rows) > 0 {
		t.notices = append(t.notices, "The rows above the first with a URN and a field are taken for a title, and are ignored.")
	}
	return nil
}

// clearMarks empties the cells that hold what the sheet's program writes for no value.
func (t *table) clearMarks(marks sheet.Marks) {
	if len(marks) == 0 {
		return
	}
	fields := make([]*register.Field, len(t.columns))
	for i, c := range t.columns {
		fields[i] = c.field
	}
	for _, r := range t.rows {
		if t.layout == Long {
			fields[t.long[2]] = vocabularies[Establishments][typed.Key(r.cell(t.long[1]))].field
		}
		columns.ClearMarks(r.Cells, fields, marks)
	}
	t.notices = append(t.notices, "Cells that hold only "+strings.Join(marks, " or ")+" are read as blank.")
}

func (t *table) recognise(canSeal bool) error {
	if t.header == nil {
		t.header = []string{"URN", "Field", "Value"}
	}
	if t.long = longColumns(t.header); t.long == nil {
		if t.layout = Wide; t.kind == "" {
			t.kind = kindOf(t.header)
		}
		return t.readHeader(canSeal)
	}
	if t.layout, t.kind = Long, cmp.Or(t.kind, Establishments); t.kind != Establishments {
		return fault.Invalid("file", "%s needs a header that names its columns. Only establishments can come as rows of URN, field and value.", t.name)
	}
	t.columns = make([]column, len(t.header))
	for i, header := range t.header {
		if slices.Contains(t.long, i) || typed.Key(header) == typed.Key(reasonsHeader) {
			t.columns[i].role = forReaders
		} else if strings.TrimSpace(header) != "" {
			t.columns[i].role = unknown
		}
	}
	return nil
}

// isLongRow tells the first row of a sheet with no header from a title. A slip in one of its two marks is allowed.
func isLongRow(cells []string) bool {
	cells = cells[leadingBlanks(cells):]
	if len(cells) < 2 {
		return false
	}
	urn, err := typed.Int(cells[0])
	const lowestURN = 10_000
	return err == nil && urn >= lowestURN || vocabularies[Establishments][typed.Key(cells[1])].role == holdsField
}

func leadingBlanks(cells []string) int {
	return max(0, slices.IndexFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }))
}

func (t *table) rowOf(source *sheet.Table, read sheet.Row) *row {
	if margin := leadingBlanks(read.Cells); t.headerLine == 0 && len(t.rows) == 0 && margin > 0 {
		t.header, t.columns = append(make([]string, margin), t.header...), append(make([]column, margin), t.columns...)
		t.long = longColumns(t.header)
	}
	r := &row{line: read.Line, Cells: read.Cells}
	for i, cell := range r.Cells {
		r.Cells[i] = source.Unguard(cell)
		if (i >= len(t.columns) || t.columns[i].role == unnamed) && strings.TrimSpace(cell) != "" && len(r.Problems) == 0 {
			r.refuse(fault.BadInput, i+1, "This cell is in no named column. If a value holds the separator, put it in double quotes.")
		}
	}
	switch {
	case read.Fault != nil:
		r.Problems = []Problem{{Code: string(fault.BadInput), Message: "This row cannot be read: " + read.Fault.Error() + "."}}
	case read.Unterminated && len(r.Cells) < len(t.header) && t.layout == Long:
		r.refuse(fault.BadInput, 0, "The file ends before this row's value, so it may have been cut short. To clear the field, write %s.", ClearMark)
	}
	return r
}

// cell returns a row's trimmed text in a column that counts from 0.
func (r *row) cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[i])
}
