package register

import (
	"strconv"
	"strings"
	"time"
)

// Values is a record as canonical text, indexed by [Field.Index]. Empty text is null.
//
// Dates are ISO 8601, numbers are plain decimals, booleans are "true" or "false", a coded field holds
// the code, and several codes are joined by commas. So two values are equal exactly when their text is.
type Values []string

// Record is a record in its typed form.
type Record interface{ Values() Values }

// Get returns a field's text. A nil record has no values.
func (v Values) Get(field *Field) string {
	if v == nil {
		return ""
	}
	return v[field.Index]
}

// Set gives a field canonical text.
func (v Values) Set(field *Field, text string) { v[field.Index] = text }

// Int returns an integer field's value, or zero for null.
func (v Values) Int(field *Field) int {
	text := v.Get(field)
	if text == "" {
		return 0
	}
	return parseInt(text)
}

// SplitCodes returns the codes in the text of a TypeCodes field.
func SplitCodes(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, ",")
}

// Date is a calendar day in ISO 8601 form, so dates order as their text does.
type Date string

// DateOf returns the day that t shows in its own location.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time returns midnight UTC on the day.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Long spells the date as in "1 September 2030".
func (d Date) Long() string { return d.Time().Format("2 January 2006") }

// AddDate returns the day that many years, months and days later.
func (d Date) AddDate(years, months, days int) Date {
	return DateOf(d.Time().AddDate(years, months, days))
}

// The functions below convert canonical text, which is known to parse.

func parseInt(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func parseBool(text string) bool { return text == "true" }

func formatCode(code *Code) string {
	if code == nil {
		return ""
	}
	return code.Code
}

func formatCodes(codes []*Code) string {
	texts := make([]string, len(codes))
	for i, code := range codes {
		texts[i] = code.Code
	}
	return strings.Join(texts, ",")
}
