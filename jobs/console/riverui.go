package console

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"riverqueue.com/riverui"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

// UIPath is where River's own pages are served.
const UIPath = "/ops/jobs"

// Its components set styles inline. It runs no inline script.
const uiPolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// UI returns River's pages, to be served at and under [UIPath]. Their background work ends with ctx.
// They have no guard of their own, and can cancel, retry and delete any job.
func (c *Console) UI(ctx context.Context, signInPath string) (http.Handler, error) {
	pages, err := riverui.NewHandler(&riverui.HandlerOpts{
		Endpoints: riverui.NewEndpoints(c.jobs.Client(), nil), Prefix: UIPath, Logger: c.jobs.RiverLogger(),
	})
	if err != nil {
		return nil, fmt.Errorf("build River's pages: %w", err)
	}
	// Its job counter polls the database, so it waits until someone looks.
	start := sync.OnceValue(func() error { return pages.Start(ctx) })

	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "private, no-store")
		if _, err := admit(r.Context()); err != nil {
			refuse(w, r, err, signInPath)
			return
		}
		err := start()
		if err == nil && r.Method != http.MethodGet && r.Method != http.MethodHead {
			err = auth.Log(r.Context(), c.pool, "job.ui", r.Method+" "+r.URL.EscapedPath(), "")
		}
		if err != nil {
			slog.ErrorContext(r.Context(), "serving River's pages", "error", err)
			http.Error(w, "The jobs cannot be shown at the moment.", http.StatusServiceUnavailable)
			return
		}
		w.Header().Set("Content-Security-Policy", uiPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		pages.ServeHTTP(w, r)
	})), nil
}

func refuse(w http.ResponseWriter, r *http.Request, err error, signInPath string) {
	switch {
	case fault.CodeOf(err) == fault.Forbidden:
		http.Error(w, err.Error(), http.StatusForbidden)
	case r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/html"):
		http.Redirect(w, r, signInPath+"?"+url.Values{"returnTo": {r.URL.RequestURI()}}.Encode(), http.StatusSeeOther)
	default:
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, err.Error(), http.StatusUnauthorized)
	}
}
