// Package sheet reads tables from files as people really have them: delimited text in any
// usual encoding and XLSX workbooks, loose or inside gzip and zip archives.
package sheet

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

// Limits that hold for every file.
const (
	// DefaultMaxUnpackedBytes is what one file's archives may unpack to, unless Options says otherwise.
	DefaultMaxUnpackedBytes = 8 << 30
	// MaxNesting is how many archives may enclose one another.
	MaxNesting = 3
	// MaxMembers is how many files one zip archive may hold.
	MaxMembers = 10_000
	// MaxColumns is how many cells a row may have.
	MaxColumns = 2_000
	// MaxCellBytes is the size of the longest cell.
	MaxCellBytes = 128 << 10
	// MaxRowBytes is the size of the longest row of text.
	MaxRowBytes = 1 << 20
	// MaxTitleRows is how many filled rows may stand above the header.
	MaxTitleRows = 50
)

// File is the content of one file. Its format is told by content; the name is for messages.
type File struct {
	Name string
	Data io.ReaderAt
	Size int64
}

// Options says how to read a file.
type Options struct {
	// Encoding names the character encoding of text, such as "windows-1252". Empty means UTF-8 or
	// Windows-1252, as the whole text shows. A byte-order mark overrides either.
	Encoding string
	// IsHeader recognises the header row, which also settles the separator. It may be called on
	// any of the first rows, split in several ways. Nil means that tables have no header.
	IsHeader func(cells []string) bool
	// AllowRecords lets a file be JSON Lines or Parquet.
	AllowRecords bool
	// Choose picks which members of a zip archive to read, from their names. Nil means all that may hold tables.
	Choose func(names []string) []string
	// Progress hears how many of the file's own bytes have been read so far.
	Progress func(bytesOfFileRead int64)
	// MaxUnpackedBytes caps all that the file unpacks to. Zero means DefaultMaxUnpackedBytes.
	MaxUnpackedBytes int64
	// MaxTextBytes caps the text of all its cells, which a workbook may hold once and use often. Zero means MaxUnpackedBytes.
	MaxTextBytes int64
}

// Table is one text file or worksheet. It is valid only while it is being visited.
type Table struct {
	// Name is the file's name, followed by those of the archive member and worksheet, if any.
	Name string
	// Header is nil if no row was recognised as one.
	Header []string
	// HeaderLine is the line on which the header stands.
	HeaderLine int
	// FirstRow is the first filled row, to show when there is no header.
	FirstRow []string
	// Worksheet is true for a table from a workbook, whose short rows are padded to the header's width.
	Worksheet bool
	// Separator is zero in a worksheet.
	Separator rune
	// IsRecords is true for one from JSON Lines or Parquet, which have their own way to say null.
	IsRecords bool

	ahead []Row
	next  func() (Row, error)
}

// Row is one filled row. Its cells are not trimmed, may differ in number from the header's,
// and are the caller's to keep.
type Row struct {
	// Line is the line of text on which the row starts, or its row in a worksheet, from 1.
	Line  int
	Cells []string
	// Fault says why a malformed row cannot be read. The rows after it can.
	Fault error
	// Unterminated marks the last row of a text that has no final line end. If that row is
	// also short, the file was probably cut off.
	Unterminated bool
}

// Read calls visit for each table in the file, and stops at the first error.
// A file that is empty, damaged, over a limit or not a table gives a fault that names it.
func Read(ctx context.Context, file File, opts Options, visit func(*Table) error) error {
	stated, err := lookUpEncoding(opts.Encoding)
	if err != nil {
		return err
	}
	opts.MaxUnpackedBytes = cmp.Or(opts.MaxUnpackedBytes, DefaultMaxUnpackedBytes)
	opts.MaxTextBytes = cmp.Or(opts.MaxTextBytes, opts.MaxUnpackedBytes)
	r := &reader{
		opts:     opts,
		encoding: stated,
		visit:    visit,
		source:   &source{file: file, cancelled: ctx.Err, progress: opts.Progress},
	}
	open := func() (io.Reader, error) { return io.NewSectionReader(r.source, 0, file.Size), nil }
	if err := r.read(file.Name, open, 0); err != nil {
		return err
	}
	if r.tables == 0 {
		return fault.New(fault.BadInput, "%s is empty: it holds no table", file.Name)
	}
	return nil
}

// Rows yields the rows under the header, or all of them if there is none, once.
// An error means that the file is unusable, and ends the sequence.
func (t *Table) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for {
			row, err := t.pop()
			if errors.Is(err, io.EOF) {
				return
			}
			if missing := len(t.Header) - len(row.Cells); t.Worksheet && missing > 0 {
				row.Cells = append(row.Cells, make([]string, missing)...)
			}
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

// Unguard takes away the apostrophe that keeps a cell of text from being run as a formula. Other formats need none.
func (t *Table) Unguard(cell string) string {
	if t.Worksheet || t.IsRecords {
		return cell
	}
	return typed.UnguardFormula(cell)
}

func (t *Table) pop() (Row, error) {
	if len(t.ahead) == 0 {
		return t.nextFilled()
	}
	row := t.ahead[0]
	t.ahead = t.ahead[1:]
	return row, nil
}

func (t *Table) nextFilled() (Row, error) {
	for {
		row, err := t.next()
		switch {
		case err != nil:
			return Row{}, err
		case row.Fault != nil || !blank(row.Cells):
			row.Fault = cmp.Or(row.Fault, checkSize(row.Cells))
			if len(row.Cells) > MaxColumns {
				row.Cells = slices.Clone(row.Cells[:MaxColumns]) // The caller may keep the row.
			}
			return row, nil // One row's fault does not end the file.
		}
	}
}

// findHeader reads up to the header. Without one, the rows that it read are kept for Rows.
func (t *Table) findHeader(isHeader func([]string) bool) error {
	for len(t.ahead) <= MaxTitleRows {
		row, err := t.nextFilled()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if t.FirstRow == nil {
			t.FirstRow = row.Cells
		}
		if isHeader != nil && row.Fault == nil && isHeader(row.Cells) {
			t.Header, t.HeaderLine, t.ahead = row.Cells, row.Line, nil
			return nil
		}
		t.ahead = append(t.ahead, row)
	}
	return nil
}

func blank(cells []string) bool {
	for _, cell := range cells {
		// DOS tools end a file with Ctrl-Z.
		if cell = strings.TrimSpace(cell); cell != "" && cell != "\x1a" {
			return false
		}
	}
	return true
}

func checkSize(cells []string) error {
	if len(cells) > MaxColumns {
		return fault.New(fault.LimitExceeded, "the row has %d cells; the limit is %d", len(cells), MaxColumns)
	}
	for i, cell := range cells {
		if len(cell) > MaxCellBytes {
			return fault.New(fault.LimitExceeded, "cell %d holds %d bytes; the limit is %d", i+1, len(cell), MaxCellBytes)
		}
	}
	return nil
}
