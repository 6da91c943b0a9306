package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/admin"
	"github.com/gias-register/gias/workflow/form"
	"github.com/gias-register/gias/workflow/rules"
)

func (r queryResolver) RecordAccess(ctx context.Context, record model.RecordInput) (*model.RecordAccess, error) {
	table, key, err := recordNamed(record)
	if err != nil {
		return nil, err
	}
	at, err := r.Office.Open(ctx)
	if err != nil {
		return nil, err
	}
	found, err := form.For(ctx, at, table, key)
	if fault.CodeOf(err) == fault.NotFound {
		return nil, nil
	}
	return recordAccess(found, err)
}

func (r queryResolver) CreationAccess(ctx context.Context, kind model.RecordKind, values []*model.FieldChangeInput) (*model.RecordAccess, error) {
	if kind != model.RecordKindEstablishment && kind != model.RecordKindGroup && kind != model.RecordKindGovernor {
		return nil, fault.Invalid("kind", "kind must be ESTABLISHMENT, GROUP or GOVERNOR")
	}
	at, err := r.Office.Open(ctx)
	if err != nil {
		return nil, err
	}
	return recordAccess(form.ForNew(ctx, at, kind.Table(), edits(kind.Table(), values)...))
}

func (r queryResolver) Proposable(ctx context.Context) (*form.Offers, error) {
	at, err := r.Office.Open(ctx)
	if err != nil {
		return nil, err
	}
	return form.OffersAt(at), nil
}

func recordAccess(found *form.Form, err error) (*model.RecordAccess, error) {
	if err != nil {
		return nil, err
	}
	access := &model.RecordAccess{Name: nullIfZero(found.RecordName), Powers: found.Powers}
	for _, f := range found.Fields {
		access.Fields = append(access.Fields, &model.FieldAccess{
			Definition: f.Field, Value: nullIfZero(f.Value), Label: nullIfZero(f.Label), IsPrivate: f.Field.Private, IsWithheld: f.IsWithheld,
			IsRequired: f.Policy.IsRequired || f.Field.Required, MaxLength: f.Policy.MaxLength, Choices: f.Choices,
			CanPropose: f.CanPropose, CanDecide: f.CanDecide, SkipsReview: f.SkipsReview, Owner: string(f.Owner), OwnerName: f.OwnerName,
		})
	}
	return access, nil
}

func (r queryResolver) FieldRules(ctx context.Context, record *model.RecordKind) (list []*model.FieldRule, err error) {
	at, err := r.Office.Open(ctx)
	if err != nil {
		return nil, err
	}
	for _, rule := range keep(at.Book.Rules, func(rule *rules.Rule) bool { return record == nil || rule.Table == record.Table() }) {
		list = append(list, &model.FieldRule{
			Version: rule.Version(), Record: model.KindOf(rule.Table), Field: nullIfZero(rule.Field), AppliesTo: nullIfZero(rule.AppliesTo),
			IsEditable: rule.IsEditable, IsRequired: rule.IsRequired, MaxLength: rule.MaxLength, Pattern: rule.Pattern, PatternHint: rule.PatternHint,
			Choices: rule.Choices, Minimum: rule.Minimum, Maximum: rule.Maximum, Owner: (*string)(rule.Owner), NeedsSecondPerson: rule.NeedsSecondPerson,
			Readers: rules.Recast[string](rule.Readers), Proposers: rules.Recast[string](rule.Proposers),
			Approvers: rules.Recast[string](rule.Approvers), Trusted: rules.Recast[string](rule.Trusted),
		})
	}
	return list, nil
}

func (r mutationResolver) SaveFieldRule(ctx context.Context, in model.FieldRuleInput, version *string) (*model.AdministrationPayload, error) {
	revision, err := r.Admin.SaveRule(ctx, rules.Rule{
		Selector: rules.Selector{Table: in.Record.Table(), Field: valueOrZero(in.Field), AppliesTo: valueOrZero(in.AppliesTo)},
		Choices:  in.Choices.Value(), KeepsChoices: !in.Choices.IsSet(),
		IsEditable: in.IsEditable, IsRequired: in.IsRequired, MaxLength: in.MaxLength, Pattern: in.Pattern, PatternHint: in.PatternHint,
		Minimum: in.Minimum, Maximum: in.Maximum, Owner: (*auth.Group)(in.Owner), NeedsSecondPerson: in.NeedsSecondPerson,
		Readers: rules.Recast[auth.Group](in.Readers), Proposers: rules.Recast[auth.Group](in.Proposers),
		Approvers: rules.Recast[auth.Group](in.Approvers), Trusted: rules.Recast[auth.Group](in.Trusted),
	}, version)
	return administrationPayload(ctx, revision, err)
}

func (r mutationResolver) AddCode(ctx context.Context, lookup, code, name string, parentCode *string) (*model.AdministrationPayload, error) {
	revision, err := r.Admin.AddCode(ctx, register.Code{List: lookup, Code: code, Name: name, ParentCode: valueOrZero(parentCode)})
	return administrationPayload(ctx, revision, err)
}

func (r mutationResolver) SaveCode(
	ctx context.Context, lookup, code, name string, isRetired bool, parentCode *string, expected *admin.Entry,
) (*model.AdministrationPayload, error) {
	revision, err := r.Admin.SaveCode(ctx, register.Code{List: lookup, Code: code, Name: name, IsRetired: isRetired, ParentCode: valueOrZero(parentCode)}, expected)
	return administrationPayload(ctx, revision, err)
}

func administrationPayload(ctx context.Context, revision int, err error) (*model.AdministrationPayload, error) {
	operation.Advance(ctx, revision)
	faults, err := userErrors(err)
	return &model.AdministrationPayload{Revision: max(revision, operation.Snapshot(ctx).Revision()), UserErrors: faults}, err
}
