package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
)

// loadHistory reads the files where they are, and not through a job, as years of them would not fit in the database.
func (c *importCommand) loadHistory(ctx context.Context, s *session, a *app.App) error {
	files, err := datedFiles(c.Paths)
	if err != nil {
		return err
	}
	history, err := importer.PlanHistory(ctx, a.Pool, files, register.Today(a.Writer.Now()))
	if err != nil {
		return err
	}
	if history.Done > 0 {
		s.printf("Dates imported already: %d. To import: %d.\n", history.Done, len(history.Due))
	}
	if c.DryRun {
		for _, download := range history.Due {
			s.printf("would import %s from %s\n", download.Day, strings.Join(download.Names(), ", "))
		}
		s.printf("This was a dry run: no table was read, and nothing changed.\n")
		return nil
	}

	refused := 0
	for i, download := range history.Due {
		report, err := c.loadDay(ctx, s, a, download, fmt.Sprintf("%s (%d of %d)", download.Day, i+1, len(history.Due)))
		if err != nil {
			if ctx.Err() != nil {
				err = context.Cause(ctx)
			}
			return fmt.Errorf("stopped at %s: %w\nAny dates before it are kept, and the same command goes on from it", download.Day, err)
		}
		s.printDay(download.Day, report)
		if refused += report.Refused(); report.Abandoned {
			break
		}
	}
	// This finds nothing to do, unless this import or an interrupted one was committed and not published.
	if err := sharing.Publish(ctx, a.Pool); err != nil {
		return err
	}
	return refusedRows(refused)
}

func (c *importCommand) loadDay(ctx context.Context, s *session, a *app.App, download importer.Download, label string) (*importer.Report, error) {
	// One bar serves for the day, with a share for each stage that knows its size.
	const share = 100
	starts := map[string]int64{"reading": 0, "applying": share}
	display := &progressDisplay{out: s.stderr}
	defer display.clear()
	var mu sync.Mutex // Files are read side by side.
	progress := func(stage string, done, total int64) {
		if start, isShown := starts[stage]; isShown && total > 0 {
			mu.Lock()
			defer mu.Unlock()
			display.show(queue.Progress{Stage: label, Done: start + share*done/total, Total: 2 * share})
		}
	}
	return download.Import(ctx, a.Writer, importer.Request{Options: c.options(), Progress: progress})
}

// datedFiles names each file with the folder that was given, or else its own, as that may hold its date.
func datedFiles(roots []string) ([]importer.LocalFile, error) {
	var files []importer.LocalFile
	seen := map[string]bool{}
	for _, root := range roots {
		root, err := filepath.Abs(root)
		if err != nil {
			return nil, err
		}
		paths, err := sheet.Find([]string{root})
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			above := filepath.Dir(root)
			if path == root {
				above = filepath.Dir(above)
			}
			if !seen[path] {
				seen[path], files = true, append(files, importer.LocalFile{Name: nameWithin([]string{above}, path), Path: path})
			}
		}
	}
	return files, nil
}

func (s *session) printDay(day register.Date, report *importer.Report) {
	s.printProblems("warning", report.Warnings)
	s.printProblems("conflict", report.Conflicts)
	s.printProblems("refused", report.Refusals)
	if report.Abandoned {
		s.printf("%s and later dates were not loaded, because --strict allows no refused row.\n", day)
		return
	}
	var sum importer.Counts
	for table, c := range report.Counts {
		if table != register.CodeEntries.Name {
			sum.Added, sum.Changed, sum.Withdrawn = sum.Added+c.Added, sum.Changed+c.Changed, sum.Withdrawn+c.Withdrawn
			sum.Waiting, sum.Refused = sum.Waiting+c.Waiting, sum.Refused+c.Refused
		}
	}
	outcome := "no revision"
	if report.Revision != 0 {
		outcome = fmt.Sprint("revision ", report.Revision)
	}
	s.printf("%s  %s: %d added, %d changed, %d withdrawn, %d waiting, %d refused\n",
		day, outcome, sum.Added, sum.Changed, sum.Withdrawn, sum.Waiting, sum.Refused)
}
