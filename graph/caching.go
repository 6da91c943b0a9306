package graph

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"time"
)

type headerKey struct{}

// ResponseHeader returns the headers of the HTTP response to a signed-in viewer's operation.
// Where there are none, as on a WebSocket, what is set in them is dropped.
func ResponseHeader(ctx context.Context) http.Header {
	if header, ok := ctx.Value(headerKey{}).(http.Header); ok {
		return header
	}
	return http.Header{}
}

// sharedResponse holds back the answer to a public GET, so as to give it a validator and let caches keep it.
type sharedResponse struct {
	http.ResponseWriter

	status int
	body   bytes.Buffer
}

func (s *sharedResponse) WriteHeader(status int) { s.status = status }

func (s *sharedResponse) Write(data []byte) (int, error) { return s.body.Write(data) }

func (s *sharedResponse) send(r *http.Request, maxAge time.Duration) {
	if s.body.Len() == 0 {
		return // The request was refused, and that is yet to be written.
	}
	w, header := s.ResponseWriter, s.Header()
	if s.status == http.StatusOK && header.Get("Cache-Control") == "" {
		sum := sha256.Sum256(s.body.Bytes())
		tag := `"` + base64.RawURLEncoding.EncodeToString(sum[:15]) + `"`
		header.Set("ETag", tag)
		header.Set("Cache-Control", fmt.Sprintf("public, max-age=%d", int(maxAge.Seconds())))
		header.Add("Vary", "Authorization, Cookie, "+MinRevisionHeader)
		if known := r.Header.Get("If-None-Match"); known == "*" || strings.Contains(known, tag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	w.WriteHeader(s.status)
	w.Write(s.body.Bytes())
}
