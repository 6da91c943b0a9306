package plan

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
)

// loadPasts reads the history of the links that may be older than a closure, and of the establishments that close.
func (s *survey) loadPasts(ctx context.Context, at *desk.Desk) (err error) {
	var links, closing []register.Key
	for key, l := range s.links {
		ends := slices.DeleteFunc([]register.Key{{ID: key.ID}, {ID: key.Other}}, func(end register.Key) bool { return !s.isClosing(end.ID) })
		if len(ends) > 0 && s.hasCome(l) {
			links, closing = append(links, key), append(closing, ends...)
		}
	}
	if s.linkPasts, err = at.Records.Since(ctx, register.Links, links, 0); err != nil {
		return err
	}
	s.pasts, err = at.Records.Since(ctx, register.Establishments, closing, 0)
	return err
}

func (s *survey) hasCome(l register.Values) bool {
	return l.Get(link.EstablishedDate) <= string(s.today)
}

// isPast reports whether links tell of something older than an establishment's closure, and so are no part of it.
func (s *survey) isPast(links []register.Values, urn int) bool {
	since := s.today
	if closes := s.get(urn, establishment.CloseDate); closes != "" {
		since = min(since, register.Date(closes))
	}
	planned := whenDated(s.pasts[register.Key{ID: urn}])
	return !slices.ContainsFunc(links, func(l register.Values) bool {
		wasThere := planned != 0 && s.hasCome(l) && len(s.linkPasts[register.Links.KeyOf(l)].After(planned-1)) == 0
		// Official links may be dated a year out, and the oldest have no date.
		return !wasThere && l.Get(link.EstablishedDate) >= string(since.AddDate(-1, 0, 0))
	})
}

// whenDated returns the revision that gave an establishment its close date, or zero if it came with one.
func whenDated(past workflow.Past) (revision int) {
	for _, entry := range past {
		if entry.Field == establishment.CloseDate && entry.OldValue == "" {
			revision = entry.Revision
		}
	}
	return revision
}
