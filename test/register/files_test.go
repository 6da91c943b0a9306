// Package register_test checks gias against the real official files, read here by other means.
package register_test

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/gias-register/gias/internal/register"
)

// line is a row of a file, by header.
type line struct {
	columns map[string]int
	cells   []string
}

func (l line) has(header string) bool {
	at, ok := l.columns[header]
	return ok && at < len(l.cells)
}

func (l line) get(headers ...string) string {
	for _, header := range headers {
		if l.has(header) {
			return strings.TrimSpace(l.cells[l.columns[header]])
		}
	}
	return ""
}

func (l line) number(headers ...string) int {
	n, _ := strconv.Atoi(l.get(headers...))
	return n
}

func readLines(t *testing.T, pattern string) []line {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.Len(t, paths, 1, pattern)
	data, err := os.ReadFile(paths[0])
	require.NoError(t, err)
	if strings.HasSuffix(paths[0], ".gz") {
		unpacked, err := gzip.NewReader(bytes.NewReader(data))
		require.NoError(t, err)
		data, err = io.ReadAll(unpacked)
		require.NoError(t, err)
	}
	if !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
		require.NoError(t, err)
	}
	reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	require.Greater(t, len(rows), 1, pattern)

	columns := map[string]int{}
	for i, header := range rows[0] {
		columns[header] = i
	}
	if old, ok := columns["Inspectorate (name)"]; ok {
		columns["BSOInspectorateName (name)"], columns["InspectorateName (name)"] = columns["InspectorateName (name)"], old
	}
	lines := make([]line, len(rows)-1)
	for i, cells := range rows[1:] {
		lines[i] = line{columns, cells}
	}
	return lines
}

func isoDate(text string) string {
	if len(text) != 10 || text[6:] == "1900" && text[:2] == "01" && text[3:5] == "01" {
		return ""
	}
	return text[6:] + "-" + text[3:5] + "-" + text[:2]
}

var (
	scheme    = regexp.MustCompile(`(?i)^(https?:)?/*`)
	notDomain = regexp.MustCompile(`^[^.]*$|^[^/]*[@ ,;]|\.\.`)
	nines     = regexp.MustCompile(`^0*9+$`)
)

func loosely(name string) string { return strings.ToLower(strings.ReplaceAll(name, "-", " ")) }

// agrees reports whether a field's value in GraphQL's JSON is what the line says.
// Names beside codes are compared only if they are expected to be today's.
func agrees(l line, field *register.Field, got any, namesAreCurrent bool) bool {
	text := l.get(field.Headers...)
	switch field.Type {
	case register.TypeCode:
		return codeAgrees(l.get(field.CodeHeaders...), text, got, namesAreCurrent)
	case register.TypeCodes:
		var names, gotNames []string
		for _, header := range field.Headers {
			if name := l.get(header); name != "" {
				names = append(names, loosely(name))
			}
		}
		for _, code := range got.([]any) {
			gotNames = append(gotNames, loosely(code.(map[string]any)["name"].(string)))
		}
		return strings.Join(names, "|") == strings.Join(gotNames, "|")
	case register.TypeInteger, register.TypeDecimal:
		number, err := strconv.ParseFloat(text, 64)
		if err != nil || text == field.Placeholder {
			return got == nil
		}
		return got == number
	default:
		value, _ := got.(string)
		return got != "" && textAgrees(field.Type, text, value)
	}
}

func textAgrees(kind register.Type, text, got string) bool {
	switch kind {
	case register.TypeDate:
		return got == isoDate(text)
	case register.TypeURL:
		if got == "" {
			return notDomain.MatchString(scheme.ReplaceAllString(text, ""))
		}
		host, _, _ := strings.Cut(scheme.ReplaceAllString(got, ""), "/")
		return strings.HasPrefix(got, "http") && strings.Contains(strings.ToLower(text), host)
	case register.TypePostcode:
		return strings.EqualFold(strings.ReplaceAll(got, " ", ""), strings.ReplaceAll(text, " ", ""))
	case register.TypeTelephone:
		return got == text || got == "0"+text
	case register.TypeCompanyNumber:
		return got == text || len(got) == 8 && strings.TrimLeft(got, "0") == text
	default:
		return got == text || got == "" && strings.Contains(text, "E+")
	}
}

func codeAgrees(code, name string, got any, namesAreCurrent bool) bool {
	if got == nil {
		return (code == "" || nines.MatchString(code)) && (name == "" || name == "Not recorded" || name == "-")
	}
	entry := got.(map[string]any)
	sameName := loosely(entry["name"].(string)) == loosely(name)
	if code == "" {
		return sameName
	}
	return strings.TrimLeft(entry["code"].(string), "0") == strings.TrimLeft(code, "0") && (sameName || !namesAreCurrent)
}
