package graph

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
)

// presentError gives every error a code, and replaces the text of those not written for the client.
func presentError(ctx context.Context, err error) *gqlerror.Error {
	presented := graphql.DefaultErrorPresenter(ctx, err)
	if _, coded := presented.Extensions["code"]; coded {
		return presented
	}
	known, ok := errors.AsType[*fault.Error](err)
	if !ok {
		known = faultFor(ctx, presented)
	}
	presented.Message = known.Message
	errcode.Set(presented, string(known.Code))
	if known.Field != "" {
		presented.Extensions["field"] = known.Field
	}
	return presented
}

func faultFor(ctx context.Context, err *gqlerror.Error) *fault.Error {
	field := graphql.GetFieldContext(ctx)
	switch {
	case field != nil && field.Field.Field != nil && len(field.Field.Arguments) > 0 && field.Args == nil:
		// The resolver never ran, because an argument could not be read.
		return fault.Invalid(argumentIn(err, len(field.Path())), "%s", err.Message)
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return fault.New(fault.Unavailable, "the request ran out of time")
	case db.DiskFull(err) != nil:
		slog.ErrorContext(ctx, "the disk is full", "error", err.Message)
		return fault.New(fault.Unavailable, "the register's disk is full, so nothing can be saved until its operators make room")
	case db.IsOutage(err):
		return fault.New(fault.Unavailable, "the database is unavailable; try again shortly")
	case errors.Is(err, sharing.ErrOvertaken):
		return fault.New(fault.Unavailable, "the register changed during the request; try again")
	default:
		slog.ErrorContext(ctx, "resolving a GraphQL field", "path", err.Path.String(), "error", err.Message)
		return fault.New(fault.Internal, "something went wrong on our side")
	}
}

// argumentIn returns the part of an error's path that lies within the field's arguments.
func argumentIn(err *gqlerror.Error, fieldDepth int) string {
	return err.Path[min(fieldDepth, len(err.Path)):].String()
}

func recoverPanic(_ context.Context, cause any) error {
	return fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
}

func badRequest(message string) *gqlerror.Error {
	return gqlerror.Wrap(fault.New(fault.BadInput, "%s", message))
}
