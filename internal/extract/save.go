package extract

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
)

var (
	validName = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,62}$`)
	oneMinute = regexp.MustCompile(`^(@|\d+\s)`)
)

// Change creates or changes a definition. What is nil stays as it was, and an empty email or a zero clears.
type Change struct {
	Name string
	// ExpectedVersion is that of the definition to change. Without it, a change that has a query only adds.
	ExpectedVersion *int
	Description     *string
	Query           *Query
	// Fields replaces the columns of the query, and leaves its rows.
	Fields   []string
	Formats  []format.Format
	Schedule *string

	// Only back office may set the rest. A partner's extract is its own, private, and runs as that partner.
	OwnerEmail   *string
	RunAsEmail   *string
	IsPublic     *bool
	ReaderGroups []auth.Group
	ReaderEmails []string
	LegacyID     *int
}

// Save is for back office, and for a partner's own extracts. It refuses a definition that could not run.
func (s *Service) Save(ctx context.Context, change Change) (saved *Definition, err error) {
	viewer, err := auth.RequireGroup(ctx, auth.BackOffice, auth.Partner)
	if err != nil {
		return nil, err
	}
	if !validName.MatchString(change.Name) {
		return nil, fault.Invalid("name", "a name is up to 63 small letters, digits, hyphens and underscores, and starts with a letter")
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		if err := queries.ExtractDefinitionLock(ctx); err != nil {
			return err
		}
		d, err := current(ctx, queries, change.Name, viewer)
		if err != nil {
			return err
		}
		before := *d
		if err := s.applyContent(d, change); err != nil {
			return err
		}
		if err := applyAccess(ctx, tx, d, change); err != nil {
			return err
		}
		if saved = &before; d.sameAs(before) {
			return nil // So a program may send the same definition again.
		}
		if err := change.checkBasis(d); err != nil {
			return err
		}
		if err := s.checkRunnable(ctx, tx, d, before.Query); err != nil {
			return err
		}
		if saved, err = storeDefinition(ctx, queries, d); err != nil {
			return err
		}
		return auth.Log(ctx, tx, "extract.save", d.Name, "")
	})
	return saved, err
}

func (c Change) changesQuery() bool { return c.Query != nil || c.Fields != nil }

// checkBasis keeps what is meant as an addition from editing, and an edit from undoing one that it has not seen.
func (c Change) checkBasis(d *Definition) error {
	switch {
	case c.ExpectedVersion == nil && c.changesQuery() && d.ID != 0:
		return &fault.Error{Code: fault.Conflict, Field: "name", Message: fmt.Sprintf("there is already an extract named %s: choose another name, or change that one by its version", d.Name)}
	case c.ExpectedVersion != nil && *c.ExpectedVersion != d.Version:
		return &fault.Error{Code: fault.Conflict, Field: "expectedVersion", Message: "someone has changed or deleted the extract since you read it, so read it again"}
	}
	return nil
}

// sameAs leaves out the next run, which follows from the schedule.
func (d *Definition) sameAs(other Definition) bool {
	other.NextRunAt = d.NextRunAt
	mine, err := d.settings()
	theirs, otherErr := other.settings()
	return d.ID != 0 && errors.Join(err, otherErr) == nil && reflect.DeepEqual(mine, theirs)
}

// sameJSON compares queries as they are stored, where an empty list of codes is the same as none.
func sameJSON(a, b Query) bool {
	first, err := json.Marshal(a)
	second, otherErr := json.Marshal(b)
	return errors.Join(err, otherErr) == nil && bytes.Equal(first, second)
}

func (s *Service) checkRunnable(ctx context.Context, tx pgx.Tx, d *Definition, earlier Query) error {
	if d.IsStandard {
		return nil
	}
	runAs, err := actingFor(ctx, tx, d.RunAsID)
	if err != nil {
		return fault.Invalid("runAsEmail", "%v", err)
	}
	if !sameJSON(d.Query, earlier) {
		if err := requireMayRead(auth.ViewerFrom(ctx), auth.ViewerFrom(runAs), d.Query); err != nil {
			return err
		}
	}
	return s.check(runAs, d.Query, d.Formats)
}

// current returns the definition with that name, or a new one with its defaults.
func current(ctx context.Context, queries *dbsqlc.Queries, name string, viewer auth.Viewer) (*Definition, error) {
	row, err := queries.ExtractDefinitionGet(ctx, name)
	if err == nil {
		d, err := definitionOf(row)
		if err == nil && !d.MayManage(viewer) {
			return nil, &fault.Error{Code: fault.Conflict, Field: "name", Message: fmt.Sprintf("the name %s is taken", name)}
		}
		return d, err
	}
	if !errors.Is(err, pgx.ErrNoRows) {
		return nil, err
	}
	d := &Definition{Name: name, Formats: []format.Format{format.CSV}, OwnerID: viewer.AccountID()}
	if viewer.In(auth.BackOffice) {
		return d, nil
	}
	d.RunAsID = d.OwnerID
	owned, err := queries.ExtractDefinitionCountOwned(ctx, d.OwnerID)
	if owned >= MaxPerPartner {
		return nil, fault.New(fault.LimitExceeded, "a partner may have at most %d extracts", MaxPerPartner)
	}
	return d, err
}

func (s *Service) applyContent(d *Definition, change Change) error {
	d.Description = strings.TrimSpace(*cmp.Or(change.Description, &d.Description))
	d.Schedule = strings.TrimSpace(*cmp.Or(change.Schedule, &d.Schedule))
	d.Query = *cmp.Or(change.Query, &d.Query)
	if change.Fields != nil {
		d.Query.Fields = change.Fields
	}
	if change.Formats != nil {
		d.Formats = slices.DeleteFunc(slices.Clone(format.All), func(f format.Format) bool { return !slices.Contains(change.Formats, f) })
	}
	switch {
	case utf8.RuneCountInString(d.Description) > MaxDescriptionLength || strings.ContainsRune(d.Description, 0):
		return fault.Invalid("description", "a description is text of at most %d characters", MaxDescriptionLength)
	case len(d.Formats) == 0:
		return fault.Invalid("formats", "choose at least one format")
	case d.Query.Past != nil:
		return fault.Invalid("query", "an extract follows the register as it changes; to get a past day, start an export")
	case d.IsStandard && change.changesQuery():
		return fault.Invalid("query", "programs rely on what a standard extract holds, so define another extract instead")
	case d.IsStandard && inSnapshotSet(d.Name) && !slices.Equal(d.Formats, snapshotFormats):
		return fault.Invalid("formats", "the snapshot is made as %s and %s", format.JSONLines, format.Parquet)
	case d.IsStandard && !inSnapshotSet(d.Name) && !slices.Contains(d.Formats, format.LegacyCSV):
		return fault.Invalid("formats", "programs rely on a standard extract's %s", format.LegacyCSV)
	case d.IsStandard && d.Schedule != "":
		return fault.Invalid("schedule", "the standard extracts run together: change the schedule of the job %q", ExtractsJob)
	case !d.IsStandard && d.Query.Subject == "":
		return fault.Invalid("query", "a new extract needs a query")
	case d.Schedule == "":
		d.NextRunAt = nil
		return nil
	}
	next, err := queue.NextRun(d.Schedule, s.config.Now())
	if err == nil && !oneMinute.MatchString(d.Schedule) {
		return fault.Invalid("schedule", `an extract runs at most once an hour, so give one minute, as in "15 * * * *"`)
	}
	d.NextRunAt = &next
	return err
}

func applyAccess(ctx context.Context, tx pgx.Tx, d *Definition, change Change) (err error) {
	if change.OwnerEmail == nil && change.RunAsEmail == nil && change.IsPublic == nil &&
		change.ReaderGroups == nil && change.ReaderEmails == nil && change.LegacyID == nil {
		return nil
	}
	if !auth.ViewerFrom(ctx).In(auth.BackOffice) {
		return fault.New(fault.Forbidden, "only back office may set an extract's owner, identity, readers or legacy id")
	}
	if d.OwnerID, err = accountFor(ctx, tx, "ownerEmail", change.OwnerEmail, d.OwnerID); err != nil {
		return err
	}
	if d.RunAsID, err = accountFor(ctx, tx, "runAsEmail", change.RunAsEmail, d.RunAsID); err != nil {
		return err
	}
	d.IsPublic, d.LegacyID = *cmp.Or(change.IsPublic, &d.IsPublic), cmp.Or(change.LegacyID, d.LegacyID)
	switch {
	case d.IsStandard && !d.IsPublic:
		return fault.Invalid("isPublic", "the standard extracts are public")
	case d.IsPublic && d.RunAsID != nil:
		return fault.Invalid("runAsEmail", "a public extract holds only what the public may read, so it cannot run as an account")
	case len(change.ReaderEmails) > MaxReaders:
		return fault.Exceeded("readerEmails", "name at most %d readers, or use a user group", MaxReaders)
	}
	return applyReaders(ctx, tx, d, change)
}

func applyReaders(ctx context.Context, tx pgx.Tx, d *Definition, change Change) error {
	if change.ReaderEmails != nil {
		d.ReaderIDs = nil
	}
	for _, email := range change.ReaderEmails {
		id, err := accountFor(ctx, tx, "readerEmails", &email, nil)
		if err != nil {
			return err
		}
		if id != nil && !slices.Contains(d.ReaderIDs, *id) {
			d.ReaderIDs = append(d.ReaderIDs, *id)
		}
	}
	if change.ReaderGroups == nil {
		return nil
	}
	known, err := auth.UserGroups(ctx, tx)
	if err != nil {
		return err
	}
	for _, group := range change.ReaderGroups {
		if !slices.ContainsFunc(known, func(g auth.UserGroup) bool { return g.Code == group }) {
			return fault.Invalid("readerGroups", "there is no user group %.60q", group)
		}
	}
	d.ReaderGroups = slices.Compact(slices.Sorted(slices.Values(change.ReaderGroups)))
	return nil
}

func accountFor(ctx context.Context, tx pgx.Tx, argument string, email *string, unchanged *int64) (*int64, error) {
	if email == nil {
		return unchanged, nil
	}
	if *email == "" {
		return nil, nil
	}
	account, err := auth.AccountByEmail(ctx, tx, *email)
	switch {
	case err == nil:
		return &account.ID, nil
	case fault.CodeOf(err) == fault.Internal:
		return nil, err
	default:
		return nil, fault.Invalid(argument, "%v", err)
	}
}

// actingFor returns a context whose viewer is the account, or the public for nil.
func actingFor(ctx context.Context, conn dbsqlc.DBTX, id *int64) (context.Context, error) {
	if id == nil {
		return auth.WithViewer(ctx, auth.Viewer{}), nil
	}
	viewer, err := auth.ViewerByID(ctx, conn, *id)
	return auth.WithViewer(ctx, viewer), err
}

func (d *Definition) settings() (dbsqlc.ExtractDefinitionSaveParams, error) {
	query, err := json.Marshal(d.Query)
	params := dbsqlc.ExtractDefinitionSaveParams{
		Name: d.Name, Description: d.Description, Query: query, Formats: convert[string](d.Formats),
		Schedule: d.Schedule, NextRunAt: d.NextRunAt, OwnerID: d.OwnerID, RunAsID: d.RunAsID, IsPublic: d.IsPublic,
		ReaderGroups: convert[string](d.ReaderGroups), ReaderIds: append([]int64{}, d.ReaderIDs...),
	}
	if d.LegacyID != nil && *d.LegacyID != 0 {
		params.LegacyID = new(int32(*d.LegacyID))
	}
	return params, err
}

func storeDefinition(ctx context.Context, queries *dbsqlc.Queries, d *Definition) (*Definition, error) {
	params, err := d.settings()
	if err != nil {
		return nil, err
	}
	row, err := queries.ExtractDefinitionSave(ctx, params)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "extract_definitions_legacy_id_key" {
		return nil, fault.Invalid("legacyId", "another extract has the id %d", *d.LegacyID)
	}
	if err != nil {
		return nil, fmt.Errorf("save extract %s: %w", d.Name, err)
	}
	return definitionOf(row)
}
