package telemetry

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
)

const maxStatementText = 2000

// SQL returns the tracers that give each statement of a traced request or job a span. Arguments are never recorded.
func (t *Telemetry) SQL() []pgx.QueryTracer {
	if t.tracer == nil {
		return nil
	}
	return []pgx.QueryTracer{sqlTracer{t.tracer}}
}

type sqlTracer struct{ tracer trace.Tracer }

func (s sqlTracer) TraceQueryStart(ctx context.Context, _ *pgx.Conn, query pgx.TraceQueryStartData) context.Context {
	// Polling would otherwise make a trace of its own several times a second.
	if !trace.SpanFromContext(ctx).IsRecording() {
		return ctx
	}
	ctx, _ = s.tracer.Start(ctx, statementName(query.SQL), trace.WithSpanKind(trace.SpanKindClient), trace.WithAttributes(
		attribute.String("db.system.name", "postgresql"),
		attribute.String("db.query.text", strings.ToValidUTF8(query.SQL[:min(len(query.SQL), maxStatementText)], ""))))
	return ctx
}

func (sqlTracer) TraceQueryEnd(ctx context.Context, _ *pgx.Conn, result pgx.TraceQueryEndData) {
	span := trace.SpanFromContext(ctx)
	if refused, ok := errors.AsType[*pgconn.PgError](result.Err); ok {
		span.SetStatus(codes.Error, refused.Code) // The message may quote a value.
	} else if result.Err != nil {
		span.SetStatus(codes.Error, "no answer")
	}
	span.End()
}

// statementName returns the name that sqlc gave a statement, or else its first word.
func statementName(sql string) string {
	for word := range strings.FieldsSeq(strings.TrimPrefix(sql, "-- name:")) {
		return word
	}
	return "sql"
}
