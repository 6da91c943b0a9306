package resolvers

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/history"
)

const historyIDFormat = "%d.%d"

func historyID(entry *history.Entry) string {
	return fmt.Sprintf(historyIDFormat, entry.Revision, entry.Index)
}

func historyPosition(argument, id string) (workflow.Position, error) {
	var revision, entry int32
	if _, err := fmt.Sscanf(id, historyIDFormat, &revision, &entry); err != nil {
		return workflow.Position{}, fault.Invalid(argument, "%q is not the id of an entry of history", id)
	}
	return workflow.Position{Revision: int(revision), Index: int(entry)}, nil
}

func (r queryResolver) History(ctx context.Context, filter *model.HistoryFilter, first int, after *string) (*model.HistoryConnection, error) {
	var before workflow.Position
	err := paging.CheckSize("first", first, paging.Max)
	if err == nil && valueOrZero(after) != "" {
		before, err = historyPosition("after", *after)
		err = cmp.Or(err, operation.Snapshot(ctx).CheckKept(before.Revision))
	}
	if err != nil {
		return nil, err
	}
	in := valueOrZero(filter)
	entries, more, err := r.Resolver.History.List(ctx, history.Filter{
		URN: valueOrZero(in.URN), UID: valueOrZero(in.UID), GID: valueOrZero(in.GID), Table: valueOrZero(in.Record).Table(),
		Fields: in.Fields, Actor: valueOrZero(in.Actor), Sources: in.Sources, From: valueOrZero(in.From), To: valueOrZero(in.To),
	}, first, before)

	list := &model.HistoryConnection{}
	for _, e := range entries {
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
	list.Edges, list.PageInfo = forwardPage[model.HistoryEntryEdge](list.Nodes, more, after, func(e *model.HistoryEntry) string { return e.ID })
	return list, err
}
