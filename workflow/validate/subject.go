package validate

import (
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// Subject returns what the field rules need to know about a record that the changes name. It goes by
// the register as it stands, so a change cannot bring a record into its own proposer's scope.
func (w *World) Subject(table *register.Table, key register.Key) rules.Subject {
	var subject rules.Subject
	urn, uid := key.ID, key.ID
	if table == register.Governors {
		urn, uid = table.Subjects(w.get(table, key.ID).base())
	}
	switch {
	case table == register.Groups || table == register.GroupLinks:
		subject = w.groupSubject(uid)
	case table == register.Governors && urn == 0:
		// A code in a rule about governors is a type of establishment.
		subject = w.groupSubject(uid)
		subject.Type = ""
	default:
		subject = w.establishmentSubject(urn)
	}

	switch table {
	case register.Links:
		subject.Scopes = append(subject.Scopes, w.establishmentSubject(key.Other).Scopes...)
	case register.GroupLinks:
		subject.Scopes = append(subject.Scopes, w.groupSubject(key.Other).Scopes...)
	case register.Memberships:
		subject.Scopes = append(subject.Scopes, rules.UIDScope(key.Other))
		subject.Scopes = append(subject.Scopes, w.federatedSchools(w.get(register.Groups, key.Other))...)
	}
	subject.Table = table
	slices.Sort(subject.Scopes)
	subject.Scopes = slices.Compact(subject.Scopes)
	return subject
}

func (w *World) establishmentSubject(urn int) rules.Subject {
	r := w.get(register.Establishments, urn)
	subject := rules.Subject{Type: r.base().Get(establishment.Type), Family: w.family(r), Scopes: []string{rules.URNScope(urn)}}
	if authority := r.base().Get(establishment.LocalAuthority); authority != "" {
		subject.Scopes = append(subject.Scopes, rules.AuthorityScope(authority))
	}
	for _, tie := range w.naming(membership.URN, urn) {
		if tie.stored != nil && !register.HasLeft(tie.stored) {
			subject.Scopes = append(subject.Scopes, rules.UIDScope(tie.key.Other))
		}
	}
	return subject
}

func (w *World) groupSubject(uid int) rules.Subject {
	r := w.get(register.Groups, uid)
	subject := rules.Subject{Type: r.base().Get(group.Type), Family: w.family(r)}
	subject.Scopes = append(w.federatedSchools(r), rules.UIDScope(uid))
	if subject.Family == rules.AcademyTrust {
		return subject
	}
	if authority := r.base().Get(group.LocalAuthority); authority != "" && subject.Family == rules.CentreGroup {
		subject.Scopes = append(subject.Scopes, rules.AuthorityScope(authority))
	}
	for _, urn := range w.standingMembers(r) {
		if authority := w.get(register.Establishments, urn).base().Get(establishment.LocalAuthority); authority != "" {
			subject.Scopes = append(subject.Scopes, rules.AuthorityScope(authority))
		}
	}
	return subject
}

func (w *World) federatedSchools(r *record) (scopes []string) {
	if r.base().Get(group.Type) == register.GroupFederation {
		for _, urn := range w.standingMembers(r) {
			scopes = append(scopes, rules.URNScope(urn))
		}
	}
	return scopes
}

// standingMembers lists a group's members before the changes or, if it is new, its founders.
func (w *World) standingMembers(r *record) (urns []int) {
	for _, tie := range w.naming(membership.UID, r.key.ID) {
		if r.stored == nil || tie.stored != nil && !register.HasLeft(tie.stored) {
			urns = append(urns, tie.key.ID)
		}
	}
	return urns
}
