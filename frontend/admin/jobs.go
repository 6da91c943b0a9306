package admin

import (
	"net/url"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

type jobStatus = api.JobsJobsJob

const (
	shownRuns = 20
	cachesJob = "clear-caches"
)

var jobsCrumb = ui.Link{Text: "Job health", URL: jobsPath}

func runPath(id string) string { return runsPath + "/" + url.PathEscape(api.Number(id)) }

func jobs(r *ui.Request) (ui.Reply, error) {
	found, err := api.Jobs(r.Context(), r.API, 1)
	return page("Job health", nil, jobsPage(found.Jobs)), err
}

func start(r *ui.Request, name string) result {
	done, err := api.StartJob(r.Context(), r.API, name, r.Action() == "dry-run")
	return result{ui.Redirect{To: runPath(done.StartJob.Run.Id)}, done.StartJob.UserErrors, err}
}

// scheduleFields are named after their schedule, as a job may have several on its page.
func scheduleFields(s api.Schedule) (cron, enabled ui.Field) {
	return ui.Field{Name: "cron-" + s.Name, Label: "When " + s.Name + " runs", Hint: "Minute, hour, day, month and weekday in UK time, like 15 1 * * *", Width: 20},
		ui.Field{Name: "enabled-" + s.Name, Label: "Follow this schedule", Control: ui.Checkbox}
}

func job(r *ui.Request) (ui.Reply, error) {
	found, err := api.Jobs(r.Context(), r.API, shownRuns)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(found.Jobs, func(j jobStatus) bool { return j.Name == r.PathValue("name") })
	if i < 0 {
		return nil, ui.ErrNotFound
	}
	j, form := found.Jobs[i], r.Typed()
	edited := form.Get("id")
	cron, enabled := scheduleFields(api.Schedule{Name: edited})
	if reply, err := handle(r, form, []ui.Field{cron}, func() result {
		if r.Action() != "schedule" {
			return start(r, j.Name)
		}
		when := form.Required(cron.Name, "Enter when it runs")
		if form.Failed() {
			return result{}
		}
		done, err := api.SaveJobSchedule(r.Context(), r.API, edited, when, form.Ticked(enabled.Name),
			form.Get("shown-cron"), form.Get("shown-enabled") == "true")
		for i := range done.SaveJobSchedule.UserErrors {
			done.SaveJobSchedule.UserErrors[i].Field = cron.Name
		}
		return result{back(r, "Schedule saved"), done.SaveJobSchedule.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	for _, s := range j.Schedules {
		if cron, enabled := scheduleFields(s); s.Name != edited {
			form.Set(cron.Name, s.Cron)
			tick(form, enabled.Name, s.IsEnabled)
		}
	}
	p := page(j.Name, form, jobPage(form, j), jobsCrumb)
	p.Caption = "Job"
	return p, nil
}

func isRunning(run api.Run) bool {
	return run.State == api.JobRunStateQueued || run.State == api.JobRunStateRunning || run.State == api.JobRunStateWaiting
}

func run(r *ui.Request) (ui.Reply, error) {
	form, id := r.Typed(), r.PathValue("id")
	if reply, err := handle(r, form, nil, func() result {
		done, err := api.CancelJobRun(r.Context(), r.API, id)
		return result{back(r, "The run has been asked to stop"), done.CancelJobRun.UserErrors, err}
	}); reply != nil || err != nil {
		return reply, err
	}
	found, err := api.JobRun(r.Context(), r.API, id)
	if err != nil {
		return nil, err
	}
	if found.JobRun.Id == "" {
		return nil, ui.ErrNotFound
	}
	parent := ui.Link{Text: found.JobRun.Job, URL: jobsPath + "/" + found.JobRun.Job}
	return narrow(page("Run "+id+" of "+parent.Text, form, runPage(found.JobRun), jobsCrumb, parent)), nil
}

func caches(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	if reply, err := handle(r, form, nil, func() result { return start(r, cachesJob) }); reply != nil || err != nil {
		return reply, err
	}
	return narrow(page("Clear the caches", form, cachesPage())), nil
}
