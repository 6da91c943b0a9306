package queue

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/riverqueue/river"

	"github.com/gias-register/gias/internal/base/fault"
)

// FileUse says whether a job reads staged files.
type FileUse int

// The ways in which a job may use files.
const (
	NoFiles FileUse = iota
	FilesOptional
	FilesRequired
)

// Job declares a named job. Its options O and its report R are stored as JSON, which ops can read: keep secrets
// out of both. If O has a method Validate() error, a run or schedule is refused when that fails.
type Job[O, R any] struct {
	Name        string
	Description string
	// Off says which settings are missing, if the job cannot run without them. A job that is off is never started.
	Off string
	// Schedule is the default schedule, as a cron expression in UK time, or empty for none.
	Schedule string
	// Variants are further default schedules, each with its own options.
	Variants []Variant[O]
	// Timeout limits each attempt. The default is an hour.
	Timeout time.Duration
	// Attempts is how often a run is tried. The default is 1. A pause or a graceful stop of its worker does not count.
	Attempts int
	// Exclusive makes a run wait while another run of the job is at work.
	Exclusive bool
	Files     FileUse
	// DryRun declares that Work honours [Run.DryRun].
	DryRun bool
	// Unmended, if set, says what an earlier run has left failing, or nothing. It is for a job whose runs each do only a part of its work.
	Unmended func(context.Context) (string, error)
	// Work does the job, and must be safe to run twice. Its report and counts are kept even if it fails.
	// A fault is final unless its code is Unavailable or RateLimited; other errors use up one attempt.
	Work func(ctx context.Context, run *Run, options O) (R, error)
}

// Variant is a default schedule that runs a job with particular options.
type Variant[O any] struct {
	Name     string
	Schedule string
	Options  O
}

// None serves as the options or the report of a job that has none.
type None struct{}

// definition is a Job with its types erased.
type definition struct {
	Info

	timeout      time.Duration
	attempts     int
	exclusive    bool
	schedules    []Variant[any]
	unmended     func(context.Context) (string, error)
	checkOptions func(json.RawMessage) error
	work         func(ctx context.Context, run *Run, options json.RawMessage) (any, error)
}

// Info describes a job to those who may start it.
type Info struct {
	Name        string
	Description string
	Off         string
	Files       FileUse
	DryRun      bool
	// NeedsOptions says that the job refuses a run that has none.
	NeedsOptions bool
}

// TakesFiles reports whether a run can be given files.
func (i Info) TakesFiles() bool { return i.Files != NoFiles }

// NeedsFiles reports whether a run must be given files.
func (i Info) NeedsFiles() bool { return i.Files == FilesRequired }

// Add registers a named job. It panics if the name is taken.
func Add[O, R any](r *Queue, job Job[O, R]) {
	def := &definition{
		Info:      Info{Name: job.Name, Description: job.Description, Off: job.Off, Files: job.Files, DryRun: job.DryRun},
		timeout:   cmp.Or(job.Timeout, time.Hour),
		attempts:  cmp.Or(job.Attempts, 1),
		exclusive: job.Exclusive,
		unmended:  job.Unmended,
		checkOptions: func(raw json.RawMessage) error {
			_, err := decodeOptions[O](job.Name, raw)
			return err
		},
	}
	def.NeedsOptions = def.checkOptions(json.RawMessage("{}")) != nil
	def.work = func(ctx context.Context, run *Run, raw json.RawMessage) (any, error) {
		// This worker's settings may differ from those of the node that queued the run.
		options, err := decodeOptions[O](job.Name, raw)
		if err := cmp.Or(def.check(run.DryRun, len(run.Files)), err); err != nil {
			return nil, err
		}
		return job.Work(ctx, run, options)
	}
	if job.Schedule != "" {
		def.schedules = append(def.schedules, Variant[any]{Name: job.Name, Schedule: job.Schedule})
	}
	for _, variant := range job.Variants {
		def.schedules = append(def.schedules, Variant[any]{variant.Name, variant.Schedule, variant.Options})
	}
	river.AddWorkerArgs(r.workers, runArgs{job: job.Name}, &worker{queue: r, job: def, abort: func(error) {}})
	r.jobs[job.Name] = def
}

func (r *Queue) job(name string) (*definition, error) {
	job, ok := r.jobs[name]
	if !ok {
		return nil, fault.New(fault.NotFound, "there is no job named %q; the jobs are %s", name, strings.Join(r.names(), ", "))
	}
	return job, nil
}

func (r *Queue) names() []string { return slices.Sorted(maps.Keys(r.jobs)) }

func (d *definition) check(dryRun bool, files int) error {
	switch {
	case dryRun && !d.DryRun:
		return fault.Invalid("dryRun", "%s has no dry run", d.Name)
	case files > 0 && d.Files == NoFiles:
		return fault.Invalid("files", "%s takes no files", d.Name)
	case files == 0 && d.Files == FilesRequired:
		return fault.Invalid("files", "%s needs at least one file", d.Name)
	case d.Off != "":
		return fault.New(fault.BadInput, "%s is off: %s", d.Name, d.Off)
	}
	return nil
}

// followsSchedules reports whether a schedule can start the job.
func (i Info) followsSchedules() bool { return i.Off == "" && i.Files != FilesRequired }

// encodeOptions returns options as JSON that the job is known to accept.
func (d *definition) encodeOptions(options any) (json.RawMessage, error) {
	raw, err := json.Marshal(options)
	if err != nil {
		return nil, fault.Invalid("options", "the options of %s are not valid JSON", d.Name)
	}
	if string(raw) == "null" {
		raw = []byte("{}")
	}
	return raw, d.checkOptions(raw)
}

func decodeOptions[O any](job string, raw json.RawMessage) (O, error) {
	var options O
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&options); err != nil {
		return options, fault.Invalid("options", "bad options for %s: %s", job, strings.TrimPrefix(err.Error(), "json: "))
	}
	if validator, ok := any(options).(interface{ Validate() error }); ok {
		if err := validator.Validate(); err != nil {
			return options, fmt.Errorf("bad options for %s: %w", job, err)
		}
	}
	return options, nil
}
