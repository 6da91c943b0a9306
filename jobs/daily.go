package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/jobs/runner"
	"github.com/gias-register/gias/workflow"
)

// AddDaily registers the job that stores what the date has brought about, so that no read need
// consult the calendar.
func AddDaily(r *runner.Runner, writer *workflow.Writer) {
	runner.Add(r, runner.Job[runner.None, runner.None]{
		Name:        "daily",
		Description: "Stores what the date has brought about, such as the end of a governor's term.",
		Schedule:    "0 0 * * *",
		Attempts:    10,
		DryRun:      true,
		Work: func(ctx context.Context, run *runner.Run, _ runner.None) (runner.None, error) {
			origin := workflow.Origin{Source: register.SourceCalendar, Actor: workflow.SystemActor, DryRun: run.DryRun}
			_, err := writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
				moved, err := set.EndTerms(ctx)
				run.Count("governors", moved)
				return err
			})
			return runner.None{}, err
		},
	})
}
