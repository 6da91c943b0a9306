package graph

import (
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/internal/base/memo"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/serve/telemetry"
)

// DefaultResponseMemory is room for some 10,000 typical responses.
const DefaultResponseMemory = 48 << 20

// responseCache holds whole answers to the public, by the bytes of the request, so that a hit needs
// no parsing. Answers to those who are signed in never enter it.
type responseCache struct {
	kept memo.Cache[request, *keptResponse]
	// running holds a channel for each request that is being executed, closed when it is done.
	running sync.Map
}

type keptResponse struct {
	// head is the body up to its revision, which rises for as long as the answer stays true.
	head    []byte
	gzipped func() gzippedHead
	receipt *published.Receipt
	// epoch is the node's answer epoch from before the request was read.
	epoch int64
	// name is the operation's, for the access log.
	name string
}

func keep(result outcome, epoch int64) *keptResponse {
	head := fmt.Appendf(nil, `{"data":%s,"extensions":{"cost":%d,"revision":`, []byte(result.response.Data), result.response.Extensions["cost"])
	recycle(result.response.Data)
	response := &keptResponse{head: head, receipt: result.operation.Snapshot().Receipt(), epoch: epoch, name: result.name}
	if len(head) >= minGzipBytes {
		response.gzipped = sync.OnceValue(func() gzippedHead { return gzipHead(head) })
	}
	return response
}

func (k *keptResponse) size() int {
	const entryBytes, usualCompression = 200, 4
	size := entryBytes + cap(k.head) + k.receipt.Size()
	if k.gzipped != nil {
		size += len(k.head) / usualCompression
	}
	return size
}

func (k *keptResponse) write(w http.ResponseWriter, revision int, stale time.Duration) {
	head, tail := k.head, appendTail(make([]byte, 0, 64), revision, stale)
	if k.gzipped != nil && wantsGzip(w) {
		gzipped := k.gzipped()
		head, tail = gzipped.stream, gzipped.ending(tail)
		w.Header().Set("Content-Encoding", "gzip")
	}
	send(w, http.StatusOK, append(append(newBuffer(), head...), tail...))
}

func appendTail(body []byte, revision int, stale time.Duration) []byte {
	body = strconv.AppendInt(body, int64(revision), 10)
	if stale > 0 {
		body = strconv.AppendInt(append(body, `,"staleSeconds":`...), int64(stale.Seconds()), 10)
	}
	return append(body, "}}"...)
}

func newResponseCache(memory int) *responseCache {
	if memory == 0 {
		return nil
	}
	return &responseCache{kept: otter.Must(&otter.Options[request, *keptResponse]{
		MaximumWeight: uint64(memory),
		Weigher:       func(key request, response *keptResponse) uint32 { return uint32(len(key.text) + response.size()) },
	})}
}

// runOrRecall answers from the cache if it can. Of concurrent misses, one executes while the others
// wait, and they execute for themselves only if it leaves nothing that they can use.
func (s *Server) runOrRecall(r *http.Request, key request) (outcome, *refusal) {
	result, hit := s.recall(r, key)
	if s.Tally.Count(hit); hit {
		return result, nil
	}
	done := make(chan struct{})
	if other, isRunning := s.responses.running.LoadOrStore(key, done); isRunning {
		otherDone, _ := other.(chan struct{})
		select {
		case <-otherDone:
		case <-r.Context().Done():
		}
		if result, hit := s.recall(r, key); hit {
			return result, nil
		}
	} else {
		defer close(done)
		defer s.responses.running.Delete(key)
	}

	epoch := s.published.AnswerEpoch()
	result, refused := s.runRequest(r.Context(), r, key)
	if result.operation == nil {
		return result, refused
	}
	response := keep(result, epoch)
	s.responses.kept.Set(key, response)
	return outcome{kept: response, revision: result.operation.Snapshot().Revision(), stale: s.published.Staleness()}, nil
}

func (s *Server) recall(r *http.Request, key request) (outcome, bool) {
	response, ok := s.responses.kept.GetIfPresent(key)
	if !ok || response.epoch != s.published.AnswerEpoch() {
		return outcome{}, false
	}
	revision, ok := s.published.Honours(response.receipt)
	if ok {
		telemetry.NoteOperation(r.Context(), response.name)
	}
	return outcome{kept: response, revision: revision, stale: s.published.Staleness()}, ok
}
