package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

const oldestMajor = 15

// ErrNotInstalled means that this machine has no PostgreSQL that gias can run.
var ErrNotInstalled = errors.New("PostgreSQL 15 or later is not installed: " +
	"run `apt-get install postgresql`, `dnf install postgresql-server` or `brew install postgresql@17`, " +
	"or set DATABASE_URL to a running server")

// Packages keep the server's programs off PATH, so that several versions can be installed.
var packageDirs = []string{
	"/usr/lib/postgresql/*/bin",         // Debian, Ubuntu
	"/usr/pgsql-*/bin",                  // RHEL, Fedora
	"/usr/libexec/postgresql*",          // Alpine
	"/usr/lib/postgresql*/bin",          // SUSE
	"/opt/homebrew/opt/postgresql*/bin", // Homebrew
	"/usr/local/opt/postgresql*/bin",
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
	"/usr/local/pgsql/bin", // built from source
}

var majorPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// Program is one installed version of one of PostgreSQL's programs.
type Program struct {
	Path  string
	Major int
}

// Find lists the installed versions of a program, such as pg_dump, newest first.
func Find(ctx context.Context, name string) []Program {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	if prefix := os.Getenv("CONDA_PREFIX"); prefix != "" {
		dirs = append(dirs, filepath.Join(prefix, "bin"))
	}
	for _, pattern := range packageDirs {
		matches, _ := filepath.Glob(pattern) // The patterns are well formed.
		dirs = append(dirs, matches...)
	}

	var found []Program
	for _, dir := range dirs {
		// A program's companions lie beside the file itself, and perhaps not beside a link to it.
		// Debian's links lead to a wrapper, which picks a version of its own.
		path, err := filepath.EvalSymlinks(filepath.Join(dir, name))
		if err != nil || !filepath.IsAbs(path) || filepath.Base(path) != name {
			continue
		}
		version, _ := exec.CommandContext(ctx, path, "--version").Output() // One that cannot run is passed over.
		if match := majorPattern.FindSubmatch(version); match != nil {
			if major, _ := strconv.Atoi(string(match[1])); major >= oldestMajor {
				found = append(found, Program{Path: path, Major: major})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Program) int { return b.Major - a.Major })
	return found
}

// programsFor returns the folder of the programs that open data of a major version; for "", the newest.
func programsFor(ctx context.Context, major string) (string, error) {
	installed := Find(ctx, "pg_ctl")
	if len(installed) == 0 {
		return "", errors.Join(ctx.Err(), ErrNotInstalled)
	}
	for _, program := range installed {
		if major == "" || major == strconv.Itoa(program.Major) {
			return filepath.Dir(program.Path), nil
		}
	}
	return "", fmt.Errorf(`the data was written by PostgreSQL %[1]s, which is not installed, and %[2]d cannot open it.
To go on as before, install PostgreSQL %[1]s. To move the data to the newest version installed:
  1. install PostgreSQL %[1]s beside it
  2. gias backup register.zip
  3. move the folder "postgres" out of the data folder
  4. gias restore register.zip`, major, installed[0].Major)
}
