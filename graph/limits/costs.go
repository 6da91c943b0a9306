package limits

import (
	"encoding/binary"
	"slices"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// maxKnownCosts bounds what one operation remembers. Clients use few sizes of page.
const maxKnownCosts = 16

// Costs works out an operation's cost once for each set of sizes that its variables give.
// It is safe for concurrent use.
type Costs struct{ known atomic.Pointer[knownCosts] }

type knownCosts struct {
	// sizing names the variables on which the cost depends.
	sizing []string
	latest []knownCost
}

type knownCost struct {
	sizes string
	cost  int
}

// Of is [Cost], and must always be given the same operation.
func (c *Costs) Of(operation *ast.OperationDefinition, variables map[string]any) (int, error) {
	var latest []knownCost
	if known := c.known.Load(); known != nil {
		sizes := appendSizes(make([]byte, 0, 32), known.sizing, variables)
		for _, earlier := range known.latest {
			if earlier.sizes == string(sizes) {
				return allow(earlier.cost)
			}
		}
		latest = slices.Clone(known.latest[max(0, len(known.latest)+1-maxKnownCosts):])
	}
	// Which variables are consulted does not depend on their values.
	var sizing []string
	cost := costing{variables: variables, consulted: &sizing}.selections(operation.SelectionSet, noPage)
	c.known.Store(&knownCosts{sizing: sizing, latest: append(latest, knownCost{string(appendSizes(nil, sizing, variables)), cost})})
	return allow(cost)
}

func appendSizes(sizes []byte, sizing []string, variables map[string]any) []byte {
	for _, name := range sizing {
		switch value := variables[name].(type) {
		case nil:
			sizes = append(sizes, '-')
		case []any:
			sizes = binary.AppendVarint(append(sizes, '['), int64(len(value)))
		default:
			n, _ := graphql.UnmarshalInt(value)
			sizes = binary.AppendVarint(append(sizes, '='), int64(n))
		}
	}
	return sizes
}
