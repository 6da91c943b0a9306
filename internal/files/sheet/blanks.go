package sheet

import (
	"slices"
	"strings"
)

// IsAlsoAnAnswer reports whether a mark is one that official files give as an answer, about religion or who appointed a governor.
func IsAlsoAnAnswer(mark string) bool { return mark == "None" || mark == "N/A" }

// IsMark is for a table in which no cell could mean one of the marks as a word.
func IsMark(cell string) bool { return markOf(cell) >= 0 }

// marks are what R, databases, pandas and Excel write where there is no value. Their letter case tells them from Na and Null.
var marks = [...]string{"NA", "<NA>", "N/A", "#N/A", "NULL", "null", `\N`, "nan", "NaN", "NaT", "None"}

// Blanks learns from a whole table how it spells "no value".
type Blanks struct{ columns []blanksOfColumn }

type blanksOfColumn struct {
	marked         [len(marks)]int
	empty, figures int
	hasWords       bool
}

// Learn takes in a row.
func (b *Blanks) Learn(cells []string) {
	if missing := len(cells) - len(b.columns); missing > 0 {
		b.columns = append(b.columns, make([]blanksOfColumn, missing)...)
	}
	for i, cell := range cells {
		column := &b.columns[i]
		if cell == "" {
			column.empty++
		} else if '0' <= cell[0] && cell[0] <= '9' {
			column.figures++
		} else if mark := markOf(cell); mark >= 0 {
			column.marked[mark]++
		} else {
			column.hasWords = true
		}
	}
}

func markOf(cell string) int {
	const longest = 6
	if len(cell) > longest {
		return -1
	}
	return slices.Index(marks[:], strings.TrimSpace(cell))
}

// Marks returns those that the table uses. A mark must outnumber the empty cells of a column, since a program that writes
// one leaves none empty. It must also do so among figures, or more than once, since one cell may be somebody's name.
func (b *Blanks) Marks() (found Marks) {
	for mark, text := range marks {
		cells, isAmongFigures := 0, false
		for _, column := range b.columns {
			if column.marked[mark] > column.empty {
				cells += column.marked[mark]
				isAmongFigures = isAmongFigures || column.figures > 0 && !column.hasWords
			}
		}
		if isAmongFigures || cells > 1 && !IsAlsoAnAnswer(text) {
			found = append(found, text)
		}
	}
	return found
}

// Marks are a table's ways of spelling "no value".
type Marks []string

// Has reports whether a cell is one of the marks.
func (m Marks) Has(cell string) bool { return slices.Contains(m, strings.TrimSpace(cell)) }
