package request

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxComments is the most comments on one request.
const MaxComments = 200

// Comment adds a remark to a request that the viewer may see.
func (s *Service) Comment(ctx context.Context, id int64, body, idempotencyKey string) (Outcome, error) {
	body = strings.TrimSpace(body)
	return s.act(ctx, call{
		source:      register.SourceChangeRequest,
		decide:      func(session *session) (Outcome, error) { return session.remark(ctx, id, body) },
		idempotency: idempotency{idempotencyKey, "comment", []string{strconv.FormatInt(id, 10), body}},
	})
}

func (s *session) remark(ctx context.Context, id int64, body string) (Outcome, error) {
	found, err := s.load(ctx, "r.id = $1", id)
	if err != nil {
		return Outcome{}, err
	}
	count, err := s.queries.ChangeRequestCommentCount(ctx, id)
	switch problems := checkText("body", body, MaxCommentLength); {
	case err != nil:
		return Outcome{}, fmt.Errorf("count comments: %w", err)
	case len(found) == 0:
		return refusal(problemOf(fault.New(fault.NotFound, "There is no change request %d.", id))), nil
	case !s.maySee(found[0]):
		return refusal(problemOf(fault.New(fault.Forbidden, "Request %d is outside your scope.", id))), nil
	case body == "":
		return refusal(problemOf(fault.Invalid("body", "A comment needs some text."))), nil
	case count >= MaxComments:
		return refusal(problemOf(fault.New(fault.LimitExceeded, "A request takes at most %d comments.", MaxComments))), nil
	case problems != nil:
		return refusal(problems...), nil
	}
	s.comment = &dbsqlc.ChangeRequestCommentAddParams{RequestID: id, Author: s.Viewer.Actor(), Body: body, CreatedAt: s.Now}
	return Outcome{Requests: found}, nil
}
