package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/workflow/request"
)

// AddReseal registers the job that finishes a rotation of the encryption key.
func AddReseal(r *queue.Queue, requests *request.Service) {
	queue.Add(r, queue.Job[queue.None, queue.None]{
		Name:        "reseal",
		Description: "Encrypts every private value under the newest key, so that older keys can be dropped.",
		Exclusive:   true,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (queue.None, error) {
			resealed, err := requests.Reseal(ctx)
			run.Count("values", resealed)
			return queue.None{}, err
		},
	})
}
