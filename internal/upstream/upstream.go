// Package upstream calls outside services over HTTP, with the limits, retries and errors that all of them need.
//
//	client := upstream.New(upstream.Config{Service: "OS Places", Retries: 2})
//	_, err := client.JSON(request, &reply)
//
// Every failure is a fault: Unavailable or RateLimited if trying later may help, and otherwise Refused.
// No message holds the address, a header or the reply's body, since any of them may hold a secret.
package upstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	defaultTimeout   = 30 * time.Second
	defaultMaxBytes  = 8 << 20
	defaultRetryWait = time.Second
	maxRetryWait     = time.Minute
)

// Config describes a service. Only its name is required.
type Config struct {
	// Service names it in errors.
	Service string
	// Timeout limits each try, from connecting to the end of the reply. The default is 30 seconds.
	Timeout time.Duration
	// MaxBytes limits a reply, once decompressed. The default is 8 MiB.
	MaxBytes int64
	// Retries is how many more tries follow a failure that may pass. Leave it 0 where a repeat has an effect.
	Retries int
	// RetryWait comes before the first retry, and doubles each time, up to a minute. The default is a second.
	RetryWait time.Duration
	// Authorize adds credentials before each try, so that a short-lived token is always fresh.
	Authorize func(*http.Request) error
	// FollowRedirects suits public downloads. Without it a redirect is a failure, so credentials cannot stray.
	FollowRedirects bool
}

// Client calls one service. It is safe for concurrent use.
type Client struct {
	config Config
	http   *retryablehttp.Client
}

// New returns a client for the service.
func New(config Config) *Client {
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	config.MaxBytes = cmp.Or(config.MaxBytes, defaultMaxBytes)
	if config.Authorize == nil {
		config.Authorize = func(*http.Request) error { return nil }
	}
	c := &Client{config: config, http: retryablehttp.NewClient()}
	c.http.Logger = nil
	c.http.RetryMax = config.Retries
	c.http.RetryWaitMin, c.http.RetryWaitMax = cmp.Or(config.RetryWait, defaultRetryWait), maxRetryWait
	c.http.Backoff = func(shortest, longest time.Duration, try int, response *http.Response) time.Duration {
		return min(retryablehttp.DefaultBackoff(shortest, longest, try, response), longest)
	}
	c.http.PrepareRetry = config.Authorize
	c.http.CheckRetry = c.mayPass
	c.http.ErrorHandler = func(response *http.Response, err error, _ int) (*http.Response, error) {
		if response != nil {
			_ = response.Body.Close()
		}
		return nil, err
	}
	c.http.HTTPClient.Timeout = config.Timeout
	if !config.FollowRedirects {
		c.http.HTTPClient.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	}
	return c
}

// Do sends a request, and hands a 2xx reply to read, which may stream it and is called afresh for each try.
// If read returns a fault, that stands; any other error means that the reply is malformed, which may pass.
// Any other status gives a [*StatusError].
func (c *Client) Do(request *http.Request, read func(header http.Header, body io.Reader) error) error {
	if err := c.config.Authorize(request); err != nil {
		return err
	}
	retryable, err := retryablehttp.FromRequest(request)
	if err != nil {
		return err
	}
	retryable.SetResponseHandler(func(response *http.Response) error {
		if response.StatusCode/100 != 2 {
			return c.statusError(response)
		}
		if response.ContentLength > c.config.MaxBytes {
			return c.explain(&http.MaxBytesError{})
		}
		body := &watchedReader{Reader: http.MaxBytesReader(nil, response.Body, c.config.MaxBytes)}
		err := read(response.Header, body)
		switch {
		case err == nil:
			return nil
		case body.err != nil:
			return c.explain(body.err)
		case fault.CodeOf(err) != fault.Internal:
			return err
		default:
			return c.malformed(response, err)
		}
	})
	response, err := c.http.Do(retryable)
	if err != nil {
		return cmp.Or(request.Context().Err(), c.explain(err))
	}
	return response.Body.Close()
}

// JSON sends a request, decodes a 2xx reply into reply, and returns its header.
func (c *Client) JSON(request *http.Request, reply any) (replyHeader http.Header, err error) {
	request.Header.Set("Accept", "application/json")
	err = c.Do(request, func(header http.Header, body io.Reader) error {
		replyHeader = header
		data, err := io.ReadAll(body)
		if err != nil {
			return err
		}
		return json.Unmarshal(data, reply)
	})
	return replyHeader, err
}

// watchedReader remembers a failure to read, which a parser would report as its own.
type watchedReader struct {
	io.Reader

	err error
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		r.err = err
	}
	return n, err
}

// NewRequest is [http.NewRequestWithContext], with an error that keeps the address to itself.
func NewRequest(ctx context.Context, method, address string, body io.Reader) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, body)
	if err != nil || request.URL.Host == "" || request.URL.Scheme != "http" && request.URL.Scheme != "https" {
		return nil, fault.New(Refused, "the service's address is not a URL that begins with https:// or http://")
	}
	return request, nil
}
