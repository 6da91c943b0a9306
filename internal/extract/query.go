package extract

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/extract/format"
	"github.com/gias-register/gias/internal/fault"
	"github.com/gias-register/gias/internal/layout"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/search"
)

// MaxFields is the most fields that one query may name, which is more than any subject has.
const MaxFields = 500

// Subject is what a file has a row for. Its values are those of the GraphQL enum.
type Subject string

// The subjects.
const (
	Establishments Subject = "ESTABLISHMENTS"
	Groups         Subject = "GROUPS"
	Governors      Subject = "GOVERNORS"
	Memberships    Subject = "MEMBERSHIPS"
	Links          Subject = "LINKS"
	GroupLinks     Subject = "GROUP_LINKS"
)

var tables = map[Subject]*register.Table{
	Establishments: register.Establishments, Groups: register.Groups, Governors: register.Governors,
	Memberships: register.Memberships, Links: register.Links, GroupLinks: register.GroupLinks,
}

// Choice is a field that a file can have.
type Choice struct {
	Name, Label        string
	IsCoded, IsPrivate bool
}

// Choices lists the fields that a file of the subject can have.
func (s Subject) Choices() []Choice {
	names, fields := layout.Choices(tables[s])
	choices := make([]Choice, len(names))
	for i, field := range fields {
		choices[i] = Choice{Name: names[i], Label: field.Label, IsCoded: field.List != nil, IsPrivate: field.Private}
		if field.Table != tables[s] {
			choices[i].Label = field.Table.Type + ": " + field.Label
		}
	}
	return choices
}

// Query chooses the rows and columns of a file. It is stored as JSON, so the names in the tags never change.
type Query struct {
	Subject Subject `json:"subject,omitempty"`
	// Fields are as [layout.Chosen] takes them.
	Fields []string `json:"fields,omitempty"`
	// Each filter applies to the subject or, if that is a relation, to the record that it belongs to.
	Establishments *search.EstablishmentFilter `json:"establishments,omitempty"`
	Groups         *search.GroupFilter         `json:"groups,omitempty"`
	Governors      *search.GovernorFilter      `json:"governors,omitempty"`
}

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
	writer *layout.LegacyWriter
	row    *layout.Row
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
	codes    *register.Codes
}

func (s *Service) inSnapshot(ctx context.Context, work func(*snapshot) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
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

// check refuses a query that could not be run for the viewer.
func (s *Service) check(ctx context.Context, query Query, formats []format.Format) error {
	if err := checkFormats(formats); err != nil {
		return err
	}
	return s.inSnapshot(ctx, func(at *snapshot) error {
		_, err := s.open(ctx, at, query)
		return err
	})
}

func checkFormats(formats []format.Format) error {
	for _, f := range formats {
		if !slices.Contains(format.All, f) {
			return fault.Invalid("formats", "%q is not a format; choose from %v", f, format.All)
		}
	}
	return nil
}

// open returns the rows of a query that the viewer may read.
func (s *Service) open(ctx context.Context, at *snapshot, query Query) (dataset, error) {
	if len(query.Fields) > MaxFields {
		return nil, fault.Invalid("fields", "a file may have at most %d fields", MaxFields)
	}
	table := tables[query.Subject]
	if table == nil {
		return nil, fault.Invalid("subject", "%q is not something that can be extracted", query.Subject)
	}
	columns, err := layout.Chosen(table, query.Fields)
	if err != nil {
		return nil, err
	}
	rows := &records{snapshot: at, layout: columns, where: "true"}
	return rows, s.filter(ctx, rows, query)
}

// filter limits the records to those that search finds, so that a filter means the same in both.
func (s *Service) filter(ctx context.Context, rows *records, query Query) error {
	if query.Establishments == nil && query.Groups == nil && query.Governors == nil {
		return nil
	}
	index, err := s.config.Index(ctx, rows.revision)
	if err != nil {
		return err
	}
	for _, filter := range []struct {
		argument, key string
		isSet         bool
		find          func() (*search.Matches, error)
	}{
		{"establishments", "urn", query.Establishments != nil, func() (*search.Matches, error) {
			return index.Establishments(ctx, *query.Establishments, s.config.Postcodes)
		}},
		{"groups", "uid", query.Groups != nil, func() (*search.Matches, error) { return index.Groups(*query.Groups) }},
		{"governors", "gid", query.Governors != nil, func() (*search.Matches, error) { return index.Governors(*query.Governors) }},
	} {
		if !filter.isSet {
			continue
		}
		if rows.layout.Table.Field(filter.key) == nil {
			return fault.Invalid(filter.argument, "a filter of %s does not apply to the subject %s", filter.argument, query.Subject)
		}
		matches, err := filter.find()
		if err != nil {
			return err
		}
		rows.args = append(rows.args, matches.Keys())
		rows.where += fmt.Sprintf(" and %s.%s in (select unnest($%d::integer[]))", rows.own(), filter.key, len(rows.args))
	}
	return nil
}

// Write streams a query's rows as the viewer may read them, with no record and no verification.
// It returns the revision that they reflect.
func (s *Service) Write(ctx context.Context, out io.Writer, query Query, f format.Format) (revision int, err error) {
	return s.stream(ctx, out, f, func(at *snapshot) (dataset, error) { return s.open(ctx, at, query) })
}

// WriteStandard is Write for one of the standard extracts.
func (s *Service) WriteStandard(ctx context.Context, out io.Writer, name string, f format.Format) (revision int, err error) {
	return s.stream(ctx, out, f, func(at *snapshot) (dataset, error) { return openStandard(at, name) })
}

func (s *Service) stream(ctx context.Context, out io.Writer, f format.Format, open func(*snapshot) (dataset, error)) (revision int, err error) {
	err = s.inSnapshot(ctx, func(at *snapshot) error {
		revision = at.revision
		rows, err := open(at)
		if err != nil {
			return err
		}
		encoder, err := rows.newEncoder(ctx, f, out)
		if err != nil {
			return err
		}
		err = rows.each(ctx, encoder.encodeRow)
		_, closeErr := encoder.finish()
		return cmp.Or(err, closeErr)
	})
	return revision, err
}

func openStandard(at *snapshot, name string) (dataset, error) {
	standard, known := standardSet[name]
	if !known {
		return nil, fault.New(fault.NotFound, "%q is not a standard extract", name)
	}
	return &records{snapshot: at, layout: standard.layout, where: standard.where}, nil
}
