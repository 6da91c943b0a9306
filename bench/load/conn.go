package load

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"strconv"
	"time"
)

// patience is how long an answer may take before it counts as an error.
const patience = 30 * time.Second

// Request is a whole HTTP request, ready to be written.
type Request []byte

// Post returns the request that sends a JSON body to /graphql.
func Post(body []byte) Request {
	return fmt.Appendf(nil, "POST /graphql HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
}

// Get returns the request for a page.
func Get(path string) Request {
	return fmt.Appendf(nil, "GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n", path)
}

// gist returns the request's body or, if it has none, its first line.
func (r Request) gist() []byte {
	head, body, _ := bytes.Cut(r, []byte("\r\n\r\n"))
	if len(body) == 0 {
		body, _, _ = bytes.Cut(head, []byte("\r\n"))
	}
	return body
}

// isAnsweredBy reports whether a body is a whole page, or data without errors.
func (r Request) isAnsweredBy(body []byte) bool {
	if bytes.HasPrefix(r, []byte("GET ")) {
		return bytes.HasSuffix(body, []byte("</html>"))
	}
	// Inside a JSON string the quotation marks would be escaped.
	return bytes.HasPrefix(body, []byte(`{"data":{`)) && !bytes.Contains(body, []byte(`"errors":`))
}

// Conn sends requests one at a time. It reads only as much of HTTP as it must, because net/http's client
// spends more on a request than a fast server does, and the two share the processors.
type Conn struct {
	socket net.Conn
	reader *bufio.Reader
	body   bytes.Buffer
}

// Dial connects to a server.
func Dial(ctx context.Context, addr string) (*Conn, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
	if err != nil {
		return nil, err
	}
	return &Conn{socket: socket, reader: bufio.NewReaderSize(socket, 64<<10)}, nil
}

// Close ends the connection.
func (c *Conn) Close() error { return c.socket.Close() }

// Do returns the body of the answer, which holds until the next call. Anything but a page, or data without errors, is an error.
func (c *Conn) Do(request Request) ([]byte, error) {
	if err := c.socket.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	if _, err := c.socket.Write(request); err != nil {
		return nil, err
	}
	status, length, err := c.readHead()
	if err == nil {
		err = c.readBody(length)
	}
	if err != nil {
		return nil, fmt.Errorf("read the answer: %w", err)
	}
	body := c.body.Bytes()
	if status != http.StatusOK || !request.isAnsweredBy(body) {
		return nil, fmt.Errorf("status %d and %.500s\nin answer to %s", status, body, request.gist())
	}
	return body, nil
}

const chunked = -1

func (c *Conn) readHead() (status, length int, err error) {
	line, err := c.reader.ReadSlice('\n')
	if err != nil {
		return 0, 0, err
	}
	_, line, _ = bytes.Cut(line, []byte(" "))
	code, _, _ := bytes.Cut(line, []byte(" "))
	if status, err = strconv.Atoi(string(code)); err != nil {
		return 0, 0, err
	}
	for length = chunked; ; {
		if line, err = c.reader.ReadSlice('\n'); err != nil || len(line) <= len("\r\n") {
			return status, length, err
		}
		if name, value, _ := bytes.Cut(line, []byte(":")); bytes.EqualFold(name, []byte("Content-Length")) {
			if length, err = strconv.Atoi(string(bytes.TrimSpace(value))); err != nil {
				return 0, 0, err
			}
		}
	}
}

func (c *Conn) readBody(length int) error {
	c.body.Reset()
	if length != chunked {
		_, err := io.CopyN(&c.body, c.reader, int64(length))
		return err
	}
	if _, err := c.body.ReadFrom(httputil.NewChunkedReader(c.reader)); err != nil {
		return err
	}
	_, err := c.reader.Discard(len("\r\n"))
	return err
}
