// Package telemetry lets operators see into a node: logs, Prometheus metrics and OpenTelemetry traces.
package telemetry

import (
	"context"
	"io"
	"log/slog"
	"regexp"

	"go.opentelemetry.io/otel/trace"
)

const hidden = "[hidden]"

var (
	secretName = regexp.MustCompile(`(?i)password|secret|token|authorization|cookie|api_?key`)
	// Errors from clients of other services tend to quote the address that they called.
	secretInURL = regexp.MustCompile(`(?i)(://[^/:@\s]*:)[^@\s]+(@)|([?&][a-z_-]*(?:password|secret|token|key|sig|signature)=)[^&\s"]+`)
)

// NewLogger returns a logger of JSON or of plain text. Each line names the request and trace of its context.
// As a second line of defence, it hides values whose names or shapes mark them as secrets.
func NewLogger(w io.Writer, json bool, level slog.Level) *slog.Logger {
	options := &slog.HandlerOptions{Level: level, ReplaceAttr: hideSecrets}
	if json {
		return slog.New(contextHandler{slog.NewJSONHandler(w, options)})
	}
	return slog.New(contextHandler{slog.NewTextHandler(w, options)})
}

func hideSecrets(_ []string, attr slog.Attr) slog.Attr {
	if secretName.MatchString(attr.Key) {
		return slog.String(attr.Key, hidden)
	}
	if _, isError := attr.Value.Any().(error); isError || attr.Value.Kind() == slog.KindString {
		return slog.String(attr.Key, secretInURL.ReplaceAllString(attr.Value.String(), "${1}${3}"+hidden+"${2}"))
	}
	return attr
}

type contextHandler struct{ slog.Handler }

func (h contextHandler) Handle(ctx context.Context, record slog.Record) error {
	if id := RequestID(ctx); id != "" {
		record.AddAttrs(slog.String("request_id", id))
	}
	if span := trace.SpanContextFromContext(ctx); span.IsValid() {
		record.AddAttrs(slog.String("trace_id", span.TraceID().String()))
	}
	return h.Handler.Handle(ctx, record)
}

func (h contextHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return contextHandler{h.Handler.WithAttrs(attrs)}
}

func (h contextHandler) WithGroup(name string) slog.Handler {
	return contextHandler{h.Handler.WithGroup(name)}
}
