// Package ukrlptest is a fake UKRLP.
package ukrlptest

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/gias-register/gias/internal/upstream/ukrlp"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
)

// StakeholderID is the only caller that the fake knows.
const StakeholderID = 7741

var descriptions = map[ukrlp.Status]string{
	ukrlp.Active:                "Active",
	ukrlp.DeactivatedUnverified: "Provider deactivated, not verified",
	ukrlp.DeactivatedVerified:   "Provider deactivated, verified",
}

// Provider is a provider that the fake holds. By default it is active, and updated now.
type Provider struct {
	UKPRN         int
	URN           string
	CompanyNumber string
	Status        ukrlp.Status
	Updated       time.Time
}

// Fake answers queries by status and time of update.
type Fake struct {
	*upstreamtest.Server

	mu        sync.Mutex
	providers map[int]Provider
	since     time.Time
}

// New starts a fake.
func New(tb testing.TB, providers ...Provider) *Fake {
	tb.Helper()
	f := &Fake{providers: map[int]Provider{}}
	f.Server = upstreamtest.NewServer(tb, f)
	f.Put(providers...)
	return f
}

// Config returns a client's settings for the fake.
func (f *Fake) Config() ukrlp.Config { return ukrlp.Config{URL: f.URL, StakeholderID: StakeholderID} }

// Put adds or replaces providers.
func (f *Fake) Put(providers ...Provider) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, provider := range providers {
		provider.Status, provider.Updated = cmp.Or(provider.Status, ukrlp.Active), cmp.Or(provider.Updated, time.Now())
		f.providers[provider.UKPRN] = provider
	}
}

// Since returns the time that the last query gave.
func (f *Fake) Since() time.Time {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.since
}

func (f *Fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var envelope struct {
		Request struct {
			XMLName     xml.Name     `xml:"http://ukrlp.co.uk.server.ws.v3 ProviderQueryRequest"`
			Since       time.Time    `xml:"SelectionCriteria>ProviderUpdatedSince"`
			Stakeholder int          `xml:"SelectionCriteria>StakeholderId"`
			Status      ukrlp.Status `xml:"SelectionCriteria>ProviderStatus"`
		} `xml:"Body>ProviderQueryRequest"`
	}
	if err := xml.NewDecoder(r.Body).Decode(&envelope); err != nil {
		Fault("S:Client", "Cannot read the request")(w, r)
		return
	}
	query := envelope.Request
	if query.Stakeholder != StakeholderID {
		Fault("S:Server", fmt.Sprintf("Stakeholder %d is not known", query.Stakeholder))(w, r)
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.since = query.Since

	w.Header().Set("Content-Type", "text/xml")
	_, _ = fmt.Fprint(w, opening, `<ns4:ProviderQueryResponse xmlns:ns4="http://ukrlp.co.uk.server.ws.v3">`)
	for _, p := range f.providers {
		if p.Status == query.Status && p.Updated.After(query.Since) {
			_, _ = fmt.Fprintf(w, "<MatchingProviderRecords><UnitedKingdomProviderReferenceNumber>%d</UnitedKingdomProviderReferenceNumber>"+
				"<ProviderStatus>%s</ProviderStatus>%s%s%s</MatchingProviderRecords>",
				p.UKPRN, descriptions[p.Status], verification("Charity Commission", "100001"),
				verification("DfE (Schools Unique Reference Number)", p.URN), verification("Companies House", p.CompanyNumber))
		}
	}
	_, _ = fmt.Fprint(w, "<QueryId>1</QueryId></ns4:ProviderQueryResponse>", closing)
}

const (
	opening = `<S:Envelope xmlns:S="http://schemas.xmlsoap.org/soap/envelope/"><S:Body>`
	closing = `</S:Body></S:Envelope>`
)

func verification(authority, id string) string {
	if id == "" {
		return ""
	}
	return "<VerificationDetails><VerificationAuthority>" + authority + "</VerificationAuthority><VerificationID>" +
		id + "</VerificationID></VerificationDetails>"
}

// Fault answers with a SOAP fault.
func Fault(code, text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/xml")
		w.WriteHeader(http.StatusInternalServerError)
		_, _ = fmt.Fprintf(w, "%s<S:Fault><faultcode>%s</faultcode><faultstring>%s</faultstring></S:Fault>%s", opening, code, text, closing)
	}
}
