package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
)

type jobCommand struct {
	List     jobListCommand     `cmd:"" help:"List the jobs, with their health, last run and next run."`
	Run      jobRunCommand      `cmd:"" help:"Start a job."`
	Runs     jobRunsCommand     `cmd:"" help:"List a job's latest runs."`
	Show     jobShowCommand     `cmd:"" help:"Print a run's attempts, counts and report."`
	Cancel   jobCancelCommand   `cmd:"" help:"Stop a run."`
	Schedule jobScheduleCommand `cmd:"" help:"List the schedules, or create or change one."`
}

type jobListCommand struct{}

func (jobListCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		statuses, err := a.Console.Jobs(ctx)
		if err != nil {
			return err
		}
		rows := [][]string{{"JOB", "HEALTH", "NEXT RUN", "LAST RUN", "DETAIL"}}
		for _, job := range statuses {
			runs, err := a.Console.Runs(ctx, job.Name, 1, 0)
			if err != nil {
				return err
			}
			last, counts := "-", ""
			if len(runs) > 0 {
				last, counts = ukTime(&runs[0].QueuedAt)+" "+stateOf(runs[0]), countsOf(runs[0])
			}
			rows = append(rows, []string{job.Name, strings.ToLower(string(job.Health)), ukTime(job.NextRunAt), last, cmp.Or(oneLine(job.Reason), counts)})
		}
		return s.printTable(rows)
	})
}

type optionFlags struct {
	Option map[string]string `short:"o" placeholder:"NAME=VALUE" help:"One of the job's options, such as full=true."`
}

// options reads each value as JSON if it is that, and otherwise as text. It is nil if none was given.
func (f optionFlags) options() json.RawMessage {
	if len(f.Option) == 0 {
		return nil
	}
	values := map[string]json.RawMessage{}
	for name, text := range f.Option {
		if values[name] = []byte(text); !json.Valid(values[name]) {
			values[name], _ = json.Marshal(text) // Text always encodes.
		}
	}
	options, _ := json.Marshal(values) // So does JSON.
	return options
}

type jobRunCommand struct {
	Name   string   `arg:"" help:"The job, as gias job list names it."`
	Paths  []string `arg:"" optional:"" name:"path" help:"Files or folders, for a job that reads them."`
	Wait   bool     `help:"Work the job here, and print its report. Otherwise it is queued for a worker."`
	DryRun bool     `help:"Report what would change, and change nothing."`
	optionFlags
}

func (c *jobRunCommand) Run(ctx context.Context, s *session) error {
	files, err := uploadsOf(c.Paths)
	if err != nil {
		return err
	}
	request := queue.Request{Job: c.Name, Options: c.options(), DryRun: c.DryRun, Files: files}
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		if !c.Wait {
			run, err := a.Console.Start(ctx, request)
			if err == nil {
				s.printf("Run %d is queued for gias serve or gias worker. Follow it with: gias job show %[1]d\n", run.ID)
			}
			return err
		}
		if err := a.CheckKeys(ctx); err != nil {
			return err
		}
		run, err := s.runHere(ctx, a, request)
		if err != nil {
			return err
		}
		if run.State != queue.Succeeded {
			return fmt.Errorf("%w\nFor details, run: gias job show %d", run.Err(), run.ID)
		}
		if err := s.printRun(run, nil); err != nil || run.Counts[queue.RefusedRows] == 0 {
			return err
		}
		return statusError{error: fmt.Errorf("rows refused: %d", run.Counts[queue.RefusedRows]), status: statusRowsRefused}
	})
}

type jobRunsCommand struct {
	Name  string `arg:"" help:"The job."`
	First int    `default:"20" help:"How many runs, at most 100."`
}

func (c *jobRunsCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		runs, err := a.Console.Runs(ctx, c.Name, c.First, 0)
		if err != nil {
			return err
		}
		rows := [][]string{{"RUN", "QUEUED", "STATE", "STARTED BY", "DETAIL"}}
		for _, run := range runs {
			rows = append(rows, []string{
				strconv.FormatInt(run.ID, 10), ukTime(&run.QueuedAt), stateOf(run),
				cmp.Or(run.StartedBy, "schedule "+run.Schedule), cmp.Or(oneLine(run.Cause), countsOf(run)),
			})
		}
		return s.printTable(rows)
	})
}

type jobShowCommand struct {
	ID int64 `arg:"" name:"run" help:"The run's number."`
}

func (c *jobShowCommand) Run(ctx context.Context, s *session) error {
	return s.withApp(ctx, func(a *app.App) error {
		run, err := a.Queue.Get(ctx, c.ID)
		if err != nil {
			return err
		}
		attempts, err := a.Queue.Attempts(ctx, c.ID)
		if err != nil {
			return err
		}
		return s.printRun(run, attempts)
	})
}

type jobCancelCommand struct {
	ID int64 `arg:"" name:"run" help:"The run's number."`
}

func (c *jobCancelCommand) Run(ctx context.Context, s *session) error {
	return s.asOperator(ctx, func(ctx context.Context, a *app.App) error {
		run, err := a.Console.Cancel(ctx, c.ID)
		if err != nil {
			return err
		}
		if run.State == queue.Running {
			s.printf("Run %d of %s has been asked to stop.\n", run.ID, run.Job)
			return nil
		}
		return s.printRun(*run, nil)
	})
}

func (s *session) printRun(run queue.Record, attempts []queue.Attempt) error {
	s.printf("Run %d of %s: %s\n", run.ID, run.Job, stateOf(run))
	var rows [][]string
	if run.Cause != "" {
		s.printf("%s\n", run.Cause)
	}
	if run.State == queue.Running && run.Progress.Stage != "" {
		s.printf("%s...\n", run.Progress.Stage)
	}
	for _, attempt := range attempts {
		s.printf("Attempt %d, %s: %s\n", attempt.Number, ukTime(&attempt.StartedAt), cmp.Or(attempt.Cause, strings.ToLower(string(attempt.State))))
	}
	for _, name := range slices.Sorted(maps.Keys(run.Counts)) {
		rows = append(rows, []string{name, strconv.Itoa(run.Counts[name])})
	}
	if err := s.printTable(rows); err != nil {
		return err
	}
	var report bytes.Buffer
	if json.Indent(&report, run.Report, "", "  ") == nil && !slices.Contains([]string{"null", "{}"}, report.String()) {
		s.printf("%s\n", report.String())
	}
	return nil
}

func stateOf(run queue.Record) string {
	state := strings.ToLower(string(run.State))
	if run.DryRun {
		state += " (dry run)"
	}
	return state
}

func countsOf(run queue.Record) string {
	var counts []string
	for _, name := range slices.Sorted(maps.Keys(run.Counts)) {
		counts = append(counts, fmt.Sprintf("%s=%d", name, run.Counts[name]))
	}
	return strings.Join(counts, " ")
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func ukTime(t *time.Time) string {
	if t == nil {
		return "-"
	}
	return t.In(register.UK).Format("2006-01-02 15:04")
}
