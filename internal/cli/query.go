package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/base/fault"
)

// maxQueryBytes is what a request's body may hold over HTTP.
const maxQueryBytes = 1 << 20

type queryCommand struct {
	Query string `arg:"" optional:"" help:"A GraphQL query, or the name of a file that holds one. Without it, standard input is read."`

	Variables []string `name:"var" sep:"none" env:"-" placeholder:"NAME=VALUE" help:"A variable. A list or an object is written as JSON."`
	Operation string   `env:"-" placeholder:"NAME" help:"The operation to run, if there are several."`
}

func (c *queryCommand) Run(ctx context.Context, s *session) (err error) {
	params := &graphql.RawParams{OperationName: c.Operation}
	if params.Query, err = c.document(); err != nil {
		return err
	}
	if params.Variables, err = c.variables(params.Query); err != nil {
		return err
	}
	return s.withApp(ctx, func(a *app.App) error {
		execute, err := a.Client(ctx)
		if err != nil {
			return err
		}
		response := execute(ctx, params)
		encoder := json.NewEncoder(s.stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(response); err != nil || len(response.Errors) == 0 {
			return err
		}
		return errors.New(response.Errors[0].Message)
	})
}

func (c *queryCommand) document() (string, error) {
	source := os.Stdin
	switch {
	case strings.Contains(c.Query, "{"):
		return c.Query, nil
	case c.Query != "" && c.Query != "-":
		file, err := os.Open(c.Query)
		if err != nil {
			return "", fmt.Errorf("%q is neither a query, which has braces, nor a file: %w", c.Query, err)
		}
		defer file.Close()
		source = file
	case c.Query == "" && term.IsTerminal(int(source.Fd())):
		return "", statusError{error: errors.New(`give a query, as in: gias query '{ establishments { totalCount } }'`), status: statusUsage}
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), maxQueryBytes+1))
	if len(text) > maxQueryBytes {
		return "", fault.New(fault.LimitExceeded, "a query may have at most %d bytes", maxQueryBytes)
	}
	return string(text), err
}

// variables reads each value as JSON, unless it is none or the query declares text: a code such as 202 is no number.
func (c *queryCommand) variables(query string) (map[string]any, error) {
	document, err := parser.ParseQuery(&ast.Source{Input: query})
	if err != nil || document.Operations.ForName(c.Operation) == nil {
		return nil, nil //nolint:nilerr // Running it gives the error in its usual form.
	}
	declared, values := document.Operations.ForName(c.Operation).VariableDefinitions, map[string]any{}
	for _, variable := range c.Variables {
		name, text, hasValue := strings.Cut(variable, "=")
		definition := declared.ForName(name)
		if !hasValue || definition == nil {
			return nil, statusError{error: fmt.Errorf("--var %s is not NAME=VALUE for a variable that the query declares", variable), status: statusUsage}
		}
		var value any = text
		isJSON := !slices.Contains([]string{"String", "ID"}, definition.Type.Name()) || definition.Type.Elem != nil && strings.HasPrefix(text, "[")
		if isJSON && json.Valid([]byte(text)) {
			decoder := json.NewDecoder(strings.NewReader(text))
			decoder.UseNumber()
			_ = decoder.Decode(&value) // It is valid.
		}
		values[name] = value
	}
	return values, nil
}
