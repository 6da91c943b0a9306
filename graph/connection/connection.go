// Package connection serves pages of search results as Relay connections. Its methods take no
// context, so that gqlgen calls them in line instead of on goroutines of their own.
package connection

import (
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// position is what every connection has.
type position struct {
	page  *search.Page
	total int
}

// Page is one of a search's matches. It reads records only if its nodes or edges are asked for.
type Page struct {
	position
	Matches  *search.Matches
	snapshot *published.Snapshot
}

// NewPage cuts a page from the matches, and charges the search to the request.
func NewPage(snapshot *published.Snapshot, matches *search.Matches, request search.PageRequest) (Page, error) {
	if err := snapshot.Spend(matches.PageEffort(request)); err != nil {
		return Page{}, err
	}
	page, err := matches.Page(request)
	return Page{position{page, matches.Count()}, matches, snapshot}, err
}

// TotalCount returns the number of matches on all pages.
func (p *position) TotalCount() int { return p.total }

// IsNearest reports whether the matches are only the nearest to the text.
func (p *Page) IsNearest() bool { return p.Matches.IsNearest() }

// Offset returns the number of matches before the page.
func (p *position) Offset() int { return p.page.Offset }

// PageInfo says where a page stands among the matches.
type PageInfo struct {
	HasNextPage, HasPreviousPage bool
	StartCursor, EndCursor       *string
}

// PageInfo returns the page's place.
func (p *position) PageInfo() *PageInfo {
	info := &PageInfo{HasNextPage: p.page.HasNext, HasPreviousPage: p.page.HasPrevious}
	if hits := p.page.Hits; len(hits) > 0 {
		info.StartCursor, info.EndCursor = new(hits[0].Cursor()), new(hits[len(hits)-1].Cursor())
	}
	return info
}

func edges[Node, Edge any](p *position, load func() ([]*Node, error), edge func(*search.Hit, *Node) *Edge) ([]*Edge, error) {
	nodes, err := load()
	list := make([]*Edge, len(nodes))
	for i, node := range nodes {
		list[i] = edge(&p.page.Hits[i], node)
	}
	return list, err
}

// Establishments is a page of establishments.
type Establishments struct{ Page }

// EstablishmentEdge is an establishment with its place in a search.
type EstablishmentEdge struct {
	*search.Hit
	Node *register.Establishment
}

// DistanceMiles returns the distance from the search's origin, if it has one.
func (e *EstablishmentEdge) DistanceMiles() *float64 { return e.Miles }

// Nodes reads the page's records.
func (c *Establishments) Nodes() ([]*register.Establishment, error) {
	return c.snapshot.Establishments(c.page.Keys())
}

// Edges reads the page's records.
func (c *Establishments) Edges() ([]*EstablishmentEdge, error) {
	return edges(&c.position, c.Nodes, func(hit *search.Hit, node *register.Establishment) *EstablishmentEdge {
		return &EstablishmentEdge{hit, node}
	})
}

// Origin returns the place from which distances are measured, or nil.
func (c *Establishments) Origin() *search.Origin { return c.Matches.Origin() }

// Groups is a page of groups.
type Groups struct{ Page }

// GroupEdge is a group with its place in a search.
type GroupEdge struct {
	*search.Hit
	Node *register.Group
}

// Nodes reads the page's records.
func (c *Groups) Nodes() ([]*register.Group, error) { return c.snapshot.Groups(c.page.Keys()) }

// Edges reads the page's records.
func (c *Groups) Edges() ([]*GroupEdge, error) {
	return edges(&c.position, c.Nodes, func(hit *search.Hit, node *register.Group) *GroupEdge { return &GroupEdge{hit, node} })
}

// Governors is a page of governors.
type Governors struct{ Page }

// GovernorEdge is a governor with its place in a search.
type GovernorEdge struct {
	*search.Hit
	Node *register.Governor
}

// Nodes reads the page's records.
func (c *Governors) Nodes() ([]*register.Governor, error) { return c.snapshot.Governors(c.page.Keys()) }

// Edges reads the page's records.
func (c *Governors) Edges() ([]*GovernorEdge, error) {
	return edges(&c.position, c.Nodes, func(hit *search.Hit, node *register.Governor) *GovernorEdge {
		return &GovernorEdge{hit, node}
	})
}
