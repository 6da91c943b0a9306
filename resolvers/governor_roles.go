package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

func (r queryResolver) GovernorRoles(ctx context.Context) (list []*model.GovernorRole, err error) {
	at, err := r.Office.Open(ctx)
	if err != nil {
		return nil, err
	}
	for _, code := range at.Codes.All(register.GovernorRoles) {
		role := at.Book.Role(code.Code)
		list = append(list, &model.GovernorRole{
			Role: code, Version: role.Version(), Post: nullIfZero(role.Post), IsOfficer: role.IsOfficer, IsOrganisation: role.IsOrganisation,
			NeedsTermEnd: role.NeedsTermEnd, NeedsEmail: role.NeedsEmail, NeedsTelephone: role.NeedsTelephone,
			SharedAs: at.Codes.Get(register.GovernorRoles, role.SharedAs), ContinuesAs: at.Codes.Get(register.GovernorRoles, role.ContinuesAs),
		})
	}
	return list, nil
}

func (r mutationResolver) SaveGovernorRole(ctx context.Context, role rules.Role, version *string) (*model.AdministrationPayload, error) {
	revision, err := r.Admin.SaveRole(ctx, role, version)
	return administrationPayload(ctx, revision, err)
}
