// Package bulk changes many records from one sheet.
//
// An upload is read into a message for each row, and checked by the change-request service, which
// makes it a preview. Once the uploader confirms, a job proposes exactly what was previewed, and stores
// the requests, the revision and each row's outcome in one transaction, so a retry can do nothing twice.
package bulk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/notify"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/archive"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/seal"
)

// The limits on one upload.
const (
	MaxFileBytes     = 64 << 20
	MaxUnpackedBytes = 512 << 20
	// MaxTextBytes is what the cells may come to, however few bytes they take in the file.
	MaxTextBytes = 96 << 20
	MaxRows      = 200_000
	// MaxCells counts blank cells too. The whole register in its widest layout has about 7,500,000.
	MaxCells = 12_000_000
	// MaxChanges counts the cells that differ from the register.
	MaxChanges = 500_000
	// PreviewDays is how long a preview waits to be confirmed.
	PreviewDays = 7
	// MaxSheetsAtOnce bounds the sheets that a node reads or writes, and so their memory. Others wait.
	MaxSheetsAtOnce = 2
)

// Kind is what a sheet's rows are.
type Kind string

// The kinds.
const (
	Establishments    Kind = "ESTABLISHMENTS"
	Governors         Kind = "GOVERNORS"
	Memberships       Kind = "MEMBERSHIPS"
	NewEstablishments Kind = "NEW_ESTABLISHMENTS"
)

func (k Kind) table() *register.Table {
	switch k {
	case Governors:
		return register.Governors
	case Memberships:
		return register.Memberships
	default:
		return register.Establishments
	}
}

// Layout is how a sheet is arranged.
type Layout string

// The layouts. Wide has a column for each field, and Long a row for each URN, field and value.
const (
	Wide Layout = "WIDE"
	Long Layout = "LONG"
)

// State is where an upload stands.
type State string

// The states. Running and Interrupted are never stored: they come from the job's run.
const (
	Previewed State = "PREVIEWED"
	Queued    State = "QUEUED"
	Running   State = "RUNNING"
	// Interrupted uploads changed nothing, and can be confirmed again.
	Interrupted State = "INTERRUPTED"
	Completed   State = "COMPLETED"
	// Refused uploads changed nothing, because of what the job found.
	Refused State = "REFUSED"
)

// Counts are numbers of rows.
type Counts struct {
	Applies   int `json:"applies"`
	Scheduled int `json:"scheduled"`
	Waits     int `json:"waits"`
	Unchanged int `json:"unchanged"`
	Fails     int `json:"fails"`
	// Warnings and Clears count some of the rows that change something.
	Warnings int `json:"warnings"`
	Clears   int `json:"clears"`
}

// Changing returns the number of rows that make a request.
func (c Counts) Changing() int { return c.Applies + c.Scheduled + c.Waits }

// Total returns the number of rows.
func (c Counts) Total() int { return c.Changing() + c.Unchanged + c.Fails }

// Upload is one sheet, from its preview on.
type Upload struct {
	ID       int64
	Kind     Kind
	Layout   Layout
	State    State
	FileName string
	Uploader string
	Note     string
	// Notices say how the sheet as a whole was read.
	Notices       []string
	EffectiveDate *register.Date
	Counts        Counts
	ValidOnly     bool
	// Progress is nil unless the upload is running.
	Progress *queue.Progress
	// Failure says why the upload was refused or interrupted.
	Failure *string
	// ChangeSetID holds the requests that were made, and Revision those that applied at once.
	ChangeSetID            *int64
	Revision               *int32
	ReversesID             *int64
	CreatedAt              time.Time
	FinishedAt, ArchivedAt *time.Time
	// IsOwn says that the viewer is the uploader, and CanReadRows that they may read the messages.
	IsOwn, CanReadRows bool

	header     []string
	archiveKey uuid.UUID
	runID      int64
}

// Config holds what a Service needs. Mailer and Archive may be nil.
type Config struct {
	Pool     *pgxpool.Pool
	Writer   *workflow.Writer
	Office   *desk.Office
	Requests *request.Service
	Queue    *queue.Queue
	Mailer   *notify.Mailer
	Archive  *archive.Archive
}

// Service runs bulk updates for the viewer in each call's context.
type Service struct {
	Config

	queries *dbsqlc.Queries
	turns   chan struct{}
}

