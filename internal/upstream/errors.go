package upstream

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
)

// Refused is the code of a failure that trying again cannot mend, such as wrong credentials.
const Refused fault.Code = "UPSTREAM_REFUSED"

const maxErrorBody = 16 << 10

// StatusError is a reply with a status other than 2xx. It wraps the fault that describes it.
type StatusError struct {
	Status int
	Header http.Header
	// Body is the start of the reply, for a client that knows the service's own errors.
	Body []byte

	fault *fault.Error
}

func (e *StatusError) Error() string { return e.fault.Message }
func (e *StatusError) Unwrap() error { return e.fault }

func (c *Client) statusError(response *http.Response) error {
	status := response.StatusCode
	code, verb := Refused, "answered"
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		verb = "refused our credentials with"
	case status == http.StatusTooManyRequests:
		code = fault.RateLimited
	case status == http.StatusRequestTimeout || status >= http.StatusInternalServerError:
		code = fault.Unavailable
	}
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBody)) // The status says enough without it.
	return &StatusError{
		Status: status, Header: response.Header, Body: body,
		fault: fault.New(code, "%s %s %d %s", c.config.Service, verb, status, http.StatusText(status)),
	}
}

func (c *Client) malformed(response *http.Response, err error) error {
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		return fault.New(fault.Unavailable, "%s sent a web page in place of data", c.config.Service)
	}
	return fault.New(fault.Unavailable, "%s sent a malformed reply: %.200s", c.config.Service, err)
}

// explain turns a failure of the connection into a fault.
func (c *Client) explain(err error) error {
	if fault.CodeOf(err) != fault.Internal {
		return err
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fault.New(Refused, "%s sent a reply over the limit of %d bytes", c.config.Service, c.config.MaxBytes)
	}
	if netErr, ok := errors.AsType[net.Error](err); ok && netErr.Timeout() {
		return fault.New(fault.Unavailable, "%s timed out after %s", c.config.Service, c.config.Timeout)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fault.New(fault.Unavailable, "the reply from %s was cut off", c.config.Service)
	}
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = urlErr.Err
	}
	return fault.New(fault.Unavailable, "%s could not be reached: %s", c.config.Service, err)
}

// mayPass is asked first about the connection, and then about what reading the reply gave.
func (c *Client) mayPass(ctx context.Context, _ *http.Response, err error) (bool, error) {
	if err == nil || ctx.Err() != nil {
		return false, ctx.Err()
	}
	code := fault.CodeOf(c.explain(err))
	return code == fault.Unavailable || code == fault.RateLimited, nil
}

// HasStatus reports whether err is a reply with that status.
func HasStatus(err error, status int) bool {
	refusal, ok := errors.AsType[*StatusError](err)
	return ok && refusal.Status == status
}
