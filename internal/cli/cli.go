// Package cli is the command line: one file a command.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"github.com/gias-register/gias/db"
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

// commands is the command line. printHelp explains the tag "settings".
type commands struct {
	app.Config `embed:"" group:"Settings"`

	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve  serveCommand  `cmd:"" group:"Run" settings:"*" help:"Serve the API and the pages, and work jobs."`
	Worker workerCommand `cmd:"" group:"Run" settings:"*" help:"Work jobs, and serve nothing."`
	Demo   demoCommand   `cmd:"" group:"Run" settings:"data-dir" help:"Serve an invented register, from a data folder of its own."`

	Import importCommand `cmd:"" group:"Load and change" settings:"+download-url,encryption-keys" help:"Load official files, and return once they are published."`
	Bulk   bulkCommand   `cmd:"" group:"Load and change" settings:"+encryption-keys,lost-keys" help:"Preview a sheet of changes and, with --confirm, apply it."`

	Query queryCommand `cmd:"" group:"Ask" help:"Run a GraphQL query as the public, and print its answer as JSON."`
	SQL   sqlCommand   `cmd:"" name:"sql" group:"Ask" help:"Open a read-only psql on the public views."`
	Match matchCommand `cmd:"" group:"Ask" help:"Match a list of schools or trusts to the register, and print it as CSV."`

	Mirror mirrorCommand `cmd:"" group:"Copy" settings:"log-level,log-format" help:"Keep a copy of a gias in your own PostgreSQL. It needs no register here."`

	User    userCommand    `cmd:"" group:"Give access" help:"Manage accounts."`
	Token   tokenCommand   `cmd:"" group:"Give access" help:"Manage bearer tokens."`
	Partner partnerCommand `cmd:"" group:"Give access" help:"Manage partners' limits and old credentials."`
	Queries queriesCommand `cmd:"" group:"Give access" help:"Manage partners' registered operations."`
	Role    roleCommand    `cmd:"" group:"Give access" help:"Manage read-only database roles."`

	Job       jobCommand       `cmd:"" group:"Look after" help:"List, start and schedule jobs."`
	Cache     cacheCommand     `cmd:"" group:"Look after" settings:"+redis-url" help:"Manage the caches."`
	Archive   archiveCommand   `cmd:"" group:"Look after" settings:"+archive-database-url,archive-wait" help:"Copy to the archive."`
	Verify    verifyCommand    `cmd:"" group:"Look after" settings:"+redis-url,encryption-keys,lost-keys" help:"Compare the register with its history, the sharing projection and the caches."`
	Backup    backupCommand    `cmd:"" group:"Look after" settings:"+archive-database-url,encryption-keys" help:"Write the databases to one file, while they are in use."`
	Restore   restoreCommand   `cmd:"" group:"Look after" settings:"+archive-database-url,encryption-keys,lost-keys" help:"Load a backup."`
	Recovered recoveredCommand `cmd:"" group:"Look after" help:"Say that the database has gone back, as after point-in-time recovery."`

	Completion completionCommand `cmd:"" group:"Set up" settings:"" help:"Print a shell's completion script."`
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
	return errors.Join(a.Embedded.Explain(work(a)), a.Close())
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
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, FlagsLast: true}),
		kong.Help(printHelp),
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
		s.warnf("gias: %v\nRun gias --help for the commands.\n", err)
		return statusUsage
	}
	s.directLogs()
	if err := command.Run(s); err != nil {
		s.warnf("gias: %v\n", cmp.Or(db.DiskFull(err), err))
		if exit, ok := errors.AsType[statusError](err); ok {
			return exit.status
		}
		return statusFailed
	}
	return 0
}
