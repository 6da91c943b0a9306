// Command gias is an open register of England's schools, trusts and governors.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/gias-register/gias/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	go cli.PaceCollector(ctx)
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
