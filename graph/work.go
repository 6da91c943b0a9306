package graph

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/graph/operation"
)

// work is what one response has really taken so far.
type work struct {
	answer limits.Answer
	errors atomic.Int64
	// rootField makes root fields take turns, so that a request has one processor however many aliases it has.
	rootField sync.Mutex
	// pace, if set, is called before each field, and may make it wait.
	pace func()
}

type workKey struct{}

func workOf(ctx context.Context) *work {
	current, _ := ctx.Value(workKey{}).(*work)
	return current
}

// RealCostOf returns the cost of the response that has just been resolved. It is [CostOf] the operation,
// unless its lists were longer, or its reading and searching harder, than that allowed for.
func RealCostOf(ctx context.Context) int {
	if !graphql.HasOperationContext(ctx) {
		return 0
	}
	return max(CostOf(graphql.GetOperationContext(ctx)), workOf(ctx).answer.Fields(), operation.From(ctx).Snapshot().Spent())
}

// measure gives a response its account of work. Two kinds take turns, so as to leave processors for the rest:
// queries that have proved heavy, and subscriptions' events, of which one edit may cause thousands.
func (s *Server) measure(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	current := &work{}
	var held places
	switch kindOf(ctx) {
	case ast.Subscription:
		// The response begins before its event has happened, so the place is taken by its first field.
		current.pace = sync.OnceFunc(func() {
			if s.delivering.await(ctx) {
				held = s.delivering
			}
		})
	case ast.Query:
		var queued sync.Once
		op := operation.From(ctx)
		current.pace = func() {
			if op.Snapshot().Spent() > heavyWork {
				queued.Do(func() {
					if s.labouring.take(ctx) { // One that has waited its time goes on without a place.
						held = s.labouring
					}
				})
			}
		}
	}
	defer func() {
		if held != nil {
			held.release()
		}
	}()
	return next(context.WithValue(ctx, workKey{}, current))
}

func kindOf(ctx context.Context) ast.Operation {
	if graphql.HasOperationContext(ctx) {
		if definition := graphql.GetOperationContext(ctx).Operation; definition != nil {
			return definition.Operation
		}
	}
	return ""
}

func resolveInTurn(ctx context.Context, next graphql.RootResolver) graphql.Marshaler {
	turn := &workOf(ctx).rootField
	turn.Lock()
	defer turn.Unlock()
	return next(ctx)
}

// countFields does for gqlgen what a plan does for itself. It refuses a list before its items are resolved,
// if they would take the answer past its limit.
func countFields(ctx context.Context, next graphql.Resolver) (any, error) {
	current := workOf(ctx)
	if current == nil { // A subscription's own field is resolved before its first response.
		return next(ctx)
	}
	if current.pace != nil {
		current.pace()
	}
	if !current.answer.HasRoomForFields() {
		return nil, limits.ErrTooManyFields
	}
	result, err := next(ctx)
	if err != nil {
		return nil, err
	}
	if !count(ctx, &current.answer, result) {
		return nil, limits.ErrTooManyFields
	}
	return result, nil
}

// count reports whether the answer has room for a list, or for a long text such as a file.
func count(ctx context.Context, answer *limits.Answer, result any) bool {
	switch value := reflect.Indirect(reflect.ValueOf(result)); value.Kind() {
	case reflect.String:
		return answer.AddText(value.Len())
	case reflect.Slice:
		if field := graphql.GetFieldContext(ctx).Field; value.Len() > 0 && field.Definition.Type.Elem != nil {
			return answer.AddList(value.Len(), limits.FieldsOfItem(field.Selections))
		}
	}
	return true
}

// presentFirstErrors leaves out the errors past the limit. One cause can fail every field of a long list.
func presentFirstErrors(ctx context.Context, err error) *gqlerror.Error {
	if errors.Is(err, limits.ErrTooManyFields) {
		return nil // It is reported once, for the whole answer.
	}
	if current := workOf(ctx); current != nil && current.errors.Add(1) > limits.MaxErrors {
		return nil
	}
	return presentError(ctx, err)
}
