package recordsql

import (
	"cmp"
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// copiesAhead bounds the memory of the rows that wait for PostgreSQL.
const copiesAhead = 6

// Pipeline is a transaction in which PostgreSQL can store one batch of rows while its caller makes the next.
// Statements still run in the order given, as each first waits for the rows before it.
type Pipeline struct {
	pgx.Tx

	// room is nil outside Overlap.
	room chan struct{}
	// stored is closed once the last rows have been, after which err may be read.
	stored chan struct{}
	err    error
}

// Overlap runs write, during which [Rows.CopyTo] returns before its rows are stored. It returns the first failure of either.
// A savepoint that began before it must not end within it.
func (p *Pipeline) Overlap(write func() error) error {
	p.room = make(chan struct{}, copiesAhead)
	defer func() { p.wait(); p.room, p.stored, p.err = nil, nil, nil }()
	err := write()
	p.wait()
	return cmp.Or(p.err, err)
}

// send runs store in its turn. After one has failed, the transaction refuses all statements.
func (p *Pipeline) send(store func(pgx.Tx) error) error {
	if p.room == nil {
		return store(p.Tx)
	}
	room, previous, stored := p.room, p.stored, make(chan struct{})
	p.stored = stored
	room <- struct{}{}
	go func() {
		defer close(stored)
		if previous != nil {
			<-previous
		}
		if p.err == nil {
			p.err = store(p.Tx)
		}
		<-room
	}()
	return nil
}

func (p *Pipeline) wait() pgx.Tx {
	if p.stored != nil {
		<-p.stored
	}
	return p.Tx
}

func (p *Pipeline) Begin(ctx context.Context) (pgx.Tx, error) { return p.wait().Begin(ctx) }
func (p *Pipeline) Conn() *pgx.Conn                           { return p.wait().Conn() }
func (p *Pipeline) LargeObjects() pgx.LargeObjects            { return p.wait().LargeObjects() }

func (p *Pipeline) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	return p.wait().Exec(ctx, sql, args...)
}

func (p *Pipeline) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	return p.wait().Query(ctx, sql, args...)
}

func (p *Pipeline) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return p.wait().QueryRow(ctx, sql, args...)
}

func (p *Pipeline) SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults {
	return p.wait().SendBatch(ctx, batch)
}

func (p *Pipeline) CopyFrom(ctx context.Context, table pgx.Identifier, columns []string, rows pgx.CopyFromSource) (int64, error) {
	return p.wait().CopyFrom(ctx, table, columns, rows)
}

func (p *Pipeline) Prepare(ctx context.Context, name, sql string) (*pgconn.StatementDescription, error) {
	return p.wait().Prepare(ctx, name, sql)
}
