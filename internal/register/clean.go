package register

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

// MaxTextLength is the most characters that a value may have. The longest real one has under 300.
const MaxTextLength = 2000

// MaxID is the largest key, and the largest value of any integer field.
const MaxID = math.MaxInt32

// ErrNotURL is the cause when text in a URL field, such as "under construction", is no web address.
var ErrNotURL = errors.New("not a web address")

// Parse turns what a person typed into the field's canonical text. A coded field takes codes or
// names. The error is a [fault.BadInput] that names the field.
func (f *Field) Parse(text string, codes *Codes) (string, error) {
	value, err := f.Clean(text)
	if err == nil && f.List != nil && value != "" {
		value, err = f.findCodes(value, codes)
	}
	if err != nil {
		return "", fault.Invalid(f.Name, "%s: %v", f.Label, err)
	}
	return value, nil
}

func (f *Field) findCodes(text string, codes *Codes) (string, error) {
	code, err := codes.Find(f.List, text)
	if err == nil {
		return code.Code, nil
	}
	if f.Type == TypeCode {
		return "", err
	}
	// Names may hold commas, so a list of names is separated by semicolons.
	separator := ","
	if strings.Contains(text, ";") {
		separator = ";"
	}
	var found []*Code
	for item := range strings.SplitSeq(text, separator) {
		if strings.TrimSpace(item) == "" {
			continue
		}
		if code, err = codes.Find(f.List, item); err != nil {
			return "", err
		}
		if !slices.Contains(found, code) {
			found = append(found, code)
		}
	}
	return formatCodes(found), nil
}

// Clean turns text from a file or a form into canonical text, mending what a spreadsheet lost and
// reading placeholders as null. It leaves codes unresolved. Errors wrap [typed.ErrDestroyed] or
// [ErrNotURL] where those are the cause.
func (f *Field) Clean(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", nil
	}
	if err := checkText(text); err != nil {
		return "", err
	}
	text, err := oneLine(norm.NFC.String(text))
	if err != nil || text == "" {
		return "", err
	}
	value, err := f.cleanByType(text)
	if value == f.Placeholder {
		value = ""
	}
	return value, err
}

func checkText(text string) error {
	switch {
	case len(text) > MaxTextLength && utf8.RuneCountInString(text) > MaxTextLength:
		return fmt.Errorf("the value is longer than %d characters", MaxTextLength)
	case strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text):
		return errors.New("the value holds bytes that are not text")
	case typed.Destroyed(text):
		return fmt.Errorf("%q: %w", text, typed.ErrDestroyed)
	}
	return nil
}

var (
	lineBreaks     = regexp.MustCompile(` *[\t-\r\x{85}\x{2028}\x{2029}][\s\v\x{85}\x{2028}\x{2029}]*`)
	directionMarks = regexp.MustCompile(`[\x{202a}-\x{202e}\x{2066}-\x{2069}]`)
)

// oneLine makes a space of the line breaks and tabs that a cell can hold, and drops the unseen marks that turn text
// around, which come with a pasted telephone number. It refuses the characters that would steer a terminal.
func oneLine(text string) (string, error) {
	if !strings.ContainsFunc(text, steers) {
		return text, nil
	}
	text = strings.TrimSpace(directionMarks.ReplaceAllString(lineBreaks.ReplaceAllString(text, " "), ""))
	if at := strings.IndexFunc(text, steers); at >= 0 {
		character, _ := utf8.DecodeRuneInString(text[at:])
		return "", fmt.Errorf("the value holds the control character %U", character)
	}
	return text, nil
}

