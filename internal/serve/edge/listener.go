package edge

import (
	"errors"
	"net"
	"slices"
	"sync"
	"time"
)

// writeStep is how much a client must take within each period of patience.
const writeStep = 256 << 10

// listener bounds the open connections, and drops a client that stops reading.
// netutil.LimitListener would do the first, but its connections hide CloseWrite.
type listener struct {
	net.Listener

	open     chan struct{}
	closing  <-chan struct{}
	patience time.Duration
}

func (l listener) Accept() (net.Conn, error) {
	select {
	case l.open <- struct{}{}:
	case <-l.closing:
		return nil, net.ErrClosed
	}
	release := sync.OnceFunc(func() { <-l.open })
	inner, err := l.Listener.Accept()
	if err != nil {
		release()
		return nil, err
	}
	return &conn{Conn: inner, release: release, patience: l.patience}, nil
}

type conn struct {
	net.Conn

	release  func()
	patience time.Duration
}

// Write sets a deadline for each step, not the whole answer, so a long download or a subscription may take any time.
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

// CloseWrite lets a client that is still sending read its refusal, where it would otherwise see a reset.
func (c *conn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return errors.ErrUnsupported
}

func (c *conn) Close() error {
	defer c.release()
	return c.Conn.Close()
}
