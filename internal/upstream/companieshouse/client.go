// Package companieshouse reads company profiles from the Companies House public data API.
package companieshouse

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	// Window is the time in which Companies House allows a key 600 calls.
	Window = 5 * time.Minute
	// MaxResults is the most companies that a search returns.
	MaxResults = 50

	maxReplyBytes = 1 << 20
)

// Config says where the API is, and holds its key.
type Config struct {
	URL     string
	Key     string
	Timeout time.Duration
}

// Budget shares the key's allowance among all who use it.
type Budget interface {
	// Take spends one call, or returns a [*LimitError].
	Take(ctx context.Context) error
	// Suspend refuses every call until a time.
	Suspend(ctx context.Context, until time.Time) error
}

// LimitError says that the allowance is spent. It wraps a RateLimited fault.
type LimitError struct{ Until time.Time }

func (e *LimitError) Error() string { return e.Unwrap().Error() }

func (e *LimitError) Unwrap() error {
	return fault.New(fault.RateLimited, "the allowance of calls to Companies House is spent until %s", e.Until.UTC().Format(time.RFC3339))
}

// Client calls the API.
type Client struct {
	url    string
	http   *upstream.Client
	budget Budget
}

// New returns a client. It does not retry, because every try must come out of the budget.
func New(config Config, budget Budget) *Client {
	return &Client{url: strings.TrimSuffix(config.URL, "/"), budget: budget, http: upstream.New(upstream.Config{
		Service: "Companies House", Timeout: config.Timeout, MaxBytes: maxReplyBytes,
		Authorize: func(request *http.Request) error {
			request.SetBasicAuth(config.Key, "")
			return nil
		},
	})}
}

// Profile returns the company with a number, or nil if there is none. A dissolved company still has a profile.
func (c *Client) Profile(ctx context.Context, text string) (*Company, error) {
	number, ok := Number(text)
	if !ok {
		return nil, nil
	}
	var company Company
	err := c.get(ctx, "/company/"+number, &company)
	switch {
	case upstream.HasStatus(err, http.StatusNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	case company.Number != number || company.Name == "":
		return nil, fault.New(fault.Unavailable, "Companies House sent a malformed reply: it is not the profile of %s", number)
	}
	return &company, nil
}

// Search returns the companies that best match a name.
func (c *Client) Search(ctx context.Context, name string) ([]Company, error) {
	var reply struct {
		Items []struct {
			Company

			Title       string  `json:"title"`
			CompanyType string  `json:"company_type"`
			Office      Address `json:"address"`
		} `json:"items"`
	}
	query := url.Values{"q": {name}, "items_per_page": {strconv.Itoa(MaxResults)}}
	if err := c.get(ctx, "/search/companies?"+query.Encode(), &reply); err != nil && !upstream.HasStatus(err, http.StatusNotFound) {
		return nil, err
	}
	companies := make([]Company, len(reply.Items))
	for i, item := range reply.Items {
		item.Name, item.Type, item.Address = item.Title, item.CompanyType, item.Office
		companies[i] = item.Company
	}
	return companies, nil
}

func (c *Client) get(ctx context.Context, path string, reply any) error {
	request, err := upstream.NewRequest(ctx, http.MethodGet, c.url+path, http.NoBody)
	if err != nil {
		return err
	}
	if err := c.budget.Take(ctx); err != nil {
		return err
	}
	header, err := c.http.JSON(request, reply)
	if refusal, ok := errors.AsType[*upstream.StatusError](err); ok {
		header = refusal.Header
	}
	// Others may be using the key too, so the service's own count has the last word.
	limited := upstream.HasStatus(err, http.StatusTooManyRequests)
	if limited || header.Get("X-Ratelimit-Remain") == "0" {
		until := windowEnd(header)
		if err := c.budget.Suspend(ctx, until); err != nil {
			return err
		}
		if limited {
			return &LimitError{Until: until}
		}
	}
	// A bad key gives 401. The gateway gives a 403 now and then to a good one.
	if upstream.HasStatus(err, http.StatusForbidden) {
		return fault.New(fault.Unavailable, "Companies House answered 403 Forbidden")
	}
	return err
}

// windowEnd keeps the service's answer between a second and a window from now, in case the clocks disagree.
func windowEnd(header http.Header) time.Time {
	now, wait := time.Now(), Window
	if reset, err := strconv.ParseInt(header.Get("X-Ratelimit-Reset"), 10, 64); err == nil {
		wait = time.Unix(reset, 0).Sub(now)
	} else if seconds, err := strconv.Atoi(header.Get("Retry-After")); err == nil {
		wait = time.Duration(seconds) * time.Second
	}
	return now.Add(min(max(wait, 0), Window) + time.Second)
}
