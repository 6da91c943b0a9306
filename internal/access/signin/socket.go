package signin

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

// Sockets signs GraphQL's WebSockets in, and keeps their viewers up to date.
type Sockets struct{ Accounts *auth.Service }

type socketKey struct{}

// Init sets a connection's viewer from the Authorization entry of its first message, if it has one.
func (s Sockets) Init(ctx context.Context, payload transport.InitPayload) (context.Context, *transport.InitPayload, error) {
	if payload.Authorization() != "" {
		token, _ := bearerToken(payload.Authorization())
		viewer, err := s.Accounts.AuthenticateToken(ctx, token)
		if err != nil {
			return ctx, nil, presentable(err)
		}
		ctx = s.Accounts.Watch(auth.WithViewer(ctx, viewer))
	}
	return context.WithValue(ctx, socketKey{}, true), nil, nil
}

// InterceptOperation reads the viewer again for each operation on a socket, as a new request would.
func (s Sockets) InterceptOperation(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	if ctx.Value(socketKey{}) == nil {
		return next(ctx)
	}
	viewer, err := s.Accounts.Refresh(ctx)
	if err != nil {
		refusal := presentable(err)
		return graphql.OneShot(&graphql.Response{Errors: gqlerror.List{
			{Message: refusal.Message, Extensions: map[string]any{"code": refusal.Code}},
		}})
	}
	return next(auth.WithViewer(ctx, viewer))
}

// ExtensionName implements [graphql.HandlerExtension].
func (Sockets) ExtensionName() string { return "SocketViewer" }

// Validate implements [graphql.HandlerExtension].
func (Sockets) Validate(graphql.ExecutableSchema) error { return nil }

func presentable(err error) *fault.Error {
	if code := fault.CodeOf(err); code != fault.Internal {
		return fault.New(code, "%s", err)
	}
	return fault.New(fault.Unavailable, "Credentials cannot be checked at the moment.")
}
