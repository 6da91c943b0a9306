// Package frontend serves the web pages. They hold no data of their own: all that they show and change
// goes through the GraphQL schema, as the viewer.
package frontend

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"github.com/gias-register/gias/frontend/admin"
	"github.com/gias-register/gias/frontend/matching"
	"github.com/gias-register/gias/frontend/public"
	"github.com/gias-register/gias/frontend/reconcile"
	"github.com/gias-register/gias/frontend/steward"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/signin"
)

//go:generate go tool templ generate -log-level warn

// Config holds what the pages need.
type Config struct {
	Site   ui.Site
	SignIn *signin.Handler
	// Personas are the demo's accounts, as whom anyone on this machine may sign in.
	Personas []Persona
}

// Mount adds every page to mux, and a page for the addresses that nothing else claims.
func Mount(mux *http.ServeMux, config Config) error {
	site := &config.Site
	if err := site.Tiles.Check(); err != nil {
		return err
	}
	crossSite := http.NewCrossOriginProtection()
	if site.PublicURL != "" {
		if err := crossSite.AddTrustedOrigin(site.PublicURL); err != nil {
			return err
		}
	}
	crossSite.SetDenyHandler(site.Serve(func(*ui.Request) (ui.Reply, error) {
		return ui.Message(http.StatusForbidden, "This form came from another site", "Nothing was changed."), nil
	}))

	routes := ui.Routes{Mux: mux, Site: site, Wrap: func(page http.Handler) http.Handler {
		return gzhttp.GzipHandler(crossSite.Handler(page))
	}}
	public.Add(routes)
	matching.Add(routes)
	reconcile.Add(mux, site)
	steward.Add(routes)
	admin.Add(routes)
	routes.Form(ui.SignInPath, config.signIn)
	routes.Page(ui.SignedInPath, signedIn)
	mux.Handle("/", site.Serve(public.Elsewhere))

	return nil
}

// DrawSignIn returns a [signin.Handler.Render] that uses the site's frame.
func DrawSignIn(site *ui.Site) func(http.ResponseWriter, *http.Request, signin.Page) {
	return func(w http.ResponseWriter, r *http.Request, step signin.Page) {
		site.Serve(func(*ui.Request) (ui.Reply, error) {
			return ui.Page{Status: step.Status, Title: step.Title, Narrow: true, Body: ui.SignInStep(step)}, nil
		}).ServeHTTP(w, r)
	}
}
