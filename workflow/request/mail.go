package request

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow/rules"
)

const (
	requestsPage  = "/workspace/requests"
	approvalsPage = "/workspace/approvals"
	listedInEmail = 20
)

// tellProposers sends one email for each set and event that someone else brought about. It names no values.
func (s *session) tellProposers(ctx context.Context) error {
	if !s.Mailer.IsOn() {
		return nil
	}
	type news struct {
		set   *Set
		event Event
	}
	var order []news
	affected := map[news][]*Request{}
	for _, m := range s.moves {
		if key := (news{m.set, m.event}); m.set.AccountID != nil && m.set.Proposer != s.viewer.Actor() && m.event != EventApply {
			if affected[key] == nil {
				order = append(order, key)
			}
			affected[key] = append(affected[key], m.requests...)
		}
	}
	for _, key := range order {
		email := decisionEmail(key.event, affected[key])
		email.AccountID = *key.set.AccountID
		if err := s.Mailer.Enqueue(ctx, s.set.Tx, email); err != nil {
			return err
		}
	}
	return nil
}

func decisionEmail(event Event, requests []*Request) notify.Email {
	email := notify.Email{Subject: "Your change request was " + pastTense[event], Path: requestsPage}
	if len(requests) > 1 {
		email.Subject = fmt.Sprintf("%d of your change requests were %s", len(requests), pastTense[event])
	}
	var lines []string
	for _, r := range requests[:min(len(requests), listedInEmail)] {
		line := fmt.Sprintf("Request %d: %s.", r.ID, r.Summary())
		if r.State == Approved {
			line += fmt.Sprintf(" It applies on %s.", r.EffectiveDate.Time().Format("2 January 2006"))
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
	today := string(register.Today(s.config.Writer.Now()))
	err = db.InTx(ctx, s.config.Pool, func(tx pgx.Tx) error {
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
			err = s.config.Mailer.Enqueue(ctx, tx, notify.Email{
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
