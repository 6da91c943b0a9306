// Package apptest runs whole nodes for tests, on real PostgreSQL, and talks to them as their users do.
package apptest

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow"
)

// Node is a running gias with no workers, until a test starts them.
type Node struct {
	*app.App
	// Client sends anonymous requests.
	*Client
	// Routes takes requests in process, as a fuzzer must send them.
	Routes http.Handler

	tb testing.TB
}

// Option changes a node's settings.
type Option func(*app.Config)

// Start runs a node on a database of its own, with the default settings but for the options.
func Start(tb testing.TB, options ...Option) *Node {
	tb.Helper()
	config := defaults(tb)
	for _, option := range options {
		option(&config)
	}
	if config.DatabaseURL == "" {
		config.DatabaseURL = testenv.DatabaseURL(tb)
	}

	a, err := app.Open(tb.Context(), config)
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, a.Close()) })
	handler, err := a.Handler(tb.Context())
	require.NoError(tb, err)
	server := httptest.NewServer(handler)
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return &Node{App: a, Routes: handler, Client: &Client{URL: server.URL, tb: tb, http: server.Client()}, tb: tb}
}

func defaults(tb testing.TB) (config app.Config) {
	tb.Helper()
	require.NoError(tb, kong.ApplyDefaults(&config))
	config.DatabaseURL, config.RedisURL, config.DataDir = "", "", tb.TempDir()
	config.RateLimit = 0 // Every test comes from one address.
	return config
}

// Beside makes a node share another's database.
func Beside(other *Node) Option {
	return func(config *app.Config) { config.DatabaseURL = other.Config.DatabaseURL }
}

// CatchUp returns once the node serves all that is published.
func (n *Node) CatchUp() {
	n.tb.Helper()
	require.NoError(n.tb, n.Published.Sync(n.tb.Context()))
}

// Apply writes changes straight to the register, and returns their revision once the node serves it.
func (n *Node) Apply(changes ...workflow.Change) int {
	n.tb.Helper()
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: "test"}
	revision, err := n.Writer.Write(n.tb.Context(), origin, func(set *workflow.ChangeSet) error {
		return set.Apply(n.tb.Context(), changes...)
	})
	require.NoError(n.tb, err)
	n.CatchUp()
	return revision
}

// Output is what a command printed, and how it ended.
type Output struct {
	Status         int
	Stdout, Stderr string
}

// Command runs a command line against the node's database, and lets the node catch up with it.
func (n *Node) Command(args ...string) Output {
	n.tb.Helper()
	var stdout, stderr bytes.Buffer
	settings := []string{"--database-url", n.Config.DatabaseURL, "--redis-url=" + n.Config.RedisURL, "--data-dir", n.Config.DataDir}
	for _, key := range n.Config.EncryptionKeys {
		settings = append(settings, "--encryption-keys", key)
	}
	status := cli.Run(n.tb.Context(), append(settings, args...), &stdout, &stderr)
	n.CatchUp()
	return Output{Status: status, Stdout: stdout.String(), Stderr: stderr.String()}
}
