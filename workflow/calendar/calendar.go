// Package calendar stores what a date brings about for establishments and groups, so that no read consults it.
package calendar

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// OpenAndClose opens and closes the establishments and groups whose date has come, and returns how many.
// It leaves alone one whose date had passed when it was stored: there the official file knew better.
func OpenAndClose(ctx context.Context, set *workflow.ChangeSet) (int, error) {
	if err := set.Lock(ctx); err != nil {
		return 0, err
	}
	queries, today := dbsqlc.New(set.Tx), set.Today()
	urns, err := queries.CalendarListEstablishmentsDue(ctx, string(today))
	if err != nil {
		return 0, fmt.Errorf("find the establishments that open or close: %w", err)
	}
	uids, err := queries.CalendarListGroupsDue(ctx, string(today))
	if err != nil {
		return 0, fmt.Errorf("find the groups that open or close: %w", err)
	}
	var changes []workflow.Change
	turn := func(table *register.Table, id int32, closes, open, closing, closed string) {
		status := closing
		if closes == "" {
			status = open
		} else if register.Date(closes) <= today {
			status = closed
		}
		changes = append(changes, workflow.Set(register.Key{ID: int(id)}, table.Field("status"), status))
	}
	for _, due := range urns {
		turn(register.Establishments, due.URN, due.Closes, register.StatusOpen, register.StatusProposedToClose, register.StatusClosed)
	}
	for _, due := range uids {
		turn(register.Groups, due.UID, due.Closes, register.GroupOpen, register.GroupProposedToClose, register.GroupClosed)
	}

	// The day comes whether or not the record is in order, so only what follows from it matters.
	following, err := validate.Follow(ctx, set, changes)
	if err != nil {
		return 0, err
	}
	return len(changes), set.Apply(ctx, following...)
}
