package telemetry

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/vektah/gqlparser/v2/ast"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
)

// GraphQL returns the extension that measures operations. Their text and variables are never recorded.
func (t *Telemetry) GraphQL() graphql.HandlerExtension { return graphQLExtension{t} }

// WatchQueries reports how many queries a plan has executed alone, and how many needed gqlgen for some part.
func (t *Telemetry) WatchQueries(compiled, declined func() int64) {
	for result, count := range map[string]func() int64{"compiled": compiled, "declined": declined} {
		promauto.With(t.registry).NewCounterFunc(prometheus.CounterOpts{
			Name: "gias_graphql_queries_total", Help: "Queries that were executed, by whether all of each was compiled.",
			ConstLabels: prometheus.Labels{"result": result},
		}, func() float64 { return float64(count()) })
	}
}

type graphQLExtension struct{ *Telemetry }

func (graphQLExtension) ExtensionName() string                   { return "Telemetry" }
func (graphQLExtension) Validate(graphql.ExecutableSchema) error { return nil }

func (e graphQLExtension) InterceptResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	began := time.Now()
	response := next(ctx)
	if response == nil {
		return nil
	}
	if graphql.HasOperationContext(ctx) {
		NoteOperation(ctx, nameOf(graphql.GetOperationContext(ctx)))
	}
	span := trace.SpanFromContext(ctx)
	if len(response.Errors) > 0 {
		code, _ := response.Errors[0].Extensions["code"].(string)
		e.graphQLErrors.WithLabelValues(code).Inc()
		span.SetStatus(codes.Error, code)
	}
	if response.Data == nil || !graphql.HasOperationContext(ctx) {
		return response
	}
	// A subscription's response takes as long as its event takes to happen.
	if operation := graphql.GetOperationContext(ctx).Operation; operation != nil && operation.Operation != ast.Subscription {
		kind := string(operation.Operation)
		e.operations.WithLabelValues(kind, firstField(operation.SelectionSet)).Observe(time.Since(began).Seconds())
		if span.IsRecording() {
			span.SetAttributes(attribute.String("graphql.operation.type", kind), attribute.String("graphql.operation.name", operation.Name))
		}
	}
	return response
}

// nameOf goes by what the client called an operation that was refused before it was found.
func nameOf(prepared *graphql.OperationContext) string {
	if prepared.Operation != nil {
		return prepared.Operation.Name
	}
	return prepared.OperationName
}

// firstField labels an operation. The schema bounds the fields' names, where clients choose the operations'.
func firstField(set ast.SelectionSet) string {
	switch first := set[0].(type) {
	case *ast.InlineFragment:
		return firstField(first.SelectionSet)
	case *ast.FragmentSpread:
		return firstField(first.Definition.SelectionSet)
	case *ast.Field:
		return first.Name
	default:
		return ""
	}
}
