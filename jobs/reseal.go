package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/queue"
)

// AddReseal registers the job that finishes a rotation of the encryption key.
func AddReseal(r *queue.Queue, steps ...func(context.Context) (int, error)) {
	queue.Add(r, queue.Job[queue.None, queue.None]{
		Name:        "reseal",
		Description: "Encrypts every private value under the newest key, so that older keys can be dropped.",
		Exclusive:   true,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (queue.None, error) {
			for _, reseal := range steps {
				resealed, err := reseal(ctx)
				if run.Count("values", resealed); err != nil {
					return queue.None{}, err
				}
			}
			return queue.None{}, nil
		},
	})
}
