package store

import (
	"context"
	"io"
)

// Reader reads one object at any offset, with one request for as long as each read follows the last.
// It is not safe for concurrent use.
type Reader struct {
	get    func(offset int64) (io.ReadCloser, int64, error)
	body   io.ReadCloser
	offset int64
	size   int64
}

// NewReader asks for the object at once, so that a failure is known before any of it is passed on.
func NewReader(ctx context.Context, from Store, key string) (reader *Reader, err error) {
	reader = &Reader{get: func(offset int64) (io.ReadCloser, int64, error) { return from.Get(ctx, key, offset) }}
	if reader.body, reader.size, err = reader.get(0); err != nil {
		return nil, err
	}
	return reader, nil
}

// Size returns the object's length.
func (r *Reader) Size() int64 { return r.size }

// ReadAt fills p, which must end within the object.
func (r *Reader) ReadAt(p []byte, offset int64) (int, error) {
	if offset != r.offset {
		body, _, err := r.get(offset)
		if err != nil {
			return 0, err
		}
		_ = r.body.Close() // It was only read from.
		r.body, r.offset = body, offset
	}
	n, err := io.ReadFull(r.body, p)
	r.offset += int64(n)
	return n, err
}

// Close ends the open request.
func (r *Reader) Close() error { return r.body.Close() }
