package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/queue"
)

// AddCompaniesHouse registers the job that compares trusts with their companies. It is off if off gives a reason.
func AddCompaniesHouse(r *queue.Queue, companies *inbound.Companies, off string) {
	queue.Add(r, queue.Job[queue.None, inbound.CompaniesReport]{
		Name:        "companies-house",
		Description: "Proposes the names, opening dates and addresses that Companies House has for trusts and sponsors.",
		Off:         off,
		Schedule:    "0 4 * * *",
		Attempts:    3,
		Exclusive:   true,
		DryRun:      true,
		Work: func(ctx context.Context, run *queue.Run, _ queue.None) (inbound.CompaniesReport, error) {
			return companies.Sync(ctx, run)
		},
	})
}
