package edge

import (
	"net"
	"slices"
	"time"
)

// writeStep is how much a client must take within each period of patience.
const writeStep = 256 << 10

// listener drops a client that stops reading. The deadline is for each step, not the whole answer,
// so a long download or a subscription may take any time.
type listener struct {
	net.Listener
	patience time.Duration
}

func (l listener) Accept() (net.Conn, error) {
	inner, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &conn{Conn: inner, patience: l.patience}, nil
}

type conn struct {
	net.Conn
	patience time.Duration
}

func (c *conn) Write(data []byte) (written int, err error) {
	for step := range slices.Chunk(data, writeStep) {
		if err := c.SetWriteDeadline(time.Now().Add(c.patience)); err != nil {
			return written, err
		}
		n, err := c.Conn.Write(step)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
