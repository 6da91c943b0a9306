package register_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

type object = map[string]any

// selectAll returns a selection of every public field that files carry.
func selectAll(table *register.Table) string {
	var selection strings.Builder
	for _, field := range table.Public {
		text := field.Name
		if field.List != nil {
			text += " { code name }"
		}
		if field.Part != nil {
			text = field.Part.Name + " { " + text + " }"
		}
		selection.WriteString(text + " ")
	}
	return selection.String()
}

// fetch reads the records that the lines name, 100 at a time, and visits each with its line.
func fetch(t *testing.T, node *apptest.Node, table *register.Table, lines []line, more string, visit func(line, object)) {
	t.Helper()
	key := table.Fields[0]
	root := map[*register.Table]string{register.Establishments: "establishmentsByUrn", register.Groups: "groupsByUid", register.Governors: "governorsByGid"}
	query := fmt.Sprintf("query($keys: [Int!]!) { list: %s(%ss: $keys) { %s %s } }", root[table], key.Name, selectAll(table), more)
	for page := range slices.Chunk(lines, 100) {
		keys := make([]int, len(page))
		for i, l := range page {
			keys[i] = l.number(key.Headers...)
		}
		var answer struct {
			Data   struct{ List []object }
			Errors []object
		}
		require.NoError(t, json.Unmarshal([]byte(node.Post(query, apptest.Vars{"keys": keys}).Body), &answer))
		require.Empty(t, answer.Errors)
		for i, l := range page {
			visit(l, answer.Data.List[i])
		}
	}
}

func requireSame(t *testing.T, table *register.Table, l line, record object, namesAreCurrent bool) {
	t.Helper()
	require.NotNil(t, record, "%s is missing", l.cells[0])
	for _, field := range table.Public {
		if !slices.ContainsFunc(field.Headers, l.has) && !slices.ContainsFunc(field.CodeHeaders, l.has) {
			continue
		}
		holder := record
		if field.Part != nil {
			holder, _ = record[field.Part.Name].(object)
		}
		if !agrees(l, field, holder[field.Name], namesAreCurrent) {
			require.Failf(t, "a value differs", "%s %s: %s is %#v, and the file has %q %q",
				table.Name, l.cells[0], field.Name, holder[field.Name], l.get(field.CodeHeaders...), l.get(field.Headers...))
		}
	}
}

// requireRelations compares a list of memberships or links with its lines, which are keyed by the other end.
func requireRelations(t *testing.T, table *register.Table, lines []line, list any) {
	t.Helper()
	records := list.([]any)
	require.Len(t, records, len(lines))
	other := table.Fields[1]
	slices.SortFunc(lines, func(a, b line) int { return a.number(other.Headers...) - b.number(other.Headers...) })
	for i, l := range lines {
		requireSame(t, table, l, records[i].(object), true)
	}
}

func byURN(lines []line) map[int][]line {
	grouped := map[int][]line{}
	for _, l := range lines {
		grouped[l.number("URN")] = append(grouped[l.number("URN")], l)
	}
	return grouped
}
