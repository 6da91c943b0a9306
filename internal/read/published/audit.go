package published

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/read/cache"
	"github.com/gias-register/gias/internal/register"
)

// sharedSources are those whose keys Redis holds.
var sharedSources = []*source{
	membershipsOfEstablishment.source, membershipsOfGroup.source, linksFrom.source, linksTo.source, groupLinksFrom.source, groupLinksTo.source,
}

// AuditRedis describes each entry in Redis that is not what the public views gave at the revision that it claims.
func (r *Register) AuditRedis(ctx context.Context, differs func(description string)) error {
	published, err := dbsqlc.New(r.config.Pool).PublishedGet(ctx)
	if err != nil {
		return err
	}
	for _, from := range sharedSources {
		err := r.config.Redis.Each(ctx, namespaceOf(published), from.kind, func(entries map[int]cache.Entry) error {
			// Most entries are still true, and one read settles them all.
			doubtful, err := r.differing(ctx, from, int(published.Revision), entries)
			for _, id := range doubtful {
				wrong, err := r.differing(ctx, from, entries[id].ReadAt, map[int]cache.Entry{id: entries[id]})
				if err != nil {
					return err
				}
				if len(wrong) > 0 {
					differs(fmt.Sprintf("%s with %s %d", from.by.Table.Name, from.by.Name, id))
				}
			}
			return err
		})
		if err != nil {
			return fmt.Errorf("compare Redis with the public views: %w", err)
		}
	}
	return nil
}

func (r *Register) differing(ctx context.Context, from *source, revision int, entries map[int]cache.Entry) ([]int, error) {
	ids := slices.Sorted(maps.Keys(entries))
	stored := map[int][]register.Values{}
	selection := sharing.Selection{Table: from.by.Table, Revision: revision, By: from.by, IDs: ids}
	err := sharing.Read(ctx, r.config.Pool, selection, func(values register.Values) error {
		stored[values.Int(from.by)] = append(stored[values.Int(from.by)], values)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(ids, func(id int) bool {
		slices.SortFunc(stored[id], slices.Compare)
		slices.SortFunc(entries[id].Records, slices.Compare)
		return slices.EqualFunc(stored[id], entries[id].Records, slices.Equal)
	}), nil
}
