package graph

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/base/fault"
)

// MaxBatch is the most operations in one request. Apollo Client sends 10 by default.
const MaxBatch = 50

// batch holds its operations to one request's cost. They run one after another. A nil batch holds nothing back.
type batch struct{ spent int }

type batchKey struct{}

func batchOf(ctx context.Context) *batch {
	b, _ := ctx.Value(batchKey{}).(*batch)
	return b
}

func (b *batch) admit(cost int) error {
	if b == nil || b.spent+cost <= limits.MaxCost {
		return nil
	}
	return fault.New(fault.LimitExceeded, "the query costs %d, and those before it in the batch %d, but the limit for them all is %d; send it by itself",
		cost, b.spent, limits.MaxCost)
}

func (b *batch) spend(cost int) {
	if b != nil {
		b.spent += cost
	}
}

func (q request) isBatch() bool { return !q.isGet && strings.HasPrefix(strings.TrimSpace(q.text), "[") }

func (s *Server) serveBatch(w http.ResponseWriter, r *http.Request, whole request) *refusal {
	var operations []json.RawMessage
	switch err := json.Unmarshal([]byte(whole.text), &operations); {
	case err != nil || len(operations) == 0:
		return refuse(http.StatusBadRequest, fault.BadInput, "a batch must be a JSON array of one or more operations")
	case len(operations) > MaxBatch:
		return refuse(http.StatusBadRequest, fault.LimitExceeded, "the batch holds %d operations, and the limit is %d", len(operations), MaxBatch)
	}
	r = r.WithContext(context.WithValue(r.Context(), batchKey{}, new(batch)))
	body := append(newBuffer(), '[')
	for _, operation := range operations {
		// The answer that passes the limit is kept, as it may be that of a mutation that has been made.
		if len(body) > limits.MaxAnswerBytes {
			body = appendResponse(body, failure(r.Context(), limits.ErrTooManyBytes))
		} else {
			body = s.appendAnswer(body, w, r, request{text: string(operation)})
		}
		body = append(body, ',')
	}
	body[len(body)-1] = ']'
	send(w, http.StatusOK, body)
	return nil
}

func (s *Server) appendAnswer(body []byte, w http.ResponseWriter, r *http.Request, one request) []byte {
	switch result, refused := s.answer(w, r, one); {
	case refused != nil:
		return appendResponse(body, failure(r.Context(), refused.cause))
	case result.kept != nil:
		return appendTail(append(body, result.kept.head...), result.revision, result.stale)
	default:
		defer recycle(result.response.Data)
		return appendResponse(body, result.response)
	}
}
