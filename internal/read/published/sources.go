package published

import (
	"context"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// source says how to read one kind of key: the records of a table in which a field has some id.
type source struct {
	kind  ledger.Kind
	by    *register.Field
	space space
	// isIndexed sources are read from the search index, unless it is the past that is wanted.
	isIndexed bool
	read      func(context.Context, recordsql.Querier, sharing.Selection, func(register.Values) error) error
	// build turns rows into a slice of their typed form.
	build func([]register.Row) any
}

// typed is any of the register's typed records.
type typed interface{ ~struct{ register.Row } }

// typedSource is a source whose records are of type T.
type typedSource[T typed] struct{ *source }

func sourceOf[T typed](kind ledger.Kind, by *register.Field, in space) typedSource[T] {
	return typedSource[T]{&source{kind: kind, by: by, space: in, isIndexed: search.Holds(by.Table), read: sharing.Read, build: func(rows []register.Row) any {
		built := make([]T, len(rows))
		for i, row := range rows {
			built[i] = T{row}
		}
		return pointersTo(built)
	}}}
}

func pointersTo[T any](records []T) []*T {
	pointers := make([]*T, len(records))
	for i := range records {
		pointers[i] = &records[i]
	}
	return pointers
}

var (
	establishments = sourceOf[register.Establishment](kindEstablishment, register.EstablishmentField.URN, urns)
	groups         = sourceOf[register.Group](kindGroup, register.GroupField.UID, uids)
	governors      = sourceOf[register.Governor](kindGovernor, register.GovernorField.GID, gids)

	governorsOfEstablishment   = sourceOf[register.Governor](kindGovernorsOfEstablishment, register.GovernorField.URN, urns)
	governorsOfGroup           = sourceOf[register.Governor](kindGovernorsOfGroup, register.GovernorField.UID, uids)
	membershipsOfEstablishment = sourceOf[register.Membership](kindMembershipsOfEstablishment, register.MembershipField.URN, urns)
	membershipsOfGroup         = sourceOf[register.Membership](kindMembershipsOfGroup, register.MembershipField.UID, uids)
	linksFrom                  = sourceOf[register.Link](kindLinksFrom, register.LinkField.URN, urns)
	linksTo                    = sourceOf[register.Link](kindLinksTo, register.LinkField.LinkedURN, urns)
	groupLinksFrom             = sourceOf[register.GroupLink](kindGroupLinksFrom, register.GroupLinkField.UID, uids)
	groupLinksTo               = sourceOf[register.GroupLink](kindGroupLinksTo, register.GroupLinkField.LinkedUID, uids)
)

// indexHolding returns an index that has a key's records as they are at the snapshot's revision, or nil.
func (s *Snapshot) indexHolding(from *source, id int) *search.Index {
	switch {
	case !from.isIndexed || s.isRedacted(from):
		return nil
	case !s.isPast || s.state.ledger.Holds(s.state.revision, s.revision, ledger.Key{Kind: from.kind, ID: id}):
		return s.state.index
	default:
		return s.pastIndex.Load()
	}
}

// row returns a record from an index, under the names that its codes have at the snapshot's revision.
func (s *Snapshot) row(index *search.Index, from *source, id int) register.Row {
	s.owner.Tallies.Memory.Hits.Add(1)
	return index.Record(from.by.Table, id).Packed().Row(s.codes)
}

func (t typedSource[T]) list(s *Snapshot, id int) ([]*T, error) {
	if !isID(id) {
		return nil, nil
	}
	entry, err := s.load(t.source, id)
	records, _ := entry.records.([]*T)
	return records, err
}

func (t typedSource[T]) one(s *Snapshot, id int) (*T, error) {
	s.expect(t.space, id)
	row, err := t.rowOf(s, id)
	if row.IsZero() || err != nil {
		return nil, err
	}
	return &T{row}, nil
}

func (t typedSource[T]) many(s *Snapshot, ids []int) ([]*T, error) {
	s.expect(t.space, ids...)
	s.willRead(len(ids))
	records, found := make([]T, len(ids)), make([]*T, len(ids))
	for i, id := range ids {
		row, err := t.rowOf(s, id)
		if err != nil {
			return nil, err
		}
		if !row.IsZero() {
			records[i], found[i] = T{row}, &records[i]
		}
	}
	return found, nil
}

// rowOf returns the record whose whole key is an id, or the zero row.
func (t typedSource[T]) rowOf(s *Snapshot, id int) (register.Row, error) {
	if !isID(id) {
		return register.Row{}, nil
	}
	index := s.indexHolding(t.source, id)
	if index == nil {
		records, err := t.list(s, id)
		if len(records) == 0 {
			return register.Row{}, err
		}
		return struct{ register.Row }(*records[0]).Row, err
	}
	if !s.isPast {
		s.noteRead(ledger.Key{Kind: t.kind, ID: id})
	}
	row := s.row(index, t.source, id)
	if row.IsZero() {
		return row, nil
	}
	return row, s.Spend(1)
}

func (s *Snapshot) governorsOf(from typedSource[register.Governor], id int) ([]*register.Governor, error) {
	if s.isPast || !isID(id) {
		return from.list(s, id)
	}
	s.noteRead(ledger.Key{Kind: from.kind, ID: id})
	s.owner.Tallies.Memory.Hits.Add(1)
	found := s.state.index.GovernorsBy(from.by, id)
	return pointersTo(found), s.Spend(len(found))
}
