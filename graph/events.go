package graph

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/internal/serve/edge"
)

const (
	eventStream  = "text/event-stream"
	commentEvent = ":\n\n"
	lastEvent    = "event: complete\ndata:\n\n"
)

// acceptsEvents reports whether the client could read a subscription as server-sent events. Some say so on every request.
func acceptsEvents(r *http.Request) bool {
	return r.Method == http.MethodPost && strings.Contains(r.Header.Get("Accept"), eventStream)
}

func acceptsOnlyEvents(r *http.Request) bool {
	return acceptsEvents(r) && !strings.Contains(r.Header.Get("Accept"), "json")
}

// nextEvent frames a response, which must be valid JSON.
func nextEvent(response []byte) []byte {
	event := bytes.NewBufferString("event: next\ndata: ")
	_ = json.Compact(event, response) // A line break would end the data.
	event.WriteString("\n\n")
	return event.Bytes()
}

// sendAsEvent sends the answer to a query or a mutation as a stream of one event.
func (h *heldResponse) sendAsEvent() {
	body := h.body.Bytes()
	if h.status == http.StatusOK {
		h.Header().Set("Content-Type", eventStream)
		h.Header().Del("Content-Length")
		body = append(nextEvent(body), lastEvent...)
	}
	h.ResponseWriter.WriteHeader(h.status)
	h.ResponseWriter.Write(body)
}

// streamEvents sends a subscription's responses until it ends, the client leaves or the node shuts down.
func (s *Server) streamEvents(w http.ResponseWriter, r *http.Request, prepared *graphql.OperationContext) *refusal {
	closing, err := edge.BeginStream(r.Context())
	if err != nil {
		return refusalOf(err)
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(closing, cancel)()
	// The stream opens only once the subscription has its starting point, so the client misses no change that it then makes.
	next, resolving := s.subscribe(ctx, prepared)

	events := make(chan []byte)
	go func() {
		defer close(events)
		defer func() {
			if cause := recover(); cause != nil { // An event is resolved while it is written, outside gqlgen's own recovery.
				events <- nextEvent(encode(failure(ctx, recoverPanic(ctx, cause))))
			}
		}()
		for response := next(resolving); response != nil; response = next(resolving) {
			events <- nextEvent(encode(response))
		}
	}()

	w.Header().Set("Content-Type", eventStream)
	w.Header().Set("Cache-Control", "no-cache")
	send := func(event []byte) {
		if _, err := w.Write(event); err != nil || http.NewResponseController(w).Flush() != nil {
			cancel()
		}
	}
	send([]byte(commentEvent))
	for keepAlive := time.Tick(keepAliveEvery); ; {
		select {
		case <-keepAlive:
			send([]byte(commentEvent))
		case event, ok := <-events:
			if !ok {
				// A client takes "complete" to mean that there is nothing to reconnect for.
				if ctx.Err() == nil {
					send([]byte(lastEvent))
				}
				return nil
			}
			send(event)
		}
	}
}
