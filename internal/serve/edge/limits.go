package edge

import (
	"sync/atomic"
	"time"
)

const (
	// requestWeight is roughly the memory that a request takes, its body aside.
	requestWeight = 64 << 10
	// smallBody is the most that is read into memory whole. A larger body is an upload.
	smallBody = 1 << 20
	// largeAnswer is the most that an answer weighs, so that one download does not use up its client's share.
	largeAnswer = 8 << 20
	// clientShares is how many clients it takes to fill a node.
	clientShares = 4
)

// Limits bound what clients may take of a node.
type Limits struct {
	Connections int
	HeaderBytes int
	// Weight bounds the requests in progress, each of which weighs 64 KiB, its body up to 1 MiB, and its answer up to 8 MiB.
	Weight int64
	// Streams bounds WebSockets and event streams.
	Streams int64

	// HeaderTime and BodyTime are how long a request may take to arrive, and IdleTime how long the next may.
	HeaderTime, BodyTime, IdleTime time.Duration
	// AnswerTime is how long the node may take to begin its answer.
	AnswerTime time.Duration
	// OutageTime replaces AnswerTime while the database is away, as waiting is then unlikely to help.
	OutageTime time.Duration
	// UploadTime replaces BodyTime and AnswerTime for an upload.
	UploadTime time.Duration
	// StepTime is how long a client may take over each 256 KiB of an answer.
	StepTime time.Duration
	// DrainTime is how long requests may go on after the node is told to stop.
	DrainTime time.Duration
}

// DefaultLimits are those that docs/limits.md states.
var DefaultLimits = Limits{
	Connections: 10_000,
	HeaderBytes: 64 << 10,
	Weight:      128 << 20,
	Streams:     2_000,
	HeaderTime:  10 * time.Second,
	BodyTime:    30 * time.Second,
	IdleTime:    2 * time.Minute,
	AnswerTime:  30 * time.Second,
	OutageTime:  2 * time.Second,
	UploadTime:  10 * time.Minute,
	StepTime:    30 * time.Second,
	DrainTime:   20 * time.Second,
}

// share is what a node, or one client, has in progress.
type share struct {
	weight, streams atomic.Int64
}

// claim is what one request takes of a share.
type claim struct {
	weight, streams int64
}

// take adds the claim unless that would pass the limit.
func (s *share) take(c, limit claim) bool {
	weight, streams := s.weight.Add(c.weight), s.streams.Add(c.streams)
	if c.weight > 0 && weight > limit.weight || c.streams > 0 && streams > limit.streams {
		s.release(c)
		return false
	}
	return true
}

func (s *share) release(c claim) {
	s.weight.Add(-c.weight)
	s.streams.Add(-c.streams)
}
