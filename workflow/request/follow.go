package request

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

const followEvery = 250 * time.Millisecond

// latestTransition lets all of a node's followers share one question of the database.
type latestTransition struct {
	mu     sync.Mutex
	id     int64
	readAt time.Time
}

func (l *latestTransition) get(ctx context.Context, conn dbsqlc.DBTX) (int64, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.readAt) < followEvery {
		return l.id, nil
	}
	id, err := dbsqlc.New(conn).ChangeRequestTransitionLast(ctx)
	if err == nil {
		l.id, l.readAt = id, time.Now()
	}
	return id, err
}

// Follower receives updates as they happen.
type Follower struct {
	Filter Filter
	Events []Event
	// After is a cursor. Without one, it starts with the next update.
	After string
	// Refresh reads the viewer again, as their scopes may change while they listen.
	Refresh func(context.Context) (auth.Viewer, error)
	// Receive may take its time.
	Receive func(*Update, *View)
}

// Follow checks a follower, and returns the function that serves it until ctx ends or its viewer loses access.
func (s *Service) Follow(ctx context.Context, follower Follower) (serve func(), err error) {
	if _, err := auth.RequireSignIn(ctx); err != nil {
		return nil, err
	}
	query := UpdateQuery{Filter: follower.Filter, Events: follower.Events, After: EndOf(0)}
	if follower.After == "" {
		query.After.Transition, err = dbsqlc.New(s.config.Pool).ChangeRequestTransitionLast(ctx)
	} else {
		query.After, err = s.parseCursor(ctx, follower.After)
	}
	return func() {
		for tick := time.Tick(followEvery); ctx.Err() == nil; <-tick {
			err := s.catchUp(ctx, follower, &query)
			if code := fault.CodeOf(err); code == fault.Unauthenticated || code == fault.Forbidden {
				return
			}
			if err != nil && ctx.Err() == nil {
				slog.DebugContext(ctx, "reading updates for a subscription again", "error", err)
			}
		}
	}, err
}

// catchUp hands over every update so far, and moves the query on past them.
func (s *Service) catchUp(ctx context.Context, follower Follower, query *UpdateQuery) error {
	latest, err := s.latest.get(ctx, s.config.Pool)
	for err == nil && query.After.Transition <= latest && query.After != EndOf(latest) {
		err = s.sendPage(ctx, follower, query)
	}
	return err
}

func (s *Service) sendPage(ctx context.Context, follower Follower, query *UpdateQuery) error {
	viewer, err := follower.Refresh(ctx)
	if err != nil {
		return err
	}
	ctx = auth.WithViewer(ctx, viewer)
	updates, reached, err := s.Updates(ctx, *query)
	if err != nil {
		return err
	}
	var requests []*Request
	places := map[*Request]int{}
	for _, u := range updates {
		if _, listed := places[u.Request]; !listed {
			places[u.Request], requests = len(requests), append(requests, u.Request)
		}
	}
	views, err := s.Present(ctx, requests)
	if err != nil {
		return err
	}
	for _, u := range updates {
		follower.Receive(u, views[places[u.Request]])
	}
	query.After = reached
	return nil
}
