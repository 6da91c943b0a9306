package edge

import (
	"bufio"
	"net"
	"net/http"
)

// response notes an answer's status, stops the clock once the answer has begun, and says when to retry a refusal.
type response struct {
	http.ResponseWriter

	status int
	// These share the response's allocation.
	clock     clock
	admitted  admission
	requestID [1]string
}

func (r *response) begin(status int) {
	if r.status != 0 {
		return
	}
	r.status = status
	r.clock.stop()
}

func (r *response) WriteHeader(status int) {
	if (status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable) && r.Header().Get("Retry-After") == "" {
		r.Header().Set("Retry-After", "1")
	}
	r.begin(status)
	r.ResponseWriter.WriteHeader(status)
}

func (r *response) Write(data []byte) (int, error) {
	r.begin(http.StatusOK)
	if size := min(int64(len(data)), largeAnswer); size > requestWeight && r.admitted.edge != nil {
		// An answer stays in memory for as long as a slow client takes over it.
		r.admitted.weigh(size)
		defer r.admitted.weigh(-size)
	}
	return r.ResponseWriter.Write(data)
}

func (r *response) Flush() {
	r.begin(http.StatusOK)
	_ = http.NewResponseController(r.ResponseWriter).Flush() // The next write reports a broken connection.
}

func (r *response) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	r.begin(http.StatusSwitchingProtocols)
	return http.NewResponseController(r.ResponseWriter).Hijack()
}

func (r *response) Unwrap() http.ResponseWriter { return r.ResponseWriter }
