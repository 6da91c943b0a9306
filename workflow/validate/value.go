package validate

import (
	"net/mail"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

var telephone = regexp.MustCompile(`^\+?(?:[ ().-]*[0-9]){7,15}(?i:\s*(?:x|ext\.?)\s*[0-9]{1,6})?$`)

// IsPostcode reports whether canonical text is a full UK postcode.
func IsPostcode(text string) bool {
	_, ok := typed.Postcode(text)
	return ok
}

// Parse turns what a steward typed into a field's canonical text. Its fault never quotes a private value.
func Parse(field *register.Field, text string, codes *register.Codes) (string, *fault.Error) {
	value, err := field.Parse(text, codes)
	switch {
	case err != nil && field.Private && field.Type == register.TypeDate:
		return "", fault.Invalid(field.Name, "%s must be a date, such as 1980-03-27.", field.Label)
	case err != nil && field.Private:
		return "", fault.Invalid(field.Name, "%s cannot be read as plain text of at most %d characters.", field.Label, register.MaxTextLength)
	case err != nil:
		return "", fault.Invalid(field.Name, "%v", err)
	}
	return value, nil
}

// Value returns the fault in a new canonical value, or nil. It is stricter than an import can be.
func Value(field *register.Field, value string, codes *register.Codes) *fault.Error {
	switch {
	case value == "":
	case field.Type == register.TypeTelephone && !telephone.MatchString(value):
		return fault.Invalid(field.Name, "%s must be a telephone number, such as 01632 960001.", field.Label)
	case field.Type == register.TypePostcode && field != establishment.Postcode && !IsPostcode(value):
		return fault.Invalid(field.Name, "%s must be a full UK postcode, such as SW1A 1AA.", field.Label)
	case field == governor.Email, field == establishment.MainEmail, field == establishment.AlternativeEmail:
		if address, err := mail.ParseAddress(value); err != nil || address.Address != value {
			return fault.Invalid(field.Name, "%s must be an address alone, such as name@example.org.", field.Label)
		}
	case field.Type == register.TypeCode && !strings.HasPrefix(field.Name, "previous"):
		if code := codes.Resolve(field.List, value); code.IsRetired {
			return fault.Invalid(field.Name, "%s: %s is no longer in use.", field.Label, code.Name)
		}
	}
	return nil
}

// Text returns the fault in free text, such as a note, or nil.
func Text(argument, text string, limit int) *fault.Error {
	if utf8.RuneCountInString(text) > limit || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return fault.Invalid(argument, "The %s must be text of at most %d characters.", argument, limit)
	}
	return nil
}

// References gives the table of each field that is no key, and holds the key of another record. It is fixed on creation.
var References = map[*register.Field]*register.Table{
	governor.URN: register.Establishments, governor.UID: register.Groups, governor.SharedFromGID: register.Governors,
}

// IsEditable reports whether a field is one that an edit can ever change.
func IsEditable(field *register.Field) bool {
	return !field.IsKey() && !field.Derived && References[field] == nil
}
