// Package tour gives the demo register its accounts, some history and some requests to decide.
// It acts as stewards would, through the API.
package tour

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/gias-register/gias/frontend"
	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
)

const (
	school     = "school@demo.example"
	authority  = "authority@demo.example"
	backOffice = "back-office@demo.example"
	ops        = "ops@demo.example"
	neighbours = "other-schools@demo.example"
	partner    = "partner@demo.example"

	// FirstDay is how many days ago the demo's history begins.
	FirstDay = 90
	// schools is how many take part. The first is the one to sign in as.
	schools         = 4
	maintainedGroup = "4"
)

// Personas are the accounts that have one-click sign-in.
var Personas = []frontend.Persona{
	{Email: school, Role: "a school", Detail: "Update a school's details and governors, and follow its requests."},
	{Email: authority, Role: "a local authority", Detail: "Decide what its schools have asked for, or upload a sheet of changes."},
	{Email: backOffice, Role: "back office", Detail: "Do anything, including managing users, field rules and jobs."},
	{Email: ops, Role: "ops", Detail: "Watch, run and retry jobs, load files, and look after partners."},
}

// Clock is a clock that can be put back, so that history made in a moment has dates.
type Clock struct{ daysAgo atomic.Int64 }

// Now reads the clock.
func (c *Clock) Now() time.Time { return time.Now().AddDate(0, 0, -int(c.daysAgo.Load())) }

// GoBack sets the clock to some days before the real time.
func (c *Clock) GoBack(days int) { c.daysAgo.Store(int64(days)) }

// Guide makes the tour.
type Guide struct {
	API   api.Client
	Clock *Clock
	// Account finds an account by its email.
	Account func(context.Context, string) (*auth.Account, error)
}

// Prepare adds no history to a register that it has prepared before. It leaves the clock at the real time.
func (g Guide) Prepare(ctx context.Context) error {
	defer g.Clock.GoBack(0)
	ctx = auth.WithViewer(ctx, auth.Operator())
	if err := g.addOps(ctx); err != nil {
		return err
	}
	if found, err := api.AccountPage(ctx, g.API, backOffice); err != nil || found.Account.Email != "" {
		return err
	}
	cast, err := g.chooseSchools(ctx)
	if err != nil {
		return err
	}
	if err := g.addAccounts(ctx, cast); err != nil {
		return err
	}
	for _, s := range story(cast) {
		if err := g.play(ctx, s); err != nil {
			return fmt.Errorf("make the demo's history: %w", err)
		}
	}
	g.Clock.GoBack(0)
	if err := g.makePlans(ctx, cast); err != nil {
		return fmt.Errorf("make the demo's plans: %w", err)
	}
	for _, job := range []string{"daily", "extracts"} {
		started, err := api.StartJob(ctx, g.API, job, false, nil, nil)
		if err := failure(started.StartJob.UserErrors, err); err != nil {
			return err
		}
	}
	return nil
}

// addOps comes first, because a demo that an earlier release prepared lacks that account.
func (g Guide) addOps(ctx context.Context) error {
	if found, err := api.AccountPage(ctx, g.API, ops); err != nil || found.Account.Email != "" {
		return err
	}
	done, err := api.GrantScope(ctx, g.API, ops, api.ScopeInput{Group: string(auth.Ops)}, "Ops")
	return failure(done.GrantScope.UserErrors, err)
}

// chooseSchools returns a few maintained schools of the authority that has most.
func (g Guide) chooseSchools(ctx context.Context) (cast []api.EstablishmentRow, err error) {
	filter := api.EstablishmentFilter{StatusCodes: []string{register.StatusOpen}, TypeGroupCodes: []string{maintainedGroup}}
	find := func() (*api.FindEstablishmentsResponse, error) {
		facets := []api.EstablishmentFacetField{api.EstablishmentFacetFieldLocalAuthority}
		return api.FindEstablishments(ctx, g.API, time.Time{}, "", filter, api.EstablishmentOrderPupils, schools, 0, facets, false)
	}
	found, err := find()
	if err != nil || found.Establishments.TotalCount == 0 {
		return nil, errors.Join(errors.New("find a school for the demo"), err)
	}
	filter.LocalAuthorityCodes = []string{found.Establishments.Facets[0].Values[0].Code}
	if found, err = find(); err != nil {
		return nil, err
	}
	for _, edge := range found.Establishments.Edges {
		cast = append(cast, edge.Node.EstablishmentRow)
	}
	return cast, nil
}

func (g Guide) addAccounts(ctx context.Context, cast []api.EstablishmentRow) error {
	var errs []error
	grant := func(email, name string, scope api.ScopeInput) {
		done, err := api.GrantScope(ctx, g.API, email, scope, name)
		errs = append(errs, failure(done.GrantScope.UserErrors, err))
	}
	council := cast[0].LocalAuthority
	grant(school, cast[0].Name, api.ScopeInput{Group: string(auth.School), Urn: cast[0].Urn})
	grant(authority, council.Name+" schools team", api.ScopeInput{Group: string(auth.LocalAuthority), LocalAuthorityCode: council.Code})
	for _, other := range cast[1:] {
		grant(neighbours, "Other schools", api.ScopeInput{Group: string(auth.School), Urn: other.Urn})
	}
	grant(partner, "Example partner", api.ScopeInput{Group: string(auth.Partner)})
	grant(backOffice, "Back office", api.ScopeInput{Group: string(auth.BackOffice)})
	return errors.Join(errs...)
}

func failure(refusals []api.UserError, err error) error {
	if err == nil && len(refusals) > 0 {
		return errors.New(refusals[0].Message)
	}
	return err
}
