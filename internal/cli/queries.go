package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gias-register/gias/graph/persisted"
	"github.com/gias-register/gias/internal/app"
)

type queriesCommand struct {
	Push       queriesPushCommand       `cmd:"" help:"Register the operations in GraphQL files, or in an Apollo or Relay manifest."`
	List       queriesListCommand       `cmd:"" help:"List an account's registered operations."`
	Remove     queriesRemoveCommand     `cmd:"" help:"Remove a registered operation."`
	Check      queriesCheckCommand      `cmd:"" help:"Say which registered operations a schema would break."`
	Deprecated queriesDeprecatedCommand `cmd:"" help:"Say who still uses deprecated fields."`
}

type queriesPushCommand struct {
	Paths   []string `arg:"" type:"path" help:"Files, or folders of .graphql and .gql files."`
	Email   string   `help:"The account. With --url, it is by default the token's."`
	Public  bool     `help:"Let anyone call the operations by hash."`
	Replace bool     `env:"-" help:"Let --public, or its absence, change operations that are already registered."`
	URL     string   `name:"url" placeholder:"URL" help:"A register to push to over HTTP, in place of the database."`
	Token   string   `help:"The bearer token for --url."`
}

func (c *queriesPushCommand) Validate() error {
	if (c.URL == "" && c.Email == "") || (c.URL != "" && c.Token == "") {
		return errors.New("give --email, or --url with --token or GIAS_TOKEN")
	}
	return nil
}

func (c *queriesPushCommand) Run(ctx context.Context, s *session) error {
	sources, err := readSources(c.Paths, ".graphql", ".gql")
	if err != nil {
		return err
	}
	options := persisted.Options{IsPublic: c.Public, Replace: c.Replace}
	if c.URL != "" {
		return s.printOperations(persisted.Push(ctx, c.URL, c.Token, c.Email, sources, options))
	}
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		return s.printOperations(a.Operations.Register(ctx, c.Email, sources, options))
	})
}

func (s *session) printOperations(operations []*persisted.Operation, err error) error {
	if err != nil {
		return err
	}
	rows := [][]string{{"DOCUMENT ID", "COST", "SHA-256"}}
	for _, operation := range operations {
		rows = append(rows, []string{operation.DocumentID(), strconv.Itoa(operation.Cost), operation.Hash})
	}
	return s.printTable(rows)
}

// readSources reads each file that is named, and those under each folder that have one of the extensions.
func readSources(paths []string, extensions ...string) (sources []persisted.Source, err error) {
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || (path != root && !slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))) {
				return err
			}
			text, err := readText(path)
			name, _ := filepath.Rel(filepath.Dir(root), path) // The path is under the root.
			sources = append(sources, persisted.Source{Name: name, Text: text})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if len(sources) == 0 {
		return nil, fmt.Errorf("there is no %s file in %s", strings.Join(extensions, " or "), strings.Join(paths, ", "))
	}
	return sources, nil
}

// readText reads UTF-8, or the UTF-16 that PowerShell writes.
func readText(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(content))
	return text, err
}

type queriesListCommand struct{ emailFlag }

func (c *queriesListCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		account, err := a.Auth.Account(ctx, c.Email)
		if err != nil {
			return err
		}
		return s.printOperations(a.Operations.Of(ctx, account))
	})
}

type queriesRemoveCommand struct {
	emailFlag
	ID string `arg:"" help:"NAME@VERSION, or NAME for every version."`
}

func (c *queriesRemoveCommand) Run(ctx context.Context, s *session) error {
	name, version, ok := persisted.ParseID(c.ID)
	if !ok {
		return fmt.Errorf("%q is neither NAME nor NAME@VERSION", c.ID)
	}
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		removed, err := a.Operations.Remove(ctx, c.Email, name, version)
		for _, version := range removed {
			s.printf("Removed %s@%d.\n", name, version)
		}
		return err
	})
}

type queriesCheckCommand struct {
	Schema []string `type:"path" placeholder:"PATH" help:"Schema files, or folders of them. By default, this program's own schema."`
}

func (c *queriesCheckCommand) Run(ctx context.Context, s *session) error {
	schema, err := c.loadSchema()
	if err != nil {
		return err
	}
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		verdicts, err := a.Operations.Check(ctx, schema)
		if err != nil {
			return err
		}
		broken := 0
		for _, verdict := range verdicts {
			broken += min(len(verdict.Problems), 1)
			for _, problem := range verdict.Problems {
				s.printf("%s %s breaks: %s\n", verdict.Email, verdict.DocumentID(), problem)
			}
			if len(verdict.Deprecated) > 0 {
				s.printf("%s %s uses what is deprecated: %s\n", verdict.Email, verdict.DocumentID(), strings.Join(verdict.Deprecated, ", "))
			}
		}
		if broken > 0 {
			return fmt.Errorf("the schema breaks %d of %d registered operations", broken, len(verdicts))
		}
		s.printf("The schema breaks none of %d registered operations.\n", len(verdicts))
		return nil
	})
}

func (c *queriesCheckCommand) loadSchema() (*ast.Schema, error) {
	if len(c.Schema) == 0 {
		return nil, nil
	}
	files, err := readSources(c.Schema, ".graphqls", ".graphql")
	if err != nil {
		return nil, err
	}
	sources := make([]*ast.Source, len(files))
	for i, file := range files {
		sources[i] = &ast.Source{Name: file.Name, Input: file.Text}
	}
	return gqlparser.LoadSchema(sources...)
}

type queriesDeprecatedCommand struct{}

func (queriesDeprecatedCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		uses, err := a.Operations.DeprecatedUses(ctx)
		if err != nil {
			return err
		}
		rows := [][]string{{"DEPRECATED", "USED BY", "REQUESTS", "LAST USED", "REGISTERED IN"}}
		for _, use := range uses {
			who, when := "the public", "never"
			if use.Email != nil {
				who = *use.Email
			}
			if use.LastUsedAt != nil {
				when = use.LastUsedAt.Format(time.DateOnly)
			}
			rows = append(rows, []string{use.Coordinate, who, fmt.Sprintf("%.0f", use.Requests), when, strings.Join(use.RegisteredOperations, ", ")})
		}
		return s.printTable(rows)
	})
}
