package scalar

import (
	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/internal/access/auth"
)

// MarshalUserGroup writes a user group's code as a String.
func MarshalUserGroup(group auth.Group) graphql.Marshaler { return MarshalString(string(group)) }

// UnmarshalUserGroup reads a user group's code.
func UnmarshalUserGroup(value any) (auth.Group, error) {
	text, err := UnmarshalString(value)
	return auth.Group(text), err
}
