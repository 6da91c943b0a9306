package format

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"slices"

	"github.com/gias-register/gias/internal/base/typed"
)

type csvWriter struct {
	out     *bufio.Writer
	csv     *csv.Writer
	columns []Column
	guarded []string
}

func newCSVWriter(out io.Writer, columns []Column) (*csvWriter, error) {
	buffered := bufio.NewWriterSize(out, bufferSize)
	w := &csvWriter{out: buffered, csv: csv.NewWriter(buffered), columns: columns, guarded: make([]string, len(columns))}
	for i, header := range CSV.Headers(columns) {
		w.guarded[i] = typed.GuardFormula(header)
	}
	return w, w.csv.Write(w.guarded)
}

func (w *csvWriter) Write(cells []string) error {
	if len(cells) == 1 && cells[0] == "" {
		// encoding/csv would write an empty line, which readers skip. It shares our buffer, so the order holds.
		_, err := w.out.WriteString("\"\"\n")
		return err
	}
	for i, cell := range cells {
		if w.columns[i].Type == String {
			cell = typed.GuardFormula(cell)
		}
		w.guarded[i] = cell
	}
	return w.csv.Write(w.guarded)
}

func (w *csvWriter) Close() error { return w.out.Flush() }

func inspectCSV(file io.Reader) (Contents, error) {
	reader := csv.NewReader(bufio.NewReaderSize(file, bufferSize))
	reader.ReuseRecord = true
	headers, err := reader.Read()
	if err != nil {
		return Contents{}, err
	}
	// The first row sets the width for the rest, as one official layout has rows shorter than its header.
	reader.FieldsPerRecord = 0
	for contents := (Contents{Headers: slices.Clone(headers)}); ; contents.Rows++ {
		if _, err := reader.Read(); errors.Is(err, io.EOF) {
			return contents, nil
		} else if err != nil {
			return Contents{}, err
		}
	}
}
