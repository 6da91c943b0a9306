package jobs

import (
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/queue"
)

// AddUKPRN registers the job that takes UKPRNs from UKRLP. It is off if off gives a reason.
func AddUKPRN(r *queue.Queue, ukprns *inbound.UKPRNs, off string) {
	queue.Add(r, queue.Job[inbound.UKPRNOptions, inbound.UKPRNReport]{
		Name:        "ukprn",
		Description: "Gives establishments and trusts the UKPRNs that the UK Register of Learning Providers has for them.",
		Off:         off,
		Schedule:    "15 1 * * *",
		Variants: []queue.Variant[inbound.UKPRNOptions]{
			{Name: "ukprn-full", Schedule: "45 2 1 * *", Options: inbound.UKPRNOptions{Full: true}},
		},
		Attempts:  3,
		Exclusive: true,
		DryRun:    true,
		Work:      ukprns.Sync,
	})
}
