package extract

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
)

// storedAtOnce bounds the memory and temporary files of extracts that are written and not yet stored.
const storedAtOnce = 2

// Options are those of the extracts job.
type Options struct {
	// Names are the extracts to make. None means the standard set.
	Names list[string] `json:"names,omitempty"`
	// Formats limits the run to some of each extract's formats.
	Formats list[format.Format] `json:"formats,omitempty"`
	// AcceptShrink publishes files that have suddenly lost many rows.
	AcceptShrink bool `json:"acceptShrink,omitempty"`
}

// list reads from a JSON array or, as is easier to type in a command, from text with commas.
type list[T ~string] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return json.Unmarshal(data, (*[]T)(l))
	}
	*l = convert[T](strings.Fields(strings.ReplaceAll(text, ",", " ")))
	return nil
}

// Validate refuses an unknown format.
func (o Options) Validate() error { return checkFormats(o.Formats) }

// Report is what a run of the extracts job did.
type Report struct {
	Revision int `json:"revision"`
	// Failures gives the cause by file name.
	Failures map[string]string `json:"failures,omitempty"`
}

// Generate is the work of the extracts job. It takes every file from one revision, and publishes
// those that pass verification together. For one that fails, the last good file stays in place.
func (s *Service) Generate(ctx context.Context, run *queue.Run, options Options) (Report, error) {
	ctx = auth.WithViewer(ctx, auth.System())
	definitions, err := s.toRun(ctx, withWholeSnapshot(options.Names))
	if err != nil {
		return Report{}, err
	}
	if err := s.queries.ExtractFileFailInterrupted(ctx, run.ID); err != nil {
		return Report{}, fmt.Errorf("end the files of an earlier attempt: %w", err)
	}
	// Old files go first, as a full disk may be why this attempt is needed.
	if err := s.purge(ctx); err != nil {
		s.config.Logger.WarnContext(ctx, "purging old files", "error", err)
	}

	report, day := Report{Failures: map[string]string{}}, register.Today(s.config.Now())
	var drafts []*draft
	// Finishing and verifying an extract's files takes about as long as writing the next one's rows.
	var storing errgroup.Group
	storing.SetLimit(storedAtOnce)
	err = s.inSnapshot(ctx, func(at *snapshot) error {
		report.Revision = at.revision
		for _, definition := range definitions {
			own, err := s.newDrafts(ctx, run, definition, day, options.of(definition))
			if err != nil {
				return err
			}
			if len(own) > 0 {
				s.generate(ctx, run, at, definition, own)
				storing.Go(func() error { s.storeAll(ctx, own); return nil })
			}
			drafts = append(drafts, own...)
		}
		return nil
	})
	if err := cmp.Or(storing.Wait(), err); err != nil {
		return report, err
	}
	failTogether(drafts)
	if err := s.conclude(ctx, drafts); err != nil {
		return report, err
	}
	return report, summarise(run, drafts, report.Failures)
}

func (s *Service) toRun(ctx context.Context, names []string) ([]*Definition, error) {
	definitions, err := s.Definitions(ctx)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if !slices.ContainsFunc(definitions, func(d *Definition) bool { return d.Name == name }) {
			return nil, fault.New(fault.NotFound, "there is no extract named %q", name)
		}
	}
	return slices.DeleteFunc(definitions, func(d *Definition) bool {
		return !slices.Contains(names, d.Name) && (len(names) > 0 || !d.IsStandard)
	}), nil
}

func (s *Service) newDrafts(ctx context.Context, run *queue.Run, definition *Definition, day register.Date, options Options) ([]*draft, error) {
	previous, err := s.newest(ctx, "", definition)
	if err != nil {
		return nil, err
	}
	var drafts []*draft
	for _, f := range definition.Formats {
		if len(options.Formats) > 0 && !slices.Contains(options.Formats, f) {
			continue
		}
		last := &File{}
		if i := slices.IndexFunc(previous, func(file *File) bool { return file.Format == f }); i >= 0 {
			last = previous[i]
		}
		row, err := s.queries.ExtractFileInsert(ctx, dbsqlc.ExtractFileInsertParams{
			DefinitionID: &definition.ID, DefinitionVersion: definition.queryVersion, RunID: &run.ID, RunAsID: definition.RunAsID,
			Name: definition.Name, Format: string(f), Day: string(day), CreatedAt: s.config.Now(),
			NamesGovernors: definition.namesGovernors(), ReplacesMissing: last.isMissing,
		})
		if err != nil {
			return nil, fmt.Errorf("record a file of %s: %w", definition.Name, err)
		}
		d := &draft{File: fileOf(row)}
		if last.definitionVersion == definition.queryVersion && !options.AcceptShrink {
			d.previousRows = last.Rows
		}
		drafts = append(drafts, d)
	}
	return drafts, nil
}

// generate works in a savepoint, so that one extract's failed statement does not end the others' snapshot.
func (s *Service) generate(ctx context.Context, run *queue.Run, at *snapshot, definition *Definition, drafts []*draft) {
	run.Progress(definition.Name, 0, 0)
	err := db.InTx(ctx, at.tx, func(pgx.Tx) error {
		ctx, err := actingFor(ctx, s.pool, definition.RunAsID)
		if err != nil {
			return err
		}
		rows, err := s.openDefined(ctx, at, definition)
		if err != nil {
			return err
		}
		return s.write(ctx, at.revision, rows, drafts, func(done, total int) { run.Progress(definition.Name, int64(done), int64(total)) })
	})
	for _, d := range drafts {
		d.err = cmp.Or(d.err, err)
	}
}

// summarise fails the run if any file failed. The error is a fault, and so final, unless another attempt could help.
func summarise(run *queue.Run, drafts []*draft, failures map[string]string) error {
	var shown *draft
	for _, d := range drafts {
		if d.err == nil {
			run.Count("published", 1)
			run.Count("transliterated", d.Transliterated)
			continue
		}
		run.Count("failed", 1)
		failures[d.FileName()] = d.err.Error()
		if shown == nil || !isFault(d.err) && isFault(shown.err) {
			shown = d
		}
	}
	if shown == nil {
		return nil
	}
	return fmt.Errorf("%d of %d files failed, and their last good ones stay in place; %s: %w", len(failures), len(drafts), shown.FileName(), shown.err)
}

func isFault(err error) bool {
	_, ok := errors.AsType[*fault.Error](err)
	return ok
}
