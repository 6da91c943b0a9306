package resolvers

import (
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/base/fault"
)

func checkKeyCount(argument string, count int) error {
	if count > limits.MaxPage {
		return fault.Exceeded(argument, "%s holds %d values; ask for at most %d at a time", argument, count, limits.MaxPage)
	}
	return nil
}

// keep returns the items that pass, and leaves the slice, which caches share, as it was.
func keep[T any](items []T, passes func(T) bool) []T {
	kept := make([]T, 0, len(items))
	for _, item := range items {
		if passes(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
