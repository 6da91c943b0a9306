package resolvers

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/register"
)

type extractResolver struct{ *Resolver }

// Extract implements [generated.ResolverRoot].
func (r *Resolver) Extract() generated.ExtractResolver { return extractResolver{r} }

func (r extractResolver) LatestFiles(ctx context.Context, d *extract.Definition, date *register.Date) ([]*extract.File, error) {
	return r.ExtractService.Latest(ctx, valueOrZero(date), d)
}

func (extractResolver) Management(ctx context.Context, d *extract.Definition) (*extract.Definition, error) {
	if !d.MayManage(auth.ViewerFrom(ctx)) {
		return nil, nil
	}
	return d, nil
}

type extractManagementResolver struct{ *Resolver }

// ExtractManagement implements [generated.ResolverRoot].
func (r *Resolver) ExtractManagement() generated.ExtractManagementResolver {
	return extractManagementResolver{r}
}

func (extractManagementResolver) Subject(_ context.Context, d *extract.Definition) (*extract.Subject, error) {
	return nullIfZero(d.Query.Subject), nil
}

func (extractManagementResolver) Fields(_ context.Context, d *extract.Definition) ([]string, error) {
	return d.Query.Fields, nil
}

func (extractManagementResolver) Filters(_ context.Context, d *extract.Definition) (*string, error) {
	filters := d.Query
	filters.Subject, filters.Fields = "", nil
	encoded, err := json.Marshal(filters)
	if err != nil || string(encoded) == "{}" {
		return nil, err
	}
	return new(string(encoded)), nil
}

func (r extractManagementResolver) IsRunning(ctx context.Context, d *extract.Definition) (bool, error) {
	return r.ExtractService.IsRunning(ctx, d)
}

func (r extractManagementResolver) OwnerEmail(ctx context.Context, d *extract.Definition) (*string, error) {
	return r.emailOf(ctx, d, d.OwnerID)
}

func (r extractManagementResolver) RunAsEmail(ctx context.Context, d *extract.Definition) (*string, error) {
	return r.emailOf(ctx, d, d.RunAsID)
}

func (r extractManagementResolver) emailOf(ctx context.Context, d *extract.Definition, id *int64) (*string, error) {
	if id == nil {
		return nil, nil
	}
	emails, err := r.ExtractService.Emails(ctx, d, *id)
	if err != nil {
		return nil, err
	}
	return &emails[0], nil
}

func (r extractManagementResolver) ReaderEmails(ctx context.Context, d *extract.Definition) ([]string, error) {
	return r.ExtractService.Emails(ctx, d, d.ReaderIDs...)
}

func (extractManagementResolver) ReaderGroups(_ context.Context, d *extract.Definition) ([]string, error) {
	groups := make([]string, len(d.ReaderGroups))
	for i, group := range d.ReaderGroups {
		groups[i] = string(group)
	}
	return groups, nil
}

func (r extractManagementResolver) Files(ctx context.Context, d *extract.Definition, first int, after *string) (*model.ExtractFileConnection, error) {
	before, err := serialCursor(after)
	if err != nil {
		return nil, err
	}
	page, more, err := r.ExtractService.History(ctx, d, first, before)
	edges, info := forwardPage[model.ExtractFileEdge](page, more, after, func(f *extract.File) string { return strconv.FormatInt(f.Serial, 10) })
	return &model.ExtractFileConnection{Nodes: page, Edges: edges, PageInfo: info}, err
}

type extractFileResolver struct{ *Resolver }

// ExtractFile implements [generated.ResolverRoot].
func (r *Resolver) ExtractFile() generated.ExtractFileResolver { return extractFileResolver{r} }

func (extractFileResolver) ID(_ context.Context, f *extract.File) (string, error) {
	return f.ID.String(), nil
}

func (extractFileResolver) Bytes(_ context.Context, f *extract.File) (*float64, error) {
	if f.Size == nil {
		return nil, nil
	}
	return new(float64(*f.Size)), nil
}

func (r extractFileResolver) Verifications(ctx context.Context, f *extract.File) ([]*extract.Verification, error) {
	audit, err := r.ExtractService.Verifications(ctx, f)
	return pointersTo(audit), err
}
