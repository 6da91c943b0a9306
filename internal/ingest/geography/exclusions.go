package geography

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// Exclusion keeps an establishment's constituency from following its postcode.
type Exclusion struct {
	URN     int32
	Reason  string
	AddedBy string
	AddedAt time.Time
}

// Exclusions returns the list, in order of URN, to back office and ops.
func (s *Service) Exclusions(ctx context.Context) ([]Exclusion, error) {
	if _, err := auth.RequireGroup(ctx, auth.BackOffice, auth.Ops); err != nil {
		return nil, err
	}
	rows, err := s.queries.ConstituencyExclusionsList(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the exclusion list: %w", err)
	}
	exclusions := make([]Exclusion, len(rows))
	for i, row := range rows {
		exclusions[i] = Exclusion(row)
	}
	return exclusions, nil
}

// Exclude puts an establishment on the list. If it is there for another reason, that is a Conflict fault.
// It is for back office.
func (s *Service) Exclude(ctx context.Context, urn int, reason string) (*Exclusion, error) {
	viewer, err := auth.RequireGroup(ctx, auth.BackOffice)
	if err != nil {
		return nil, err
	}
	if reason, err = (&register.Field{Name: "reason", Label: "Reason"}).Parse(reason, nil); err != nil {
		return nil, err
	}
	var row dbsqlc.ConstituencyExclusion
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		establishment, err := workflow.Records{DB: tx}.Get(ctx, register.Establishments, register.Key{ID: urn})
		if err != nil {
			return err
		}
		if establishment == nil {
			return &fault.Error{Code: fault.NotFound, Field: "urn", Message: fmt.Sprintf("There is no establishment %d.", urn)}
		}
		params := dbsqlc.ConstituencyExclusionSaveParams{URN: recordsql.Int4(urn), Reason: reason, AddedBy: viewer.Actor()}
		if row, err = dbsqlc.New(tx).ConstituencyExclusionSave(ctx, params); err != nil {
			return fmt.Errorf("save an exclusion: %w", err)
		}
		if row.Reason != reason {
			return fault.New(fault.Conflict, "Establishment %d is already excluded, for the reason %q. Remove it to give another.", urn, row.Reason)
		}
		return auth.Log(ctx, tx, "constituency-exclusion.add", strconv.Itoa(urn), reason)
	})
	if err != nil {
		return nil, err
	}
	return new(Exclusion(row)), nil
}

// Include takes an establishment off the list. It is for back office.
func (s *Service) Include(ctx context.Context, urn int) error {
	if _, err := auth.RequireGroup(ctx, auth.BackOffice); err != nil {
		return err
	}
	return db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		removed, err := dbsqlc.New(tx).ConstituencyExclusionDelete(ctx, recordsql.Int4(urn))
		if err != nil {
			return fmt.Errorf("remove an exclusion: %w", err)
		}
		if removed == 0 {
			return &fault.Error{Code: fault.NotFound, Field: "urn", Message: fmt.Sprintf("Establishment %d is not on the list.", urn)}
		}
		return auth.Log(ctx, tx, "constituency-exclusion.remove", strconv.Itoa(urn), "")
	})
}
