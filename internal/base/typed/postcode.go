package typed

import (
	"regexp"
	"strings"
)

// district is the part of a UK postcode before the space. The ONS directory also holds old postcodes in GIR and NPT.
const district = `[A-Za-z]{1,2}[0-9][A-Za-z0-9]?|GIR|NPT`

var (
	wholeDistrict = regexp.MustCompile(`^(?:` + district + `)$`)
	postcodeStart = regexp.MustCompile(`^(` + district + `)([0-9][A-Za-z]{0,2})$`)
)

// Postcode returns a whole UK postcode in capitals and with one space, however it was typed, or false.
func Postcode(text string) (string, bool) {
	outward, inward, ok := SplitPostcode(strings.ToUpper(strings.Join(strings.Fields(text), "")))
	if !ok || len(inward) != len("2AB") {
		return "", false
	}
	return outward + " " + inward, true
}

// SplitPostcode divides a postcode that has no spaces, and of which the last letters may be missing.
func SplitPostcode(compact string) (outward, inward string, ok bool) {
	parts := postcodeStart.FindStringSubmatch(compact)
	if parts == nil {
		return "", "", false
	}
	return parts[1], parts[2], true
}

// IsPostcodeDistrict reports whether text could stand before a postcode's space.
func IsPostcodeDistrict(text string) bool { return wholeDistrict.MatchString(text) }
