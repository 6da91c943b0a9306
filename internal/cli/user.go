package cli

import (
	"context"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/base/paging"
)

type userCommand struct {
	Add      userAddCommand      `cmd:"" help:"Make an account with a scope."`
	Grant    userGrantCommand    `cmd:"" help:"Give an account another scope."`
	Rename   userRenameCommand   `cmd:"" help:"Change an account's name."`
	Remove   userRemoveCommand   `cmd:"" help:"Take a scope from an account."`
	List     userListCommand     `cmd:"" help:"List accounts."`
	Disable  userDisableCommand  `cmd:"" help:"End an account's access at once, on every node."`
	Enable   userEnableCommand   `cmd:"" help:"Let a disabled account sign in again. Its old tokens stay revoked."`
	Link     userLinkCommand     `cmd:"" help:"Print a link that signs a browser in, once, within an hour."`
	Groups   userGroupsCommand   `cmd:"" help:"List the user groups."`
	Activity userActivityCommand `cmd:"" help:"Print the latest sign-ins and administrative acts."`
}

// asOperator runs work with the services open, and every permission.
func (s *session) asOperator(ctx context.Context, work func(context.Context, *app.App) error) error {
	return s.withApp(ctx, func(a *app.App) error { return work(auth.WithViewer(ctx, auth.Operator()), a) })
}

// printTable prints rows in aligned columns.
func (s *session) printTable(rows [][]string) error {
	table := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t")) // Flush reports any failure.
	}
	return table.Flush()
}

type emailFlag struct {
	Email string `required:"" help:"The account's email."`
}

type scopeFlags struct {
	Group string `required:"" help:"The user group, such as school, trust, local-authority, back-office, ops or partner."`
	URN   int    `name:"urn" placeholder:"N" help:"The establishment, for a school."`
	UID   int    `name:"uid" placeholder:"N" help:"The group, for a trust."`
	LA    string `name:"la" placeholder:"CODE" help:"The local authority's three-digit code."`
}

func (f scopeFlags) scope() auth.Scope {
	return auth.Scope{Group: auth.Group(f.Group), URN: f.URN, UID: f.UID, LocalAuthorityCode: f.LA}
}

// changeAccount runs a change, and prints the account as it leaves it.
func (s *session) changeAccount(ctx context.Context, change func(context.Context, *auth.Service) (*auth.Account, error)) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		account, err := change(ctx, a.Auth)
		if err != nil {
			return err
		}
		return s.printTable([][]string{accountRow(account)})
	})
}

func accountRow(account *auth.Account) []string {
	state := "enabled"
	if account.IsDisabled() {
		state = "disabled"
	}
	scopes := make([]string, len(account.Scopes))
	for i, scope := range account.Scopes {
		scopes[i] = scope.String()
	}
	return []string{account.Email, state, strings.Join(scopes, ", ")}
}

type userAddCommand struct {
	emailFlag
	scopeFlags
	Name string `help:"The person's or program's name."`
}

func (c *userAddCommand) Run(ctx context.Context, s *session) error {
	return s.changeAccount(ctx, func(ctx context.Context, accounts *auth.Service) (*auth.Account, error) {
		return accounts.Add(ctx, c.Email, c.Name, c.scope())
	})
}

type userGrantCommand struct {
	emailFlag
	scopeFlags
}

func (c *userGrantCommand) Run(ctx context.Context, s *session) error {
	return s.changeAccount(ctx, func(ctx context.Context, accounts *auth.Service) (*auth.Account, error) {
		return accounts.Grant(ctx, c.Email, "", c.scope())
	})
}

type userRenameCommand struct {
	emailFlag
	Name string `required:"" help:"The new name."`
}

func (c *userRenameCommand) Run(ctx context.Context, s *session) error {
	return s.changeAccount(ctx, func(ctx context.Context, accounts *auth.Service) (*auth.Account, error) {
		return accounts.Rename(ctx, c.Email, c.Name, nil)
	})
}

type userRemoveCommand struct {
	emailFlag
	scopeFlags
}

func (c *userRemoveCommand) Run(ctx context.Context, s *session) error {
	return s.changeAccount(ctx, func(ctx context.Context, accounts *auth.Service) (*auth.Account, error) {
		return accounts.RemoveScope(ctx, c.Email, c.scope())
	})
}

type userDisableCommand struct {
	emailFlag
	Reason string `help:"Why, for the activity log."`
}

func (c *userDisableCommand) Run(ctx context.Context, s *session) error {
	return s.changeAccount(ctx, func(ctx context.Context, accounts *auth.Service) (*auth.Account, error) {
		return accounts.Disable(ctx, c.Email, c.Reason)
	})
}

type userEnableCommand struct{ emailFlag }

func (c *userEnableCommand) Run(ctx context.Context, s *session) error {
	return s.changeAccount(ctx, func(ctx context.Context, accounts *auth.Service) (*auth.Account, error) {
		return accounts.Enable(ctx, c.Email, nil)
	})
}

type userListCommand struct {
	Search string `help:"Part of an email or a name."`
	Group  string `help:"Only the members of this user group."`
}

func (c *userListCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		rows, after := [][]string{{"EMAIL", "STATE", "SCOPES"}}, ""
		for {
			page, more, err := a.Auth.Accounts(ctx, auth.AccountFilter{Search: c.Search, Group: auth.Group(c.Group)}, paging.Max, after)
			if err != nil {
				return err
			}
			for _, account := range page {
				rows, after = append(rows, accountRow(account)), account.Email
			}
			if !more {
				return s.printTable(rows)
			}
		}
	})
}

type userLinkCommand struct{ emailFlag }

func (c *userLinkCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		link, err := a.SignInLink(ctx, c.Email)
		if err != nil {
			return err
		}
		if strings.HasPrefix(link, "/") {
			s.warnf("GIAS_PUBLIC_URL is not set, so the link is for the default address.\n")
			link = "http://127.0.0.1:8080" + link
		}
		s.printf("%s\n", link)
		return nil
	})
}

type userGroupsCommand struct{}

func (userGroupsCommand) Run(ctx context.Context, s *session) error {
	flags := map[auth.ScopeKind]string{auth.ScopeEstablishment: "--urn", auth.ScopeGroup: "--uid", auth.ScopeLocalAuthority: "--la"}
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		groups, err := a.Auth.UserGroups(ctx)
		if err != nil {
			return err
		}
		rows := [][]string{{"GROUP", "NEEDS", "NAME"}}
		for _, group := range groups {
			rows = append(rows, []string{string(group.Code), flags[group.ScopeKind], group.Name})
		}
		return s.printTable(rows)
	})
}

type userActivityCommand struct {
	Email string `help:"Only the acts of this account."`
	Last  int    `default:"50" help:"How many entries, at most 100."`
}

func (c *userActivityCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		log, _, err := a.Auth.Activities(ctx, auth.ActivityFilter{Actor: c.Email}, c.Last, 0)
		if err != nil {
			return err
		}
		rows := [][]string{{"TIME", "ACTOR", "ACTION", "SUBJECT", "DETAIL"}}
		for _, act := range log {
			rows = append(rows, []string{act.OccurredAt.UTC().Format(time.RFC3339), act.Actor, act.Action, act.Subject, act.Detail})
		}
		return s.printTable(rows)
	})
}
