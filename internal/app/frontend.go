package app

import (
	"net/http"
	"strings"

	"github.com/gias-register/gias/frontend"
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph"
)

// PagesConfig holds the settings for the web pages.
type PagesConfig struct {
	MapTiles ui.Tiles `embed:"" prefix:"map-tiles-"`

	// Personas can be set by no flag, so that only the demo has one-click sign-in.
	Personas []frontend.Persona `kong:"-"`
}

func (a *App) mountPages(mux *http.ServeMux, server *graph.Server) error {
	return frontend.Mount(mux, frontend.Config{
		Site: ui.Site{
			API: api.InProcess(server.Execute), PublicURL: strings.TrimSuffix(a.Config.PublicURL, "/"),
			Tiles: a.Config.MapTiles, IsDemo: len(a.Config.Personas) > 0,
		},
		SignIn: a.SignIn, Personas: a.Config.Personas,
	})
}
