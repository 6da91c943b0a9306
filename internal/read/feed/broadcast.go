package feed

import "context"

const (
	broadcastBatch = 2000
	// MaxWaiting is how many changes may wait in memory for one subscriber. Past that it reads for itself, until it has caught up.
	MaxWaiting = 5000
)

// broadcast reads each revision once, for all of a node's subscribers.
type broadcast struct {
	audience audience
	stop     context.CancelFunc
}

// standing is how a subscriber stands with the broadcast.
type standing int

const (
	listening standing = iota
	leftBehind
	// cutOff means that the register has lost the revision that the broadcast had reached.
	cutOff
)

type subscriber struct {
	wanted *matcher
	// since is the revision after which it gets every change.
	since int
	// woken has a signal whenever there is something to collect.
	woken chan struct{}

	from     *broadcast
	waiting  []*Change
	standing standing
	// offered is the last change that was tested, as one may reach a subscriber by several topics.
	offered *Change
}

func (f *Feed) join(wanted *matcher) *subscriber {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.broadcast == nil {
		ctx, stop := context.WithCancel(context.Background())
		f.broadcast = &broadcast{audience: audience{}, stop: stop}
		go f.run(ctx, f.broadcast, f.node.Revision())
	}
	joined := &subscriber{wanted: wanted, since: f.node.Revision(), woken: make(chan struct{}, 1), from: f.broadcast}
	f.broadcast.audience.add(joined)
	return joined
}

func (f *Feed) leave(s *subscriber) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if s.from.audience.remove(s); len(s.from.audience) == 0 {
		f.end(s.from)
	}
}

func (f *Feed) end(b *broadcast) {
	if b.stop(); f.broadcast == b {
		f.broadcast = nil
	}
}

func (f *Feed) collect(s *subscriber) ([]*Change, standing) {
	f.mu.Lock()
	defer f.mu.Unlock()
	changes := s.waiting
	s.waiting = nil
	return changes, s.standing
}

func (f *Feed) run(ctx context.Context, b *broadcast, revision int) {
	for after := EndOf(revision); ctx.Err() == nil; {
		// In the middle of a revision there is nothing to wait for.
		awaited := after.Revision
		if after != EndOf(awaited) {
			awaited--
		}
		if f.node.AwaitAfter(ctx, awaited) != nil || f.node.Snapshot(ctx).CheckKept(after.Revision) != nil {
			break
		}
		reached, err := f.deliverAfter(ctx, b, after)
		if after = reached; err != nil {
			rest(ctx, err)
		}
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	f.end(b)
	for s := range b.audience.all() {
		s.drop(cutOff)
	}
}

// deliverAfter reads one batch, hands it out, and returns how far it got.
func (f *Feed) deliverAfter(ctx context.Context, b *broadcast, after Position) (Position, error) {
	snapshot := f.node.Snapshot(ctx)
	if err := f.ties.reach(ctx, f.db, snapshot); err != nil {
		return after, err
	}
	changes, err := batch{after: after, upTo: snapshot.Revision(), size: broadcastBatch}.read(ctx, f.db, everything{})
	if err != nil {
		return after, err
	}
	for _, change := range changes {
		f.deliver(b, change)
	}
	if len(changes) < broadcastBatch {
		return EndOf(snapshot.Revision()), nil
	}
	return changes[len(changes)-1].Position, nil
}

func (f *Feed) deliver(b *broadcast, change *Change) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, about := range topicsOfChange(change, f.ties) {
		for s := range b.audience[about] {
			s.offer(change)
		}
	}
}

func (s *subscriber) offer(change *Change) {
	if s.standing != listening || s.offered == change {
		return
	}
	switch s.offered = change; {
	case !s.wanted.matches(change):
	case len(s.waiting) == MaxWaiting:
		s.drop(leftBehind)
	default:
		s.waiting = append(s.waiting, change)
		s.wake()
	}
}

func (s *subscriber) drop(why standing) {
	s.waiting, s.standing = nil, why
	s.wake()
}

func (s *subscriber) wake() {
	select {
	case s.woken <- struct{}{}:
	default:
	}
}
