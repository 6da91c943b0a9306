package persisted

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/quota"
)

// Accounting is the extension that charges an operation to its partner, and notes what it uses that is deprecated.
// It must come after the limits, which work out the cost.
type Accounting struct {
	Registry *Registry
	Meter    *quota.Meter
}

// ExtensionName implements [graphql.HandlerExtension].
func (Accounting) ExtensionName() string { return "Accounting" }

// Validate implements [graphql.HandlerExtension].
func (Accounting) Validate(graphql.ExecutableSchema) error { return nil }

// MutateOperationContext implements [graphql.OperationContextMutator].
func (a Accounting) MutateOperationContext(ctx context.Context, prepared *graphql.OperationContext) *gqlerror.Error {
	if err := a.Meter.Charge(ctx, graph.ResponseHeader(ctx), callOf(prepared, graph.CostOf(prepared))); err != nil {
		return gqlerror.WrapIfUnwrapped(err)
	}
	for _, coordinate := range deprecatedIn(a.Registry.schema, prepared.Operation, prepared.Variables) {
		used := use{coordinate: coordinate}
		if account := auth.ViewerFrom(ctx).Account; account != nil {
			used.accountID = account.ID
		}
		a.Registry.uses.add(used, 1)
	}
	return nil
}

// InterceptResponse charges what an operation turned out to cost beyond its estimate.
func (a Accounting) InterceptResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	response := next(ctx)
	if response == nil || !graphql.HasOperationContext(ctx) {
		return response
	}
	prepared := graphql.GetOperationContext(ctx)
	if excess := graph.RealCostOf(ctx) - graph.CostOf(prepared); excess > 0 {
		a.Meter.Settle(ctx, callOf(prepared, excess))
	}
	return response
}

func callOf(prepared *graphql.OperationContext, cost int) quota.Call {
	call := quota.Call{Interface: quota.GraphQL, Cost: cost}
	if operation, ok := prepared.Extensions[registeredKey].(*Operation); ok && operation.Name != "" {
		call.Operation = operation.DocumentID()
	}
	return call
}
