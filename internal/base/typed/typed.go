// Package typed reads values as people type them and as spreadsheets save them.
// Its errors quote the value and are written for the person who typed it.
package typed

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// ErrDestroyed marks a value whose content a spreadsheet has thrown away.
var ErrDestroyed = errors.New("was destroyed by a spreadsheet; take it from the original file, and format the column as text")

var (
	errorValue = regexp.MustCompile(`^(#{3,}|#(REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!|N/A)|Err:5\d\d)$`)
	scientific = regexp.MustCompile(`^(-?\d)(?:[.,](\d+))?[Ee]\+(\d{1,3})$`)
)

// Destroyed reports whether text is a long number rounded to the form 1.00E+11, the ##### of a
// narrow column, or a formula's error such as #REF!.
func Destroyed(text string) bool {
	// Nearly all text is ruled out here, many times faster than by the pattern.
	if strings.IndexByte(text, '#') < 0 && strings.IndexByte(text, '+') < 0 && !strings.HasPrefix(text, "Err:") {
		return false
	}
	text = strings.TrimSpace(text)
	return errorValue.MatchString(text) || scientific.MatchString(text) && expand(text) == text
}

// expand rewrites 2.84E+01 as 28.4. It leaves alone a number that has lost digits, and other text.
func expand(text string) string {
	parts := scientific.FindStringSubmatch(text)
	if parts == nil {
		return text
	}
	lead, digits := parts[1], parts[2]
	exponent, _ := strconv.Atoi(parts[3])
	if exponent > len(digits) {
		return text
	}
	return lead + digits[:exponent] + "." + digits[exponent:]
}

// Key reduces a header or a name to its letters and digits, in lower case, for matching.
func Key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// refuse explains why text is not what was wanted.
func refuse(text, wanted string) error {
	if Destroyed(text) {
		return fmt.Errorf("%q %w", text, ErrDestroyed)
	}
	return fmt.Errorf("%.60q is not %s", text, wanted)
}
