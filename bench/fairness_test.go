package bench_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/gias-register/gias/test/apptest"
)

// BenchmarkFairness times an ordinary query while four connections repeat a costly one, against the same on an idle node.
func BenchmarkFairness(b *testing.B) {
	node := apptest.Start(b, apptest.WithoutResponseCache)
	node.Import(registerFiles(b))
	urn := node.Query(`{ establishments(first: 1) { nodes { urn } } }`, nil).Get("establishments.nodes.0.urn").Int()
	codes := node.Query(`{ lookup(name: "local-authorities") { code } }`, nil).Get("lookup.#.code|@reverse").Array()
	var authorities []string
	for _, code := range codes[:min(len(codes), 100)] {
		authorities = append(authorities, code.Raw)
	}
	ordinary := func() time.Duration {
		var times []time.Duration
		// Spaced out, so that they do not all fall into one lull.
		for tick := time.Tick(20 * time.Millisecond); len(times) < 100; <-tick {
			began := time.Now()
			node.Query(`query($urn: Int!) { establishment(urn: $urn) { name changes { nodes { field } } } }`, apptest.Vars{"urn": urn})
			times = append(times, time.Since(began))
		}
		return median(times)
	}

	for name, costly := range map[string]string{
		"suggest": aliased(100, `suggest(text: "s") { name }`),
		"feed":    aliased(10, `recentChanges(filter: {localAuthorityCodes: [`+strings.Join(authorities, ",")+`]}) { nodes { urn } }`),
	} {
		idle := ordinary()
		var over atomic.Bool
		var clients sync.WaitGroup
		for range 4 {
			clients.Go(func() {
				for !over.Load() {
					assert.Equal(b, http.StatusOK, node.Post(costly, nil).Status)
				}
			})
		}
		busy := ordinary()
		over.Store(true)
		clients.Wait()
		b.ReportMetric(busy.Seconds()*1000, name+"-ms")
		b.ReportMetric(float64(busy)/float64(idle), name+"-x-idle")
	}
	b.ReportMetric(0, "ns/op")
}

func aliased(count int, field string) string {
	var fields strings.Builder
	for i := range count {
		fmt.Fprintf(&fields, "a%d: %s ", i, field)
	}
	return "{" + fields.String() + "}"
}
