package workflow

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/register"
)

// BatchSize is how many records a change set holds in memory at once.
const BatchSize = 5000

// ChangeSet is a revision in the making. It checks what no writer may break: keys, references,
// required fields and known codes. The domain's rules, which real data often breaks, are the
// change requests' concern.
//
// The first call of any method that takes a context waits for the revision lock. From then until the
// commit nothing else can change the register, so do slow preparation before it. To avoid deadlock,
// lock rows of other tables only after it.
type ChangeSet struct {
	// Tx is for whatever must commit together with the change.
	Tx pgx.Tx
	// Now is the time by which the whole set is judged.
	Now time.Time
	// Progress, unless it is nil, hears the size of each batch of changes once it is applied.
	Progress func(changes int)

	writer   *Writer
	origin   Origin
	previous int
	revision int
	entries  int
	codes    *knownCodes
	// ends remembers establishments and groups, which a large set's relations name many times over.
	ends map[end]presence
	// affiliatedBefore holds the changed records that bear on affiliations, as they were before the set.
	affiliatedBefore publicRecords
	// pipeline is Tx. During a first Fill, highest holds a key for each table that none of its records is beyond.
	pipeline *recordsql.Pipeline
	highest  map[*register.Table]register.Key
}

// Today returns the set's date in the UK.
func (s *ChangeSet) Today() register.Date { return register.Today(s.Now) }

// viewDay returns the day that decides who is in public view. A set that is dated in the past is published now,
// so it must not show a governor who has left view since.
func (s *ChangeSet) viewDay() register.Date {
	if s.origin.At.IsZero() {
		return s.Today()
	}
	return register.Today(s.writer.Now())
}

// Changed reports whether the set has changed the register so far.
func (s *ChangeSet) Changed() bool { return s.entries > 0 }

// Revision returns the revision that the set will have if it changes anything. It is zero before the lock.
func (s *ChangeSet) Revision() int { return s.revision }

// Previous returns the revision that the set follows, which after a restore is not the number before its own.
func (s *ChangeSet) Previous() int { return s.previous }

// SetSource corrects the source, for a set that learns under the lock what it is applying.
func (s *ChangeSet) SetSource(source register.Source) { s.origin.Source = source }

// Lock takes the revision lock, unless the set has it already.
func (s *ChangeSet) Lock(ctx context.Context) error {
	if s.revision != 0 {
		return nil
	}
	clock, err := revisions.Lock(ctx, s.Tx)
	if err != nil {
		return err
	}
	if s.codes, err = s.writer.codesAt(ctx, s.Tx, clock); err != nil {
		return err
	}
	s.previous, s.revision, s.ends = clock.Latest, clock.Next(), map[end]presence{}
	s.affiliatedBefore = publicRecords{}
	return nil
}

// Apply makes the changes in order, so a later one may depend on an earlier one. An update that
// alters nothing leaves no trace. After an error, which is a fault if a change was to blame, the
// set may be half applied and must be abandoned.
func (s *ChangeSet) Apply(ctx context.Context, changes ...Change) error {
	if len(changes) == 0 {
		return nil
	}
	if err := s.Lock(ctx); err != nil {
		return err
	}
	for len(changes) > 0 {
		table := changes[0].Table
		run := slices.IndexFunc(changes, func(c Change) bool { return c.Table != table })
		if run < 0 {
			run = len(changes)
		}
		for batch := range slices.Chunk(changes[:run], BatchSize) {
			if err := s.applyBatch(ctx, table, batch); err != nil {
				return err
			}
			if s.Progress != nil {
				s.Progress(len(batch))
			}
		}
		changes = changes[run:]
	}
	return nil
}
