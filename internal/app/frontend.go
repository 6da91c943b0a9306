package app

import (
	"context"
	"net/http"
	"strings"

	"github.com/gias-register/gias/frontend"
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/tour"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/access/auth"
)

// PagesConfig holds the settings for the web pages.
type PagesConfig struct {
	MapTiles ui.Tiles `embed:"" prefix:"map-tiles-"`

	// Personas can be set by no flag, so that only the demo has one-click sign-in.
	Personas []frontend.Persona `kong:"-"`
}

func (a *App) mountPages(mux *http.ServeMux, server *graph.Server) error {
	a.inProcess = api.InProcess(server.Execute)
	site := ui.Site{
		API: a.inProcess, PublicURL: strings.TrimSuffix(a.Config.PublicURL, "/"),
		Tiles: a.Config.MapTiles, IsDemo: len(a.Config.Personas) > 0,
	}
	a.SignIn.Render = frontend.DrawSignIn(&site)
	return frontend.Mount(mux, frontend.Config{Site: site, SignIn: a.SignIn, Personas: a.Config.Personas})
}

// PrepareTour gives a demo register its accounts, history and requests. Handler must have been called.
func (a *App) PrepareTour(ctx context.Context, clock *tour.Clock) error {
	return tour.Guide{API: a.inProcess, Clock: clock, Account: func(ctx context.Context, email string) (*auth.Account, error) {
		return auth.AccountByEmail(ctx, a.Pool, email)
	}}.Prepare(ctx)
}

// Client reads the published register, and returns a client that asks it in process, as the public would.
func (a *App) Client(ctx context.Context) (api.InProcess, error) {
	if err := a.Published.Sync(ctx); err != nil {
		return nil, err
	}
	return api.InProcess(a.newGraphQL().Execute), nil
}
