package matching

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"

	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/files/listing"
	"github.com/gias-register/gias/internal/register"
)

// Output says how to write a matched list.
type Output struct {
	Format format.Format
	Fields []Field
	// OfCurrent takes the fields from the school that each match is today.
	OfCurrent bool
}

// Write writes a list's rows as they came, each with its outcome and the fields asked for.
func (m Matcher) Write(ctx context.Context, to io.Writer, list *listing.List, outcomes []Outcome, output Output) (err error) {
	var kept []int
	var columns []format.Column
	for column, heading := range list.Headings {
		if !list.IsAnswer(column) {
			kept, columns = append(kept, column), append(columns, format.Column{Header: heading, Type: typeOfCells(list, column)})
		}
	}
	output.OfCurrent = output.OfCurrent && m.Subject == Schools
	added, fields := m.addedColumns(output)
	file, err := output.Format.NewWriter(to, append(columns, added...))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	rows := list.Rows
	for batch := range slices.Chunk(outcomes, paging.Max) {
		keys := make([]int, len(batch))
		for i, outcome := range batch {
			keys[i] = ui.If(output.OfCurrent, outcome.CurrentKey, outcome.Key)
		}
		records, err := m.LookUp(ctx, keys, fields)
		if err != nil {
			return err
		}
		for i, outcome := range batch {
			cells := append(cellsOf(rows[i], kept), m.cellsOf(outcome)...)
			for _, field := range fields {
				cells = append(cells, records[i].Text(field))
			}
			if err := file.Write(cells); err != nil {
				return err
			}
		}
		rows = rows[len(batch):]
	}
	return nil
}

var fieldTypes = map[register.Type]format.Type{
	register.TypeInteger: format.Integer, register.TypeDecimal: format.Number, register.TypeBoolean: format.Boolean, register.TypeDate: format.Date,
}

// addedColumns leaves out the fields that every answer has anyway.
func (m Matcher) addedColumns(output Output) (columns []format.Column, fields []Field) {
	key := m.Subject.key().Name
	columns = []format.Column{
		{Header: listing.VerdictHeading, Type: format.String},
		{Header: listing.MatchPrefix + key, Type: format.Integer},
		{Header: listing.MatchPrefix + "name", Type: format.String},
		{Header: listing.MatchPrefix + "score", Type: format.Number},
	}
	if m.Subject == Schools {
		columns = append(columns, format.Column{Header: listing.CurrentPrefix + key, Type: format.Integer})
	}
	for _, field := range output.Fields {
		column := format.Column{Header: ui.If(output.OfCurrent, listing.CurrentPrefix, listing.MatchPrefix) + field.Name, Type: format.String}
		if kind, ok := fieldTypes[field.Type]; ok {
			column.Type = kind
		}
		if !slices.Contains(columns, column) {
			columns, fields = append(columns, column), append(fields, field)
		}
	}
	return columns, fields
}

func (m Matcher) cellsOf(outcome Outcome) []string {
	score := ui.If(outcome.Key == 0, "", strconv.FormatFloat(outcome.Score, 'f', 3, 64))
	cells := []string{string(outcome.Verdict), ui.ID(outcome.Key), outcome.Name, score}
	if m.Subject == Schools {
		cells = append(cells, ui.ID(outcome.CurrentKey))
	}
	return cells
}

func cellsOf(row listing.Row, columns []int) []string {
	cells := make([]string, len(columns))
	for i, column := range columns {
		if column < len(row.Cells) {
			cells[i] = row.Cells[column]
		}
	}
	return cells
}

// plainNumber has no leading zero to lose, and no more digits than a spreadsheet keeps.
var plainNumber = regexp.MustCompile(`^(-?(0|[1-9]\d{0,9})(\.\d+)?)?$`)

// typeOfCells keeps a column of numbers as numbers, since the guard on text would spoil the negative ones.
func typeOfCells(list *listing.List, column int) format.Type {
	for _, row := range list.Rows {
		if column < len(row.Cells) && !plainNumber.MatchString(row.Cells[column]) {
			return format.String
		}
	}
	return format.Number
}
