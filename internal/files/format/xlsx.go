package format

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/xuri/excelize/v2"
)

// xlsxWriter streams worksheets straight into the archive, and leaves the rest of the workbook to excelize, whose own
// rows take six times as long to write. Rows past a worksheet's limit continue on another, under the same header.
type xlsxWriter struct {
	archive *zip.Writer
	// book has the styles, and an empty worksheet in place of each of ours.
	book  *excelize.File
	rows  xlsxRows
	sheet io.Writer
}

const (
	worksheetFolder = "xl/worksheets/"
	// The header stays in view. A date in too narrow a column shows as #####, and is saved to CSV that way.
	worksheetStart = `<?xml version="1.0" encoding="UTF-8"?>` + "\n" +
		`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>` +
		`<cols><col min="1" max="%d" width="20" customWidth="1"/></cols><sheetData>`
	worksheetEnd = "</sheetData></worksheet>"
)

func newXLSXWriter(out io.Writer, columns []Column) (w *xlsxWriter, err error) {
	w = &xlsxWriter{archive: zip.NewWriter(out), book: excelize.NewFile()}
	// Compression is most of a workbook's cost, so this is one of the quick levels.
	const level = 3
	w.archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, level) })
	if w.rows, err = newXLSXRows(w.book, columns); err != nil {
		return nil, err
	}
	return w, w.startSheet(1)
}

func (w *xlsxWriter) startSheet(number int) error {
	_, err := w.book.NewSheet(fmt.Sprint("Sheet", number))
	if err == nil {
		w.sheet, err = w.archive.Create(worksheetName(number))
	}
	w.rows.xml = fmt.Appendf(w.rows.xml, worksheetStart, len(w.rows.columns))
	w.rows.addHeader()
	return err
}

func worksheetName(number int) string { return fmt.Sprintf("%ssheet%d.xml", worksheetFolder, number) }

func (w *xlsxWriter) Write(cells []string) error {
	if w.rows.count == excelize.TotalRows {
		if err := errors.Join(w.endSheet(), w.startSheet(w.book.SheetCount+1)); err != nil {
			return err
		}
	}
	if err := w.rows.add(cells); err != nil || len(w.rows.xml) < bufferSize {
		return err
	}
	return w.flush()
}

func (w *xlsxWriter) flush() error {
	_, err := w.sheet.Write(w.rows.xml)
	w.rows.xml = w.rows.xml[:0]
	return err
}

func (w *xlsxWriter) endSheet() error {
	if w.sheet == nil {
		return errors.New("the worksheet could not be begun")
	}
	w.rows.xml = append(w.rows.xml, worksheetEnd...)
	return w.flush()
}

func (w *xlsxWriter) Close() error {
	return errors.Join(w.endSheet(), w.addOtherParts(), w.archive.Close(), w.book.Close())
}

func (w *xlsxWriter) addOtherParts() error {
	empty, err := w.book.WriteToBuffer()
	if err != nil {
		return err
	}
	parts, err := zip.NewReader(bytes.NewReader(empty.Bytes()), int64(empty.Len()))
	if err != nil {
		return err
	}
	for _, part := range parts.File {
		if strings.HasPrefix(part.Name, worksheetFolder) {
			continue
		}
		if err := w.archive.Copy(part); err != nil {
			return err
		}
	}
	return nil
}
