package app

import (
	"context"

	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/workflow/admin"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/history"
	"github.com/gias-register/gias/workflow/notice"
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
	a.Office = desk.NewOffice(a.Pool, a.Writer, a.Keyring)
	a.Notices = &notice.Service{Pool: a.Pool, Mailer: a.Mailer, Now: a.Writer.Now}
	a.Requests = request.NewService(request.Config{
		Pool: a.Pool, Writer: a.Writer, Office: a.Office, Tell: a.Notices.TellProposers,
		URNs: a.Config.URNRange, UIDs: a.Config.UIDRange, GIDs: a.Config.GIDRange, DecisionDays: a.Config.DecisionDays,
	})
	a.History = &history.Service{Pool: a.Pool, Office: a.Office}
	a.Admin = &admin.Service{Writer: a.Writer, Office: a.Office, Requests: a.Requests}
	jobs.AddDaily(a.Queue, a.Writer, a.Requests)
	jobs.AddDigest(a.Queue, a.Notices)
	return nil
}
