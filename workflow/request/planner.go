package request

import (
	"context"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/seal"
	"github.com/gias-register/gias/workflow/validate"
)

// Planner adds a proposal's items from what the register holds. A fault that it returns refuses the proposal.
type Planner interface {
	Plan(ctx context.Context, desk Desk, p *Proposal) error
}

// Planned makes an [Intent] of a planner, which must therefore be plain data.
type Planned struct{ Planner Planner }

func (v Planned) plan(ctx context.Context, s *session, p *Proposal) error {
	return v.Planner.Plan(ctx, s.desk(), p)
}

// Desk is what those who build proposals may consult. Its records are not filtered for the viewer.
type Desk struct {
	DB      dbsqlc.DBTX
	Records workflow.Records
	Codes   *register.Codes
	Keyring *seal.Keyring
	Today   register.Date
	Reach   rules.Reach

	session *session
}

// Desk returns a desk on the register as it stands, for the viewer in ctx.
func (s *Service) Desk(ctx context.Context) (Desk, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return Desk{}, err
	}
	return session.desk(), nil
}

func (s *session) desk() Desk {
	return Desk{DB: s.db, Records: workflow.Records{DB: s.db}, Codes: s.codes, Keyring: s.Keyring, Today: s.today, Reach: s.reach, session: s}
}

// Record returns a record, or a NotFound fault.
func (d Desk) Record(ctx context.Context, table *register.Table, id int) (register.Values, error) {
	return d.session.record(ctx, table, register.Key{ID: id})
}

// Check returns a verdict on each item, and stores nothing. Each creation must have its negative key.
func (d Desk) Check(ctx context.Context, effective register.Date, items []Item) ([]Verdict, error) {
	e, err := d.session.evaluate(ctx, new(Set), Proposal{Options: Options{Mode: ModeCheck, EffectiveDate: effective}, Items: items})
	if err != nil {
		return nil, err
	}
	return e.verdicts, nil
}

// Standing is how the rules see a record.
type Standing struct {
	Subject rules.Subject
	// Values is nil if there is no such record. Its private values are sealed.
	Values register.Values
}

// Standings returns an entry for each key.
func (d Desk) Standings(ctx context.Context, table *register.Table, keys []register.Key) ([]Standing, error) {
	changes := make([]workflow.Change, len(keys))
	for i, key := range keys {
		changes[i] = workflow.Update(table, key)
	}
	world, err := validate.Load(ctx, d.DB, d.Codes, changes)
	if err != nil {
		return nil, err
	}
	standings := make([]Standing, len(keys))
	for i, key := range keys {
		standings[i] = Standing{world.Subject(table, key), world.Stored(table, key)}
	}
	return standings, nil
}

// Policy returns the rules on a field of the subject, or on its [rules.Create] or [rules.Remove].
func (d Desk) Policy(subject rules.Subject, field string) *rules.Policy {
	return d.session.book.For(subject, field)
}

// MayPropose reports whether the viewer may ask for that change to the subject.
func (d Desk) MayPropose(subject rules.Subject, field string) bool {
	policy := d.Policy(subject, field)
	return d.Reach.Covers(subject.Scopes) && policy.IsEditable && policy.MayPropose(d.session.viewer, subject)
}

// Show returns a stored value as the viewer may see it.
func (d Desk) Show(standing Standing, field *register.Field) Shown {
	return d.session.show(standing.Subject, field, standing.Values.Get(field))
}
