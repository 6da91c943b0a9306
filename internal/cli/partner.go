package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/db/roles"
	"github.com/gias-register/gias/internal/app"
)

type partnerCommand struct {
	Set       partnerSetCommand       `cmd:"" help:"Set a partner's quota, or limit it to its registered operations."`
	CarryOver partnerCarryOverCommand `cmd:"" help:"Give a partner the user name, password and extract ids that it had in the old service."`
	Usage     partnerUsageCommand     `cmd:"" help:"Print what a partner has asked."`
}

type partnerSetCommand struct {
	emailFlag
	Quota          *int  `help:"Query cost a minute, or 0 for the default."`
	RegisteredOnly *bool `negatable:"" help:"Allow no GraphQL but the account's registered operations."`
}

func (c *partnerSetCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		account, err := a.Auth.SetLimits(ctx, c.Email, c.Quota, c.RegisteredOnly, nil)
		if err != nil {
			return err
		}
		quota := "none"
		if limit := a.Meter.QuotaOf(account); limit != 0 {
			quota = fmt.Sprint(limit, " a minute")
		}
		s.printf("%s  quota: %s  registered operations only: %t\n", account.Email, quota, account.RegisteredOnly)
		return nil
	})
}

type partnerCarryOverCommand struct {
	emailFlag
	UserName     string         `help:"The user name for REST and SOAP."`
	PasswordFile string         `placeholder:"PATH" help:"A file that holds the password, which an argument would show to other users."`
	Extract      map[string]int `placeholder:"NAME=ID" help:"One of the partner's extracts, and its id in the old service."`
	Replace      bool           `env:"-" help:"Displace a user name, password or id that is already there."`
}

func (c *partnerCarryOverCommand) Run(ctx context.Context, s *session) error {
	var password string
	if c.PasswordFile != "" {
		text, err := readText(c.PasswordFile)
		if err != nil {
			return err
		}
		if password = strings.TrimRight(text, "\r\n"); password == "" {
			return fmt.Errorf("%s is empty", c.PasswordFile)
		}
	}
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		account, err := a.Auth.CarryOver(ctx, c.Email, c.UserName, password, c.Replace)
		if err != nil {
			return err
		}
		s.printf("%s has the user name %s.\n", account.Email, account.UserName)
		for _, name := range slices.Sorted(maps.Keys(c.Extract)) {
			if _, err := a.Extracts.CarryOver(ctx, c.Email, name, c.Extract[name], c.Replace); err != nil {
				return err
			}
			s.printf("The extract %s has the id %d.\n", name, c.Extract[name])
		}
		return nil
	})
}

type partnerUsageCommand struct {
	emailFlag
	Days int `default:"30" help:"How many days, today included."`
}

func (c *partnerUsageCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		account, err := a.Auth.Account(ctx, c.Email)
		if err != nil {
			return err
		}
		usage, err := a.Meter.Usage(ctx, account, c.Days)
		if err != nil {
			return err
		}
		whole := func(n float64) string { return strconv.FormatFloat(n, 'f', 0, 64) }
		rows := [][]string{{"DAY", "INTERFACE", "OPERATION", "REQUESTS", "REFUSED", "COST"}}
		for _, u := range usage {
			rows = append(rows, []string{string(u.Day), string(u.Interface), u.Operation, whole(u.Requests), whole(u.Refused), whole(u.Cost)})
		}
		return s.printTable(rows)
	})
}

type roleCommand struct {
	Create roleCreateCommand `cmd:"" help:"Make a database role that can read one schema's public views and nothing else, and print its password."`
}

type roleCreateCommand struct {
	Name    string `arg:"" help:"The role's name."`
	Schema  string `required:"" enum:"master_provider,gias_sharing" help:"master_provider or gias_sharing."`
	Replace bool   `env:"-" help:"Give a role that gias made before a new password and new grants."`
}

func (c *roleCreateCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		if a.Embedded != nil {
			return errors.New("the embedded database has no port, so no other system could use a role. " +
				"To read the views here, run gias sql. For other systems, move the register to a server that DATABASE_URL names")
		}
		password, err := roles.Create(ctx, a.Pool, c.Name, roles.Schema(c.Schema), c.Replace)
		if err != nil {
			return err
		}
		s.printf("%s\n", password)
		s.warnf("The role %s can read the public views in %s. Its password cannot be shown again.\n", c.Name, c.Schema)
		return nil
	})
}
