package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/request"
)

type bulkCommand struct {
	Path string `arg:"" type:"existingfile" help:"A sheet, as CSV, tab-separated text or XLSX."`

	As                  string `env:"GIAS_BULK_AS" required:"" placeholder:"EMAIL" help:"The account whose permissions apply."`
	Confirm             bool   `env:"GIAS_BULK_CONFIRM" help:"Run the update, and wait for it."`
	ValidOnly           bool   `env:"GIAS_BULK_VALID_ONLY" help:"Leave out the rows that fail. Without it, one failure stops them all."`
	AcknowledgeWarnings bool   `env:"GIAS_BULK_ACKNOWLEDGE_WARNINGS" help:"Go on although rows have warnings."`
	EffectiveDate       string `env:"GIAS_BULK_EFFECTIVE_DATE" placeholder:"DATE" help:"The day on which the changes take effect."`
	Kind                string `env:"GIAS_BULK_KIND" enum:",establishments,governors,memberships,new-establishments" default:"" help:"What the rows are: establishments, governors, memberships or new-establishments. Without it, the header tells."`
	Note                string `env:"GIAS_BULK_NOTE" help:"A note for approvers."`
	Encoding            string `env:"GIAS_BULK_ENCODING" help:"The file's character encoding, such as windows-1252. Without it, it is detected."`
	Failures            string `env:"GIAS_BULK_FAILURES" type:"path" placeholder:"PATH" help:"Write the rows that fail, with their reasons, to this .csv or .xlsx file."`
	AllRows             bool   `env:"GIAS_BULK_ALL_ROWS" help:"Print every row that changes or fails, and not only the first 100 of each."`
}

func (c *bulkCommand) Run(ctx context.Context, s *session) error {
	return s.withKeys(ctx, func(a *app.App) error {
		viewer, err := auth.ViewerByEmail(ctx, a.Pool, c.As)
		if err != nil {
			return err
		}
		ctx := auth.WithViewer(ctx, viewer)
		upload, err := c.preview(ctx, a)
		if err != nil {
			return err
		}
		var refusal error
		if c.Confirm && upload.Counts.Changing() > 0 {
			progress := &progressDisplay{out: s.stderr}
			choice := bulk.Choice{ValidOnly: c.ValidOnly, AcknowledgeWarnings: c.AcknowledgeWarnings}
			ran, err := a.Bulk.ConfirmHere(ctx, upload.ID, choice, func(record queue.Record) { progress.show(record.Progress) })
			progress.clear()
			upload, refusal = cmp.Or(ran, upload), err
		}
		return c.report(ctx, s, a, upload, refusal)
	})
}

func (c *bulkCommand) preview(ctx context.Context, a *app.App) (*bulk.Upload, error) {
	effective, err := dateFlag("effective-date", c.EffectiveDate)
	if err != nil {
		return nil, err
	}
	options := bulk.Options{Kind: bulk.Kind(strings.ToUpper(strings.ReplaceAll(c.Kind, "-", "_"))), Note: c.Note, Encoding: c.Encoding, EffectiveDate: effective}
	file, err := os.Open(c.Path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return a.Bulk.Preview(ctx, sheet.File{Name: filepath.Base(c.Path), Data: file, Size: info.Size()}, options)
}

func (c *bulkCommand) report(ctx context.Context, s *session, a *app.App, upload *bulk.Upload, refusal error) error {
	for _, notice := range upload.Notices {
		s.warnf("note: %s\n", notice)
	}
	for _, results := range [][]request.Result{{request.Applies, request.Scheduled, request.Waits}, {request.Fails}} {
		if err := c.printRows(ctx, s, a, upload, results); err != nil {
			return err
		}
	}
	counts := upload.Counts
	s.printf("Rows: %d apply, %d are scheduled, %d wait for approval, %d are unchanged and %d fail.\n",
		counts.Applies, counts.Scheduled, counts.Waits, counts.Unchanged, counts.Fails)
	switch {
	case upload.Revision != nil:
		s.printf("Bulk update %d is complete, in revision %d.\n", upload.ID, *upload.Revision)
	case upload.State == bulk.Completed:
		s.printf("Bulk update %d is complete. The register has not changed yet.\n", upload.ID)
	case upload.Failure != nil:
		refusal = errors.New(*upload.Failure)
	case c.Confirm:
		s.printf("Nothing changed.\n")
	default:
		s.printf("This is a preview: nothing changed. To run it, add --confirm.\n")
	}
	if counts.Fails == 0 {
		return refusal
	}
	if err := c.writeFailures(ctx, a, upload); err != nil {
		return err
	}
	return statusError{error: cmp.Or(refusal, fmt.Errorf("rows that fail: %d", counts.Fails)), status: statusRowsRefused}
}

func (c *bulkCommand) printRows(ctx context.Context, s *session, a *app.App, upload *bulk.Upload, results []request.Result) error {
	for after := 0; ; {
		page, more, err := a.Bulk.Messages(ctx, upload, bulk.Rows{Results: results}, shownChanges, after)
		if err != nil {
			return err
		}
		for _, message := range page {
			s.printf("Row %d: %s\n", message.Row, message.Text)
			for _, change := range message.Changes {
				s.printf("  %s\n", change)
			}
			after = message.Row
		}
		if more && !c.AllRows {
			s.printf("and more: --all-rows prints them\n")
		}
		if !more || !c.AllRows {
			return nil
		}
	}
}

func (c *bulkCommand) writeFailures(ctx context.Context, a *app.App, upload *bulk.Upload) error {
	if c.Failures == "" {
		return nil
	}
	format := bulk.CSV
	if strings.EqualFold(filepath.Ext(c.Failures), ".xlsx") {
		format = bulk.XLSX
	}
	file, err := a.Bulk.Failures(ctx, upload, format, false)
	if err != nil {
		return err
	}
	return os.WriteFile(c.Failures, file.Content, 0o600)
}
