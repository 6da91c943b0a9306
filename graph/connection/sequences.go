package connection

import (
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// Memberships is a page of memberships.
type Memberships struct {
	position
	snapshot *published.Snapshot
	spells   []search.Spell
}

// MembershipEdge is a membership with its place in a search.
type MembershipEdge struct {
	*search.Hit
	Node *register.Membership
}

// NewMemberships cuts a page from a sequence, and charges the search to the request.
func NewMemberships(snapshot *published.Snapshot, found *search.Sequence[search.Spell], request search.PageRequest) (*Memberships, error) {
	if err := snapshot.Spend(found.Effort); err != nil {
		return nil, err
	}
	page, spells, err := found.Page(request)
	return &Memberships{position{page, len(found.Items)}, snapshot, spells}, err
}

// Nodes returns the page's records.
func (c *Memberships) Nodes() ([]*register.Membership, error) {
	nodes := make([]*register.Membership, len(c.spells))
	for i, spell := range c.spells {
		nodes[i] = spell.Membership
	}
	// Whatever is asked of their establishments is then read for all of them at once.
	_, err := c.snapshot.Establishments(c.page.Keys())
	return nodes, err
}

// Edges returns the page's records.
func (c *Memberships) Edges() ([]*MembershipEdge, error) {
	return edges(&c.position, c.Nodes, func(hit *search.Hit, node *register.Membership) *MembershipEdge { return &MembershipEdge{hit, node} })
}

// Differences is a page of the differences between two days.
type Differences struct {
	position
	found *published.Differences
	items []*search.Difference
}

// Difference is one establishment's, with the readers of its two days.
type Difference struct {
	*search.Difference
	Days *published.Differences
	// Was and Is are its records on those days. Either may be nil.
	Was, Is *register.Establishment
}

// Fields returns those that differ.
func (d *Difference) Fields() []search.FieldDifference { return d.Days.FieldsOf(d.Difference) }

// DifferenceEdge is a difference with its place among the others.
type DifferenceEdge struct {
	*search.Hit
	Node *Difference
}

// NewDifferences cuts a page from some differences.
func NewDifferences(found *published.Differences, request search.PageRequest) (*Differences, error) {
	page, items, err := found.Page(request)
	return &Differences{position{page, len(found.Items)}, found, items}, err
}

// Counts returns the number of each kind.
func (c *Differences) Counts() *search.DifferenceCounts { return &c.found.Counts }

// FieldCounts returns the number in each field.
func (c *Differences) FieldCounts() []search.FieldCount { return c.found.FieldCounts }

// Nodes reads the page's records.
func (c *Differences) Nodes() ([]*Difference, error) {
	formerURNs := make([]int, len(c.items))
	for i, d := range c.items {
		formerURNs[i] = d.FormerURN
	}
	before, err := c.found.Before.Establishments(formerURNs)
	if err != nil {
		return nil, err
	}
	after, err := c.found.After.Establishments(c.page.Keys())
	if err != nil {
		return nil, err
	}
	nodes := make([]*Difference, len(c.items))
	for i, d := range c.items {
		nodes[i] = &Difference{Difference: d, Days: c.found, Was: before[i], Is: after[i]}
	}
	return nodes, nil
}

// Edges reads the page's records.
func (c *Differences) Edges() ([]*DifferenceEdge, error) {
	return edges(&c.position, c.Nodes, func(hit *search.Hit, node *Difference) *DifferenceEdge { return &DifferenceEdge{hit, node} })
}
