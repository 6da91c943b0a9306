package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/files/sheet"
)

// takeHeadings moves the header out of the rows, with any titles above it.
func (l *List) takeHeadings(hasNoHeader bool) {
	var header Row
	if at := l.findHeader(); at >= 0 && !hasNoHeader {
		header, l.Rows = l.Rows[at], l.Rows[at+1:]
	}
	width := filledWidth(header)
	for _, row := range l.Rows {
		width = max(width, filledWidth(row))
	}
	l.HeaderLine, l.Headings = header.Line, make([]string, width)
	for i := range l.Headings {
		l.Headings[i] = cmp.Or(header.Cell(i), fmt.Sprintf("Column %d", i+1))
	}
	for i, row := range l.Rows {
		l.Rows[i].Cells = row.Cells[:min(width, len(row.Cells))]
	}
}

// findHeader returns the header's place among the rows, or -1. It never looks past a row of data,
// since all that stands above the header is dropped.
func (l *List) findHeader() int {
	usual := l.usuallyFilled()
	reach := sheet.MaxTitleRows
	if usual == 1 {
		reach = 3 // In one column, a title looks much like a name.
	}
	best, most := -1, 0
	for i, row := range l.Rows[:min(reach, len(l.Rows))] {
		known := headingsIn(row)
		switch {
		case slices.ContainsFunc(row.Cells, isPlainlyData):
			return best
		case known > 0 && known >= most:
			best, most = i, known
			if usual > 1 && filled(row) >= usual {
				return best
			}
		case best < 0 && filled(row) >= usual && l.standsOut(i):
			return i
		case filled(row) >= usual && (best >= 0 || usual > 2):
			return best
		}
	}
	return best
}

// standsOut reports whether a row with no known heading has words where the rows under it have postcodes or numbers.
func (l *List) standsOut(at int) bool {
	row, under := l.Rows[at], &List{Rows: l.Rows[at+1:]}
	for column := range row.Cells {
		cells := under.sample(column)
		if cell := row.Cell(column); len(cells) > 0 && len(cell) > 2 && !strings.ContainsAny(cell, "0123456789/") && share(cells, isPlainlyData) == 1 {
			return true
		}
	}
	return false
}

// usuallyFilled returns the median number of cells that a row fills, rounding up.
func (l *List) usuallyFilled() int {
	counts := []int{1}
	for _, row := range l.Rows[:min(sampleSize, len(l.Rows))] {
		counts = append(counts, filled(row))
	}
	slices.Sort(counts)
	return counts[len(counts)/2]
}

func isFilled(cell string) bool { return strings.TrimSpace(cell) != "" }

func filled(row Row) int { return count(row.Cells, isFilled) }

func filledWidth(row Row) int {
	width := len(row.Cells)
	for width > 0 && !isFilled(row.Cells[width-1]) {
		width--
	}
	return width
}

func headingsIn(row Row) int {
	return count(row.Cells, func(cell string) bool { return Schools.RoleOf(cell) != Unused || Groups.RoleOf(cell) != Unused })
}
