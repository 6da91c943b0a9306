package sheet

import (
	"archive/zip"
	"cmp"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Number formats, by their numbers in the XLSX standard.
const (
	formatPercent = 10
	formatDate    = 14
	// formatNone is not a format, so the stored number is given in full.
	formatNone = -1
)

// formatLiterals are the parts of a number format that say nothing about the value's type.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// heldBytes is how much of a workbook's XML may be in memory. Larger parts are read from temporary files.
const heldBytes = 64 << 20

func (r *reader) readWorkbook(name string, archive *zip.Reader) error {
	return withSpool(name, func(spool *os.File) error {
		parts, err := copyParts(spool, archive)
		if err != nil {
			return r.unusable(name, err)
		}
		return r.readParts(name, spool.Name(), heldBytes/int64(parts))
	})
}

func (r *reader) readParts(name, path string, largestHeld int64) error {
	book, err := excelize.OpenFile(path, excelize.Options{ShortDatePattern: "yyyy-mm-dd", UnzipXMLSizeLimit: largestHeld})
	if err != nil {
		return r.unusable(name, err)
	}
	defer func() { _ = book.Close() }()
	plainFormats(book)

	for _, worksheet := range book.GetSheetList() {
		// Hidden worksheets hold the choices of drop-down lists and the like.
		if visible, _ := book.GetSheetVisible(worksheet); !visible {
			continue
		}
		if err := r.readWorksheet(name+" ["+worksheet+"]", book, worksheet); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readWorksheet(name string, book *excelize.File, worksheet string) error {
	rows, err := book.Rows(worksheet)
	if err != nil {
		return r.unusable(name, err)
	}
	defer func() { _ = rows.Close() }()

	line := 0
	return r.offer(&Table{Name: name, Worksheet: true, next: func() (Row, error) {
		if err := r.source.check(); err != nil {
			return Row{}, err
		}
		if !rows.Next() {
			return Row{}, cmp.Or(rows.Error(), io.EOF)
		}
		line++
		cells, err := rows.Columns()
		return Row{Line: line, Cells: cells}, err
	}})
}

// plainFormats makes cells read as what they hold and not as they look: dates in ISO form, and
// numbers unrounded and in full digits. A percentage keeps its sign, because it is stored as a fraction.
func plainFormats(book *excelize.File) {
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return
	}
	custom := map[int]string{}
	if formats := book.Styles.NumFmts; formats != nil {
		for _, format := range formats.NumFmt {
			custom[format.NumFmtID] = strings.ToLower(formatLiterals.ReplaceAllString(format.FormatCode, ""))
		}
		formats.NumFmt = nil
	}
	for i := range book.Styles.CellXfs.Xf {
		if id := book.Styles.CellXfs.Xf[i].NumFmtID; id != nil {
			*id = plainFormat(*id, custom[*id])
		}
	}
}

func plainFormat(id int, code string) int {
	switch {
	case id >= 14 && id <= 17, id == 22, strings.ContainsAny(code, "dy"):
		return formatDate
	case id == 9, id == 10, strings.Contains(code, "%"):
		return formatPercent
	}
	return formatNone
}
