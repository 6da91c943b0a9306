package search

import "github.com/gias-register/gias/internal/register"

// Effort is work in about the time that it takes to serve one record. It lets a caller bound a
// request that holds many searches, however little each returns.
const (
	leastEffort    = 10
	termEffort     = 100
	slotsPerEffort = 50
	// A record takes longer to rank, sort or place than to count.
	ranksPerEffort = 10
	codesPerEffort = 2
	townsPerEffort = 10
	// placesEffort is that of telling towns of one name apart.
	placesEffort = 500
	// A row of a list costs listingEffort, and more for the records that share a word with it and those that are compared.
	listingEffort      = 15
	marksPerEffort     = 400
	weighingsPerEffort = 25
)

// Effort estimates the work of finding and ordering the matches.
func (m *Matches) Effort() int {
	effort := leastEffort + m.Count()/slotsPerEffort + m.scanned/ranksPerEffort
	if m.text != nil {
		effort += m.text.effort()
	}
	return effort
}

// PageEffort is [Matches.Effort] with the sorting of the matches that an offset passes over.
func (m *Matches) PageEffort(request PageRequest) int {
	return m.Effort() + max(0, min(request.Offset, m.Count()))/ranksPerEffort
}

// MapEffort estimates the work of clustering the matches.
func (m *Matches) MapEffort() int {
	return leastEffort + m.Count()/ranksPerEffort + min(m.Count(), MaxMapPoints)
}

// effort estimates the work of finding each term, and of ranking the records that have them.
func (m *textMatch) effort() int {
	return len(m.terms)*termEffort + m.extraEffort + int(m.slots.GetCardinality())/ranksPerEffort
}

// FacetEffort estimates the work of counting a field's codes.
func (m *Matches) FacetEffort(field *register.Field) int {
	if field == Trust {
		return leastEffort + m.trustEffort()
	}
	return leastEffort + m.corpus.codesOf(field).len()/codesPerEffort
}

// BreakdownEffort estimates the work of summing the matches, grouped by some fields or none. Each row counts besides.
func (m *Matches) BreakdownEffort(by ...*register.Field) int {
	effort := leastEffort + m.Count()/slotsPerEffort
	for _, field := range by {
		effort += m.FacetEffort(field)
	}
	return effort
}

// FilterEffort estimates the work of finding the matches, but not of ordering them.
func (m *Matches) FilterEffort() int { return m.Effort() - m.Count()/slotsPerEffort }
