package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/structure"
)

func (r mutationResolver) restructure(ctx context.Context, options *model.ProposalOptions, change request.Planner) (*requestsPayload, error) {
	return r.propose(ctx, options, request.Proposal{Intent: request.Planned{Planner: change}})
}

func (r mutationResolver) ConvertToAcademy(
	ctx context.Context, urn int, date register.Date, values []*model.FieldChangeInput, trustUID, sponsorUID *int, options *model.ProposalOptions,
) (*requestsPayload, error) {
	opening := structure.Opening{Date: date, Values: proposedValues(values), TrustUID: valueOrZero(trustUID), SponsorUID: valueOrZero(sponsorUID)}
	return r.restructure(ctx, options, structure.Conversion{URN: urn, Opening: opening})
}

func (r mutationResolver) MovePlannedOpening(ctx context.Context, urn int, date register.Date, name *string, options *model.ProposalOptions) (*requestsPayload, error) {
	return r.restructure(ctx, options, structure.OpeningMove{URN: urn, Date: date, Name: valueOrZero(name)})
}

func (r mutationResolver) MergeEstablishments(
	ctx context.Context, leadURN int, urns []int, date register.Date, values []*model.FieldChangeInput, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.restructure(ctx, options, structure.Merger{LeadURN: leadURN, URNs: urns, Date: date, Values: proposedValues(values)})
}

func (r mutationResolver) AmalgamateEstablishments(
	ctx context.Context, urns []int, date register.Date, values []*model.FieldChangeInput, trustUID *int, options *model.ProposalOptions,
) (*requestsPayload, error) {
	opening := structure.Opening{Date: date, Values: proposedValues(values), TrustUID: valueOrZero(trustUID)}
	return r.restructure(ctx, options, structure.Amalgamation{URNs: urns, Opening: opening})
}

func (r mutationResolver) MoveAcademyToTrust(
	ctx context.Context, urn, trustUID int, date register.Date, sponsorUID *int, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.restructure(ctx, options, structure.TrustMove{URN: urn, TrustUID: trustUID, SponsorUID: valueOrZero(sponsorUID), Date: date})
}

func (r mutationResolver) ConvertToMultiAcademyTrust(
	ctx context.Context, uid int, date register.Date, values []*model.FieldChangeInput, copyGovernors bool, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.restructure(ctx, options, structure.TrustConversion{UID: uid, Date: date, Values: proposedValues(values), CopyGovernors: copyGovernors})
}

func (r mutationResolver) MoveToLocalAuthority(
	ctx context.Context, urns []int, localAuthority string, date register.Date, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.restructure(ctx, options, structure.AuthorityMove{URNs: urns, To: localAuthority, Date: date})
}
