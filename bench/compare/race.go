package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/bench/load"
)

// entrant is a server with the requests that it is sent.
type entrant struct {
	server *server
	script *load.Script
	// alongside, if set, works for as long as each run lasts.
	alongside func(context.Context) error
}

func (e entrant) run(ctx context.Context, clients int, duration time.Duration) (result load.Result, err error) {
	timed, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	group, timed := errgroup.WithContext(timed)
	if e.alongside != nil {
		group.Go(func() error { return e.alongside(timed) })
	}
	group.Go(func() (err error) {
		result, err = load.Run(timed, e.server.addrs, clients, e.script)
		return err
	})
	if err := errors.Join(group.Wait(), ctx.Err()); err != nil {
		return result, fmt.Errorf("%s: %w", e.server.name, err)
	}
	return result, nil
}

func (b *bench) warmUp(ctx context.Context, s *server, script *load.Script) error {
	log.Print("warming up ", s.name)
	_, err := entrant{server: s, script: script}.run(ctx, b.Clients, b.WarmUp)
	return err
}

// fill warms up a node until it has been sent all of a script, so that no round meets colder records than the next.
// Go compiles nothing as it runs, so there is no more to wait for.
func (b *bench) fill(ctx context.Context, node *server, script *load.Script) (err error) {
	log.Print("filling ", node.name)
	for err == nil && !script.IsFinished() {
		_, err = entrant{server: node, script: script}.run(ctx, b.Clients, min(b.Duration, time.Second))
	}
	return err
}

// standing is one entrant's runs.
type standing struct {
	server        string
	loaded, alone []load.Result
}

// race gives the entrants their runs in turn, under load and then with one client, and reports them.
// The order is reversed in each round, so that a machine that drifts favours nobody.
func (b *bench) race(ctx context.Context, title string, entrants ...entrant) ([]*standing, error) {
	log.Print("timing ", title)
	standings, order := make([]*standing, len(entrants)), make([]int, len(entrants))
	for i, e := range entrants {
		standings[i], order[i] = &standing{server: e.server.name}, i
	}
	for range b.Rounds {
		for _, i := range order {
			loaded, err := entrants[i].run(ctx, b.Clients, b.Duration)
			if err != nil {
				return nil, err
			}
			alone, err := entrants[i].run(ctx, 1, b.Duration/3)
			if err != nil {
				return nil, err
			}
			standings[i].loaded, standings[i].alone = append(standings[i].loaded, loaded), append(standings[i].alone, alone)
		}
		slices.Reverse(order)
	}
	b.report.addRace(title, standings)
	return standings, nil
}

// profile records a further run, if profiles are wanted, so that profiling slows no timed one.
func (b *bench) profile(ctx context.Context, name string, e entrant) error {
	if b.Profiles == "" {
		return nil
	}
	seconds, path := math.Ceil(b.Duration.Seconds()), filepath.Join(b.Profiles, name+".prof")
	log.Print("writing ", path)
	var group errgroup.Group
	group.Go(func() error {
		result, err := e.run(ctx, b.Clients, time.Duration(seconds)*time.Second)
		b.report.note("The profile of %s is of %s requests.", name, whole(result.Requests))
		return err
	})
	for kind, path := range map[string]string{"profile": path, "allocs": filepath.Join(b.Profiles, name+".allocs.prof")} {
		group.Go(func() error {
			return download(ctx, fmt.Sprintf("http://%s/debug/pprof/%s?seconds=%v", e.server.profileAddr, kind, seconds), path)
		})
	}
	return group.Wait()
}

func download(ctx context.Context, url, path string) error {
	body, err := fetch(ctx, url)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return os.WriteFile(path, body, 0o600)
}

func fetch(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("%s answered %s", url, response.Status), err)
	}
	return body, nil
}
