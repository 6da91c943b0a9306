package extract

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/history"
)

func (q Query) namesGovernors() bool { return q.Subject == Governors || q.Subject == History }

// isPrivate reports whether the result depends on who asks.
func (q Query) isPrivate() bool {
	if table := tables[q.Subject]; table != nil {
		layout, err := columns.Chosen(table, q.Fields)
		return err == nil && len(privateFields(layout)) > 0
	}
	return q.Subject == History
}

func privateFields(layout *columns.Layout) (fields []*register.Field) {
	for _, column := range layout.Columns {
		if column.Field.Private && !slices.Contains(fields, column.Field) {
			fields = append(fields, column.Field)
		}
	}
	return fields
}

// requireMayRead refuses a query whose result, as runAs sees it, the editor could not read for themselves.
// Back office is trusted with any, since it chooses whom an extract runs as.
func requireMayRead(editor, runAs auth.Viewer, query Query) error {
	if !query.isPrivate() || editor.In(auth.BackOffice) || containsAll(editor.Scopes(), runAs.Scopes()) {
		return nil
	}
	return &fault.Error{Code: fault.Forbidden, Field: "query", Message: "this extract runs with more access than you have, so only back office may give it a query of private fields or history"}
}

// privateDetails adds to a stream of records, in order of key, the private values that the viewer may read.
// Those come through the field rules, and never from the views.
type privateDetails struct {
	reader *history.PrivateReader
	fields []*register.Field
	ahead  []register.Values
	ended  bool
}

// privateDetailsFor returns nil if the layout has no private field.
func (s *Service) privateDetailsFor(ctx context.Context, layout *columns.Layout) (*privateDetails, error) {
	fields := privateFields(layout)
	if len(fields) == 0 {
		return nil, nil
	}
	reader, err := s.config.History.PrivateReader(ctx, fields)
	return &privateDetails{reader: reader, fields: fields}, err
}

// steward returns a reader for the identity that the file is made as, or says why that needs to be a steward.
func (s *Service) steward(ctx context.Context, argument, reason string) (*history.Reader, error) {
	reader, err := s.config.History.Reader(ctx)
	if code := fault.CodeOf(err); code == fault.Unauthenticated || code == fault.Forbidden {
		return nil, &fault.Error{Code: fault.Forbidden, Field: argument, Message: reason + ", so the file must be made as a steward"}
	}
	return reader, err
}

func (p *privateDetails) fill(ctx context.Context, record register.Values) (err error) {
	key := p.fields[0].Table.Fields[0]
	id := record.Int(key)
	next := slices.IndexFunc(p.ahead, func(details register.Values) bool { return details.Int(key) >= id })
	if next < 0 && !p.ended {
		if p.ahead, err = p.reader.From(ctx, id); err != nil {
			return err
		}
		next, p.ended = 0, len(p.ahead) == 0
	}
	var details register.Values
	if !p.ended {
		if p.ahead = p.ahead[next:]; p.ahead[0].Int(key) == id {
			details = p.ahead[0]
		}
	}
	for _, field := range p.fields {
		record.Set(field, details.Get(field))
	}
	return nil
}
