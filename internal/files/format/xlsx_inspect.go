package format

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/klauspost/compress/flate"
)

// inspectXLSX reads a workbook that xlsxWriter made. Every part must have its checksum, and be whole XML.
func inspectXLSX(file *io.SectionReader) (Contents, error) {
	book, err := zip.NewReader(file, file.Size())
	if err != nil {
		return Contents{}, err
	}
	book.RegisterDecompressor(zip.Deflate, flate.NewReader)
	var contents Contents
	var workbook struct {
		Sheets []struct{} `xml:"sheets>sheet"`
	}
	if err := decodePart(book, "xl/workbook.xml", "workbook", &workbook); err != nil {
		return Contents{}, err
	}
	for i := range workbook.Sheets {
		var header struct {
			Cells []string `xml:"c>is>t"`
		}
		if err := decodePart(book, worksheetName(i+1), "row", &header); err != nil {
			return Contents{}, err
		}
		contents.Headers, contents.Rows = header.Cells, contents.Rows-1
	}
	for _, member := range book.File {
		part, err := member.Open() // It holds only memory, so it need not be closed.
		if err != nil {
			return Contents{}, err
		}
		rows, err := countRows(part)
		if err != nil {
			return Contents{}, fmt.Errorf("%s: %w", member.Name, err)
		}
		contents.Rows += rows
	}
	return contents, nil
}

// decodePart reads the first element of a name.
func decodePart[T any](book *zip.Reader, name, element string, into *T) error {
	part, err := book.Open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	for decoder := xml.NewDecoder(part); ; {
		token, err := decoder.Token()
		if err != nil {
			return fmt.Errorf("%s has no %s: %w", name, element, err)
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == element {
			return decoder.DecodeElement(into, &start)
		}
	}
}

var errUnbalanced = errors.New("its elements do not close in order")

// countRows counts the row elements of a document, and checks that its elements nest and that its text is XML's.
// encoding/xml takes twenty times as long.
func countRows(document io.Reader) (rows int, err error) {
	// No cell's text fills this, even if all of it is escaped.
	reader := bufio.NewReaderSize(document, 1<<20)
	// open holds the names of the open elements, each after a space.
	var open []byte
	for {
		// The writer escapes this character everywhere but at the end of a tag.
		piece, err := reader.ReadSlice('>')
		if errors.Is(err, io.EOF) && len(open) == 0 && len(bytes.TrimSpace(piece)) == 0 {
			return rows, nil
		} else if err != nil {
			return 0, errors.Join(errUnbalanced, err)
		}
		start := bytes.IndexByte(piece, '<')
		if start < 0 || start > 0 && !isText(piece[:start]) {
			return 0, fmt.Errorf("%.60q is not XML", piece)
		}
		tag := piece[start+1:]
		name := tag[:nameLength(tag)]
		switch {
		case tag[0] == '?':
		case tag[0] == '/':
			last := bytes.LastIndexByte(open, ' ')
			if last < 0 || !bytes.Equal(open[last+1:], tag[1:len(tag)-1]) {
				return 0, errUnbalanced
			}
			open = open[:last]
		case piece[len(piece)-2] != '/':
			open = append(append(open, ' '), name...)
		}
		if string(name) == "row" {
			rows++
		}
	}
}

func nameLength(tag []byte) (n int) {
	for tag[n] > ' ' && tag[n] != '>' && tag[n] != '/' {
		n++
	}
	return n
}

// isText leaves to encoding/xml only the rare text that is not plain.
func isText(text []byte) bool {
	for _, b := range text {
		if b < ' ' || b == '&' || b >= utf8.RuneSelf {
			_, err := xml.NewDecoder(bytes.NewReader(text)).RawToken()
			return err == nil
		}
	}
	return true
}
