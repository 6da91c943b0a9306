// Package cli is the command line: one file a command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/base/version"
)

// Exit statuses, besides 0.
const (
	statusFailed = 1
	statusUsage  = 2
	// statusRowsRefused means that some rows of a file were refused.
	statusRowsRefused = 3
)

type commands struct {
	app.Config `embed:"" group:"Settings"`

	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve  serveCommand  `cmd:"" help:"Serve the API and the pages, and work jobs."`
	Demo   demoCommand   `cmd:"" help:"Serve an invented register, from a data folder of its own."`
	Import importCommand `cmd:"" help:"Load official files, and return once they are published."`
	Bulk   bulkCommand   `cmd:"" help:"Preview a sheet of changes and, with --confirm, apply it."`
	Worker workerCommand `cmd:"" help:"Work jobs, and serve nothing."`
	User   userCommand   `cmd:"" help:"Manage accounts."`
	Token  tokenCommand  `cmd:"" help:"Manage bearer tokens."`
	Job    jobCommand    `cmd:"" help:"List, start and schedule jobs."`
	Cache  cacheCommand  `cmd:"" help:"Manage the caches."`

	Partner partnerCommand `cmd:"" help:"Manage partners' limits and old credentials."`
	Queries queriesCommand `cmd:"" help:"Manage partners' registered operations."`
	Role    roleCommand    `cmd:"" help:"Manage read-only database roles."`

	Archive    archiveCommand    `cmd:"" help:"Copy to the archive."`
	Verify     verifyCommand     `cmd:"" help:"Compare the register with its history, the sharing projection and the caches."`
	Backup     backupCommand     `cmd:"" help:"Write the databases to one file, while they are in use."`
	Restore    restoreCommand    `cmd:"" help:"Load a backup."`
	Completion completionCommand `cmd:"" help:"Print a shell's completion script."`
	Complete   completeCommand   `cmd:"" name:"__complete" hidden:""`
}

// session is what a command's Run method gets.
type session struct {
	config         app.Config
	stdout, stderr io.Writer
}

// withApp runs work with the services open.
func (s *session) withApp(ctx context.Context, work func(*app.App) error) error {
	a, err := app.Open(ctx, s.config)
	if err != nil {
		return err
	}
	return errors.Join(work(a), a.Close())
}

func (s *session) printf(format string, args ...any) { _, _ = fmt.Fprintf(s.stdout, format, args...) }
func (s *session) warnf(format string, args ...any)  { _, _ = fmt.Fprintf(s.stderr, format, args...) }

// statusError ends a command with a particular exit status.
type statusError struct {
	error

	status int
}

//go:generate go run ./reference ../../docs/reference.md

// Model describes every command and setting.
func Model() *kong.Application { return newParser(&commands{}).Model }

func newParser(root *commands, options ...kong.Option) *kong.Kong {
	return kong.Must(root, append(options,
		kong.Name("gias"),
		kong.Description("An open register of England's schools, trusts and governors."),
		kong.DefaultEnvars("GIAS"),
		kong.Vars{"version": version.String()})...)
}

// Run runs a command line, and returns its exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var root commands
	finished := false // By printing the help or the version.
	parser := newParser(&root,
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { finished = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if finished {
		return 0
	}
	s := &session{config: root.Config, stdout: stdout, stderr: stderr}
	if err != nil {
		s.warnf("gias: %v\nRun gias --help for the commands and settings.\n", err)
		return statusUsage
	}
	s.directLogs()
	if err := command.Run(s); err != nil {
		s.warnf("gias: %v\n", err)
		if exit, ok := errors.AsType[statusError](err); ok {
			return exit.status
		}
		return statusFailed
	}
	return 0
}
