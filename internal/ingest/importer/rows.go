package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
)

// rowReader checks one table's rows, and keeps the good ones in its source.
type rowReader struct {
	table  *sheet.Table
	source *source
	own    *binding
	// group is set for a file of memberships, whose rows create their group if it is missing.
	group      *binding
	seenGroups map[int]bool
	// known is what an earlier reading learnt, and dates and blanks gather the evidence of this one.
	known  habits
	dates  dateOrder
	blanks sheet.Blanks
	// fields gives each column's field, or nil.
	fields []*register.Field
	// firstWidth is the number of cells in the first row.
	firstWidth  int
	notWebsites int
}

// habits are the ways of writing that show only in a table as a whole.
type habits struct {
	isMonthFirst bool
	marks        sheet.Marks
}

// learnt returns the table's habits once it has been read, and whether any is new.
func (r *rowReader) learnt() (found habits, isNew bool) {
	found = habits{isMonthFirst: r.known.isMonthFirst || r.dates.areMonthFirst(), marks: r.blanks.Marks()}
	return found, found.isMonthFirst != r.known.isMonthFirst || len(found.marks) > len(r.known.marks)
}

// binding says which of a file's columns holds each cell of a shape.
type binding struct {
	*shape

	// columns is by position in the shape, with -1 for those that the file lacks.
	columns []int
	row     cells
	values  register.Values
}

func newRowReader(table *sheet.Table, shapes map[*register.Table]*shape, known habits) *rowReader {
	kind := newHeader(table.Header).kind()
	h := newHeader(table.Header).official(kind.table, "")
	r := &rowReader{table: table, known: known, dates: newDateOrder(known.isMonthFirst)}
	r.source = &source{name: table.Name, kind: kind, header: h}
	for _, key := range h {
		column, _ := columns.Headed(kind.table, key)
		r.fields = append(r.fields, column.Field)
	}
	r.own = bind(shapes[r.source.table], h)
	r.source.fields = r.own.given()
	if r.source.table == register.Memberships && h.find("Group Name") >= 0 {
		r.group, r.seenGroups = bind(shapes[register.Groups], h.official(register.Groups, "group")), map[int]bool{}
		r.group.columns[r.group.field(register.GroupField.UID).texts[0]] = h.find(register.MembershipField.UID.Headers...)
		// Beside a URN, this would be the establishment's.
		r.group.columns[r.group.field(register.GroupField.UKPRN).texts[0]] = -1
		r.source.groupFields = r.group.given()
	}
	if unknown := r.source.unknownColumns(table.Header); len(unknown) > 0 {
		r.warn(table.HeaderLine, "", "these columns are not known, and were passed over: "+strings.Join(unknown, ", "))
	}
	if len(known.marks) > 0 {
		r.warn(0, "", "cells that hold only "+strings.Join(known.marks, " or ")+" were read as empty")
	}
	if known.isMonthFirst {
		r.warn(0, "", "its dates have the month before the day, and were read that way")
	}
	return r
}

func bind(s *shape, h header) *binding {
	b := &binding{shape: s, columns: slices.Repeat([]int{-1}, len(s.headers)), row: s.unpack(""), values: s.table.NewValues(register.Key{})}
	for _, field := range s.fields {
		if field.code >= 0 {
			b.columns[field.code] = h.find(field.CodeHeaders...)
		}
		for i, spellings := range textColumns(field.Field) {
			b.columns[field.texts[i]] = h.find(spellings...)
		}
		if field.Field == register.EstablishmentField.County && b.columns[field.texts[0]] >= 0 {
			b.columns[slices.Index(s.headers, columns.CountyCode)] = h.find(columns.CountyCode)
		}
	}
	return b
}

// given returns the fields that the file has a column for.
func (b *binding) given() topics {
	fields := topics{}
	for _, field := range b.fields {
		if slices.ContainsFunc(field.all, func(at int) bool { return b.columns[at] >= 0 }) {
			fields[field.Name] = true
		}
	}
	return fields
}

func (r *rowReader) readAll() error {
	for _, column := range r.own.columns {
		if column >= 0 && slices.Contains(r.source.header[column+1:], r.source.header[column]) {
			return fault.New(fault.BadInput, "%s has the column %s twice: remove one", r.table.Name, r.table.Header[column])
		}
	}
	for line, err := range r.table.Rows() {
		if err != nil {
			return err
		}
		if line.Unterminated && line.Fault == nil && len(line.Cells) < r.shortestRow() {
			return fault.New(fault.BadInput, "%s is cut short: its last row, on line %d, has %d of %d fields",
				r.table.Name, line.Line, len(line.Cells), len(r.table.Header))
		}
		if !r.table.IsRecords {
			r.blanks.Learn(line.Cells)
			columns.ClearMarks(line.Cells, r.fields, r.known.marks)
		}
		r.read(line)
	}
	if r.notWebsites > 0 {
		r.warn(0, "", fmt.Sprintf("%d websites are not web addresses, and read as none", r.notWebsites))
	}
	return nil
}

