package request

import (
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
)

// MaxPage is the most requests or history entries that one call returns.
const MaxPage = 500

// conditions gathers the terms of a WHERE clause with their arguments.
type conditions struct {
	terms []string
	args  []any
}

// add takes a term in which each question mark stands for the next argument.
func (c *conditions) add(term string, args ...any) {
	for _, arg := range args {
		c.args = append(c.args, arg)
		term = strings.Replace(term, "?", "$"+strconv.Itoa(len(c.args)), 1)
	}
	c.terms = append(c.terms, "("+term+")")
}

// addIf adds a term unless its argument is the zero value.
func addIf[T comparable](c *conditions, term string, arg T) {
	var zero T
	if arg != zero {
		c.add(term, arg)
	}
}

func addAny[T ~string](c *conditions, column string, values []T) {
	if len(values) > 0 {
		c.add(column+" = any(?::text[])", values)
	}
}

func (c *conditions) String() string {
	return strings.Join(append([]string{"true"}, c.terms...), " and ")
}

func checkPageSize(first int) error {
	if first < 0 || first > MaxPage {
		return fault.Invalid("first", "first must be between 0 and %d.", MaxPage)
	}
	return nil
}
