package register

import (
	"iter"
	"strconv"
	"strings"
)

// Row reads one record's public values from its [Packed] form. The zero Row is no record, and all its
// fields are null.
//
// A field that is given to a method must be of the row's table. A private or nil one is null.
type Row struct {
	packed Packed
	codes  *Codes
}

// Pack returns the row of a record's public values, with names from the code lists.
func Pack(table *Table, values Values, codes *Codes) Row {
	var room [1024]byte
	return Packed(AppendPacked(room[:0], table, values, codes)).Row(codes)
}

// Row returns a reader that names codes from lists no older than those that the record was packed with.
func (p Packed) Row(codes *Codes) Row { return Row{packed: p, codes: codes} }

// Packed returns the row's bytes.
func (r Row) Packed() Packed { return r.packed }

// IsZero reports whether there is no record.
func (r Row) IsZero() bool { return r.packed == "" }

// Table returns the record's table, or nil if there is no record.
func (r Row) Table() *Table { return r.packed.table() }

// Key returns the key of a record.
func (r Row) Key() Key {
	table := r.Table()
	key := make(Values, table.KeyFields)
	for i := range key {
		key[i] = r.Text(table.Fields[i])
	}
	return table.KeyOf(key)
}

// IsNull reports whether a field has no value.
func (r Row) IsNull(field *Field) bool { return r.packed.cell(field) == "" }

// Text returns a field's canonical text. It allocates only to join several codes.
func (r Row) Text(field *Field) string {
	cell := r.packed.cell(field)
	if cell == "" || field.List == nil {
		return cell
	}
	code, rest := r.codes.unpack(field.List, cell)
	if rest == "" {
		return code.Code
	}
	return formatCodes(r.allCodes(field))
}

// Int returns an integer field's value, or zero for null.
func (r Row) Int(field *Field) int {
	cell := r.packed.cell(field)
	if cell == "" {
		return 0
	}
	return parseInt(cell)
}

// Float returns a decimal or integer field's value, or zero for null.
func (r Row) Float(field *Field) float64 {
	cell := r.packed.cell(field)
	if cell == "" {
		return 0
	}
	n, _ := strconv.ParseFloat(cell, 64)
	return n
}

// Bool reports whether a boolean field is true.
func (r Row) Bool(field *Field) bool { return parseBool(r.packed.cell(field)) }

// Date returns a date field's value, which is empty for null.
func (r Row) Date(field *Field) Date { return Date(r.packed.cell(field)) }

// Code returns a coded field's entry, or nil for null. A code that its list lacks is its own name.
func (r Row) Code(field *Field) *Code {
	cell := r.packed.cell(field)
	if cell == "" {
		return nil
	}
	code, _ := r.codes.unpack(field.List, cell)
	return code
}

// Codes yields the entries of a field that holds one code or several.
func (r Row) Codes(field *Field) iter.Seq[*Code] {
	return func(yield func(*Code) bool) {
		for cell := r.packed.cell(field); cell != ""; {
			var code *Code
			if code, cell = r.codes.unpack(field.List, cell); !yield(code) {
				return
			}
		}
	}
}

// Values returns the record as canonical text, or nil if there is none.
func (r Row) Values() Values {
	table := r.Table()
	if table == nil {
		return nil
	}
	values := make(Values, len(table.Fields))
	for _, field := range table.Public {
		values[field.Index] = r.Text(field)
	}
	return values
}

// AppendJSON appends the value of a field that is not coded, as GraphQL serves it.
func (r Row) AppendJSON(to []byte, field *Field) []byte {
	cell := r.packed.cell(field)
	switch {
	case cell == "":
		return append(to, "null"...)
	case field.Type == TypeInteger, field.Type == TypeBoolean:
		return append(to, cell...)
	case field.Type == TypeDecimal:
		return strconv.AppendFloat(to, r.Float(field), 'g', -1, 64)
	case r.packed.needsEscapes():
		return AppendJSONString(to, cell)
	default:
		return append(append(append(to, '"'), cell...), '"')
	}
}

// AppendJSONString appends text in quotes. It escapes only what JSON must, exactly as gqlgen does, so
// that an answer has the same bytes whichever executor wrote it.
func AppendJSONString(to []byte, text string) []byte {
	const named, names, hex = "\"\\\t\r\n", `"\trn`, "0123456789ABCDEF"
	to = append(to, '"')
	start := 0
	for i := range len(text) {
		c := text[i]
		if !needsEscape(c) {
			continue
		}
		to, start = append(to, text[start:i]...), i+1
		if n := strings.IndexByte(named, c); n >= 0 {
			to = append(to, '\\', names[n])
		} else {
			to = append(to, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xf])
		}
	}
	return append(append(to, text[start:]...), '"')
}

func needsEscape(c byte) bool { return c < ' ' || c == '"' || c == '\\' }

// The functions below serve the generated records.

func (r Row) allCodes(field *Field) (codes []*Code) {
	for code := range r.Codes(field) {
		codes = append(codes, code)
	}
	return codes
}

// named returns the record's own field of that name, as several tables share a part.
func (r Row) named(name string) *Field { return r.Table().Field(name) }

func optional[T any](r Row, field *Field, read func(Row, *Field) T) *T {
	if r.IsNull(field) {
		return nil
	}
	return new(read(r, field))
}
