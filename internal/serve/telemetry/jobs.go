package telemetry

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
	"github.com/tidwall/sjson"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// Jobs returns the middleware that measures jobs, and carries a request's id and trace to those that it enqueues.
func (t *Telemetry) Jobs() []rivertype.Middleware {
	return []rivertype.Middleware{&jobMiddleware{telemetry: t}}
}

type jobMiddleware struct {
	river.MiddlewareDefaults

	telemetry *Telemetry
}

// origin is kept in a job's metadata.
type origin struct {
	RequestID string                 `json:"request_id,omitempty"`
	Trace     propagation.MapCarrier `json:"trace,omitempty"`
}

func (*jobMiddleware) InsertMany(ctx context.Context, jobs []*rivertype.JobInsertParams,
	insert func(context.Context) ([]*rivertype.JobInsertResult, error),
) ([]*rivertype.JobInsertResult, error) {
	from := origin{RequestID: RequestID(ctx), Trace: propagation.MapCarrier{}}
	propagation.TraceContext{}.Inject(ctx, from.Trace)
	if from.RequestID == "" && len(from.Trace) == 0 {
		return insert(ctx)
	}
	for _, job := range jobs {
		var err error
		if job.Metadata, err = sjson.SetBytes(job.Metadata, "origin", from); err != nil {
			return nil, err
		}
	}
	return insert(ctx)
}

func (m *jobMiddleware) Work(ctx context.Context, job *rivertype.JobRow, work func(context.Context) error) error {
	var metadata struct {
		Origin origin `json:"origin"`
	}
	_ = json.Unmarshal(job.Metadata, &metadata) // A job works as well without its origin.
	ctx = context.WithValue(ctx, notesKey{}, &notes{id: metadata.Origin.RequestID})
	if tracer := m.telemetry.tracer; tracer != nil {
		var span trace.Span
		ctx, span = tracer.Start(propagation.TraceContext{}.Extract(ctx, metadata.Origin.Trace), "job "+job.Kind,
			trace.WithSpanKind(trace.SpanKindConsumer),
			trace.WithAttributes(attribute.Int64("gias.job.id", job.ID), attribute.Int("gias.job.attempt", job.Attempt)))
		defer span.End()
	}

	began := time.Now()
	err := work(ctx)
	outcome := "succeeded"
	if _, snoozed := errors.AsType[*river.JobSnoozeError](err); snoozed {
		outcome = "paused"
	} else if err != nil {
		outcome = "failed"
		trace.SpanFromContext(ctx).SetStatus(codes.Error, outcome)
	}
	m.telemetry.jobs.WithLabelValues(job.Kind, outcome).Observe(time.Since(began).Seconds())
	return err
}
