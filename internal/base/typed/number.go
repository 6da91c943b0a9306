package typed

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	// Thousands are grouped by commas, spaces or apostrophes, and the decimal mark is a point.
	pointNumber = regexp.MustCompile(`^[+-]?(\d*|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?$`)
	// Thousands are grouped by points, spaces or apostrophes, and the decimal mark is a comma.
	commaNumber = regexp.MustCompile(`^[+-]?(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?$`)
	// One mark before three digits could be either.
	eitherNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)

	plainSigns = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "−", "-")
	fromPoint  = strings.NewReplacer(",", "", " ", "", "'", "", "’", "")
	fromComma  = strings.NewReplacer(".", "", " ", "", "'", "", "’", "", ",", ".")
)

// Int reads a whole number, such as 1234, 1,234, 1 234 or 1234.0.
// It refuses 1.000, which is one in Britain and a thousand elsewhere.
func Int(text string) (int64, error) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n, nil
	}
	number := tidyNumber(text)
	if eitherNumber.MatchString(number) && strings.Contains(number, ".") {
		return 0, fmt.Errorf("%q is ambiguous: the point could mark thousands or decimals; write the digits alone", text)
	}
	whole, fraction, _ := strings.Cut(plainNumber(number), ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	if err != nil || strings.Trim(fraction, "0") != "" {
		return 0, refuse(text, "a whole number")
	}
	return n, nil
}

// Decimal reads a number, such as 28.4, 28,4 or 1,028.4. A percent sign is dropped: 28.4% is 28.4.
// It refuses 1,234, in which the comma could be either mark.
func Decimal(text string) (float64, error) {
	number := tidyNumber(strings.TrimSuffix(strings.TrimSpace(text), "%"))
	if strings.Contains(number, ",") && eitherNumber.MatchString(number) {
		return 0, fmt.Errorf("%q is ambiguous: the comma could mark thousands or decimals; use a decimal point and no comma", text)
	}
	n, err := strconv.ParseFloat(plainNumber(number), 64)
	if err != nil {
		return 0, refuse(text, "a number")
	}
	return n, nil
}

// tidyNumber also drops the apostrophe with which people keep a number as text.
func tidyNumber(text string) string {
	return expand(strings.TrimPrefix(strings.TrimSpace(plainSigns.Replace(text)), "'"))
}

// plainNumber returns the number as strconv reads it, or "" if it is not one.
func plainNumber(number string) string {
	switch {
	case pointNumber.MatchString(number):
		return fromPoint.Replace(number)
	case commaNumber.MatchString(number):
		return fromComma.Replace(number)
	}
	return ""
}
