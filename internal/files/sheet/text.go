package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"unicode/utf8"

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

func (r *reader) readText(name string, content *bufio.Reader, open opener) error {
	start, _ := peek(content, utf8.UTFMax) // More than this has been read already.
	characters, err := r.charactersOf(start, open)
	if err != nil {
		return r.unusable(name, err)
	}
	text := bufio.NewReaderSize(characters.decode(content), headSize)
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
	return r.offer(&Table{Name: name, Separator: separator, next: newDelimited(withPlainLineEnds(text, head), separator, characters).next})
}

// chooseSeparator prefers one that reveals a header, and then the one that splits the most rows alike.
func chooseSeparator(head []byte, candidates string, isHeader func([]string) bool) rune {
	var best rune
	bestScore := -1
	for _, separator := range candidates {
		trial := Table{next: newDelimited(withPlainLineEnds(bytes.NewReader(head), head), separator, characters{}).next}
		_ = trial.findHeader(isHeader) // The head may end in mid-row.
		score, rowsOfWidth := 0, map[int]int{}
		for _, row := range trial.ahead {
			if width := len(row.Cells); width > 1 && row.Fault == nil {
				rowsOfWidth[width]++
				score = max(score, rowsOfWidth[width])
			}
		}
		if trial.Header != nil {
			score = headSize + len(trial.Header)
		}
		// A comma is the likeliest to be part of the text, so it loses a tie.
		if score > bestScore || score > 0 && score == bestScore && best == ',' && trial.Header == nil {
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
		return replacingCR{text: text}
	case bytes.Count(head, []byte("\r")) > 2*bytes.Count(head, []byte("\n")):
		return replacingCR{text: text, with: []byte("\n")}
	}
	return text
}

// replacingCR works on bytes, since package runes would hide those that are not UTF-8.
type replacingCR struct {
	text io.Reader
	with []byte
}

func (r replacingCR) Read(p []byte) (int, error) {
	n, err := r.text.Read(p)
	return copy(p, bytes.ReplaceAll(p[:n], []byte("\r"), r.with)), err
}

// delimited reads rows with encoding/csv, and keeps each row's own text to judge it by.
type delimited struct {
	text    io.Reader
	from    characters
	csv     *csv.Reader
	pending bytes.Buffer // read from text, and not yet part of a row
	ended   bool
}

func newDelimited(text io.Reader, separator rune, from characters) *delimited {
	d := &delimited{text: text, from: from}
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
	if bytes.IndexByte(raw, 0) >= 0 {
		row.Fault = fault.New(fault.BadInput, "the row holds bytes that are not text, or the file mixes UTF-16 with another encoding; save it as UTF-8")
	}
	row.Fault = cmp.Or(d.from.check(raw), row.Fault)
	return row, nil
}

// leniently rereads a row that was typed by hand: a quote in an unquoted cell, or a space before a quoted one.
func (d *delimited) leniently(raw []byte) ([]string, error) {
	again := csv.NewReader(bytes.NewReader(raw))
	again.Comma, again.LazyQuotes, again.TrimLeadingSpace = d.csv.Comma, true, d.csv.Comma != '\t'
	return again.Read()
}
