package recordsql

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/internal/register"
)

// Rows gathers rows for COPY in its text format. Values are text already, and PostgreSQL parses them
// for less than it would cost to convert each to a Go type for the binary format.
type Rows struct {
	data []byte
}

var (
	copyEscapes  = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`, "\r", `\r`)
	arrayEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, ",", `","`)
)

// Text adds a cell to the current row. Empty text is null.
func (r *Rows) Text(text string) *Rows {
	switch {
	case text == "":
		text = `\N`
	case needsEscapes(text):
		text = copyEscapes.Replace(text)
	}
	r.data = append(append(r.buffer(), text...), '\t')
	return r
}

func needsEscapes(text string) bool {
	for i := range len(text) {
		if text[i] <= '\r' || text[i] == '\\' {
			return true
		}
	}
	return false
}

// spare holds the buffers of rows that have been written. A large change set fills some megabytes many times over.
var spare = sync.Pool{New: func() any { return new([]byte) }}

func (r *Rows) buffer() []byte {
	if r.data == nil {
		return (*spare.Get().(*[]byte))[:0]
	}
	return r.data
}

// Texts adds an array of text, none of which holds a comma.
func (r *Rows) Texts(texts []string) *Rows {
	if len(texts) == 0 {
		return r.Text("{}")
	}
	return r.Text(`{"` + arrayEscapes.Replace(strings.Join(texts, ",")) + `"}`)
}

// Int adds a number.
func (r *Rows) Int(n int) *Rows {
	r.data = append(strconv.AppendInt(r.buffer(), int64(n), 10), '\t')
	return r
}

// Key adds a cell for each of the three parts that a key may have.
func (r *Rows) Key(key register.Key) *Rows { return r.Int(key.ID).Int(key.Other).Int(key.Spell) }

// OptionalInt adds a number, of which zero is null.
func (r *Rows) OptionalInt(n int) *Rows {
	if n == 0 {
		return r.Text("")
	}
	return r.Int(n)
}

// Bool adds a boolean.
func (r *Rows) Bool(b bool) *Rows { return r.Text(strconv.FormatBool(b)) }

// Values adds a cell for each of the fields.
func (r *Rows) Values(fields []*register.Field, values register.Values) *Rows {
	for _, field := range fields {
		text := values.Get(field)
		if field.Type == register.TypeCodes && text != "" {
			text = `{"` + arrayEscapes.Replace(text) + `"}`
		}
		r.Text(text)
	}
	return r
}

// End finishes the current row.
func (r *Rows) End() { r.data[len(r.data)-1] = '\n' }

// CopyTo writes the rows, if there are any, into the columns of a table, and empties r.
func (r *Rows) CopyTo(ctx context.Context, tx pgx.Tx, table, columns string) error {
	if len(r.data) == 0 {
		return nil
	}
	data := r.data
	r.data = nil
	store := func(tx pgx.Tx) error {
		if _, err := tx.Conn().PgConn().CopyFrom(ctx, bytes.NewReader(data), "copy "+table+" ("+columns+") from stdin"); err != nil {
			return fmt.Errorf("write to %s: %w", table, err)
		}
		spare.Put(&data)
		return nil
	}
	if pipeline, ok := tx.(*Pipeline); ok {
		return pipeline.send(store)
	}
	return store(tx)
}
