package inbound

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
)

const (
	companiesWatermark = "companies-house"
	// freshFor is how long a profile fetched by an unfinished run serves the run that follows it.
	freshFor = 12 * time.Hour
	// outageAfter is how many failures in a row mean that the service is at fault, and not the companies.
	outageAfter = 5
)

// refresh is one attempt's work on the table of profiles.
type refresh struct {
	// profiles holds those fetched since the last complete run. A company that does not exist has nil.
	profiles map[string]*companieshouse.Company
	failures map[string]string
	// failure is the one to report: if there is any that may pass, it is such a one.
	failure error
}

// refreshProfiles fetches the profiles that are not fresh, so a paused, killed or failed run goes on where it stopped.
func (c *Companies) refreshProfiles(ctx context.Context, run *queue.Run, numbers []string) (*refresh, error) {
	r := &refresh{profiles: map[string]*companieshouse.Company{}, failures: map[string]string{}}
	due, err := c.loadFresh(ctx, r, numbers)
	if err != nil {
		return r, err
	}
	inARow := 0
	for i, number := range due {
		run.Progress("fetching profiles", int64(len(numbers)-len(due)+i), int64(len(numbers)))
		company, err := c.forJob.Profile(ctx, number)
		if limit, ok := errors.AsType[*companieshouse.LimitError](err); ok {
			return r, queue.Pause(time.Until(limit.Until), limit.Error())
		}
		switch {
		case err == nil:
			inARow, r.profiles[number] = 0, company
			err = c.saveProfile(ctx, number, company)
		case fault.CodeOf(err) != fault.Internal && !upstream.HasStatus(err, http.StatusUnauthorized):
			r.fail(number, err)
			if inARow++; inARow == outageAfter {
				err = errors.Join(err, c.saveFailure(ctx, number, err))
			} else {
				err = c.saveFailure(ctx, number, err)
			}
		}
		if err != nil {
			return r, err
		}
	}
	return r, nil
}

func (r *refresh) fail(number string, cause error) {
	r.failures[number] = cause.Error()
	if r.failure == nil || fault.CodeOf(cause) == fault.Unavailable {
		r.failure = fmt.Errorf("company %s: %w", number, cause)
	}
}

// loadFresh fills in the fresh profiles, and returns the other numbers. Those that failed last time come last.
func (c *Companies) loadFresh(ctx context.Context, r *refresh, numbers []string) (due []string, err error) {
	completed, err := watermark(ctx, c.queries, companiesWatermark, time.Time{})
	if err != nil {
		return nil, err
	}
	if err := c.queries.CompanyProfilesKeepOnly(ctx, numbers); err != nil {
		return nil, fmt.Errorf("drop spent profiles: %w", err)
	}
	rows, err := c.queries.CompanyProfilesList(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the profiles: %w", err)
	}
	failedAt := map[string]int64{}
	for _, row := range rows {
		if row.Failure != "" {
			failedAt[row.Number] = row.TriedAt.UnixMicro()
		}
		if row.FetchedAt == nil || !row.FetchedAt.After(completed) || time.Since(*row.FetchedAt) > freshFor {
			continue
		}
		var company *companieshouse.Company
		if err := json.Unmarshal(row.Profile, &company); err != nil {
			return nil, fmt.Errorf("read the profile of %s: %w", row.Number, err)
		}
		r.profiles[row.Number] = company
	}
	due = slices.DeleteFunc(slices.Clone(numbers), func(number string) bool {
		_, fresh := r.profiles[number]
		return fresh
	})
	slices.SortStableFunc(due, func(a, b string) int { return cmp.Compare(failedAt[a], failedAt[b]) })
	return due, nil
}

func (c *Companies) saveProfile(ctx context.Context, number string, company *companieshouse.Company) error {
	profile, err := json.Marshal(company)
	if err == nil {
		err = c.queries.CompanyProfileSave(ctx, dbsqlc.CompanyProfileSaveParams{Number: number, Profile: profile, FetchedAt: new(time.Now())})
	}
	if err != nil {
		return fmt.Errorf("store the profile of %s: %w", number, err)
	}
	return nil
}

func (c *Companies) saveFailure(ctx context.Context, number string, cause error) error {
	if err := c.queries.CompanyProfileFail(ctx, dbsqlc.CompanyProfileFailParams{Number: number, Failure: cause.Error()}); err != nil {
		return fmt.Errorf("store the failure of %s: %w", number, err)
	}
	return nil
}
