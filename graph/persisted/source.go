package persisted

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/gias-register/gias/internal/base/fault"
)

// maxSourceTokens bounds the parser's work and its depth on one file.
const maxSourceTokens = 100_000

// Source is a file of GraphQL, or an Apollo or Relay manifest.
type Source struct {
	// Name stands for it in messages.
	Name string `json:"name"`
	Text string `json:"text"`
}

// candidate is one operation with the fragments that it needs.
type candidate struct {
	source, name, document string
	// alias is the id that a manifest gave it.
	alias string
}

func (c candidate) fault(format string, args ...any) error {
	return fault.Invalid("sources", "%s: %s: %s", c.source, c.name, fmt.Sprintf(format, args...))
}

// readSources finds the operations in sources, and joins every fault. GraphQL files share their fragments.
func readSources(sources []Source) ([]candidate, error) {
	var (
		candidates []candidate
		faults     []error
		files      []graphQLFile
	)
	for i, source := range sources {
		source.Name = cmp.Or(source.Name, fmt.Sprint("source ", i+1))
		source.Text = strings.TrimPrefix(source.Text, "\uFEFF")
		if isManifest(source) {
			found, err := readManifest(source)
			candidates, faults = append(candidates, found...), append(faults, err)
			continue
		}
		parsed, err := parse(source)
		files, faults = append(files, graphQLFile{source, parsed}), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	found, err := splitFiles(files)
	return append(candidates, found...), err
}

func isManifest(source Source) bool {
	return strings.HasSuffix(strings.ToLower(source.Name), ".json") || json.Valid([]byte(source.Text))
}

func parse(source Source) (*ast.QueryDocument, error) {
	parsed, err := parser.ParseQueryWithTokenLimit(&ast.Source{Name: source.Name, Input: source.Text}, maxSourceTokens)
	if err != nil {
		return nil, fault.Invalid("sources", "%s: %s", source.Name, strings.TrimPrefix(err.Error(), source.Name+":"))
	}
	for _, operation := range parsed.Operations {
		if operation.Name == "" {
			return nil, fault.Invalid("sources", "%s: the operation on line %d needs a name", source.Name, operation.Position.Line)
		}
	}
	return parsed, nil
}

// readManifest keeps each document exactly as it is, since clients compute its hash for themselves.
func readManifest(source Source) (candidates []candidate, err error) {
	type entry struct{ ID, Body string }
	var apollo struct {
		Format     string
		Operations []entry
	}
	var relay map[string]string
	switch text := []byte(source.Text); {
	case json.Unmarshal(text, &apollo) == nil && apollo.Format == "apollo-persisted-query-manifest":
	case json.Unmarshal(text, &relay) == nil:
		for _, id := range slices.Sorted(maps.Keys(relay)) {
			apollo.Operations = append(apollo.Operations, entry{ID: id, Body: relay[id]})
		}
	default:
		return nil, fault.Invalid("sources",
			"%s is neither an Apollo manifest nor a Relay one, which is a JSON object of ids and documents", source.Name)
	}
	var faults []error
	for _, entry := range apollo.Operations {
		where := fmt.Sprintf("%s (%.64s)", source.Name, entry.ID)
		parsed, err := parse(Source{Name: where, Text: entry.Body})
		switch {
		case err != nil:
			faults = append(faults, err)
		case len(parsed.Operations) != 1:
			faults = append(faults, fault.Invalid("sources", "%s: a manifest's document must hold one operation", where))
		default:
			candidates = append(candidates, candidate{source: source.Name, name: parsed.Operations[0].Name, document: entry.Body, alias: entry.ID})
		}
	}
	return candidates, errors.Join(faults...)
}

type graphQLFile struct {
	Source
	parsed *ast.QueryDocument
}

// splitFiles gives each operation its own document. A file that is already one is kept as it is, so its hash holds.
func splitFiles(files []graphQLFile) ([]candidate, error) {
	shared := map[string][]*ast.FragmentDefinition{}
	for _, file := range files {
		for _, fragment := range file.parsed.Fragments {
			shared[fragment.Name] = append(shared[fragment.Name], fragment)
		}
	}
	var candidates []candidate
	for _, file := range files {
		for _, operation := range file.parsed.Operations {
			if len(candidates) == MaxOperations {
				return nil, errTooMany
			}
			found := candidate{source: file.Name, name: operation.Name, document: file.Text}
			needs := fragmentNeeds{home: operation.Position.Src, shared: shared, seen: map[string]bool{}}
			needs.collect(operation.SelectionSet)
			if needs.ambiguous != "" {
				return nil, found.fault("more than one file defines the fragment %s", needs.ambiguous)
			}
			if len(file.parsed.Operations) > 1 || needs.borrowed || len(needs.fragments) != len(file.parsed.Fragments) {
				var text strings.Builder
				formatter.NewFormatter(&text, formatter.WithIndent("  ")).FormatQueryDocument(
					&ast.QueryDocument{Operations: ast.OperationList{operation}, Fragments: needs.fragments})
				found.document = text.String()
			}
			if len(found.document) > maxDocumentBytes {
				return nil, found.tooLong()
			}
			candidates = append(candidates, found)
		}
	}
	return candidates, nil
}

// fragmentNeeds gathers the fragments that an operation reaches, preferring those of its own file.
type fragmentNeeds struct {
	home   *ast.Source
	shared map[string][]*ast.FragmentDefinition
	seen   map[string]bool

	fragments ast.FragmentDefinitionList
	borrowed  bool
	ambiguous string
}

func (n *fragmentNeeds) collect(selections ast.SelectionSet) {
	for _, selection := range selections {
		switch selection := selection.(type) {
		case *ast.Field:
			n.collect(selection.SelectionSet)
		case *ast.InlineFragment:
			n.collect(selection.SelectionSet)
		case *ast.FragmentSpread:
			n.add(selection.Name)
		}
	}
}

func (n *fragmentNeeds) add(name string) {
	definitions := n.shared[name]
	if n.seen[name] || len(definitions) == 0 {
		return // Validation reports one that is missing.
	}
	n.seen[name] = true
	i := slices.IndexFunc(definitions, func(d *ast.FragmentDefinition) bool { return d.Position.Src == n.home })
	if i < 0 {
		i, n.borrowed = 0, true
		if len(definitions) > 1 {
			n.ambiguous = name
		}
	}
	n.fragments = append(n.fragments, definitions[i])
	n.collect(definitions[i].SelectionSet)
}
