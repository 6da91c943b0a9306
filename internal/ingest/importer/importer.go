// Package importer loads the official downloads into the register.
//
// It keeps what the files last said about each record, and applies only what has changed since. So a
// daily import never undoes a steward's edit, and importing the same files twice changes nothing. It also
// keeps the date of the file that said it, so that an older file never undoes a newer one.
package importer

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// Options are the choices that a person makes about an import.
type Options struct {
	// Overwrite takes the file's value where it and ours have both changed, or where the file is the older.
	Overwrite bool `json:"overwrite,omitempty"`
	// Complete says that each file is a whole download, so that what it lacks is withdrawn.
	Complete bool `json:"complete,omitempty"`
	// Force lets a complete file withdraw more than MaxLoss of its records, and one with no date alter many.
	Force bool `json:"force,omitempty"`
	// Strict loads nothing if any row is refused.
	Strict bool `json:"strict,omitempty"`
	// Encoding names the files' character encoding. Empty means UTF-8, UTF-16 or Windows-1252.
	Encoding string `json:"encoding,omitempty"`
}

// Request is one import.
type Request struct {
	Options

	Files  []sheet.File
	DryRun bool
	// At, unless it is zero, dates the revision in the past.
	At time.Time
	// Progress, if set, hears how far each stage has come.
	Progress func(stage string, done, total int64)
	// Check, if set, may veto the import once it is known how many of the imported records it alters.
	Check func(altered, total int) error

	// download is nil unless the files are one day of a history.
	download *Download
}

var errStrict = errors.New("a row was refused")

// Import applies the files in one revision, and returns once that is published. An error means that
// nothing changed. Refused rows are no error: the report has them.
func Import(ctx context.Context, writer *workflow.Writer, request Request) (*Report, error) {
	if request.Progress == nil {
		request.Progress = func(string, int64, int64) {}
	}
	report := newReport(request.DryRun)
	origin := workflow.Origin{Source: register.SourceImport, Actor: workflow.SystemActor, DryRun: request.DryRun, At: request.At, Note: fileNames(request.Files)}
	revision, err := writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
		return (&run{Request: request, set: set, queries: dbsqlc.New(set.Tx), report: report}).work(ctx)
	})
	report.Revision = revision
	if errors.Is(err, errStrict) {
		report.Abandoned, err = true, nil
	}
	report.sort()
	return report, err
}

// run is an import at work.
type run struct {
	Request

	set     *workflow.ChangeSet
	queries *dbsqlc.Queries
	report  *Report
	codes   *codeBook
	shapes  map[*register.Table]*shape
	// done and total count the rows to be applied.
	done, total int64
}

func (r *run) work(ctx context.Context) (err error) {
	if err := r.queries.ImportLock(ctx); err != nil {
		return fmt.Errorf("wait for another import: %w", err)
	}
	if r.shapes, err = loadShapes(ctx, r.queries); err != nil {
		return err
	}
	sources, err := r.readFiles(ctx)
	if err != nil {
		return err
	}
	plans, err := r.plan(ctx, sources)
	if err != nil {
		return err
	}
	if r.Strict && r.report.Refused() > 0 {
		return errStrict
	}

	// Only now is the revision lock taken: reading and comparing hold up no steward.
	known, err := r.set.Codes(ctx)
	if err != nil {
		return err
	}
	r.codes = newCodeBook(known)
	imported := map[*register.Table]int{}
	err = r.set.Fill(ctx, int(r.total), []string{"imported_row"}, func() error {
		for _, plan := range plans {
			if err := r.apply(ctx, plan); err != nil {
				return err
			}
			imported[plan.table] = len(plan.index)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if r.Strict && r.report.Refused() > 0 {
		return errStrict
	}
	if err := r.closeDay(ctx); err != nil {
		return err
	}
	r.Progress("publishing", 0, 0)
	if r.Check != nil {
		altered, total := 0, 0
		for table, count := range imported {
			counts := r.report.of(table)
			altered, total = altered+counts.Changed+counts.Withdrawn, total+count
		}
		if err := r.Check(altered, total); err != nil {
			return err
		}
	}
	return db.AnalyzeAfter(ctx, r.set.Tx, int(r.total), "imported_row")
}

func fileNames(files []sheet.File) string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name
	}
	return strings.Join(names, ", ")
}
