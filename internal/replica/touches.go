package replica

import (
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/cache"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/search"
)

// The kinds of key. Redis keys hold these numbers, so new kinds go at the end.
const (
	kindEverything cache.Kind = iota
	kindCodes
	kindSearch
	kindEstablishment
	kindGroup
	kindGovernor
	kindMembershipsOfEstablishment
	kindMembershipsOfGroup
	kindLinksFrom
	kindLinksTo
	kindGroupLinksFrom
	kindGroupLinksTo
	kindGovernorsOfEstablishment
	kindGovernorsOfGroup
	kindCount
)

// touches is what a run of revisions changed.
type touches struct {
	keys []cache.Key
	// records are those that the code lists and the search index must read again.
	records     map[*register.Table][]register.Key
	renamedCode bool
}

func touchesOf(entries []dbsqlc.PublicTouchedListRow) touches {
	t := touches{keys: []cache.Key{{Kind: kindEverything}}, records: map[*register.Table][]register.Key{}}
	touch := func(kind cache.Kind, id int32) { t.keys = append(t.keys, cache.Key{Kind: kind, ID: int(id)}) }
	for _, entry := range entries {
		table := register.TableNamed(entry.Record)
		switch table {
		case register.CodeEntries:
			touch(kindCodes, 0)
			t.renamedCode = t.renamedCode || entry.Field != ""
		case register.Establishments:
			touch(kindEstablishment, entry.ID)
		case register.Groups:
			touch(kindGroup, entry.ID)
		case register.Memberships:
			touch(kindMembershipsOfEstablishment, entry.ID)
			touch(kindMembershipsOfGroup, entry.OtherID)
		case register.Links:
			touch(kindLinksFrom, entry.ID)
			touch(kindLinksTo, entry.OtherID)
		case register.GroupLinks:
			touch(kindGroupLinksFrom, entry.ID)
			touch(kindGroupLinksTo, entry.OtherID)
		case register.Governors:
			touch(kindGovernor, entry.ID)
			touch(kindGovernorsOfEstablishment, entry.URN)
			touch(kindGovernorsOfGroup, entry.UID)
			touch(kindGovernorsOfEstablishment, entry.FormerEnd)
			touch(kindGovernorsOfGroup, entry.FormerEnd)
		default:
			continue // A newer release, on another node, has a table that this one does not serve.
		}
		indexed := search.Fields(table)
		if table == register.CodeEntries || indexed != nil && (entry.Field == "" || slices.Contains(indexed, table.Field(entry.Field))) {
			// Nearly every edit moves this date, and few searches use it. Those depend on everything.
			if entry.Field != register.EstablishmentField.LastChangedDate.Name {
				touch(kindSearch, 0)
			}
			t.records[table] = append(t.records[table], register.Key{ID: int(entry.ID), Other: int(entry.OtherID)})
		}
	}
	return t
}
