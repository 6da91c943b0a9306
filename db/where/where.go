// Package where builds a WHERE clause out of the terms that a filter turns out to need.
package where

import (
	"strconv"
	"strings"
)

// Clause gathers terms that must all hold, with their arguments. The zero value holds for every row.
type Clause struct {
	terms []string
	// Args are the statement's arguments, in order.
	Args []any
}

// Of returns a clause of one term that has no arguments.
func Of(term string) Clause { return Clause{terms: []string{"(" + term + ")"}} }

// Arg adds an argument, and returns its placeholder.
func (c *Clause) Arg(value any) string {
	c.Args = append(c.Args, value)
	return "$" + strconv.Itoa(len(c.Args))
}

// Add takes a term in which each question mark stands for the next argument.
func (c *Clause) Add(term string, args ...any) {
	for _, arg := range args {
		term = strings.Replace(term, "?", c.Arg(arg), 1)
	}
	c.terms = append(c.terms, "("+term+")")
}

func (c *Clause) String() string {
	if len(c.terms) == 0 {
		return "true"
	}
	return strings.Join(c.terms, " and ")
}

// If adds a term unless its argument is the zero value.
func If[T comparable](c *Clause, term string, arg T) {
	var zero T
	if arg != zero {
		c.Add(term, arg)
	}
}

// OneOf wants a column of text to hold one of the values, unless there are none.
func OneOf[T ~string](c *Clause, column string, values []T) {
	if len(values) > 0 {
		c.Add(column+" = any(?::text[])", values)
	}
}
