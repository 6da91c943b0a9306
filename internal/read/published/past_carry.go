package published

import (
	"context"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// carrier takes an index from one revision to another, reading only what differs between them.
type carrier struct {
	ctx context.Context
	db  recordsql.Querier
	// tables are those to carry. The rest stay as they are.
	tables []*register.Table
	// urns, unless it is nil, limits the establishments that are carried back.
	urns []int
}

func indexedTables() []*register.Table {
	return slices.DeleteFunc(slices.Clone(register.Tables), func(table *register.Table) bool { return search.Fields(table) == nil })
}

func (c carrier) carry(start *search.Index, from, to int, codes *register.Codes) (*search.Index, error) {
	index, step := start.Edit(), c.forward
	if to < from {
		step = c.back
	}
	for _, table := range c.tables {
		if err := step(index, table, sharing.Span{After: min(from, to), Until: max(from, to)}); err != nil {
			return nil, err
		}
	}
	return index.Done(codes), nil
}

func (c carrier) forward(index *search.Builder, table *register.Table, span sharing.Span) error {
	if table == register.Establishments {
		if err := sharing.ReadFormerNames(c.ctx, c.db, span, nil, index.Remember); err != nil {
			return err
		}
	}
	return c.reread(index, table, span, span.Until)
}

// reread gives the records that a span changed the values that they have at a revision.
func (c carrier) reread(index *search.Builder, table *register.Table, span sharing.Span, revision int) error {
	keys, err := sharing.Changed(c.ctx, c.db, table, span)
	if len(keys) == 0 {
		return err
	}
	gone := make(map[register.Key]bool, len(keys))
	for _, key := range keys {
		gone[key] = true
	}
	selection := sharing.Selection{Table: table, Revision: revision, Fields: search.Fields(table), By: table.Fields[0], IDs: idsOf(keys)}
	err = sharing.Read(c.ctx, c.db, selection, func(values register.Values) error {
		index.Put(table, values)
		delete(gone, table.KeyOf(values))
		return nil
	})
	for key := range gone {
		index.Remove(table, key)
	}
	return err
}

func (c carrier) back(index *search.Builder, table *register.Table, span sharing.Span) error {
	created, err := sharing.Created(c.ctx, c.db, table, span)
	if err != nil {
		return err
	}
	var ids []int
	if table == register.Establishments {
		ids = c.urns
		if err := c.unname(index, span, idsOf(created)); err != nil {
			return err
		}
	}
	// One that was withdrawn and made again within the span is put back below.
	for _, key := range created {
		index.Remove(table, key)
	}
	return sharing.ReadReplaced(c.ctx, c.db, search.Fields(table), span, ids, func(values register.Values) { index.Put(table, values) })
}

// unname takes out the establishments that a span named or renamed, and leaves them only the former names that they had
// before it. Otherwise the past could be searched by names that were yet to come.
func (c carrier) unname(index *search.Builder, span sharing.Span, created []int) error {
	names := map[int][]register.Values{}
	for _, urn := range created {
		names[urn] = nil
	}
	collect := func(values register.Values) {
		urn := values.Int(register.EstablishmentField.URN)
		names[urn] = append(names[urn], values)
	}
	err := sharing.ReadFormerNames(c.ctx, c.db, span, c.urns, collect)
	if err != nil || len(names) == 0 {
		return err
	}
	urns := slices.Collect(maps.Keys(names))
	// Taking an establishment out makes its last name a former one too.
	last := sharing.Selection{Table: register.Establishments, Revision: span.Until, Fields: sharing.NamingFields, By: sharing.NamingFields[0], IDs: urns}
	if err := sharing.Read(c.ctx, c.db, last, func(values register.Values) error { collect(values); return nil }); err != nil {
		return err
	}
	for urn, given := range names {
		index.Remove(register.Establishments, register.Key{ID: urn})
		for _, values := range given {
			index.Forget(values)
		}
	}
	return sharing.ReadFormerNames(c.ctx, c.db, sharing.Span{Until: span.After}, urns, index.Remember)
}

func idsOf(keys []register.Key) []int {
	ids := make([]int, len(keys))
	for i, key := range keys {
		ids[i] = key.ID
	}
	return ids
}
