package intent

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
)

// Ties are what bind some establishments to their groups: memberships, and the governors shared with them.
type Ties struct {
	memberships, shares map[int][]register.Values
	groups              map[register.Key]register.Values
}

// LoadTies costs three statements, however many establishments there are.
func LoadTies(ctx context.Context, records desk.Records, urns ...int) (*Ties, error) {
	t := &Ties{memberships: map[int][]register.Values{}, shares: map[int][]register.Values{}}
	memberships, err := records.Naming(ctx, membership.URN, urns...)
	if err != nil {
		return nil, err
	}
	groups := make([]register.Key, len(memberships))
	for i, tie := range memberships {
		key := register.Memberships.KeyOf(tie)
		t.memberships[key.ID], groups[i] = append(t.memberships[key.ID], tie), register.Key{ID: key.Other}
	}
	if t.groups, err = records.GetMany(ctx, register.Groups, groups); err != nil {
		return nil, err
	}
	governors, err := records.Naming(ctx, governor.URN, urns...)
	for _, values := range governors {
		if urn := values.Int(governor.URN); values.Get(governor.SharedFromGID) != "" {
			t.shares[urn] = append(t.shares[urn], values)
		}
	}
	return t, err
}

// Spells returns an establishment's spells in a group, past and present.
func (t *Ties) Spells(urn, uid int) (spells register.Spells) {
	for _, tie := range t.memberships[urn] {
		if tie.Int(membership.UID) == uid {
			spells = append(spells, tie)
		}
	}
	return spells
}

// Current returns an establishment's spell in a group that has not ended, or nil.
func (t *Ties) Current(urn, uid int) register.Values {
	if latest := t.Spells(urn, uid).Latest(); latest.Get(membership.LeftDate) == "" {
		return latest
	}
	return nil
}

// isInClosedTrust reports whether the establishment is yet to be recorded as leaving an academy trust that has closed.
func (t *Ties) isInClosedTrust(urn int) bool {
	return slices.ContainsFunc(t.memberships[urn], func(tie register.Values) bool {
		of := t.groups[register.Key{ID: tie.Int(membership.UID)}]
		return tie.Get(membership.LeftDate) == "" && register.IsAcademyTrustType(of.Get(group.Type)) && of.Get(group.Status) == register.GroupClosed
	})
}

func latestSpell(urn, uid int) register.Key {
	return register.Key{ID: urn, Other: uid, Spell: register.LatestSpell}
}

// MakeWay returns the changes that take an academy out of its trust, if it is joining a trust on the date,
// or away from its sponsor, if it is joining a sponsor. Governors shared by the trust go the day before.
func (t *Ties) MakeWay(urn int, joining register.Values, date register.Date) (changes []workflow.Change, cause *fault.Error) {
	kind := joining.Get(group.Type)
	isTrust := register.IsAcademyTrustType(kind)
	for _, tie := range t.memberships[urn] {
		key := register.Memberships.KeyOf(tie)
		other := t.groups[register.Key{ID: key.Other}].Get(group.Type)
		isRival := isTrust && register.IsAcademyTrustType(other) || kind == register.GroupSponsor && other == kind
		if !isRival || tie.Get(membership.LeftDate) != "" || key.Other == joining.Int(group.UID) {
			continue
		}
		if joined := register.Date(tie.Get(membership.JoinedDate)); joined >= date {
			return nil, fault.Invalid("date", "Establishment %d joined group %d on %s, so it must move on a later day.", urn, key.Other, joined)
		}
		changes = append(changes, workflow.Set(key, membership.LeftDate, string(date)))
	}
	if !isTrust || len(changes) == 0 {
		return changes, nil
	}
	last := string(date.AddDate(0, 0, -1))
	for _, share := range t.shares[urn] {
		if ends := share.Get(governor.TermEndDate); (ends == "" || ends > last) && share.Get(governor.AppointedDate) < last {
			changes = append(changes, workflow.Set(register.Governors.KeyOf(share), governor.TermEndDate, last))
		}
	}
	return changes, nil
}
