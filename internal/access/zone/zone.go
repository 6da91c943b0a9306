// Package zone divides a node's routes and accounts between its public, partner and administrative listeners.
package zone

import (
	"context"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
)

// Zone is a set of audiences.
type Zone uint8

// The audiences. Stewards belong with the public, since they work from anywhere.
const (
	Public Zone = 1 << iota
	Partner
	Admin

	// All is the zone of a node with one listener.
	All = Public | Partner | Admin
)

// areas say who may reach a path, by its leading segments. The first match decides.
var areas = []struct {
	path string
	zone Zone
}{
	{"/admin", Admin}, {"/ops", Admin}, {"/metrics", Admin},
	{"/edubase/rest", Partner}, {"/edubase/service", Partner}, {"/edubase/schema", Partner},
	{"/graphql", All}, {"/schema.graphql", All}, {"/edubase", All}, {"/extracts", All}, {"/healthz", All}, {"/readyz", All},
}

// Serves reports whether a listener for the zone has the path.
func (z Zone) Serves(path string) bool {
	if z == All {
		return true
	}
	for _, area := range areas {
		if rest, ok := strings.CutPrefix(path, area.path); ok && (rest == "" || rest[0] == '/') {
			return z&area.zone != 0
		}
	}
	return z&(Public|Admin) != 0
}

// admits reports whether a group's powers hold in the zone.
func (z Zone) admits(group auth.Group) bool {
	switch group {
	case auth.BackOffice, auth.Ops:
		return z&Admin != 0
	case auth.Partner, auth.PartnerContacts:
		return z&Partner != 0
	default:
		return z&(Public|Admin) != 0
	}
}

type contextKey struct{}

// With returns the context for a listener of the zone. Hiding routes would not be enough,
// as every listener has /graphql, so credentials also prove only the zone's scopes.
func With(ctx context.Context, z Zone) context.Context {
	if z == All {
		return ctx
	}
	return auth.WithBoundary(context.WithValue(ctx, contextKey{}, z), z.admits)
}

// From returns the zone of the listener that a request came to.
func From(ctx context.Context) Zone {
	if z, ok := ctx.Value(contextKey{}).(Zone); ok {
		return z
	}
	return All
}
