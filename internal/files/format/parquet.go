package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/parquet-go/parquet-go"
)

// cellsPerRowGroup bounds memory, as a row group is held until it is complete.
const cellsPerRowGroup = 2_000_000

const secondsPerDay = 24 * 60 * 60

const rowsPerBatch = 64

var parquetTypes = map[Type]parquet.Node{
	String:   parquet.Encoded(parquet.String(), &parquet.RLEDictionary),
	Integer:  parquet.Int(64),
	Number:   parquet.Leaf(parquet.DoubleType),
	Boolean:  parquet.Leaf(parquet.BooleanType),
	Date:     parquet.Date(),
	DateTime: parquet.Timestamp(parquet.Millisecond),
}

// orderedGroup keeps columns in our order, where parquet.Group would sort them by name.
type orderedGroup struct {
	parquet.Group
	names []string
}

func (g orderedGroup) Fields() []parquet.Field {
	fields := g.Group.Fields()
	slices.SortFunc(fields, func(a, b parquet.Field) int { return slices.Index(g.names, a.Name()) - slices.Index(g.names, b.Name()) })
	return fields
}

type parquetWriter struct {
	writer  *parquet.GenericWriter[any]
	columns []Column
	// values and text hold the rows that wait to be written together, which is quicker than one by one.
	values []parquet.Value
	text   []byte
}

func newParquetWriter(out io.Writer, columns []Column) *parquetWriter {
	root := orderedGroup{Group: parquet.Group{}, names: Parquet.Headers(columns)}
	for _, column := range columns {
		root.Group[column.Name] = parquet.Optional(parquetTypes[column.Type])
	}
	return &parquetWriter{
		writer: parquet.NewGenericWriter[any](out, parquet.NewSchema("row", root), parquet.Compression(&parquet.Snappy),
			parquet.MaxRowsPerRowGroup(int64(cellsPerRowGroup/len(columns)))),
		columns: columns,
	}
}

func (w *parquetWriter) Write(cells []string) error {
	for i, cell := range cells {
		if cell == "" {
			w.values = append(w.values, parquet.NullValue().Level(0, 0, i))
			continue
		}
		value, err := w.value(cell, w.columns[i].Type)
		if err != nil {
			return fmt.Errorf("column %s: %w", w.columns[i].Name, err)
		}
		w.values = append(w.values, value.Level(0, 1, i))
	}
	if len(w.values) < rowsPerBatch*len(w.columns) {
		return nil
	}
	return w.flush()
}

func (w *parquetWriter) flush() error {
	// A row that failed is left incomplete.
	whole := w.values[:len(w.values)-len(w.values)%len(w.columns)]
	_, err := w.writer.WriteRows(slices.Collect(slices.Chunk(parquet.Row(whole), len(w.columns))))
	w.values, w.text = w.values[:0], w.text[:0]
	return err
}

func (w *parquetWriter) Close() error { return errors.Join(w.flush(), w.writer.Close()) }

func (w *parquetWriter) value(cell string, kind Type) (parquet.Value, error) {
	switch kind {
	case Integer:
		n, err := strconv.ParseInt(cell, 10, 64)
		return parquet.Int64Value(n), err
	case Number:
		n, err := strconv.ParseFloat(cell, 64)
		return parquet.DoubleValue(n), err
	case Boolean:
		return parquet.BooleanValue(cell == "true"), nil
	case Date:
		day, err := time.Parse(time.DateOnly, cell)
		return parquet.Int32Value(int32(day.Unix() / secondsPerDay)), err //nolint:gosec // Four-digit years fit.
	case DateTime:
		moment, err := time.Parse(time.RFC3339, cell)
		return parquet.Int64Value(moment.UnixMilli()), err
	default:
		w.text = append(w.text, cell...)
		return parquet.ByteArrayValue(w.text[len(w.text)-len(cell):]), nil
	}
}

func inspectParquet(file *io.SectionReader) (Contents, error) {
	opened, err := parquet.OpenFile(file, file.Size())
	if err != nil {
		return Contents{}, err
	}
	var contents Contents
	for _, field := range opened.Schema().Fields() {
		contents.Headers = append(contents.Headers, field.Name())
	}
	// The rows are decoded, not taken from the footer's count.
	reader := parquet.NewReader(opened)
	defer func() { _ = reader.Close() }()
	for batch := make([]parquet.Row, 256); ; {
		n, err := reader.ReadRows(batch)
		contents.Rows += n
		if errors.Is(err, io.EOF) {
			return contents, nil
		} else if err != nil {
			return Contents{}, err
		}
	}
}
