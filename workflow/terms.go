package workflow

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/register"
)

// TurnTerms stores what the date has brought about for governors: a term that has begun becomes current, one that
// has ended becomes historic, and 12 months later it leaves public view. It returns how many records moved.
func (s *ChangeSet) TurnTerms(ctx context.Context) (int, error) {
	if err := s.Lock(ctx); err != nil {
		return 0, err
	}
	due, err := dbsqlc.New(s.Tx).GovernorListDue(ctx, dbsqlc.GovernorListDueParams{
		Today: string(s.Today()), EarliestPublic: string(register.EarliestPublicTermEnd(s.viewDay())),
	})
	if err != nil {
		return 0, fmt.Errorf("find the terms that have begun or ended: %w", err)
	}
	changes := make([]Change, len(due))
	for i, gid := range due {
		changes[i] = Update(register.Governors, register.Key{ID: int(gid)})
	}
	return len(changes), s.Apply(ctx, changes...)
}
