package validate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

var (
	centreAddress = fields{establishment.Street, establishment.Locality, establishment.Address3, establishment.Town, establishment.County, establishment.Postcode}
	groupDates    = fields{group.CloseDate, group.OpenDate, group.IncorporatedDate}
)

func opening(r *record) register.Date {
	return cmp.Or(r.date(group.OpenDate), r.date(group.IncorporatedDate))
}

func isOver(r *record) bool {
	status := r.get(group.Status)
	return status == register.GroupClosed || status == register.GroupCreatedInError
}

// dissolves reports whether a group is nothing but its members, so that it needs two and loses them on closing.
func (w *World) dissolves(r *record) bool {
	return r.get(group.Type) == register.GroupFederation || w.family(r) == rules.CentreGroup
}

func (t *trial) followGroup(r *record) {
	status := r.get(group.Status)
	if status != register.GroupCreatedInError && !r.given(group.Status) && r.changed(groupDates...) {
		t.derive(r, group.Status, t.groupStatusByDates(r), r.causeOf(groupDates...))
	}
	if r.isExempt {
		return
	}
	for _, tie := range t.members(r) {
		if joined := tie.date(membership.JoinedDate); !r.isCreated && r.changed(groupDates[1:]...) && joined != "" && joined < opening(r) {
			t.warn(r, groupDates[1:], "Members that joined before the new opening date will have their joining date moved to it.")
			t.derive(tie, membership.JoinedDate, string(opening(r)), r.causeOf(groupDates[1:]...))
		}
		if r.changed(group.CloseDate) && r.get(group.CloseDate) != "" {
			t.warn(r, fields{group.CloseDate}, "%s still has members.", r)
		}
		if r.changed(group.Status) && t.isDissolved(r) {
			t.settleSpell(tie, r.causeOf(group.CloseDate, group.Status))
		}
	}
	for _, tie := range t.naming(membership.UID, r.key.ID) {
		if r.changed(group.CloseDate, group.Status) && status != register.GroupCreatedInError && endedBy(tie, register.LeftOnGroupClosure) {
			t.settleSpell(tie, r.causeOf(group.CloseDate, group.Status))
		}
	}
}

func (t *trial) groupStatusByDates(r *record) string {
	switch closes := r.date(group.CloseDate); {
	case closes != "" && closes <= t.Today, r.was(group.Status) == register.GroupClosed && r.was(group.CloseDate) == "" && !r.changed(group.CloseDate, group.Status):
		return register.GroupClosed
	case opening(r) > t.Today:
		return register.GroupProposedToOpen
	case closes != "":
		return register.GroupProposedToClose
	default:
		return register.GroupOpen
	}
}

func (t *trial) copyAddress(centre, of *record, cause int) {
	for _, field := range centreAddress {
		t.derive(of, register.Groups.Field(field.Name), centre.get(field), cause)
	}
}

func (t *trial) checkGroup(r *record) {
	kind := r.get(group.Type)
	t.require(r, group.Type)
	if !r.isCreated && r.changed(group.Type) && r.was(group.Type) != "" {
		t.refuse(r, fields{group.Type}, "A group cannot change its type. Create a new group, and link the two.")
	}
	switch {
	case register.IsAcademyTrustType(kind):
		t.require(r, group.CompaniesHouseNumber, group.IncorporatedDate, group.Street, group.Postcode)
	case t.family(r) == rules.CentreGroup:
		t.require(r, group.OpenDate, group.LocalAuthority)
	default:
		t.require(r, group.OpenDate)
	}
	if t.family(r) == rules.AcademyTrust && kind != register.GroupSecureAcademyTrust {
		t.require(r, group.GroupID)
	}
	if kind == register.GroupChildrensCentres {
		t.require(r, group.HeadFirstName, group.HeadLastName)
	}
	if r.changed(group.LocalAuthority) && r.get(group.LocalAuthority) != "" && t.family(r) != rules.CentreGroup {
		t.refuse(r, fields{group.LocalAuthority}, "Only a group of children's centres has a local authority.")
	}
	t.inOrder(r, group.OpenDate, group.CloseDate)
	t.inOrder(r, group.IncorporatedDate, group.CloseDate)
	t.checkGroupStatus(r)
	t.checkGroupNamesakes(r)

	if r.isCreated {
		t.checkComposition(r, r)
		return
	}
	if r.changed(group.LocalAuthority) && slices.ContainsFunc(t.members(r), func(tie *record) bool {
		return !sharesAuthority(t.get(register.Establishments, tie.key.ID), r)
	}) {
		t.refuse(r, fields{group.LocalAuthority}, "A group must be in the local authority of its centres.")
	}
}

func (t *trial) checkGroupStatus(r *record) {
	switch status := r.get(group.Status); {
	case !r.changed(group.Status):
	case status == register.GroupCreatedInError:
		if r.changed(group.CloseDate) && r.get(group.CloseDate) != "" {
			t.refuse(r, fields{group.Status, group.CloseDate}, "A group is either closed or created in error.")
		}
	case status != t.groupStatusByDates(r):
		t.refuse(r, fields{group.Status}, "A group's status follows from its dates: change those instead.")
	}
}

func (t *trial) checkGroupNamesakes(r *record) {
	among := func(likeness func(*record) string) func(*record) string {
		return func(g *record) string {
			if isOver(g) || g.get(group.CloseDate) != "" {
				return ""
			}
			return likeness(g)
		}
	}
	if r.changed(group.GroupID) {
		if other := t.twin(r, "group ID", among(func(g *record) string { return strings.ToUpper(g.get(group.GroupID)) })); other != nil {
			t.blame(r, Duplicate, other.key.ID, fields{group.GroupID}, "%s has the same group ID.", other)
		}
	}
	if !r.changed(group.Name, group.LocalAuthority) {
		return
	}
	inAuthority := among(func(g *record) string {
		if t.family(g) != rules.CentreGroup {
			return ""
		}
		return g.get(group.LocalAuthority) + typed.Key(g.get(group.Name))
	})
	// A trust and its sponsor often share a name, so only groups of one type are compared.
	similar := among(func(g *record) string { return g.get(group.Type) + gist(g.get(group.Name)) })
	if other := t.twin(r, "centre group", inAuthority); other != nil {
		t.blame(r, Duplicate, other.key.ID, fields{group.Name, group.LocalAuthority}, "%s has the same name and local authority.", other)
	} else if other := t.twin(r, "group name", similar); other != nil {
		t.blame(r, Warning, other.key.ID, fields{group.Name}, "%s has a similar name, %s.", other, other.get(group.Name))
	}
}

var fillerWords = []string{"", "the", "and", "of", "multi", "multiacademy", "academy", "academies", "trust", "federation", "ltd", "limited"}

// gist reduces a group's name to the words that tell it from others.
func gist(name string) string {
	var kept strings.Builder
	for word := range strings.FieldsSeq(name) {
		if word = typed.Key(word); !slices.Contains(fillerWords, word) {
			kept.WriteString(word)
		}
	}
	return cmp.Or(kept.String(), typed.Key(name))
}
