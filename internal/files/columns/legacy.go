package columns

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

const flushSize = 256 << 10

// LegacyWriter writes CSV as the official service does: Windows-1252, nearly everything quoted,
// day-first dates, and CRLF between rows but not after the last.
type LegacyWriter struct {
	// Transliterated counts the characters that Windows-1252 lacks.
	Transliterated int

	out      io.Writer
	layout   *Layout
	codes    *register.Codes
	sourceAt []int
	// countyAt is the place of the county's name in an establishment's source.
	countyAt int
	buffer   []byte
}

// NewLegacyWriter starts a file with its header. Close completes it.
func NewLegacyWriter(out io.Writer, layout *Layout, codes *register.Codes) *LegacyWriter {
	w := &LegacyWriter{out: out, layout: layout, codes: codes, sourceAt: slices.Repeat([]int{-1}, len(layout.Columns))}
	for i, column := range layout.Columns {
		if i > 0 {
			w.buffer = append(w.buffer, ',')
		}
		w.quoted(column.Header)
	}
	return w
}

// Write adds a row.
func (w *LegacyWriter) Write(row *Row) error {
	columns := w.layout.Columns
	if w.layout.shortRows {
		columns = columns[:len(columns)-1]
	}
	w.buffer = append(w.buffer, "\r\n"...)
	for i := range columns {
		if i > 0 {
			w.buffer = append(w.buffer, ',')
		}
		w.cell(i, row)
	}
	if len(w.buffer) < flushSize {
		return nil
	}
	return w.flush()
}

// Close writes what is still buffered. It does not close the underlying writer.
func (w *LegacyWriter) Close() error { return w.flush() }

func (w *LegacyWriter) flush() error {
	_, err := w.out.Write(w.buffer)
	w.buffer = w.buffer[:0]
	return err
}

func (w *LegacyWriter) cell(i int, row *Row) {
	column := &w.layout.Columns[i]
	stored, text := w.layout.Stored(column, row), w.source(i, row)
	if text == NoSource || !w.isCarried(column, stored, row) {
		text = w.spell(column, stored, text)
	}
	if column.unquoted && text != "" {
		w.buffer = append(w.buffer, text...)
		return
	}
	w.quoted(text)
}

func (w *LegacyWriter) source(i int, row *Row) string {
	at, cells := w.sourceAt[i], row.Source
	if at >= 0 && w.tableOf(&w.layout.Columns[i]) != w.layout.Table {
		cells = row.GroupSource
	}
	if at < 0 || at >= len(cells) {
		return NoSource
	}
	return cells[at]
}

func (w *LegacyWriter) spell(column *Column, stored, source string) string {
	if source != NoSource {
		if text, stands := w.asImported(column, stored, source); stands {
			return text
		}
	}
	switch {
	case stored == "":
		return column.null
	case column.Field.Type == register.TypeDate:
		return w.date(stored)
	case column.Field.Type == register.TypeDecimal:
		return withTwoPlaces(stored)
	default:
		return column.Show(stored, w.codes)
	}
}

// date spells a canonical date as the layout does.
func (w *LegacyWriter) date(day string) string {
	separator := w.layout.dateSeparator
	if separator == iso {
		return day
	}
	return string([]byte{day[8], day[9], separator, day[5], day[6], separator, day[0], day[1], day[2], day[3]})
}

func withTwoPlaces(decimal string) string {
	whole, fraction, _ := strings.Cut(decimal, ".")
	return whole + "." + fraction + "00"[min(len(fraction), 2):]
}

func (w *LegacyWriter) quoted(text string) {
	var bits byte
	for i := range len(text) {
		bits |= text[i]
	}
	if bits >= utf8.RuneSelf {
		text = w.toWindows1252(text)
	}
	// The guard comes last, as transliteration can turn a full-width sign into a live one.
	text = typed.GuardLiveFormula(text)
	if strings.IndexByte(text, '"') >= 0 {
		text = strings.ReplaceAll(text, `"`, `""`)
	}
	w.buffer = append(append(append(w.buffer, '"'), text...), '"')
}

// lookalikes are the nearest spellings of characters that are not a plain letter with an accent.
var lookalikes = map[rune]string{
	'Ł': "L", 'ł': "l", 'Đ': "D", 'đ': "d", 'Ħ': "H", 'ħ': "h", 'ı': "i", 'Ŋ': "Ng", 'ŋ': "ng", 'ẞ': "SS",
	'‐': "-", '‒': "-", '―': "-", '−': "-", '⁄': "/", '′': "'", 'ʻ': "'", 'ʼ': "'", 'ʾ': "'", 'ʿ': "'",
}

func (w *LegacyWriter) toWindows1252(text string) string {
	encoded := make([]byte, 0, len(text))
	for _, r := range norm.NFC.String(text) {
		if b, ok := charmap.Windows1252.EncodeRune(r); ok {
			encoded = append(encoded, b)
			continue
		}
		w.Transliterated++
		for _, part := range norm.NFKD.String(string(r)) {
			switch b, ok := charmap.Windows1252.EncodeRune(part); {
			case ok:
				encoded = append(encoded, b)
			case lookalikes[part] != "":
				encoded = append(encoded, lookalikes[part]...)
			case !unicode.In(part, unicode.Mn, unicode.Cf):
				encoded = append(encoded, '?')
			}
		}
	}
	return string(encoded)
}
