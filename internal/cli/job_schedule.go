package cli

import (
	"context"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/queue"
)

type jobScheduleCommand struct {
	Name    string `arg:"" optional:"" help:"The schedule to add or change. A job's main schedule has the job's own name."`
	Cron    string `arg:"" optional:"" help:"Minute, hour, day, month and weekday in UK time, such as \"15 1 * * *\"."`
	Job     string `help:"Add a schedule for this job. One that exists is never changed."`
	Enable  bool   `xor:"switch" help:"Follow the schedule again."`
	Disable bool   `xor:"switch" help:"Stop following the schedule."`
	optionFlags
}

func (c *jobScheduleCommand) Run(ctx context.Context, s *session) error {
	change := queue.ScheduleChange{Name: c.Name, Job: c.Job, Cron: c.Cron, Options: c.options()}
	if c.Enable || c.Disable {
		change.Enabled = &c.Enable
	}
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		if change.Job != "" || change.Cron != "" || change.Options != nil || change.Enabled != nil {
			if _, err := a.Console.SetSchedule(ctx, change); err != nil {
				return err
			}
		}
		statuses, err := a.Console.Jobs(ctx)
		if err != nil {
			return err
		}
		rows := [][]string{{"SCHEDULE", "JOB", "UK TIME", "NEXT RUN", "OPTIONS"}}
		for _, job := range statuses {
			for _, schedule := range job.Schedules {
				if c.Name == "" || c.Name == schedule.Name {
					rows = append(rows, []string{schedule.Name, job.Name, schedule.Cron, nextRunOf(job, schedule), string(schedule.Options)})
				}
			}
		}
		return s.printTable(rows)
	})
}

func nextRunOf(job queue.Status, schedule queue.Schedule) string {
	switch {
	case !schedule.Enabled:
		return "disabled"
	case job.NextRunAt == nil:
		return "job is off"
	}
	return ukTime(&schedule.NextRunAt)
}
