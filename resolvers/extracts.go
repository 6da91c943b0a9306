package resolvers

import (
	"context"

	"github.com/google/uuid"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/serve/edge"
)

func (r queryResolver) Extracts(ctx context.Context) ([]*extract.Definition, error) {
	return r.ExtractService.Definitions(ctx)
}

func (r queryResolver) Extract(ctx context.Context, name string) (*extract.Definition, error) {
	return nullIfHidden(r.ExtractService.Definition(ctx, name))
}

func (r queryResolver) ExtractFile(ctx context.Context, id string) (*extract.File, error) {
	parsed, err := uuid.Parse(id)
	if err != nil {
		return nil, fault.Invalid("id", "id is not that of a file")
	}
	return nullIfHidden(r.ExtractService.File(ctx, parsed))
}

func nullIfHidden[T any](found *T, err error) (*T, error) {
	if code := fault.CodeOf(err); code == fault.NotFound || code == fault.Unauthenticated {
		return nil, nil
	}
	return found, err
}

func (queryResolver) ExtractFields(_ context.Context, subject extract.Subject) ([]*extract.Choice, error) {
	return pointersTo(subject.Choices()), nil
}

func (r mutationResolver) SaveExtract(ctx context.Context, in model.ExtractInput) (*model.ExtractPayload, error) {
	change := extract.Change{
		Name: in.Name, ExpectedVersion: in.ExpectedVersion, Description: in.Description, Fields: in.Fields, Formats: in.Formats, Schedule: in.Schedule,
		OwnerEmail: in.OwnerEmail, RunAsEmail: in.RunAsEmail, IsPublic: in.IsPublic, ReaderEmails: in.ReaderEmails, LegacyID: in.LegacyID,
	}
	if in.Query != nil {
		query, err := datedQuery(ctx, *in.Query)
		if err != nil {
			return extractPayload(nil, err)
		}
		change.Query = &query
	}
	if in.ReaderGroups != nil {
		change.ReaderGroups = make([]auth.Group, len(in.ReaderGroups))
		for i, group := range in.ReaderGroups {
			change.ReaderGroups[i] = auth.Group(group)
		}
	}
	return extractPayload(r.ExtractService.Save(ctx, change))
}

func (r mutationResolver) DeleteExtract(ctx context.Context, name string) (*model.ExtractPayload, error) {
	return extractPayload(nil, r.ExtractService.Delete(ctx, name))
}

func (r mutationResolver) RunExtract(ctx context.Context, name string, acceptShrink bool) (*model.ExtractPayload, error) {
	return extractPayload(r.ExtractService.Start(ctx, name, acceptShrink))
}

func extractPayload(definition *extract.Definition, err error) (*model.ExtractPayload, error) {
	if err == nil {
		return &model.ExtractPayload{Extract: definition}, nil
	}
	faults, err := userErrors(err)
	return &model.ExtractPayload{UserErrors: faults}, err
}

func (r mutationResolver) StartExport(ctx context.Context, in model.ExtractQueryInput, f format.Format, title string) (*model.ExportPayload, error) {
	var file *extract.File
	query, err := datedQuery(ctx, in)
	if err == nil {
		file, err = r.ExtractService.StartExport(ctx, query, f, title, edge.Subscriber(ctx))
	}
	if err == nil {
		return &model.ExportPayload{File: file}, nil
	}
	faults, err := userErrors(err)
	return &model.ExportPayload{UserErrors: faults}, err
}

// extractQuery gives the search text to the filter of the subject, or of the record that its rows are from.
func extractQuery(in model.ExtractQueryInput) extract.Query {
	if in.OrderBy != nil {
		in.Search = new(valueOrZero(in.Search)) // Only a search has an order.
	}
	var ofEstablishments, ofGroups, ofGovernors *string
	switch in.Subject {
	case extract.Groups, extract.GroupLinks:
		ofGroups = in.Search
	case extract.Governors:
		ofGovernors = in.Search
	default:
		ofEstablishments = in.Search
	}
	query := extract.Query{Subject: in.Subject, Fields: in.Fields, Order: orderOf(in.OrderBy)}
	// It is a search that sorts, so an order needs one, even of everything.
	sorts := func(subject extract.Subject) bool { return in.OrderBy != nil && in.Subject == subject }
	if ofEstablishments != nil || in.Establishments != nil || sorts(extract.Establishments) {
		query.Establishments = new(establishmentFilter(ofEstablishments, in.Establishments))
	}
	if ofGroups != nil || in.Groups != nil || sorts(extract.Groups) {
		query.Groups = new(groupFilter(ofGroups, in.Groups))
	}
	if in.Subject == extract.Governors || in.Governors != nil {
		query.Governors = new(governorFilter(ofGovernors, in.Governors))
	}
	if f := in.History; f != nil {
		query.History = &extract.HistoryFilter{
			URN: valueOrZero(f.URN), UID: valueOrZero(f.UID), GID: valueOrZero(f.GID), Fields: f.Fields,
			Actor: valueOrZero(f.Actor), Sources: f.Sources, From: valueOrZero(f.From), To: valueOrZero(f.To),
		}
		if f.Record != nil {
			query.History.Record = f.Record.Table().Name
		}
	}
	return query
}
