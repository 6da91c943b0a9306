package resolvers

import (
	"bytes"
	"context"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/request"
)

func numberCursor(after *string) (int64, error) {
	n, err := strconv.ParseInt(valueOrZero(after), 10, 32)
	if valueOrZero(after) != "" && err != nil {
		return 0, fault.Invalid("after", "after is not a cursor from this list")
	}
	return n, nil
}

func (r queryResolver) BulkUpdate(ctx context.Context, id string) (*bulk.Upload, error) {
	upload, err := r.Bulk.Get(ctx, bulkUpdates.numberOrZero(id))
	if fault.CodeOf(err) == fault.NotFound {
		return nil, nil
	}
	return upload, err
}

func (r queryResolver) BulkUpdates(ctx context.Context, awaiting bool, first int, after *string) (*model.BulkUpdateConnection, error) {
	before, err := numberCursor(after)
	if err != nil {
		return nil, err
	}
	page, more, err := r.Bulk.List(ctx, awaiting, first, before)
	edges, info := forwardPage[model.BulkUpdateEdge](page, more, after, func(u *bulk.Upload) string { return strconv.FormatInt(u.ID, 10) })
	return &model.BulkUpdateConnection{Nodes: page, Edges: edges, PageInfo: info}, err
}

func (r queryResolver) BulkTemplate(
	ctx context.Context, kind bulk.Kind, format bulk.Format, fields []string, localAuthority *string, urn, uid *int, includeEnded bool,
) (*bulk.File, error) {
	return r.Bulk.Template(ctx, bulk.Template{
		Kind: kind, Format: format, Fields: fields, IncludeEnded: includeEnded,
		LocalAuthority: valueOrZero(localAuthority), URN: valueOrZero(urn), UID: valueOrZero(uid),
	})
}

func bulkPayload(upload *bulk.Upload, err error) (*model.BulkUpdatePayload, error) {
	faults, err := userErrors(err)
	return &model.BulkUpdatePayload{BulkUpdate: upload, UserErrors: faults}, err
}

func (r mutationResolver) UploadBulkUpdate(
	ctx context.Context, file graphql.Upload, kind *bulk.Kind, effectiveDate *register.Date, note, encoding string,
) (*model.BulkUpdatePayload, error) {
	data, isSeekable := file.File.(io.ReaderAt)
	if !isSeekable {
		content, err := io.ReadAll(io.LimitReader(file.File, bulk.MaxFileBytes+1))
		if err != nil {
			return nil, err
		}
		data, file.Size = bytes.NewReader(content), int64(len(content))
	}
	options := bulk.Options{Kind: valueOrZero(kind), EffectiveDate: valueOrZero(effectiveDate), Note: note, Encoding: encoding}
	return bulkPayload(r.Bulk.Preview(ctx, sheet.File{Name: file.Filename, Data: data, Size: file.Size}, options))
}

func (r mutationResolver) ConfirmBulkUpdate(ctx context.Context, id string, validOnly, acknowledgeWarnings bool) (*model.BulkUpdatePayload, error) {
	return bulkPayload(r.Bulk.Confirm(ctx, bulkUpdates.numberOrZero(id), bulk.Choice{ValidOnly: validOnly, AcknowledgeWarnings: acknowledgeWarnings}))
}

func (r mutationResolver) DiscardBulkUpdate(ctx context.Context, id string) (*model.BulkUpdatePayload, error) {
	return bulkPayload(nil, r.Bulk.Discard(ctx, bulkUpdates.numberOrZero(id)))
}

func (r mutationResolver) DecideBulkUpdate(ctx context.Context, id string, decision model.BulkUpdateDecision, reason string) (*requestsPayload, error) {
	outcome, err := r.Bulk.Decide(ctx, bulkUpdates.numberOrZero(id), request.Event(decision), reason)
	return r.requestsPayload(ctx, outcome, err)
}

func (r mutationResolver) ReverseBulkUpdate(ctx context.Context, id, note string) (*model.BulkUpdatePayload, error) {
	return bulkPayload(r.Bulk.Reverse(ctx, bulkUpdates.numberOrZero(id), note))
}

type bulkUpdateResolver struct{ *Resolver }

// BulkUpdate implements [generated.ResolverRoot].
func (r *Resolver) BulkUpdate() generated.BulkUpdateResolver { return bulkUpdateResolver{r} }

func (r bulkUpdateResolver) RequestCounts(ctx context.Context, upload *bulk.Upload) (counts []*model.BulkUpdateRequestCount, err error) {
	byState, err := r.Bulk.RequestCounts(ctx, upload)
	for _, state := range slices.Sorted(maps.Keys(byState)) {
		counts = append(counts, &model.BulkUpdateRequestCount{State: state, Count: byState[state]})
	}
	return counts, err
}

func (r bulkUpdateResolver) Undoing(ctx context.Context, upload *bulk.Upload) (*bulk.Undoing, error) {
	return r.Bulk.Undoing(ctx, upload)
}

func (r bulkUpdateResolver) Messages(
	ctx context.Context, upload *bulk.Upload, results []request.Result, hasProblems *bool, first int, after *string,
) (*model.BulkUpdateMessageConnection, error) {
	row, err := numberCursor(after)
	if err != nil {
		return nil, err
	}
	page, more, err := r.Bulk.Messages(ctx, upload, bulk.Rows{Results: results, HasProblems: hasProblems}, first, int(row))
	edges, info := forwardPage[model.BulkUpdateMessageEdge](page, more, after, func(m *bulk.Message) string { return strconv.Itoa(m.Row) })
	return &model.BulkUpdateMessageConnection{Nodes: page, Edges: edges, PageInfo: info}, err
}

func (r bulkUpdateResolver) Failures(ctx context.Context, upload *bulk.Upload, format bulk.Format, allRows bool) (*bulk.File, error) {
	return r.Bulk.Failures(ctx, upload, format, allRows)
}
