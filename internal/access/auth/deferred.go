package auth

import (
	"context"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
)

// UserGroups returns the groups of the viewer's scopes, to be stored with work that a job will do for this request.
// They may be fewer than the account's, as a listener admits only some.
func (v Viewer) UserGroups() []string {
	groups := []string{}
	for _, scope := range v.Scopes() {
		groups = append(groups, string(scope.Group))
	}
	return groups
}

// ViewerWithin returns an account as a job acts for it: with the scopes that it has now, of the user groups that
// its request had.
func ViewerWithin(ctx context.Context, conn dbsqlc.DBTX, id int64, userGroups []string) (Viewer, error) {
	viewer, err := ViewerByID(ctx, conn, id)
	if err == nil {
		viewer.Account.Scopes = slices.DeleteFunc(viewer.Account.Scopes, func(scope Scope) bool {
			return !slices.Contains(userGroups, string(scope.Group))
		})
	}
	return viewer, err
}
