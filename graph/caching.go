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

func withHeader(ctx context.Context, w http.ResponseWriter) context.Context {
	return context.WithValue(ctx, headerKey{}, w.Header())
}

// ResponseHeader returns the headers of the HTTP response to a signed-in viewer's operation.
// Where there are none, as on a WebSocket, what is set in them is dropped.
func ResponseHeader(ctx context.Context) http.Header {
	if header, ok := ctx.Value(headerKey{}).(http.Header); ok {
		return header
	}
	return http.Header{}
}

// heldResponse holds back an answer that must be whole before it can be sent.
type heldResponse struct {
	http.ResponseWriter

	status int
	body   bytes.Buffer
}

func hold(w http.ResponseWriter) *heldResponse {
	return &heldResponse{ResponseWriter: w, status: http.StatusOK}
}

func (h *heldResponse) WriteHeader(status int) { h.status = status }

func (h *heldResponse) Write(data []byte) (int, error) { return h.body.Write(data) }

// sendShared gives the answer to a public GET a validator, and lets caches keep it.
func (h *heldResponse) sendShared(r *http.Request, maxAge time.Duration) {
	w, header := h.ResponseWriter, h.Header()
	if h.status == http.StatusOK && header.Get("Cache-Control") == "" {
		sum := sha256.Sum256(h.body.Bytes())
		tag := base64.RawURLEncoding.EncodeToString(sum[:15])
		header.Set("ETag", `"`+tag+`"`)
		header.Set("Cache-Control", fmt.Sprintf("public, max-age=%d", int(maxAge.Seconds())))
		header.Add("Vary", "Authorization, Cookie, "+MinRevisionHeader)
		if known := r.Header.Get("If-None-Match"); known == "*" || strings.Contains(known, tag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	w.WriteHeader(h.status)
	w.Write(h.body.Bytes())
}
