package request

import (
	"context"
	"fmt"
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
	call := call{idempotencyKey, func() string { return fmt.Sprintf("comment %d %q", id, body) }}
	return s.act(ctx, register.SourceChangeRequest, call, func(session *session) (Outcome, error) {
		found, err := session.load(ctx, "r.id = $1", id)
		if err != nil {
			return Outcome{}, err
		}
		count, err := session.queries.ChangeRequestCommentCount(ctx, id)
		switch problems := checkText("body", body, MaxCommentLength); {
		case err != nil:
			return Outcome{}, fmt.Errorf("count comments: %w", err)
		case len(found) == 0:
			return refusal(problemOf(fault.New(fault.NotFound, "There is no change request %d.", id))), nil
		case !session.maySee(found[0]):
			return refusal(problemOf(fault.New(fault.Forbidden, "Request %d is outside your scope.", id))), nil
		case body == "":
			return refusal(problemOf(fault.Invalid("body", "A comment needs some text."))), nil
		case count >= MaxComments:
			return refusal(problemOf(fault.New(fault.LimitExceeded, "A request takes at most %d comments.", MaxComments))), nil
		case problems != nil:
			return refusal(problems...), nil
		}
		return Outcome{Requests: found}, session.queries.ChangeRequestCommentAdd(ctx, dbsqlc.ChangeRequestCommentAddParams{
			RequestID: id, Author: session.viewer.Actor(), Body: body, CreatedAt: session.now,
		})
	})
}
