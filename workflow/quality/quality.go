// Package quality finds what needs attention in the register, and asks organisations to confirm their details.
package quality

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/rules"
)

// Kind is a sort of thing that needs attention.
type Kind string

// The kinds.
const (
	MissingLocation Kind = "MISSING_LOCATION"
	DuplicateUKPRN  Kind = "DUPLICATE_UKPRN"
	OneWayLink      Kind = "ONE_WAY_LINK"
	CircularLink    Kind = "CIRCULAR_LINK"
	VacantRole      Kind = "VACANT_ROLE"
	EmptyTrust      Kind = "EMPTY_TRUST"
)

var kinds = []Kind{MissingLocation, DuplicateUKPRN, OneWayLink, CircularLink, VacantRole, EmptyTrust}

// Finding is one thing that needs attention, in an establishment or a group.
type Finding struct {
	Kind     Kind
	URN, UID *int
	Name     string
	Message  string
	// Owner is the user group that decides the change which would put it right.
	Owner auth.Group

	// subject and field are what the field rules know that change by.
	subject rules.Subject
	field   string
}

// Service reports to the viewer in each call's context.
type Service struct {
	pool   *pgxpool.Pool
	writer *workflow.Writer
	office *desk.Office
	mailer *notify.Mailer

	mu       sync.Mutex
	revision int
	findings []Finding
}

// NewService returns a service. The mailer may be nil.
func NewService(pool *pgxpool.Pool, writer *workflow.Writer, office *desk.Office, mailer *notify.Mailer) *Service {
	return &Service{pool: pool, writer: writer, office: office, mailer: mailer, revision: -1}
}

// Report is what needs attention, as of one revision.
type Report struct {
	Revision int
	// Findings is in order of kind, and then of key.
	Findings []*Finding
}

// Count is the number of findings of one kind.
type Count struct {
	Kind  Kind
	Count int
}

// TotalCount returns the number of findings.
func (r *Report) TotalCount() int { return len(r.Findings) }

// Counts has an entry for every kind.
func (r *Report) Counts() []Count {
	counts := make([]Count, len(kinds))
	for i, kind := range kinds {
		counts[i].Kind = kind
	}
	for _, finding := range r.Findings {
		counts[slices.Index(kinds, finding.Kind)].Count++
	}
	return counts
}

const maxPage = 500

// Page returns the findings of a kind, or of all kinds, from an offset.
func (r *Report) Page(kind *Kind, first, offset int) ([]*Finding, error) {
	if err := cmp.Or(paging.CheckSize("first", first, maxPage), paging.CheckSize("offset", offset, register.MaxID)); err != nil {
		return nil, err
	}
	chosen := slices.DeleteFunc(slices.Clone(r.Findings), func(f *Finding) bool { return kind != nil && f.Kind != *kind })
	chosen = chosen[min(offset, len(chosen)):]
	return chosen[:min(first, len(chosen))], nil
}

// Report returns the findings within the viewer's scope that a user group owns or, if owner is empty,
// that the viewer may propose to put right.
func (s *Service) Report(ctx context.Context, owner auth.Group) (*Report, error) {
	at, err := s.office.Open(ctx)
	if err != nil {
		return nil, err
	}
	findings, revision, err := s.current(ctx, at)
	if err != nil {
		return nil, err
	}
	report := &Report{Revision: revision}
	for _, finding := range findings {
		finding.Owner = at.Book.For(finding.subject, finding.field).Owner
		if owner == "" && at.MayPropose(finding.subject, finding.field) || finding.Owner == owner && at.Reach.Covers(finding.subject.Scopes) {
			report.Findings = append(report.Findings, new(finding))
		}
	}
	return report, nil
}

// current surveys the whole register once for each revision, whoever asks.
func (s *Service) current(ctx context.Context, at *desk.Desk) ([]Finding, int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at.Clock.Latest != s.revision {
		findings, err := survey(ctx, at, dbsqlc.New(s.pool))
		if err != nil {
			return nil, 0, fmt.Errorf("survey the register: %w", err)
		}
		s.findings, s.revision = findings, at.Clock.Latest
	}
	return s.findings, s.revision, nil
}
