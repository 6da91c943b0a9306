package feed

import (
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/register"
)

// FieldValue is a field that has a value, as canonical text.
type FieldValue struct{ Field, Value string }

// Values returns what a created record held at the end of its revision. It returns nothing for other
// changes, and for a governor who has since left public view.
func (c *Change) Values(snapshot *published.Snapshot) ([]*FieldValue, error) {
	if c.Kind != register.Created {
		return nil, nil
	}
	if c.page != nil {
		c.page.announced.Do(func() { c.page.announce(snapshot) })
	}
	then, err := snapshot.At(c.Revision)
	if err != nil {
		return nil, err
	}
	record, err := c.recordAt(then)
	return valuesOf(record, c.Table.Public), err
}

// KeyValues returns the fields that identify the record.
func (c *Change) KeyValues() []*FieldValue {
	return valuesOf(c.Table.NewValues(c.Key), c.Table.Fields[:c.Table.KeyFields])
}

func valuesOf(record register.Values, fields []*register.Field) (values []*FieldValue) {
	for _, field := range fields {
		if text := record.Get(field); text != "" {
			values = append(values, &FieldValue{Field: field.Name, Value: text})
		}
	}
	return values
}

// recordAt returns the change's record as it is served, or nil.
func (c *Change) recordAt(then *published.Snapshot) (register.Values, error) {
	if c.Table == register.CodeEntries {
		return then.Codes().Get(register.ListNamed(*c.Lookup), *c.Code).Values(), nil
	}
	record, err := then.Record(c.Table, c.Key)
	if err != nil || record == nil || c.Table != register.Establishments {
		return record, err
	}
	ties, err := then.Ties(c.Key.ID)
	if err != nil {
		return nil, err
	}
	register.DeriveAffiliations(record, ties)
	return record, nil
}

// announce has a page's created records read together. A failure here comes up again when each is read.
func (p *Page) announce(snapshot *published.Snapshot) {
	for _, change := range p.Changes {
		if change.Kind != register.Created || change.Table == register.CodeEntries {
			continue
		}
		if then, err := snapshot.At(change.Revision); err == nil {
			then.Expect(change.Table, change.Key.ID)
		}
	}
}
