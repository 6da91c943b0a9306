package published

import (
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// The kinds of key. Redis keys hold the numbers of the relations, so new kinds go at the end.
const (
	kindEverything ledger.Kind = iota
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
	kindVolatileField
	kindAnyGovernor
	kindIndex
	kindCensuses
	kindCount
)

func volatileKey(field *register.Field) ledger.Key {
	return ledger.Key{Kind: kindVolatileField, ID: field.Index}
}

// touches is what a run of revisions changed.
type touches struct {
	keys []ledger.Key
	// records are those that the code lists and the search index must read again.
	records     map[*register.Table][]register.Key
	renamedCode bool
	// renamed holds the URNs of the establishments whose names changed.
	renamed []int
}

func touchesOf(entries []dbsqlc.PublicTouchedListRow) touches {
	t := touches{keys: []ledger.Key{{Kind: kindEverything}}, records: map[*register.Table][]register.Key{}}
	touch := func(kind ledger.Kind, id int32) { t.keys = append(t.keys, ledger.Key{Kind: kind, ID: int(id)}) }
	for _, entry := range entries {
		table := register.TableNamed(entry.Record)
		switch table {
		case register.CodeEntries:
			touch(kindCodes, 0)
			t.renamedCode = t.renamedCode || entry.Field != ""
		case register.Establishments:
			touch(kindEstablishment, entry.ID)
			if entry.Field == "" || slices.Contains(register.CensusFields, table.Field(entry.Field)) {
				touch(kindCensuses, entry.ID)
			}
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
			touch(kindAnyGovernor, 0)
			touch(kindGovernor, entry.ID)
			touch(kindGovernorsOfEstablishment, entry.URN)
			touch(kindGovernorsOfGroup, entry.UID)
			touch(kindGovernorsOfEstablishment, entry.FormerEnd)
			touch(kindGovernorsOfGroup, entry.FormerEnd)
		default:
			continue // A newer release, on another node, has a table that this one does not serve.
		}
		if table == register.CodeEntries || search.Fields(table) != nil {
			t.records[table] = append(t.records[table], register.Key{ID: int(entry.ID), Other: int(entry.OtherID), Spell: int(entry.Spell)})
			t.keys = append(t.keys, searchKeys(table, entry)...)
		}
		if table.Field(entry.Field) == register.EstablishmentField.Name {
			t.renamed = append(t.renamed, int(entry.ID))
		}
	}
	return t
}

// searchKeys returns the keys that a change to the index touches.
func searchKeys(table *register.Table, entry dbsqlc.PublicTouchedListRow) []ledger.Key {
	keys := []ledger.Key{{Kind: kindIndex}}
	switch field := table.Field(entry.Field); {
	case table == register.Governors: // No search for establishments reads them.
		return keys
	case table == register.Establishments && field != nil && (!search.Bears(field) || slices.Contains(search.Volatile, field)):
		return append(keys, volatileKey(field))
	default:
		return append(keys, ledger.Key{Kind: kindSearch})
	}
}
