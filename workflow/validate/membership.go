package validate

import (
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

func isCurrent(tie *record) bool { return tie.exists() && tie.get(membership.LeftDate) == "" }

func isLead(tie *record) bool { return isCurrent(tie) && tie.get(membership.IsLeadCentre) == "true" }

// isJoining is true of a new membership, and of an ended one that begins again.
func isJoining(tie *record) bool { return isCurrent(tie) && tie.changed(membership.LeftDate) }

// JoinsOnOpening reports, from the statuses of its two ends, whether a spell is part of a planned opening.
// Only such a spell may be recorded ahead of its date.
func JoinsOnOpening(memberStatus, groupStatus string) bool {
	return memberStatus == register.StatusProposedToOpen || groupStatus == register.GroupProposedToOpen
}

// members returns the spells of those that have neither left a group nor closed.
func (t *trial) members(of *record) []*record {
	return slices.DeleteFunc(slices.Clone(t.naming(membership.UID, of.key.ID)), func(tie *record) bool {
		return !isCurrent(tie) || isClosed(t.get(register.Establishments, tie.key.ID))
	})
}

func (t *trial) followMembership(tie *record) {
	of := t.get(register.Groups, tie.key.Other)
	if !tie.isExempt && isLead(tie) && tie.changed(membership.IsLeadCentre, membership.LeftDate) && t.family(of) == rules.CentreGroup {
		t.copyAddress(t.get(register.Establishments, tie.key.ID), of, tie.cause)
	}
	t.followEmptying(of, tie)
}

func (t *trial) checkMembership(tie *record) {
	member, of := t.get(register.Establishments, tie.key.ID), t.get(register.Groups, tie.key.Other)
	if !of.isCreated && (tie.isRemoved || tie.changed(membership.LeftDate, membership.IsLeadCentre)) {
		t.checkComposition(of, tie)
	}
	if tie.isRemoved {
		return
	}
	t.require(tie, membership.JoinedDate)
	t.inOrder(tie, membership.JoinedDate, membership.LeftDate)
	if joined := tie.date(membership.JoinedDate); tie.changed(membership.JoinedDate) && joined != "" && joined < opening(of) {
		t.refuse(tie, fields{membership.JoinedDate}, "Nothing can join %s before it opens, on %s.", of, opening(of))
	}
	// A file may have announced a joining or a leaving date, which can then be moved.
	isNewlyAhead := isCurrent(tie) && tie.date(membership.JoinedDate) > t.Today && register.Date(tie.was(membership.JoinedDate)) <= t.Today
	if isNewlyAhead && !JoinsOnOpening(member.get(establishment.Status), of.get(group.Status)) {
		t.refuse(tie, fields{membership.JoinedDate}, "To join in the future, give that day as the effective date too.")
	}
	isAnnounced := register.Date(tie.was(membership.LeftDate)) > t.Today
	if tie.changed(membership.LeftDate) && tie.date(membership.LeftDate) > t.Today && !isAnnounced && of.get(group.Status) != register.GroupClosed {
		t.refuse(tie, fields{membership.LeftDate}, "To leave in the future, give that day as the effective date too.")
	}
	if isLead(tie) && tie.changed(membership.IsLeadCentre) && t.family(of) != rules.CentreGroup {
		t.refuse(tie, fields{membership.IsLeadCentre}, "Only a group of children's centres has a lead centre.")
	}
	if tie.changed(membership.JoinedDate, membership.LeftDate) {
		t.checkOverlaps(tie)
	}
	if isJoining(tie) {
		t.checkJoining(tie, member, of)
	}
}

func (t *trial) checkJoining(tie, member, of *record) {
	named := fields{membership.URN}
	status := member.get(establishment.Status)
	// An academy trust keeps its members when it closes, so a move out of one can be undone.
	isStaying := tie.stored != nil && register.IsAcademyTrustType(of.get(group.Type)) && of.get(group.Status) == register.GroupClosed
	switch {
	case isOver(of) && !isStaying:
		t.refuse(tie, fields{membership.UID}, "%s is not open.", of)
	case !t.suits(member, of):
		t.refuse(tie, named, "%s, of type %s, cannot join a group of type %s.", member, t.label(member, establishment.Type), t.label(of, group.Type))
	case !register.IsOpenStatus(status) && (status != register.StatusProposedToOpen || of.get(group.Type) == register.GroupFederation):
		t.refuse(tie, named, "%s is not open.", member)
	case !sharesAuthority(member, of):
		t.refuse(tie, named, "%s is not in the group's local authority.", member)
	}
	for _, other := range t.naming(membership.URN, member.key.ID) {
		rival := t.get(register.Groups, other.key.Other)
		if rival != of && isCurrent(other) && !isOver(rival) && exclusiveKind(rival) == exclusiveKind(of) {
			t.blame(tie, Duplicate, rival.key.ID, named, "%s must first leave %s.", member, rival)
		}
	}
}

// checkOverlaps keeps apart the spells in one group, and those in academy trusts. An overlap that was there
// before is not the fault of a change that leaves it.
func (t *trial) checkOverlaps(tie *record) {
	for _, other := range t.naming(membership.URN, tie.key.ID) {
		isOld := tie.stored != nil && other.stored != nil && register.SpanOf(tie.stored).Overlaps(register.SpanOf(other.stored))
		if isOld || !t.excludes(tie, other) || !span(tie).Overlaps(span(other)) {
			continue
		}
		member, rival := t.get(register.Establishments, tie.key.ID), t.get(register.Groups, other.key.Other)
		switch named := (fields{membership.JoinedDate, membership.LeftDate}); {
		case !isCurrent(tie) || !isCurrent(other):
			t.refuse(tie, named, "%s was in %s %s, and the two spells would overlap.", member, rival, describeSpan(span(other)))
		case tie.key.Other == other.key.Other:
			t.blame(tie, Duplicate, 0, fields{membership.URN}, "%s is in %s already.", member, rival)
		case isOver(rival):
			t.blame(tie, Duplicate, rival.key.ID, fields{membership.URN}, "%s must first leave %s.", member, rival)
		}
	}
}

// excludes reports whether two of an establishment's spells may not overlap.
func (t *trial) excludes(tie, other *record) bool {
	isTrust := func(r *record) bool {
		of := t.get(register.Groups, r.key.Other)
		return register.IsAcademyTrustType(of.get(group.Type)) && of.get(group.Status) != register.GroupCreatedInError
	}
	return other != tie && other.exists() && (other.key.Other == tie.key.Other || isTrust(tie) && isTrust(other))
}

func span(tie *record) register.Span {
	return register.Span{Joined: tie.date(membership.JoinedDate), Left: tie.date(membership.LeftDate)}
}

func describeSpan(s register.Span) string {
	switch {
	case s.Joined == "" && s.Left == "":
		return "throughout"
	case s.Joined == "":
		return "until " + s.Left.Long()
	case s.Left == "":
		return "from " + s.Joined.Long()
	default:
		return "from " + s.Joined.Long() + " to " + s.Left.Long()
	}
}

func exclusiveKind(of *record) string { return register.ExclusiveKind(of.get(group.Type)) }

func (t *trial) suits(member, of *record) bool {
	kind := member.get(establishment.Type)
	switch family := rules.EstablishmentFamily(kind, t.codes); t.family(of) {
	case rules.AcademyTrust:
		return family == rules.Academy && (kind == typeSecureAcademy || of.get(group.Type) != register.GroupSecureAcademyTrust)
	case rules.SchoolGroup:
		return family == rules.Maintained
	case rules.CentreGroup:
		return kind == typeChildrensCentre
	default:
		return false
	}
}

func sharesAuthority(member, of *record) bool {
	authority := of.get(group.LocalAuthority)
	return authority == "" || authority == member.get(establishment.LocalAuthority)
}

// checkComposition judges a group's members as a whole, and blames the record that changed them.
func (t *trial) checkComposition(of, changed *record) {
	named := fields{membership.URN, membership.LeftDate, membership.IsLeadCentre}
	if changed == of {
		named = fields{group.Type}
	}
	if isOver(of) {
		return
	}
	members := t.members(of)
	if t.dissolves(of) && len(members) < 2 && (changed == of || !isCurrent(changed)) {
		// A federation's schools may leave one by one, and it closes with the last.
		if changed != of && of.get(group.Type) == register.GroupFederation {
			t.warn(changed, named, "%s will have only one member.", of)
		} else {
			t.refuse(changed, named, "%s needs at least two members.", of)
		}
	}
	if kind := of.get(group.Type); len(members) > 1 && (changed == of || isJoining(changed)) &&
		(kind == register.GroupSingleAcademyTrust || kind == register.GroupSecureAcademyTrust) {
		t.refuse(changed, named, "%s can have only one academy.", of)
	}
	if leads := slices.DeleteFunc(members, func(tie *record) bool { return !isLead(tie) }); t.family(of) == rules.CentreGroup && len(leads) != 1 {
		// Official files name no lead, and a group without one can still gain and lose other members.
		if len(leads) > 1 || changed == of || changed.was(membership.IsLeadCentre) == "true" {
			t.refuse(changed, named, "%s needs exactly one lead centre.", of)
		}
	}
}
