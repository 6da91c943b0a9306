package request

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/workflow/desk"
)

// Reader is the register and its open requests at one moment, at a viewer's desk.
type Reader struct {
	*desk.Desk

	session *session
}

// Read gives work a reader for the viewer in ctx.
func (s *Service) Read(ctx context.Context, work func(Reader) error) error {
	return db.InSnapshot(ctx, s.config.Pool, func(tx pgx.Tx) error {
		session, err := s.begin(ctx, tx)
		if err != nil {
			return err
		}
		return work(Reader{session.Desk, session})
	})
}

// Reader reads what the proposal will be judged against.
func (p *Planning) Reader() Reader { return Reader{p.Desk, p.session} }

// Scheduled returns, in order, the approved requests of each set that is to open, close or move an establishment or
// a group. They include those that the viewer may not see.
func (r Reader) Scheduled(ctx context.Context) ([]*Request, error) {
	return r.session.load(ctx, `r.state = 'APPROVED' and r.set_id in (
		select set_id from change_request where state = 'APPROVED' and record <> 'governor'
			and (kind = 'CREATE' or record = 'membership' or field in ('closeDate', 'localAuthority'))
	) order by r.id`)
}

// Replans returns the sets that would move a plan or call it off, and await a decision that the viewer may follow.
func (r Reader) Replans(ctx context.Context) (sets []*Set, err error) {
	waiting, err := r.session.load(ctx, "r.state = 'SUBMITTED' and s.replan is not null order by r.id")
	for _, request := range waiting {
		if r.MaySee(request) && (len(sets) == 0 || sets[len(sets)-1] != request.Set) {
			sets = append(sets, request.Set)
		}
	}
	return sets, err
}

// MaySee reports whether the viewer may know of a request.
func (r Reader) MaySee(request *Request) bool { return r.session.maySee(request) }

// Proposable returns those of the requests that the viewer could have made.
func (r Reader) Proposable(ctx context.Context, requests []*Request) (map[*Request]bool, error) {
	world, err := r.session.worldOf(ctx, requests)
	if err != nil {
		return nil, err
	}
	proposable := make(map[*Request]bool, len(requests))
	for _, request := range requests {
		proposable[request] = r.MayPropose(world.Subject(request.Table, request.Key), request.ruleField())
	}
	return proposable, nil
}
