package sheet

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	separators = ",;\t|"
	// headSize is how much of a text is tried with each separator.
	headSize = 64 << 10
)

var (
	byteOrderMarks = regexp.MustCompile(`^\x{feff}*`)
	// separatorLine is how Excel lets a file declare its separator.
	separatorLine = regexp.MustCompile(`^"?(?i:sep)=([,;\t|])"?[,;\t|]*`)
)

func (r *reader) readText(name string, content *bufio.Reader) error {
	var decoded io.Reader = &detecting{content: content}
	if r.encoding != nil {
		decoded = decode(content, r.encoding)
	}
	text := bufio.NewReaderSize(decoded, headSize)
	head, err := peek(text, headSize)
	if err != nil {
		return r.unusable(name, err)
	}
	if bytes.Count(head, []byte{0}) > len(head)/100+1 {
		return fault.New(fault.BadInput, "%s is not text, or is UTF-16 without a byte-order mark; save it as UTF-8, or state its encoding", name)
	}
	skip, candidates := len(byteOrderMarks.Find(head)), separators
	if declared := separatorLine.FindSubmatch(head[skip:]); declared != nil {
		skip, candidates = skip+len(declared[0]), string(declared[1])
	}
	head = bytes.Clone(head[skip:])
	_, _ = text.Discard(skip) // Those bytes are in the buffer.

	separator := chooseSeparator(head, candidates, r.opts.IsHeader)
	return r.offer(&Table{Name: name, next: newDelimited(withPlainLineEnds(text, head), separator).next})
}

// chooseSeparator prefers one that reveals a header, and then the one that gives the widest rows.
func chooseSeparator(head []byte, candidates string, isHeader func([]string) bool) rune {
	var best rune
	bestScore := -1
	for _, separator := range candidates {
		trial := Table{next: newDelimited(withPlainLineEnds(bytes.NewReader(head), head), separator).next}
		_ = trial.findHeader(isHeader) // The head may end in mid-row.
		score := 0
		for _, row := range trial.ahead {
			score += max(len(row.Cells)-1, 0)
		}
		if trial.Header != nil {
			score = headSize + len(trial.Header)
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// withPlainLineEnds mends the two line ends that encoding/csv does not know: the CR of old Macs,
// and the CR CR LF of a CSV writer on a Windows text stream.
func withPlainLineEnds(text io.Reader, head []byte) io.Reader {
	switch {
	case bytes.Contains(head, []byte("\r\r\n")):
		return transform.NewReader(text, runes.Remove(runes.Predicate(func(r rune) bool { return r == '\r' })))
	case bytes.Count(head, []byte("\r")) > 2*bytes.Count(head, []byte("\n")):
		return transform.NewReader(text, runes.Map(func(r rune) rune {
			if r == '\r' {
				return '\n'
			}
			return r
		}))
	}
	return text
}

// delimited reads rows with encoding/csv, and keeps each row's own text to judge it by.
type delimited struct {
	text    io.Reader
	csv     *csv.Reader
	pending bytes.Buffer // read from text, and not yet part of a row
	ended   bool
}

func newDelimited(text io.Reader, separator rune) *delimited {
	d := &delimited{text: text}
	d.csv = csv.NewReader(bufio.NewReaderSize(d, headSize))
	d.csv.Comma, d.csv.FieldsPerRecord = separator, -1
	return d
}

func (d *delimited) Read(p []byte) (int, error) {
	if d.pending.Len() > MaxRowBytes {
		return 0, fault.New(fault.LimitExceeded, "a row is longer than the limit of %d bytes; a closing quote may be missing", MaxRowBytes)
	}
	n, err := d.text.Read(p)
	d.pending.Write(p[:n])
	d.ended = err != nil
	return n, err
}

func (d *delimited) next() (Row, error) {
	start := d.csv.InputOffset()
	cells, err := d.csv.Read()
	raw := d.pending.Next(int(d.csv.InputOffset() - start))
	row := Row{Cells: cells, Unterminated: !bytes.HasSuffix(raw, []byte("\n"))}

	malformed, isMalformed := errors.AsType[*csv.ParseError](err)
	switch {
	case err == nil:
		row.Line, _ = d.csv.FieldPos(0)
	case !isMalformed:
		return Row{}, err
	case errors.Is(err, csv.ErrBareQuote):
		row.Line = malformed.StartLine
		row.Cells, row.Fault = d.leniently(raw)
	case d.ended && d.pending.Len() == 0 && bytes.Count(raw, []byte(`"`))%2 == 1:
		return Row{}, fault.New(fault.BadInput, "the text ends inside a quoted cell of the row on line %d, so it was probably cut short", malformed.StartLine)
	default:
		row.Line = malformed.StartLine
		row.Fault = fault.New(fault.BadInput, "cell %d has a quote out of place, on line %d; write a quote inside a quoted cell twice", len(cells)+1, malformed.Line)
	}
	if !utf8.Valid(raw) || bytes.IndexByte(raw, 0) >= 0 {
		row.Fault = fault.New(fault.BadInput, "the row holds bytes that are not text in the file's encoding; save the file as UTF-8")
	}
	return row, nil
}

// leniently rereads a row that was typed by hand: a quote in an unquoted cell, or a space before a quoted one.
func (d *delimited) leniently(raw []byte) ([]string, error) {
	again := csv.NewReader(bytes.NewReader(raw))
	again.Comma, again.LazyQuotes, again.TrimLeadingSpace = d.csv.Comma, true, d.csv.Comma != '\t'
	return again.Read()
}