// NewService returns a service, which needs its job to be registered under [JobName].
func NewService(config Config) *Service {
	return &Service{Config: config, queries: dbsqlc.New(config.Pool), turns: make(chan struct{}, MaxSheetsAtOnce)}
}

// sitDown gives a steward a desk once it is their turn. The caller must call leave.
func (s *Service) sitDown(ctx context.Context) (at *desk.Desk, leave func(), err error) {
	if at, err = s.Office.Open(ctx); err != nil {
		return nil, nil, err
	}
	if !at.IsSteward() {
		return nil, nil, fault.New(fault.Forbidden, "Only those who may propose changes can use bulk updates.")
	}
	select {
	case s.turns <- struct{}{}:
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
	// The wait may have been long, and a desk is of the moment at which it was opened.
	if at, err = s.Office.Open(ctx); err != nil {
		<-s.turns
		return nil, nil, err
	}
	return at, func() { <-s.turns }, nil
}

// Get returns an upload to its uploader, back office, and whoever may see any of its requests.
func (s *Service) Get(ctx context.Context, id int64) (*Upload, error) {
	if _, err := auth.RequireSignIn(ctx); err != nil {
		return nil, err
	}
	row, err := s.queries.BulkUpdateGet(ctx, id)
	if err != nil {
		return nil, notFound(id, err)
	}
	upload, err := s.present(ctx, row)
	if err != nil || upload.CanReadRows {
		return upload, err
	}
	if counts, err := s.RequestCounts(ctx, upload); err != nil || len(counts) > 0 {
		return upload, err
	}
	return nil, notFound(id, pgx.ErrNoRows)
}

// RequestCounts returns how many of an upload's requests that the viewer may see are now in each state.
func (s *Service) RequestCounts(ctx context.Context, upload *Upload) (map[request.State]int, error) {
	if upload.ChangeSetID == nil {
		return nil, nil
	}
	return s.Requests.Count(ctx, request.Filter{SetID: *upload.ChangeSetID})
}

func notFound(id int64, err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return fault.New(fault.NotFound, "There is no bulk update %d within your scope.", id)
	}
	return fmt.Errorf("read bulk update %d: %w", id, err)
}

func (s *Service) present(ctx context.Context, row dbsqlc.BulkUpdate) (*Upload, error) {
	viewer := auth.ViewerFrom(ctx)
	upload := &Upload{
		ID: row.ID, Kind: Kind(row.Kind), Layout: Layout(row.Layout), State: State(row.State), FileName: row.FileName,
		Uploader: row.Uploader, Note: row.Note, Notices: row.Notices, EffectiveDate: optional(register.Date(row.EffectiveDate)),
		ValidOnly: row.ValidOnly, Failure: optional(row.Failure), ChangeSetID: row.SetID, Revision: row.Revision,
		ReversesID: row.ReversesID, CreatedAt: row.CreatedAt, FinishedAt: row.FinishedAt, ArchivedAt: row.ArchivedAt,
		IsOwn: row.Uploader == viewer.Actor(), header: row.Header, archiveKey: row.ArchiveKey, runID: orZero(row.RunID),
	}
	upload.CanReadRows = upload.IsOwn || viewer.In(auth.BackOffice)
	if err := json.Unmarshal(row.Counts, &upload.Counts); err != nil {
		return nil, fmt.Errorf("read the counts of bulk update %d: %w", row.ID, err)
	}
	if upload.State != Queued || row.RunID == nil {
		return upload, nil
	}
	switch run, err := s.Queue.Get(ctx, *row.RunID); {
	case err != nil && fault.CodeOf(err) != fault.NotFound:
		return nil, err
	case err != nil || run.Err() != nil:
		upload.State, upload.Failure = Interrupted, new("Its job stopped before anything changed. Confirm it again.")
	case run.State != queue.Queued:
		upload.State, upload.Progress = Running, &run.Progress
	}
	return upload, nil
}

func optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func orZero[T any](value *T) (zero T) {
	if value == nil {
		return zero
	}
	return *value
}

// sealedDetail stands for a message's detail when it is encrypted, which the keyring does by field.
var sealedDetail = &register.Field{Name: "bulkUpdateMessage", Sealed: true}

func openDetail(keyring *seal.Keyring, stored string) (string, error) {
	if stored == "" || stored[0] == '{' {
		return stored, nil
	}
	return keyring.Open(sealedDetail, stored)
}
