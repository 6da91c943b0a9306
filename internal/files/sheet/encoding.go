package sheet

import (
	"bufio"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/gias-register/gias/internal/base/fault"
)

// sampleSize is as much as the charset package looks at.
const sampleSize = 1024

func lookUpEncoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return nil, nil // None is stated.
	}
	stated, err := htmlindex.Get(name)
	if err != nil {
		return nil, fault.Invalid("encoding", "unknown encoding %q; the usual ones are utf-8, windows-1252 and utf-16le", name)
	}
	return stated, nil
}

// decode leaves UTF-8 as it is, so that invalid bytes are reported with their row and not replaced.
func decode(content io.Reader, from encoding.Encoding) io.Reader {
	if from == unicode.UTF8 {
		return content
	}
	return from.NewDecoder().Reader(content)
}

// detecting turns UTF-8, UTF-16 or Windows-1252 into UTF-8 in one pass. It asks which of them it has
// at the first byte that is not ASCII, which in an official file can be megabytes in.
type detecting struct {
	content *bufio.Reader
	decoded io.Reader
}

func (d *detecting) Read(p []byte) (int, error) {
	if d.decoded != nil {
		return d.decoded.Read(p)
	}
	sample, err := peek(d.content, sampleSize)
	if err != nil {
		return 0, err
	}
	ascii := slices.IndexFunc(sample, func(b byte) bool { return b >= utf8.RuneSelf })
	switch {
	case ascii < 0:
		return d.content.Read(p[:min(len(p), sampleSize)])
	case ascii > 0:
		return d.content.Read(p[:min(len(p), ascii)])
	}
	// Without the line end, a last character would be taken for a cut-off one and ignored.
	_, name, _ := charset.DetermineEncoding(slices.Concat(sample, []byte("\n")), "")
	found, err := htmlindex.Get(name)
	if err != nil {
		return 0, err
	}
	d.decoded = decode(d.content, found)
	return d.decoded.Read(p)
}
