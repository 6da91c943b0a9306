package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/gias-register/gias/bench/load"
)

// beyondTheFour times the workloads that no fixed document describes, on a read node with default settings.
func (b *bench) beyondTheFour(ctx context.Context) error {
	registers := []*database{b.register}
	if b.Release != "" {
		released, err := b.releasedRegister(ctx)
		if err != nil {
			return err
		}
		registers = append(registers, released)
	}
	var nodes []*server
	for _, d := range registers {
		node, err := d.serve(ctx, "--no-workers")
		if err != nil {
			return err
		}
		defer node.stop()
		nodes = append(nodes, node)
	}
	if b.Release != "" {
		nodes[1].name += " " + b.Release
	}
	if err := b.againstRelease(ctx, "Once", "Queries each seen once", nodes, b.sample.seenOnce); err != nil {
		return err
	}
	return b.againstRelease(ctx, "Page", "A school's page", nodes, b.sample.pages)
}

// againstRelease judges throughput. Without a release, it only times gias.
func (b *bench) againstRelease(ctx context.Context, name, title string, nodes []*server, script func() *load.Script) error {
	entrants := make([]entrant, len(nodes))
	for i, node := range nodes {
		entrants[i] = entrant{server: node, script: script()}
		if err := b.fill(ctx, node, entrants[i].script); err != nil {
			return err
		}
	}
	standings, err := b.race(ctx, title, entrants...)
	if err != nil {
		return err
	}
	if len(standings) > 1 {
		ratio := ratios(standings[0].loaded, standings[1].loaded)
		b.report.judge(title, "no slower than "+b.Release, ratio.times(), ratio.median() >= 1)
	}
	return b.profile(ctx, name, entrants[0])
}

// releasedRegister gives an earlier release a database of its own, as it cannot read a later one's.
func (b *bench) releasedRegister(ctx context.Context) (*database, error) {
	commit, err := exec.CommandContext(ctx, "git", "rev-parse", "--verify", "--short=12", "--end-of-options", b.Release+"^{commit}").Output()
	if err != nil {
		return nil, fmt.Errorf("--release %s is no tag or commit of this repository: %w", b.Release, err)
	}
	name := "release_" + strings.TrimSpace(string(commit))
	program := filepath.Join(b.home(), name)
	if _, err := os.Stat(program); err != nil {
		if err := b.buildRelease(ctx, program); err != nil {
			return nil, err
		}
	}
	d, err := b.openDatabase(ctx, name)
	if err != nil {
		return nil, err
	}
	d.program = program
	return d, b.loadOnce(ctx, d, name+".source")
}

// buildRelease lends the release today's browser bundles, which no workload fetches.
func (b *bench) buildRelease(ctx context.Context, program string) error {
	log.Print("building ", b.Release)
	const script = `mkdir "$2" && git archive "$1" | tar -x -C "$2" && cp -R frontend/assets/dist "$2/frontend/assets" && go build -C "$2" -o "$3" .`
	output, err := exec.CommandContext(ctx, "sh", "-c", script, "sh", b.Release, filepath.Join(b.scratch, "release"), program).CombinedOutput()
	if err != nil {
		return fmt.Errorf("build %s: %w\n%s", b.Release, err, output)
	}
	return nil
}
