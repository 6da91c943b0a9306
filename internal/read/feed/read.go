package feed

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// Query asks for a page of changes.
type Query struct {
	Filter Filter
	// After is where the page starts, exclusive. Nil means the oldest change, or the newest.
	After *Position
	// UpTo is the last revision to read.
	UpTo        int
	NewestFirst bool
	Limit       int
}

// Page is some changes, in the order asked.
type Page struct {
	Changes []*Change
	HasMore bool

	announced sync.Once
}

// Read returns a page of the public history.
func Read(ctx context.Context, db recordsql.Querier, query Query) (*Page, error) {
	var where conditions
	// An import adds tens of thousands of codes, and a follower meets each in the record that uses it.
	where.add("h.revision <= ? and (h.record <> 'code' or h.kind = 'UPDATED')", query.UpTo)
	comparison, order := ">", "h.revision, h.position"
	if query.NewestFirst {
		comparison, order = "<", "h.revision desc, h.position desc"
	}
	if query.After != nil {
		where.add("(h.revision, h.position) "+comparison+" (?, ?)", query.After.Revision, query.After.Index)
	}
	query.Filter.addTo(&where)
	sql := fmt.Sprintf(`
		select h.revision, h.position, h.kind, r.source, r.applied_at, h.record, h.id, h.other_id, h.urn, h.uid,
			h.field, h.old_value, h.new_value,
			(select list from gias_sharing.vw_code_cache_public where id = h.id and h.record = 'code'),
			(select code from gias_sharing.vw_code_cache_public where id = h.id and h.record = 'code')
		from gias_sharing.vw_history_public h
		join gias_sharing.vw_revision_public r on r.revision = h.revision
		where %s order by %s limit %d`, strings.Join(where.clauses, " and "), order, query.Limit+1)

	page := &Page{}
	// Planned afresh each time, because the best plan depends on how much the filter lets through.
	rows, _ := db.Query(ctx, sql, append([]any{pgx.QueryExecModeCacheDescribe}, where.args...)...)
	changes, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (*Change, error) {
		c, record := &Change{page: page}, ""
		err := row.Scan(&c.Revision, &c.Index, &c.Kind, &c.Source, &c.AppliedAt, &record, &c.Key.ID, &c.Key.Other, &c.URN, &c.UID,
			&c.Field, &c.OldValue, &c.NewValue, &c.Lookup, &c.Code)
		c.Table = register.TableNamed(record)
		return c, err
	})
	if err != nil {
		return nil, fmt.Errorf("read the public history: %w", err)
	}
	page.Changes, page.HasMore = changes[:min(len(changes), query.Limit)], len(changes) > query.Limit
	return page, nil
}
