package tour

import (
	"context"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/register"
)

// makePlans has back office plan a conversion, which the register announces, and a move between trusts, which waits
// for its date. Both are in the cast's local authority, and leave the cast alone. A very small register may have neither.
func (g Guide) makePlans(ctx context.Context, cast []api.EstablishmentRow) error {
	ctx, err := g.as(ctx, backOffice)
	if err != nil {
		return err
	}
	found, err := api.PlanCandidates(ctx, g.API, cast[0].LocalAuthority.Code)
	if err != nil || len(found.Trusts.Nodes) < 2 {
		return err
	}
	day := register.DateOf(g.Clock.Now().AddDate(0, 4, 1-g.Clock.Now().Day()))
	options := api.ProposalOptions{AcknowledgeWarnings: true, Note: "Agreed with the regional director."}
	trusts := found.Trusts.Nodes
	if schools := found.Schools.Nodes; len(schools) > 0 && !slices.ContainsFunc(cast, func(e api.EstablishmentRow) bool { return e.Urn == schools[0].Urn }) {
		done, err := api.ConvertToAcademy(ctx, g.API, schools[0].Urn, day, nil, trusts[0].Uid, 0, options)
		if err := failure(done.Outcome.UserErrors, err); err != nil {
			return err
		}
	}
	for _, academy := range found.Academies.Nodes {
		to := trusts[0].Uid
		if academy.Trust.Uid == to {
			to = trusts[1].Uid
		}
		done, err := api.MoveAcademyToTrust(ctx, g.API, academy.Urn, to, day.AddDate(0, 2, 0), 0, options)
		if err := failure(done.Outcome.UserErrors, err); err != nil {
			return err
		}
	}
	return nil
}
