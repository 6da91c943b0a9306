package extract

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// State is where a file is in its life. Its values are those of the GraphQL enum.
type State string

// The states, in order. Verified files wait for the rest of their run.
const (
	Queued    State = "QUEUED"
	Writing   State = "WRITING"
	Verifying State = "VERIFYING"
	Verified  State = "VERIFIED"
	Published State = "PUBLISHED"
	Failed    State = "FAILED"
	Purged    State = "PURGED"
)

// File is the record of one file, of a definition or an export.
type File struct {
	ID uuid.UUID
	// Serial orders files by when they were begun.
	Serial int64
	// Name is the extract's, and Day the UK date on which the file was begun.
	Name     string
	Day      register.Date
	Format   format.Format
	State    State
	Revision *int
	// Rows counts those written so far, of ExpectedRows.
	Rows           int
	ExpectedRows   *int
	Size           *int64
	SHA256         *string
	Transliterated int
	// Failure is fit to show to whoever may see the file.
	Failure     *string
	RunID       *int64
	CreatedAt   time.Time
	PublishedAt *time.Time
	ExpiresAt   *time.Time

	definitionID, runAsID      *int64
	definitionVersion, attempt int32
	columns                    json.RawMessage
	isPublic                   bool
	namesGovernors, isMissing  bool
	userGroups                 []string
	blocks                     []int32
	sealedKey                  *string
}

func fileOf(row dbsqlc.ExtractFile) *File {
	file := &File{
		ID: row.ID, Serial: row.Serial, Name: row.Name, Day: register.DateOf(row.Day.Time), Format: format.Format(row.Format),
		State: State(row.State), Revision: widen(row.Revision), Rows: int(row.RowsWritten), ExpectedRows: widen(row.RowsExpected),
		Size: row.Size, SHA256: row.Sha256, Transliterated: int(row.Transliterated), Failure: nilIfEmpty(row.Failure), RunID: row.RunID,
		CreatedAt: row.CreatedAt, PublishedAt: row.PublishedAt, ExpiresAt: row.ExpiresAt,
		attempt: row.Attempt, definitionID: row.DefinitionID, runAsID: row.RunAsID, definitionVersion: row.DefinitionVersion, columns: row.Columns,
		namesGovernors: row.NamesGovernors, isMissing: row.IsMissing, userGroups: row.UserGroups, blocks: row.Blocks, sealedKey: row.SealedKey,
	}
	if row.IsMissing {
		file.markGone(notInStorage)
	}
	return file
}

// FileName returns the name with its date and extension, such as edubasealldata20240305.csv.
func (f *File) FileName() string {
	return f.Name + strings.ReplaceAll(string(f.Day), "-", "") + f.Format.Extension()
}

// Path returns a published file's own address, whose content never changes.
func (f *File) Path() *string {
	if f.State != Published {
		return nil
	}
	return new(fmt.Sprintf("%s%d/%s/%s", ownFolder, *f.Revision, f.ID, f.FileName()))
}

// Latest returns the newest published file of each of the definitions' formats, of one day if that is not empty.
func (s *Service) Latest(ctx context.Context, day register.Date, definitions ...*Definition) ([]*File, error) {
	files, err := s.newest(ctx, day, definitions...)
	return slices.DeleteFunc(files, func(f *File) bool { return f.State != Published }), err
}

// newest also returns the files that are gone before their time. No older one stands in, as that would take readers back.
func (s *Service) newest(ctx context.Context, day register.Date, definitions ...*Definition) ([]*File, error) {
	byID := map[int64]*Definition{}
	params := dbsqlc.ExtractFileLatestParams{Day: string(day)}
	for _, d := range definitions {
		if d.mayDownload(auth.ViewerFrom(ctx)) {
			byID[d.ID], params.DefinitionIds = d, append(params.DefinitionIds, d.ID)
		}
	}
	rows, err := s.queries.ExtractFileLatest(ctx, params)
	if err != nil {
		return nil, fmt.Errorf("find the latest files: %w", err)
	}
	files := make([]*File, len(rows))
	for i, row := range rows {
		files[i] = servedFileOf(row.ExtractFile, row.HoldsErased)
		files[i].isPublic = byID[*files[i].definitionID].IsPublic
	}
	return files, nil
}

