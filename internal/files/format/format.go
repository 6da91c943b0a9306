// Package format writes typed rows as CSV, XLSX, JSON Lines or Parquet, and reads such files back to check them.
package format

import (
	"fmt"
	"io"
	"strings"
)

// Format is a kind of file. Its values are those of the GraphQL enum.
type Format string

// The formats. LegacyCSV is the official service's, which package layout writes.
const (
	LegacyCSV Format = "LEGACY_CSV"
	CSV       Format = "CSV"
	XLSX      Format = "XLSX"
	JSONLines Format = "JSON_LINES"
	Parquet   Format = "PARQUET"
)

// All lists every format.
var All = []Format{LegacyCSV, CSV, XLSX, JSONLines, Parquet}

var traits = map[Format]struct{ extension, mediaType, charset string }{
	LegacyCSV: {".csv", "text/csv", "windows-1252"},
	CSV:       {".utf8.csv", "text/csv", "utf-8"},
	XLSX:      {".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", ""},
	JSONLines: {".jsonl", "application/jsonl", "utf-8"},
	Parquet:   {".parquet", "application/vnd.apache.parquet", ""},
}

// Extension returns how the names of files in the format end.
func (f Format) Extension() string { return traits[f].extension }

// MediaType returns the type without its charset.
func (f Format) MediaType() string { return traits[f].mediaType }

// Charset is empty for the binary formats, which are also the compressed ones.
func (f Format) Charset() string { return traits[f].charset }

// ContentType returns the value of the HTTP header.
func (f Format) ContentType() string {
	if f.Charset() == "" {
		return f.MediaType()
	}
	return f.MediaType() + "; charset=" + f.Charset()
}

// Split separates a file's name into its stem and its format.
func Split(name string) (stem string, format Format, ok bool) {
	stem, _, _ = strings.Cut(name, ".")
	for _, format := range All {
		if name == stem+format.Extension() {
			return stem, format, true
		}
	}
	return "", "", false
}

// Type is what a column holds. Its values are those of Frictionless Table Schema.
type Type string

// The types. A cell's text is a plain decimal, "true" or "false", an ISO date or an RFC 3339 time in UTC.
const (
	String   Type = "string"
	Integer  Type = "integer"
	Number   Type = "number"
	Boolean  Type = "boolean"
	Date     Type = "date"
	DateTime Type = "datetime"
)

// Column describes one column.
type Column struct {
	// Header heads the column in CSV and XLSX, and Name in the formats that only programs read.
	Header      string `json:"header"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Type        Type   `json:"type"`
	// IsKey marks the columns that together identify a row.
	IsKey bool `json:"isKey,omitempty"`
}

// Headers returns what the columns are called in a file of this format.
func (f Format) Headers(columns []Column) []string {
	headers := make([]string, len(columns))
	for i, column := range columns {
		headers[i] = column.Header
		if f == JSONLines || f == Parquet {
			headers[i] = column.Name
		}
	}
	return headers
}

// Writer streams one file.
type Writer interface {
	// Write adds a row, in which empty text is null. It does not keep the slice.
	Write(cells []string) error
	// Close completes the file and frees what the writer holds, so it must be called after an error too.
	Close() error
}

// NewWriter starts a file in any format but LegacyCSV.
func (f Format) NewWriter(out io.Writer, columns []Column) (Writer, error) {
	switch f {
	case CSV:
		return newCSVWriter(out, columns)
	case XLSX:
		return newXLSXWriter(out, columns)
	case JSONLines:
		return newJSONLinesWriter(out, columns), nil
	case Parquet:
		return newParquetWriter(out, columns), nil
	default:
		return nil, fmt.Errorf("no writer for the format %q", f)
	}
}

// Contents is what a file was found to hold.
type Contents struct {
	// Headers is nil for JSON Lines with no rows, which has nowhere to state them.
	Headers []string
	Rows    int
}

// Inspect reads a whole file, and fails if it is malformed.
func (f Format) Inspect(file *io.SectionReader) (Contents, error) {
	switch f {
	case XLSX:
		return inspectXLSX(file)
	case JSONLines:
		return inspectJSONLines(file)
	case Parquet:
		return inspectParquet(file)
	default:
		return inspectCSV(file)
	}
}

const bufferSize = 256 << 10
