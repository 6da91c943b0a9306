package feed

import (
	"context"
	"log/slog"
	"time"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/read/published"
)

const (
	followPage = 500
	retryAfter = time.Second
)

// Follow sends every change after a position, and then each new one as the node comes to serve it.
// It reads no faster than the receiver takes them. The channel closes when ctx ends, or if the
// register loses the revision that it has reached.
func Follow(ctx context.Context, db recordsql.Querier, node *published.Register, after Position, filter Filter) <-chan *Change {
	changes := make(chan *Change)
	go func() {
		defer close(changes)
		for ctx.Err() == nil {
			snapshot := node.Snapshot(ctx)
			if snapshot.CheckKept(after.Revision) != nil {
				return
			}
			upTo := snapshot.Revision()
			page, err := Read(ctx, db, Query{Filter: filter, After: &after, UpTo: upTo, Limit: followPage})
			if err != nil {
				rest(ctx, err)
				continue
			}
			for _, change := range page.Changes {
				// Each is answered by itself, so it must not fetch the rest of its page's records.
				change.page = &Page{}
				select {
				case changes <- change:
					after = change.Position
				case <-ctx.Done():
					return
				}
			}
			if !page.HasMore {
				if after = EndOf(max(upTo, after.Revision)); node.AwaitAfter(ctx, after.Revision) != nil {
					return
				}
			}
		}
	}()
	return changes
}

// rest waits out a failure of the database, after which the follower carries on where it was.
func rest(ctx context.Context, cause error) {
	select {
	case <-time.After(retryAfter):
		slog.WarnContext(ctx, "a subscription is reading again", "error", cause)
	case <-ctx.Done():
	}
}
