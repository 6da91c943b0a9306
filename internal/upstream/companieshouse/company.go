package companieshouse

import (
	"regexp"
	"slices"
	"strings"
)

// Company is a company's profile, or as much of it as a search gives. Any member may be empty.
type Company struct {
	Number string `json:"company_number"`
	Name   string `json:"company_name"`
	// Status is such as "active" or "dissolved". Replies also have a member named status, which misleads.
	Status string `json:"company_status"`
	Type   string `json:"type"`
	// Created and Ceased are ISO 8601 dates.
	Created string  `json:"date_of_creation"`
	Ceased  string  `json:"date_of_cessation"`
	Address Address `json:"registered_office_address"`
}

// Address is a registered office.
type Address struct {
	Premises string `json:"premises"`
	Line1    string `json:"address_line_1"`
	Line2    string `json:"address_line_2"`
	Town     string `json:"locality"`
	Region   string `json:"region"`
	Postcode string `json:"postal_code"`
}

// Street returns the first line with its house name or number, which may come apart from it.
func (a Address) Street() string {
	if strings.HasPrefix(strings.ToLower(a.Line1)+" ", strings.ToLower(a.Premises)+" ") {
		return a.Line1
	}
	return strings.TrimSpace(a.Premises + " " + a.Line1)
}

// IsClosed reports whether the company no longer exists.
func (c Company) IsClosed() bool {
	return slices.Contains([]string{"dissolved", "converted-closed", "closed", "removed"}, c.Status)
}

var (
	// A number is padded with zeros after its letters, if it has any.
	shortNumber = regexp.MustCompile(`^([A-Z]{2})?([0-9]{1,8})$`)
	wholeNumber = regexp.MustCompile(`^[A-Z0-9]{2}[0-9][A-Z0-9]{5}$`)
)

// Number returns the eight characters that Companies House knows a number by, or false if text is no company number.
func Number(text string) (string, bool) {
	number := strings.ToUpper(strings.Join(strings.Fields(text), ""))
	if parts := shortNumber.FindStringSubmatch(number); parts != nil && len(number) < 8 {
		number = parts[1] + strings.Repeat("0", 8-len(number)) + parts[2]
	}
	return number, wholeNumber.MatchString(number)
}
