package columns

import (
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

var modernTypes = map[register.Type]format.Type{
	register.TypeInteger: format.Integer,
	register.TypeDecimal: format.Number,
	register.TypeBoolean: format.Boolean,
	register.TypeDate:    format.Date,
}

// modern yields the columns of the modern formats, which leave out those that no field holds.
func (l *Layout) modern(yield func(*Column) bool) {
	for _, columns := range [...][]Column{l.Columns, l.added} {
		for i := range columns {
			if columns[i].Field != nil && !yield(&columns[i]) {
				return
			}
		}
	}
}

// Fields lists what a row must hold for any format, perhaps with repeats.
func (l *Layout) Fields() (fields []*register.Field) {
	for column := range l.modern {
		fields = append(fields, column.Reads()...)
	}
	return fields
}

// ModernColumns describes the layout for the modern formats.
func (l *Layout) ModernColumns() []format.Column {
	var columns []format.Column
	keys := 0
	for column := range l.modern {
		modern := format.Column{Header: column.Header, Name: l.nameOf(column), Description: describe(column), Type: format.String}
		if kind, typed := modernTypes[column.Field.Type]; typed {
			modern.Type = kind
		}
		if modern.IsKey = column.Field.Table == l.Table && column.Field.IsKey(); modern.IsKey {
			keys++
		}
		columns = append(columns, modern)
	}
	for i := range columns {
		columns[i].IsKey = columns[i].IsKey && (keys == l.Table.KeyFields || l.oneSpell)
	}
	return columns
}

// AppendModern appends a row's cells, in the order of ModernColumns.
func (l *Layout) AppendModern(cells []string, row *Row, codes *register.Codes) []string {
	for column := range l.modern {
		cells = append(cells, column.Show(l.Stored(column, row), codes))
	}
	return cells
}

// nameOf gives a name such as "town", "typeCode" or "groupTypeName".
func (l *Layout) nameOf(column *Column) string {
	name := column.Field.Name
	if other := column.Field.Table; other != l.Table {
		name = strings.ToLower(other.Type) + strings.ToUpper(name[:1]) + name[1:]
	}
	switch {
	case l.isNormalised:
		return name
	case column.Shows == Code:
		return name + "Code"
	case column.Shows == ItemName:
		return name + "Name" + strconv.Itoa(column.Item+1)
	case column.Field.List != nil:
		return name + "Name"
	default:
		return name
	}
}

func describe(column *Column) string {
	text := column.Field.Label
	switch column.Shows {
	case Code:
		as := ", as a code in the lookup "
		if column.Field.Type == register.TypeCodes {
			as = ", as codes, separated by commas, in the lookup "
		}
		text += as + column.Field.List.Name
	case ItemName:
		text += ", number " + strconv.Itoa(column.Item+1)
	}
	return strings.TrimSpace(text + ". " + column.Field.Doc)
}
