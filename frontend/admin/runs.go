package admin

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

const actionRetry = "retry"

// runView is a run with the job that it is of.
type runView struct {
	api.JobRunJobRun

	job jobStatus
}

func (v runView) isRunning() bool {
	return v.State == api.JobRunStateQueued || v.State == api.JobRunStateRunning || v.State == api.JobRunStateWaiting
}

// canRepeat is true of a run that came to nothing, and whose job can be started by hand.
func (v runView) canRepeat() bool {
	return !v.isRunning() && v.State != api.JobRunStateSucceeded && v.job.Health != api.JobHealthOff && !v.job.NeedsOptions
}

func (v runView) rows(r *ui.Request) []ui.Row {
	rows := append([]ui.Row{
		{Key: "Cause", Value: ui.Sentence(v.Cause)}, {Key: "Dry run", Value: ui.If(v.IsDryRun, "Yes", "")}, {Key: "Files", Value: strings.Join(v.FileNames, ", ")},
		{Key: "Started by", Value: v.StartedBy}, {Key: "Queued", Value: ui.Time(v.QueuedAt)}, {Key: "Started", Value: ui.Time(v.StartedAt)},
		{Key: "Finished", Value: ui.Time(v.FinishedAt)},
	}, settingRows(r, nil, gjson.ParseBytes(v.Options))...)
	for _, count := range v.Counts {
		rows = append(rows, ui.Row{Key: ui.Sentence(settingName(count.Name)), Value: ui.Number(count.Value)})
	}
	return append(rows, ui.Row{Key: "In River UI", Value: ui.If(v.RiverJobId == "", "", "Job "+v.RiverJobId), URL: riverPath + "/jobs/" + v.RiverJobId})
}

func readRun(r *ui.Request) (v runView, err error) {
	found, err := api.JobRun(r.Context(), r.API, r.PathValue("id"))
	if v.JobRunJobRun = found.JobRun; v.Id == "" {
		return v, cmp.Or[error](err, ui.ErrNotFound)
	}
	v.job, err = readJob(r, v.Job, 1)
	return v, err
}

func run(r *ui.Request) (ui.Reply, error) {
	v, err := readRun(r)
	if err != nil {
		return nil, err
	}
	form := r.Typed()
	if reply, err := handle(r, form, nil, func() result {
		if r.Action() == actionRetry {
			return start(r, v.Job, v.IsDryRun, v.Options)
		}
		return v.stop(r, form)
	}); reply != nil || err != nil {
		return reply, err
	}
	return narrow(page("Run "+api.Number(v.Id)+" of "+v.Job, form, runPage(v), jobsCrumb, ui.Link{Text: v.Job, URL: jobPath(v.Job)})), nil
}

func (v *runView) stop(r *ui.Request, form *ui.Form) result {
	if v.isRunning() {
		done, err := api.CancelJobRun(r.Context(), r.API, v.Id)
		v.State = cmp.Or(done.CancelJobRun.Run.State, v.State)
		if v.isRunning() || v.State == api.JobRunStateCancelled {
			return result{back(r, ui.If(v.isRunning(), "The run has been asked to stop", "The run has been stopped")), done.CancelJobRun.UserErrors, err}
		}
	}
	form.Fail("", "This run had already ended, so there was nothing to stop")
	return result{}
}
