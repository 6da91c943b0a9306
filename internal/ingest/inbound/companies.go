package inbound

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

const maxSearchLength = 200

// CompaniesConfig holds the job's settings.
type CompaniesConfig struct {
	companieshouse.Config

	// Apply makes differences take effect at once, with no approval.
	Apply bool
}

// Companies keeps trusts and sponsors in step with Companies House.
type Companies struct {
	pool                *pgxpool.Pool
	queries             *dbsqlc.Queries
	writer              *workflow.Writer
	requests            *request.Service
	config              CompaniesConfig
	forJob, forStewards *companieshouse.Client
}

// NewCompanies returns the service.
func NewCompanies(pool *pgxpool.Pool, writer *workflow.Writer, requests *request.Service, config CompaniesConfig) *Companies {
	queries := dbsqlc.New(pool)
	return &Companies{
		pool: pool, queries: queries, writer: writer, requests: requests, config: config,
		forJob:      companieshouse.New(config.Config, callBudget{queries: queries, slots: jobAllowance, waitForAll: true}),
		forStewards: companieshouse.New(config.Config, callBudget{queries: queries, slots: allowance}),
	}
}

// CompaniesReport is what a run found.
type CompaniesReport struct {
	Proposed

	// Closed are open here and closed there. Closing one is left to a steward.
	Closed []CompanyNote `json:"closedAtCompaniesHouse,omitempty"`
	// NotFound have a number that Companies House does not know, or that is none.
	NotFound []CompanyNote `json:"notFound,omitempty"`
	// Failed holds, by number, why a profile could not be fetched.
	Failed map[string]string `json:"failed,omitempty"`
}

// CompanyNote is a group that needs a steward's attention.
type CompanyNote struct {
	UID    int    `json:"uid"`
	Name   string `json:"name"`
	Number string `json:"number"`
	Status string `json:"status,omitempty"`
	Ceased string `json:"ceased,omitempty"`
}

// Sync refreshes the profiles and acts on the differences. A few companies that fail do not hold up the others,
// but the run is not complete until they too have been fetched.
func (c *Companies) Sync(ctx context.Context, run *queue.Run) (CompaniesReport, error) {
	groups, err := followedGroups(ctx, workflow.Records{DB: c.pool})
	if err != nil {
		return CompaniesReport{}, err
	}
	numbers := []string{}
	for _, group := range groups {
		if number, ok := numberOf(group); ok {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)

	refreshed, err := c.refreshProfiles(ctx, run, numbers)
	report := CompaniesReport{Failed: refreshed.failures}
	run.Count("companies", len(numbers))
	run.Count("fetched", len(refreshed.profiles))
	run.Count("failed", len(refreshed.failures))
	if err != nil {
		return report, err
	}
	run.Progress("comparing", 0, 0)
	report.Revision, err = c.writer.Write(ctx, companiesOrigin(run), func(set *workflow.ChangeSet) error {
		if err := c.reconcile(ctx, set, run, refreshed.profiles, &report); err != nil || refreshed.failure != nil {
			return err
		}
		return setWatermark(ctx, dbsqlc.New(set.Tx), companiesWatermark, time.Now())
	})
	return report, cmp.Or(err, refreshed.failure)
}

func companiesOrigin(run *queue.Run) workflow.Origin {
	return origin(register.SourceCompaniesHouse, "companies-house", run)
}

func followedGroups(ctx context.Context, records workflow.Records) (groups []register.Values, err error) {
	err = records.Each(ctx, followedFields, func(group register.Values) {
		if isFollowed(group) {
			groups = append(groups, group)
		}
	})
	uid := register.GroupField.UID
	slices.SortFunc(groups, func(a, b register.Values) int { return cmp.Compare(a.Int(uid), b.Int(uid)) })
	return groups, err
}

func numberOf(group register.Values) (string, bool) {
	return companieshouse.Number(group.Get(register.GroupField.CompaniesHouseNumber))
}

// reconcile reads the groups again, because fetching may have taken half an hour.
func (c *Companies) reconcile(
	ctx context.Context, set *workflow.ChangeSet, run *queue.Run, profiles map[string]*companieshouse.Company, report *CompaniesReport,
) error {
	records, err := set.Records(ctx)
	if err != nil {
		return err
	}
	groups, err := followedGroups(ctx, records)
	if err != nil {
		return err
	}
	var found []difference
	for _, group := range groups {
		number, valid := numberOf(group)
		company, fetched := profiles[number]
		note := CompanyNote{UID: group.Int(register.GroupField.UID), Name: group.Get(register.GroupField.Name), Number: number}
		if company == nil {
			if fetched || !valid {
				report.NotFound = append(report.NotFound, note)
			}
			continue
		}
		if company.IsClosed() {
			note.Status, note.Ceased = company.Status, company.Ceased
			report.Closed = append(report.Closed, note)
		}
		for _, edit := range differences(group, company) {
			found = append(found, difference{edit, group})
		}
	}
	run.Count("closedAtCompaniesHouse", len(report.Closed))
	run.Count("notFound", len(report.NotFound))
	if err := run.CheckShare(overwritten(found), len(groups)); err != nil && c.config.Apply {
		return err
	}
	results, err := propose(ctx, c.requests, set, companiesOrigin(run), found, !c.config.Apply, &report.Proposed)
	run.Count("submitted", results[request.Waits])
	run.Count("applied", results[request.Applies])
	run.Count("raisedBefore", results[request.Unchanged])
	run.Count("refused", results[request.Fails])
	return err
}

// Find looks a company up at Companies House, by its number or else its name. It is for stewards.
func (c *Companies) Find(ctx context.Context, text string) ([]companieshouse.Company, error) {
	viewer, err := auth.RequireSignIn(ctx)
	if err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	switch {
	case !viewer.IsSuperuser() && !slices.ContainsFunc(viewer.Scopes(), func(scope auth.Scope) bool { return !scope.Group.IsForPartners() }):
		return nil, fault.New(fault.Forbidden, "Only stewards may look companies up.")
	case c.config.URL == "" || c.config.Key == "":
		return nil, fault.New(fault.Unavailable, "This register is not connected to Companies House.")
	case text == "" || len(text) > maxSearchLength:
		return nil, fault.Invalid("search", "Give a company's number, or a name of up to %d characters.", maxSearchLength)
	}
	if _, isNumber := companieshouse.Number(text); isNumber {
		company, err := c.forStewards.Profile(ctx, text)
		if err != nil {
			return nil, err
		}
		if company != nil {
			return []companieshouse.Company{*company}, nil
		}
	}
	return c.forStewards.Search(ctx, text)
}
