package graph

import (
	"time"

	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/coder/websocket"
)

func websocketTransport(init transport.WebsocketInitFunc) transport.Websocket {
	return transport.Websocket{
		// Any site may follow the public feed. Signing in has already refused a socket that
		// another site opens with a session's cookie.
		Implementation:        transport.CoderWebsocketImplementation{AcceptOptions: websocket.AcceptOptions{InsecureSkipVerify: true}},
		InitFunc:              init,
		InitTimeout:           10 * time.Second,
		KeepAlivePingInterval: keepAliveEvery,
		PingPongInterval:      keepAliveEvery,
		PayloadReadLimit:      new(int64(MaxBodyBytes)),
	}
}
