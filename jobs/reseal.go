package jobs

import (
	"context"

	"github.com/gias-register/gias/jobs/runner"
	"github.com/gias-register/gias/workflow/request"
)

// AddReseal registers the job that finishes a rotation of the encryption key.
func AddReseal(r *runner.Runner, requests *request.Service) {
	runner.Add(r, runner.Job[runner.None, runner.None]{
		Name:        "reseal",
		Description: "Encrypts every private value under the newest key, so that older keys can be dropped.",
		Exclusive:   true,
		Work: func(ctx context.Context, run *runner.Run, _ runner.None) (runner.None, error) {
			resealed, err := requests.Reseal(ctx)
			run.Count("values", resealed)
			return runner.None{}, err
		},
	})
}
