package edge

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// Serve answers on a listener until ctx ends, and then drains. For the length of notice it says that it is
// not ready but goes on serving, so that a load balancer can turn away first. Then requests in progress finish.
// Requests inherit the values of ctx, such as the listener's zone.
func (e *Edge) Serve(ctx context.Context, inner net.Listener, notice time.Duration) error {
	limits := e.config.Limits
	server := &http.Server{
		BaseContext:       func(net.Listener) context.Context { return context.WithoutCancel(ctx) },
		Handler:           e,
		MaxHeaderBytes:    limits.HeaderBytes,
		ReadHeaderTimeout: limits.HeaderTime,
		ReadTimeout:       limits.BodyTime,
		IdleTimeout:       limits.IdleTime,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(e.close)
	failed := make(chan error, 1)
	go func() {
		failed <- server.Serve(listener{
			Listener: inner, open: make(chan struct{}, limits.Connections), closing: e.closing.Done(), patience: limits.StepTime,
		})
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	e.drain()
	time.Sleep(notice)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), limits.DrainTime)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil {
		slog.WarnContext(ctx, "cutting off the requests that have not finished", "after", limits.DrainTime)
		return server.Close()
	}
	go func() { e.streams.Wait(); cancel() }()
	<-ctx.Done()
	return nil
}
