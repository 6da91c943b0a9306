package jobs

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/download"
	"github.com/gias-register/gias/workflow"
)

// The names of the jobs that import.
const (
	Import       = "import"
	ImportLatest = "import-latest"
)

const importTimeout = 3 * time.Hour

// AddImport registers the job that loads staged official files. It has one attempt: an import that
// someone interrupted must not start again by itself.
func AddImport(r *queue.Queue, writer *workflow.Writer) {
	queue.Add(r, queue.Job[importer.Options, *importer.Report]{
		Name:        Import,
		Description: "Loads official files.",
		Timeout:     importTimeout,
		Files:       queue.FilesRequired,
		DryRun:      true,
		Work: func(ctx context.Context, run *queue.Run, options importer.Options) (*importer.Report, error) {
			return runImport(ctx, run, writer, options, run.Files)
		},
	})
}

// AddImportLatest registers the job that downloads the day's official files and loads them.
func AddImportLatest(r *queue.Queue, writer *workflow.Writer, baseURL string) {
	job := queue.Job[importer.Options, *importer.Report]{
		Name:        ImportLatest,
		Description: "Downloads the day's official files and loads them.",
		Variants:    []queue.Variant[importer.Options]{{Name: ImportLatest, Schedule: "0 7 * * *", Options: importer.Options{Complete: true}}},
		Timeout:     importTimeout,
		DryRun:      true,
		Work: func(ctx context.Context, run *queue.Run, options importer.Options) (*importer.Report, error) {
			dir, err := os.MkdirTemp("", "gias-download-")
			if err != nil {
				return nil, err
			}
			defer os.RemoveAll(dir)
			run.Progress("downloading", 0, 0)
			downloads, err := download.Latest(ctx, download.Config{BaseURL: baseURL}, writer.Now().In(register.UK), dir)
			if err != nil {
				return nil, err
			}
			var files []sheet.File
			for _, downloaded := range downloads {
				file, err := os.Open(downloaded.Path)
				if err != nil {
					return nil, err
				}
				defer file.Close()
				files = append(files, sheet.File{Name: filepath.Base(downloaded.Path), Data: file, Size: downloaded.Size})
			}
			return runImport(ctx, run, writer, options, files)
		},
	}
	if baseURL == "" {
		job.Off = "GIAS_DOWNLOAD_URL is not set"
	}
	queue.Add(r, job)
}

func runImport(ctx context.Context, run *queue.Run, writer *workflow.Writer, options importer.Options, files []sheet.File) (*importer.Report, error) {
	report, err := importer.Import(ctx, writer, importer.Request{
		Options: options, Files: files, DryRun: run.DryRun, Progress: run.Progress, Check: run.CheckShare,
	})
	for _, counts := range report.Counts {
		run.Count("added", counts.Added)
		run.Count("changed", counts.Changed)
		run.Count("withdrawn", counts.Withdrawn)
		run.Count("conflicts", counts.Conflicts)
		run.Count(queue.RefusedRows, counts.Refused)
	}
	return report, err
}
