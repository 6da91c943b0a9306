package matching

import (
	"slices"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// Listing returns the row as the matcher takes it.
func (row Row) Listing() search.Listing {
	return search.Listing{Name: row.Name, Postcode: row.Postcode, Street: row.Street, Town: row.Town, LocalAuthority: row.LocalAuthority, Address: row.Address}
}

// Ask matches rows against an index.
func Ask(index *search.Index, rows []Row) (answers []Answer, err error) {
	for batch := range slices.Chunk(rows, search.MaxListings) {
		listings := make([]search.Listing, len(batch))
		for i, row := range batch {
			listings[i] = row.Listing()
		}
		outcomes, _, err := index.MatchEstablishments(listings, nil)
		if err != nil {
			return nil, err
		}
		for _, outcome := range outcomes {
			answer := Answer{IsSure: outcome.Verdict == search.Sure}
			if len(outcome.Candidates) > 0 {
				answer.URN = outcome.Candidates[0].Key
			}
			answers = append(answers, answer)
		}
	}
	return answers, nil
}

// AskWithout matches each row against an index that has lost the row's school and its lineage, so that any answer is wrong.
func (r *Register) AskWithout(index *search.Index, rows []Row) ([]Answer, error) {
	// Rows that are near each other in a list may be neighbours, which must stay, so each round takes rows from all over it.
	const rowsInRound = 25
	answers, rounds := make([]Answer, len(rows)), (len(rows)+rowsInRound-1)/rowsInRound
	for round := range rounds {
		var asked []Row
		without := index.Edit()
		for i := round; i < len(rows); i += rounds {
			asked = append(asked, rows[i])
			for _, urn := range r.Lineage(rows[i].URN) {
				without.Remove(register.Establishments, register.Key{ID: urn})
			}
		}
		found, err := Ask(without.Done(nil), asked)
		if err != nil {
			return nil, err
		}
		for n, answer := range found {
			answers[round+n*rounds] = answer
		}
	}
	return answers, nil
}
