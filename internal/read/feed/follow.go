package feed

import (
	"context"
	"log/slog"
	"time"
)

const (
	followPage = 500
	retryAfter = time.Second
)

// Follow sends every change after a position, and then each new one as the node comes to serve it.
// New changes come from the node's broadcast. A follower reads for itself only while it is behind,
// and no faster than the receiver takes them. The channel closes when ctx ends, or if the register
// loses the revision that it has reached.
func (f *Feed) Follow(ctx context.Context, after Position, filter Filter) <-chan *Change {
	follower := &follower{feed: f, filter: filter, wanted: filter.matcher(f.ties), after: after, changes: make(chan *Change)}
	// Joining before the caller hears of the subscription saves reading the changes that it goes on to make.
	joined := f.join(follower.wanted)
	go func() {
		defer close(follower.changes)
		for follower.follow(ctx, joined) {
			joined = f.join(follower.wanted)
		}
	}()
	return follower.changes
}

// Revisions sends the node's revision, and then its latest whenever that has moved, until ctx ends.
func (f *Feed) Revisions(ctx context.Context) <-chan int {
	revisions := make(chan int)
	go func() {
		defer close(revisions)
		for ctx.Err() == nil {
			revision := f.node.Revision()
			select {
			case revisions <- revision:
				_ = f.node.AwaitAfter(ctx, revision) // That the register has gone back is news too.
			case <-ctx.Done():
			}
		}
	}()
	return revisions
}

type follower struct {
	feed   *Feed
	filter Filter
	wanted *matcher
	// after is the position up to which it has sent all.
	after   Position
	changes chan *Change
}

// follow catches up, and then passes on what the broadcast brings. It returns true if it fell too far behind.
func (f *follower) follow(ctx context.Context, joined *subscriber) (again bool) {
	defer f.feed.leave(joined)
	if !f.catchUp(ctx, joined.since) {
		return false
	}
	for {
		select {
		case <-joined.woken:
		case <-ctx.Done():
			return false
		}
		changes, standing := f.feed.collect(joined)
		if !f.send(ctx, changes) || standing != listening {
			return standing == leftBehind && ctx.Err() == nil
		}
	}
}

// catchUp sends the changes up to a revision, and perhaps some later ones.
func (f *follower) catchUp(ctx context.Context, revision int) bool {
	for ctx.Err() == nil {
		snapshot := f.feed.node.Snapshot(ctx)
		if snapshot.CheckKept(f.after.Revision) != nil {
			return false
		}
		if f.after.compare(EndOf(revision)) >= 0 {
			return true
		}
		page, _, err := f.feed.read(ctx, snapshot, Query{Filter: f.filter, After: &f.after, Limit: followPage})
		switch {
		case err != nil:
			rest(ctx, err)
		case !f.send(ctx, page.Changes):
		case page.HasMore:
			f.after = *page.End
		default:
			f.after = EndOf(snapshot.Revision())
		}
	}
	return false
}

func (f *follower) send(ctx context.Context, changes []*Change) bool {
	for _, change := range changes {
		if change.compare(f.after) <= 0 {
			continue
		}
		select {
		case f.changes <- change:
			f.after = change.Position
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// rest waits out a failure of the database, after which the reader carries on where it was.
func rest(ctx context.Context, cause error) {
	select {
	case <-time.After(retryAfter):
		slog.WarnContext(ctx, "reading changes for subscriptions again", "error", cause)
	case <-ctx.Done():
	}
}
