package quality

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
	"github.com/gias-register/gias/workflow"
)

// ReminderDays is the least time between two reminders to one account.
const ReminderDays = 14

const dashboardPage = "/workspace"

// Remind emails each account that has a confirmation overdue, and returns how many. It is safe to run twice.
func (s *Service) Remind(ctx context.Context) (sent int, err error) {
	at, err := s.office.Open(auth.WithViewer(ctx, auth.System()))
	if err != nil {
		return 0, err
	}
	groups, err := auth.UserGroups(ctx, s.pool)
	if err != nil {
		return 0, err
	}
	asked := slices.Clone(teams)
	for _, group := range groups {
		if group.ScopeKind != auth.ScopeNone {
			asked = append(asked, group.Code)
		}
	}
	accounts, err := auth.AccountsInGroups(ctx, s.pool, asked...)
	if err != nil {
		return 0, err
	}
	for batch := range slices.Chunk(accounts, workflow.BatchSize) {
		byAccount, err := s.confirmationsOf(ctx, at, batch)
		if err != nil {
			return sent, err
		}
		for id, confirmations := range byAccount {
			isSent, err := s.remind(ctx, id, confirmations, at.Today)
			if err != nil {
				return sent, fmt.Errorf("remind account %d: %w", id, err)
			}
			if isSent {
				sent++
			}
		}
	}
	return sent, nil
}

func (s *Service) remind(ctx context.Context, account int64, confirmations []*Confirmation, today register.Date) (isSent bool, err error) {
	email := notify.Email{AccountID: account, Subject: "Please confirm that your details are up to date", Path: dashboardPage}
	for _, c := range confirmations {
		if c.State == Urgent {
			email.Subject = "Urgent: please confirm that your details are up to date"
		}
		if c.State != UpToDate {
			email.Body += fmt.Sprintf("%s: %s, due since %s.\n", c.Name, strings.ToLower(string(c.Topic)), c.DueDate.Long())
		}
	}
	if email.Body == "" {
		return false, nil
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		claimed, err := dbsqlc.New(tx).DetailsReminderClaim(ctx, dbsqlc.DetailsReminderClaimParams{
			AccountID: account, Now: today.Start(), LastBefore: today.AddDate(0, 0, -ReminderDays).Start(),
		})
		if isSent = claimed > 0; err != nil || !isSent {
			return err
		}
		return s.mailer.Enqueue(ctx, tx, email)
	})
	return isSent, err
}
