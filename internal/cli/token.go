package cli

import (
	"context"
	"strconv"
	"time"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
)

type tokenCommand struct {
	Create tokenCreateCommand `cmd:"" help:"Print a new bearer token."`
	List   tokenListCommand   `cmd:"" help:"List an account's tokens."`
	Rotate tokenRotateCommand `cmd:"" help:"Print a token that replaces another, which goes on working for a while."`
	Revoke tokenRevokeCommand `cmd:"" help:"End a token at once."`
}

// printToken leaves the secret alone on standard output, for a script to take.
func (s *session) printToken(issued auth.IssuedToken, err error) error {
	if err == nil {
		s.printf("%s\n", issued.Secret)
		s.warnf("Token %d expires on %s. It cannot be shown again.\n", issued.ID, issued.ExpiresAt.Format(time.DateOnly))
	}
	return err
}

type tokenCreateCommand struct {
	emailFlag
	Label string `help:"What the token is for."`
	Days  int    `default:"365" help:"How long it lasts."`
}

func (c *tokenCreateCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		return s.printToken(a.Auth.CreateToken(ctx, c.Email, c.Label, auth.Days(c.Days)))
	})
}

type tokenRotateCommand struct {
	ID           int64 `arg:"" help:"The token's id, from gias token list."`
	OverlapHours int   `default:"24" help:"How long the old token goes on working."`
}

func (c *tokenRotateCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		return s.printToken(a.Auth.RotateToken(ctx, c.ID, auth.Hours(c.OverlapHours)))
	})
}

type tokenRevokeCommand struct {
	ID int64 `arg:"" help:"The token's id, from gias token list."`
}

func (c *tokenRevokeCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		_, err := a.Auth.RevokeToken(ctx, c.ID)
		if err == nil {
			s.printf("Token %d is revoked.\n", c.ID)
		}
		return err
	})
}

type tokenListCommand struct{ emailFlag }

func (c *tokenListCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		account, err := a.Auth.Account(ctx, c.Email)
		if err != nil {
			return err
		}
		tokens, err := a.Auth.Tokens(ctx, account)
		if err != nil {
			return err
		}
		rows := [][]string{{"ID", "ENDS IN", "STATE", "EXPIRES", "LAST USED", "LABEL"}}
		for _, token := range tokens {
			state, used := "active", "never"
			if token.RevokedAt != nil {
				state = "revoked"
			} else if !token.IsActive() {
				state = "expired"
			}
			if token.LastUsedAt != nil {
				used = token.LastUsedAt.Format(time.DateOnly)
			}
			rows = append(rows, []string{strconv.FormatInt(token.ID, 10), token.Hint, state, token.ExpiresAt.Format(time.DateOnly), used, token.Label})
		}
		return s.printTable(rows)
	})
}
