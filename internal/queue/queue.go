// Package queue runs background work on River, which owns attempts, retries, cancelling and rescue. It adds what
// River lacks: durable schedules, a lasting log with reports, staged files, and a heartbeat.
//
// Small tasks that a transaction enqueues are plain River workers:
//
//	queue.AddWorker(r, &emailWorker{})
//	_, err := r.Client().InsertTx(ctx, tx, emailArgs{ID: id}, nil)
//
// Work that ops start, schedule and watch is a named job, which also gets a run log, progress and staged files:
//
//	queue.Add(r, queue.Job[Options, Report]{
//		Name: "import", Description: "Loads official files.", Files: queue.FilesRequired, DryRun: true,
//		Work: func(ctx context.Context, run *queue.Run, options Options) (Report, error) {
//			run.Progress("reading", 0, run.Files[0].Size)
//			run.Count("added", 12)
//			return Report{}, nil
//		},
//	})
//
// [Queue.Enqueue] leaves a run to whichever process called [Queue.Start]. [Queue.RunHere] works it in this one:
//
//	record, err := r.RunHere(ctx, queue.Request{Job: "import", Options: Options{}, Files: uploads}, showProgress)
//	report, err := queue.ReportOf[Report](record) // record.Err() tells how the run ended
//
// Register everything before calling Start or RunHere. A node that calls neither only enqueues.
package queue

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"github.com/gias-register/gias/db/dbsqlc"
)

const (
	// namedQueue keeps long runs from holding up the small tasks in River's default queue.
	namedQueue   = "named"
	namedWorkers = 4
	plainWorkers = 8

	sweepEvery = 10 * time.Second
	// stopGrace is how long work may go on after Stop before it is interrupted.
	stopGrace = 5 * time.Second

	// DefaultMaxShare is the default of [Config.MaxShare].
	DefaultMaxShare = 0.1
)

// Config holds a Queue's settings. The zero value is ready to use.
type Config struct {
	Logger *slog.Logger
	// PollOnly avoids LISTEN, which a transaction-pooling proxy such as PgBouncer breaks.
	PollOnly bool
	// MaxShare is the share of records, from 0 to 1, that a scheduled run may overwrite. See [Run.CheckShare].
	MaxShare float64
	// Now is the clock that schedules follow.
	Now func() time.Time
	// Middleware wraps the insertion and the working of every job.
	Middleware []rivertype.Middleware
}

// Queue holds the registered jobs, and starts, works and reports on their runs.
type Queue struct {
	pool    *pgxpool.Pool
	queries *dbsqlc.Queries
	config  Config
	client  *river.Client[pgx.Tx]

	workers  *river.Workers
	periodic []*river.PeriodicJob
	jobs     map[string]*definition
	queues   map[string]river.QueueConfig
	sweeps   []sweep

	stop func()
}

// New returns a Queue with no jobs. It does not touch the database.
func New(pool *pgxpool.Pool, config Config) (*Queue, error) {
	config.Logger = cmp.Or(config.Logger, slog.Default())
	config.MaxShare = cmp.Or(config.MaxShare, DefaultMaxShare)
	if config.Now == nil {
		config.Now = time.Now
	}
	r := &Queue{
		pool:    pool,
		queries: dbsqlc.New(pool),
		config:  config,
		workers: river.NewWorkers(),
		jobs:    map[string]*definition{},
		queues: map[string]river.QueueConfig{
			river.QueueDefault: {MaxWorkers: plainWorkers},
			namedQueue:         {MaxWorkers: namedWorkers},
		},
		stop: func() {},
	}
	r.AddSweep("job schedules", sweepEvery, r.Sweep)
	var err error
	r.client, err = r.newClient(river.Config{})
	return r, err
}

// Client returns a River client that inserts and manages jobs, and works none.
// Services may hold it before their workers are registered.
func (r *Queue) Client() *river.Client[pgx.Tx] { return r.client }

// AddWorker registers a plain River worker, for jobs in the default queue.
func AddWorker[T river.JobArgs](r *Queue, worker river.Worker[T]) {
	river.AddWorker(r.workers, worker)
}

// AddPeriodic enqueues a plain job at start and then at every interval. River keeps that timetable in its
// leader's memory, so it suits only frequent sweeps that ask the database what is due.
func (r *Queue) AddPeriodic(interval time.Duration, args river.JobArgs) {
	r.periodic = append(r.periodic, river.NewPeriodicJob(
		river.PeriodicInterval(interval),
		func() (river.JobArgs, *river.InsertOpts) { return args, nil },
		&river.PeriodicJobOpts{RunOnStart: true},
	))
}

// AddQueue gives some plain jobs workers of their own, so that they hold up no others.
func (r *Queue) AddQueue(name string, workers int) {
	r.queues[name] = river.QueueConfig{MaxWorkers: workers}
}

type sweep struct {
	what  string
	every time.Duration
	once  func(context.Context) error
}

// AddSweep has every worker call once at each interval. Unlike a periodic job, it leaves no row behind.
func (r *Queue) AddSweep(what string, every time.Duration, once func(context.Context) error) {
	r.sweeps = append(r.sweeps, sweep{what, every, once})
}

// Start works jobs and follows schedules in the background, until Stop is called or ctx ends.
func (r *Queue) Start(ctx context.Context) error {
	if err := r.seedSchedules(ctx); err != nil {
		return err
	}
	client, err := r.newClient(river.Config{
		Workers:         r.workers,
		PeriodicJobs:    r.periodic,
		SoftStopTimeout: stopGrace,
		// The least that River allows. A job is still left alone until its worker's Timeout is over.
		RescueStuckJobsAfter: river.JobTimeoutDefault,
		Queues:               r.queues,
	})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	if err := client.Start(ctx); err != nil {
		cancel()
		return fmt.Errorf("starting workers: %w", err)
	}
	var sweeper sync.WaitGroup
	for _, each := range r.sweeps {
		sweeper.Go(func() { r.keepSweeping(ctx, each) })
	}
	r.stop = func() {
		cancel()
		sweeper.Wait()
		<-client.Stopped()
	}
	return nil
}

// Stop returns once the workers have stopped. It does nothing if they were never started.
func (r *Queue) Stop() { r.stop() }

func (r *Queue) keepSweeping(ctx context.Context, s sweep) {
	ticker := time.NewTicker(s.every)
	defer ticker.Stop()
	for {
		if err := s.once(ctx); err != nil && ctx.Err() == nil {
			r.config.Logger.ErrorContext(ctx, "sweeping", "what", s.what, "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (r *Queue) newClient(config river.Config) (*river.Client[pgx.Tx], error) {
	config.PollOnly, config.Logger = r.config.PollOnly, r.RiverLogger()
	config.Middleware = append([]rivertype.Middleware{
		river.WorkerMiddlewareFunc(signResult), river.WorkerMiddlewareFunc(refundStops),
	}, r.config.Middleware...)
	client, err := river.NewClient(riverpgxv5.New(r.pool), &config)
	if err != nil {
		return nil, fmt.Errorf("configuring River: %w", err)
	}
	return client, nil
}

// RiverLogger returns a logger that drops River's running commentary, which it logs at the info level.
func (r *Queue) RiverLogger() *slog.Logger { return slog.New(warningsOnly{r.config.Logger.Handler()}) }

type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
