// Package notify sends emails to accounts through GOV.UK Notify, as River jobs.
package notify

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	// River's waits between this many attempts add up to more than a day.
	maxAttempts   = 15
	rateLimitWait = time.Minute
)

// Config holds the settings for GOV.UK Notify. Without a key, no email is sent.
type Config struct {
	URL        string `name:"url" env:"GIAS_NOTIFY_URL" placeholder:"URL" help:"GOV.UK Notify's API, such as https://api.notifications.service.gov.uk."`
	Key        string `name:"key" env:"GIAS_NOTIFY_KEY" help:"The GOV.UK Notify API key."`
	TemplateID string `name:"template-id" env:"GIAS_NOTIFY_TEMPLATE_ID" help:"An email template with the placeholders ((subject)), ((body)) and ((link))."`
}

// Email is a message to an account.
type Email struct {
	AccountID int64
	Subject   string
	// Body is plain text, and may quote users: it is never read as Markdown. It must hold no private value.
	Body string
	// Path is a page on the site, if there is one to link to.
	Path string
}

// Mailer queues emails. A nil Mailer is off.
type Mailer struct {
	jobs *river.Client[pgx.Tx]
}

// NewMailer registers the job that sends emails. It returns nil if Notify is not configured.
func NewMailer(pool *pgxpool.Pool, jobs *queue.Queue, config Config, publicURL string) (*Mailer, error) {
	worker := &emailWorker{queries: dbsqlc.New(pool), publicURL: strings.TrimSuffix(publicURL, "/")}
	queue.AddWorker(jobs, worker)
	if config == (Config{}) {
		return nil, nil
	}
	if config.URL == "" {
		return nil, errors.New("email needs GIAS_NOTIFY_URL, GIAS_NOTIFY_KEY and GIAS_NOTIFY_TEMPLATE_ID together")
	}
	var err error
	if worker.client, err = newClient(config); err != nil {
		return nil, err
	}
	return &Mailer{jobs: jobs.Client()}, nil
}

// IsOn reports whether emails are sent.
func (m *Mailer) IsOn() bool { return m != nil }

// Enqueue sends the email once the transaction commits, unless the mailer is off or the account disabled by then.
func (m *Mailer) Enqueue(ctx context.Context, tx pgx.Tx, email Email) error {
	if !m.IsOn() {
		return nil
	}
	id, err := dbsqlc.New(tx).EmailCreate(ctx, dbsqlc.EmailCreateParams{
		AccountID: email.AccountID, Subject: strings.Join(strings.Fields(email.Subject), " "), Body: email.Body, Path: email.Path,
	})
	if err != nil {
		return fmt.Errorf("store an email: %w", err)
	}
	if _, err := m.jobs.InsertTx(ctx, tx, emailArgs{ID: id}, &river.InsertOpts{MaxAttempts: maxAttempts}); err != nil {
		return fmt.Errorf("enqueue an email: %w", err)
	}
	return nil
}

type emailArgs struct {
	ID int64 `json:"id"`
}

func (emailArgs) Kind() string { return "email" }

type emailWorker struct {
	river.WorkerDefaults[emailArgs]

	queries   *dbsqlc.Queries
	client    *client
	publicURL string
}

func (w *emailWorker) Work(ctx context.Context, job *river.Job[emailArgs]) error {
	if w.client == nil {
		return errors.New("this worker lacks the GIAS_NOTIFY settings that the node which queued the email has")
	}
	email, err := w.queries.EmailToSend(ctx, job.Args.ID)
	if errors.Is(err, pgx.ErrNoRows) {
		return w.queries.EmailDelete(ctx, job.Args.ID)
	}
	if err != nil {
		return fmt.Errorf("read an email: %w", err)
	}
	content := personalisation{Subject: email.Subject, Body: email.Body}
	if email.Path != "" && w.publicURL != "" {
		content.Link = w.publicURL + email.Path
	}
	err = w.client.send(ctx, email.Address, fmt.Sprint("email-", job.Args.ID), content)
	switch {
	case err == nil:
		return w.queries.EmailDelete(context.WithoutCancel(ctx), job.Args.ID)
	case fault.CodeOf(err) == upstream.Refused:
		// The email stays, so that ops can mend the settings and retry the job.
		return queue.FailForGood(job.JobRow, err)
	case fault.CodeOf(err) == fault.RateLimited:
		return river.JobSnooze(rateLimitWait)
	default:
		return err
	}
}
