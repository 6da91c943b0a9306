package archive

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
)

// BatchSize is how many rows go to the archive in one transaction.
const BatchSize = 1000

const (
	upsertMessage = `
		insert into gias_archive.bulk_update_message (archive_key, upload_id, line, result, urn, uid, gid, reasons, detail)
		values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		on conflict (archive_key, line) do update set (upload_id, result, urn, uid, gid, reasons, detail) = ($2, $4, $5, $6, $7, $8, $9)`

	// digest fingerprints every column of an upload's messages, in the same way in both databases.
	digest = `
		select coalesce(encode(sha256(string_agg(
			sha256(convert_to(row(upload_id, line, result, urn, uid, gid, reasons, detail)::text, 'UTF8')), '' order by line)), 'hex'), '')
		from %s where archive_key = $1 and upload_id = $2`
)

// Report says what a run did.
type Report struct {
	Cutoff  time.Time `json:"cutoff"`
	Uploads int       `json:"uploads"`
	Copied  int       `json:"copied"`
	Deleted int       `json:"deleted"`
}

// Run moves the messages of the uploads that finished strictly more than a year ago. It copies them all
// before it deletes any, and deletes them in one transaction, so a run that fails anywhere deletes nothing.
func (a *Archive) Run(ctx context.Context, progress func(stage string, done, total int64)) (report Report, err error) {
	now := a.config.Now().UTC()
	report.Cutoff = now.AddDate(-1, 0, 0)
	progress("waking the archive", 0, 0)
	pool, err := a.prepare(ctx)
	if err != nil {
		return report, err
	}
	uploads, err := dbsqlc.New(a.config.Register).BulkUpdateListArchivable(ctx, report.Cutoff)
	if err != nil {
		return report, fmt.Errorf("find the uploads to archive: %w", err)
	}
	for i, upload := range uploads {
		progress("copying", int64(i), int64(len(uploads)))
		copied, err := a.copyMessages(ctx, pool, upload.ID)
		if report.Copied += copied; err != nil {
			return report, fmt.Errorf("copy the messages of bulk update %d: %w", upload.ID, err)
		}
	}

	deleted := 0
	// A message that changes once it has been confirmed makes the deletion fail, at this level of isolation.
	err = db.InTx(ctx, a.config.Register, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, "set transaction isolation level repeatable read"); err != nil {
			return err
		}
		ids := make([]int64, len(uploads))
		for i, upload := range uploads {
			progress("confirming", int64(i), int64(len(uploads)))
			if err := confirm(ctx, tx, pool, upload.ArchiveKey, upload.ID); err != nil {
				return fmt.Errorf("confirm the messages of bulk update %d: %w", upload.ID, err)
			}
			ids[i] = upload.ID
		}
		count, err := dbsqlc.New(tx).BulkUpdateMarkArchived(ctx, dbsqlc.BulkUpdateMarkArchivedParams{Ids: ids, Now: now})
		deleted = int(count)
		return err
	})
	if err == nil {
		report.Uploads, report.Deleted = len(uploads), deleted
	}
	return report, err
}

func (a *Archive) copyMessages(ctx context.Context, pool *pgxpool.Pool, upload int64) (copied int, err error) {
	page := dbsqlc.BulkMessageListArchivableParams{UploadID: upload, MaxRows: BatchSize}
	for {
		messages, err := dbsqlc.New(a.config.Register).BulkMessageListArchivable(ctx, page)
		if err != nil || len(messages) == 0 {
			return copied, err
		}
		var batch pgx.Batch
		for _, m := range messages {
			batch.Queue(upsertMessage, m.ArchiveKey, m.UploadID, m.Line, m.Result, m.URN, m.UID, m.GID, m.Reasons, m.Detail)
			page.After = m.Line
		}
		if err := pool.SendBatch(ctx, &batch).Close(); err != nil {
			return copied, err
		}
		copied += len(messages)
	}
}

// confirm reads an upload's messages back from the archive, and fails unless they are the register's.
func confirm(ctx context.Context, register pgx.Tx, archive *pgxpool.Pool, key uuid.UUID, upload int64) error {
	var ours, theirs string
	if err := register.QueryRow(ctx, fmt.Sprintf(digest, "archivable_message"), key, upload).Scan(&ours); err != nil {
		return err
	}
	if err := archive.QueryRow(ctx, fmt.Sprintf(digest, "gias_archive.bulk_update_message"), key, upload).Scan(&theirs); err != nil {
		return err
	}
	if ours != theirs {
		return fmt.Errorf("the archive's copy differs: its digest is %.12q, and should be %.12q", theirs, ours)
	}
	return nil
}
