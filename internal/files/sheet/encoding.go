package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gias-register/gias/internal/base/fault"
)

// characters is the one encoding in which a text is read, from its first byte to its last.
type characters struct {
	encoding.Encoding

	// firstNotUTF8 is the line that ruled out UTF-8, where neither the file nor its user named an encoding.
	firstNotUTF8 int
}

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

// charactersOf goes by a byte-order mark, or else by what the user stated. Other text is UTF-8 if all of it is valid as that.
func (r *reader) charactersOf(start []byte, open opener) (characters, error) {
	if _, name, isMarked := charset.DetermineEncoding(start, ""); isMarked {
		marked, err := htmlindex.Get(name)
		return characters{Encoding: marked}, err
	}
	if r.encoding != nil {
		return characters{Encoding: r.encoding}, nil
	}
	// This reading is not counted, as the one that follows will be.
	defer func(unpacked int64) { r.unpacked, r.source.isQuiet = unpacked, false }(r.unpacked)
	r.source.isQuiet = true
	content, err := open()
	if err != nil {
		return characters{}, err
	}
	var valid lineCounter
	_, err = io.Copy(&valid, transform.NewReader(content, encoding.UTF8Validator))
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return characters{Encoding: charmap.Windows1252, firstNotUTF8: cmp.Or(valid.feeds, valid.returns) + 1}, nil
	}
	return characters{Encoding: unicode.UTF8}, err
}

type lineCounter struct{ feeds, returns int }

func (c *lineCounter) Write(text []byte) (int, error) {
	c.feeds += bytes.Count(text, []byte("\n"))
	c.returns += bytes.Count(text, []byte("\r"))
	return len(text), nil
}

// decode leaves UTF-8 as it is, so that invalid bytes are reported with their row and not replaced.
func (c characters) decode(content io.Reader) io.Reader {
	if c.Encoding == unicode.UTF8 {
		return content
	}
	return c.NewDecoder().Reader(content)
}

// continuation is what Windows-1252 makes of the later bytes of a UTF-8 character.
const continuation = `[\x{a0}-\x{bf}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ\x{fffd}]`

// misread matches what it makes of a UTF-8 character, of a byte-order mark, and of a byte that it does not have.
// Letters that end real words are left out, as the É’ of CAFÉ’S is valid UTF-8 by chance.
var misread = regexp.MustCompile(`[Â-ÅÈÌÎ-Ñ×-Û]` + continuation + `|[à-èê-ô]` + continuation + `{2}|ÿþ|þÿ|\x{fffd}`)

// check returns why a row's decoded text cannot be trusted, or nil.
func (c characters) check(text []byte) error {
	switch {
	case !utf8.Valid(text):
		return fault.New(fault.BadInput, "the file mixes encodings: this row is not UTF-8; retype it, or save the file as UTF-8")
	case c.firstNotUTF8 != 0 && slices.ContainsFunc(beyondASCII(text), misread.Match):
		return fault.New(fault.BadInput, "the file mixes encodings: line %d is not UTF-8, and as Windows-1252 this row would read %q; "+
			"retype the odd line, or name the file's encoding", c.firstNotUTF8, misread.Find(text))
	}
	return nil
}

// beyondASCII returns the runs of other characters, which spares a pattern that matches only those the rest of a row.
func beyondASCII(text []byte) (runs [][]byte) {
	for i := 0; i < len(text); i++ {
		start := i
		for i < len(text) && text[i] >= utf8.RuneSelf {
			i++
		}
		if i > start {
			runs = append(runs, text[start:i])
		}
	}
	return runs
}
