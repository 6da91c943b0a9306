package app

import (
	"context"

	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/workflow/request"
)

// RequestsConfig holds the settings for change requests.
type RequestsConfig struct {
	URNRange     request.Range `name:"urn-range" default:"900000-999999" help:"Where new establishments' URNs come from."`
	UIDRange     request.Range `name:"uid-range" default:"900000-999999" help:"Where new groups' UIDs come from."`
	GIDRange     request.Range `name:"gid-range" default:"900000000-999999999" help:"Where new governors' GIDs come from."`
	DecisionDays int           `default:"7" help:"Days from a request's submission until its decision is due."`
}

func (a *App) openRequests(context.Context) error {
	a.Requests = request.NewService(request.Config{
		Pool: a.Pool, Writer: a.Writer, Keyring: a.Keyring, Mailer: a.Mailer,
		URNs: a.Config.URNRange, UIDs: a.Config.UIDRange, GIDs: a.Config.GIDRange, DecisionDays: a.Config.DecisionDays,
	})
	jobs.AddDaily(a.Queue, a.Writer, a.Requests)
	jobs.AddDigest(a.Queue, a.Requests, a.Mailer)
	return nil
}
