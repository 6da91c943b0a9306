package feed

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/read/published"
)

const (
	// MaxExamined is roughly how many changes one page looks through before it is returned short.
	MaxExamined = 10_000

	// readEffort is what a page counts for against a request's budget, besides its probes and the changes that it examines.
	readEffort = 500
	// batchGrowth is how much further each round looks than the one before.
	batchGrowth = 4
	// A path is worth taking if it has no more probes than freeProbes, or than probesPerChange for each change of a batch.
	freeProbes, probesPerChange = 2000, 20
)

// Feed is one node's reader of the public history.
type Feed struct {
	db   recordsql.Querier
	node *published.Register
	ties *ties

	// mu guards the broadcast, which is nil while there are no subscribers, and all that is in it.
	mu        sync.Mutex
	broadcast *broadcast
}

// New returns a feed that reads the public views through db, which must be no further behind than the node.
func New(db recordsql.Querier, node *published.Register) *Feed {
	return &Feed{db: db, node: node, ties: newTies()}
}

// Query asks for a page of changes.
type Query struct {
	Filter Filter
	// After is where the page starts, exclusive. Nil means the oldest change, or the newest.
	After       *Position
	NewestFirst bool
	Limit       int
	// Exact gives the changes that keep a copy equal to a snapshot narrowed by [Filter.Covers]. A page goes past
	// its limit only if one change brings more records than that.
	Exact bool
}

// Page is some changes, in the order asked. It may be short, and still have more after it.
type Page struct {
	Changes []*Change
	HasMore bool
	// End is where the next page starts. It is nil if a page of no changes has got nowhere.
	End *Position

	announced sync.Once
}

// Read returns a page of the public history up to a snapshot's revision, and charges its work to the snapshot.
func (f *Feed) Read(ctx context.Context, snapshot *published.Snapshot, query Query) (*Page, error) {
	snapshot.DependOnEverything()
	if err := snapshot.Spend(readEffort); err != nil {
		return nil, err
	}
	read := f.read
	if query.Exact {
		read = f.readExactly
	}
	page, effort, err := read(ctx, snapshot, query)
	if err := cmp.Or(err, snapshot.Spend(effort)); err != nil {
		return nil, err
	}
	for _, change := range page.Changes {
		change.page = page
	}
	return page, nil
}

// read takes a batch from each of the filter's paths in turn, each starting where the last one ended. Every path
// leads past all the matches, so the page moves through history as fast as its rarest part allows.
func (f *Feed) read(ctx context.Context, snapshot *published.Snapshot, query Query) (page *Page, effort int, err error) {
	if query.Filter.needsTies() {
		if err := f.ties.reach(ctx, f.db, snapshot); err != nil {
			return nil, 0, err
		}
	}
	wanted := query.Filter.matcher(f.ties)
	next := batch{upTo: snapshot.Revision(), newestFirst: query.NewestFirst, size: query.Limit + 1, skipsNewCodes: !wanted.wantsNewCodes}
	if query.NewestFirst {
		next.after = EndOf(next.upTo)
	}
	if query.After != nil && (!query.NewestFirst || query.After.compare(next.after) < 0) {
		next.after = *query.After
	}

	page = &Page{}
	for paths, examined := wanted.paths(), 0; examined < MaxExamined; next.size = min(next.size*batchGrowth, MaxExamined/2) {
		for _, along := range worthTaking(paths, next.size) {
			changes, err := next.read(ctx, f.db, along)
			if err != nil {
				return nil, 0, err
			}
			examined, effort = examined+len(changes), effort+len(changes)+along.probes()
			if page.fill(changes, wanted, query.Limit); page.HasMore || len(changes) < next.size {
				return page, effort, nil
			}
			if next.after = changes[len(changes)-1].Position; examined >= MaxExamined {
				break
			}
		}
	}
	page.HasMore, page.End = true, &next.after
	return page, effort, nil
}

// worthTaking puts off a path of many probes, as a filter that wide most likely matches the very next changes.
func worthTaking(paths []path, size int) []path {
	taken := slices.DeleteFunc(slices.Clone(paths), func(p path) bool { return p.probes() > max(freeProbes, size*probesPerChange) })
	if len(taken) == 0 {
		return []path{everything{}}
	}
	return taken
}

func (p *Page) fill(changes []*Change, wanted *matcher, limit int) {
	for _, change := range changes {
		if !wanted.matches(change) {
			continue
		}
		if p.HasMore = len(p.Changes) == limit; p.HasMore {
			return
		}
		p.Changes, p.End = append(p.Changes, change), new(change.Position)
	}
}
