package bulk

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

// Format is a kind of file that a steward can open, edit and upload.
type Format string

// The formats.
const (
	CSV  = Format(format.CSV)
	XLSX = Format(format.XLSX)
)

// File is a sheet to download.
type File struct {
	Name      string
	MediaType string
	Content   []byte
	// RowCount leaves out the header.
	RowCount int
}

// Base64 returns the content as GraphQL carries it.
func (f *File) Base64() string { return base64.StdEncoding.EncodeToString(f.Content) }

// writeFile makes a file of the rows that fill gives to write.
func writeFile(stem string, as Format, columns []format.Column, fill func(write func([]string) error) error) (*File, error) {
	var content bytes.Buffer
	file := &File{Name: stem + ".xlsx", MediaType: format.Format(as).ContentType()}
	if as == CSV {
		file.Name = stem + ".csv"
		content.WriteString("\ufeff") // Without it, Excel reads UTF-8 as Windows-1252.
	}
	writer, err := format.Format(as).NewWriter(&content, columns)
	if err != nil {
		return nil, err
	}
	err = fill(func(cells []string) error {
		file.RowCount++
		return writer.Write(cells)
	})
	if err := errors.Join(err, writer.Close()); err != nil {
		return nil, err
	}
	file.Content = content.Bytes()
	return file, nil
}

// Failures returns an upload's sheet with a last column of reasons, ready to be put right and uploaded again.
// Unless allRows is set, it has only the rows that fail.
func (s *Service) Failures(ctx context.Context, upload *Upload, as Format, allRows bool) (*File, error) {
	at, leave, err := s.sitDown(ctx)
	if err != nil {
		return nil, err
	}
	defer leave()

	header := upload.header
	reasons := slices.IndexFunc(header, func(cell string) bool { return typed.Key(cell) == typed.Key(reasonsHeader) })
	if reasons < 0 {
		reasons, header = len(header), append(slices.Clone(header), reasonsHeader)
	}
	columns := make([]format.Column, len(header))
	for i, cell := range header {
		columns[i] = format.Column{Header: typed.GuardFormula(cell), Type: format.String}
	}
	results := []request.Result{request.Fails}
	if allRows {
		results = nil
	}
	return writeFile(fmt.Sprintf("bulk-update-%d-failures", upload.ID), as, columns, func(write func([]string) error) error {
		for after := 0; ; {
			batch, err := s.readMessages(ctx, upload, Rows{Results: results}, workflow.BatchSize, after)
			if err != nil || len(batch) == 0 {
				return err
			}
			for _, stored := range batch {
				r, err := rowOf(stored, at.Keyring)
				if err != nil {
					return err
				}
				if err := write(r.withReasons(len(upload.header), reasons, orZero(stored.Reasons))); err != nil {
					return err
				}
				after = r.line
			}
		}
	})
}

// withReasons fits a row to the header's width. Cells beyond it are quoted with the reasons, so that none is lost.
func (r *row) withReasons(width, column int, reasons string) []string {
	cells := make([]string, max(width, column+1))
	copy(cells[:width], r.Cells)
	for i := width; i < len(r.Cells); i++ {
		if text := r.cell(i); text != "" {
			reasons += fmt.Sprintf(" Column %s held %q.", columnName(i+1), text)
		}
	}
	cells[column] = reasons
	return cells
}
