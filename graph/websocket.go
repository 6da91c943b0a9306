package graph

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/coder/websocket"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/serve/edge"
)

// MaxPerSocket bounds the operations, subscriptions above all, that one WebSocket has open.
const MaxPerSocket = 20

var (
	errSocketFull   = fault.New(fault.LimitExceeded, "a connection may have %d operations open", MaxPerSocket)
	errShuttingDown = fault.New(fault.Unavailable, "this node is shutting down; connect again")
)

func websocketTransport(init transport.WebsocketInitFunc) transport.Websocket {
	return transport.Websocket{
		// Any site may follow the public feed. Signing in has already refused a socket that
		// another site opens with a session's cookie.
		Implementation:        transport.CoderWebsocketImplementation{AcceptOptions: websocket.AcceptOptions{InsecureSkipVerify: true}},
		InitFunc:              init,
		InitTimeout:           10 * time.Second,
		KeepAlivePingInterval: keepAliveEvery,
		PingPongInterval:      keepAliveEvery,
		PayloadReadLimit:      new(int64(MaxBodyBytes)),
	}
}

// serveSocket serves a WebSocket. At shutdown it closes once its queries and mutations have been answered.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) *refusal {
	closing, err := edge.BeginStream(r.Context())
	if err != nil {
		return refusalOf(err)
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	connection := &socket{server: s, open: make(places, MaxPerSocket), closing: closing}
	defer context.AfterFunc(closing, func() {
		connection.answering.Lock()
		defer connection.answering.Unlock()
		cancel()
	})()
	s.websocket.Do(w, r.WithContext(ctx), connection)
	return nil
}

// socket runs one WebSocket's operations in the way that separate requests are run. It is a [graphql.GraphExecutor].
type socket struct {
	server  *Server
	open    places
	closing context.Context
	// answering is shared by the queries and mutations in progress.
	answering sync.RWMutex
}

func (c *socket) CreateOperationContext(ctx context.Context, params *graphql.RawParams) (*graphql.OperationContext, gqlerror.List) {
	if err := edge.AllowMessage(ctx); err != nil {
		return &graphql.OperationContext{}, failure(ctx, err).Errors
	}
	return c.server.executor.CreateOperationContext(ctx, params)
}

func (c *socket) DispatchError(ctx context.Context, list gqlerror.List) *graphql.Response {
	return c.server.executor.DispatchError(ctx, list)
}

// DispatchOperation relies on the transport, which ends an operation's context once it has sent its last message.
func (c *socket) DispatchOperation(ctx context.Context, prepared *graphql.OperationContext) (graphql.ResponseHandler, context.Context) {
	if !c.open.tryTake() {
		return graphql.OneShot(failure(ctx, errSocketFull)), ctx
	}
	context.AfterFunc(ctx, c.open.release)
	if prepared.Operation.Operation == ast.Subscription {
		return c.server.subscribe(ctx, prepared)
	}
	if c.closing.Err() != nil || !c.answering.TryRLock() {
		return graphql.OneShot(failure(ctx, errShuttingDown)), ctx
	}
	context.AfterFunc(ctx, c.answering.RUnlock)

	limited, cancel := context.WithTimeout(ctx, edge.DefaultLimits.AnswerTime)
	defer cancel()
	return graphql.OneShot(detached(c.server.inPlace(limited, func() outcome { return c.server.resolve(limited, prepared) }).response)), ctx
}
