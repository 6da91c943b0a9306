// Package ukrlp reads providers from the SOAP service of the UK Register of Learning Providers.
package ukrlp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	// The service has no paging: every provider comes in one reply, of some 2 KB each.
	defaultTimeout = 10 * time.Minute
	maxReplyBytes  = 512 << 20
)

// Beginning is a time before any provider was updated.
var Beginning = time.Date(1950, time.February, 1, 0, 0, 0, 0, time.UTC)

// Status is the code by which a query asks for providers. A query takes only one.
type Status string

// The statuses of a provider.
const (
	Active                Status = "A"
	DeactivatedUnverified Status = "PD1"
	DeactivatedVerified   Status = "PD2"
)

// Provider holds what the register needs of a provider.
type Provider struct {
	// UKPRN is zero if the reply's was not one.
	UKPRN    int
	IsActive bool
	// URNs and CompanyNumbers are those by which the provider was verified, as UKRLP spells them.
	URNs           []string
	CompanyNumbers []string
}

// Config says where the service is, and who is asking.
type Config struct {
	URL           string
	StakeholderID int
	Timeout       time.Duration
}

// Client calls the service.
type Client struct {
	config Config
	http   *upstream.Client
}

// New returns a client. It does not retry: a query is long, and its job is tried again as a whole.
func New(config Config) *Client {
	return &Client{config: config, http: upstream.New(upstream.Config{
		Service: "UKRLP", Timeout: cmp.Or(config.Timeout, defaultTimeout), MaxBytes: maxReplyBytes,
	})}
}

// The criteria are in the schema's order, and only the request's root has a namespace.
const query = `<?xml version="1.0" encoding="UTF-8"?>
<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>
<u:ProviderQueryRequest xmlns:u="http://ukrlp.co.uk.server.ws.v3">
<SelectionCriteria>
<ProviderUpdatedSince>%s</ProviderUpdatedSince>
<CriteriaCondition>OR</CriteriaCondition>
<StakeholderId>%d</StakeholderId>
<ApprovedProvidersOnly>No</ApprovedProvidersOnly>
<ProviderStatus>%s</ProviderStatus>
</SelectionCriteria>
<QueryId>1</QueryId>
</u:ProviderQueryRequest>
</s:Body></s:Envelope>`

// UpdatedSince returns the providers of one status that changed after a time.
func (c *Client) UpdatedSince(ctx context.Context, since time.Time, status Status) (providers []Provider, err error) {
	body := fmt.Sprintf(query, since.UTC().Format(time.RFC3339), c.config.StakeholderID, status)
	request, err := upstream.NewRequest(ctx, http.MethodPost, c.config.URL, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "text/xml; charset=utf-8")
	request.Header.Set("SOAPAction", `"retrieveAllProviders"`)

	err = c.http.Do(request, func(_ http.Header, body io.Reader) error {
		providers, err = c.read(body)
		return err
	})
	// SOAP sends its faults with the status 500.
	if refusal, ok := errors.AsType[*upstream.StatusError](err); ok && refusal.Status == http.StatusInternalServerError {
		if _, soapErr := c.read(bytes.NewReader(refusal.Body)); soapErr != nil && fault.CodeOf(soapErr) != fault.Internal {
			err = soapErr
		}
	}
	return providers, err
}

// explain turns a SOAP fault into ours. One that blames the client would only come again.
func (c *Client) explain(soap soapFault) error {
	code := fault.Unavailable
	if strings.Contains(soap.Code, "Client") || strings.Contains(strings.ToLower(soap.Text), "stakeholder") {
		code = upstream.Refused
	}
	text := strings.ReplaceAll(soap.Text, strconv.Itoa(c.config.StakeholderID), "…")
	return fault.New(code, "UKRLP answered with a fault: %.200s", strings.TrimSpace(text))
}

type soapFault struct {
	Code string `xml:"faultcode"`
	Text string `xml:"faultstring"`
}
