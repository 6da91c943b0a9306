package extract

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// MaxFields is the most fields that one query may name, which is more than any subject has.
const MaxFields = 500

// Subject is what a file has a row for. Its values are those of the GraphQL enum.
type Subject string

// The subjects.
const (
	Establishments Subject = "ESTABLISHMENTS"
	Groups         Subject = "GROUPS"
	Governors      Subject = "GOVERNORS"
	Memberships    Subject = "MEMBERSHIPS"
	Links          Subject = "LINKS"
	GroupLinks     Subject = "GROUP_LINKS"
	History        Subject = "HISTORY"
)

var tables = map[Subject]*register.Table{
	Establishments: register.Establishments, Groups: register.Groups, Governors: register.Governors,
	Memberships: register.Memberships, Links: register.Links, GroupLinks: register.GroupLinks,
}

// Choice is a field that a file can have.
type Choice struct {
	Name, Label        string
	IsCoded, IsPrivate bool
}

// Choices lists the fields that a file of the subject can have.
func (s Subject) Choices() []Choice {
	if s == History {
		choices := make([]Choice, len(historyColumns))
		for i, column := range historyColumns {
			choices[i] = Choice{Name: column.name, Label: column.label}
		}
		return choices
	}
	names, fields := columns.Choices(tables[s])
	choices := make([]Choice, len(names))
	for i, field := range fields {
		choices[i] = Choice{Name: names[i], Label: field.Label, IsCoded: field.List != nil, IsPrivate: field.Private}
		if field.Table != tables[s] {
			choices[i].Label = field.Table.Type + ": " + field.Label
		}
	}
	return choices
}

// Query chooses the rows and columns of a file. It is stored as JSON, so the names in the tags never change.
type Query struct {
	Subject Subject `json:"subject,omitempty"`
	// Fields are as [layout.Chosen] takes them.
	Fields []string `json:"fields,omitempty"`
	// Each filter applies to the subject or, if that is a relation, to the record that it belongs to.
	Establishments *search.EstablishmentFilter `json:"establishments,omitempty"`
	Groups         *search.GroupFilter         `json:"groups,omitempty"`
	Governors      *search.GovernorFilter      `json:"governors,omitempty"`
	History        *HistoryFilter              `json:"history,omitempty"`
	Past           *Past                       `json:"past,omitempty"`
	// Order needs the filter of the subject. Without it, rows are in order of key.
	Order search.Order `json:"order,omitempty"`
}

func (q Query) searches() bool {
	return q.Establishments != nil || q.Groups != nil || q.Governors != nil
}

// check refuses a query that could not be run for the viewer.
func (s *Service) check(ctx context.Context, query Query, formats []format.Format) error {
	if err := checkFormats(formats); err != nil {
		return err
	}
	if query.Subject == History && slices.Contains(formats, format.LegacyCSV) {
		return fault.Invalid("formats", "history has no legacy form")
	}
	return s.inSnapshot(ctx, func(at *snapshot) error {
		at, err := at.viewFor(ctx, query)
		if err == nil {
			_, err = s.open(ctx, at, query)
		}
		return err
	})
}

func checkFormats(formats []format.Format) error {
	for _, f := range formats {
		if !slices.Contains(format.All, f) {
			return fault.Invalid("formats", "%q is not a format; choose from %v", f, format.All)
		}
	}
	return nil
}

// openDefined returns the rows of a standard extract, or of a definition's own query.
func (s *Service) openDefined(ctx context.Context, at *snapshot, definition *Definition) (dataset, error) {
	if definition.IsStandard {
		return openStandard(at, definition.Name)
	}
	return s.open(ctx, at, definition.Query)
}

// open returns the rows of a query that the viewer may read.
func (s *Service) open(ctx context.Context, at *snapshot, query Query) (dataset, error) {
	table := tables[query.Subject]
	switch {
	case len(query.Fields) > MaxFields:
		return nil, fault.Exceeded("fields", "a file may have at most %d fields", MaxFields)
	case query.Subject == History && (query.searches() || query.Order != ""):
		return nil, fault.Invalid("history", "history takes only its own filter, and no search")
	case query.Subject == History:
		return s.openHistory(ctx, at.revision, query)
	case table == nil:
		return nil, fault.Invalid("subject", "%q is not something that can be extracted", query.Subject)
	case query.Order != "" && table.IsRelation():
		return nil, fault.Invalid("orderBy", "only establishments, groups and governors have an order to choose")
	case query.History != nil:
		return nil, fault.Invalid("history", "a filter of history does not apply to the subject %s", query.Subject)
	}
	layout, err := columns.Chosen(table, query.Fields)
	if err != nil {
		return nil, err
	}
	rows := &records{snapshot: at, layout: layout}
	if rows.private, err = s.privateDetailsFor(ctx, layout); err != nil {
		return nil, err
	}
	return rows, s.filter(ctx, rows, query)
}

// filter limits the records to those that search finds, so that a filter means the same in both.
func (s *Service) filter(ctx context.Context, rows *records, query Query) error {
	if !query.searches() {
		return nil
	}
	index, err := s.config.Index(ctx, rows.revision)
	if err != nil {
		return err
	}
	for _, filter := range []struct {
		argument, key string
		isSet         bool
		find          func() (*search.Matches, error)
	}{
		{"establishments", "urn", query.Establishments != nil, func() (*search.Matches, error) {
			return index.Establishments(ctx, *query.Establishments, s.config.Postcodes)
		}},
		{"groups", "uid", query.Groups != nil, func() (*search.Matches, error) { return index.Groups(ctx, *query.Groups, s.config.Postcodes) }},
		{"governors", "gid", query.Governors != nil, func() (*search.Matches, error) { return index.Governors(*query.Governors) }},
	} {
		if !filter.isSet {
			continue
		}
		if rows.layout.Table.Field(filter.key) == nil {
			return fault.Invalid(filter.argument, "a filter of %s does not apply to the subject %s", filter.argument, query.Subject)
		}
		matches, err := filter.find()
		if err != nil {
			return err
		}
		if query.Order == "" || filter.key != rows.layout.Table.Fields[0].Name {
			rows.where.Add(rows.own()+"."+filter.key+" in (select unnest(?::integer[]))", matches.Keys())
			continue
		}
		keys, err := matches.KeysIn(query.Order)
		if err != nil {
			return err
		}
		if rows.ranked = rows.where.Arg(keys); rows.private != nil {
			rows.private.ranked = keys
		}
	}
	return nil
}
