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

// rankedAtOnce is how many records' private values are held when the rows are not in order of key.
const rankedAtOnce = 1000

// privateDetails adds to a stream of records the private values that the viewer may read.
// Those come through the field rules, and never from the views.
type privateDetails struct {
	reader *history.PrivateReader
	fields []*register.Field
	ahead  []register.Values
	ended  bool

	// ranked lists the stream's keys, unless it is in order of key. held has an entry for each of a run of them.
	ranked []int
	held   map[int]register.Values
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

func (p *privateDetails) key(record register.Values) int {
	return record.Int(p.fields[0].Table.Fields[0])
}

func (p *privateDetails) fill(ctx context.Context, record register.Values) error {
	find := p.inKeyOrder
	if p.ranked != nil {
		find = p.inRankedOrder
	}
	details, err := find(ctx, p.key(record))
	for _, field := range p.fields {
		record.Set(field, details.Get(field))
	}
	return err
}

func (p *privateDetails) inKeyOrder(ctx context.Context, id int) (details register.Values, err error) {
	next := slices.IndexFunc(p.ahead, func(details register.Values) bool { return p.key(details) >= id })
	if next < 0 && !p.ended {
		if p.ahead, err = p.reader.From(ctx, id); err != nil {
			return nil, err
		}
		next, p.ended = 0, len(p.ahead) == 0
	}
	if !p.ended {
		if p.ahead = p.ahead[next:]; p.key(p.ahead[0]) == id {
			details = p.ahead[0]
		}
	}
	return details, nil
}

func (p *privateDetails) inRankedOrder(ctx context.Context, id int) (register.Values, error) {
	if details, isHeld := p.held[id]; isHeld {
		return details, nil
	}
	first := slices.Index(p.ranked, id)
	ids := p.ranked[first:min(first+rankedAtOnce, len(p.ranked))]
	found, err := p.reader.Of(ctx, ids)
	if err != nil {
		return nil, err
	}
	p.held = make(map[int]register.Values, len(ids))
	for _, wanted := range ids {
		p.held[wanted] = nil
	}
	for _, details := range found {
		p.held[p.key(details)] = details
	}
	return p.held[id], nil
}
