package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/gias-register/gias/db/roles"
	"github.com/gias-register/gias/internal/app"
)

type sqlCommand struct {
	Statement string `arg:"" optional:"" help:"A statement to run. Without one, psql reads standard input."`

	CSV bool `name:"csv" env:"-" help:"Print results as CSV."`
}

func (c *sqlCommand) Run(ctx context.Context, s *session) error {
	return s.withApp(ctx, func(a *app.App) error {
		// Ctrl-C is for psql, which cancels its statement and goes on. The embedded database must outlast it.
		interrupts := make(chan os.Signal, 1)
		signal.Notify(interrupts, os.Interrupt)
		defer signal.Stop(interrupts)
		ctx, stop := signal.NotifyContext(context.WithoutCancel(ctx), syscall.SIGTERM, syscall.SIGHUP)
		defer stop()

		psql, isConfined, err := roles.Shell(ctx, a.Pool, c.arguments()...)
		if err != nil {
			return err
		}
		if !isConfined {
			s.warnf("This database user cannot create roles, so the session is read-only but can also see private tables.\n")
		}
		psql.Stdin, psql.Stdout, psql.Stderr = os.Stdin, s.stdout, s.stderr
		err = psql.Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			return fmt.Errorf("psql ended with %w", exit)
		}
		return err
	})
}

func (c *sqlCommand) arguments() []string {
	args := []string{"--quiet", "--set=ON_ERROR_STOP=1"}
	if c.CSV {
		args = append(args, "--csv")
	}
	if c.Statement != "" {
		args = append(args, "--no-psqlrc", "--command", c.Statement)
	}
	return args
}
