package upstream_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
)

func answer(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "42") }

func get(t *testing.T, config upstream.Config, address string) (reply int, err error) {
	t.Helper()
	config.Service, config.RetryWait = "Oracle", time.Millisecond
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address+"?key=secret", http.NoBody)
	require.NoError(t, err)
	_, err = upstream.New(config).JSON(request, &reply)
	return reply, err
}

func TestFailuresNameTheirCauseAndAreRetriedWhereThatCanHelp(t *testing.T) {
	t.Parallel()
	endless := func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, strings.Repeat(" ", 1<<16)) }
	for _, test := range []struct {
		failure http.HandlerFunc
		message string
		code    fault.Code
		tries   int
	}{
		{upstreamtest.Status(503), "Oracle answered 503 Service Unavailable", fault.Unavailable, 3},
		{upstreamtest.Status(429), "Oracle answered 429 Too Many Requests", fault.RateLimited, 3},
		{upstreamtest.Status(401), "Oracle refused our credentials with 401 Unauthorized", upstream.Refused, 1},
		{http.RedirectHandler("/elsewhere", http.StatusFound).ServeHTTP, "Oracle answered 302 Found", upstream.Refused, 1},
		{upstreamtest.WebPage, "Oracle sent a web page in place of data", fault.Unavailable, 3},
		{upstreamtest.CutOff, "the reply from Oracle was cut off", fault.Unavailable, 3},
		{upstreamtest.Oversized, "Oracle sent a reply over the limit of 2000 bytes", upstream.Refused, 1},
		{endless, "Oracle sent a reply over the limit of 2000 bytes", upstream.Refused, 1},
	} {
		server := upstreamtest.NewServer(t, test.failure)
		_, err := get(t, upstream.Config{Retries: 2, MaxBytes: 2000}, server.URL)
		require.EqualError(t, err, test.message)
		require.Equal(t, test.code, fault.CodeOf(err), test.message)
		require.Equal(t, test.tries, server.Requests(), test.message)
	}
}

func TestATimeOutNamesNoAddress(t *testing.T) {
	t.Parallel()
	server := upstreamtest.NewServer(t, http.HandlerFunc(upstreamtest.Hang))
	_, err := get(t, upstream.Config{Timeout: 20 * time.Millisecond}, server.URL)
	require.EqualError(t, err, "Oracle timed out after 20ms")
}

func TestEachTryIsAuthorizedAfresh(t *testing.T) {
	t.Parallel()
	server := upstreamtest.NewServer(t, http.HandlerFunc(answer))
	server.Fail(0, 2, upstreamtest.CutOff)
	tokens := 0
	reply, err := get(t, upstream.Config{Retries: 2, Authorize: func(*http.Request) error { tokens++; return nil }}, server.URL)
	require.NoError(t, err)
	require.Equal(t, 42, reply)
	require.Equal(t, 3, tokens)
}
