package main

import (
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// bareCommand is the limit for a server on net/http: it reads each request, and answers with the bytes
// of its standard input. It is a process of its own, as gias is.
type bareCommand struct {
	Addr string `arg:""`
}

func (c *bareCommand) Run() error {
	answer, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	length := strconv.Itoa(len(answer))
	return http.ListenAndServe(c.Addr, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // The client will notice a broken connection.
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		w.Header().Set("Content-Length", length)
		w.Write(answer)
	}))
}

func (b *bench) startBare(ctx context.Context, answer string) (*server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	bare := b.newServer("net/http")
	return bare, bare.start(ctx, func(addr string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, self, "bare", addr)
		cmd.Stdin = strings.NewReader(answer)
		return cmd
	})
}
