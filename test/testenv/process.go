package testenv

import (
	"bytes"
	"context"
	"net"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const startTimeout = time.Minute

// FreeAddr returns a loopback address on which nothing listens.
func FreeAddr(tb testing.TB) string {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	defer listener.Close()
	return listener.Addr().String()
}

// Process is a program that a test started, and that ends with the test.
type Process struct {
	cmd    *exec.Cmd
	exited chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

// StartProcess starts cmd, and waits until addr accepts connections, unless addr is empty.
func StartProcess(tb testing.TB, cmd *exec.Cmd, addr string) *Process {
	tb.Helper()
	p := &Process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = p, p
	cmd.WaitDelay = time.Second // Its children may keep the output open.
	require.NoError(tb, cmd.Start(), "`make test` installs the programs that the tests need")
	go func() {
		_ = cmd.Wait() // Stop reports the status.
		close(p.exited)
	}()
	tb.Cleanup(func() { p.Stop(os.Kill) })

	if addr != "" {
		p.awaitListener(tb, addr)
	}
	return p
}

func (p *Process) awaitListener(tb testing.TB, addr string) {
	tb.Helper()
	poll, timeout := time.Tick(5*time.Millisecond), time.After(startTimeout)
	for {
		select {
		case <-p.exited:
			tb.Fatalf("%s ended before it listened:\n%s", p.cmd.Path, p.Output())
		case <-timeout:
			tb.Fatalf("%s does not listen on %s:\n%s", p.cmd.Path, addr, p.Output())
		case <-poll:
			if conn, err := new(net.Dialer).DialContext(context.Background(), "tcp", addr); err == nil {
				_ = conn.Close()
				return
			}
		}
	}
}

// Signal sends a signal, if the process still runs.
func (p *Process) Signal(signal os.Signal) { _ = p.cmd.Process.Signal(signal) }

// Freeze returns once every thread of a running process has stopped. On a busy machine, some run on after the signal.
func (p *Process) Freeze() {
	p.Signal(syscall.SIGSTOP)
	_, _ = syscall.Wait4(p.cmd.Process.Pid, nil, syscall.WUNTRACED, nil) // It fails only if the process has gone.
}

// Stop sends a signal, waits for the process to end, and returns its exit status.
func (p *Process) Stop(signal os.Signal) int {
	p.Signal(signal)
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// Write collects what the process prints.
func (p *Process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

// Output returns all that the process has printed.
func (p *Process) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}
