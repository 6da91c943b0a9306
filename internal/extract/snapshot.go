package extract

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// SnapshotPath is where the [Snapshot] is served.
const SnapshotPath = ownFolder + "snapshot.json"

// snapshotRest is how long after a failure a request for the snapshot starts no run, as anyone can ask.
const snapshotRest = 5 * time.Minute

// Snapshot lists the files that hold the whole public register at one revision, in the feed's names and values.
type Snapshot struct {
	Revision    int       `json:"revision"`
	PublishedAt time.Time `json:"publishedAt"`
	// Tables each come after those that they refer to.
	Tables []SnapshotTable `json:"tables"`
}

// SnapshotTable is one kind of record.
type SnapshotTable struct {
	Name string `json:"name"`
	// Record is what the feed calls the kind.
	Record      string           `json:"record"`
	Description string           `json:"description"`
	Rows        int              `json:"rows"`
	Columns     []SnapshotColumn `json:"columns"`
	Files       []SnapshotFile   `json:"files,omitempty"`
}

// SnapshotColumn is one field.
type SnapshotColumn struct {
	Name        string      `json:"name"`
	Type        format.Type `json:"type"`
	Description string      `json:"description"`
	IsKey       bool        `json:"isKey,omitempty"`
}

// SnapshotFile is a table in one format.
type SnapshotFile struct {
	Format format.Format `json:"format"`
	Path   string        `json:"path"`
	Bytes  int64         `json:"bytes"`
	SHA256 string        `json:"sha256"`
}

const snapshotPrefix = "snapshot_"

var (
	snapshotFormats = []format.Format{format.JSONLines, format.Parquet}
	snapshotTables  = map[*register.Table]string{
		register.CodeEntries: "codes", register.Establishments: "establishments", register.Groups: "groups",
		register.Memberships: "memberships", register.Links: "links", register.GroupLinks: "group_links", register.Governors: "governors",
	}
)

// snapshotLayout returns the layout of an extract that is part of the snapshot, or nil.
func snapshotLayout(name string) *columns.Layout {
	for table, own := range snapshotTables {
		if name == snapshotPrefix+own {
			return columns.Normalised(table)
		}
	}
	return nil
}

func inSnapshotSet(name string) bool { return snapshotLayout(name) != nil }

// SnapshotNames returns the extracts that make up the snapshot.
func SnapshotNames() (names []string) {
	for _, table := range register.Tables {
		names = append(names, snapshotPrefix+snapshotTables[table])
	}
	return names
}

// withWholeSnapshot adds the rest of the snapshot to a run that names part of it.
func withWholeSnapshot(names []string) []string {
	if slices.ContainsFunc(names, inSnapshotSet) {
		return slices.Concat(names, SnapshotNames())
	}
	return names
}

// of returns the options for one extract. The snapshot is made in all its formats or none. Nor is it held back if it
// shrinks, because the feed has told of the same withdrawals.
func (o Options) of(definition *Definition) Options {
	if inSnapshotSet(definition.Name) {
		o.AcceptShrink = true
		if slices.ContainsFunc(o.Formats, func(f format.Format) bool { return slices.Contains(snapshotFormats, f) }) {
			o.Formats = nil
		}
	}
	return o
}

// failTogether keeps the last snapshot in place unless every file of the new one is good.
func failTogether(drafts []*draft) {
	own := slices.DeleteFunc(slices.Clone(drafts), func(d *draft) bool { return !inSnapshotSet(d.Name) })
	failed := slices.IndexFunc(own, func(d *draft) bool { return d.err != nil })
	for _, d := range own {
		if failed >= 0 && d.err == nil {
			d.err = fault.New(Unverified, "the snapshot is published whole, and %s failed", own[failed].FileName())
		}
	}
}

func (s *Service) serveSnapshot(w http.ResponseWriter, r *http.Request) error {
	definitions, err := s.toRun(r.Context(), SnapshotNames())
	if err != nil {
		return err
	}
	files, err := s.Latest(r.Context(), "", definitions...)
	if err != nil {
		return err
	}
	document, err := snapshotOf(files)
	if err != nil {
		return err
	}
	if document == nil {
		return s.orderSnapshot(r.Context(), definitions[0])
	}
	return serveJSON(w, r, *document)
}

// snapshotOf returns nil unless the files are a whole snapshot that has all of today's fields.
func snapshotOf(files []*File) (*Snapshot, error) {
	if len(files) != len(register.Tables)*len(snapshotFormats) || slices.ContainsFunc(files, func(f *File) bool { return *f.Revision != *files[0].Revision }) {
		return nil, nil
	}
	document := &Snapshot{Revision: *files[0].Revision, PublishedAt: files[0].PublishedAt.UTC()}
	for _, table := range register.Tables {
		listed := SnapshotTable{Name: snapshotTables[table], Record: table.Kind, Description: cmp.Or(table.Doc, "An entry in a code list.")}
		for _, f := range files {
			if f.Name != snapshotPrefix+listed.Name {
				continue
			}
			if err := json.Unmarshal(f.columns, &listed.Columns); err != nil {
				return nil, fmt.Errorf("read the columns of %s: %w", f.FileName(), err)
			}
			listed.Rows, listed.Files = f.Rows, append(listed.Files, SnapshotFile{Format: f.Format, Path: *f.Path(), Bytes: *f.Size, SHA256: *f.SHA256})
		}
		if slices.ContainsFunc(table.Public, func(field *register.Field) bool { return !listed.Has(field.Name) }) {
			return nil, nil
		}
		document.Tables = append(document.Tables, listed)
	}
	return document, nil
}

// Has reports whether the table has a column for a field.
func (t SnapshotTable) Has(field string) bool {
	return slices.ContainsFunc(t.Columns, func(c SnapshotColumn) bool { return c.Name == field })
}

// orderSnapshot queues a run, unless one is on its way, and returns the fault that says to come back.
func (s *Service) orderSnapshot(ctx context.Context, part *Definition) error {
	last, err := s.queries.ExtractFileHistory(ctx, dbsqlc.ExtractFileHistoryParams{DefinitionID: part.ID, MaxFiles: 1})
	if err != nil {
		return fmt.Errorf("find the last snapshot: %w", err)
	}
	if len(last) > 0 && State(last[0].State) == Failed && s.config.Now().Sub(last[0].CreatedAt) < snapshotRest {
		return fault.New(fault.Unavailable, "the snapshot could not be made; it will be tried again in a few minutes")
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		if err := dbsqlc.New(tx).ExtractDefinitionLock(ctx); err != nil {
			return err
		}
		return s.enqueue(ctx, tx, Options{Names: SnapshotNames()}, auth.SystemActor)
	})
	if err != nil {
		return fmt.Errorf("queue a snapshot: %w", err)
	}
	return fault.New(fault.Unavailable, "the snapshot is being made; ask again shortly")
}
