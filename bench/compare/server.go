package main

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"time"

	"github.com/gias-register/gias/bench/load"
	"github.com/gias-register/gias/bench/memory"
)

// server is something to measure: one process or more, each with an address.
type server struct {
	name      string
	addrs     []string
	processes []*process
	// profileAddr is where a gias that was built for it serves profiles.
	profileAddr string
}

type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

func (b *bench) newServer(name string) *server {
	s := &server{name: name}
	b.onClose(func() error { s.stop(); return nil })
	return s
}

// start adds a process, and waits until it listens.
func (s *server) start(ctx context.Context, command func(addr string) *exec.Cmd) error {
	addr, err := freeAddr(ctx)
	if err != nil {
		return err
	}
	p := &process{cmd: command(addr), exited: make(chan struct{})}
	var said bytes.Buffer
	p.cmd.Stdout, p.cmd.Stderr = &said, &said
	if err := p.cmd.Start(); err != nil {
		return fmt.Errorf("start %s: %w", s.name, err)
	}
	go func() {
		// A process that was not killed has failed, and what it said explains the errors that follow.
		if _ = p.cmd.Wait(); p.cmd.ProcessState.Exited() || bytes.Contains(said.Bytes(), []byte("ERROR")) {
			fmt.Fprintf(os.Stderr, "%s said:\n%s\n", s.name, said.Bytes()[max(0, said.Len()-4000):])
		}
		close(p.exited)
	}()
	s.addrs, s.processes = append(s.addrs, addr), append(s.processes, p)

	return poll(ctx, func() (bool, error) {
		select {
		case <-p.exited:
			return false, fmt.Errorf("%s ended before it listened", s.name)
		default:
			conn, err := load.Dial(ctx, addr)
			return err == nil && conn.Close() == nil, nil
		}
	})
}

func (s *server) stop() {
	for _, p := range s.processes {
		_ = p.cmd.Process.Kill() // It may have ended already.
		<-p.exited
	}
}

// ask sends one request, and returns the answer.
func (s *server) ask(ctx context.Context, request load.Request) ([]byte, error) {
	conn, err := load.Dial(ctx, s.addrs[0])
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return conn.Do(request)
}

// peakMB adds up the most memory that each process has had resident. It is zero where Linux's /proc is missing.
func (s *server) peakMB() (total float64) {
	for _, p := range s.processes {
		total += memory.PeakMB(p.cmd.Process.Pid)
	}
	return total
}

func freeAddr(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// poll waits until done says so, or fails.
func poll(ctx context.Context, done func() (bool, error)) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
}
