// Package graph serves GraphQL: over HTTP, over server-sent events and WebSocket, and in process.
package graph

import (
	"context"
	"net/http"
	"runtime"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/graph/compiled"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/cache"
	"github.com/gias-register/gias/internal/read/published"
)

const keepAliveEvery = 15 * time.Second

// Config holds what a Server needs.
type Config struct {
	Schema    compiled.Schema
	Published *published.Register
	// ResponseMemory is how many bytes of whole responses to keep. Zero keeps none.
	ResponseMemory int
	// PublicMaxAge is how long other caches may keep an answer to an anonymous GET.
	PublicMaxAge time.Duration
	// Extensions run before the limits are checked, in order.
	Extensions []graphql.HandlerExtension
	// WebsocketInit may sign a connection in, from its first message.
	WebsocketInit transport.WebsocketInitFunc
}

// Server answers GraphQL requests.
type Server struct {
	published *published.Register
	executor  *executor.Executor
	responses *responseCache
	maxAge    time.Duration
	websocket transport.Websocket
	// compressed serves those whose answers may be compressed.
	compressed http.Handler

	running, writing, labouring, subscribed, delivering, uploading places

	// Tally counts look-ups in the response cache.
	Tally cache.Tally
	// Queries counts those that were executed.
	Queries QueryCounts
}

// NewServer returns a server of config.Schema.
func NewServer(config Config) *Server {
	s := &Server{
		published:  config.Published,
		responses:  newResponseCache(config.ResponseMemory),
		running:    make(places, MaxRunning),
		writing:    make(places, MaxWriting),
		subscribed: make(places, MaxSubscriptions),
		uploading:  make(places, MaxUploads),
		maxAge:     config.PublicMaxAge,
		labouring:  make(places, max(1, runtime.GOMAXPROCS(0)/2)),
		delivering: make(places, maxDelivering),
		websocket:  websocketTransport(config.WebsocketInit),
	}
	s.executor = executor.New(executable{bound: config.Schema, plans: compiled.NewPlans(config.Schema), queries: &s.Queries})
	s.compressed = compressing(http.HandlerFunc(s.respond))
	documents := newDocumentCache()
	s.executor.SetQueryCache(documents)
	s.executor.SetParserTokenLimit(limits.MaxTokens)
	s.executor.SetErrorPresenter(presentFirstErrors)
	s.executor.SetRecoverFunc(recoverPanic)
	s.executor.Use(extension.Introspection{})
	for _, added := range config.Extensions {
		s.executor.Use(added)
	}
	s.executor.Use(guard{documents: documents})
	s.executor.AroundRootFields(resolveInTurn)
	s.executor.AroundFields(countFields)
	s.executor.AroundResponses(s.withOperation)
	s.executor.AroundResponses(s.measure)
	s.executor.AroundResponses(s.stamp)
	return s
}

// Use adds an extension that runs after the limits are checked, and so may call [CostOf] and [RealCostOf].
// It must be called before the server is first used.
func (s *Server) Use(added graphql.HandlerExtension) { s.executor.Use(added) }

// Execute runs a query or a mutation in process, for the viewer in ctx.
func (s *Server) Execute(ctx context.Context, params *graphql.RawParams) *graphql.Response {
	return detached(s.run(ctx, params, queriesAndMutations).response)
}

// outcome is a response, with what its transport and the response cache need to know of it.
type outcome struct {
	response *graphql.Response
	// refused means that the operation never ran, and mutationRefused that the reason was its kind.
	refused, mutationRefused bool
	overloaded               bool
	// operation is set if the response may be reused.
	operation *operation.Operation
	name      string
	// kept takes the place of a response, and is true at revision. The node has been out of touch for stale.
	kept     *keptResponse
	revision int
	stale    time.Duration
	// subscription takes the place of a response. It is yet to be started.
	subscription *graphql.OperationContext
}

// kinds says which operations a request may hold.
type kinds int

const (
	queriesOnly kinds = iota
	queriesAndMutations
	subscriptionsToo
)

// run checks an operation, and resolves it unless it is a subscription.
func (s *Server) run(ctx context.Context, params *graphql.RawParams, allowed kinds) outcome {
	return s.inPlace(ctx, func() outcome {
		ctx := graphql.StartOperationTrace(ctx)
		prepared, errs := s.executor.CreateOperationContext(ctx, params)
		switch {
		case len(errs) > 0:
			return s.refuse(ctx, prepared, errs...)
		case prepared.Operation.Operation == ast.Subscription && allowed == subscriptionsToo:
			return outcome{subscription: prepared}
		case prepared.Operation.Operation == ast.Subscription:
			return s.refuse(ctx, prepared, badRequest("a subscription needs WebSocket, or a POST with Accept: text/event-stream"))
		case prepared.Operation.Operation == ast.Mutation && allowed == queriesOnly:
			result := s.refuse(ctx, prepared, badRequest("a mutation needs POST"))
			result.mutationRefused = true
			return result
		default:
			return s.resolve(ctx, prepared)
		}
	})
}

func (s *Server) refuse(ctx context.Context, prepared *graphql.OperationContext, errs ...*gqlerror.Error) outcome {
	return outcome{response: s.executor.DispatchError(graphql.WithOperationContext(ctx, prepared), errs), refused: true}
}

// resolve answers a query or a mutation, from whichever transport.
func (s *Server) resolve(ctx context.Context, prepared *graphql.OperationContext) outcome {
	isQuery := prepared.Operation.Operation == ast.Query
	if !isQuery {
		if !s.writing.tryTake() {
			return overloaded(ctx)
		}
		defer s.writing.release()
	}
	resolving, op := operation.Start(ctx, s.published)
	next, resolving := s.executor.DispatchOperation(resolving, prepared)
	response := next(resolving)
	if response == nil {
		return outcome{response: s.refuse(ctx, prepared, presentError(ctx, context.Cause(ctx))).response}
	}
	result := outcome{response: response, name: prepared.Operation.Name}
	if isQuery && len(response.Errors) == 0 && !op.IsVolatile() {
		result.operation = op
	}
	return result
}

// subscribe starts a subscription, from whichever transport, and keeps it until ctx ends.
func (s *Server) subscribe(ctx context.Context, prepared *graphql.OperationContext) (graphql.ResponseHandler, context.Context) {
	if !s.subscribed.tryTake() {
		return graphql.OneShot(failure(ctx, errOverloaded)), ctx
	}
	context.AfterFunc(ctx, s.subscribed.release)
	return s.executor.DispatchOperation(ctx, prepared)
}

// withOperation gives an operation to a response that has none, such as a subscription's event.
func (s *Server) withOperation(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	if operation.From(ctx) == nil {
		ctx, _ = operation.Start(ctx, s.published)
	}
	return next(ctx)
}

// stamp states a response's revision and cost.
func (s *Server) stamp(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	response := next(ctx)
	if response == nil {
		return nil
	}
	if response.Extensions == nil {
		response.Extensions = map[string]any{}
	}
	response.Extensions["revision"] = operation.From(ctx).Snapshot().Revision()
	if stale := s.published.Staleness(); stale > 0 {
		response.Extensions["staleSeconds"] = int(stale.Seconds())
	}
	if graphql.HasOperationContext(ctx) {
		cost := RealCostOf(ctx)
		response.Extensions["cost"] = cost
		if response.Data != nil {
			batchOf(ctx).spend(cost)
		}
	}
	return response
}
