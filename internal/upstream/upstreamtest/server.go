// Package upstreamtest is the base of the fake services: a loopback server that can fail as real ones do.
package upstreamtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

// Server serves a fake, or fails in its place.
type Server struct {
	URL string

	mu       sync.Mutex
	requests int
	failure  http.HandlerFunc
	from, to int
}

// NewServer serves fake until the test ends.
func NewServer(tb testing.TB, fake http.Handler) *Server {
	tb.Helper()
	s := &Server{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		handler := fake
		if s.from <= s.requests && s.requests < s.to {
			handler = s.failure
		}
		s.requests++
		s.mu.Unlock()
		handler.ServeHTTP(w, r)
	}))
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL
	return s
}

// Fail lets the next few requests through, and then answers a number of them with the failure.
func (s *Server) Fail(after, times int, failure http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failure, s.from, s.to = failure, s.requests+after, s.requests+after+times
}

// Requests returns how many requests have arrived.
func (s *Server) Requests() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

// Status fails with an empty reply of that status.
func Status(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }
}

// Hang never answers.
func Hang(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body) // Until then, the server would not notice the client leave.
	<-r.Context().Done()
}

// WebPage answers as a gateway in maintenance does: 200, with HTML.
func WebPage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, "<!DOCTYPE html><html><body><h1>Back soon</h1></body></html>")
}

// CutOff drops the connection in the middle of a reply.
func CutOff(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "1000")
	_, _ = io.WriteString(w, "  ")
}

// Oversized announces a reply of a terabyte.
func Oversized(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "1000000000000")
	_, _ = io.WriteString(w, "  ")
}
