package auth

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	watchEvery   = 250 * time.Millisecond
	watchTimeout = 5 * time.Second
)

// watchers holds the open streams of one node, whose credentials one statement checks together.
type watchers struct {
	mu      sync.Mutex
	streams map[*stream]bool
	polling bool
}

type stream struct {
	credentialID int64
	cancel       context.CancelCauseFunc
}

// Watch returns a context for a long-lived stream. It ends with ctx, or with the cause ErrBadCredentials
// within a quarter of a second of the viewer losing access.
func (s *Service) Watch(ctx context.Context) context.Context {
	id := ViewerFrom(ctx).CredentialID
	if id == 0 {
		return ctx
	}
	ctx, cancel := context.WithCancelCause(ctx)
	watched := &stream{credentialID: id, cancel: cancel}

	w := &s.watchers
	w.mu.Lock()
	defer w.mu.Unlock()
	w.streams[watched] = true
	context.AfterFunc(ctx, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.streams, watched)
	})
	if !w.polling {
		w.polling = true
		go s.pollStreams()
	}
	return ctx
}

// pollStreams runs for as long as there are streams.
func (s *Service) pollStreams() {
	w := &s.watchers
	for range time.Tick(watchEvery) {
		w.mu.Lock()
		streams := slices.Collect(maps.Keys(w.streams))
		w.polling = len(streams) > 0
		w.mu.Unlock()
		if len(streams) == 0 {
			return
		}
		s.endLapsed(streams)
	}
}

func (s *Service) endLapsed(streams []*stream) {
	ctx, cancel := context.WithTimeout(context.Background(), watchTimeout)
	defer cancel()
	ids := make([]int64, len(streams))
	for i, stream := range streams {
		ids[i] = stream.credentialID
	}
	valid, err := s.queries.CredentialsStillValid(ctx, ids)
	if err != nil {
		return // A stream has nothing new to send until the database is back, and the next poll with it.
	}
	slices.Sort(valid)
	for _, stream := range streams {
		if _, found := slices.BinarySearch(valid, stream.credentialID); !found {
			stream.cancel(ErrBadCredentials)
		}
	}
}

// Refresh reads the context's viewer again, for a connection that outlives one request.
func (s *Service) Refresh(ctx context.Context) (Viewer, error) {
	viewer := ViewerFrom(ctx)
	if viewer.CredentialID == 0 {
		return viewer, nil
	}
	credential, err := s.queries.CredentialByID(ctx, viewer.CredentialID)
	if err != nil {
		return Viewer{}, fmt.Errorf("read a credential: %w", err)
	}
	return authenticate(ctx, s.pool, credential.Kind, credential.Hash)
}
