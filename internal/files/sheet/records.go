package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/base/fault"
)

// offerRecords visits a table whose format names its columns, as a first row that has no line.
func (r *reader) offerRecords(name string, names []string, next func() (Row, error)) error {
	header := []Row{{Cells: names}}
	return r.offer(&Table{Name: name, IsRecords: true, next: func() (Row, error) {
		if len(header) == 0 {
			return next()
		}
		first := header[0]
		header = nil
		return first, nil
	}})
}

// readJSONLines takes its columns from the first object.
func (r *reader) readJSONLines(name string, content *bufio.Reader) error {
	lines := bufio.NewScanner(content)
	lines.Buffer(nil, MaxRowBytes)
	isRead, line := lines.Scan(), 0
	var names []string
	for key := range gjson.ParseBytes(lines.Bytes()).ForEach {
		names = append(names, key.String())
	}
	return r.offerRecords(name, names, func() (Row, error) {
		if line++; line > 1 {
			isRead = lines.Scan()
		}
		switch {
		case errors.Is(lines.Err(), bufio.ErrTooLong):
			return Row{}, fault.New(fault.LimitExceeded, "line %d is longer than the limit of %d bytes", line, MaxRowBytes)
		case lines.Err() != nil:
			return Row{}, lines.Err()
		case !isRead:
			return Row{}, io.EOF
		}
		return objectRow(line, names, lines.Bytes()), nil
	})
}

func objectRow(line int, names []string, text []byte) Row {
	row := Row{Line: line, Cells: make([]string, len(names))}
	object := gjson.ParseBytes(text)
	if len(bytes.TrimSpace(text)) > 0 && (!gjson.ValidBytes(text) || !object.IsObject()) {
		row.Fault = fault.New(fault.BadInput, "the line is not a JSON object")
		return row
	}
	at := -1
	for key, value := range object.ForEach {
		if at++; at >= len(names) || names[at] != key.String() {
			at = slices.Index(names, key.String())
		}
		if at < 0 {
			row.Fault = fault.New(fault.BadInput, "the object has the member %.60q, which the first one lacks", key.String())
			break
		}
		row.Cells[at] = value.String()
	}
	return row
}

// readParquet reads a flat file, through a temporary one as its index is at its end.
func (r *reader) readParquet(name string, content io.Reader) error {
	return withSpool(name, func(spool *os.File) error {
		size, err := io.Copy(spool, content)
		if err != nil {
			return r.unusable(name, err)
		}
		file, err := parquet.OpenFile(spool, size)
		if err != nil {
			return r.unusable(name, err)
		}
		fields := file.Schema().Fields()
		names := make([]string, len(fields))
		for i, field := range fields {
			if names[i] = field.Name(); !field.Leaf() || field.Repeated() {
				return fault.New(fault.BadInput, "%s is not a flat table: its column %s holds several values", name, field.Name())
			}
		}
		for _, group := range file.Metadata().RowGroups {
			if r.unpacked += group.TotalByteSize; r.unpacked > r.opts.MaxUnpackedBytes {
				return r.unusable(name, r.tooLarge())
			}
		}
		rows, values, line := parquet.NewReader(file), make([]parquet.Row, 1), 0
		defer func() { _ = rows.Close() }()
		return r.offerRecords(name, names, func() (Row, error) {
			if n, err := rows.ReadRows(values); n == 0 {
				return Row{}, cmp.Or(r.source.check(), err, io.EOF)
			}
			line++
			row := Row{Line: line, Cells: make([]string, len(fields))}
			for _, value := range values[0] {
				row.Cells[value.Column()] = parquetText(value, fields[value.Column()])
			}
			return row, nil
		})
	})
}

func parquetText(value parquet.Value, field parquet.Field) string {
	const secondsPerDay = 24 * 60 * 60
	switch {
	case value.IsNull():
		return ""
	case isDate(field):
		return time.Unix(int64(value.Int32())*secondsPerDay, 0).UTC().Format(time.DateOnly)
	case value.Kind() == parquet.Double:
		return strconv.FormatFloat(value.Double(), 'f', -1, 64)
	default:
		return value.String()
	}
}

func isDate(field parquet.Field) (is bool) {
	if logical := field.Type().LogicalType(); logical != nil {
		_, is = logical.Value.(*format.DateType)
	}
	return is
}
