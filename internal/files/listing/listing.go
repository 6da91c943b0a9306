// Package listing reads the lists of schools and trusts that people keep, whose columns follow no layout.
package listing

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
)

// List is one table, whole.
type List struct {
	// Source names the file and, in a workbook, the worksheet.
	Source string
	// Headings has an entry for each column. Those that the file leaves out are made up, as "Column 3".
	Headings []string
	// HeaderLine is zero if the file has no headings.
	HeaderLine int
	Rows       []Row
	// Notes say what was left out or could not be read.
	Notes []string
}

// Row is a filled row, which may have fewer cells than there are columns.
type Row struct {
	Line  int
	Cells []string
	// IsDamaged means that the cells may not be those that were meant.
	IsDamaged bool `json:",omitempty"`
	// Marks are what the list's program writes for no value, if the row has any. They stay in Cells, to be given back.
	Marks sheet.Marks `json:",omitempty"`
}

// Cell returns a cell without the spaces around it, and nothing for a mark.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) || r.Marks.Has(r.Cells[column]) {
		return ""
	}
	return strings.TrimSpace(r.Cells[column])
}

// Limits bound a list, which is held in memory.
type Limits struct {
	Rows, Cells int
	TextBytes   int64
}

// Check returns a fault if a table of this size is over a limit.
func (l Limits) Check(rows, columns int) error {
	switch {
	case rows > l.Rows:
		return fault.New(fault.LimitExceeded, "the list has more than the limit of %d rows; split it", l.Rows)
	case rows*columns > l.Cells:
		return fault.New(fault.LimitExceeded, "the list has more than the limit of %d cells; take out some columns", l.Cells)
	}
	return nil
}

// Options says how to read a list.
type Options struct {
	Limits   Limits
	Encoding string
	// Worksheet names the one to read. Without it, that is the one with the most rows.
	Worksheet string
	// HasNoHeader keeps every row, whatever the first looks like.
	HasNoHeader bool
}

const (
	// markupAllowance is how many times its text a workbook may unpack to.
	markupAllowance = 20
	maxDamageNotes  = 20
)

// Read returns the list that a file holds.
func Read(ctx context.Context, file sheet.File, options Options) (*List, error) {
	var longest *List
	var sources []string
	limits := options.Limits
	reading := sheet.Options{Encoding: options.Encoding, MaxTextBytes: limits.TextBytes, MaxUnpackedBytes: markupAllowance * limits.TextBytes}
	err := sheet.Read(ctx, file, reading, func(table *sheet.Table) error {
		sources = append(sources, table.Name)
		if options.Worksheet != "" && !strings.HasSuffix(strings.ToLower(table.Name), strings.ToLower("["+options.Worksheet+"]")) {
			return nil
		}
		list, err := readTable(table, limits)
		if err == nil && (longest == nil || len(list.Rows) > len(longest.Rows)) {
			longest = list
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case longest == nil:
		return nil, fault.New(fault.BadInput, "there is no worksheet %q, only %s", options.Worksheet, strings.Join(sources, ", "))
	case len(sources) > 1 && options.Worksheet == "":
		longest.Notes = append(longest.Notes, fmt.Sprintf("Of the file's %d tables, %s has the most rows, and is the one used.", len(sources), longest.Source))
	}
	longest.takeHeadings(options.HasNoHeader)
	longest.findMarks()
	if len(longest.Rows) == 0 {
		return nil, fault.New(fault.BadInput, "%s has headings, but no rows under them", longest.Source)
	}
	return longest, nil
}

func readTable(table *sheet.Table, limits Limits) (*List, error) {
	list, width := &List{Source: table.Name}, 0
	for row, err := range table.Rows() {
		if err != nil {
			return nil, err
		}
		// The first row is not counted, as it may hold the headings.
		width = max(width, filledWidth(Row{Cells: row.Cells}))
		if err := limits.Check(len(list.Rows), width); err != nil {
			return nil, err
		}
		if row.Fault != nil && len(list.Notes) < maxDamageNotes {
			list.Notes = append(list.Notes, fmt.Sprintf("Line %d is not matched: %s.", row.Line, row.Fault))
		}
		row.Cells = slices.Clone(row.Cells[:min(width, len(row.Cells))])
		for i, cell := range row.Cells {
			row.Cells[i] = table.Unguard(strings.ToValidUTF8(strings.ReplaceAll(cell, "\x00", ""), "\uFFFD"))
		}
		list.Rows = append(list.Rows, Row{Line: row.Line, Cells: row.Cells, IsDamaged: row.Fault != nil})
	}
	list.rejoin(table.Separator)
	return list, nil
}

func (l *List) findMarks() {
	var blanks sheet.Blanks
	for _, row := range l.Rows {
		blanks.Learn(row.Cells)
	}
	marks := blanks.Marks()
	for i, row := range l.Rows {
		if slices.ContainsFunc(row.Cells, marks.Has) {
			l.Rows[i].Marks = marks
		}
	}
}

// rejoin mends a list of one column, in which a separator is only part of a name.
func (l *List) rejoin(separator rune) {
	if separator == 0 || separator == '\t' || len(l.Rows) == 0 || 2*count(l.Rows, func(row Row) bool { return len(row.Cells) > 1 }) >= len(l.Rows) {
		return
	}
	// Under several headings, the other rows are merely short.
	if first := l.Rows[0]; len(first.Cells) > 1 && headingsIn(first) > 0 {
		return
	}
	for i, row := range l.Rows {
		l.Rows[i].Cells = []string{strings.Join(row.Cells, string(separator))}
	}
}

// The beginnings of the headings that matching adds, and the first of them.
const (
	MatchPrefix    = "match_"
	CurrentPrefix  = "current_"
	VerdictHeading = MatchPrefix + "verdict"
)

// IsAnswer reports whether a column was added when the list was matched before.
func (l *List) IsAnswer(column int) bool {
	heading := l.Headings[column]
	return (strings.HasPrefix(heading, MatchPrefix) || strings.HasPrefix(heading, CurrentPrefix)) && slices.Contains(l.Headings[:column+1], VerdictHeading)
}

// Examples returns a column's first few different values.
func (l *List) Examples(column, most int) (examples []string) {
	for _, cell := range l.sample(column) {
		if len(examples) < most && !slices.Contains(examples, cell) {
			examples = append(examples, cell)
		}
	}
	return examples
}

// sampleSize is how many of a column's cells tell what it holds.
const sampleSize = 200

func (l *List) sample(column int) (cells []string) {
	for _, row := range l.Rows {
		if cell := row.Cell(column); cell != "" {
			if cells = append(cells, cell); len(cells) == sampleSize {
				break
			}
		}
	}
	return cells
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

func share(cells []string, test func(string) bool) float64 {
	return float64(count(cells, test)) / float64(max(len(cells), 1))
}
