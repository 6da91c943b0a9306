package telemetry

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/gias-register/gias/internal/access/auth"
)

// Clients name their operations, and a WebSocket may carry any number.
const maxNotedOperations, maxNameLength = 10, 100

// notes are what is learnt of a request as it is served, for its line in the log.
type notes struct {
	id string

	mu         sync.Mutex
	account    string
	operations []string
	// first is room for the one operation that most requests have.
	first [1]string
}

type notesKey struct{}

func notesOf(ctx context.Context) *notes {
	n, _ := ctx.Value(notesKey{}).(*notes)
	return n
}

// NoteOperation has the request's line in the log name the context's account and, unless it is empty, an operation.
func NoteOperation(ctx context.Context, name string) {
	n := notesOf(ctx)
	if n == nil {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if account := auth.ViewerFrom(ctx).Account; account != nil {
		n.account = account.Email
	}
	if n.operations == nil {
		n.operations = n.first[:0]
	}
	if name = name[:min(len(name), maxNameLength)]; name != "" && len(n.operations) < maxNotedOperations && !slices.Contains(n.operations, name) {
		n.operations = append(n.operations, name)
	}
}

func (n *notes) attributes() (attributes []slog.Attr) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.operations) > 0 {
		attributes = append(attributes, slog.String("operation", strings.Join(n.operations, ",")))
	}
	if n.account != "" {
		attributes = append(attributes, slog.String("account", n.account))
	}
	return attributes
}
