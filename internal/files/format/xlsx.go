package format

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"
)

// xlsxWriter writes text as text cells, which a spreadsheet never runs, so it needs no guard.
// Rows past a worksheet's limit continue on another, under the same header.
type xlsxWriter struct {
	out     io.Writer
	columns []Column
	book    *excelize.File
	sheet   *excelize.StreamWriter
	styles  map[Type]int
	bold    int
	row     int
	values  []any
}

func newXLSXWriter(out io.Writer, columns []Column) (*xlsxWriter, error) {
	w := &xlsxWriter{out: out, columns: columns, book: excelize.NewFile(), styles: map[Type]int{}, values: make([]any, len(columns))}
	var errs [3]error
	w.bold, errs[0] = w.book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	w.styles[Date], errs[1] = w.book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	w.styles[DateTime], errs[2] = w.book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm:ss")})
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	return w, w.startSheet("Sheet1")
}

func (w *xlsxWriter) startSheet(name string) (err error) {
	if _, err := w.book.NewSheet(name); err != nil {
		return err
	}
	if w.sheet, err = w.book.NewStreamWriter(name); err != nil {
		return err
	}
	// A date in too narrow a column shows as #####, and is saved to CSV that way.
	const width = 20
	if err := w.sheet.SetColWidth(1, len(w.columns), width); err != nil {
		return err
	}
	if err := w.sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	for i, column := range w.columns {
		w.values[i] = excelize.Cell{StyleID: w.bold, Value: column.Header}
	}
	w.row = 1
	return w.sheet.SetRow("A1", w.values)
}

func (w *xlsxWriter) Write(cells []string) (err error) {
	if w.row == excelize.TotalRows {
		if err := errors.Join(w.sheet.Flush(), w.startSheet(fmt.Sprintf("Sheet%d", w.book.SheetCount+1))); err != nil {
			return err
		}
	}
	for i, cell := range cells {
		if w.values[i], err = w.value(cell, w.columns[i].Type); err != nil {
			return fmt.Errorf("column %s: %w", w.columns[i].Header, err)
		}
	}
	w.row++
	return w.sheet.SetRow("A"+strconv.Itoa(w.row), w.values)
}

func (w *xlsxWriter) value(cell string, kind Type) (any, error) {
	// Spreadsheets cannot count days before this one correctly, so earlier dates stay text.
	const firstDate = "1900-03-01"
	switch {
	case cell == "":
		return nil, nil //nolint:nilnil // An empty cell.
	case kind == Integer:
		return strconv.ParseInt(cell, 10, 64)
	case kind == Number:
		return strconv.ParseFloat(cell, 64)
	case kind == Boolean:
		return cell == "true", nil
	case kind == Date && cell >= firstDate:
		day, err := time.Parse(time.DateOnly, cell)
		return excelize.Cell{StyleID: w.styles[kind], Value: day}, err
	case kind == DateTime:
		moment, err := time.Parse(time.RFC3339, cell)
		return excelize.Cell{StyleID: w.styles[kind], Value: moment}, err
	default:
		return cell, nil
	}
}

func (w *xlsxWriter) Close() error {
	err := w.sheet.Flush()
	if err == nil {
		err = w.book.Write(w.out)
	}
	return errors.Join(err, w.book.Close())
}
