package ui

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"

	"github.com/gias-register/gias/internal/register"
)

var english = textmessage.NewPrinter(language.BritishEnglish)

// Number writes a quantity with commas.
func Number(n int) string { return english.Sprintf("%d", n) }

// Known writes a quantity, or nothing for zero, which stands for unknown.
func Known(n int) string {
	if n == 0 {
		return ""
	}
	return Number(n)
}

// ID writes an identifier, or nothing for zero.
func ID(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Count writes a number with its noun, whose plural must end in a plain s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Date writes a date as "1 September 2025", or nothing for none.
func Date(date register.Date) string {
	if date == "" {
		return ""
	}
	return date.Long()
}

// Day writes the UK date of an instant, or nothing for none.
func Day(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return Date(register.Today(at))
}

// Time writes an instant in UK time, or nothing for none.
func Time(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.In(register.UK).Format("2 January 2006 at 3:04pm")
}

// Readable writes a value of the register's, which spells dates and truth for programs, for people.
func Readable(value string) string {
	if _, err := time.Parse(time.DateOnly, value); err == nil {
		return Date(register.Date(value))
	}
	if value == "true" || value == "false" {
		return YesNo(value == "true")
	}
	return value
}

// YesNo writes a truth.
func YesNo(yes bool) string { return If(yes, "Yes", "No") }

// If chooses between two values.
func If[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// Size writes a number of bytes.
func Size(bytes float64) string {
	if bytes < 1e6 {
		return fmt.Sprintf("%.0f KB", max(bytes/1e3, 1))
	}
	return fmt.Sprintf("%.1f MB", bytes/1e6)
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Sentence gives a message its capital letter.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Words writes an enum's value, such as IN_REVIEW, as "In review".
func Words[T ~string](value T) string {
	return Sentence(strings.ToLower(strings.ReplaceAll(string(value), "_", " ")))
}

// WebAddress returns text from the register if it is an http or https address, and otherwise nothing.
func WebAddress(text string) string {
	if address, err := url.Parse(text); err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https") {
		return text
	}
	return ""
}

// EstablishmentPath is the address of an establishment's page.
func EstablishmentPath(urn int) string { return "/establishments/" + strconv.Itoa(urn) }

// GroupPath is the address of a group's page.
func GroupPath(uid int) string { return "/groups/" + strconv.Itoa(uid) }

// LocalAuthorityPath is the address of a local authority's page.
func LocalAuthorityPath(code string) string { return "/local-authorities/" + url.PathEscape(code) }
