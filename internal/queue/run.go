package queue

import (
	"maps"
	"sync"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
)

// Run is what a job knows of the run that it is working on. Its methods are safe for concurrent use.
type Run struct {
	// ID is the same in every attempt.
	ID        int64
	StartedBy string
	Scheduled bool
	// DryRun asks the job to report what it would change, and to change nothing.
	DryRun bool
	// Files are the staged files, which can be read until the job returns.
	Files []sheet.File

	maxShare float64

	mu       sync.Mutex
	progress Progress
	counts   Counts
}

// Progress is how far a run has come in its present stage. Total is 0 when it is not known.
type Progress struct {
	Stage       string
	Done, Total int64
}

// Fraction returns the share of the stage that is done, or nil if that is not known.
func (p Progress) Fraction() *float64 {
	if p.Total <= 0 {
		return nil
	}
	return new(min(float64(p.Done)/float64(p.Total), 1))
}

// Counts are a run's headline figures, by name.
type Counts map[string]int

// RefusedRows is the figure for the rows of a file that a run left out.
const RefusedRows = "refused"

// Progress records how far the run has come. It is cheap: only the latest value is stored, a few times a second.
func (r *Run) Progress(stage string, done, total int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.progress = Progress{Stage: stage, Done: done, Total: total}
}

// Count adds n to one of the run's counts. Each attempt starts with none.
func (r *Run) Count(name string, n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.counts[name] += n
}

func (r *Run) state() (Progress, Counts) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.progress, maps.Clone(r.counts)
}

// CheckShare guards the register against a source gone wrong. If a schedule started this run, and it is about to
// overwrite more than the permitted share of records, it returns an error that the job must return in turn,
// changing nothing. The run is then held, and ops go ahead by starting the job themselves.
func (r *Run) CheckShare(overwritten, total int) error {
	if !r.Scheduled || float64(overwritten) <= r.maxShare*float64(total) {
		return nil
	}
	return fault.New(fault.Code(Held), "it would overwrite %d of %d records, and a scheduled run may overwrite %.4g%%; "+
		"check with a dry run, then start the job by hand to go ahead", overwritten, total, 100*r.maxShare)
}

// Pause returns an error that frees the worker and has the run resumed after the wait, at no cost in attempts.
func Pause(wait time.Duration, reason string) error {
	return &pauseError{wait: max(wait, 0), reason: reason}
}

type pauseError struct {
	wait   time.Duration
	reason string
}

func (e *pauseError) Error() string { return e.reason }
