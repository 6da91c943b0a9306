package app

import (
	"context"
	"net/http"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/frontend/assets"
	"github.com/gias-register/gias/frontend/graphiql"
	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/graph/persisted"
	"github.com/gias-register/gias/internal/access/signin"
	"github.com/gias-register/gias/internal/ingest/geography"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/resolvers"
)

// Handler reads the published register, follows it until the app is closed, and returns every route.
func (a *App) Handler(ctx context.Context) (*edge.Edge, error) {
	if err := a.Published.Sync(ctx); err != nil {
		return nil, err
	}
	a.inBackground(ctx, a.Published.Follow)

	mux := http.NewServeMux()
	server := a.newGraphQL()
	mux.Handle("GET /schema.graphql", graph.SchemaHandler(a.Resolvers().Schema().Schema()))
	mux.Handle(signin.Prefix, a.SignIn)
	a.servePartners(ctx, mux)
	a.checkExtracts(ctx)
	a.Extracts.AddRoutes(mux)
	mux.Handle("GET /graphiql", graphiql.Handler(graphQLPath))
	mux.Handle("GET "+assets.Prefix, assets.Handler())
	if err := a.mountPages(mux, server); err != nil {
		return nil, err
	}
	if err := a.routeJobPages(ctx, mux); err != nil {
		return nil, err
	}
	return a.behindEdge(mux, a.SignIn.Identify(edge.Identified(graphQLFirst(server, mux)))), nil
}

const graphQLPath = "/graphql"

// graphQLFirst spares most requests the search for a route, which costs about as much as finding a cached answer.
func graphQLFirst(server, others http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == graphQLPath {
			server.ServeHTTP(w, r)
		} else {
			others.ServeHTTP(w, r)
		}
	})
}

// Resolvers returns the services that GraphQL reaches.
func (a *App) Resolvers() *resolvers.Resolver {
	return &resolvers.Resolver{
		Feed:           a.feed,
		Published:      a.Published,
		Auth:           a.Auth,
		Office:         a.Office,
		Requests:       a.Requests,
		History:        a.History,
		Admin:          a.Admin,
		Bulk:           a.Bulk,
		Quality:        a.Quality,
		SignInLink:     a.SignInLink,
		Meter:          a.Meter,
		Operations:     a.Operations,
		WebhookService: a.Webhooks,

		Postcodes:      geography.Directory{DB: a.reads},
		Console:        a.Console,
		Geography:      a.Geography,
		UKPRNs:         a.UKPRNs,
		CompaniesHouse: a.Companies,
		AccountSync:    a.AccountSync,
		ExtractService: a.Extracts,
	}
}

func (a *App) newGraphQL() *graph.Server {
	sockets := signin.Sockets{Accounts: a.Auth}
	config := graph.Config{
		Schema: a.Resolvers().Schema(), Published: a.Published, PublicMaxAge: a.Config.PublicMaxAge,
		Extensions: []graphql.HandlerExtension{sockets, persisted.NewResolver(a.Operations)}, WebsocketInit: sockets.Init,
	}
	if a.Config.ResponseCache.On {
		config.ResponseMemory = graph.DefaultResponseMemory
	}
	server := graph.NewServer(config)
	server.Use(persisted.Accounting{Registry: a.Operations, Meter: a.Meter})
	a.observeGraphQL(server)
	return server
}

// inBackground runs work until the app is closed.
func (a *App) inBackground(ctx context.Context, work func(context.Context)) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	a.onClose(func() error {
		cancel()
		running.Wait()
		return nil
	})
}
