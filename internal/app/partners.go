package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/graph/persisted"
	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/legacy"
	"github.com/gias-register/gias/internal/legacy/rest"
	"github.com/gias-register/gias/internal/legacy/soap"
	"github.com/gias-register/gias/internal/upstream/places"
	"github.com/gias-register/gias/resolvers"
)

const flushUsageEvery = 5 * time.Second

// PartnersConfig holds the settings for partners and for caches in front of the node.
type PartnersConfig struct {
	PartnerURL   string        `name:"partner-url" placeholder:"URL" help:"Where partners reach REST and SOAP. By default, the host that each request names."`
	PartnerQuota uint32        `default:"2000000" help:"The query cost a minute of a partner with no quota of its own. 0 is no limit."`
	PublicMaxAge time.Duration `default:"30s" help:"How long a browser or CDN may keep a public answer to a GraphQL GET."`
	OSPlaces     places.Config `embed:"" prefix:"os-places-"`
}

func (a *App) openPartners(ctx context.Context) error {
	counter, err := dbsqlc.New(a.Pool).RevisionGet(ctx)
	if err != nil {
		return fmt.Errorf("read the database's identity: %w", err)
	}
	// The prefix is not the caches', so that clearing them refills no quota.
	config := quota.Config{Redis: a.redis.Pool(), KeyPrefix: "gias-partners:" + counter.Identity.String() + ":", Now: a.Config.Now, After: a.Config.After}
	if a.Config.RateLimit != 0 {
		config.DefaultQuota = int(a.Config.PartnerQuota)
	}
	a.Meter = quota.NewMeter(a.Pool, config)
	a.Operations = persisted.NewRegistry(a.Pool, a.Auth, new(resolvers.Resolver).Schema().Schema())
	return nil
}

// servePartners adds the old service's interfaces, and stores usage until the app is closed.
func (a *App) servePartners(ctx context.Context, mux *http.ServeMux) {
	services := &legacy.Services{
		Pool: a.reads, Published: a.Published, Accounts: a.Auth, Meter: a.Meter, Extracts: a.Extracts, History: a.History,
		Places: places.NewClient(a.Config.OSPlaces), URL: a.Config.PartnerURL,
	}
	routes := rest.Routes(services)
	maps.Copy(routes, (&soap.Handler{Services: services}).Routes())
	for pattern, handler := range routes {
		mux.Handle(pattern, handler)
	}
	a.inBackground(ctx, func(ctx context.Context) {
		for tick := time.Tick(flushUsageEvery); ctx.Err() == nil; {
			select {
			case <-tick:
			case <-ctx.Done():
			}
			a.flushUsage(context.WithoutCancel(ctx))
		}
	})
}

func (a *App) flushUsage(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, flushUsageEvery)
	defer cancel()
	if err := errors.Join(a.Meter.Flush(ctx), a.Operations.Flush(ctx)); err != nil {
		slog.WarnContext(ctx, "storing usage", "error", err)
	}
}
