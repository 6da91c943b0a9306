package request

import (
	"cmp"
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/validate"
)

// The limits on text, in characters.
const (
	MaxReasonLength  = 1023
	MaxCommentLength = 4000
	MaxKeyLength     = 200
)

const defaultDecisionDays = 7

// Config holds what a Service needs. Only Pool, Writer and Office are required.
type Config struct {
	Pool   *pgxpool.Pool
	Writer *workflow.Writer
	Office *desk.Office
	// Tell hears what a call has done, inside its transaction.
	Tell func(context.Context, pgx.Tx, News) error
	// URNs, UIDs and GIDs are where new records' keys come from.
	URNs, UIDs, GIDs Range
	// DecisionDays is how long after submission a decision is due.
	DecisionDays int
}

// Service runs change requests.
type Service struct {
	config Config
	latest latestTransition
}

// NewService returns a service, with defaults for whatever config leaves out.
func NewService(config Config) *Service {
	config.DecisionDays = cmp.Or(config.DecisionDays, defaultDecisionDays)
	config.URNs, config.UIDs, config.GIDs = cmp.Or(config.URNs, DefaultURNs), cmp.Or(config.UIDs, DefaultUIDs), cmp.Or(config.GIDs, DefaultGIDs)
	return &Service{config: config}
}

// session is one call at its desk, with what it has decided and has yet to store.
type session struct {
	*desk.Desk
	unsaved

	config  *Config
	db      dbsqlc.DBTX
	queries *dbsqlc.Queries
}

func (s *Service) begin(ctx context.Context, conn dbsqlc.DBTX) (*session, error) {
	at, err := s.config.Office.OpenIn(ctx, conn)
	if err != nil {
		return nil, err
	}
	return &session{Desk: at, unsaved: newUnsaved(), config: &s.config, db: conn, queries: dbsqlc.New(conn)}, nil
}

func (s *Service) reading(ctx context.Context) (*session, error) { return s.begin(ctx, s.config.Pool) }

func checkText(field, text string, limit int) []Problem {
	if cause := validate.Text(field, text, limit); cause != nil {
		return []Problem{problemOf(cause)}
	}
	return nil
}

func idsOf(requests []*Request) []int64 {
	ids := make([]int64, len(requests))
	for i, r := range requests {
		ids[i] = r.ID
	}
	return ids
}
