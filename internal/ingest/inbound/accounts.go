package inbound

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream"
	"github.com/gias-register/gias/internal/upstream/dfesignin"
)

const accountsWatermark = "account-sync"

// The outcomes for a user, besides those of [auth.DisablePerson].
const (
	noEmail          auth.DisableOutcome = "NO_EMAIL"
	stillActive      auth.DisableOutcome = "STILL_ACTIVE"
	lostService      auth.DisableOutcome = "LOST_SERVICE"
	lostOrganisation auth.DisableOutcome = "LOST_ORGANISATION"
)

var outcomeCounts = map[auth.DisableOutcome]string{
	auth.Disabled: "disabled", auth.AlreadyDisabled: "alreadyDisabled", auth.NoAccount: "noAccount",
	noEmail: "noEmail", stillActive: "stillActive", lostService: "lostService", lostOrganisation: "lostOrganisation",
}

// AccountOptions widen a run.
type AccountOptions struct {
	// Since is a date from which to look, if that is before the last successful run.
	Since string `json:"since,omitempty"`
}

// Validate checks the options.
func (o AccountOptions) Validate() error {
	_, err := o.since()
	return err
}

func (o AccountOptions) since() (time.Time, error) {
	if o.Since == "" {
		return time.Time{}, nil
	}
	const firstYear = 2010 // Well before DfE Sign-in began.
	since, err := typed.Date(o.Since)
	if err != nil || since.Year() < firstYear {
		return since, fault.Invalid("options", "since must be a date from %d on, such as 2024-03-25", firstYear)
	}
	return since, nil
}

// AccountReport is what a run did, or a dry run would.
type AccountReport struct {
	// Disabled holds the ids that DfE Sign-in has for the users whose accounts were disabled. The log has their emails.
	Disabled []string `json:"disabled,omitempty"`
	// Narrowed holds those of the users who lost a scope, and kept their account.
	Narrowed []string `json:"narrowed,omitempty"`
}

// Accounts ends the access of users whom DfE Sign-in has disabled, or who have lost the service there.
type Accounts struct {
	pool    *pgxpool.Pool
	queries *dbsqlc.Queries
	client  *dfesignin.Client
	now     func() time.Time
}

// NewAccounts returns the service.
func NewAccounts(pool *pgxpool.Pool, client *dfesignin.Client, now func() time.Time) *Accounts {
	return &Accounts{pool: pool, queries: dbsqlc.New(pool), client: client, now: now}
}

var errDryRun = errors.New("dry run")

// Sync fetches all that it needs, and only then acts on it, in one transaction.
func (a *Accounts) Sync(ctx context.Context, run *queue.Run, options AccountOptions) (report AccountReport, err error) {
	if err := a.queries.SignInSyncPurge(ctx); err != nil {
		return report, fmt.Errorf("purge old pages and logs: %w", err)
	}
	to := a.now()
	from, err := watermark(ctx, a.queries, accountsWatermark, to.Add(overlap-dfesignin.Window))
	if err != nil {
		return report, err
	}
	from = from.Add(-overlap)
	if since, _ := options.since(); !since.IsZero() && since.Before(from) {
		from = since
	}
	pages, err := a.fetch(ctx, run, from, to)
	if err != nil {
		return report, err
	}

	ctx = auth.WithViewer(ctx, auth.System())
	// Read first, so that nobody is judged by a list that is older than their first sign-in.
	ties, err := auth.Ties(ctx, a.pool)
	if err != nil {
		return report, err
	}
	losses, err := a.findLosses(ctx, run, ties)
	if err != nil {
		return report, err
	}
	// A hold spares only the absent. Those whom DfE Sign-in names as disabled lose their access regardless.
	var held error
	if len(losses) > fewLosses {
		held = run.CheckShare(len(losses), len(ties))
	}

	err = db.InTx(ctx, a.pool, func(tx pgx.Tx) error {
		if report, err = process(ctx, tx, run, pages); err != nil {
			return err
		}
		if held == nil {
			if err := report.end(ctx, tx, run, losses); err != nil {
				return err
			}
		}
		if run.DryRun {
			return errDryRun
		}
		return setWatermark(ctx, dbsqlc.New(tx), accountsWatermark, to)
	})
	if err != nil && !errors.Is(err, errDryRun) {
		return report, err
	}
	return report, held
}

