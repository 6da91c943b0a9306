// Package memo names what gias uses of an in-memory cache.
package memo

// Cache is the type of a field that holds an *otter.Cache. With the concrete type, the compiler would instantiate
// all of otter again in every package that can reach the field, at some seconds each.
type Cache[K comparable, V any] interface {
	GetIfPresent(key K) (V, bool)
	Set(key K, value V) (V, bool)
	SetIfAbsent(key K, value V) (V, bool)
}
