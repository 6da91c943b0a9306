package graph

import (
	"bytes"
	"sync"

	"github.com/99designs/gqlgen/graphql"
)

// The sizes of a buffer: that which most answers fit, and that past which one is not worth keeping.
const (
	usualBufferBytes = 16 << 10
	maxBufferBytes   = 1 << 20
)

var buffers sync.Pool

func newBuffer() []byte {
	if buffer, ok := buffers.Get().(*[]byte); ok {
		return (*buffer)[:0]
	}
	return make([]byte, 0, usualBufferBytes)
}

// recycle takes back a buffer that nothing will read again.
func recycle(buffer []byte) {
	if cap(buffer) >= usualBufferBytes && cap(buffer) <= maxBufferBytes {
		buffers.Put(new(buffer))
	}
}

// detached gives a response data of its own, for a caller that may keep it.
func detached(response *graphql.Response) *graphql.Response {
	if data := response.Data; cap(data) <= maxBufferBytes {
		response.Data = bytes.Clone(data)
		recycle(data)
	}
	return response
}
