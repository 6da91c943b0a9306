package resolvers

import (
	"context"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/workflow/request"
)

func (r subscriptionResolver) ChangeRequestUpdates(
	ctx context.Context, in *model.ChangeRequestFilter, events []request.Event, after *string,
) (<-chan *model.ChangeRequestUpdate, error) {
	filter, err := requestFilter(nil, valueOrZero(in))
	if err != nil {
		return nil, err
	}
	updates := make(chan *model.ChangeRequestUpdate)
	serve, err := r.Requests.Follow(ctx, request.Follower{
		Filter: filter, Events: events, After: valueOrZero(after), Refresh: r.Auth.Refresh,
		Receive: func(u *request.Update, view *request.View) {
			select {
			case updates <- &model.ChangeRequestUpdate{Cursor: u.Cursor(), Transition: requestTransition(u.Transition), ChangeRequest: changeRequest(view)}:
			case <-ctx.Done():
			}
		},
	})
	if err != nil {
		return nil, err
	}
	go func() {
		defer close(updates)
		serve()
	}()
	return updates, nil
}
