package bench_test

import (
	"fmt"
	"net/netip"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/test/apptest"
)

const pastYears = 10

// pastBench is a generated register with a revision for each year, as official files have no such series.
type pastBench struct {
	node  *apptest.Node
	scale float64
}

func BenchmarkPast(b *testing.B) {
	p := &pastBench{scale: registerSource(b).Scale}
	p.node = apptest.Start(b, apptest.WithoutResponseCache, func(config *app.Config) {
		config.RateLimit, config.TrustedProxies = 1_000_000, edge.Proxies{netip.MustParsePrefix("127.0.0.1/32")}
	})
	p.node.Import("--history", apptest.DemoHistory(b, p.scale, pastYears))

	for _, years := range []int{1, pastYears - 1} {
		b.Run(fmt.Sprint("first/years=", years), func(b *testing.B) { p.first(b, yearsAgo(years)) })
	}
	for name, query := range pastQueries {
		b.Run("later/"+name, func(b *testing.B) { p.later(b, query) })
	}
	b.Run("memory", p.memory)
	b.Run("crawler", p.crawler)
	b.Run("differences", p.differences)
}

func yearsAgo(years int) time.Time { return time.Now().AddDate(-years, 0, -1) }

// newReader returns a reader that holds only the present.
func (p *pastBench) newReader(b *testing.B) *published.Register {
	reader := published.New(published.Config{Pool: p.node.Pool})
	require.NoError(b, reader.Sync(b.Context()))
	return reader
}

func searchAt(b *testing.B, reader *published.Register, at time.Time) {
	then, err := reader.Snapshot(b.Context()).AsOf(at)
	require.NoError(b, err)
	matches, err := then.Find(search.EstablishmentFilter{IsOpen: new(true)}, search.ByName, nil)
	require.NoError(b, err)
	require.Positive(b, matches.Count())
}

// first compares the first search of a day with building the index.
func (p *pastBench) first(b *testing.B, at time.Time) {
	var building, asking time.Duration
	for b.Loop() {
		var reader *published.Register
		clock(&building, func() { reader = p.newReader(b) })
		clock(&asking, func() { searchAt(b, reader, at) })
	}
	b.ReportMetric(asking.Seconds()*1000/float64(b.N), "first-ms")
	b.ReportMetric(asking.Seconds()/building.Seconds(), "x-building")
}

const browseQuery = `establishments(filter: { isOpen: true, phaseCodes: ["2"] }, offset: $n, asOf: $asOf) {
	totalCount nodes { urn name type { name } address { town } } facets(fields: [TYPE, LOCAL_AUTHORITY]) { values { name count } } }`

var pastQueries = map[string]string{
	"browse":    browseQuery,
	"find":      `establishments(search: "st marys primary", offset: $n, first: 10, asOf: $asOf) { totalCount nodes { urn name } }`,
	"breakdown": `establishments(filter: { isOpen: true }, first: 0, asOf: $asOf) { breakdown(by: [TRUST], maxRows: $n) { keys { name } totals { pupils } } }`,
	"relations": `establishments(filter: { isOpen: true, typeCodes: ["34"] }, offset: $n, first: 10, asOf: $asOf) {
		nodes { name trust { name } links { establishment { name } } governors { surname } } }`,
}

func ask(client *apptest.Client, query string, n int, asOf *time.Time) time.Duration {
	began := time.Now()
	client.Query("query($n: Int, $asOf: DateTime) {"+query+"}", apptest.Vars{"n": n, "asOf": asOf})
	return time.Since(began)
}

// later compares questions about a day that the node holds with the same about today, once each has been asked before.
func (p *pastBench) later(b *testing.B, query string) {
	var today, then []time.Duration
	day := yearsAgo(5)
	for b.Loop() {
		for n := range 40 {
			today, then = append(today, ask(p.node.Client, query, n%8, nil)), append(then, ask(p.node.Client, query, n%8, &day))
		}
	}
	b.ReportMetric(median(then).Seconds()*1000, "past-ms")
	b.ReportMetric(float64(median(then))/float64(median(today)), "x-today")
}

// memory reports what past days add to the heap: one, as many as are held, and after every day has been asked for twice.
func (p *pastBench) memory(b *testing.B) {
	for b.Loop() {
		reader := p.newReader(b)
		present := liveHeap()
		for asked := 1; asked <= 2*(pastYears-1); asked++ {
			searchAt(b, reader, yearsAgo(1+(asked-1)%(pastYears-1)))
			if asked == 1 || asked == published.DefaultPastDays || asked == 2*(pastYears-1) {
				b.ReportMetric((liveHeap()-present)/1e6, fmt.Sprint("MB-after-", asked))
			}
		}
		require.Positive(b, reader.Revision()) // It must outlive the last measurement.
	}
}

// crawler times two clients' questions, about today and about a past day, while a third asks on four connections
// for days that the node does not hold.
func (p *pastBench) crawler(b *testing.B) {
	from := func(address string) *apptest.Client { return p.node.WithHeader("X-Forwarded-For", address) }
	day := yearsAgo(5)
	others := func() (today, then time.Duration) {
		var times [2][]time.Duration
		for tick := time.Tick(20 * time.Millisecond); len(times[0]) < max(10, int(200*p.scale)); <-tick {
			times[0] = append(times[0], ask(from("192.0.2.1"), browseQuery, 0, nil))
			times[1] = append(times[1], ask(from("192.0.2.2"), browseQuery, 0, &day))
		}
		return median(times[0]), median(times[1])
	}
	idleToday, idleThen := others()

	over := make(chan struct{})
	var connections sync.WaitGroup
	for connection := range 4 {
		connections.Go(func() {
			for n := 2 * connection; ; n++ {
				reply := from("192.0.2.3").Post(`query($asOf: DateTime) { establishments(asOf: $asOf) { totalCount } }`,
					apptest.Vars{"asOf": yearsAgo(1 + n%(pastYears-1))})
				assert.Contains(b, []string{"", "RATE_LIMITED"}, reply.ErrorCode(), reply.Body)
				select {
				case <-over:
					return
				default:
				}
			}
		})
	}
	busyToday, busyThen := others()
	close(over)
	connections.Wait()
	b.ReportMetric(float64(busyToday)/float64(idleToday), "today-x-idle")
	b.ReportMetric(float64(busyThen)/float64(idleThen), "past-x-idle")
	b.ReportMetric(0, "ns/op")
}

// differences times the whole register's, between days whose indexes are held: at first, and for a further page.
func (p *pastBench) differences(b *testing.B) {
	var first, later time.Duration
	for b.Loop() {
		reader, at := p.newReader(b), yearsAgo(pastYears-1)
		searchAt(b, reader, at)
		for _, watch := range []*time.Duration{&first, &later} {
			clock(watch, func() {
				found, err := reader.Snapshot(b.Context()).Differences(published.Between{From: register.Today(at)})
				require.NoError(b, err)
				require.Positive(b, found.Counts.Converted)
			})
		}
	}
	b.ReportMetric(first.Seconds()*1000/float64(b.N), "first-ms")
	b.ReportMetric(later.Seconds()*1000/float64(b.N), "later-ms")
}