func steers(r rune) bool {
	return r < ' ' || r > '~' && (unicode.IsControl(r) || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069')
}

func (f *Field) cleanByType(text string) (string, error) {
	switch f.Type {
	case TypeInteger, TypeDecimal:
		return f.cleanNumber(text)
	case TypeBoolean:
		return cleanBoolean(text)
	case TypeDate:
		return cleanDate(text)
	case TypeURL:
		return cleanURL(text)
	case TypeTelephone:
		return cleanTelephone(text), nil
	case TypePostcode:
		return CleanPostcode(text), nil
	case TypeCompanyNumber:
		return CleanCompanyNumber(text), nil
	case TypeDigits:
		n, err := typed.Int(text)
		return strconv.FormatInt(n, 10), err
	default:
		return text, nil
	}
}

// suppressed are the marks that official statistics put in place of a figure.
var suppressed = []string{"..", ".", "-", "x", "c", "z", "n/a", "na", "supp"}

func (f *Field) cleanNumber(text string) (string, error) {
	if !allDigits(text) && slices.Contains(suppressed, strings.ToLower(text)) {
		return "", nil
	}
	var number float64
	var err error
	if f.Type == TypeInteger {
		var whole int64
		whole, err = typed.Int(text)
		number = float64(whole)
	} else {
		number, err = typed.Decimal(text)
	}
	if err != nil {
		return "", err
	}
	lowest, limit := 0, cmp.Or(f.Max, MaxID)
	if f.Required {
		lowest = 1
	}
	if number < float64(lowest) || number > float64(limit) {
		return "", fmt.Errorf("%q is not between %d and %d", text, lowest, limit)
	}
	if f.Type == TypeInteger {
		return strconv.Itoa(int(number)), nil
	}
	return strconv.FormatFloat(number, 'f', -1, 64), nil
}

func cleanBoolean(text string) (string, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "y", "1":
		return "true", nil
	case "false", "no", "n", "0":
		return "false", nil
	}
	return "", fmt.Errorf("%q is neither yes nor no", text)
}

func cleanDate(text string) (string, error) {
	day, err := typed.Date(text)
	if err != nil {
		return "", err
	}
	// The official files use this day for one that is not known.
	if date := DateOf(day); date != "1900-01-01" {
		return string(date), nil
	}
	return "", nil
}

var (
	// The scheme as people mistype it: "http:www", "http;//", "Hhtp:", "http//".
	typedScheme = regexp.MustCompile(`(?i)^(?:h+t+p+(s?)(?:[:;]/*|/+)\s*)+`)
	hostName    = regexp.MustCompile(`^(?:[\pL\pN_-]+\.)+\pL{2,}\.?$`)
)

func cleanURL(text string) (string, error) {
	scheme, rest := "http://", text
	if match := typedScheme.FindStringSubmatch(text); match != nil {
		scheme, rest = "http"+strings.ToLower(match[1])+"://", text[len(match[0]):]
	}
	address, err := url.Parse(scheme + strings.TrimLeft(rest, "/"))
	if err != nil || address.User != nil || !hostName.MatchString(address.Hostname()) {
		return "", fmt.Errorf("%q is %w", text, ErrNotURL)
	}
	address.Host = strings.ToLower(address.Host)
	return address.String(), nil
}

// cleanTelephone restores the zero that a spreadsheet drops from a UK number.
func cleanTelephone(text string) string {
	text = withoutDecimals(text)
	if allDigits(text) && text[0] != '0' && (len(text) == 10 || len(text) == 9 && strings.ContainsRune("158", rune(text[0]))) {
		return "0" + text
	}
	return text
}

// CleanPostcode gives a UK postcode capitals and one space. Other text, such as a foreign postal
// code, is returned as it is.
func CleanPostcode(text string) string {
	if postcode, ok := typed.Postcode(text); ok {
		return postcode
	}
	return text
}

// CleanCompanyNumber gives a Companies House number its capitals and leading zeros.
func CleanCompanyNumber(text string) string {
	text = withoutDecimals(strings.ToUpper(strings.TrimFunc(text, unicode.IsSpace)))
	if allDigits(text) {
		return padded(text, 8)
	}
	return text
}

// withoutDecimals undoes what programs do to an identifier that they take for a quantity: 201.0 is 201.
func withoutDecimals(text string) string {
	if i := strings.IndexAny(text, ".,"); i > 0 && allDigits(text[:i]) && (text[i+1:] == "0" || text[i+1:] == "00") {
		return text[:i]
	}
	return text
}

func allDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

func padded(digits string, width int) string {
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}
