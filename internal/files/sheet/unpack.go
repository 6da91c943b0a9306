package sheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding"

	"github.com/gias-register/gias/internal/base/fault"
)

const bufferSize = 256 << 10

// foreignFormats are files that people mistake for tables that we can read, by their first bytes.
var foreignFormats = map[string]string{
	"\xd0\xcf\x11\xe0":    "an old or password-protected Office file",
	"%PDF-":               "a PDF",
	"\x89PNG":             "an image",
	"\xff\xd8\xff":        "an image",
	"7z\xbc\xaf":          "a 7-Zip archive",
	"Rar!\x1a":            "a RAR archive",
	"PAR1\x15":            "a Parquet file",
	"\xfd7zXZ":            "an xz archive",
	"\x28\xb5\x2f\xfd":    "a Zstandard archive",
	"SQLite format 3\x00": "an SQLite database",
}

// reader is the state of one call of Read.
type reader struct {
	opts     Options
	encoding encoding.Encoding
	visit    func(*Table) error
	source   *source
	// unpacked counts what has come out of archives, and text what the cells have come to.
	unpacked, text int64
	tables         int
}

// opener starts some content from its beginning. Text is read twice, the first time for its encoding.
type opener func() (io.Reader, error)

// read visits the tables in some content, which lies inside depth archives.
func (r *reader) read(name string, open opener, depth int) error {
	content, err := open()
	if err != nil {
		return r.unusable(name, err)
	}
	buffered := bufio.NewReaderSize(content, bufferSize)
	start, err := peek(buffered, 16)
	if err != nil {
		return r.unusable(name, err)
	}
	switch {
	case r.opts.AllowRecords && bytes.HasPrefix(start, []byte("PAR1")):
		return r.readParquet(name, buffered)
	case r.opts.AllowRecords && bytes.HasPrefix(start, []byte(`{"`)):
		return r.readJSONLines(name, buffered)
	}
	for signature, format := range foreignFormats {
		if bytes.HasPrefix(start, []byte(signature)) {
			return notATable(name, format)
		}
	}
	isGzip := bytes.HasPrefix(start, []byte("\x1f\x8b"))
	isZip := bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.HasPrefix(start, []byte("PK\x05\x06"))
	switch {
	case !isGzip && !isZip:
		return r.readText(name, buffered, open)
	case depth > MaxNesting:
		return fault.New(fault.LimitExceeded, "%s lies inside more than %d archives", name, MaxNesting)
	case isGzip:
		return r.read(name, r.gunzip(open), depth+1)
	}
	if whole, ok := content.(*io.SectionReader); ok {
		return r.readZip(name, whole, whole.Size(), depth)
	}
	return r.spoolZip(name, buffered, depth)
}

func (r *reader) gunzip(open opener) opener {
	return func() (io.Reader, error) {
		packed, err := open()
		if err != nil {
			return nil, err
		}
		content, err := gzip.NewReader(bufio.NewReaderSize(packed, bufferSize))
		return unpacking{content, r}, err
	}
}

// spoolZip reads a zip file inside another archive through a temporary file, as its index is at its end.
func (r *reader) spoolZip(name string, content io.Reader, depth int) error {
	return withSpool(name, func(spool *os.File) error {
		size, err := io.Copy(spool, content)
		if err != nil {
			return r.unusable(name, err)
		}
		return r.readZip(name, spool, size, depth)
	})
}

func withSpool(name string, use func(*os.File) error) error {
	spool, err := os.CreateTemp("", "gias-sheet-*")
	if err != nil {
		return fmt.Errorf("unpack %s: %w", name, err)
	}
	defer func() { _, _ = spool.Close(), os.Remove(spool.Name()) }()
	return use(spool)
}

