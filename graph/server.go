// Package graph serves GraphQL: over HTTP, over server-sent events and WebSocket, and in process.
package graph

import (
	"context"
	"errors"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/cache"
	"github.com/gias-register/gias/internal/read/published"
)

const (
	keepAliveEvery = 15 * time.Second
	// maxAttempts bounds how often a query starts again because a revision overtook it.
	maxAttempts = 3
)

// Config holds what a Server needs.
type Config struct {
	Schema    graphql.ExecutableSchema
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
	// streams are the transports that gqlgen handles whole.
	streams []graphql.Transport

	running, writing, subscribed, uploading places

	// Tally counts look-ups in the response cache.
	Tally cache.Tally
}

// NewServer returns a server of config.Schema.
func NewServer(config Config) *Server {
	s := &Server{
		published:  config.Published,
		executor:   executor.New(config.Schema),
		responses:  newResponseCache(config.ResponseMemory),
		running:    make(places, MaxRunning),
		writing:    make(places, MaxWriting),
		subscribed: make(places, MaxSubscriptions),
		uploading:  make(places, MaxUploads),
		maxAge:     config.PublicMaxAge,
		streams: []graphql.Transport{
			websocketTransport(config.WebsocketInit),
			transport.SSE{KeepAlivePingInterval: keepAliveEvery},
		},
	}
	documents := newDocumentCache()
	s.executor.SetQueryCache(documents)
	s.executor.SetParserTokenLimit(limits.MaxTokens)
	s.executor.SetErrorPresenter(presentError)
	s.executor.SetRecoverFunc(recoverPanic)
	s.executor.Use(extension.Introspection{})
	for _, added := range config.Extensions {
		s.executor.Use(added)
	}
	s.executor.Use(guard{documents: documents})
	s.executor.AroundOperations(s.limitStreamed)
	s.executor.AroundResponses(s.stamp)
	return s
}

// Use adds an extension that runs after the limits are checked, and so may call [CostOf].
// It must be called before the server is first used.
func (s *Server) Use(added graphql.HandlerExtension) { s.executor.Use(added) }

// Execute runs a query or a mutation in process, for the viewer in ctx.
func (s *Server) Execute(ctx context.Context, params *graphql.RawParams) *graphql.Response {
	return s.run(ctx, params, false).response
}

// outcome is a response, with what its transport and the response cache need to know of it.
type outcome struct {
	response *graphql.Response
	// refused means that the operation never ran, and mutationRefused that the reason was its kind.
	refused, mutationRefused bool
	overloaded               bool
	// operation is set if the response may be reused.
	operation *operation.Operation
	cost      int
}

func (s *Server) run(ctx context.Context, params *graphql.RawParams, readOnly bool) outcome {
	if !s.running.take(ctx) {
		return overloaded(ctx)
	}
	defer s.running.release()

	ctx = graphql.StartOperationTrace(ctx)
	prepared, errs := s.executor.CreateOperationContext(ctx, params)
	refuse := func(errs ...*gqlerror.Error) *graphql.Response {
		return s.executor.DispatchError(graphql.WithOperationContext(ctx, prepared), errs)
	}
	switch {
	case len(errs) > 0:
		return outcome{response: refuse(errs...), refused: true}
	case prepared.Operation.Operation == ast.Subscription:
		return outcome{response: refuse(badRequest("a subscription needs WebSocket, or Accept: text/event-stream")), refused: true}
	case prepared.Operation.Operation == ast.Mutation && readOnly:
		return outcome{response: refuse(badRequest("a mutation needs POST")), refused: true, mutationRefused: true}
	}

	isQuery := prepared.Operation.Operation == ast.Query
	if !isQuery {
		if !s.writing.tryTake() {
			return overloaded(ctx)
		}
		defer s.writing.release()
	}
	for attempt := 1; ; attempt++ {
		resolving, op := operation.Start(ctx, s.published)
		next, resolving := s.executor.DispatchOperation(resolving, prepared)
		response := next(resolving)
		if response == nil {
			return outcome{response: refuse(presentError(ctx, context.Cause(ctx)))}
		}
		if isQuery && attempt < maxAttempts && errors.Is(response.Errors, sharing.ErrOvertaken) && s.published.Sync(ctx) == nil {
			continue
		}
		result := outcome{response: response, cost: CostOf(prepared)}
		if isQuery && len(response.Errors) == 0 && !op.IsVolatile() {
			result.operation = op
		}
		return result
	}
}

// stamp gives each response an operation, if it has none, and states its revision and cost.
func (s *Server) stamp(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	op := operation.From(ctx)
	if op == nil {
		ctx, op = operation.Start(ctx, s.published)
	}
	response := next(ctx)
	if response == nil {
		return nil
	}
	if response.Extensions == nil {
		response.Extensions = map[string]any{}
	}
	response.Extensions["revision"] = op.Snapshot().Revision()
	if stale := s.published.Staleness(); stale > 0 {
		response.Extensions["staleSeconds"] = int(stale.Seconds())
	}
	if graphql.HasOperationContext(ctx) {
		response.Extensions["cost"] = CostOf(graphql.GetOperationContext(ctx))
	}
	return response
}
