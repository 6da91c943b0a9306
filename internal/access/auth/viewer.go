// Package auth knows who is asking: accounts, their scopes and credentials, and the log of what they did.
// Transports put a Viewer in the context, and services check it, so that no entry point can skip a check.
package auth

import (
	"context"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
)

// SystemActor is the name under which jobs act.
const SystemActor = "edubase"

const operatorActor = "operator"

// Viewer is whoever a request or a job acts for. The zero value is the anonymous public.
type Viewer struct {
	// Account is nil for the public, the operator and jobs.
	Account *Account
	// CredentialID is the token or session that proved the account, if one did.
	CredentialID int64

	superuser string
}

// Operator is whoever runs a command. Holding the database's address, they may do anything.
func Operator() Viewer { return Viewer{superuser: operatorActor} }

// System is a job that acts for no account, and may do anything.
func System() Viewer { return Viewer{superuser: SystemActor} }

// IsAnonymous reports whether the viewer is the public.
func (v Viewer) IsAnonymous() bool { return v.Account == nil && !v.IsSuperuser() }

// IsSuperuser reports whether the viewer is the operator or a job.
func (v Viewer) IsSuperuser() bool { return v.superuser != "" }

// Actor names the viewer in logs and history: an email, "operator" or "edubase". The public has no name.
func (v Viewer) Actor() string {
	if v.Account != nil {
		return v.Account.Email
	}
	return v.superuser
}

// AccountID returns the account's id as a nullable column takes it.
func (v Viewer) AccountID() *int64 {
	if v.Account == nil {
		return nil
	}
	return &v.Account.ID
}

// Scopes returns the account's scopes, if there is an account.
func (v Viewer) Scopes() []Scope {
	if v.Account == nil {
		return nil
	}
	return v.Account.Scopes
}

// In reports whether the viewer has the powers of any of the groups, as a superuser always does.
func (v Viewer) In(groups ...Group) bool {
	return v.IsSuperuser() || slices.ContainsFunc(v.Scopes(), func(s Scope) bool { return slices.Contains(groups, s.Group) })
}

type viewerKey struct{}

// WithViewer returns a context that acts for the viewer.
func WithViewer(ctx context.Context, viewer Viewer) context.Context {
	return context.WithValue(ctx, viewerKey{}, viewer)
}

// ViewerFrom returns whom ctx acts for: the public, unless WithViewer said otherwise.
func ViewerFrom(ctx context.Context) Viewer {
	viewer, _ := ctx.Value(viewerKey{}).(Viewer)
	return viewer
}

// RequireSignIn returns the viewer, or an Unauthenticated fault for the public.
func RequireSignIn(ctx context.Context) (Viewer, error) {
	viewer := ViewerFrom(ctx)
	if viewer.IsAnonymous() {
		return Viewer{}, fault.New(fault.Unauthenticated, "Sign in, or send a bearer token, to do this.")
	}
	return viewer, nil
}

// RequireGroup is like RequireSignIn, and gives a Forbidden fault to a viewer in none of the groups.
func RequireGroup(ctx context.Context, groups ...Group) (Viewer, error) {
	viewer, err := RequireSignIn(ctx)
	if err != nil {
		return Viewer{}, err
	}
	if !viewer.In(groups...) {
		return Viewer{}, fault.New(fault.Forbidden, "Only the user group %s may do this.", joinGroups(groups, " or "))
	}
	return viewer, nil
}

func joinGroups(groups []Group, separator string) string {
	codes := make([]string, len(groups))
	for i, group := range groups {
		codes[i] = string(group)
	}
	return strings.Join(codes, separator)
}
