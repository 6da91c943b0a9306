package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"strings"

	"github.com/gias-register/gias/bench/peer"
)

const peerProcesses = 2

// startPeer starts PostGraphile, checks that it answers as gias does, and warms it up.
func (b *bench) startPeer(ctx context.Context) error {
	log.Print("setting up PostGraphile")
	describe := exec.CommandContext(ctx, "scripts/node", "--print",
		"`PostGraphile ${require('./node_modules/postgraphile/package.json').version} on Node ${process.versions.node}`")
	describe.Stderr = os.Stderr
	versions, err := describe.Output()
	if err != nil {
		return fmt.Errorf("find Node and PostGraphile, which `make bench` installs: %w", err)
	}
	b.report.note("The peer is %s, in %d processes.", strings.TrimSpace(string(versions)), peerProcesses)
	if err := peer.Load(ctx, b.register.pool); err != nil {
		return err
	}

	b.peer = b.newServer("PostGraphile")
	for range peerProcesses {
		if err := b.peer.start(ctx, func(addr string) *exec.Cmd {
			_, port, _ := net.SplitHostPort(addr)
			cmd := exec.CommandContext(ctx, "scripts/node", "bench/peer/server.ts")
			cmd.Env = append(os.Environ(), "NODE_ENV=production", "GRAPHILE_ENV=production", "PORT="+port, "DATABASE_URL="+b.register.url)
			// PostgreSQL would otherwise plan afresh each statement that has an optional filter.
			cmd.Env = append(cmd.Env, "PGOPTIONS=-c plan_cache_mode=force_generic_plan")
			return cmd
		}); err != nil {
			return err
		}
	}
	if err := b.checkAgreement(ctx); err != nil {
		return err
	}
	return b.warmUp(ctx, b.peer, b.sample.everything(theirs))
}
