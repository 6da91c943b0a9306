// Package resolvers joins the GraphQL schema to the services. A resolver takes its arguments, makes
// one call and returns the result: rules and permissions live in the services.
package resolvers

import (
	"context"
	"sync"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/graph/compiled"
	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/persisted"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/ingest/geography"
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/read/feed"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/webhook"
	"github.com/gias-register/gias/jobs/console"
	"github.com/gias-register/gias/workflow/admin"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/history"
	"github.com/gias-register/gias/workflow/quality"
	"github.com/gias-register/gias/workflow/request"
)

// Resolver holds the services that resolvers call. Public records come from the operation's snapshot.
type Resolver struct {
	Published *published.Register
	Feed      *feed.Feed
	// Postcodes places the postcode of a search by distance.
	Postcodes geography.Directory

	Console        *console.Console
	Geography      *geography.Service
	UKPRNs         *inbound.UKPRNs
	CompaniesHouse *inbound.Companies
	AccountSync    *inbound.Accounts

	Auth       *auth.Service
	Office     *desk.Office
	Requests   *request.Service
	History    *history.Service
	Admin      *admin.Service
	Bulk       *bulk.Service
	Quality    *quality.Service
	SignInLink func(ctx context.Context, email string) (string, error)
	Meter      *quota.Meter
	Operations *persisted.Registry

	ExtractService *extract.Service
	WebhookService *webhook.Service
}

// Schema returns the schema, ready to execute.
func (r *Resolver) Schema() compiled.Schema {
	return generated.NewSchema(generated.Config{Resolvers: r, Schema: served()})
}

// served is the schema without @defer, which the parser adds by itself: a response is one revision, sent whole.
var served = sync.OnceValue(func() *ast.Schema {
	schema := generated.NewExecutableSchema(generated.Config{}).Schema()
	delete(schema.Directives, "defer")
	return schema
})

type queryResolver struct{ *Resolver }

// Query implements [generated.ResolverRoot].
func (r *Resolver) Query() generated.QueryResolver { return queryResolver{r} }
