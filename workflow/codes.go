package workflow

import (
	"cmp"
	"context"
	"strconv"

	"github.com/google/uuid"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// knownCodes are the register's code lists as of a revision.
type knownCodes struct {
	*register.Codes
	identity uuid.UUID
	revision int
	lastID   int
}

var noCodes = &knownCodes{Codes: new(register.Codes), revision: -1}

func (k *knownCodes) with(codes []*register.Code, revision int) *knownCodes {
	next := &knownCodes{Codes: k.Codes, identity: k.identity, revision: revision, lastID: k.lastID}
	if len(codes) > 0 {
		next.Codes = k.With(codes...)
	}
	for _, code := range codes {
		next.lastID = max(next.lastID, code.ID)
	}
	return next
}

// Codes returns the latest code lists, without taking the revision lock. Inside a change set, use
// [ChangeSet.Codes].
func (w *Writer) Codes(ctx context.Context) (*register.Codes, error) {
	clock, err := revisions.Read(ctx, w.config.Pool)
	if err != nil {
		return nil, err
	}
	return w.CodesAt(ctx, w.config.Pool, clock)
}

// CodesAt returns code lists that are no older than a clock which has been read through conn.
func (w *Writer) CodesAt(ctx context.Context, conn dbsqlc.DBTX, clock revisions.Clock) (*register.Codes, error) {
	if known := w.codes.Load(); known.identity == clock.Identity && known.revision >= clock.Latest {
		return known.Codes, nil
	}
	known, err := w.codesAt(ctx, conn, clock)
	if err != nil {
		return nil, err
	}
	return known.Codes, nil
}

// codesAt reads only the codes that have changed since it last looked, as there are some 50,000.
func (w *Writer) codesAt(ctx context.Context, db dbsqlc.DBTX, clock revisions.Clock) (*knownCodes, error) {
	known := w.codes.Load()
	if known.identity != clock.Identity || known.revision > clock.Latest {
		known = noCodes // The database may have gone back, and lost codes.
	}
	if known.revision == clock.Latest {
		return known, nil
	}
	var changed []*register.Code
	err := Records{DB: db}.scan(ctx, register.CodeEntries.Fields, "revision > $1", []any{known.revision}, func(row stored) {
		changed = append(changed, register.NewCode(row.values))
	})
	if err != nil {
		return nil, err
	}
	known = known.with(changed, clock.Latest)
	known.identity = clock.Identity
	w.codes.Store(known)
	return known, nil
}

// Codes takes the revision lock, and returns the code lists with the set's own changes.
func (s *ChangeSet) Codes(ctx context.Context) (*register.Codes, error) {
	if err := s.Lock(ctx); err != nil {
		return nil, err
	}
	return s.codes.Codes, nil
}

// PutCodes adds codes to their lists, or gives those that exist the name and retirement stated.
// Codes are never removed, so that old records and history stay readable. IDs are ignored.
func (s *ChangeSet) PutCodes(ctx context.Context, codes ...register.Code) error {
	if err := s.Lock(ctx); err != nil {
		return err
	}
	type listed struct{ list, code string }
	field, lastID := register.CodeField, s.codes.lastID
	put := make(map[listed]*register.Code, len(codes))
	changes := make([]Change, 0, len(codes))
	entries := make([]*register.Code, 0, len(codes))
	for _, code := range codes {
		list := register.ListNamed(code.List)
		if list == nil {
			return fault.Invalid("list", "there is no lookup named %q", code.List)
		}
		edits := []Edit{{Field: field.Name, Value: code.Name}, {Field: field.IsRetired, Value: strconv.FormatBool(code.IsRetired)}}
		if known := cmp.Or(put[listed{code.List, code.Code}], s.codes.Get(list, code.Code)); known != nil {
			code.ID, code.LegacyID, code.ParentCode = known.ID, known.LegacyID, known.ParentCode
			changes = append(changes, Update(register.CodeEntries, register.Key{ID: code.ID}, edits...))
		} else {
			lastID++
			code.ID, code.LegacyID = lastID, 0
			edits = append(edits, Edit{Field: field.List, Value: code.List}, Edit{Field: field.Code, Value: code.Code}, Edit{Field: field.ParentCode, Value: code.ParentCode})
			changes = append(changes, Create(register.CodeEntries, register.Key{ID: code.ID}, edits...))
		}
		put[listed{code.List, code.Code}] = &code
		entries = append(entries, &code)
	}
	if err := s.Apply(ctx, changes...); err != nil {
		return err
	}
	s.codes = s.codes.with(entries, s.revision)
	return nil
}
