// Package matching makes the lists on which the matcher is judged, and marks the answers.
package matching

import (
	"context"
	"slices"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/register"
)

// School is what a list may say of an establishment.
type School struct {
	URN                                    int
	Name, Street, Locality, Town, Postcode string
	AuthorityCode, Authority               string
	IsOpen                                 bool
}

// Register holds the schools and their successions.
type Register struct {
	// Schools are in order of URN.
	Schools        []*School
	byURN          map[int]*School
	later, earlier map[int][]int
	// authorities gives codes by name.
	authorities map[string]string
}

// ReadRegister reads a published revision.
func ReadRegister(ctx context.Context, db recordsql.Querier, revision int) (*Register, error) {
	codes, err := sharing.ReadCodes(ctx, db, revision)
	if err != nil {
		return nil, err
	}
	var establishments []*register.Establishment
	if err := sharing.Read(ctx, db, sharing.Selection{Table: register.Establishments, Revision: revision}, func(values register.Values) error {
		establishments = append(establishments, register.NewEstablishment(values, codes))
		return nil
	}); err != nil {
		return nil, err
	}
	var links []*register.Link
	if err := sharing.Read(ctx, db, sharing.Selection{Table: register.Links, Revision: revision}, func(values register.Values) error {
		links = append(links, register.NewLink(values, codes))
		return nil
	}); err != nil {
		return nil, err
	}
	return NewRegister(establishments, links)
}

// NewRegister takes every establishment and link.
func NewRegister(establishments []*register.Establishment, links []*register.Link) (*Register, error) {
	r := &Register{byURN: map[int]*School{}, later: map[int][]int{}, earlier: map[int][]int{}, authorities: map[string]string{}}
	field, records := register.EstablishmentField, map[int]*register.Establishment{}
	for _, e := range establishments {
		s := &School{
			URN: e.URN(), Name: e.Name(), IsOpen: e.IsOpen(),
			Street: e.Text(field.Street), Locality: e.Text(field.Locality), Town: e.Text(field.Town), Postcode: e.Text(field.Postcode),
		}
		if authority := e.LocalAuthority(); authority != nil {
			s.AuthorityCode, s.Authority = authority.Code, authority.Name
			r.authorities[authority.Name] = authority.Code
		}
		r.Schools, r.byURN[s.URN], records[s.URN] = append(r.Schools, s), s, e
	}
	slices.SortFunc(r.Schools, func(a, b *School) int { return a.URN - b.URN })
	successions, err := register.Successions(links, func(urns []int) (found []*register.Establishment, _ error) {
		for _, urn := range urns {
			found = append(found, records[urn])
		}
		return found, nil
	})
	for _, s := range successions {
		r.later[s.PredecessorURN] = append(r.later[s.PredecessorURN], s.SuccessorURN)
		r.earlier[s.SuccessorURN] = append(r.earlier[s.SuccessorURN], s.PredecessorURN)
	}
	return r, err
}

// School returns the one with a URN, or nil.
func (r *Register) School(urn int) *School { return r.byURN[urn] }

// AuthorityCode returns the code of the local authority with a name, or nothing.
func (r *Register) AuthorityCode(name string) string { return r.authorities[name] }

func reach(urn int, steps ...map[int][]int) []int {
	reached := []int{urn}
	for i := 0; i < len(reached); i++ {
		for _, step := range steps {
			for _, next := range step[reached[i]] {
				if !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
	}
	return reached
}

// IsSame reports whether two URNs are the same, or one carries on from the other.
func (r *Register) IsSame(a, b int) bool {
	return slices.Contains(reach(a, r.later), b) || slices.Contains(reach(b, r.later), a)
}

// Lineage returns every URN that successions join to one, in either direction.
func (r *Register) Lineage(urn int) []int { return reach(urn, r.later, r.earlier) }
