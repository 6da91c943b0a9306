package app

import (
	"cmp"
	"context"
	"log/slog"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/signin"
	"github.com/gias-register/gias/internal/upstream/notify"
)

// AccountsConfig holds the settings for signing in and for email.
type AccountsConfig struct {
	PublicURL string            `name:"public-url" placeholder:"URL" help:"Where browsers reach this register, such as https://register.example."`
	AdminURL  string            `name:"admin-url" placeholder:"URL" help:"Where browsers reach the administrative listener, if there is one."`
	OIDC      signin.OIDCConfig `embed:"" prefix:"oidc-"`
	Notify    notify.Config     `embed:"" prefix:"notify-"`
}

func (a *App) openAccounts(context.Context) (err error) {
	a.Auth = auth.NewService(a.Pool)
	config := signin.Config{PublicURL: a.Config.PublicURL, AdminURL: a.Config.AdminURL, OIDC: a.Config.OIDC, Logger: slog.Default()}
	if a.Config.signInAPIOff() == "" {
		config.Directory = a.Config.signInAPI()
	}
	if a.SignIn, err = signin.New(a.Auth, config); err != nil {
		return err
	}
	a.Mailer, err = notify.NewMailer(a.Pool, a.Queue, a.Config.Notify, a.Config.PublicURL)
	return err
}

// SignInLink returns a one-time link to the site on which the account works: a path alone if that has no known address.
func (a *App) SignInLink(ctx context.Context, email string) (string, error) {
	secret, err := a.Auth.CreateLink(ctx, email)
	if err != nil {
		return "", err
	}
	account, err := auth.AccountByEmail(ctx, a.Pool, email)
	if err != nil {
		return "", err
	}
	if account.Viewer().In(auth.BackOffice, auth.Ops) {
		return signin.LinkURL(cmp.Or(a.Config.AdminURL, a.Config.PublicURL), secret), nil
	}
	return signin.LinkURL(a.Config.PublicURL, secret), nil
}
