package edge

import (
	"errors"
	"net"
	"slices"
	"sync"
	"sync/atomic"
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
	// renewed is when the deadline for writes was last moved, as a time since the process began.
	renewed atomic.Int64
}

var processBegan = time.Now()

// allowStep gives the client at least its patience. Moving a deadline is much of the cost of a
// cached answer, so each is set a little late, and serves a connection's next answers too.
func (c *conn) allowStep() error {
	spare, now := c.patience/32, time.Since(processBegan)
	if last := time.Duration(c.renewed.Load()); last != 0 && now-last < spare {
		return nil
	}
	c.renewed.Store(int64(now))
	return c.Conn.SetWriteDeadline(processBegan.Add(now + c.patience + spare))
}

// SetWriteDeadline does nothing, as Write keeps its own.
func (c *conn) SetWriteDeadline(time.Time) error { return nil }

func (c *conn) SetDeadline(t time.Time) error { return c.SetReadDeadline(t) }

// Write sets a deadline for each step, not the whole answer, so a long download or a subscription may take any time.
func (c *conn) Write(data []byte) (written int, err error) {
	for step := range slices.Chunk(data, writeStep) {
		if err := c.allowStep(); err != nil {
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
