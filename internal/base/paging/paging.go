// Package paging holds what every list that is read a page at a time has in common.
package paging

import "github.com/gias-register/gias/internal/base/fault"

// Max is the most items on a page, unless its list states another limit.
const Max = 100

// CheckSize refuses a size that is negative or above the most that a list gives.
func CheckSize(argument string, size, most int) error {
	if size < 0 || size > most {
		return fault.OutOfRange(size > most, argument, "%s must be between 0 and %d", argument, most)
	}
	return nil
}

// Cut takes rows that were read with a limit of size+1, and reports whether another page follows.
func Cut[T any](rows []T, size int) (page []T, more bool) {
	return rows[:min(size, len(rows))], len(rows) > size
}
