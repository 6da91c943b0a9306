package compiled

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/internal/base/memo"
)

// planMemory is room for some 800 typical plans.
const planMemory = 16 << 20

// Plans compiles queries, and keeps the plans that are most used.
type Plans struct {
	schema *ast.Schema
	types  map[string]*Type
	kept   memo.Cache[planKey, keptPlan]
}

type planKey struct {
	operation *ast.OperationDefinition
	// conditions has a letter for each Boolean variable, as any of them may decide a @skip or an @include.
	conditions string
}

type keptPlan struct {
	plan  *Plan
	bytes int
}

// NewPlans returns a compiler of a schema's queries.
func NewPlans(schema Schema) *Plans {
	return &Plans{schema: schema.Schema(), types: schema.Types(), kept: otter.Must(&otter.Options[planKey, keptPlan]{
		MaximumWeight: planMemory,
		Weigher:       func(_ planKey, kept keptPlan) uint32 { return uint32(kept.bytes) },
	})}
}

// For returns the plan of a validated query, or nil if it is left to gqlgen altogether.
func (p *Plans) For(ctx context.Context, prepared *graphql.OperationContext) *Plan {
	key := planKey{prepared.Operation, conditionsOf(prepared)}
	kept, ok := p.kept.GetIfPresent(key)
	if !ok {
		// A plan keeps its document in memory.
		const bytesPerStep, bytesPerCharacter = 300, 20
		kept = keptPlan{plan: compile(ctx, p.schema, p.types, prepared), bytes: bytesPerCharacter * len(prepared.RawQuery)}
		if kept.plan != nil {
			kept.bytes += bytesPerStep * kept.plan.steps
		}
		p.kept.Set(key, kept)
	}
	return kept.plan
}

func conditionsOf(prepared *graphql.OperationContext) string {
	conditions := make([]byte, 0, 16)
	for _, definition := range prepared.Operation.VariableDefinitions {
		if definition.Type.NamedType == "Boolean" {
			letter := byte('f')
			if isTrue, _ := prepared.Variables[definition.Variable].(bool); isTrue {
				letter = 't'
			}
			conditions = append(conditions, letter)
		}
	}
	return string(conditions)
}
