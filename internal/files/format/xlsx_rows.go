package format

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// xlsxRows spells a worksheet's rows. Text goes in text cells, which a spreadsheet never runs, so it needs no guard.
type xlsxRows struct {
	columns []Column
	letters []string
	// These are a cell's attribute for each style.
	bold, day, moment string

	xml []byte
	// count is the number of the worksheet's last row, and number is that as text.
	count  int
	number string
}

func newXLSXRows(book *excelize.File, columns []Column) (xlsxRows, error) {
	var failure error
	style := func(style excelize.Style) string {
		id, err := book.NewStyle(&style)
		failure = errors.Join(failure, err)
		return fmt.Sprintf(` s="%d"`, id)
	}
	rows := xlsxRows{
		columns: columns,
		bold:    style(excelize.Style{Font: &excelize.Font{Bold: true}}),
		day:     style(excelize.Style{CustomNumFmt: new("yyyy-mm-dd")}),
		moment:  style(excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm:ss")}),
	}
	for i := range columns {
		letters, err := excelize.ColumnNumberToName(i + 1)
		rows.letters, failure = append(rows.letters, letters), errors.Join(failure, err)
	}
	return rows, failure
}

func (r *xlsxRows) put(pieces ...string) {
	for _, piece := range pieces {
		r.xml = append(r.xml, piece...)
	}
}

// addHeader begins a worksheet's rows.
func (r *xlsxRows) addHeader() {
	r.count, r.number = 1, "1"
	r.put(`<row r="1">`)
	for i, column := range r.columns {
		r.put(`<c r="`, r.letters[i], `1"`, r.bold)
		r.text(column.Header)
	}
	r.put("</row>")
}

func (r *xlsxRows) add(cells []string) error {
	r.count++
	r.number = strconv.Itoa(r.count)
	r.put(`<row r="`, r.number, `">`)
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		r.put(`<c r="`, r.letters[i], r.number, `"`)
		if err := r.value(cell, r.columns[i].Type); err != nil {
			return fmt.Errorf("column %s: %w", r.columns[i].Header, err)
		}
	}
	r.put("</row>")
	return nil
}

// value completes a cell whose tag is open.
func (r *xlsxRows) value(cell string, kind Type) (err error) {
	// Spreadsheets cannot count days before this one correctly, so earlier dates stay text.
	const firstDate = "1900-03-01"
	switch {
	case kind == Integer || kind == Number:
		_, err = strconv.ParseFloat(cell, 64)
		r.put("><v>", cell, "</v></c>")
	case kind == Boolean && cell == "true":
		r.put(` t="b"><v>1</v></c>`)
	case kind == Boolean:
		r.put(` t="b"><v>0</v></c>`)
	case kind == Date && cell >= firstDate:
		return r.serial(cell, time.DateOnly, r.day)
	case kind == DateTime && cell >= firstDate:
		return r.serial(cell, time.RFC3339, r.moment)
	default:
		r.text(cell)
	}
	return err
}

// serial writes a time as spreadsheets hold one: in days since 30 December 1899.
func (r *xlsxRows) serial(cell, layout, style string) error {
	const daysBefore1970 = 25569
	moment, err := time.Parse(layout, cell)
	r.put(style, "><v>")
	r.xml = strconv.AppendFloat(r.xml, daysBefore1970+float64(moment.UnixMilli())/1000/secondsPerDay, 'f', -1, 64)
	r.put("</v></c>")
	return err
}

// likeAnEscape matches text that a spreadsheet could take for its own escape of a character, as in _x000A_.
var likeAnEscape = regexp.MustCompile(`_(x[[:xdigit:]]{4})`)

func (r *xlsxRows) text(text string) {
	if isPlain(text) {
		r.put(` t="inlineStr"><is><t>`, text, "</t></is></c>")
		return
	}
	r.put(` t="inlineStr"><is><t xml:space="preserve">`)
	escaped := bytes.NewBuffer(r.xml)
	_ = xml.EscapeText(escaped, likeAnEscape.ReplaceAll([]byte(cutToCell(text)), []byte("_x005F_$1"))) // A buffer cannot fail.
	r.xml = escaped.Bytes()
	r.put("</t></is></c>")
}

// isPlain reports whether text can stand in a cell as it is.
func isPlain(text string) bool {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b >= utf8.RuneSelf || b == '<' || b == '>' || b == '&' || b == '_' {
			return false
		}
	}
	return text == "" || text[0] != ' ' && text[len(text)-1] != ' ' && len(text) <= excelize.TotalCellChars
}

// cutToCell drops what a cell cannot hold. Excel would refuse the whole workbook.
func cutToCell(text string) string {
	units := 0
	for at, r := range text {
		if units += utf16.RuneLen(r); units > excelize.TotalCellChars {
			return text[:at]
		}
	}
	return text
}
