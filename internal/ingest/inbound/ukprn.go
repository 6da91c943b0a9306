package inbound

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/ukrlp"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

// Providers is where UKPRNs come from. UKRLP's SOAP service is one, and its REST successor could be another.
type Providers interface {
	UpdatedSince(ctx context.Context, since time.Time, status ukrlp.Status) ([]ukrlp.Provider, error)
}

// UKPRNOptions narrow or widen a run.
type UKPRNOptions struct {
	// Full asks for every provider, and checks every eligible record.
	Full bool `json:"full,omitempty"`
	// Only is "establishments" or "groups".
	Only string `json:"only,omitempty"`
}

// Validate checks the options.
func (o UKPRNOptions) Validate() error {
	if len(o.scopes()) == 0 {
		return fault.Invalid("options", "only must be establishments or groups")
	}
	return nil
}

func (o UKPRNOptions) scopes() []*ukprnScope {
	return slices.DeleteFunc(slices.Clone(ukprnScopes), func(scope *ukprnScope) bool {
		return o.Only != "" && !strings.EqualFold(o.Only, string(scope.name))
	})
}

// UKPRNReport is what a run found.
type UKPRNReport struct {
	Proposed

	Conflicts []UKPRNConflict `json:"conflicts,omitempty"`
}

// UKPRNConflict is a record that several active providers claim. It keeps the UKPRN that it has.
type UKPRNConflict struct {
	URN    int   `json:"urn,omitempty"`
	UID    int   `json:"uid,omitempty"`
	UKPRNs []int `json:"ukprns"`
}

// UKPRNs gives establishments and groups the UKPRNs that UKRLP has for them.
type UKPRNs struct {
	queries   *dbsqlc.Queries
	writer    *workflow.Writer
	requests  *request.Service
	providers Providers
}

// NewUKPRNs returns the service.
func NewUKPRNs(pool *pgxpool.Pool, writer *workflow.Writer, requests *request.Service, providers Providers) *UKPRNs {
	return &UKPRNs{queries: dbsqlc.New(pool), writer: writer, requests: requests, providers: providers}
}

// Sync asks once for what has changed since the older watermark, and then settles each scope in its own
// transaction, with its watermark and its log entry.
func (u *UKPRNs) Sync(ctx context.Context, run *queue.Run, options UKPRNOptions) (UKPRNReport, error) {
	var report UKPRNReport
	update := providerUpdate{askedAt: u.writer.Now()}
	var err error
	if update.since, err = u.since(ctx, options); err != nil {
		return report, err
	}
	run.Progress("asking UKRLP", 0, 0)
	fetchErr := update.fetch(ctx, u.providers)
	run.Count("providers", len(update.providers))

	var errs []error
	for _, scope := range options.scopes() {
		pass := ukprnPass{scope: scope, update: update, run: run, report: &report}
		if err = fetchErr; err == nil {
			if err = u.settle(ctx, &pass); err == nil {
				continue
			}
			errs = append(errs, fmt.Errorf("%s: %w", scope.noun(), err))
		}
		if !run.DryRun {
			pass.changed = 0
			errs = append(errs, pass.log(context.WithoutCancel(ctx), u.queries, err.Error()))
		}
	}
	return report, errors.Join(append(errs, fetchErr)...)
}

func (u *UKPRNs) since(ctx context.Context, options UKPRNOptions) (time.Time, error) {
	since := u.writer.Now()
	for _, scope := range options.scopes() {
		at, err := watermark(ctx, u.queries, scope.watermark(), ukrlp.Beginning)
		if err != nil || options.Full || at.Equal(ukrlp.Beginning) {
			return ukrlp.Beginning, err
		}
		if at.Before(since) {
			since = at
		}
	}
	return since.Add(-overlap), nil
}

func (u *UKPRNs) settle(ctx context.Context, pass *ukprnPass) error {
	pass.run.Progress("matching "+pass.scope.noun(), 0, 0)
	origin := origin(register.SourceUKRLP, "ukprn", pass.run)
	revision, err := u.writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
		queries := dbsqlc.New(set.Tx)
		if err := pass.updateClaims(ctx, queries); err != nil {
			return err
		}
		if err := pass.compare(ctx, set); err != nil {
			return err
		}
		results, err := propose(ctx, u.requests, set, origin, pass.differences, false, &pass.report.Proposed)
		if err != nil {
			return err
		}
		pass.changed = results[request.Applies]
		pass.run.Count(pass.scope.noun()+"Changed", pass.changed)
		pass.run.Count("refused", results[request.Fails])
		if err := setWatermark(ctx, queries, pass.scope.watermark(), pass.update.askedAt); err != nil {
			return err
		}
		return pass.log(ctx, queries, "")
	})
	pass.report.Revision = max(pass.report.Revision, revision)
	return err
}

func (p *ukprnPass) log(ctx context.Context, queries *dbsqlc.Queries, cause string) error {
	err := queries.UKPRNLogAdd(ctx, dbsqlc.UKPRNLogAddParams{
		RunID: p.run.ID, Scope: string(p.scope.name), UpdatedSince: p.update.since, Cause: cause,
		Checked: recordsql.Int4(p.checked), Changed: recordsql.Int4(p.changed), Conflicts: recordsql.Int4(p.conflicts),
	})
	if err != nil {
		return fmt.Errorf("log the run: %w", err)
	}
	return nil
}

// Log returns a scope's latest entries, newest first, to ops and back office.
func (u *UKPRNs) Log(ctx context.Context, scope UKPRNScope, first int) ([]dbsqlc.UKPRNLog, error) {
	if _, err := auth.RequireGroup(ctx, auth.Ops, auth.BackOffice); err != nil {
		return nil, err
	}
	size, err := pageSize(first)
	if err != nil {
		return nil, err
	}
	return u.queries.UKPRNLogList(ctx, dbsqlc.UKPRNLogListParams{Scope: string(scope), MaxRows: size})
}
