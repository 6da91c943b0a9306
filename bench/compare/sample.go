package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"

	"github.com/gias-register/gias/bench/load"
	"github.com/gias-register/gias/bench/peer"
)

//go:embed operations.graphql
var operations string

// dialect says whose wording of an operation to send.
type dialect int

const (
	ours dialect = iota
	theirs
)

var documents = [...]string{ours: operations, theirs: peer.Operations}

// workload is an operation with many sets of variables, in a random but repeatable order.
type workload struct {
	name      string
	variables []variables
	requests  [len(documents)][]load.Request
}

// sample is what is asked of one register.
type sample struct {
	workloads []*workload
	// schools are those that the School workload asks for.
	schools []school
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func shuffle[T any](items []T) []T {
	newRandom().Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func (b *bench) drawSample(ctx context.Context, d *database) (*sample, error) {
	from, err := readPopulation(ctx, d.pool)
	if err != nil {
		return nil, err
	}
	s := &sample{schools: from.schools[:min(len(from.schools), b.Variables)]}
	for _, name := range b.Workloads {
		w, err := newWorkload(name, from.variables(name, b.Variables))
		if err != nil {
			return nil, err
		}
		s.workloads = append(s.workloads, w)
	}
	return s, nil
}

func newWorkload(name string, sets []variables) (*workload, error) {
	if len(sets) == 0 {
		return nil, fmt.Errorf("the register has nothing for %s to ask about; leave it out with --workloads", name)
	}
	w := &workload{name: name, variables: sets}
	for d, document := range documents {
		query := operationIn(document, name)
		for _, set := range sets {
			body, err := json.Marshal(struct {
				Query     string    `json:"query"`
				Variables variables `json:"variables"`
			}{query, set})
			if err != nil {
				return nil, err
			}
			w.requests[d] = append(w.requests[d], load.Post(body))
		}
	}
	return w, nil
}

// operationIn returns one operation on one line, as a client's build would leave it.
func operationIn(document, name string) string {
	start := strings.Index(document, "query "+name+"(")
	operation, _, _ := strings.Cut(document[start:], "\n\n")
	return strings.Join(strings.Fields(operation), " ")
}

func (w *workload) script(d dialect) *load.Script { return &load.Script{Requests: w.requests[d]} }

// everything returns every request once.
func (s *sample) everything(d dialect) *load.Script {
	var all []load.Request
	for _, w := range s.workloads {
		all = slices.Concat(all, w.requests[d])
	}
	return &load.Script{Requests: shuffle(all)}
}

// seenOnce is everything, with a name for each operation that no other has. So every document is new to the node.
func (s *sample) seenOnce() *load.Script {
	script := s.everything(ours)
	for i, request := range script.Requests {
		_, body, _ := bytes.Cut(request, []byte("\r\n\r\n"))
		script.Requests[i] = load.Post(bytes.Replace(body, []byte("("), []byte(load.Serial+"("), 1))
	}
	script.IsNumbered = true
	return script
}

// pages returns the public page of each of the School workload's schools.
func (s *sample) pages() *load.Script {
	script := &load.Script{}
	for _, school := range s.schools {
		script.Requests = append(script.Requests, load.Get(fmt.Sprint("/establishments/", school.URN)))
	}
	return script
}

// zipf takes the workloads in equal shares, and the nth variables of each with a weight of 1/n.
// The standard library's generator allows only steeper curves, which would flatter a cache.
func (s *sample) zipf(d dialect) *load.Script {
	const drawsPerWorkload = 250_000
	random := newRandom()
	var mix []load.Request
	for _, w := range s.workloads {
		cumulative, total := make([]float64, len(w.variables)), 0.0
		for n := range cumulative {
			total += 1 / float64(n+1)
			cumulative[n] = total
		}
		for range drawsPerWorkload {
			mix = append(mix, w.requests[d][sort.SearchFloat64s(cumulative, random.Float64()*total)])
		}
	}
	return &load.Script{Requests: shuffle(mix)}
}
