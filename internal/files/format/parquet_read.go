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

// rowsAtOnce is how many rows ReadParquet decodes of each column in turn.
const rowsAtOnce = 256

// ReadParquet calls visit with the named columns of each row, as the text that a [Writer] took. It must not keep the slice.
func ReadParquet(file *io.SectionReader, names []string, visit func(cells []string) error) error {
	opened, err := parquet.OpenFile(file, file.Size(), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return err
	}
	leaves := make([]parquet.LeafColumn, len(names))
	for i, name := range names {
		var found bool
		if leaves[i], found = opened.Schema().Lookup(name); !found {
			return fmt.Errorf("the file has no column %s", name)
		}
	}
	for _, group := range opened.RowGroups() {
		if err := readRowGroup(group, leaves, visit); err != nil {
			return err
		}
	}
	return nil
}

func readRowGroup(group parquet.RowGroup, leaves []parquet.LeafColumn, visit func(cells []string) error) error {
	columns := make([]columnReader, len(leaves))
	for i, leaf := range leaves {
		values := parquet.NewColumnChunkValueReader(group.ColumnChunks()[leaf.ColumnIndex])
		defer values.Close()
		columns[i] = columnReader{values: values, appendText: textOf(leaf.Node.Type())}
	}
	width := len(columns)
	cells, decoded := make([]string, rowsAtOnce*width), make([]parquet.Value, rowsAtOnce)
	for left := int(group.NumRows()); left > 0; left -= rowsAtOnce {
		rows := min(left, rowsAtOnce)
		for i := range columns {
			if err := columns[i].read(decoded[:rows], func(row int, text string) { cells[row*width+i] = text }); err != nil {
				return err
			}
		}
		for row := range slices.Chunk(cells[:rows*width], width) {
			if err := visit(row); err != nil {
				return err
			}
		}
	}
	return nil
}

type columnReader struct {
	values     parquet.ValueReader
	appendText func([]byte, parquet.Value) []byte
	text       []byte
	ends       []int
}

// read takes as many values as there is room for. One allocation holds the text of them all.
func (c *columnReader) read(room []parquet.Value, put func(row int, text string)) error {
	c.text, c.ends = c.text[:0], c.ends[:0]
	for len(c.ends) < len(room) {
		n, err := c.values.ReadValues(room[len(c.ends):])
		for _, value := range room[len(c.ends):][:n] {
			if !value.IsNull() {
				c.text = c.appendText(c.text, value)
			}
			c.ends = append(c.ends, len(c.text))
		}
		if err != nil && (!errors.Is(err, io.EOF) || len(c.ends) < len(room)) {
			return fmt.Errorf("read a column: %w", err)
		}
	}
	text, start := string(c.text), 0
	for row, end := range c.ends {
		put(row, text[start:end])
		start = end
	}
	return nil
}

// textOf is the inverse of parquetValue.
func textOf(kind parquet.Type) func([]byte, parquet.Value) []byte {
	is := func(own Type) bool { return parquet.EqualTypes(kind, parquetTypes[own].Type()) }
	switch {
	case is(Date):
		return func(to []byte, v parquet.Value) []byte {
			return time.Unix(int64(v.Int32())*secondsPerDay, 0).UTC().AppendFormat(to, time.DateOnly)
		}
	case is(DateTime):
		return func(to []byte, v parquet.Value) []byte {
			return time.UnixMilli(v.Int64()).UTC().AppendFormat(to, time.RFC3339)
		}
	case is(Integer):
		return func(to []byte, v parquet.Value) []byte { return strconv.AppendInt(to, v.Int64(), 10) }
	case is(Number):
		return func(to []byte, v parquet.Value) []byte { return strconv.AppendFloat(to, v.Double(), 'f', -1, 64) }
	case is(Boolean):
		return func(to []byte, v parquet.Value) []byte { return strconv.AppendBool(to, v.Boolean()) }
	default:
		return func(to []byte, v parquet.Value) []byte { return append(to, v.ByteArray()...) }
	}
}
