package sheet

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/lookup"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/gias-register/gias/internal/fault"
)

// sampleSize is what the detector sees. It is slow, and learns nothing from plain ASCII.
const sampleSize = 8 << 10

func lookUpEncoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return nil, nil //nolint:nilnil // No encoding is stated.
	}
	stated, err := htmlindex.Get(name)
	if err != nil {
		return nil, fault.Invalid("encoding", "unknown encoding %q; the usual ones are utf-8, windows-1252 and utf-16le", name)
	}
	return stated, nil
}

// detect returns the form of Unicode that the sample is in, or else Windows-1252. A few accents in
// English text cannot tell one legacy code page from another, so any other has to be stated.
func detect(sample []byte) encoding.Encoding {
	for _, candidate := range chardet.DetectAll(sample) {
		name := strings.TrimSuffix(strings.ToUpper(candidate.Charset), "-SIG")
		if found, _ := lookup.LookupEncoding(name); found != nil && strings.HasPrefix(name, "UTF-") {
			return found
		}
	}
	return charmap.Windows1252
}

// decode leaves UTF-8 as it is, so that invalid bytes are reported with their row and not replaced.
func decode(content io.Reader, from encoding.Encoding) io.Reader {
	if from == unicode.UTF8 {
		return content
	}
	return from.NewDecoder().Reader(content)
}

// detecting turns bytes into UTF-8 in one pass. It puts off detection until there is something
// other than ASCII to judge by, which in an official file can be megabytes in.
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
	block := sample[:min(len(sample), sampleSize/2)]
	if len(block) == 0 {
		return 0, io.EOF
	}
	if slices.ContainsFunc(block, func(b byte) bool { return b == 0 || b >= utf8.RuneSelf }) {
		d.decoded = decode(d.content, detect(sample))
		return d.decoded.Read(p)
	}
	return d.content.Read(p[:min(len(p), len(block))])
}
