// Package admin is how back office changes the code lists and the field rules.
package admin

import (
	"context"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

// Service works for the viewer in each call's context. Its faults, which may be joined, leave all as it was.
type Service struct {
	Writer   *workflow.Writer
	Office   *desk.Office
	Requests *request.Service
}

// write runs work for back office, at a desk that is opened once lock has been taken. It returns the register's revision afterwards.
func (s *Service) write(
	ctx context.Context, lock func(*workflow.ChangeSet) error, work func(*workflow.ChangeSet, *desk.Desk) error,
) (revision int, err error) {
	viewer, err := auth.RequireSignIn(ctx)
	if err != nil {
		return 0, err
	}
	if !viewer.In(auth.BackOffice) {
		return 0, fault.New(fault.Forbidden, "Only back office may do this.")
	}
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: viewer.Actor()}
	made, err := s.Writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
		if err := lock(set); err != nil {
			return err
		}
		at, err := s.Office.OpenIn(ctx, set.Tx)
		if err != nil {
			return err
		}
		revision = at.Clock.Latest
		return work(set, at)
	})
	return max(revision, made), err
}

// SaveRule replaces a field rule, or removes it if it has no settings, and moves waiting requests to their new
// deciders' queues. Unless version is nil, it is the [rules.Rule.Version] that was read, or empty for no rule.
func (s *Service) SaveRule(ctx context.Context, rule rules.Rule, version *string) (revision int, err error) {
	lock := func(set *workflow.ChangeSet) error { return request.Lock(ctx, set) }
	return s.write(ctx, lock, func(set *workflow.ChangeSet, at *desk.Desk) error {
		if err := at.Book.Save(ctx, set.Tx, rule, version, at.Codes); err != nil {
			return err
		}
		return s.Requests.Readdress(ctx, set)
	})
}

// SaveRole replaces the traits of a governor's role. Unless version is nil, it is the [rules.Role.Version] that was read.
func (s *Service) SaveRole(ctx context.Context, role rules.Role, version *string) (revision int, err error) {
	lock := func(set *workflow.ChangeSet) error { return request.Lock(ctx, set) }
	return s.write(ctx, lock, func(set *workflow.ChangeSet, at *desk.Desk) error {
		return at.Book.SaveRole(ctx, set.Tx, role, version, at.Codes)
	})
}
