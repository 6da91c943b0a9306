package edge

import (
	"net/http"
	"slices"
	"strings"
)

var wildcard = []string{"*"}

// shareAcrossSites lets any site's scripts read the API, and reports whether that answered the request.
// Browsers never honour a wildcard together with cookies, so no session can be borrowed. The headers
// are the same whoever asks, so a CDN needs only one copy of an answer.
func (e *Edge) shareAcrossSites(w http.ResponseWriter, r *http.Request) (answered bool) {
	if !slices.ContainsFunc(e.config.Shared, func(prefix string) bool { return strings.HasPrefix(r.URL.Path, prefix) }) {
		return false
	}
	header := w.Header()
	header["Access-Control-Allow-Origin"], header["Access-Control-Expose-Headers"] = wildcard, wildcard
	if r.Method != http.MethodOptions || r.Header.Get("Access-Control-Request-Method") == "" {
		return false
	}
	header.Set("Access-Control-Allow-Methods", "GET, HEAD, POST")
	header.Set("Access-Control-Allow-Headers", "*, Authorization, Content-Type, Gias-Min-Revision")
	header.Set("Access-Control-Max-Age", "86400")
	w.WriteHeader(http.StatusNoContent)
	return true
}
