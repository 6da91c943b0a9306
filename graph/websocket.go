package graph

import (
	"time"

	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/coder/websocket"
)

func websocketTransport(init transport.WebsocketInitFunc) transport.Websocket {
	return transport.Websocket{
		// Any site may follow the public feed. A socket is signed in only by a token in its first
		// message, never by a cookie, so another site gains nothing by opening one.
		Implementation:        transport.CoderWebsocketImplementation{AcceptOptions: websocket.AcceptOptions{InsecureSkipVerify: true}},
		InitFunc:              init,
		InitTimeout:           10 * time.Second,
		KeepAlivePingInterval: keepAliveEvery,
		PingPongInterval:      keepAliveEvery,
		PayloadReadLimit:      new(int64(MaxBodyBytes)),
	}
}
