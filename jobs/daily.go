package jobs

import (
	"context"
	"errors"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/calendar"
	"github.com/gias-register/gias/workflow/request"
)

// AddDaily registers the job that stores what the date has brought about, so that no read need
// consult the calendar.
func AddDaily(r *queue.Queue, writer *workflow.Writer, requests *request.Service) {
	queue.Add(r, queue.Job[queue.None, queue.None]{
		Name:        "daily",
		Description: "Stores what the date has brought about: effective dates, openings, closures and the ends of terms.",
		Schedule:    "0 0 * * *",
		Attempts:    10,
		DryRun:      true,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (queue.None, error) {
			// Requests come first, as one may postpone a closure. One that fails must not hold back the rest.
			var requestsErr error
			if !run.DryRun {
				requestsErr = applyDue(ctx, run, requests)
			}
			origin := workflow.Origin{Source: register.SourceCalendar, Actor: workflow.SystemActor, DryRun: run.DryRun}
			_, err := writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
				turned, err := calendar.OpenAndClose(ctx, set)
				if run.Count("opened or closed", turned); err != nil {
					return err
				}
				moved, err := set.TurnTerms(ctx)
				run.Count("governors", moved)
				return err
			})
			return queue.None{}, errors.Join(requestsErr, err)
		},
	})
}

func applyDue(ctx context.Context, run *queue.Run, requests *request.Service) error {
	counts, err := requests.ApplyDue(ctx)
	run.Count("requests applied", counts.Applied)
	run.Count("requests returned", counts.Returned)
	return errors.Join(err, requests.Tidy(ctx))
}
