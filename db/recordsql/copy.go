package recordsql

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"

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
	if text == "" {
		r.data = append(r.data, `\N`...)
	} else {
		r.data = append(r.data, copyEscapes.Replace(text)...)
	}
	r.data = append(r.data, '\t')
	return r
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
	r.data = append(strconv.AppendInt(r.data, int64(n), 10), '\t')
	return r
}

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
	_, err := tx.Conn().PgConn().CopyFrom(ctx, bytes.NewReader(r.data), "copy "+table+" ("+columns+") from stdin")
	r.data = r.data[:0]
	if err != nil {
		return fmt.Errorf("write to %s: %w", table, err)
	}
	return nil
}
