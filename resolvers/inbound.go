package resolvers

import (
	"cmp"
	"context"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
)

func (r queryResolver) Companies(ctx context.Context, search string) ([]*companieshouse.Company, error) {
	return listOf(r.CompaniesHouse.Find(ctx, search))
}

func (r queryResolver) UKPRNLog(ctx context.Context, scope inbound.UKPRNScope, first int) ([]*dbsqlc.UKPRNLog, error) {
	return listOf(r.UKPRNs.Log(ctx, scope, first))
}

func (r queryResolver) AccountSyncLog(ctx context.Context, run string, first int, after *string) ([]*dbsqlc.SignInLog, error) {
	runID, runErr := jobRuns.number("run", &run)
	afterID, afterErr := syncEntries.number("after", after)
	if err := cmp.Or(runErr, afterErr); err != nil {
		return nil, err
	}
	return listOf(r.AccountSync.Log(ctx, runID, first, afterID))
}

type companyResolver struct{}

// Company implements [generated.ResolverRoot].
func (*Resolver) Company() generated.CompanyResolver { return companyResolver{} }

func (companyResolver) IncorporatedDate(_ context.Context, company *companieshouse.Company) (*register.Date, error) {
	return dateIfAny(company.Created), nil
}

func (companyResolver) CloseDate(_ context.Context, company *companieshouse.Company) (*register.Date, error) {
	return dateIfAny(company.Ceased), nil
}

func dateIfAny(text string) *register.Date {
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return new(register.DateOf(day))
	}
	return nil
}
