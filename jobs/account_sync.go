package jobs

import (
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/queue"
)

// AddAccountSync registers the job that follows DfE Sign-in's users. It is off if off gives a reason.
func AddAccountSync(r *queue.Queue, accounts *inbound.Accounts, off string) {
	queue.Add(r, queue.Job[inbound.AccountOptions, inbound.AccountReport]{
		Name:        "account-sync",
		Description: "Ends the access of users whom DfE Sign-in has disabled, or who have lost the service.",
		Off:         off,
		Schedule:    "0 20 * * *",
		Attempts:    3,
		Exclusive:   true,
		DryRun:      true,
		Work:        accounts.Sync,
	})
}
