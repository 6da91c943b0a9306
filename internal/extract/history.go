package extract

import (
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/history"
)

// HistoryFilter is [history.Filter] as it is stored, so the names in the tags never change.
type HistoryFilter struct {
	URN int `json:"urn,omitempty"`
	UID int `json:"uid,omitempty"`
	GID int `json:"gid,omitempty"`
	// Record is the name of a table.
	Record  string            `json:"record,omitempty"`
	Fields  []string          `json:"fields,omitempty"`
	Actor   string            `json:"actor,omitempty"`
	Sources []register.Source `json:"sources,omitempty"`
	From    register.Date     `json:"from,omitempty"`
	To      register.Date     `json:"to,omitempty"`
}

type historyColumn struct {
	name, label string
	kind        format.Type
	cell        func(*history.Entry) string
}

var historyColumns = []historyColumn{
	{"revision", "Revision", format.Integer, func(e *history.Entry) string { return strconv.Itoa(e.Revision) }},
	{"appliedAt", "Applied at", format.DateTime, func(e *history.Entry) string { return instant(&e.AppliedAt) }},
	{"source", "Source", format.String, func(e *history.Entry) string { return string(e.Source) }},
	{"kind", "Kind of change", format.String, func(e *history.Entry) string { return string(e.Kind) }},
	{"record", "Record", format.String, func(e *history.Entry) string { return e.Table.Describe(e.Key) }},
	{"recordName", "Record name", format.String, func(e *history.Entry) string { return e.RecordName }},
	{"parentName", "Body governed", format.String, func(e *history.Entry) string { return e.ParentName }},
	{"urn", "URN", format.Integer, func(e *history.Entry) string { return identifier(int64(e.URN)) }},
	{"uid", "UID", format.Integer, func(e *history.Entry) string { return identifier(int64(e.UID)) }},
	{"field", "Field", format.String, func(e *history.Entry) string {
		if e.Field == nil {
			return ""
		}
		return e.Field.Name
	}},
	{"oldValue", "Old value", format.String, func(e *history.Entry) string { return e.Old.Value }},
	{"newValue", "New value", format.String, func(e *history.Entry) string { return e.New.Value }},
	{"oldLabel", "Old label", format.String, func(e *history.Entry) string { return e.Old.Label }},
	{"newLabel", "New label", format.String, func(e *history.Entry) string { return e.New.Label }},
	{"isWithheld", "Values withheld", format.Boolean, func(e *history.Entry) string { return strconv.FormatBool(e.Old.IsWithheld || e.New.IsWithheld) }},
	{"changeRequestId", "Change request", format.Integer, func(e *history.Entry) string { return identifier(e.RequestID) }},
	{"proposedBy", "Proposed by", format.String, func(e *history.Entry) string { return e.ProposedBy }},
	{"proposedAt", "Proposed at", format.DateTime, func(e *history.Entry) string { return instant(e.ProposedAt) }},
	{"approvedBy", "Approved by", format.String, func(e *history.Entry) string { return e.ApprovedBy }},
	{"approvedAt", "Approved at", format.DateTime, func(e *history.Entry) string { return instant(e.ApprovedAt) }},
	{"effectiveDate", "Effective date", format.Date, func(e *history.Entry) string { return string(e.EffectiveDate) }},
	{"note", "Note", format.String, func(e *history.Entry) string { return e.Note }},
}

func instant(t *time.Time) string {
	if t == nil {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

func identifier(n int64) string {
	if n == 0 {
		return ""
	}
	return strconv.FormatInt(n, 10)
}

// changes is a dataset of history, newest first, as one steward may see it.
type changes struct {
	reader   *history.Reader
	revision int
	filter   history.Filter
	chosen   []historyColumn
	cells    []string
}

func (s *Service) openHistory(ctx context.Context, revision int, query Query) (dataset, error) {
	d := &changes{revision: revision}
	if f := query.History; f != nil {
		d.filter = history.Filter{
			URN: f.URN, UID: f.UID, GID: f.GID, Table: register.TableNamed(f.Record),
			Fields: f.Fields, Actor: f.Actor, Sources: f.Sources, From: f.From, To: f.To,
		}
	}
	for i, name := range query.Fields {
		at := slices.IndexFunc(historyColumns, func(column historyColumn) bool { return column.name == name })
		switch {
		case at < 0:
			return nil, fault.Invalid("fields", "%.60q is not a field of history; extractFields lists those that are", name)
		case slices.Index(query.Fields, name) != i:
			return nil, fault.Invalid("fields", "%q is chosen twice", name)
		}
		d.chosen = append(d.chosen, historyColumns[at])
	}
	if d.chosen == nil {
		d.chosen = historyColumns
	}
	var err error
	d.reader, err = s.steward(ctx, "subject", "history names those who made each change")
	return d, err
}

func (d *changes) columns() []format.Column {
	columns := make([]format.Column, len(d.chosen))
	for i, column := range d.chosen {
		columns[i] = format.Column{Header: column.label, Name: column.name, Description: column.label + ".", Type: column.kind}
	}
	return columns
}

func (d *changes) headers(f format.Format) []string { return f.Headers(d.columns()) }

func (d *changes) count(ctx context.Context) (int, error) {
	return d.reader.Count(ctx, d.revision, d.filter)
}

func (d *changes) newEncoder(_ context.Context, f format.Format, out io.Writer) (encoder, error) {
	writer, err := f.NewWriter(out, d.columns())
	return modernEncoder{writer, func() []string { return d.cells }}, err
}

func (d *changes) each(ctx context.Context, visit func() error) error {
	return d.reader.Each(ctx, d.revision, d.filter, func(entry *history.Entry) error {
		d.cells = d.cells[:0]
		for _, column := range d.chosen {
			d.cells = append(d.cells, column.cell(entry))
		}
		return visit()
	})
}
