// Package httpfault says how a fault is told over HTTP, so that every door gives it the same status.
package httpfault

import (
	"encoding/json"
	"net/http"

	"github.com/gias-register/gias/internal/base/fault"
)

// Status returns the status of an error. A code that a service has declared for itself counts as bad input.
func Status(err error) int {
	switch fault.CodeOf(err) {
	case fault.Unauthenticated:
		return http.StatusUnauthorized
	case fault.Forbidden:
		return http.StatusForbidden
	case fault.NotFound:
		return http.StatusNotFound
	case fault.Conflict, fault.UnknownRevision:
		return http.StatusConflict
	case fault.RateLimited:
		return http.StatusTooManyRequests
	case fault.Unavailable:
		return http.StatusServiceUnavailable
	case fault.Internal:
		return http.StatusInternalServerError
	default:
		return http.StatusBadRequest
	}
}

// Refuse answers a request that has reached no route. It uses GraphQL's form, which most clients read.
func Refuse(w http.ResponseWriter, cause *fault.Error) { RefuseWith(w, Status(cause), cause) }

// RefuseWith is Refuse, for a protocol that names a status of its own.
func RefuseWith(w http.ResponseWriter, status int, cause *fault.Error) {
	var entry struct {
		Message    string `json:"message"`
		Extensions struct {
			Code fault.Code `json:"code"`
		} `json:"extensions"`
	}
	entry.Message, entry.Extensions.Code = cause.Message, cause.Code
	encoded, _ := json.Marshal(entry) // Strings always encode.

	header := w.Header()
	header.Set("Content-Type", "application/json; charset=utf-8")
	header.Set("Cache-Control", "no-store")
	header.Del("Content-Length")
	w.WriteHeader(status)
	w.Write([]byte(`{"errors":[` + string(encoded) + `]}`))
}
