package apptest

import (
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// Socket is a GraphQL WebSocket.
type Socket struct {
	*websocket.Conn

	tb testing.TB
}

// Dial opens a WebSocket to a node's address, with a bearer token or none, until the test ends.
func Dial(tb testing.TB, url, token string) *Socket {
	tb.Helper()
	//nolint:bodyclose // The connection takes the body over.
	conn, _, err := websocket.Dial(tb.Context(), url+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}})
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = conn.CloseNow() })
	credentials := Vars{}
	if token != "" {
		credentials["Authorization"] = "Bearer " + token
	}
	socket := &Socket{Conn: conn, tb: tb}
	require.NoError(tb, wsjson.Write(tb.Context(), conn, Vars{"type": "connection_init", "payload": credentials}))
	_, acknowledged, err := conn.Read(tb.Context())
	require.NoError(tb, err)
	require.Contains(tb, string(acknowledged), "connection_ack")
	return socket
}

// Start sends an operation of any kind.
func (s *Socket) Start(id, query string) {
	s.tb.Helper()
	require.NoError(s.tb, wsjson.Write(s.tb.Context(), s.Conn, Vars{"type": "subscribe", "id": id, "payload": Vars{"query": query}}))
}

// Next returns the next message that has a payload.
func (s *Socket) Next() gjson.Result {
	s.tb.Helper()
	for {
		_, text, err := s.Read(s.tb.Context())
		require.NoError(s.tb, err)
		message := gjson.ParseBytes(text)
		if message.Get("type").String() == "ping" {
			require.NoError(s.tb, wsjson.Write(s.tb.Context(), s.Conn, Vars{"type": "pong"}))
		} else if message.Get("payload").Exists() {
			return message
		}
	}
}
