// Package desk is the register as one steward may see it: its own tables, under the field rules.
// Everything that proposes, decides or reports for a steward works at a [Desk].
package desk

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/seal"
	"github.com/gias-register/gias/workflow/validate"
)

// Office opens desks.
type Office struct {
	pool    *pgxpool.Pool
	writer  *workflow.Writer
	keyring *seal.Keyring
	shelf   rules.Shelf
}

// NewOffice returns an office. Without a key in the keyring, private values can be neither stored nor read.
func NewOffice(pool *pgxpool.Pool, writer *workflow.Writer, keyring *seal.Keyring) *Office {
	return &Office{pool: pool, writer: writer, keyring: keyring}
}

// Records reads whole records and their history. Nothing is filtered for the viewer, and private values are sealed.
type Records interface {
	Get(ctx context.Context, table *register.Table, key register.Key) (register.Values, error)
	GetMany(ctx context.Context, table *register.Table, keys []register.Key) (map[register.Key]register.Values, error)
	Public(ctx context.Context, fields []*register.Field, keys []register.Key) (map[register.Key]register.Values, error)
	Naming(ctx context.Context, field *register.Field, ids ...int) ([]register.Values, error)
	Each(ctx context.Context, fields []*register.Field, visit func(register.Values)) error
	Entry(ctx context.Context, at workflow.Position) (*workflow.Entry, error)
	Since(ctx context.Context, table *register.Table, keys []register.Key, revision int) (map[register.Key]workflow.Past, error)
	UsedNumbers(ctx context.Context, authority string) (map[int]bool, error)
}

// Desk serves one call: it knows who makes it, and the rules and the time by which it is judged.
type Desk struct {
	Viewer  auth.Viewer
	Reach   rules.Reach
	Book    *rules.Book
	Records Records
	Codes   *register.Codes
	Keyring *seal.Keyring
	// Clock was read before anything else.
	Clock revisions.Clock
	Now   time.Time
	Today register.Date

	conn dbsqlc.DBTX
}

// Open returns a desk on the register as it stands, for a viewer in ctx who has signed in.
func (o *Office) Open(ctx context.Context) (*Desk, error) { return o.OpenIn(ctx, o.pool) }

// OpenIn is like Open, for a caller that reads in a transaction of its own.
func (o *Office) OpenIn(ctx context.Context, conn dbsqlc.DBTX) (*Desk, error) {
	viewer, err := auth.RequireSignIn(ctx)
	if err != nil {
		return nil, err
	}
	clock, err := revisions.Read(ctx, conn)
	if err != nil {
		return nil, err
	}
	codes, err := o.writer.CodesAt(ctx, conn, clock)
	if err != nil {
		return nil, err
	}
	book, err := o.shelf.Current(ctx, conn)
	if err != nil {
		return nil, err
	}
	now := o.writer.Now()
	return &Desk{
		Viewer: viewer, Reach: book.ReachOf(viewer), Book: book, Records: workflow.Records{DB: conn},
		Codes: codes, Keyring: o.keyring, Clock: clock, Now: now, Today: register.Today(now), conn: conn,
	}, nil
}

// IsSteward reports whether any field rule names one of the viewer's user groups.
func (d *Desk) IsSteward() bool { return d.Reach.IsWhole || len(d.Reach.Scopes) > 0 }

// World loads the part of the register that some changes concern.
func (d *Desk) World(ctx context.Context, changes []workflow.Change) (*validate.World, error) {
	return validate.Load(ctx, d.conn, d.Codes, d.Book, changes)
}

// Record returns an establishment, group or governor, or a NotFound fault.
func (d *Desk) Record(ctx context.Context, table *register.Table, id int) (register.Values, error) {
	key := register.Key{ID: id}
	values, err := d.Records.Get(ctx, table, key)
	if err == nil && values == nil {
		err = fault.New(fault.NotFound, "There is no %s.", table.Describe(key))
	}
	return values, err
}

// Standing is how the rules see a record.
type Standing struct {
	Subject rules.Subject
	// Values is nil if there is no such record. Its private values are sealed.
	Values register.Values
}

// Standings returns an entry for each key.
func (d *Desk) Standings(ctx context.Context, table *register.Table, keys []register.Key) ([]Standing, error) {
	changes := make([]workflow.Change, len(keys))
	for i, key := range keys {
		changes[i] = Mention(table, key)
	}
	world, err := d.World(ctx, changes)
	if err != nil {
		return nil, err
	}
	standings := make([]Standing, len(keys))
	for i, key := range keys {
		standings[i] = Standing{world.Subject(table, key), world.Stored(table, key)}
	}
	return standings, nil
}

// Mention returns a change that only brings a record into a world.
func Mention(table *register.Table, key register.Key) workflow.Change {
	if table.IsRelation() {
		// Planning a relation's creation makes its ends known even if it has been removed.
		return workflow.Create(table, key)
	}
	return workflow.Update(table, key)
}

// MayPropose reports whether the viewer may ask for a change to a field of the subject, or for its
// [rules.Create] or [rules.Remove].
func (d *Desk) MayPropose(subject rules.Subject, field string) bool {
	policy := d.Book.For(subject, field)
	return d.Reach.Covers(subject.Scopes) && policy.IsEditable && policy.MayPropose(d.Viewer, subject)
}
