package feed

import (
	"iter"

	"github.com/gias-register/gias/internal/register"
)

// maxTopics bounds the memory that one subscriber takes. One with a wider filter is offered every change.
const maxTopics = 100

// topic is something that a change is about, in one part of a filter. The zero topic is that of every change.
type topic struct {
	part string
	id   int
	name string
}

// audience finds the few subscribers that a change may match, so that the rest cost it nothing.
type audience map[topic]map[*subscriber]struct{}

func (a audience) add(s *subscriber) {
	for _, about := range s.wanted.topics() {
		if a[about] == nil {
			a[about] = map[*subscriber]struct{}{}
		}
		a[about][s] = struct{}{}
	}
}

func (a audience) remove(s *subscriber) {
	for _, about := range s.wanted.topics() {
		if delete(a[about], s); len(a[about]) == 0 {
			delete(a, about)
		}
	}
}

// all yields each subscriber at least once.
func (a audience) all() iter.Seq[*subscriber] {
	return func(yield func(*subscriber) bool) {
		for _, subscribers := range a {
			for s := range subscribers {
				if !yield(s) {
					return
				}
			}
		}
	}
}

type topics []topic

func (t topics) ids(part string, ids ...int) topics {
	for _, id := range ids {
		t = append(t, topic{part: part, id: id})
	}
	return t
}

func (t topics) names(part string, names ...string) topics {
	for _, name := range names {
		t = append(t, topic{part: part, name: name})
	}
	return t
}

func (m *matcher) topics() topics {
	t := topicsOfFilter(&m.Filter)
	for _, kind := range []register.ChangeKind{register.Created, register.Updated} {
		if m.allowsKind(register.CodeEntries, kind) {
			t = t.names("code", string(kind))
		}
	}
	return t
}

// topicsOfFilter returns the topics of one part of a filter. Every match but a code has one of them.
func topicsOfFilter(f *Filter) (t topics) {
	switch {
	case f.namesRecords():
		t = t.ids("urn", f.URNs...).ids("uid", f.UIDs...).ids("gid", f.GIDs...)
	case len(f.TrustUIDs) > 0:
		t = t.ids("trust", f.TrustUIDs...)
	case len(f.LocalAuthorityCodes) > 0:
		t = t.names("authority", f.LocalAuthorityCodes...)
	default:
		t = t.names("field", f.Fields...)
	}
	if len(t) == 0 || len(t) > maxTopics {
		return topics{{}}
	}
	return t
}

func topicsOfChange(c *Change, ties *ties) topics {
	t := topics{{}}
	if c.Table == register.CodeEntries {
		t = t.names("code", string(c.Kind))
	}
	if c.URN != nil {
		t = t.ids("urn", *c.URN).ids("trust", ties.groups.of(c.URN)...).names("authority", ties.authorities.of(c.URN)...)
	}
	if c.UID != nil {
		t = t.ids("uid", *c.UID).ids("trust", *c.UID)
	}
	if gid := c.GID(); gid != nil {
		t = t.ids("gid", *gid)
	}
	if c.Field != nil {
		t = t.names("field", *c.Field)
	}
	return t
}
