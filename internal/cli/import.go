package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/jobs"
)

// shownChanges is how many of a dry run's changes are printed.
const shownChanges = 100

type importCommand struct {
	Paths []string `arg:"" optional:"" name:"path" help:"Official files as CSV or XLSX, loose or in folders, .gz or .zip, in any order."`

	Latest    bool   `env:"GIAS_IMPORT_LATEST" help:"Download the day's files from GIAS_DOWNLOAD_URL instead."`
	History   bool   `env:"GIAS_IMPORT_HISTORY" help:"The files are whole downloads of many dates: apply them oldest first, each date as a revision of that day."`
	Overwrite bool   `env:"GIAS_IMPORT_OVERWRITE" help:"Take the file's value where ours has changed too, or came from a later file."`
	Complete  bool   `env:"GIAS_IMPORT_COMPLETE" help:"Each file is a whole download: withdraw what it lacks, and take its names for codes."`
	Force     bool   `env:"GIAS_IMPORT_FORCE" help:"Let --complete withdraw more than 5% of the records, and a file with no date in its name alter more than 1%."`
	Strict    bool   `env:"GIAS_IMPORT_STRICT" help:"Load nothing if any row is refused."`
	DryRun    bool   `env:"GIAS_IMPORT_DRY_RUN" help:"Show what would change, and change nothing."`
	Encoding  string `env:"GIAS_IMPORT_ENCODING" help:"The files' character encoding, such as windows-1252. Without it, UTF-8, UTF-16 and Windows-1252 are read."`
}

func (c *importCommand) Validate() error {
	if c.Latest == (len(c.Paths) > 0) {
		return errors.New("name the files to import, or give --latest, but not both")
	}
	if c.Latest && c.History {
		return errors.New("--history takes files, and not --latest")
	}
	return nil
}

func (c *importCommand) Run(ctx context.Context, s *session) error {
	load := c.load
	if c.History {
		load = c.loadHistory
	}
	return s.withApp(ctx, func(a *app.App) error { return load(ctx, s, a) })
}

func (c *importCommand) options() importer.Options {
	return importer.Options{Overwrite: c.Overwrite, Complete: c.Complete, Force: c.Force, Strict: c.Strict, Encoding: c.Encoding}
}

func (c *importCommand) load(ctx context.Context, s *session, a *app.App) (err error) {
	request := queue.Request{Job: jobs.Import, DryRun: c.DryRun, Options: c.options()}
	if c.Latest {
		request.Job = jobs.ImportLatest
	} else if request.Files, err = uploadsOf(c.Paths); err != nil {
		return err
	}
	record, err := s.runHere(ctx, a, request)
	if err := cmp.Or(err, record.Err()); err != nil {
		return err
	}
	report, err := queue.ReportOf[*importer.Report](record)
	if err != nil {
		return err
	}
	// This finds nothing to do, unless this import or an interrupted one was committed and not published.
	if err := sharing.Publish(ctx, a.Pool); err != nil {
		return err
	}
	s.printImport(report)
	return refusedRows(report.Refused())
}

func refusedRows(refused int) error {
	if refused > 0 {
		return statusError{error: fmt.Errorf("rows refused: %d", refused), status: statusRowsRefused}
	}
	return nil
}

var importedKinds = []struct {
	table *register.Table
	label string
}{
	{register.Establishments, "establishments"},
	{register.Groups, "groups"},
	{register.Memberships, "memberships"},
	{register.Links, "links"},
	{register.GroupLinks, "group links"},
	{register.Governors, "governors"},
	{register.CodeEntries, "codes"},
}

func (s *session) printImport(report *importer.Report) {
	s.printProblems("warning", report.Warnings)
	s.printProblems("conflict", report.Conflicts)
	s.printProblems("refused", report.Refusals)
	if report.Abandoned {
		s.printf("Nothing was loaded, because --strict allows no refused row.\n")
		return
	}
	for i, change := range report.Changes {
		if i == shownChanges {
			s.printf("and more\n")
			break
		}
		s.printf("would %s\n", change)
	}

	table := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprint(table, "\tadded\tchanged\tunchanged\twithdrawn\tolder\twaiting\tconflicts\trefused\t\n")
	for _, kind := range importedKinds {
		if c := report.Counts[kind.table.Name]; *c != (importer.Counts{}) {
			_, _ = fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t\n",
				kind.label, c.Added, c.Changed, c.Unchanged, c.Withdrawn, c.Older, c.Waiting, c.Conflicts, c.Refused)
		}
	}
	_ = table.Flush()

	if len(report.Conflicts) > 0 {
		s.printf("In each conflict our value stays. To take the file's, import it again with --overwrite.\n")
	}
	switch {
	case report.DryRun:
		s.printf("This was a dry run: nothing changed.\n")
	case report.Revision == 0:
		s.printf("Nothing changed.\n")
	default:
		s.printf("Published revision %d.\n", report.Revision)
	}
}

func (s *session) printProblems(label string, problems []importer.Problem) {
	for _, problem := range problems {
		s.warnf("%s: %s\n", label, problem)
	}
	if len(problems) == importer.MaxListed {
		s.warnf("%s: only the first %d are listed\n", label, importer.MaxListed)
	}
}
