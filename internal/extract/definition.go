package extract

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// Definition says what an extract holds, when it is made, and for whom.
type Definition struct {
	ID          int64
	Name        string
	Description string
	// IsStandard marks the official downloads and the snapshot, which have a fixed layout in place of a query.
	IsStandard bool
	Query      Query
	Formats    []format.Format
	// Schedule is a cron expression in UK time, or empty. The standard set follows its job's schedule.
	Schedule  string
	NextRunAt *time.Time
	OwnerID   *int64
	// RunAsID is the account whose view of the register the files hold. Nil is the public.
	RunAsID *int64
	// A private extract can be downloaded by its readers, its owner and back office.
	IsPublic     bool
	ReaderGroups []auth.Group
	ReaderIDs    []int64
	// LegacyID is the number by which a partner's programs know the extract in the existing service.
	LegacyID *int
	// Version is raised by every change, and queryVersion by one to what the files hold.
	Version int

	queryVersion int32
}

func definitionOf(row dbsqlc.ExtractDefinition) (*Definition, error) {
	d := &Definition{
		ID: row.ID, Name: row.Name, Description: row.Description, IsStandard: row.IsStandard,
		Formats: convert[format.Format](row.Formats), Schedule: row.Schedule, NextRunAt: row.NextRunAt,
		OwnerID: row.OwnerID, RunAsID: row.RunAsID, IsPublic: row.IsPublic,
		ReaderGroups: convert[auth.Group](row.ReaderGroups), ReaderIDs: row.ReaderIds, LegacyID: widen(row.LegacyID),
		Version: int(row.Edition), queryVersion: row.Version,
	}
	if err := json.Unmarshal(row.Query, &d.Query); err != nil {
		return nil, fmt.Errorf("read the query of extract %s: %w", row.Name, err)
	}
	return d, nil
}

// MayManage reports whether the viewer may change and run the extract, and see its settings and history.
func (d *Definition) MayManage(viewer auth.Viewer) bool {
	return viewer.In(auth.BackOffice) || viewer.In(auth.Partner) && !d.IsStandard && sameAccount(d.OwnerID, viewer)
}

func (d *Definition) mayDownload(viewer auth.Viewer) bool {
	return d.IsPublic || viewer.In(auth.BackOffice) || sameAccount(d.OwnerID, viewer) || viewer.In(d.ReaderGroups...) ||
		viewer.Account != nil && slices.Contains(d.ReaderIDs, viewer.Account.ID)
}

func sameAccount(id *int64, viewer auth.Viewer) bool {
	return id != nil && viewer.Account != nil && viewer.Account.ID == *id
}

// Definitions returns those that the viewer may download, the standard ones first.
func (s *Service) Definitions(ctx context.Context) ([]*Definition, error) {
	rows, err := s.queries.ExtractDefinitionList(ctx)
	if err != nil {
		return nil, fmt.Errorf("list the extracts: %w", err)
	}
	var definitions []*Definition
	for _, row := range rows {
		definition, err := definitionOf(row)
		if err != nil {
			return nil, err
		}
		if definition.mayDownload(auth.ViewerFrom(ctx)) {
			definitions = append(definitions, definition)
		}
	}
	return definitions, nil
}

// Definition returns an extract that the viewer may download.
func (s *Service) Definition(ctx context.Context, name string) (*Definition, error) {
	if !validName.MatchString(name) {
		return nil, errNoExtract
	}
	return visible(ctx)(s.queries.ExtractDefinitionGet(ctx, name))
}

// DefinitionByLegacyID is Definition for the programs that know an extract by number.
func (s *Service) DefinitionByLegacyID(ctx context.Context, id int32) (*Definition, error) {
	return visible(ctx)(s.queries.ExtractDefinitionGetByLegacyID(ctx, &id))
}

var errNoExtract = fault.New(fault.NotFound, "there is no such extract, or it is not yours to download")

// visible hides a private extract from other accounts as if it did not exist. The public is asked to sign in.
func visible(ctx context.Context) func(dbsqlc.ExtractDefinition, error) (*Definition, error) {
	return func(row dbsqlc.ExtractDefinition, err error) (*Definition, error) {
		if errors.Is(err, pgx.ErrNoRows) {
			return nil, errNoExtract
		} else if err != nil {
			return nil, fmt.Errorf("read an extract: %w", err)
		}
		definition, err := definitionOf(row)
		if err != nil || definition.mayDownload(auth.ViewerFrom(ctx)) {
			return definition, err
		}
		if _, err := auth.RequireSignIn(ctx); err != nil {
			return nil, err
		}
		return nil, errNoExtract
	}
}

// managed returns an extract that the viewer may manage.
func (s *Service) managed(ctx context.Context, name string) (*Definition, error) {
	viewer, err := auth.RequireGroup(ctx, auth.BackOffice, auth.Partner)
	if err != nil {
		return nil, err
	}
	definition, err := s.Definition(ctx, name)
	if err == nil && !definition.MayManage(viewer) {
		return nil, errNotManager
	}
	return definition, err
}

var errNotManager = fault.New(fault.Forbidden, "only its owner and back office may manage this extract")

// Emails returns those of the accounts that an extract names, to whoever may manage it.
func (s *Service) Emails(ctx context.Context, d *Definition, ids ...int64) ([]string, error) {
	if !d.MayManage(auth.ViewerFrom(ctx)) {
		return nil, errNotManager
	}
	accounts, err := auth.AccountsByID(ctx, s.pool, ids...)
	if err != nil {
		return nil, err
	}
	emails := make([]string, len(ids))
	for i, id := range ids {
		emails[i] = accounts[id].Email // Accounts are never deleted.
	}
	return emails, nil
}

func convert[To, From ~string](items []From) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = To(item)
	}
	return converted
}

func widen(n *int32) *int {
	if n == nil {
		return nil
	}
	return new(int(*n))
}

func containsAll[T comparable](have, wanted []T) bool {
	return !slices.ContainsFunc(wanted, func(item T) bool { return !slices.Contains(have, item) })
}

func (d *Definition) namesGovernors() bool {
	if d.IsStandard {
		return standardSet[d.Name].layout == columns.Governors || d.Name == snapshotPrefix+snapshotTables[register.Governors]
	}
	return d.Query.namesGovernors()
}
