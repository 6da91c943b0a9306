// Package notice emails people about change requests. No email holds a value, which may be private.
package notice

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

const (
	requestsPage  = "/workspace/requests"
	approvalsPage = "/workspace/approvals"
	listedInEmail = 20
)

// Service sends the emails, if the mailer is on.
type Service struct {
	Pool   *pgxpool.Pool
	Mailer *notify.Mailer
	Now    func() time.Time
}

// topic is what one email is about. It has no event if the set's fields have been changed under it.
type topic struct {
	set   *request.Set
	event request.Event
}

// TellProposers sends one email for each set and event that someone other than its proposer brought about.
func (s *Service) TellProposers(ctx context.Context, tx pgx.Tx, news request.News) error {
	if !s.Mailer.IsOn() {
		return nil
	}
	var order []topic
	affected, actor := map[topic][]*request.Request{}, auth.ViewerFrom(ctx).Actor()
	add := func(about topic, requests ...*request.Request) {
		if about.set.AccountID == nil || about.set.Proposer == actor || about.event == request.EventApply {
			return
		}
		if affected[about] == nil {
			order = append(order, about)
		}
		affected[about] = append(affected[about], requests...)
	}
	for _, m := range news.Moves {
		add(topic{m.Set, m.Event}, m.Requests...)
	}
	for _, r := range news.Undercut {
		add(topic{set: r.Set}, r)
	}
	for _, about := range order {
		email := decisionEmail(about.event, affected[about])
		email.AccountID = *about.set.AccountID
		if err := s.Mailer.Enqueue(ctx, tx, email); err != nil {
			return err
		}
	}
	return nil
}

func decisionEmail(event request.Event, requests []*request.Request) notify.Email {
	email := notify.Email{Subject: "Your change request was " + event.Past(), Path: requestsPage}
	var lines []string
	switch {
	case event == "":
		email.Subject = "Someone has changed what you are scheduled to change"
		lines = []string{"Your change will replace theirs, unless you withdraw it."}
	case len(requests) > 1:
		email.Subject = fmt.Sprintf("%d of your change requests were %s", len(requests), event.Past())
	}
	for _, r := range requests[:min(len(requests), listedInEmail)] {
		line := fmt.Sprintf("Request %d: %s.", r.ID, r.Summary())
		if r.State == request.Approved {
			line += fmt.Sprintf(" It applies on %s.", r.EffectiveDate.Long())
		}
		lines = append(lines, strings.TrimSpace(line+" "+r.Reason))
	}
	if len(requests) > listedInEmail {
		lines = append(lines, fmt.Sprintf("There are %d more.", len(requests)-listedInEmail))
	}
	email.Body = strings.Join(lines, "\n")
	return email
}

// SendDigests tells each approver how many requests await their decision, once a day however often it is
// called. It returns how many emails it queued.
func (s *Service) SendDigests(ctx context.Context) (sent int, err error) {
	today := string(register.Today(s.Now()))
	err = db.InTx(ctx, s.Pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		if claimed, err := queries.ApproverDigestClaim(ctx, today); err != nil || claimed == 0 {
			return err
		}
		approvers, err := approversWithWork(ctx, tx)
		if err != nil {
			return err
		}
		for _, account := range approvers {
			count, err := queries.ChangeRequestCountAwaiting(ctx, dbsqlc.ChangeRequestCountAwaitingParams{Today: today, Grants: rules.Grants(account.Viewer())})
			if err != nil {
				return err
			}
			sent++
			err = s.Mailer.Enqueue(ctx, tx, notify.Email{
				AccountID: account.ID, Path: approvalsPage, Subject: "Change requests await your decision",
				Body: fmt.Sprintf("Waiting for you: %d.\nPast their due date: %d.", count.Waiting, count.Overdue),
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return 0, fmt.Errorf("send approvers' digests: %w", err)
	}
	return sent, nil
}

func approversWithWork(ctx context.Context, tx pgx.Tx) ([]*auth.Account, error) {
	grants, err := dbsqlc.New(tx).ChangeRequestListDeciders(ctx)
	if err != nil {
		return nil, err
	}
	groups, hasWork := make([]auth.Group, len(grants)), map[string]bool{}
	for i, grant := range grants {
		group, _, _ := strings.Cut(grant, "@")
		groups[i], hasWork[grant] = auth.Group(group), true
	}
	accounts, err := auth.AccountsInGroups(ctx, tx, groups...)
	return slices.DeleteFunc(accounts, func(account *auth.Account) bool {
		return !slices.ContainsFunc(rules.Grants(account.Viewer()), func(grant string) bool { return hasWork[grant] })
	}), err
}
