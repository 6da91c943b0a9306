package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gias-register/gias/bench/load"
)

// uncached times each workload with the response cache off.
func (b *bench) uncached(ctx context.Context) error {
	node, err := b.register.uncachedNode(ctx)
	if err != nil {
		return err
	}
	defer node.stop()
	if err := b.fill(ctx, node, b.sample.everything(ours)); err != nil {
		return err
	}
	for _, w := range b.sample.workloads {
		times := 10.0
		if w.name == "Find" {
			times = 5
		}
		gias, peer := entrant{server: node, script: w.script(ours)}, entrant{server: b.peer, script: w.script(theirs)}
		if err := b.againstPeer(ctx, w.name+", response cache off", times, gias, peer); err != nil {
			return err
		}
		if err := b.profile(ctx, w.name, gias); err != nil {
			return err
		}
	}
	b.judgeMemory("response cache off", node)
	return nil
}

// mix times all the workloads together, with default settings, while the register is edited.
func (b *bench) mix(ctx context.Context) error {
	node, err := b.register.defaultNode(ctx)
	if err != nil {
		return err
	}
	defer node.stop()
	ourEdits, err := b.giasEditor(ctx)
	if err != nil {
		return err
	}
	gias := entrant{server: node, script: b.sample.zipf(ours), alongside: ourEdits.run}
	peer := entrant{server: b.peer, script: b.sample.zipf(theirs), alongside: b.peerEditor().run}
	if err := b.warmUp(ctx, node, gias.script); err != nil {
		return err
	}
	if err := b.againstPeer(ctx, "Zipf mix with edits", 20, gias, peer); err != nil {
		return err
	}
	b.report.judge("Edits to gias during the mix", fmt.Sprintf("%d a second", editsPerSecond),
		fmt.Sprintf("%.1f a second", ourEdits.rate()), ourEdits.rate() >= 0.9*editsPerSecond)
	b.judgeMemory("default settings", node)
	if err := ourEdits.awaitLast(ctx, node); err != nil {
		return err
	}
	return b.profile(ctx, "mix", gias)
}

// cached times one answer, of middling size, beside a bare handler of the same bytes.
func (b *bench) cached(ctx context.Context) error {
	node, err := b.register.defaultNode(ctx)
	if err != nil {
		return err
	}
	defer node.stop()

	type exchange struct {
		request load.Request
		answer  string
	}
	w := b.sample.workloads[0]
	exchanges := make([]exchange, min(len(w.variables), 101))
	for i := range exchanges {
		answer, err := node.ask(ctx, w.requests[ours][i])
		if err != nil {
			return err
		}
		exchanges[i] = exchange{w.requests[ours][i], string(answer)}
	}
	slices.SortFunc(exchanges, func(a, b exchange) int { return cmp.Compare(len(a.answer), len(b.answer)) })
	middling := exchanges[len(exchanges)/2]
	bare, err := b.startBare(ctx, middling.answer)
	if err != nil {
		return err
	}
	defer bare.stop()

	script := &load.Script{Requests: []load.Request{middling.request}}
	gias := entrant{server: node, script: script}
	title := fmt.Sprintf("A cached %s of %s bytes", w.name, whole(len(middling.answer)))
	standings, err := b.race(ctx, title, gias, entrant{server: bare, script: script})
	if err != nil {
		return err
	}
	share := ratios(standings[0].loaded, standings[1].loaded)
	b.report.judge("A cached response", "85% of the bare handler", share.percent(), share.median() >= 0.85)
	return b.profile(ctx, "cached", gias)
}

// againstPeer judges throughput, latency and collection. Without the peer, it times gias alone.
func (b *bench) againstPeer(ctx context.Context, title string, times float64, gias, peer entrant) error {
	return b.judgeCollection(ctx, title, gias.server, func() error {
		if b.peer == nil {
			_, err := b.race(ctx, title, gias)
			return err
		}
		standings, err := b.race(ctx, title, gias, peer)
		if err != nil {
			return err
		}
		us, them := standings[0], standings[1]
		ratio := ratios(us.loaded, them.loaded)
		b.report.judge(title, fmt.Sprint(times, " times the peer"), ratio.times(), ratio.median() >= times)
		within := func(what, target string, share float64, ours, theirs figures) {
			b.report.judge(title+": "+what, target,
				fmt.Sprintf("%.2f ms against %.2f", ours.median(), theirs.median()), ours.median() <= share*theirs.median())
		}
		within("one client", "below the peer's", 1, each(us.alone, medianMS), each(them.alone, medianMS))
		within("99th percentile", "a third of the peer's", 1.0/3, each(us.loaded, p99MS), each(them.loaded, p99MS))
		return nil
	})
}

func (b *bench) judgeMemory(setting string, node *server) {
	const limit = 350
	peak := node.peakMB()
	if peak == 0 {
		return
	}
	measured := whole(peak) + " MB"
	if b.peer != nil {
		measured += fmt.Sprintf(" (the peer: %s MB)", whole(b.peer.peakMB()))
	}
	b.report.judge("Memory under load, "+setting, fmt.Sprint(limit, " MB"), measured, peak <= limit)
}
