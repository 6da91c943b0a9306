package ukrlp

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/gias-register/gias/internal/base/typed"
)

const lowestUKPRN, highestUKPRN = 10000000, 99999999

type record struct {
	UKPRN         string `xml:"UnitedKingdomProviderReferenceNumber"`
	Status        string `xml:"ProviderStatus"`
	Verifications []struct {
		Authority string `xml:"VerificationAuthority"`
		ID        string `xml:"VerificationID"`
	} `xml:"VerificationDetails"`
}

// read streams a reply to its very end, so that one cut off between two providers is not taken for whole.
func (c *Client) read(body io.Reader) ([]Provider, error) {
	decoder := xml.NewDecoder(body)
	decoder.CharsetReader = charset.NewReaderLabel
	var providers []Provider
	answered := false
	for {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && answered:
			return providers, nil
		case errors.Is(err, io.EOF):
			return nil, errors.New("it holds no ProviderQueryResponse")
		case err != nil:
			return nil, err
		}
		start, _ := token.(xml.StartElement)
		switch start.Name.Local {
		case "ProviderQueryResponse":
			answered = true
		case "MatchingProviderRecords":
			var found record
			if err := decoder.DecodeElement(&found, &start); err != nil {
				return nil, err
			}
			providers = append(providers, found.provider())
		case "Fault":
			var soap soapFault
			if err := decoder.DecodeElement(&soap, &start); err != nil {
				return nil, err
			}
			return nil, c.explain(soap)
		}
	}
}

func (r record) provider() Provider {
	provider := Provider{IsActive: typed.Key(r.Status) == "active"}
	if ukprn, err := strconv.Atoi(strings.TrimSpace(r.UKPRN)); err == nil && lowestUKPRN <= ukprn && ukprn <= highestUKPRN {
		provider.UKPRN = ukprn
	}
	for _, verification := range r.Verifications {
		// The authorities' names come with and without a space before the bracket.
		switch id := strings.TrimSpace(verification.ID); typed.Key(verification.Authority) {
		case "dfeschoolsuniquereferencenumber":
			provider.URNs = append(provider.URNs, id)
		case "companieshouse":
			provider.CompanyNumbers = append(provider.CompanyNumbers, id)
		}
	}
	return provider
}
