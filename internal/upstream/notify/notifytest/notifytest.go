// Package notifytest is a fake GOV.UK Notify.
package notifytest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
)

const (
	serviceID  = "99999999-8888-4777-8666-555555555555"
	secret     = "12121212-3434-4565-8787-909090909090"
	templateID = "11111111-2222-4333-8444-555555555555"
	clockDrift = 30 * time.Second
)

// Email is one that the fake accepted.
type Email struct {
	To, Subject, Body, Link string
}

// Server is the fake.
type Server struct {
	*upstreamtest.Server

	// Sent receives each email.
	Sent chan Email
}

// NewServer serves until the test ends.
func NewServer(tb testing.TB) *Server {
	tb.Helper()
	s, mux := &Server{Sent: make(chan Email, 1000)}, http.NewServeMux()
	mux.HandleFunc("POST /v2/notifications/email", s.send)
	s.Server = upstreamtest.NewServer(tb, mux)
	return s
}

// Config returns the settings that the fake accepts.
func (s *Server) Config() notify.Config {
	return notify.Config{URL: s.URL, Key: "test-key-" + serviceID + "-" + secret, TemplateID: templateID}
}

func (s *Server) send(w http.ResponseWriter, r *http.Request) {
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), &claims,
		func(*jwt.Token) (any, error) { return []byte(secret), nil },
		jwt.WithValidMethods([]string{"HS256"}), jwt.WithIssuer(serviceID))
	if err != nil || claims.IssuedAt == nil || time.Since(claims.IssuedAt.Time).Abs() > clockDrift {
		refuse(w, http.StatusForbidden, "AuthError", "Invalid token: API key not found")
		return
	}
	var request struct {
		EmailAddress       string `json:"email_address"`
		TemplateID         string `json:"template_id"`
		Personalisation    struct{ Subject, Body, Link *string }
		Reference          string
		SanitiseContentFor []string `json:"sanitise_content_for"`
	}
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&request)
	switch given := request.Personalisation; {
	case err != nil || request.EmailAddress == "":
		refuse(w, http.StatusBadRequest, "ValidationError", "The request does not fit the schema")
	case request.TemplateID != templateID:
		refuse(w, http.StatusBadRequest, "BadRequestError", "Template not found")
	case given.Subject == nil || given.Body == nil || given.Link == nil:
		refuse(w, http.StatusBadRequest, "BadRequestError", "Missing personalisation")
	default:
		s.Sent <- Email{To: request.EmailAddress, Subject: *given.Subject, Body: *given.Body, Link: *given.Link}
		w.WriteHeader(http.StatusCreated)
		fmt.Fprintf(w, `{"id":"aaaaaaaa-bbbb-4ccc-8ddd-eeeeeeeeeeee","reference":%q,"scheduled_for":null}`, request.Reference)
	}
}

func refuse(w http.ResponseWriter, status int, kind, message string) {
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"status_code":%d,"errors":[{"error":%q,"message":%q}]}`, status, kind, message)
}
