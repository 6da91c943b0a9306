package published

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// buildIndex reads the code lists and the whole index. Governors are half the work, so they are read alongside the rest.
// isPresent is as [sharing.Selection.Whole].
func (r *Register) buildIndex(ctx context.Context, revision int, isPresent bool) (*register.Codes, *search.Index, error) {
	codes, err := sharing.ReadCodes(ctx, r.config.Pool, revision)
	if err != nil {
		return nil, nil, err
	}
	index := search.Empty().Edit()
	index.Use(codes)
	readers, readCtx := errgroup.WithContext(ctx)
	for _, tables := range [][]*register.Table{{register.Governors}, {register.Establishments, register.Groups, register.Memberships, register.Links}} {
		readers.Go(func() error {
			for _, table := range tables {
				selection := sharing.Selection{Table: table, Revision: revision, Fields: search.Fields(table), Whole: isPresent}
				err := sharing.Read(readCtx, r.config.Pool, selection, func(values register.Values) error {
					index.Put(table, values)
					return nil
				})
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, nil, err
	}
	if err := sharing.ReadFormerNames(ctx, r.config.Pool, sharing.Span{Until: revision}, nil, index.Remember); err != nil {
		return nil, nil, err
	}
	return codes, index.Done(codes), nil
}

// Find searches establishments, for pages in an order. Its answer outlives more edits than one through
// [Snapshot.Index].
func (s *Snapshot) Find(filter search.EstablishmentFilter, order search.Order, directory search.Directory) (*search.Matches, error) {
	index, err := s.indexFor(nil)
	if err != nil {
		return nil, err
	}
	matches, err := index.Establishments(s.ctx, filter, directory)
	if err == nil && !s.isPast {
		s.RelyOn(matches.Reliance(&filter, order))
	}
	return matches, err
}

// Members returns all of a group's members. Unlike a search among them, the answer stays true until
// the group's memberships or one of their establishments change.
func (s *Snapshot) Members(of search.Membership) (*search.Matches, error) {
	index, err := s.indexFor(&of)
	if err != nil {
		return nil, err
	}
	matches, err := index.Establishments(s.ctx, search.EstablishmentFilter{MemberOf: &of}, nil)
	if err != nil {
		return nil, err
	}
	s.noteRead(ledger.Key{Kind: kindMembershipsOfGroup, ID: of.UID})
	// A closed establishment is among them, as it would be a member again if it reopened.
	for _, urn := range index.EverMembers(of.UID) {
		s.noteRead(ledger.Key{Kind: kindEstablishment, ID: urn})
	}
	return matches, nil
}

// indexFor returns an index that holds at least a group's present and former members or, given no group, everything.
// For one group of a past day that the node does not hold, a small index is quicker to make.
func (s *Snapshot) indexFor(of *search.Membership) (*search.Index, error) {
	if !s.isPast {
		return s.state.index, nil
	}
	if of == nil || s.state.past.indexes.take(s.revision) != nil {
		return s.indexOfPast()
	}
	memberships, err := s.MembershipsOfGroup(of.UID)
	if err != nil {
		return nil, err
	}
	urns := make([]int, len(memberships))
	for i, membership := range memberships {
		urns[i] = membership.URN()
	}
	members, err := s.Establishments(urns)
	if err != nil {
		return nil, err
	}

	index := search.Empty().Edit()
	for _, member := range members {
		if member == nil {
			continue
		}
		index.Put(register.Establishments, member.Values())
		ties, err := s.Ties(member.URN())
		if err != nil {
			return nil, err
		}
		for _, tie := range ties {
			index.Put(register.Memberships, tie.Membership.Values())
			if tie.Group != nil {
				index.Put(register.Groups, tie.Group.Values())
			}
		}
	}
	return index.Done(s.Codes()), nil
}

// IndexAt returns the search index of a published revision, for jobs. A node that serves reads has it, or can reach it
// from one that it has. Any other builds it afresh, which takes seconds.
func (r *Register) IndexAt(ctx context.Context, revision int) (*search.Index, error) {
	if !r.Ready() {
		_, index, err := r.buildIndex(ctx, revision, false)
		return index, err
	}
	if err := r.Reach(ctx, revision); err != nil {
		return nil, err
	}
	then, err := r.Snapshot(ctx).At(revision)
	if err != nil {
		return nil, err
	}
	return then.Index()
}
