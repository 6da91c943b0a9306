package request

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// exportBatch is how many rows of an export are in memory at once.
const exportBatch = 2000

// Reader reads in bulk what one steward may see, for files.
type Reader struct{ session *session }

// Reader refuses a viewer whom no field rule names.
func (s *Service) Reader(ctx context.Context) (*Reader, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	if !session.reach.IsWhole && len(session.reach.Scopes) == 0 {
		return nil, fault.New(fault.Forbidden, "History and private fields are for stewards.")
	}
	return &Reader{session}, nil
}

func (r *Reader) historyUpTo(revision int, f HistoryFilter) *conditions {
	where := r.session.historyInReach()
	f.narrow(where)
	where.add("h.revision <= ?", revision)
	return where
}

// CountHistory returns how many entries EachEntry will visit.
func (r *Reader) CountHistory(ctx context.Context, revision int, f HistoryFilter) (n int, err error) {
	where := r.historyUpTo(revision, f)
	if err := r.session.db.QueryRow(ctx, "select count(*) "+fromHistory+" where "+where.String(), where.args...).Scan(&n); err != nil {
		return 0, fmt.Errorf("count history: %w", err)
	}
	return n, nil
}

// EachEntry visits what [Service.History] lists, up to a revision.
func (r *Reader) EachEntry(ctx context.Context, revision int, f HistoryFilter, visit func(*Entry) error) error {
	for before := (Position{Revision: revision + 1}); ; {
		where := r.historyUpTo(revision, f)
		where.add("(h.revision, h.position) < (?, ?)", before.Revision, before.Entry)
		entries, err := r.session.loadHistory(ctx, where, exportBatch)
		if err != nil || len(entries) == 0 {
			return err
		}
		if err := r.session.showHistory(ctx, entries); err != nil {
			return err
		}
		for _, entry := range entries {
			if err := visit(entry); err != nil {
				return err
			}
			before = entry.Position
		}
	}
}

// PrivateDetails returns the next few governors who have private values, in order from a GID.
// Each holds only its key and the private values that the viewer may read.
func (r *Reader) PrivateDetails(ctx context.Context, fromGID int) (governors []register.Values, err error) {
	table := register.Governors
	fields := table.Fields[:1:1]
	for _, field := range table.Fields {
		if field.Private {
			fields = append(fields, field)
		}
	}
	sql := "select " + recordsql.AsText(fields) + " from governor g where g.gid >= $1 and num_nonnulls(" +
		recordsql.Columns("", fields[1:]) + ") > 0 order by g.gid limit " + strconv.Itoa(exportBatch)
	var changes []workflow.Change
	err = recordsql.Scan(ctx, r.session.db, fields, sql, []any{fromGID}, func(values register.Values, _ [][]byte) error {
		governors, changes = append(governors, values), append(changes, workflow.Update(table, table.KeyOf(values)))
		return nil
	})
	if err != nil {
		return nil, err
	}
	world, err := validate.Load(ctx, r.session.db, r.session.codes, changes)
	if err != nil {
		return nil, err
	}
	for _, values := range governors {
		subject := world.Subject(table, table.KeyOf(values))
		for _, field := range fields[1:] {
			values.Set(field, r.session.show(subject, field, values.Get(field)).Value)
		}
	}
	return governors, nil
}
