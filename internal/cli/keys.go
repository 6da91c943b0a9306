package cli

import (
	"context"
	"log/slog"

	"github.com/gias-register/gias/internal/app"
)

// withKeys is withApp for work that takes changes from people, and so needs every encryption key.
func (s *session) withKeys(ctx context.Context, work func(*app.App) error) error {
	return s.withApp(ctx, func(a *app.App) error {
		if err := a.CheckKeys(ctx); err != nil {
			return err
		}
		if !a.Keyring.CanSeal() {
			slog.WarnContext(ctx, "there is no encryption key, so governors' private values cannot be stored, and a chair's email and telephone are not required. "+
				"Make a key with `openssl rand -base64 32`, and give it to every process as GIAS_ENCRYPTION_KEYS")
		}
		return work(a)
	})
}
