package admin

import (
	"cmp"
	"encoding/json"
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

func start(r *ui.Request, name string, isDryRun bool, options json.RawMessage, files ...api.Upload) result {
	done, err := api.StartJob(r.Context(), r.API, name, isDryRun, options, files)
	return result{ui.Redirect{To: runPath(done.StartJob.Run.Id)}, done.StartJob.UserErrors, err}
}

const filesField, optionsField = "files", "options"

// switches are the options of a job that its page offers.
var switches = map[string][]ui.Option{
	"import": {
		{Value: "complete", Label: "Each file is a whole download", Hint: "Records that it lacks are withdrawn."},
		{Value: "overwrite", Label: "Take the file's value where both have changed", Hint: "Or where the file is older than the last."},
		{Value: "force", Label: "Go ahead even if it withdraws or alters many records"},
		{Value: "strict", Label: "Load nothing if any row is refused"},
	},
}

func startFields(j jobStatus) (fields []ui.Field) {
	if j.TakesFiles {
		fields = append(fields, ui.Field{
			Name: filesField, Label: ui.If(j.NeedsFiles, "Files", "Files (optional)"), Control: ui.FilesChooser,
			Hint: "As they were downloaded, zipped or not, and of up to 1 GB in all." + ui.If(j.NeedsFiles, "", " With none, it reads its usual source."),
		})
	}
	if options := switches[j.Name]; options != nil {
		fields = append(fields, ui.Field{Name: optionsField, Label: "Options", Control: ui.Checkboxes, Options: options})
	}
	return fields
}

func startAsTyped(r *ui.Request, form *ui.Form, j jobStatus) result {
	files, err := r.Uploads(filesField)
	if j.NeedsFiles && len(files) == 0 {
		form.Fail(filesField, "Choose at least one file")
	}
	if err != nil || form.Failed() {
		return result{err: err}
	}
	ticked := map[string]bool{}
	for _, name := range form.List(optionsField) {
		ticked[name] = true
	}
	options, _ := json.Marshal(ticked) // It is plain data.
	return start(r, j.Name, r.Action() == "dry-run", options, files...)
}

func jobPath(name string) string { return jobsPath + "/" + url.PathEscape(name) }

func readJob(r *ui.Request, name string, runs int) (jobStatus, error) {
	found, err := api.Jobs(r.Context(), r.API, runs)
	i := slices.IndexFunc(found.Jobs, func(j jobStatus) bool { return j.Name == name })
	if i < 0 {
		return jobStatus{}, cmp.Or[error](err, ui.ErrNotFound)
	}
	return found.Jobs[i], nil
}

// scheduleFields are named after their schedule, as a job may have several on its page.
func scheduleFields(s api.Schedule) (cron, enabled ui.Field) {
	return ui.Field{Name: "cron-" + s.Name, Label: "When " + s.Name + " runs", Hint: "Minute, hour, day, month and weekday in UK time, like 15 1 * * *", Width: 20},
		ui.Field{Name: "enabled-" + s.Name, Label: "Follow this schedule", Control: ui.Checkbox}
}

func job(r *ui.Request) (ui.Reply, error) {
	j, err := readJob(r, r.PathValue("name"), shownRuns)
	if err != nil {
		return nil, err
	}
	form := r.Typed()
	edited := form.Get("id")
	cron, enabled := scheduleFields(api.Schedule{Name: edited})
	if reply, err := handle(r, form, append(startFields(j), cron), func() result {
		if r.Action() != "schedule" {
			return startAsTyped(r, form, j)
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

func caches(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	if reply, err := handle(r, form, nil, func() result { return start(r, cachesJob, false, nil) }); reply != nil || err != nil {
		return reply, err
	}
	return narrow(page("Clear the caches", form, cachesPage())), nil
}
