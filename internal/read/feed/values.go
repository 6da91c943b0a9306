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
	record, err := then.Record(c.Table, c.Key)
	var values []*FieldValue
	for _, field := range c.Table.Public {
		if text := record.Get(field); text != "" {
			values = append(values, &FieldValue{Field: field.Name, Value: text})
		}
	}
	return values, err
}

// announce has a page's created records read together. A failure here comes up again when each is read.
func (p *Page) announce(snapshot *published.Snapshot) {
	for _, change := range p.Changes {
		if change.Kind != register.Created {
			continue
		}
		if then, err := snapshot.At(change.Revision); err == nil {
			then.Expect(change.Table, change.Key.ID)
		}
	}
}
