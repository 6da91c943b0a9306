package edge

import (
	"fmt"
	"net/http"
	"time"
)

func (e *Edge) answerProbe(w http.ResponseWriter, r *http.Request) (answered bool) {
	switch r.URL.Path {
	case "/healthz":
		report(w, "")
	case "/readyz":
		report(w, e.unreadiness(r.URL.Query().Get("stale") == "ok"))
	case "/metrics":
		e.config.Telemetry.Metrics().ServeHTTP(w, r)
	default:
		return false
	}
	return true
}

// unreadiness says why the node cannot answer every request in full, or nothing if it can.
// A node listens only once its search index is built, so that needs no check.
func (e *Edge) unreadiness(staleWillDo bool) string {
	if e.draining.Err() != nil {
		return "shutting down"
	}
	if staleWillDo {
		return ""
	}
	if stale := e.config.Staleness(); stale > 0 {
		return fmt.Sprintf("out of touch with the database for %s; answering from memory", stale.Round(time.Second))
	}
	if err := e.config.WriteTrouble(); err != nil {
		return err.Error()
	}
	return ""
}

func report(w http.ResponseWriter, trouble string) {
	w.Header().Set("Cache-Control", "no-store")
	if trouble != "" {
		http.Error(w, trouble, http.StatusServiceUnavailable)
		return
	}
	w.Write([]byte("ok\n"))
}
