package extract

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
)

// Limits on exports.
const (
	AnonymousExportsPerHour = 10
	AccountExportsPerHour   = 60
	AnonymousExportLifetime = time.Hour
	AccountExportLifetime   = 24 * time.Hour
	// However many addresses the public comes from, it cannot fill the queue or the disk.
	MaxAnonymousWaiting = 20
	MaxAnonymousBytes   = 5 << 30
)

// StartExport queues a file of what the viewer may read, and names it after the title, if there is one. The address tells anonymous clients apart.
func (s *Service) StartExport(ctx context.Context, query Query, f format.Format, title, address string) (file *File, err error) {
	viewer, now := auth.ViewerFrom(ctx), s.config.Now()
	client, lifetime := address, AnonymousExportLifetime
	if viewer.Account != nil {
		client, lifetime = fmt.Sprint("account ", viewer.Account.ID), AccountExportLifetime
	}
	// A client over its limit is refused before the costlier check of its query, and again under the lock.
	if err := checkUsage(ctx, s.queries, client, now); err != nil {
		return nil, err
	}
	if err := s.check(ctx, query, []format.Format{f}); err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(query)
	if err != nil {
		return nil, err
	}
	day := register.Today(now)
	if query.Past != nil {
		day = query.Past.Day
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		if err := queries.ExportLock(ctx); err != nil {
			return err
		}
		if err := checkUsage(ctx, queries, client, now); err != nil {
			return err
		}
		row, err := queries.ExtractFileInsert(ctx, dbsqlc.ExtractFileInsertParams{
			Name: exportName(query.Subject, title), Format: string(f), Day: string(day), Query: encoded,
			RunAsID: viewer.AccountID(), UserGroups: viewer.UserGroups(), NamesGovernors: query.namesGovernors(),
			Client: &client, CreatedAt: now, ExpiresAt: new(now.Add(lifetime)),
		})
		if err != nil {
			return fmt.Errorf("record an export: %w", err)
		}
		file = fileOf(row)
		run, err := s.config.Jobs.EnqueueTx(ctx, tx, queue.Request{
			Job: ExportJob, Options: ExportOptions{File: row.ID}, StartedBy: cmp.Or(viewer.Actor(), "the public"),
		})
		if err != nil {
			return err
		}
		return queries.ExtractFileAttach(ctx, dbsqlc.ExtractFileAttachParams{ID: row.ID, RunID: &run.ID})
	})
	return file, err
}

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

// exportName is safe in any address, header or file system. The date follows it.
func exportName(subject Subject, title string) string {
	const longest = 80
	name := strings.Trim(notInNames.ReplaceAllString(strings.ToLower(title), "-"), "-")
	if name == "" {
		return strings.ToLower(string(subject))
	}
	return strings.TrimSuffix(name[:min(len(name), longest)], "-") + "-"
}

func checkUsage(ctx context.Context, queries *dbsqlc.Queries, client string, now time.Time) error {
	usage, err := queries.ExportUsage(ctx, dbsqlc.ExportUsageParams{Client: client, Since: now.Add(-time.Hour)})
	if err != nil {
		return fmt.Errorf("count recent exports: %w", err)
	}
	isAnonymous, allowed := auth.ViewerFrom(ctx).Account == nil, int64(AccountExportsPerHour)
	if isAnonymous {
		allowed = AnonymousExportsPerHour
	}
	switch {
	case usage.ByClient >= allowed:
		wait := usage.Oldest.Add(time.Hour).Sub(now).Truncate(time.Minute) + time.Minute
		return fault.New(fault.RateLimited, "you may start %d exports an hour: try again in %.0f minutes, or use the daily downloads", allowed, wait.Minutes())
	case isAnonymous && (usage.AnonymousWaiting >= MaxAnonymousWaiting || usage.AnonymousBytes >= MaxAnonymousBytes):
		return fault.New(fault.RateLimited, "too many exports are being made: try again in a few minutes, sign in, or use the daily downloads")
	}
	return nil
}

// ExportOptions are those of the export job.
type ExportOptions struct {
	File uuid.UUID `json:"file"`
}

var errNotAskedFor = fault.Invalid("options", "exports are started through GraphQL")

// Validate refuses a run that names no file.
func (o ExportOptions) Validate() error {
	if o.File == uuid.Nil {
		return errNotAskedFor
	}
	return nil
}

// WriteExport is the work of the export job. A failure is final, so that the client who is watching can ask
// again; only an interrupted attempt is repeated.
func (s *Service) WriteExport(ctx context.Context, run *queue.Run, options ExportOptions) (queue.None, error) {
	found, err := s.queries.ExtractFileGet(ctx, options.File)
	row := found.ExtractFile
	if err != nil || row.Query == nil || row.RunID == nil || *row.RunID != run.ID {
		return queue.None{}, cmp.Or[error](err, errNotAskedFor)
	}
	d := &draft{File: fileOf(row)}
	if d.State == Published || d.State == Failed || d.State == Purged {
		return queue.None{}, nil
	}
	err = s.inSnapshot(ctx, func(at *snapshot) error {
		var query Query
		if err := json.Unmarshal(row.Query, &query); err != nil {
			return err
		}
		viewer, err := s.requester(ctx, d.File)
		if err != nil {
			return err
		}
		ctx := auth.WithViewer(ctx, viewer)
		if query.Past != nil {
			if err := s.queries.ExtractFileSetWrittenAt(ctx, dbsqlc.ExtractFileSetWrittenAtParams{ID: d.ID, Revision: recordsql.Int4(at.revision)}); err != nil {
				return err
			}
		}
		if at, err = at.viewFor(ctx, query); err != nil {
			return err
		}
		rows, err := s.open(ctx, at, query)
		if err != nil {
			return err
		}
		return s.produce(ctx, at.revision, rows, []*draft{d}, func(done, total int) { run.Progress("writing", int64(done), int64(total)) })
	})
	d.err = cmp.Or(d.err, err)
	if err := s.conclude(ctx, []*draft{d}); err != nil {
		return queue.None{}, err
	}
	if d.err != nil {
		return queue.None{}, fault.New(Unverified, "the export failed: %v", d.err)
	}
	run.Count("rows", d.Rows)
	return queue.None{}, nil
}

func (s *Service) requester(ctx context.Context, export *File) (auth.Viewer, error) {
	if export.runAsID == nil {
		return auth.Viewer{}, nil
	}
	return auth.ViewerWithin(ctx, s.pool, *export.runAsID, export.userGroups)
}
