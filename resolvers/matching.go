package resolvers

import (
	"cmp"
	"context"
	"time"

	"github.com/gias-register/gias/graph/connection"
	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) MatchEstablishments(
	ctx context.Context, rows []*model.MatchInput, openOn *register.Date, atRevision *int, asOf *time.Time,
) ([]*connection.EstablishmentMatch, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	listings := make([]search.Listing, len(rows))
	for i, row := range rows {
		listings[i] = search.Listing{
			Name: valueOrZero(row.Name), Postcode: valueOrZero(row.Postcode), Street: valueOrZero(row.Street), Town: valueOrZero(row.Town),
			LocalAuthority: valueOrZero(row.LocalAuthority), Address: valueOrZero(row.Address), Phase: valueOrZero(row.Phase),
			Key: valueOrZero(row.URN), UKPRN: valueOrZero(row.UKPRN), DfeNumber: valueOrZero(row.DfeNumber), Identifier: valueOrZero(row.Identifier),
		}
	}
	outcomes, effort, err := index.MatchEstablishments(listings, openOn)
	if err := cmp.Or(err, snapshot.Spend(effort)); err != nil {
		return nil, err
	}
	matches := make([]*connection.EstablishmentMatch, len(outcomes))
	var closed []int
	for i := range outcomes {
		matches[i] = &connection.EstablishmentMatch{Match: connection.Match{Outcome: &outcomes[i], Snapshot: snapshot}}
		for _, candidate := range outcomes[i].Candidates {
			if !candidate.IsOpen {
				closed = append(closed, candidate.Key)
			}
		}
	}
	// Reading these now lets their successors be read in one batch.
	_, err = operation.From(ctx).Snapshot().Establishments(closed)
	return matches, err
}

func (queryResolver) MatchGroups(ctx context.Context, rows []*model.GroupMatchInput, atRevision *int, asOf *time.Time) ([]*connection.GroupMatch, error) {
	snapshot, index, err := indexAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	listings := make([]search.Listing, len(rows))
	for i, row := range rows {
		listings[i] = search.Listing{
			Name: valueOrZero(row.Name), Postcode: valueOrZero(row.Postcode), Town: valueOrZero(row.Town),
			LocalAuthority: valueOrZero(row.LocalAuthority), Address: valueOrZero(row.Address),
			Key: valueOrZero(row.UID), GroupID: valueOrZero(row.GroupID), CompaniesHouseNumber: valueOrZero(row.CompaniesHouseNumber),
			UKPRN: valueOrZero(row.UKPRN), Identifier: valueOrZero(row.Identifier),
		}
	}
	outcomes, effort, err := index.MatchGroups(listings)
	matches := make([]*connection.GroupMatch, len(outcomes))
	for i := range outcomes {
		matches[i] = &connection.GroupMatch{Match: connection.Match{Outcome: &outcomes[i], Snapshot: snapshot}}
	}
	return matches, cmp.Or(err, snapshot.Spend(effort))
}

type establishmentCandidateResolver struct{}

// EstablishmentCandidate implements [generated.ResolverRoot].
func (*Resolver) EstablishmentCandidate() generated.EstablishmentCandidateResolver {
	return establishmentCandidateResolver{}
}

// Current is of today, even where the match was with the register of the past.
func (establishmentCandidateResolver) Current(ctx context.Context, c *connection.EstablishmentCandidate) (*register.Establishment, error) {
	today := operation.From(ctx).Snapshot()
	if operation.Snapshot(ctx) != today {
		operation.Pin(ctx, today)
	}
	school, err := today.Establishment(c.Key)
	if err != nil || school == nil || !school.IsClosed() {
		return school, err
	}
	successors, err := today.CurrentSuccessors(school)
	switch {
	case err != nil || len(successors) > 1:
		return nil, err
	case len(successors) == 1:
		return successors[0], nil
	}
	// The register may lack the link.
	heir, err := today.Establishment(c.Heir())
	if heir == nil || !heir.IsOpen() {
		return nil, err
	}
	return heir, err
}