func (a *Accounts) fetch(ctx context.Context, run *queue.Run, from, to time.Time) (pages int32, err error) {
	if err := a.queries.SignInPagesClear(ctx, run.ID); err != nil {
		return 0, fmt.Errorf("clear an earlier attempt's pages: %w", err)
	}
	err = a.client.Disabled(ctx, from, to, func(body []byte) error {
		pages++
		run.Count("pages", 1)
		run.Progress("fetching pages", int64(pages), 0)
		return a.queries.SignInPageAdd(ctx, dbsqlc.SignInPageAddParams{RunID: run.ID, Page: pages, Body: body})
	})
	return pages, afterRetries(err)
}

// afterRetries makes a failure final, since the client has waited for it to pass.
func afterRetries(err error) error {
	if code := fault.CodeOf(err); code == fault.Unavailable || code == fault.RateLimited {
		return fault.New(upstream.Refused, "%v, and %d retries did not help", err, dfesignin.Retries)
	}
	return err
}

func process(ctx context.Context, tx pgx.Tx, run *queue.Run, pages int32) (report AccountReport, err error) {
	queries := dbsqlc.New(tx)
	run.Count("users", 0)
	run.Count(outcomeCounts[auth.Disabled], 0)
	seen := map[dfesignin.User]bool{} // A user has a row for each organisation.
	for number := range pages {
		run.Progress("disabling accounts", int64(number), int64(pages))
		body, err := queries.SignInPageGet(ctx, dbsqlc.SignInPageGetParams{RunID: run.ID, Page: number + 1})
		if err != nil {
			return report, fmt.Errorf("read page %d: %w", number+1, err)
		}
		page, err := dfesignin.ParsePage(body)
		if err != nil {
			return report, fmt.Errorf("read page %d: %w", number+1, err)
		}
		for _, user := range page.Users {
			user = dfesignin.User{ID: tidy(user.ID), Email: tidy(user.Email), Status: user.Status}
			if seen[user] {
				continue
			}
			seen[user] = true
			outcome, err := disable(ctx, tx, user)
			if err != nil {
				return report, err
			}
			if err := report.note(ctx, tx, run, user, outcome); err != nil {
				return report, err
			}
		}
	}
	return report, nil
}

func tidy(text string) string {
	return strings.ToLower(strings.TrimSpace(strings.ReplaceAll(text, "\x00", "\uFFFD")))
}

func disable(ctx context.Context, tx pgx.Tx, user dfesignin.User) (auth.DisableOutcome, error) {
	if !user.IsDisabled() {
		return stillActive, nil
	}
	outcome, err := auth.DisablePerson(ctx, tx, user.ID, user.Email, "Disabled in DfE Sign-in")
	if outcome == auth.NoAccount && user.Email == "" {
		outcome = noEmail
	}
	return outcome, err
}

// note reports, counts and logs what was done about a user.
func (r *AccountReport) note(ctx context.Context, tx pgx.Tx, run *queue.Run, user dfesignin.User, outcome auth.DisableOutcome) error {
	switch outcome {
	case auth.Disabled, lostService:
		r.Disabled = append(r.Disabled, user.ID)
	case lostOrganisation:
		r.Narrowed = append(r.Narrowed, user.ID)
	}
	run.Count("users", 1)
	run.Count(outcomeCounts[outcome], 1)
	entry := dbsqlc.SignInLogAddParams{RunID: run.ID, UserID: user.ID, Email: user.Email, Outcome: string(outcome)}
	if err := dbsqlc.New(tx).SignInLogAdd(ctx, entry); err != nil {
		return fmt.Errorf("log a user: %w", err)
	}
	return nil
}

// Log returns what a run did about each user, after a given entry. It holds emails, so it is for back office.
func (a *Accounts) Log(ctx context.Context, run int64, first int, after int64) ([]dbsqlc.SignInLog, error) {
	if _, err := auth.RequireGroup(ctx, auth.BackOffice); err != nil {
		return nil, err
	}
	size, err := pageSize(first)
	if err != nil {
		return nil, err
	}
	return a.queries.SignInLogList(ctx, dbsqlc.SignInLogListParams{RunID: run, After: after, MaxRows: size})
}