func (r *reader) readZip(name string, data io.ReaderAt, size int64, depth int) error {
	archive, err := zip.NewReader(data, size)
	if err != nil {
		return r.unusable(name, err)
	}
	if len(archive.File) > MaxMembers {
		return fault.New(fault.LimitExceeded, "%s holds %d files; the limit is %d", name, len(archive.File), MaxMembers)
	}
	var declared uint64
	for _, member := range archive.File {
		// archive/zip refuses a member that outgrows its declared size, so this sum can be trusted.
		declared += min(member.UncompressedSize64, 1<<48)
	}
	if declared > uint64(r.opts.MaxUnpackedBytes-r.unpacked) { //nolint:gosec // Reading stops before the difference is negative.
		return r.unusable(name, r.tooLarge())
	}
	holds := func(member string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == member })
	}
	switch {
	case holds("xl/workbook.xml"):
		r.unpacked += int64(declared) //nolint:gosec // Checked against the limit above.
		return r.readWorkbook(name, archive)
	case holds("[Content_Types].xml"), holds("mimetype"):
		return notATable(name, "an office document other than XLSX")
	}
	slices.SortFunc(archive.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	var names []string
	for _, member := range archive.File {
		if !member.FileInfo().IsDir() && mayHoldTables(member.Name) {
			names = append(names, member.Name)
		}
	}
	if r.opts.Choose != nil {
		names = r.opts.Choose(names)
	}
	for _, member := range archive.File {
		if !slices.Contains(names, member.Name) {
			continue
		}
		if err := r.readMember(name+"/"+member.Name, member, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readMember(name string, member *zip.File, depth int) error {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return notATable(name, "password-protected")
	}
	return r.read(name, func() (io.Reader, error) {
		content, err := member.Open() // It holds only memory, so it need not be closed.
		return unpacking{content, r}, err
	}, depth)
}

// offer visits a table, unless it is empty.
func (r *reader) offer(table *Table) error {
	next := table.next
	table.next = func() (Row, error) {
		row, err := next()
		if err == nil {
			err = r.count(row)
		}
		if err != nil && err != io.EOF { //nolint:errorlint // A wrapped EOF is a cut-off file.
			return Row{}, r.unusable(table.Name, err)
		}
		return row, err
	}
	if err := table.findHeader(r.opts.IsHeader); err != nil {
		return err
	}
	if table.Header == nil && len(table.ahead) == 0 {
		return nil
	}
	r.tables++
	return r.visit(table)
}

// count holds the cells to their limit, however few bytes they took in the file. An empty cell counts as its separator.
func (r *reader) count(row Row) error {
	for _, cell := range row.Cells {
		r.text += int64(len(cell)) + 1
	}
	if r.text > r.opts.MaxTextBytes {
		return fault.New(fault.LimitExceeded, "its cells hold more than the limit of %d bytes of text, by line %d", r.opts.MaxTextBytes, row.Line)
	}
	return nil
}

// unusable explains a failure to read. It blames the file only if its bytes did arrive.
func (r *reader) unusable(name string, err error) error {
	if r.source.err != nil {
		return fmt.Errorf("read %s: %w", name, r.source.err)
	}
	if _, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("unpack %s: %w", name, err)
	}
	if cause, ok := errors.AsType[*fault.Error](err); ok {
		return fault.New(cause.Code, "%s: %s", name, cause.Message)
	}
	return fault.New(fault.BadInput, "%s is damaged or was cut short (%v)", name, err)
}

func (r *reader) tooLarge() error {
	return fault.New(fault.LimitExceeded, "it unpacks to more than the limit of %d bytes", r.opts.MaxUnpackedBytes)
}

func notATable(name, what string) error {
	return fault.New(fault.BadInput, "%s is %s; save it as CSV or XLSX", name, what)
}

// peek returns the next n bytes, or as many as are left.
func peek(r *bufio.Reader, n int) ([]byte, error) {
	next, err := r.Peek(n)
	if err == io.EOF {
		err = nil
	}
	return next, err
}

// unpacking counts what comes out of an archive against the limit.
type unpacking struct {
	content io.Reader
	*reader
}

func (u unpacking) Read(p []byte) (int, error) {
	n, err := u.content.Read(p)
	if u.unpacked += int64(n); u.unpacked > u.opts.MaxUnpackedBytes {
		return 0, u.tooLarge()
	}
	return n, err
}

// source is the file itself: the one place that reports progress and notices cancellation.
type source struct {
	file      File
	cancelled func() error
	progress  func(int64)
	read      int64
	// isQuiet keeps a reading out of the progress.
	isQuiet bool
	err     error
}

func (s *source) check() error {
	if s.err == nil {
		s.err = s.cancelled()
	}
	return s.err
}

func (s *source) ReadAt(p []byte, offset int64) (int, error) {
	if err := s.check(); err != nil {
		return 0, err
	}
	n, err := s.file.Data.ReadAt(p, offset)
	if err != nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
	if s.progress != nil && !s.isQuiet {
		s.read += int64(n)
		s.progress(min(s.read, s.file.Size))
	}
	return n, err
}
