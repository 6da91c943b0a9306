package auth

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
)

// UserGroup describes a Group.
type UserGroup struct {
	Code      Group
	Name      string
	ScopeKind ScopeKind
}

// UserGroups returns every user group, in order of code.
func UserGroups(ctx context.Context, conn dbsqlc.DBTX) ([]UserGroup, error) {
	rows, err := dbsqlc.New(conn).UserGroupsList(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the user groups: %w", err)
	}
	groups := make([]UserGroup, len(rows))
	for i, row := range rows {
		groups[i] = UserGroup{Code: Group(row.Code), Name: row.Name, ScopeKind: ScopeKind(row.ScopeKind)}
	}
	return groups, nil
}

// UserGroups returns every user group to anyone who has signed in.
func (s *Service) UserGroups(ctx context.Context) ([]UserGroup, error) {
	if _, err := RequireSignIn(ctx); err != nil {
		return nil, err
	}
	return UserGroups(ctx, s.pool)
}

var groupCode = regexp.MustCompile(`^[a-z][a-z0-9-]{0,49}$`)

// SaveUserGroup adds a user group or, given the name that it has, renames one. It is for back office.
func (s *Service) SaveUserGroup(ctx context.Context, group UserGroup, expectedName *string) error {
	if _, err := RequireGroup(ctx, BackOffice); err != nil {
		return err
	}
	switch {
	case !groupCode.MatchString(string(group.Code)):
		return fault.Invalid("code", "A code is up to 50 lower-case letters, digits and hyphens, and starts with a letter.")
	case strings.TrimSpace(group.Name) == "":
		return fault.Invalid("name", "A user group needs a name.")
	}
	if err := checkText("name", group.Name); err != nil {
		return err
	}
	return db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		changed, err := saveUserGroup(ctx, dbsqlc.New(tx), group, expectedName)
		if err != nil || !changed {
			return err
		}
		// Each node keeps the groups' names with its field rules.
		if err := dbsqlc.New(tx).FieldRuleVersionRaise(ctx); err != nil {
			return fmt.Errorf("tell the nodes of a user group: %w", err)
		}
		return Log(ctx, tx, "user-group.save", string(group.Code), group.Name)
	})
}

func saveUserGroup(ctx context.Context, queries *dbsqlc.Queries, group UserGroup, expectedName *string) (changed bool, err error) {
	code := string(group.Code)
	made, err := queries.UserGroupCreate(ctx, dbsqlc.UserGroupCreateParams{Code: code, Name: group.Name, ScopeKind: string(group.ScopeKind)})
	if err != nil {
		return false, fmt.Errorf("add a user group: %w", err)
	}
	saved, err := queries.UserGroupLock(ctx, code)
	switch {
	case err != nil:
		return false, fmt.Errorf("lock a user group: %w", err)
	case made == 1 && expectedName != nil:
		return false, fault.Invalid("code", "There is no user group %q to rename.", code)
	case saved.Name != group.Name && expectedName == nil:
		return false, conflict("code", "The code %s already belongs to the user group %q.", code, saved.Name)
	case saved.ScopeKind != string(group.ScopeKind):
		return false, fault.Invalid("scopeKind", "The scopes of %s are of kind %s, which cannot change.", code, saved.ScopeKind)
	case saved.Name == group.Name:
		return made == 1, nil
	case saved.Name != *expectedName:
		return false, renamedMeanwhile(*expectedName, saved.Name)
	}
	if err := queries.UserGroupRename(ctx, dbsqlc.UserGroupRenameParams{Code: code, Name: group.Name}); err != nil {
		return false, fmt.Errorf("rename a user group: %w", err)
	}
	return true, nil
}

func checkScope(ctx context.Context, conn dbsqlc.DBTX, scope Scope) error {
	groups, err := UserGroups(ctx, conn)
	if err != nil {
		return err
	}
	codes := make([]Group, len(groups))
	for i, group := range groups {
		codes[i] = group.Code
	}
	i := slices.Index(codes, scope.Group)
	if i < 0 {
		return fault.Invalid("group", "There is no user group %q. Choose from %s.", scope.Group, joinGroups(codes, ", "))
	}
	return scope.fit(groups[i].ScopeKind)
}

func (s Scope) tidy() Scope {
	s.Group = Group(strings.ToLower(strings.TrimSpace(string(s.Group))))
	s.LocalAuthorityCode = strings.TrimSpace(s.LocalAuthorityCode)
	return s
}
