package graph

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"sync"

	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/internal/replica"
)

// DefaultResponseMemory is room for some 30,000 typical responses.
const DefaultResponseMemory = 96 << 20

// responseCache holds whole answers to the public, by the bytes of the request, so that a hit needs
// no parsing. Answers to those who are signed in never enter it.
type responseCache struct {
	kept *otter.Cache[request, *keptResponse]
	// running holds a channel for each request that is being executed, closed when it is done.
	running sync.Map
}

type keptResponse struct {
	// head is the body up to its revision, which rises for as long as the answer stays true.
	head    []byte
	receipt replica.Receipt
}

func newResponseCache(memory int) *responseCache {
	if memory == 0 {
		return nil
	}
	const entryBytes = 200
	return &responseCache{kept: otter.Must(&otter.Options[request, *keptResponse]{
		MaximumWeight: uint64(memory),
		Weigher: func(key request, response *keptResponse) uint32 {
			return uint32(entryBytes + len(key.text) + len(response.head) + response.receipt.Size())
		},
	})}
}

// serveShared answers from the cache if it can. Of concurrent misses, one executes while the others
// wait, and they execute for themselves only if it leaves nothing that they can use.
func (s *Server) serveShared(w http.ResponseWriter, r *http.Request, key request, execute func(context.Context) (outcome, *refusal)) *refusal {
	hit := s.writeKept(w, key)
	if s.Tally.Count(hit); hit {
		return nil
	}
	done := make(chan struct{})
	finish := func() {}
	if other, isRunning := s.responses.running.LoadOrStore(key, done); isRunning {
		otherDone, _ := other.(chan struct{})
		select {
		case <-otherDone:
		case <-r.Context().Done():
		}
		if s.writeKept(w, key) {
			return nil
		}
	} else {
		finish = sync.OnceFunc(func() {
			s.responses.running.Delete(key)
			close(done)
		})
		defer finish()
	}

	result, refused := execute(r.Context())
	if refused != nil {
		return refused
	}
	if result.operation != nil {
		s.responses.kept.Set(key, &keptResponse{
			head:    fmt.Appendf(nil, `{"data":%s,"extensions":{"cost":%d,"revision":`, []byte(result.response.Data), result.cost),
			receipt: result.operation.Snapshot().Receipt(),
		})
	}
	finish() // Before writing, so that a slow client holds up no other.
	result.write(w)
	return nil
}

func (s *Server) writeKept(w http.ResponseWriter, key request) bool {
	response, ok := s.responses.kept.GetIfPresent(key)
	if !ok {
		return false
	}
	revision, ok := s.replica.Honours(response.receipt)
	if !ok {
		return false
	}
	tail := strconv.AppendInt(make([]byte, 0, 16), int64(revision), 10)
	if stale := s.replica.Staleness(); stale > 0 {
		tail = strconv.AppendInt(append(tail, `,"staleSeconds":`...), int64(stale.Seconds()), 10)
	}
	tail = append(tail, "}}"...)
	w.Header().Set("Content-Length", strconv.Itoa(len(response.head)+len(tail)))
	w.Write(response.head)
	w.Write(tail)
	return true
}
