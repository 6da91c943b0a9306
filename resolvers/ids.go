package resolvers

import (
	"context"
	"strconv"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/webhook"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/request"
)

// series is a type whose records are numbered from 1. Its name begins their ids, as clients' caches take an id to be
// unique across types. One type can do without, and that is ChangeRequest, whose numbers people quote.
type series string

const (
	accounts    series = "Account:"
	activities  series = "UserActivity:"
	bulkUpdates series = "BulkUpdate:"
	changeSets  series = "ChangeSet:"
	jobRuns     series = "JobRun:"
	syncEntries series = "AccountSyncEntry:"
	tokens      series = "Token:"
	webhooks    series = "Webhook:"
)

func (s series) id(number int64) (string, error) {
	return string(s) + strconv.FormatInt(number, 10), nil
}

func (s series) optionalID(number *int64) (*string, error) {
	if number == nil {
		return nil, nil
	}
	id, err := s.id(*number)
	return &id, err
}

// trim leaves the number of an id. An argument may be that number alone.
func (s series) trim(id string) string { return strings.TrimPrefix(id, string(s)) }

// number reads an argument. None gives zero.
func (s series) number(argument string, id *string) (int64, error) {
	if id == nil {
		return 0, nil
	}
	n, err := strconv.ParseInt(s.trim(*id), 10, 64)
	if err != nil {
		return 0, fault.Invalid(argument, "%.40q is not an id.", *id)
	}
	return n, nil
}

// numberOrZero gives zero, which names nothing, for text that is no id of the series.
func (s series) numberOrZero(id string) int64 {
	n, _ := s.number("id", &id)
	return n
}

type (
	tokenResolver            struct{}
	userActivityResolver     struct{}
	changeSetResolver        struct{}
	accountSyncEntryResolver struct{}
	ukprnLogEntryResolver    struct{}
	undoingResolver          struct{}
)

// Token implements [generated.ResolverRoot].
func (*Resolver) Token() generated.TokenResolver { return tokenResolver{} }

// UserActivity implements [generated.ResolverRoot].
func (*Resolver) UserActivity() generated.UserActivityResolver { return userActivityResolver{} }

// ChangeSet implements [generated.ResolverRoot].
func (*Resolver) ChangeSet() generated.ChangeSetResolver { return changeSetResolver{} }

// AccountSyncEntry implements [generated.ResolverRoot].
func (*Resolver) AccountSyncEntry() generated.AccountSyncEntryResolver {
	return accountSyncEntryResolver{}
}

// BulkUpdateUndoing implements [generated.ResolverRoot].
func (*Resolver) BulkUpdateUndoing() generated.BulkUpdateUndoingResolver { return undoingResolver{} }

// UkprnLogEntry implements [generated.ResolverRoot].
func (*Resolver) UkprnLogEntry() generated.UkprnLogEntryResolver { return ukprnLogEntryResolver{} }

func (accountResolver) ID(_ context.Context, a *auth.Account) (string, error) {
	return accounts.id(a.ID)
}

func (tokenResolver) ID(_ context.Context, t *auth.Token) (string, error) { return tokens.id(t.ID) }

func (userActivityResolver) ID(_ context.Context, a *auth.Activity) (string, error) {
	return activities.id(a.ID)
}

func (changeSetResolver) ID(_ context.Context, s *request.Set) (string, error) {
	return changeSets.id(s.ID)
}

func (jobRunResolver) ID(_ context.Context, run *queue.Record) (string, error) {
	return jobRuns.id(run.ID)
}

func (webhookResolver) ID(_ context.Context, w *webhook.Webhook) (string, error) {
	return webhooks.id(w.ID)
}

func (bulkUpdateResolver) ID(_ context.Context, u *bulk.Upload) (string, error) {
	return bulkUpdates.id(u.ID)
}

func (accountSyncEntryResolver) ID(_ context.Context, e *dbsqlc.SignInLog) (string, error) {
	return syncEntries.id(e.ID)
}

func (bulkUpdateResolver) ChangeSetID(_ context.Context, u *bulk.Upload) (*string, error) {
	return changeSets.optionalID(u.ChangeSetID)
}

func (bulkUpdateResolver) ReversesID(_ context.Context, u *bulk.Upload) (*string, error) {
	return bulkUpdates.optionalID(u.ReversesID)
}

func (undoingResolver) LatestID(_ context.Context, u *bulk.Undoing) (string, error) {
	return bulkUpdates.id(u.LatestID)
}

func (extractFileResolver) RunID(_ context.Context, f *extract.File) (*string, error) {
	return jobRuns.optionalID(f.RunID)
}

func (ukprnLogEntryResolver) RunID(_ context.Context, e *dbsqlc.UKPRNLog) (string, error) {
	return jobRuns.id(e.RunID)
}
