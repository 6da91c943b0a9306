package resolvers

import (
	"context"
	"time"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) Lookup(ctx context.Context, name string, atRevision *int, asOf *time.Time) ([]*register.Code, error) {
	list := register.ListNamed(name)
	if list == nil {
		return nil, fault.Invalid("name", "there is no lookup named %q; the query `lookups` lists them", name)
	}
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	return snapshot.CodeList(list)
}

func (queryResolver) Lookups(context.Context) ([]*register.List, error) { return register.Lists, nil }

func (queryResolver) Fields(_ context.Context, record model.RecordKind) ([]*register.Field, error) {
	return record.Table().Public, nil
}

type lookupResolver struct{}

// Lookup implements [generated.ResolverRoot].
func (*Resolver) Lookup() generated.LookupResolver { return lookupResolver{} }

func (lookupResolver) Codes(ctx context.Context, list *register.List) ([]*register.Code, error) {
	return operation.Snapshot(ctx).CodeList(list)
}

type fieldDefinitionResolver struct{}

// FieldDefinition implements [generated.ResolverRoot].
func (*Resolver) FieldDefinition() generated.FieldDefinitionResolver {
	return fieldDefinitionResolver{}
}

var fieldTypes = map[register.Type]model.FieldType{
	register.TypeText:          model.FieldTypeText,
	register.TypeInteger:       model.FieldTypeInteger,
	register.TypeDecimal:       model.FieldTypeDecimal,
	register.TypeBoolean:       model.FieldTypeBoolean,
	register.TypeDate:          model.FieldTypeDate,
	register.TypeCode:          model.FieldTypeCode,
	register.TypeCodes:         model.FieldTypeCodes,
	register.TypeURL:           model.FieldTypeURL,
	register.TypeTelephone:     model.FieldTypeTelephone,
	register.TypePostcode:      model.FieldTypePostcode,
	register.TypeCompanyNumber: model.FieldTypeCompanyNumber,
	register.TypeDigits:        model.FieldTypeDigits,
}

func (fieldDefinitionResolver) Type(_ context.Context, field *register.Field) (model.FieldType, error) {
	return fieldTypes[field.Type], nil
}

func (fieldDefinitionResolver) Part(_ context.Context, field *register.Field) (*string, error) {
	if field.Part == nil {
		return nil, nil
	}
	return &field.Part.Name, nil
}