// Find returns an extract's last published file of a day, or its newest if day is empty.
// If there is none, the fault names the newest.
func (s *Service) Find(ctx context.Context, d *Definition, f format.Format, day register.Date) (*File, error) {
	files, err := s.newest(ctx, day, d)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		switch {
		case file.Format != f:
		case file.State == Published:
			return file, nil
		case day == "" || day == register.Today(s.config.Now()):
			return nil, fault.New(fault.Unavailable, "%s is withdrawn until it has been made again, as %s", file.FileName(), *file.Failure)
		default:
			return nil, fault.New(fault.NotFound, "%s is withdrawn, as %s; the latest is at %slatest%s", file.FileName(), *file.Failure, d.Name, f.Extension())
		}
	}
	if day == "" {
		return nil, fault.New(fault.NotFound, "no %s file of %s has been published", f.Extension(), d.Name)
	}
	latest, err := s.Find(ctx, d, f, "")
	if err != nil {
		return nil, err
	}
	return nil, fault.New(fault.NotFound, "there is no file for %s; the latest is %s, which is also at %slatest%s", day, latest.FileName(), d.Name, f.Extension())
}

// History returns an extract's files in every state, newest first, to those who may manage it.
func (s *Service) History(ctx context.Context, d *Definition, first int, beforeSerial int64) (files []*File, more bool, err error) {
	if !d.MayManage(auth.ViewerFrom(ctx)) {
		return nil, false, errNotManager
	}
	if err := paging.CheckSize("first", first, paging.Max); err != nil {
		return nil, false, err
	}
	rows, err := s.queries.ExtractFileHistory(ctx, dbsqlc.ExtractFileHistoryParams{DefinitionID: d.ID, Before: beforeSerial, MaxFiles: int32(first + 1)})
	if err != nil {
		return nil, false, fmt.Errorf("list the files of %s: %w", d.Name, err)
	}
	rows, more = paging.Cut(rows, first)
	for _, row := range rows {
		files = append(files, fileOf(row))
	}
	return files, more, nil
}

var errNoFile = fault.New(fault.NotFound, "there is no such file: it may have expired")

// File returns a file's record to those who may download it. An anonymous export's id is its only key.
func (s *Service) File(ctx context.Context, id uuid.UUID) (*File, error) {
	row, err := s.queries.ExtractFileGet(ctx, id)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, errNoFile
	} else if err != nil {
		return nil, fmt.Errorf("read file %s: %w", id, err)
	}
	file := servedFileOf(row.ExtractFile, row.HoldsErased)
	switch {
	case file.definitionID != nil:
		d, err := visible(ctx)(s.queries.ExtractDefinitionGetByID(ctx, *file.definitionID))
		if err != nil {
			return nil, err
		}
		if file.runAsID != nil && (d.RunAsID == nil || *d.RunAsID != *file.runAsID) {
			return nil, errNoFile
		}
		file.isPublic = d.IsPublic
	case file.ExpiresAt == nil || !s.config.Now().Before(*file.ExpiresAt):
		return nil, errNoFile
	case file.runAsID != nil:
		viewer, err := auth.RequireSignIn(ctx)
		if err != nil {
			return nil, err
		}
		if !sameAccount(file.runAsID, viewer) || !containsAll(viewer.UserGroups(), file.userGroups) {
			return nil, errNoFile
		}
	}
	return file, nil
}

// Open returns the content of a published file that this service returned.
func (s *Service) Open(ctx context.Context, file *File) (io.ReadSeekCloser, error) {
	if file.State != Published {
		return nil, fault.New(fault.NotFound, "the file is %s, so it cannot be downloaded", strings.ToLower(string(file.State)))
	}
	content, err := s.get(ctx, file)
	if err != nil {
		s.config.Logger.ErrorContext(ctx, "reading a published file", "file", file.storedName(), "error", err)
		return nil, fault.New(fault.Unavailable, "the file cannot be read from storage at the moment")
	}
	return content, nil
}

// Verification is one attempt to verify a file. Failure is nil if it passed.
type Verification struct {
	Attempt    int
	FinishedAt time.Time
	Failure    *string
}

// Verifications returns the audit of a file that this service returned.
func (s *Service) Verifications(ctx context.Context, file *File) ([]Verification, error) {
	rows, err := s.queries.ExtractFileVerificationList(ctx, file.ID)
	if err != nil {
		return nil, fmt.Errorf("list the verifications of file %s: %w", file.ID, err)
	}
	audit := make([]Verification, len(rows))
	for i, row := range rows {
		audit[i] = Verification{Attempt: int(row.Attempt), FinishedAt: row.FinishedAt, Failure: nilIfEmpty(row.Failure)}
	}
	return audit, nil
}

func nilIfEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
