package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"syscall"
	"time"

	"code.dny.dev/ssrf"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// Timeout is how long an endpoint has to answer.
	Timeout = 15 * time.Second

	maxURLLength = 2000
	// An answer is read only so that its connection can be used again.
	maxAnswerBytes = 4 << 10
)

// Network says where webhooks may be sent.
type Network struct {
	Ranges []netip.Prefix `placeholder:"CIDR" help:"Networks that webhooks may call, by http too, beside public https addresses."`

	// Resolver and Authorities stand in for the system's own.
	Resolver    *net.Resolver  `kong:"-"`
	Authorities *x509.CertPool `kong:"-"`
}

var (
	internet = ssrf.New()

	errNotPublic = errors.New("The address is not on the public internet.")
	errNotSecure = errors.New("The address must begin with https://.")
)

// admit is the one test of where a message may go.
func (n Network) admit(scheme string, ip netip.Addr) error {
	ip = ip.Unmap()
	switch {
	case slices.ContainsFunc(n.Ranges, func(allowed netip.Prefix) bool { return allowed.Contains(ip) }):
		return nil
	case internet.SafeAddr(ip) != nil:
		return errNotPublic
	case scheme != "https":
		return errNotSecure
	default:
		return nil
	}
}

// transport tests the very address that it is about to connect to, so that no answer from DNS can slip past.
// It uses no proxy, whose address it would test instead.
func (n Network) transport(scheme string) *http.Transport {
	dialer := &net.Dialer{Resolver: n.Resolver, Control: func(_, address string, _ syscall.RawConn) error {
		to, err := netip.ParseAddrPort(address)
		if err != nil {
			return errNotPublic
		}
		return n.admit(scheme, to.Addr())
	}}
	return &http.Transport{
		DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{RootCAs: n.Authorities}, ForceAttemptHTTP2: true,
		IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10, DisableCompression: true,
	}
}

// endpoints calls other people's servers. A transport alone follows no redirect.
type endpoints struct {
	network  Network
	byScheme map[string]*http.Transport
}

func newEndpoints(network Network) *endpoints {
	return &endpoints{network, map[string]*http.Transport{"https": network.transport("https"), "http": network.transport("http")}}
}

// check refuses an address that could never be called. What a name stands for is known only when connecting.
func (e *endpoints) check(address string) error {
	if len(address) > maxURLLength {
		return fault.Exceeded("url", "The address must be at most %d characters.", maxURLLength)
	}
	parsed, err := url.Parse(address)
	switch {
	case err != nil || parsed.Hostname() == "" || e.byScheme[parsed.Scheme] == nil:
		return fault.Invalid("url", "Give a whole address, like https://example.org/hooks/gias.")
	case parsed.User != nil:
		return fault.Invalid("url", "Leave the name and password out of the address. The signature shows who sent a message.")
	case parsed.Scheme != "https" && len(e.network.Ranges) == 0:
		return fault.Invalid("url", "%s", errNotSecure)
	}
	if ip, err := netip.ParseAddr(parsed.Hostname()); err == nil {
		if err := e.network.admit(parsed.Scheme, ip); err != nil {
			return fault.Invalid("url", "%s", err)
		}
	}
	return nil
}

// Host returns the part of the address that is no secret.
func (w *Webhook) Host() string {
	parsed, err := url.Parse(w.URL)
	if err != nil {
		return ""
	}
	return parsed.Host
}

// answer is what came of calling an endpoint.
type answer struct {
	// status is zero if there was no answer, and failure is empty if it was a success.
	status     int
	failure    string
	retryAfter time.Duration
}

func (e *endpoints) post(ctx context.Context, address string, header http.Header, body []byte) answer {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return answer{failure: explain(err)}
	}
	request.Header = header
	response, err := e.byScheme[request.URL.Scheme].RoundTrip(request)
	if err != nil {
		return answer{failure: explain(errors.Join(err, ctx.Err()))}
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswerBytes) // The status is the whole answer.

	got := answer{status: response.StatusCode, retryAfter: retryAfter(response.Header.Get("Retry-After"))}
	switch got.status / 100 {
	case 2:
	case 3:
		got.failure = fmt.Sprintf("The endpoint answered %d, and redirects are not followed.", got.status)
	default:
		got.failure = fmt.Sprintf("The endpoint answered %d %s.", got.status, http.StatusText(got.status))
	}
	return got
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header); err == nil {
		return time.Until(at)
	}
	return 0
}

// explain uses words of its own, as a connection's errors describe the network that the register runs in.
func explain(err error) string {
	_, isLookup := errors.AsType[*net.DNSError](err)
	_, isCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, errNotPublic):
		return errNotPublic.Error()
	case errors.Is(err, errNotSecure):
		return errNotSecure.Error()
	case isLookup:
		return "The host's name could not be looked up."
	case isCertificate:
		return "The endpoint's certificate is not trusted, has expired, or is for another name."
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("The endpoint did not answer within %s.", Timeout)
	case errors.Is(err, syscall.ECONNREFUSED):
		return "The connection was refused."
	default:
		return "The connection failed."
	}
}
