package resolvers

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/workflow/request"
)

const historyIDFormat = "%d.%d"

func historyID(entry *request.Entry) string {
	return fmt.Sprintf(historyIDFormat, entry.Revision, entry.Entry)
}

func historyPosition(argument, id string) (request.Position, error) {
	var revision, entry int32
	if _, err := fmt.Sscanf(id, historyIDFormat, &revision, &entry); err != nil {
		return request.Position{}, fault.Invalid(argument, "%q is not the id of an entry of history", id)
	}
	return request.Position{Revision: int(revision), Entry: int(entry)}, nil
}

func (r queryResolver) History(ctx context.Context, filter *model.HistoryFilter, first int, after *string) (*model.HistoryConnection, error) {
	var before request.Position
	err := checkFirst(first)
	if err == nil && valueOrZero(after) != "" {
		before, err = historyPosition("after", *after)
		err = cmp.Or(err, operation.Snapshot(ctx).CheckKept(before.Revision))
	}
	if err != nil {
		return nil, err
	}
	in := valueOrZero(filter)
	page, more, err := r.Requests.History(ctx, request.HistoryFilter{
		URN: valueOrZero(in.URN), UID: valueOrZero(in.UID), GID: valueOrZero(in.GID), Table: valueOrZero(in.Record).Table(),
		Fields: in.Fields, Actor: valueOrZero(in.Actor), Sources: in.Sources, From: valueOrZero(in.From), To: valueOrZero(in.To),
	}, first, before)

	list := &model.HistoryConnection{PageInfo: forwardPage(page, more, after, historyID)}
	for _, e := range page {
		list.Nodes = append(list.Nodes, &model.HistoryEntry{
			ID: historyID(e), Revision: e.Revision, Kind: model.HistoryKind(e.Kind), Source: e.Source,
			Record: recordReference(e.Table, e.Key, e.URN, e.UID, e.RecordName, e.ParentName),
			Field:  nameOfField(e.Field), Definition: e.Field, IsWithheld: e.Old.IsWithheld || e.New.IsWithheld,
			OldValue: nullIfZero(e.Old.Value), NewValue: nullIfZero(e.New.Value), OldLabel: nullIfZero(e.Old.Label), NewLabel: nullIfZero(e.New.Label),
			ChangeRequestID: optionalID(e.RequestID), ProposedBy: e.ProposedBy, ProposedAt: e.ProposedAt,
			ApprovedBy: nullIfZero(e.ApprovedBy), ApprovedAt: e.ApprovedAt,
			EffectiveDate: nullIfZero(e.EffectiveDate), AppliedAt: e.AppliedAt, Note: nullIfZero(e.Note),
		})
	}
	return list, err
}
