package format

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/tidwall/gjson"
)

type jsonLinesWriter struct {
	out     *bufio.Writer
	columns []Column
	// keys holds what goes before each column's value.
	keys [][]byte
	line []byte
}

func newJSONLinesWriter(out io.Writer, columns []Column) *jsonLinesWriter {
	w := &jsonLinesWriter{out: bufio.NewWriterSize(out, bufferSize), columns: columns}
	for _, column := range columns {
		w.keys = append(w.keys, append(appendString(nil, column.Name), ':'))
	}
	return w
}

func (w *jsonLinesWriter) Write(cells []string) error {
	line := w.line[:0]
	line = append(line, '{')
	for i, cell := range cells {
		if i > 0 {
			line = append(line, ',')
		}
		line = append(line, w.keys[i]...)
		switch kind := w.columns[i].Type; {
		case cell == "":
			line = append(line, "null"...)
		case kind == Integer || kind == Number || kind == Boolean:
			line = append(line, cell...)
		default:
			line = appendString(line, cell)
		}
	}
	line = append(line, "}\n"...)
	w.line = line
	_, err := w.out.Write(line)
	return err
}

func (w *jsonLinesWriter) Close() error { return w.out.Flush() }

// appendString leaves to encoding/json only the rare text that needs escaping.
func appendString(line []byte, text string) []byte {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b > '~' || b == '"' || b == '\\' {
			quoted, _ := json.Marshal(text) // A string cannot fail.
			return append(line, quoted...)
		}
	}
	return append(append(append(line, '"'), text...), '"')
}

func inspectJSONLines(file io.Reader) (Contents, error) {
	const longestLine = 16 << 20
	var contents Contents
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, bufferSize), longestLine)
	for lines.Scan() {
		if contents.Rows++; !gjson.ValidBytes(lines.Bytes()) {
			return Contents{}, fmt.Errorf("line %d is not JSON", contents.Rows)
		}
		if contents.Rows == 1 {
			contents.Headers = keysOf(lines.Bytes())
		}
	}
	return contents, lines.Err()
}

// keysOf returns the keys of a valid, flat object in order.
func keysOf(object []byte) []string {
	keys := []string{}
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, _ = decoder.Token()
	for decoder.More() {
		key, _ := decoder.Token()
		keys = append(keys, fmt.Sprint(key))
		_, _ = decoder.Token()
	}
	return keys
}
