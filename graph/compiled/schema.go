// Package compiled turns a validated query into a plan: a tree of steps that append JSON straight to the answer.
//
// gqlgen gives every field a context and a marshaler, and every list item and resolver a goroutine, so that
// slow resolvers overlap. A snapshot batches its own loads and mostly needs none, so a plan runs its steps in
// turn, and allocates nothing for them. It holds no rule of the register: graph/generate writes each step
// from gqlgen's own binding of the field, so both call the same resolver, with arguments from the same reader.
package compiled

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/internal/register"
)

// Schema is gqlgen's schema, with what graph/generate adds to it.
type Schema interface {
	graphql.ExecutableSchema
	// Types returns the object types that plans can write, by name.
	Types() map[string]*Type
	// Resolve is Exec, but leaves the writing of each response to the caller, who can then limit its size.
	// A subscription's last marshaler is nil.
	Resolve(ctx context.Context) func(context.Context) graphql.Marshaler
}

// Type is how an object type is bound to Go.
type Type struct {
	// Model is a nil pointer to the Go type.
	Model any
	// Row is set for a record, or a part of one.
	Row func(parent any) register.Row
	// Satisfies names the type, and its interfaces and unions.
	Satisfies []string
	Fields    []Field
	// Write writes the value of a step's field, or reports that it is null. The run then discards anything written.
	Write func(r *Run, step *Step, parent any) (present bool)
}

// Field is how a field is bound to Go.
type Field struct {
	Name string
	Kind Kind
	// ReadArguments is gqlgen's, and is nil for a field that takes none.
	ReadArguments func(ctx context.Context, given map[string]any) (map[string]any, error)
}

// Kind says where a field's value comes from.
type Kind uint8

const (
	// Plain fields are read from their object.
	Plain Kind = iota
	// Called fields have a resolver, or a method that may fail or takes arguments.
	Called
	// Declined fields are left to gqlgen, with all that is beneath them.
	Declined
	// cell is a plain field that the catalogue declares, and so is copied from its row.
	cell
	// typeName is __typename, which is known when the plan is made.
	typeName
)
