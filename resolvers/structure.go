package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/intent"
)

func (r mutationResolver) ConvertToAcademy(
	ctx context.Context, urn int, date register.Date, values []*model.FieldChangeInput, trustUID, sponsorUID *int, options *model.ProposalOptions,
) (*requestsPayload, error) {
	opening := intent.Opening{Date: date, Values: edits(register.Establishments, values), TrustUID: valueOrZero(trustUID), SponsorUID: valueOrZero(sponsorUID)}
	return r.intend(ctx, options, intent.Conversion{URN: urn, Opening: opening})
}

func (r mutationResolver) MergeEstablishments(
	ctx context.Context, leadURN int, urns []int, date register.Date, values []*model.FieldChangeInput, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.Merger{LeadURN: leadURN, URNs: urns, Date: date, Values: edits(register.Establishments, values)})
}

func (r mutationResolver) AmalgamateEstablishments(
	ctx context.Context, urns []int, date register.Date, values []*model.FieldChangeInput, trustUID, siteURN *int, options *model.ProposalOptions,
) (*requestsPayload, error) {
	opening := intent.Opening{Date: date, Values: edits(register.Establishments, values), TrustUID: valueOrZero(trustUID)}
	return r.intend(ctx, options, intent.Amalgamation{URNs: urns, SiteURN: valueOrZero(siteURN), Opening: opening})
}

func (r mutationResolver) MoveAcademyToTrust(
	ctx context.Context, urn, trustUID int, date register.Date, sponsorUID *int, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.TrustMove{URN: urn, TrustUID: trustUID, SponsorUID: valueOrZero(sponsorUID), Date: date})
}

func (r mutationResolver) ConvertToMultiAcademyTrust(
	ctx context.Context, uid int, date register.Date, values []*model.FieldChangeInput, copyGovernors bool, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.TrustConversion{UID: uid, Date: date, Values: edits(register.Groups, values), CopyGovernors: copyGovernors})
}

func (r mutationResolver) MoveToLocalAuthority(
	ctx context.Context, urns []int, localAuthority string, date register.Date, options *model.ProposalOptions,
) (*requestsPayload, error) {
	return r.intend(ctx, options, intent.AuthorityMove{URNs: urns, To: localAuthority, Date: date})
}
