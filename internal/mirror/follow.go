package mirror

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// recordsPerWrite bounds the memory that a large revision takes.
	recordsPerWrite = 2000
	// A node that has yet to hear of an announced revision is asked again so often, and so soon.
	laggingTries, laggingWait = 10, 50 * time.Millisecond
)

// follow applies the feed, each revision in one transaction with its position.
func (m *mirror) follow(ctx context.Context, target *target, expected int) error {
	w := &writer{target: target}
	err := m.applyFeed(ctx, w, expected)
	if err != nil && w.tx != nil {
		_ = step(ctx, w.tx.Rollback) // If that fails, so does the next statement.
	}
	return err
}

func (m *mirror) applyFeed(ctx context.Context, w *writer, expected int) error {
	// open is the revision whose changes the writer has some of, and served the one that the last page was read at.
	open, served, after := w.state.Revision, w.state.Revision, ""
	finish := func() error {
		if open == w.state.Revision {
			return nil
		}
		err := w.finish(ctx, open)
		if err == nil && !w.isHeld {
			m.failures = 0
			m.Logger.DebugContext(ctx, "applied a revision", "revision", open)
		}
		return err
	}
	for lagging := 0; ; {
		page, err := m.source.page(ctx, w.state.Tables, variables{Since: w.state.Revision, After: after}, served)
		if err != nil {
			return err
		}
		served = page.Revision
		for _, change := range page.Changes.Nodes {
			if change.Revision != open {
				if err := finish(); err != nil {
					return err
				}
				open = change.Revision
			}
			if err := w.add(ctx, change); err != nil {
				return err
			}
		}
		if after = page.Changes.PageInfo.EndCursor; page.Changes.PageInfo.HasNextPage {
			continue
		}
		// The revisions since the last change had none for this copy.
		open, after = page.Revision, ""
		if err := finish(); err != nil || open >= expected || lagging == laggingTries {
			return err
		}
		lagging++
		rest(ctx, laggingWait)
	}
}

// writer gathers a revision's changes by record, and writes each table's in at most three statements.
type writer struct {
	*target

	// tx is nil between revisions, unless the writer is held to one that it must not commit.
	tx      pgx.Tx
	isHeld  bool
	pending map[recordKey]*pending
}

type recordKey struct{ kind, key string }

// pending is what has become of one record: the kind of change that would have the same effect, and its values by field.
type pending struct {
	kind   string
	values map[string]*string
}

const (
	created   = "CREATED"
	updated   = "UPDATED"
	withdrawn = "WITHDRAWN"
)

func (w *writer) add(ctx context.Context, c change) error {
	if c.Kind == created && len(c.Values) == 0 {
		c.Kind = withdrawn // It has left public view since.
	}
	var key strings.Builder
	for _, part := range c.Key {
		key.WriteString(part.Value + "/")
	}
	id := recordKey{c.Record, key.String()}
	record := w.pending[id]
	if record == nil || c.Kind != updated {
		record = &pending{kind: c.Kind, values: map[string]*string{}}
		if w.pending == nil {
			w.pending = map[recordKey]*pending{}
		}
		w.pending[id] = record
	}
	for _, given := range slices.Concat(c.Key, c.Values) {
		record.values[given.Field] = &given.Value
	}
	if c.Kind == updated {
		record.values[c.Field] = c.NewValue
	}
	if len(w.pending) < recordsPerWrite {
		return nil
	}
	return w.write(ctx, w.state.Revision)
}

func (w *writer) finish(ctx context.Context, revision int) error {
	if err := w.write(ctx, revision); err != nil {
		return err
	}
	if !w.isHeld {
		tx := w.tx
		w.tx = nil
		if err := step(ctx, tx.Commit); err != nil {
			return err
		}
	}
	w.state.Revision, w.state.Edition = revision, w.state.Edition+1
	return nil
}

// write sends what is pending, with the position that the tables are then at. That goes first, and so is the lock.
func (w *writer) write(ctx context.Context, revision int) error {
	edition := w.state.Edition
	if revision != w.state.Revision {
		edition++
	}
	var batch pgx.Batch
	batch.Queue("update "+w.nameOf(stateTable)+" set revision = $1, edition = $2, updated_at = now() where edition = $3", revision, edition, w.state.Edition).
		Exec(func(tag pgconn.CommandTag) error {
			if tag.RowsAffected() == 0 {
				return errOvertaken
			}
			return nil
		})
	if err := w.queuePending(&batch); err != nil {
		return err
	}
	return step(ctx, func(ctx context.Context) (err error) {
		if w.tx == nil {
			if w.tx, err = w.conn.BeginTx(ctx, pgx.TxOptions{BeginQuery: begin}); err != nil {
				return err
			}
		}
		return w.tx.SendBatch(ctx, &batch).Close()
	})
}

func (w *writer) queuePending(batch *pgx.Batch) error {
	defer clear(w.pending)
	rows := map[[2]string][]map[string]*string{}
	for id, record := range w.pending {
		rows[[2]string{id.kind, record.kind}] = append(rows[[2]string{id.kind, record.kind}], record.values)
	}
	queue := func(t table, kind string, statement func(name string) string) error {
		given := rows[[2]string{t.Record, kind}]
		if len(given) == 0 {
			return nil
		}
		byColumn, err := t.byColumn(given)
		if err == nil {
			batch.Queue(statement(w.nameOf(t.Name)), encode(byColumn))
		}
		return err
	}
	// A row comes before those that refer to it and goes after them, for the sake of the owner's foreign keys.
	var errs []error
	for _, t := range w.state.Tables {
		errs = append(errs, queue(t, created, t.putGiven), queue(t, updated, t.patchGiven))
	}
	for _, t := range slices.Backward(w.state.Tables) {
		errs = append(errs, queue(t, withdrawn, t.removeGiven))
	}
	return cmp.Or(errs...)
}

// byColumn renames the fields of some rows. It returns a [staleError] for one that the table lacks.
func (t table) byColumn(rows []map[string]*string) ([]map[string]*string, error) {
	columns := make(map[string]string, len(t.Columns))
	for _, column := range t.Columns {
		columns[column.Name] = columnOf(column.Name)
	}
	renamed := make([]map[string]*string, len(rows))
	for i, row := range rows {
		renamed[i] = make(map[string]*string, len(row))
		for field, value := range row {
			if columns[field] == "" {
				return nil, staleError(gained(t, field))
			}
			renamed[i][columns[field]] = value
		}
	}
	return renamed, nil
}

// encode is for the mirror's own types, which cannot fail.
func encode[T Filter | []table | []map[string]*string](value T) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
