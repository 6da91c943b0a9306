package jobs

import (
	"context"

	"github.com/gias-register/gias/internal/inbound"
	"github.com/gias-register/gias/jobs/runner"
)

// AddCompaniesHouse registers the job that compares trusts with their companies. It is off if off gives a reason.
func AddCompaniesHouse(r *runner.Runner, companies *inbound.Companies, off string) {
	runner.Add(r, runner.Job[runner.None, inbound.CompaniesReport]{
		Name:        "companies-house",
		Description: "Proposes the names, opening dates and addresses that Companies House has for trusts and sponsors.",
		Off:         off,
		Schedule:    "0 4 * * *",
		Attempts:    3,
		Exclusive:   true,
		DryRun:      true,
		Work: func(ctx context.Context, run *runner.Run, _ runner.None) (inbound.CompaniesReport, error) {
			return companies.Sync(ctx, run)
		},
	})
}
