package extract

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// dataset is the rows of one file, in any number of formats.
type dataset interface {
	columns() []format.Column
	headers(format.Format) []string
	// count asks the database, and shares no code with each.
	count(ctx context.Context) (int, error)
	// newEncoder returns a writer of whichever row each is at. All are made before each is called.
	newEncoder(ctx context.Context, f format.Format, out io.Writer) (encoder, error)
	each(ctx context.Context, visit func() error) error
}

// encoder writes a dataset in one format.
type encoder interface {
	encodeRow() error
	// finish completes the file, and returns how many characters were transliterated.
	finish() (int, error)
}

type legacyEncoder struct {
	writer *columns.LegacyWriter
	row    *columns.Row
}

func (e legacyEncoder) encodeRow() error     { return e.writer.Write(e.row) }
func (e legacyEncoder) finish() (int, error) { return e.writer.Transliterated, e.writer.Close() }

type modernEncoder struct {
	writer format.Writer
	cells  func() []string
}

func (e modernEncoder) encodeRow() error     { return e.writer.Write(e.cells()) }
func (e modernEncoder) finish() (int, error) { return 0, e.writer.Close() }

// snapshot is the register at one published revision, however long it is read for.
type snapshot struct {
	tx       pgx.Tx
	revision int
	isPast   bool
	codes    *register.Codes
}

func (s *Service) inSnapshot(ctx context.Context, work func(*snapshot) error) error {
	return db.InSnapshot(ctx, s.pool, func(tx pgx.Tx) error {
		// These statements read whole tables. Just after an import, before there are statistics,
		// the planner would take some for tiny and join them row by row, for hours.
		if _, err := tx.Exec(ctx, "set local enable_nestloop = off"); err != nil {
			return err
		}
		published, err := dbsqlc.New(tx).PublishedGet(ctx)
		if err != nil {
			return fmt.Errorf("read the published revision: %w", err)
		}
		return work(&snapshot{tx: tx, revision: int(published.Revision)})
	})
}

// readCodes is put off until rows are written, so that checking a query stays cheap.
func (at *snapshot) readCodes(ctx context.Context) (err error) {
	if at.codes == nil {
		at.codes, err = sharing.ReadCodes(ctx, at.tx, at.revision)
	}
	return err
}

// WriteStandard streams a standard extract's rows, with no record and no verification.
// It returns the revision that they reflect.
func (s *Service) WriteStandard(ctx context.Context, out io.Writer, name string, f format.Format) (revision int, err error) {
	err = s.inSnapshot(ctx, func(at *snapshot) error {
		revision = at.revision
		rows, err := openStandard(at, name)
		if err != nil {
			return err
		}
		return writeRows(ctx, out, f, rows)
	})
	return revision, err
}

func writeRows(ctx context.Context, out io.Writer, f format.Format, rows dataset) error {
	encoder, err := rows.newEncoder(ctx, f, out)
	if err != nil {
		return err
	}
	err = rows.each(ctx, encoder.encodeRow)
	_, closeErr := encoder.finish()
	return cmp.Or(err, closeErr)
}

func openStandard(at *snapshot, name string) (dataset, error) {
	if layout := snapshotLayout(name); layout != nil {
		return &records{snapshot: at, layout: layout}, nil
	}
	standard, known := standardSet[name]
	if !known {
		return nil, fault.New(fault.NotFound, "%q is not a standard extract", name)
	}
	return &records{snapshot: at, layout: standard.layout, where: where.Of(standard.where)}, nil
}
