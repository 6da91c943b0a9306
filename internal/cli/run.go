package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/queue"
)

// runHere works a job in this process, showing its progress, and returns the run once it is over.
func (s *session) runHere(ctx context.Context, a *app.App, request queue.Request) (queue.Record, error) {
	request.StartedBy = "the command line"
	progress := &progressDisplay{out: s.stderr}
	defer progress.clear()
	return a.Queue.RunHere(ctx, request, func(record queue.Record) { progress.show(record.Progress) })
}

// uploadsOf returns the files at and under paths, ready to be staged.
func uploadsOf(paths []string) ([]queue.Upload, error) {
	files, err := sheet.Find(paths)
	if err != nil {
		return nil, err
	}
	if len(files) == 0 && len(paths) > 0 {
		return nil, fault.New(fault.BadInput, "there are no files in %s", paths[0])
	}
	uploads := make([]queue.Upload, len(files))
	for i, path := range files {
		uploads[i] = queue.Upload{Name: nameWithin(paths, path), Open: func() (io.ReadCloser, error) { return os.Open(path) }}
	}
	return uploads, nil
}

// nameWithin names a file by its place in the folder that was given, as an archive would.
func nameWithin(roots []string, path string) string {
	for _, root := range roots {
		if name, err := filepath.Rel(root, path); err == nil && name != "." && filepath.IsLocal(name) {
			return filepath.ToSlash(name)
		}
	}
	return filepath.Base(path)
}

// progressDisplay draws a bar for each stage on a terminal, and elsewhere prints a line.
type progressDisplay struct {
	out   io.Writer
	stage string
	bar   *progressbar.ProgressBar
}

func (d *progressDisplay) show(progress queue.Progress) {
	if progress.Stage != d.stage {
		d.clear()
		d.stage = progress.Stage
		if file, ok := d.out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && progress.Total > 0 {
			d.bar = progressbar.NewOptions64(progress.Total, progressbar.OptionSetWriter(d.out),
				progressbar.OptionSetDescription(d.stage), progressbar.OptionThrottle(50*time.Millisecond))
		} else {
			_, _ = io.WriteString(d.out, d.stage+"...\n")
		}
	}
	if d.bar != nil {
		_ = d.bar.Set64(min(progress.Done, d.bar.GetMax64()))
	}
}

func (d *progressDisplay) clear() {
	if d.bar != nil {
		_ = d.bar.Clear()
		d.bar = nil
	}
}
