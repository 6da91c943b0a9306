package resolvers

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/queue"
)

func (r queryResolver) Jobs(ctx context.Context) ([]*queue.Status, error) {
	return listOf(r.Console.Jobs(ctx))
}

func (r queryResolver) JobRun(ctx context.Context, id string) (*queue.Record, error) {
	run, err := jobRuns.number("id", &id)
	if err != nil {
		return nil, err
	}
	return r.Console.Run(ctx, run)
}

func (r mutationResolver) StartJob(ctx context.Context, name string, dryRun bool, options json.RawMessage, files []*graphql.Upload) (*model.JobRunPayload, error) {
	request := queue.Request{Job: name, DryRun: dryRun, Options: options}
	for _, file := range files {
		request.Files = append(request.Files, queue.Upload{Name: file.Filename, Open: func() (io.ReadCloser, error) { return io.NopCloser(file.File), nil }})
	}
	return jobRunPayload(r.Console.Start(ctx, request))
}

func (r mutationResolver) CancelJobRun(ctx context.Context, id string) (*model.JobRunPayload, error) {
	run, err := jobRuns.number("id", &id)
	if err != nil {
		return jobRunPayload(nil, err)
	}
	return jobRunPayload(r.Console.Cancel(ctx, run))
}

func jobRunPayload(run *queue.Record, err error) (*model.JobRunPayload, error) {
	faults, err := userErrors(err)
	return &model.JobRunPayload{Run: run, UserErrors: faults}, err
}

func (r mutationResolver) SaveJobSchedule(
	ctx context.Context, name string, job, cron *string, options json.RawMessage, isEnabled *bool, expected *queue.Timing,
) (*model.JobSchedulePayload, error) {
	schedule, err := r.Console.SetSchedule(ctx, queue.ScheduleChange{
		Name: name, Job: valueOrZero(job), Cron: valueOrZero(cron), Options: options, Enabled: isEnabled, Expected: expected,
	})
	faults, err := userErrors(err)
	return &model.JobSchedulePayload{Schedule: schedule, UserErrors: faults}, err
}

type jobResolver struct{ *Resolver }

// Job implements [generated.ResolverRoot].
func (r *Resolver) Job() generated.JobResolver { return jobResolver{r} }

func (r jobResolver) Runs(ctx context.Context, job *queue.Status, first int, before *string) ([]*queue.Record, error) {
	id, err := jobRuns.number("before", before)
	if err != nil {
		return nil, err
	}
	return listOf(r.Console.Runs(ctx, job.Name, first, id))
}

type jobRunResolver struct{ *Resolver }

// JobRun implements [generated.ResolverRoot].
func (r *Resolver) JobRun() generated.JobRunResolver { return jobRunResolver{r} }

func (jobRunResolver) Counts(_ context.Context, run *queue.Record) ([]*model.JobCount, error) {
	var counts []*model.JobCount
	for _, name := range slices.Sorted(maps.Keys(run.Counts)) {
		counts = append(counts, &model.JobCount{Name: name, Value: run.Counts[name]})
	}
	return counts, nil
}

func (r jobRunResolver) Attempts(ctx context.Context, run *queue.Record) ([]*queue.Attempt, error) {
	return listOf(r.Console.Attempts(ctx, run.ID))
}

func (r jobRunResolver) RiverJobID(ctx context.Context, run *queue.Record) (*string, error) {
	id, err := r.Console.RiverJob(ctx, *run)
	return optionalID(id), err
}

// listOf gives a service's answer the form that the generated code takes.
func listOf[T any](items []T, err error) ([]*T, error) { return pointersTo(items), err }
