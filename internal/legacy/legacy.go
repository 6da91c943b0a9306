// Package legacy holds what the old service's REST and SOAP interfaces share. Both read what GraphQL reads.
package legacy

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/places"
	"github.com/gias-register/gias/workflow/history"
	"github.com/gias-register/gias/workflow/rules"
)

// What calls cost. As in GraphQL, a field costs 1.
const (
	EstablishmentCost = 100
	RecordCost        = 20
	ListCost          = 500
	FileCost          = 100_000
)

// Services are what the interfaces call.
type Services struct {
	Pool      *pgxpool.Pool
	Published *published.Register
	Accounts  *auth.Service
	Meter     *quota.Meter
	Extracts  *extract.Service
	History   *history.Service
	Places    *places.Client
	Rules     rules.Shelf
	// URL is where partners reach these interfaces. If it is empty, each request's own host stands in.
	URL string
}

// SignIn returns a context that acts for the partner with that user name and password or, if neither is given,
// for the one that a bearer token has already proved.
func (s *Services) SignIn(ctx context.Context, userName, password string) (context.Context, error) {
	viewer := auth.ViewerFrom(ctx)
	if userName != "" || password != "" || viewer.IsAnonymous() {
		var err error
		if viewer, err = s.Accounts.AuthenticatePassword(ctx, userName, password); err != nil {
			return ctx, err
		}
	}
	if !quota.Is(viewer) {
		return ctx, fault.New(fault.Forbidden, "This interface is for accounts in the user group partner.")
	}
	return auth.WithViewer(ctx, viewer), nil
}

// Read runs work on one revision of the public register.
func (s *Services) Read(ctx context.Context, work func(*published.Snapshot) error) error {
	return work(s.Published.Snapshot(ctx))
}

// BaseURL returns the scheme and host to put in addresses that a reply holds. They may be the request's own,
// so it forbids caches to hand the reply to anyone else.
func (s *Services) BaseURL(w http.ResponseWriter, r *http.Request) string {
	w.Header().Set("Cache-Control", "private, no-store")
	switch {
	case s.URL != "":
		return strings.TrimSuffix(s.URL, "/")
	case r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	default:
		return "http://" + r.Host
	}
}

// Explain returns the fault to show for an error, and logs one that was not written for the caller.
func Explain(ctx context.Context, err error) *fault.Error {
	if known, ok := errors.AsType[*fault.Error](err); ok {
		return known
	}
	if ctx.Err() != nil || db.IsOutage(err) {
		return fault.New(fault.Unavailable, "The request could not be answered in time. Try again.")
	}
	slog.ErrorContext(ctx, "serving a partner", "error", err)
	return fault.New(fault.Internal, "Something went wrong on our side.")
}

// ParseDay reads an ISO 8601 date, and drops any time or zone that follows it. Empty text gives nil.
func ParseDay(name, text string) (*register.Date, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	}
	day, err := time.Parse(time.DateOnly, text[:min(len(text), len(time.DateOnly))])
	if rest := text[min(len(text), len(time.DateOnly)):]; err != nil || (rest != "" && !strings.ContainsAny(rest[:1], "TZ+- ")) {
		return nil, fault.Invalid(name, "%s must be a date such as 2024-09-01, not %.40q.", name, text)
	}
	return new(register.DateOf(day)), nil
}