func (r *rowReader) read(line sheet.Row) {
	record, problem := r.check(r.own, line)
	if err := r.checkWidth(line); err != nil {
		problem = &Problem{Cause: err.Error()}
	}
	if problem == nil {
		problem = checkEnds(r.source.table, record)
	}
	hasNoMember := problem != nil && r.checkWidth(line) == nil && r.hasNoMember(record)
	if (problem == nil || hasNoMember) && r.group != nil && !r.seenGroups[record.uid] {
		group, groupProblem := r.check(r.group, line)
		if groupProblem == nil {
			r.seenGroups[record.uid], r.source.groups = true, append(r.source.groups, group)
		} else if hasNoMember {
			// Otherwise a fault in a column that describes another record does not spoil the row.
			problem, hasNoMember = groupProblem, false
		}
	}
	switch {
	case hasNoMember:
	case problem == nil:
		// Doubling copies a large file's rows less often than append would.
		if rows := r.source.rows; len(rows) == cap(rows) {
			r.source.rows = slices.Grow(rows, len(rows))
		}
		r.source.rows = append(r.source.rows, record)
	case slices.Equal(newHeader(line.Cells), newHeader(r.table.Header)):
		// Files joined end to end repeat their header.
	default:
		r.source.refused++
		r.source.doubted = append(r.source.doubted, record)
		list(&r.source.refusals, record.problem(problem.Column, "%s", problem.Cause))
	}
}

// hasNoMember reports whether the row in hand is how a file of trusts' histories lists one that has never had a member.
func (r *rowReader) hasNoMember(record row) bool {
	isBlank := func(field *register.Field) bool { return r.own.row.text(r.own.field(field).texts[0]) == "" }
	return r.group != nil && r.source.fields[membership.LeftDate.Name] && record.uid != 0 &&
		isBlank(membership.URN) && isBlank(membership.JoinedDate) && isBlank(membership.LeftDate)
}

// shortestRow leaves out nameless columns at the end, and the last one of grouplinks files, which their rows lack.
func (r *rowReader) shortestRow() int {
	width := len(r.source.header)
	for r.source.header[width-1] == "" || r.source.header[width-1] == "hassharedht" {
		width--
	}
	return width
}

func (r *rowReader) checkWidth(line sheet.Row) error {
	if line.Fault != nil {
		return line.Fault
	}
	width, wanted := len(line.Cells), len(r.table.Header)
	if r.firstWidth == 0 {
		r.firstWidth = width
	}
	// Some programs end every row with a separator.
	padded := width > wanted && (r.table.Worksheet || width == r.firstWidth) && strings.TrimSpace(strings.Join(line.Cells[wanted:], "")) == ""
	if width < r.shortestRow() || width > wanted && !padded {
		return fmt.Errorf("the row has %d fields and the header has %d, so its values may be in the wrong columns", width, wanted)
	}
	return nil
}

var marksAsSpaces = strings.NewReplacer(separator, " ", absent, " ")

// check returns what a line says about one record, as far as it can be read, and its first problem.
func (r *rowReader) check(b *binding, line sheet.Row) (row, *Problem) {
	for at, column := range b.columns {
		b.row[at] = absent
		if column >= 0 && column < len(line.Cells) {
			b.row[at] = marksAsSpaces.Replace(r.table.Unguard(line.Cells[column]))
		}
	}
	var problem *Problem
	clear(b.values)
	for i := range b.fields {
		if found := r.checkField(b, &b.fields[i], line.Line); problem == nil {
			problem = found
		}
	}
	record := row{key: b.table.KeyOf(b.values), cells: b.row.pack(), source: r.source, line: line.Line}
	record.urn, record.uid = b.table.Subjects(b.values)
	switch b.table {
	case register.Establishments:
		record.changedOn = register.Date(b.values.Get(register.EstablishmentField.LastChangedDate))
	case register.Memberships:
		record.hasEnded = b.values.Get(register.MembershipField.LeftDate) != ""
	}
	return record, problem
}

func (r *rowReader) checkField(b *binding, field *placedField, line int) *Problem {
	for _, at := range field.all {
		if b.row[at] == absent || b.row[at] == "" && !field.Required {
			continue
		}
		var value string
		var err error
		if field.Type == register.TypeDate {
			b.row[at], value, err = r.dates.read(field.Field, b.row[at])
		} else {
			value, err = field.Clean(b.row[at])
		}
		column := strings.TrimSpace(r.table.Header[b.columns[at]])
		switch {
		case err == nil && value == "" && field.Required:
			return &Problem{Column: column, Cause: "the value is missing"}
		case err == nil && field.isCarried:
		case err == nil:
			b.values.Set(field.Field, value)
		case errors.Is(err, register.ErrNotURL):
			r.notWebsites++
		case errors.Is(err, typed.ErrDestroyed) && !field.IsKey():
			r.warn(line, column, err.Error())
			b.row.take(b.unpack(""), field)
		default:
			return &Problem{Column: column, Cause: err.Error()}
		}
	}
	return nil
}

func checkEnds(table *register.Table, record row) *Problem {
	switch {
	case table == register.Governors && (record.urn == 0) == (record.uid == 0):
		return &Problem{Column: "URN", Cause: "a governor needs either a URN or a UID, and not both"}
	case (table == register.Links || table == register.GroupLinks) && record.key.ID == record.key.Other:
		return &Problem{Column: table.Fields[1].Headers[0], Cause: strconv.Itoa(record.key.ID) + " is linked to itself"}
	}
	return nil
}

func (r *rowReader) warn(line int, column, cause string) {
	list(&r.source.warnings, Problem{File: r.table.Name, Line: line, Column: column, Cause: cause})
}
