package request

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/seal"
)

// The limits on text, in characters.
const (
	MaxReasonLength  = 1023
	MaxCommentLength = 4000
	MaxKeyLength     = 200
)

const defaultDecisionDays = 7

// Config holds what a Service needs. Only Pool and Writer are required.
type Config struct {
	Pool   *pgxpool.Pool
	Writer *workflow.Writer
	// Without a key in Keyring, private values can be neither stored nor read.
	Keyring *seal.Keyring
	Mailer  *notify.Mailer
	// URNs, UIDs and GIDs are where new records' keys come from.
	URNs, UIDs, GIDs Range
	// DecisionDays is how long after submission a decision is due.
	DecisionDays int
}

// Service runs change requests.
type Service struct {
	config Config
	shelf  rules.Shelf
}

// NewService returns a service, with defaults for whatever config leaves out.
func NewService(config Config) *Service {
	config.Keyring = cmp.Or(config.Keyring, new(seal.Keyring))
	config.DecisionDays = cmp.Or(config.DecisionDays, defaultDecisionDays)
	config.URNs, config.UIDs, config.GIDs = cmp.Or(config.URNs, DefaultURNs), cmp.Or(config.UIDs, DefaultUIDs), cmp.Or(config.GIDs, DefaultGIDs)
	return &Service{config: config}
}

// session is one call: who makes it, the rules and the time by which it is judged, and what it has yet to store.
type session struct {
	Config

	db      dbsqlc.DBTX
	queries *dbsqlc.Queries
	// set is nil in a call that only reads.
	set    *workflow.ChangeSet
	viewer auth.Viewer
	book   *rules.Book
	reach  rules.Reach
	codes  *register.Codes
	now    time.Time
	today  register.Date

	unsaved
}

func (s *Service) reading(ctx context.Context) (*session, error) {
	if _, err := auth.RequireSignIn(ctx); err != nil {
		return nil, err
	}
	codes, err := s.config.Writer.Codes(ctx)
	if err != nil {
		return nil, err
	}
	return s.begin(ctx, s.config.Pool, codes, s.config.Writer.Now())
}

func (s *Service) writing(ctx context.Context, set *workflow.ChangeSet) (*session, error) {
	if _, err := auth.RequireSignIn(ctx); err != nil {
		return nil, err
	}
	codes, err := set.Codes(ctx)
	if err != nil {
		return nil, err
	}
	session, err := s.begin(ctx, set.Tx, codes, set.Now)
	if err != nil {
		return nil, err
	}
	session.set = set
	return session, nil
}

func (s *Service) begin(ctx context.Context, db dbsqlc.DBTX, codes *register.Codes, now time.Time) (*session, error) {
	book, err := s.shelf.Current(ctx, db)
	if err != nil {
		return nil, err
	}
	viewer := auth.ViewerFrom(ctx)
	return &session{
		Config: s.config, db: db, queries: dbsqlc.New(db), viewer: viewer, book: book, reach: book.ReachOf(viewer),
		codes: codes, now: now, today: register.Today(now), unsaved: newUnsaved(),
	}, nil
}

// call identifies a call for idempotency. Describe writes all that the caller asked, and runs only if there is a key.
type call struct {
	key      string
	describe func() string
}

type work func(*session) (Outcome, error)

// act runs work in a transaction of its own, under the revision lock.
func (s *Service) act(ctx context.Context, source register.Source, call call, work work) (outcome Outcome, err error) {
	viewer, err := auth.RequireSignIn(ctx)
	if err != nil {
		return outcome, err
	}
	_, err = s.config.Writer.Write(ctx, workflow.Origin{Source: source, Actor: viewer.Actor()}, func(set *workflow.ChangeSet) error {
		outcome, err = s.actIn(ctx, set, call, work)
		return err
	})
	return outcome, err
}

// actIn stores what work did, unless it was refused. Work must find all its problems before it applies anything.
func (s *Service) actIn(ctx context.Context, set *workflow.ChangeSet, call call, work work) (Outcome, error) {
	session, err := s.writing(ctx, set)
	if err != nil {
		return Outcome{}, err
	}
	var fingerprint []byte
	if call.key != "" {
		fingerprint = session.Keyring.Digest([]byte(call.describe()))
		if outcome, isRepeat, err := session.recall(ctx, call.key, fingerprint); isRepeat || err != nil {
			outcome.Revision = cmp.Or(outcome.Revision, session.revision())
			return outcome, err
		}
	}
	outcome, err := work(session)
	outcome.Revision = session.revision()
	if err != nil || len(outcome.Problems) > 0 {
		return outcome, err
	}
	if err := session.save(ctx); err != nil || call.key == "" {
		return outcome, err
	}
	return outcome, session.queries.IdempotentCallAdd(ctx, dbsqlc.IdempotentCallAddParams{
		Actor: session.viewer.Actor(), Key: call.key, Fingerprint: fingerprint,
		RequestIds: idsOf(outcome.Requests), Revision: recordsql.Int4(outcome.Revision), CreatedAt: session.now,
	})
}

func (s *session) revision() int {
	if s.set.Changed() {
		return s.set.Revision()
	}
	return s.set.Previous()
}

// recall answers for a key that has been used, or cannot be.
func (s *session) recall(ctx context.Context, key string, fingerprint []byte) (outcome Outcome, isRepeat bool, err error) {
	if problems := checkText("idempotencyKey", key, MaxKeyLength); problems != nil {
		return refusal(problems...), true, nil
	}
	earlier, err := s.queries.IdempotentCallGet(ctx, dbsqlc.IdempotentCallGetParams{Actor: s.viewer.Actor(), Key: key})
	if errors.Is(err, pgx.ErrNoRows) {
		return outcome, false, nil
	}
	if err != nil {
		return outcome, false, fmt.Errorf("look up an idempotency key: %w", err)
	}
	if !slices.Equal(earlier.Fingerprint, fingerprint) {
		return refusal(Problem{Code: fault.Conflict, Field: "idempotencyKey", Message: "That idempotency key has been used for a different call."}), true, nil
	}
	outcome.Revision = int(earlier.Revision)
	outcome.Requests, err = s.load(ctx, "r.id = any($1) order by r.id", earlier.RequestIds)
	return outcome, true, err
}

func checkText(field, text string, limit int) []Problem {
	if utf8.RuneCountInString(text) > limit || !utf8.ValidString(text) || strings.IndexByte(text, 0) >= 0 {
		return []Problem{problemOf(fault.Invalid(field, "The %s must be text of at most %d characters.", field, limit))}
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
