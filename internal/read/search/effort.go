package search

import "github.com/gias-register/gias/internal/register"

// Effort is work in about the time that it takes to serve one record. It lets a caller bound a
// request that holds many searches, however little each returns.
const (
	// SuggestEffort is that of one call of [Index.Suggest].
	SuggestEffort = 1000

	leastEffort    = 10
	textEffort     = 200
	slotsPerEffort = 50
	codesPerEffort = 10
)

// Effort estimates the work of finding and ordering the matches.
func (m *Matches) Effort() int {
	effort := leastEffort + (m.Count()+m.scanned)/slotsPerEffort
	if m.text != nil {
		effort += textEffort + int(m.text.slots.GetCardinality())/slotsPerEffort
	}
	return effort
}

// FacetEffort estimates the work of counting a field's codes.
func (m *Matches) FacetEffort(field *register.Field) int {
	return leastEffort + m.corpus.codesOf(field).len()/codesPerEffort
}
