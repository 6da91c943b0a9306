package published

import (
	"maps"
	"slices"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

const (
	// MaxSweep is the most revisions that one sweep may visit, which is fifty years of months.
	MaxSweep = 600
	// stepEffort is what a request is charged, in records, for each revision of a sweep.
	stepEffort = 50
)

// Sweep calls visit with the establishments that passed a filter at each of some revisions, which are in ascending
// order. It visits the last first, and reaches each from the one after it, holding one index at a time.
// The matches are good for what they hold themselves, and not for facets, which look beyond the filter.
// It runs in the client's turn, so visit must not search another past revision.
func (s *Snapshot) Sweep(
	filter search.EstablishmentFilter, directory search.Directory, revisions []int, visit func(i int, matches *search.Matches) error,
) error {
	if len(revisions) == 0 {
		return nil
	}
	if len(revisions) > MaxSweep {
		return fault.New(fault.LimitExceeded, "a period may have at most %d steps", MaxSweep)
	}
	if err := s.Spend(stepEffort * len(revisions)); err != nil {
		return err
	}
	span := sharing.Span{After: revisions[0], Until: revisions[len(revisions)-1]}
	last, err := s.At(span.Until)
	if err != nil {
		return err
	}
	index, err := last.Index()
	if err != nil {
		return err
	}
	// A bad filter is refused before it takes a turn.
	matches, err := index.Establishments(s.ctx, filter, directory)
	if err != nil {
		return err
	}
	c := carrier{ctx: s.ctx, db: s.owner.config.Pool}
	c.tables = slices.DeleteFunc(indexedTables(), func(table *register.Table) bool { return table == register.Governors || table == register.Links })
	walk := func() error {
		if c.urns, err = last.candidates(index, filter, span); err != nil {
			return err
		}
		at := span.Until
		for i, revision := range slices.Backward(revisions) {
			if revision != at {
				if index, matches, err = s.stepBack(c, index, sharing.Span{After: revision, Until: at}, filter, directory); err != nil {
					return err
				}
				at = revision
			}
			if err := visit(i, matches); err != nil {
				return err
			}
		}
		return nil
	}
	if span.After == span.Until {
		return walk()
	}
	return s.owner.turns.run(s.ctx, s.owner.config.ClientOf(s.ctx), walk)
}

func (s *Snapshot) stepBack(
	c carrier, index *search.Index, span sharing.Span, filter search.EstablishmentFilter, directory search.Directory,
) (*search.Index, *search.Matches, error) {
	codes, err := s.codesAt(span.After)
	if err != nil {
		return nil, nil, err
	}
	if index, err = c.carry(index, span.Until, span.After, codes); err != nil {
		return nil, nil, err
	}
	matches, err := index.Establishments(s.ctx, filter, directory)
	return index, matches, err
}

// candidates returns URNs among which are all that pass a filter at any revision of a span that ends with the snapshot's.
// It returns nil if any establishment might, or might bear on which do.
func (s *Snapshot) candidates(index *search.Index, filter search.EstablishmentFilter, span sharing.Span) ([]int, error) {
	uids := filter.GroupUIDs
	if filter.MemberOf != nil {
		uids = []int{filter.MemberOf.UID}
	}
	switch {
	case span.After == span.Until || filter.Text != "" || filter.Near != nil:
		return nil, nil
	case len(filter.URNs) > 0:
		return filter.URNs, nil
	case len(uids) > 0:
		return s.everMembers(index, uids, span)
	}
	var fewest []int
	for _, name := range slices.Sorted(maps.Keys(filter.Codes)) {
		if field := register.Establishments.Field(name); field.Type == register.TypeCode && len(filter.Codes[name]) > 0 {
			urns, err := s.everCoded(index, field, filter.Codes[name], span)
			if err != nil {
				return nil, err
			}
			if fewest == nil || len(urns) < len(fewest) {
				fewest = urns
			}
		}
	}
	return fewest, nil
}

func (s *Snapshot) everMembers(index *search.Index, uids []int, span sharing.Span) ([]int, error) {
	withdrawn, err := sharing.Withdrawn(s.ctx, s.owner.config.Pool, register.Memberships, span)
	urns := idsOf(slices.DeleteFunc(withdrawn, func(key register.Key) bool { return !slices.Contains(uids, key.Other) }))
	for _, uid := range uids {
		urns = append(urns, index.EverMembers(uid)...)
	}
	return urns, err
}

func (s *Snapshot) everCoded(index *search.Index, field *register.Field, given []string, span sharing.Span) ([]int, error) {
	codes := make([]string, len(given))
	for i, text := range given {
		code, err := s.codes.Find(field.List, text)
		if err != nil {
			return nil, err
		}
		codes[i] = code.Code
	}
	atLast, err := index.Establishments(s.ctx, search.EstablishmentFilter{Codes: map[string][]string{field.Name: codes}}, nil)
	if err != nil {
		return nil, err
	}
	changed, err := sharing.ChangedFrom(s.ctx, s.owner.config.Pool, field, codes, span)
	if err != nil {
		return nil, err
	}
	withdrawn, err := sharing.Withdrawn(s.ctx, s.owner.config.Pool, register.Establishments, span)
	return append(idsOf(append(changed, withdrawn...)), atLast.Keys()...), err
}
