package request

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/base/fault"
)

// IdempotencyDays is how long a key is remembered, at least.
const IdempotencyDays = 7

// idempotency identifies a call that may be repeated.
type idempotency struct {
	key string
	// name and arguments are all that the caller asked to be done. Their JSON is the canonical form, which a test pins:
	// a new field needs omitzero, or a call repeated across an upgrade would not be known.
	name      string
	arguments any
}

// recall answers for a key that has been used, or cannot be. It returns nil if the call is to go ahead.
func (s *session) recall(ctx context.Context, call idempotency) (*Outcome, error) {
	if call.key == "" {
		return nil, nil
	}
	if problems := checkText("idempotencyKey", call.key, MaxKeyLength); problems != nil {
		return new(refusal(problems...)), nil
	}
	arguments, err := json.Marshal(call.arguments)
	if err != nil {
		return nil, fmt.Errorf("encode a call to %s: %w", call.name, err)
	}
	s.key, s.fingerprint = call.key, s.Keyring.Digest(append([]byte(call.name+" "), arguments...))

	earlier, err := s.queries.IdempotentCallGet(ctx, dbsqlc.IdempotentCallGetParams{Actor: s.Viewer.Actor(), Key: call.key})
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("look up an idempotency key: %w", err)
	case earlier.Fingerprint != nil && !slices.Equal(earlier.Fingerprint, s.fingerprint):
		return new(refusal(Problem{Code: fault.Conflict, Field: "idempotencyKey", Message: "That idempotency key has been used for a different call."})), nil
	}
	requests, err := s.load(ctx, "r.id = any($1) order by r.id", earlier.RequestIds)
	return &Outcome{Revision: int(earlier.Revision), Requests: requests}, err
}

// memorise keeps what a call with a key did.
func (s *session) memorise(ctx context.Context, tx pgx.Tx, outcome Outcome) error {
	if s.key == "" {
		return nil
	}
	return dbsqlc.New(tx).IdempotentCallAdd(ctx, dbsqlc.IdempotentCallAddParams{
		Actor: s.Viewer.Actor(), Key: s.key, Fingerprint: s.fingerprint,
		RequestIds: idsOf(outcome.Requests), Revision: recordsql.Int4(outcome.Revision), CreatedAt: s.Now,
	})
}
