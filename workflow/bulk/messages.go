package bulk

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/paging"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

// Message is what becomes, or became, of one row.
type Message struct {
	// Row is its number in the sheet.
	Row           int
	Result        request.Result
	URN, UID, GID *int32
	Text          string
	Problems      []Problem
	Changes       []Change
}

// Change is one value that a row sets, or one record that it removes.
type Change struct {
	Kind request.Kind
	// Record describes the record, as in "establishment 100000".
	Record                    string
	Column, Field, FieldLabel *string
	// The labels are the values with names in place of codes.
	OldValue, OldLabel, NewValue, NewLabel *string
	Clears                                 bool
	Result                                 request.Result
	Owner                                  *auth.Group
}

var allResults = []request.Result{request.Applies, request.Scheduled, request.Waits, request.Unchanged, request.Fails}

// Rows chooses among an upload's rows. A zero field chooses all.
type Rows struct {
	Results []request.Result
	// HasProblems counts warnings as well as errors.
	HasProblems *bool
}

// Messages returns those of the chosen rows that come after a row's number.
func (s *Service) Messages(ctx context.Context, upload *Upload, rows Rows, first, after int) (messages []*Message, more bool, err error) {
	if err := paging.CheckSize("first", first, request.MaxPage); err != nil {
		return nil, false, err
	}
	at, err := s.Office.Open(ctx)
	if err != nil {
		return nil, false, err
	}
	stored, err := s.readMessages(ctx, upload, rows, first+1, after)
	if err != nil {
		return nil, false, err
	}
	stored, more = paging.Cut(stored, first)
	for _, each := range stored {
		r, err := rowOf(each, at.Keyring)
		if err != nil {
			return nil, false, err
		}
		message := &Message{Row: r.line, Result: request.Result(each.Result), URN: each.URN, UID: each.UID, GID: each.GID, Problems: r.Problems}
		message.Text = strings.TrimSpace(upload.verdictOn(message.Result) + " " + orZero(each.Reasons))
		for _, c := range r.Changes {
			message.Changes = append(message.Changes, c.present(at.Codes))
			if c.Effects != "" && message.Result != request.Fails && upload.State != Refused && !strings.Contains(message.Text, c.Effects) {
				message.Text += " " + c.Effects
			}
		}
		messages = append(messages, message)
	}
	return messages, more, nil
}

func (s *Service) readMessages(ctx context.Context, upload *Upload, rows Rows, limit, after int) ([]dbsqlc.BulkUpdateMessage, error) {
	if !upload.CanReadRows {
		return nil, fault.New(fault.Forbidden, "Only its uploader and back office may read an upload's rows.")
	}
	if len(rows.Results) == 0 {
		rows.Results = allResults
	}
	params := dbsqlc.BulkMessageListParams{
		UploadID: upload.ID, After: recordsql.Int4(after), Results: rules.Recast[string](rows.Results), HasProblems: rows.HasProblems,
		MaxRows: recordsql.Int4(limit),
	}
	if upload.ArchivedAt != nil {
		return s.Archive.Messages(ctx, upload.archiveKey, params)
	}
	stored, err := s.queries.BulkMessageList(ctx, params)
	if err != nil {
		return nil, fmt.Errorf("read the messages of bulk update %d: %w", upload.ID, err)
	}
	return stored, nil
}

// verdicts holds what is said of each result before an upload has run, and after.
var verdicts = map[request.Result][2]string{
	request.Applies:   {"Would apply.", "Applied."},
	request.Scheduled: {"Would apply on the effective date.", "Approved, to apply on the effective date."},
	request.Waits:     {"Would wait for approval.", "Sent for approval."},
	request.Unchanged: {"Changes nothing.", "Changed nothing."},
	request.Fails:     {"Would fail.", "Failed."},
}

func (u *Upload) verdictOn(result request.Result) string {
	switch {
	case u.FinishedAt == nil:
		return verdicts[result][0]
	case u.State == Refused && result != request.Fails && result != request.Unchanged:
		return "Not applied, because the upload was refused."
	default:
		return verdicts[result][1]
	}
}

func (c *change) present(codes *register.Codes) Change {
	table := register.TableNamed(c.Table)
	shown := Change{
		Kind: c.Kind, Record: table.Describe(c.key()), Column: optional(columnName(c.Column)), Field: optional(c.Field),
		OldValue: optional(c.Old), NewValue: optional(c.New), Clears: c.clears(), Result: c.Result, Owner: optional(c.Owner),
	}
	if c.ID < 0 || c.Other < 0 {
		shown.Record = strings.Replace(shown.Record, strconv.Itoa(min(c.ID, c.Other)), "(new)", 1)
	}
	if field := table.Field(c.Field); field != nil {
		shown.FieldLabel, shown.OldLabel, shown.NewLabel = &field.Label, optional(codes.Describe(field, c.Old)), optional(codes.Describe(field, c.New))
	}
	return shown
}

func (c Change) String() string {
	switch label := orZero(c.FieldLabel); {
	case c.Field == nil:
		return c.Record + ": " + strings.ToLower(string(c.Kind))
	case c.Kind != request.KindEdit:
		return fmt.Sprintf("%s: %s: %q", c.Record, label, orZero(c.NewLabel))
	case c.Clears:
		return fmt.Sprintf("%s: %s: %q is cleared", c.Record, label, orZero(c.OldLabel))
	default:
		return fmt.Sprintf("%s: %s: %q becomes %q", c.Record, label, orZero(c.OldLabel), orZero(c.NewLabel))
	}
}
