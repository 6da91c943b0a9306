package testenv

import (
	"context"
	"net"
	"os"
	"os/exec"
	"testing"

	"github.com/gomodule/redigo/redis"
	"github.com/stretchr/testify/require"
)

// RedisServer is a redis-server that belongs to one test.
type RedisServer struct {
	// URL and Addr stay the same across restarts.
	URL  string
	Addr string

	tb      testing.TB
	dir     string
	process *Process
}

// Redis starts an empty Redis on loopback, which stops when the test ends.
func Redis(tb testing.TB) *RedisServer {
	tb.Helper()
	addr := FreeAddr(tb)
	server := &RedisServer{URL: "redis://" + addr, Addr: addr, tb: tb, dir: tb.TempDir()}
	server.Start()
	return server
}

// Start starts a stopped server again, empty.
func (s *RedisServer) Start() {
	s.tb.Helper()
	host, port, err := net.SplitHostPort(s.Addr)
	require.NoError(s.tb, err)
	// The server outlives the test's context, so that clean-ups can still reach it.
	cmd := exec.CommandContext(context.Background(),
		"redis-server", "--bind", host, "--port", port, "--save", "", "--dir", s.dir)
	s.process = StartProcess(s.tb, cmd, s.Addr)
}

// Stop kills the server.
func (s *RedisServer) Stop() { s.process.Stop(os.Kill) }

// Dial returns a new connection.
func (s *RedisServer) Dial() (redis.Conn, error) {
	return redis.DialContext(context.Background(), "tcp", s.Addr)
}

// Do runs one command, whose reply suits helpers such as [redis.Strings].
func (s *RedisServer) Do(command string, arguments ...any) (any, error) {
	conn, err := s.Dial()
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return conn.Do(command, arguments...)
}

// MustDo runs one command that must succeed.
func (s *RedisServer) MustDo(command string, arguments ...any) {
	s.tb.Helper()
	_, err := s.Do(command, arguments...)
	require.NoError(s.tb, err)
}

// Keys returns those that match a pattern.
func (s *RedisServer) Keys(pattern string) []string {
	s.tb.Helper()
	keys, err := redis.Strings(s.Do("KEYS", pattern))
	require.NoError(s.tb, err)
	return keys
}
