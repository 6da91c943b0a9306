package soap

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"

	"golang.org/x/net/html/charset"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	maxRequestBytes = 256 << 10
	maxDepth        = 32
	// clockSkew is how far a client's clock may be from ours. Some give a request only ten seconds to live.
	clockSkew = 30 * time.Second

	codeVersionMismatch fault.Code = "VERSION_MISMATCH"
	codeMessageExpired  fault.Code = "MESSAGE_EXPIRED"
	codeInvalidSecurity fault.Code = "INVALID_SECURITY"
)

// envelope matches elements by local name alone, since clients write their envelopes by hand.
type envelope struct {
	XMLName  xml.Name
	Security security `xml:"Header>Security"`
	Body     struct {
		GetEstablishment   *struct{ Urn string }
		FindEstablishments *struct{ Filter filter }
		GetExtract         *struct {
			ID string `xml:"Id"`
		}
		GetGroupExtract *struct{}
		GetReport       *reportRequest
	}
}

type security struct {
	Created  string `xml:"Timestamp>Created"`
	Expires  string `xml:"Timestamp>Expires"`
	Username string `xml:"UsernameToken>Username"`
	Password struct {
		Type string `xml:",attr"`
		Text string `xml:",chardata"`
	} `xml:"UsernameToken>Password"`
}

func readEnvelope(w http.ResponseWriter, r *http.Request) (*envelope, error) {
	document, err := readDocument(http.MaxBytesReader(w, r.Body, maxRequestBytes), r.Header.Get("Content-Type"))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, fault.New(fault.LimitExceeded, "A request can have at most %d bytes.", maxRequestBytes)
	}
	var request envelope
	if err == nil {
		decoder := xml.NewDecoder(bytes.NewReader(document))
		decoder.CharsetReader = charset.NewReaderLabel
		err = xml.NewTokenDecoder(&guardedTokens{decoder: decoder}).Decode(&request)
	}
	switch {
	case err != nil:
		return nil, fault.New(fault.BadInput, "The request cannot be read: %v.", err)
	case request.XMLName != xml.Name{Space: envelopeNamespace, Local: "Envelope"}:
		return nil, fault.New(codeVersionMismatch, "The request must be a SOAP 1.1 envelope, in the namespace %s.", envelopeNamespace)
	}
	return &request, nil
}

// readDocument also unwraps a request from MTOM, in which .NET sends all that goes to the port for files.
func readDocument(body io.Reader, contentType string) ([]byte, error) {
	if kind, parameters, _ := mime.ParseMediaType(contentType); kind == "multipart/related" {
		root, err := multipart.NewReader(body, parameters["boundary"]).NextPart()
		if err != nil {
			return nil, err
		}
		body = root
	}
	return io.ReadAll(body)
}

// guardedTokens refuses a document type declaration and deep nesting.
type guardedTokens struct {
	decoder *xml.Decoder
	depth   int
}

func (g *guardedTokens) Token() (xml.Token, error) {
	token, err := g.decoder.RawToken()
	switch token.(type) {
	case xml.Directive:
		return nil, errors.New("a DTD is not allowed")
	case xml.StartElement:
		if g.depth++; g.depth > maxDepth {
			return nil, fmt.Errorf("elements are nested more than %d deep", maxDepth)
		}
	case xml.EndElement:
		g.depth--
	}
	return token, err
}

// check accepts a request with no timestamp, and one whose password is in the clear.
func (s security) check(now time.Time) error {
	if s.Password.Type != "" && !strings.HasSuffix(s.Password.Type, "PasswordText") {
		return fault.New(codeInvalidSecurity, "The password must be of type PasswordText.")
	}
	created, createdErr := parseInstant(s.Created, now)
	expires, expiresErr := parseInstant(s.Expires, now)
	switch {
	case createdErr != nil || expiresErr != nil:
		return fault.New(codeInvalidSecurity, "The timestamp must hold times such as 2026-03-02T09:00:00Z.")
	case now.Sub(expires) > clockSkew:
		return fault.New(codeMessageExpired, "The message has expired. The time here is %s.", now.UTC().Format(time.RFC3339))
	case created.Sub(now) > timestampLifetime:
		return fault.New(codeInvalidSecurity, "The message was created in the future. The time here is %s.", now.UTC().Format(time.RFC3339))
	}
	return nil
}

// parseInstant reads a time with no zone as UTC, which is the only one that WS-Security allows.
func parseInstant(text string, absent time.Time) (time.Time, error) {
	if text = strings.TrimSpace(text); text == "" {
		return absent, nil
	}
	if instant, err := time.Parse(time.RFC3339, text); err == nil {
		return instant, nil
	}
	return time.Parse("2006-01-02T15:04:05", text)
}
