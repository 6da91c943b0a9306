package search

import (
	"hash/maphash"
	"maps"
	"slices"
	"sync"
)

// edition identifies one [Builder]. Every part of an index is stamped with the edition that made it,
// and only that edition may change it: any other copies the part first. So an edit costs what it
// touches, and earlier indexes share the rest.
type edition struct{ *drafts }

// drafts lists the tables of terms that an edition has to pack when it is done.
type drafts struct {
	mu     sync.Mutex
	tables []*termTable
}

func (d *drafts) sealLater(table *termTable) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tables = append(d.tables, table)
}

func (d *drafts) seal() {
	for _, table := range d.tables {
		table.seal()
	}
	d.tables = nil
}

const chunkSize = 256

// vector is a growing array whose copies share their unchanged chunks.
type vector[T any] struct {
	owner  edition
	chunks []*chunk[T]
}

type chunk[T any] struct {
	// The pointer comes first, as the collector reads an object only as far as its last one.
	owner edition
	items [chunkSize]T
}

func (v *vector[T]) at(slot uint32) *T { return &v.chunks[slot/chunkSize].items[slot%chunkSize] }

// find is at for a slot that may never have been set.
func (v *vector[T]) find(slot uint32) (item T) {
	if int(slot/chunkSize) < len(v.chunks) {
		item = *v.at(slot)
	}
	return item
}

func (v *vector[T]) set(e edition, slot uint32, item T) {
	if v.owner != e {
		v.owner, v.chunks = e, slices.Clone(v.chunks)
	}
	n := int(slot / chunkSize)
	for len(v.chunks) <= n {
		v.chunks = append(v.chunks, &chunk[T]{owner: e})
	}
	if v.chunks[n].owner != e {
		v.chunks[n] = &chunk[T]{items: v.chunks[n].items, owner: e}
	}
	*v.at(slot) = item
}

const shardCount = 64

var shardSeed = maphash.MakeSeed()

// dictionary is a map whose copies share their unchanged shards.
type dictionary[K comparable, V any] struct {
	owner  edition
	shards *[shardCount]shard[K, V]
}

type shard[K comparable, V any] struct {
	owner   edition
	entries map[K]V
}

func (d *dictionary[K, V]) get(key K) (value V, ok bool) {
	if d.shards != nil {
		value, ok = d.shards[maphash.Comparable(shardSeed, key)%shardCount].entries[key]
	}
	return value, ok
}

// writable returns the edition's own copy of the map in which the key belongs.
func (d *dictionary[K, V]) writable(e edition, key K) map[K]V {
	if d.shards == nil {
		d.owner, d.shards = e, new([shardCount]shard[K, V])
	} else if d.owner != e {
		d.owner, d.shards = e, new(*d.shards)
	}
	s := &d.shards[maphash.Comparable(shardSeed, key)%shardCount]
	if s.entries == nil {
		s.owner, s.entries = e, map[K]V{}
	} else if s.owner != e {
		s.owner, s.entries = e, maps.Clone(s.entries)
	}
	return s.entries
}
