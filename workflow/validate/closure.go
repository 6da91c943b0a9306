package validate

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// loadClosures reads what closing or reopening may end or resume: an establishment's terms and spells, and the
// other members of its federation. For a federation that reopens, it is the groups that its members are now in.
func (w *World) loadClosures(ctx context.Context) error {
	var urns, uids []int
	for _, change := range w.changes {
		if touches(change, establishment.Status, establishment.CloseDate) {
			urns = append(urns, change.Key.ID)
		} else if touches(change, group.Status, group.CloseDate) {
			uids = append(uids, change.Key.ID)
		}
	}
	if len(urns)+len(uids) == 0 {
		return nil
	}
	if err := w.loadNaming(ctx, governor.URN, urns); err != nil {
		return err
	}
	if len(uids) > 0 {
		if err := w.loadNaming(ctx, membership.URN, w.ids(register.Establishments, nil)); err != nil {
			return err
		}
	}
	if err := w.loadEnds(ctx, register.Memberships); err != nil {
		return err
	}
	if err := w.loadNaming(ctx, membership.UID, w.ids(register.Groups, w.dissolves)); err != nil {
		return err
	}
	return w.loadEnds(ctx, register.Memberships)
}

func isClosed(r *record) bool { return r.get(establishment.Status) == register.StatusClosed }

func (t *trial) closeDate(r *record) register.Date {
	return cmp.Or(r.date(r.table.Field("closeDate")), t.Today)
}

// followClosure ends the spells and terms of an establishment that closes, moves those ends with its close
// date, and resumes them if it reopens. One that was imported as closed keeps what its files gave it.
func (t *trial) followClosure(r *record) {
	status := r.get(establishment.Status)
	if !r.changed(establishment.Status, establishment.CloseDate) || status == register.StatusCreatedInError {
		return
	}
	cause, isClosing := r.causeOf(establishment.CloseDate, establishment.Status), isClosed(r) && r.changed(establishment.Status)
	for _, tie := range t.naming(membership.URN, r.key.ID) {
		if isClosing && isCurrent(tie) || endedBy(tie, register.LeftOnClosure) {
			t.settleSpell(tie, cause)
		}
	}
	ended, resumed := 0, 0
	for _, holder := range t.naming(governor.URN, r.key.ID) {
		switch {
		case isClosed(r) && (isCutShort(holder) || isClosing && holder.exists() && t.outlasts(holder, t.closeDate(r))):
			t.cutShort(holder, t.closeDate(r), cause)
			ended++
		case isCutShort(holder):
			t.resumeTerm(holder, cause)
			resumed++
		}
	}
	t.tellOfTerms(cause, ended, "ends", "end", " on "+t.closeDate(r).Long())
	t.tellOfTerms(cause, resumed, "resumes", "resume", "")
	if !isClosed(r) && r.changed(establishment.CloseDate) && r.get(establishment.CloseDate) != "" {
		t.foretellClosure(r, cause)
	}
}

// foretellClosure says what the daily job will do when a close date comes.
func (t *trial) foretellClosure(r *record, cause int) {
	closes := t.closeDate(r)
	for _, tie := range t.naming(membership.URN, r.key.ID) {
		if !isCurrent(tie) {
			continue
		}
		of := t.get(register.Groups, tie.key.Other)
		t.tell(cause, "The membership of %s in %s will end on %s.", nameOf(r), nameOf(of), max(closes, span(tie).Joined).Long())
		members := t.members(of)
		isLast := !slices.ContainsFunc(members, func(other *record) bool {
			theirs := t.get(register.Establishments, other.key.ID).date(establishment.CloseDate)
			return theirs == "" || theirs > closes
		})
		if isLast && t.dissolves(of) && !isOver(of) {
			t.tell(cause, "%s will close on %s, with its last member.", nameOf(of), closes.Long())
		}
	}
	ending := 0
	for _, holder := range t.naming(governor.URN, r.key.ID) {
		if holder.exists() && t.outlasts(holder, closes) {
			ending++
		}
	}
	t.tellOfTerms(cause, ending, "will end", "will end", " on "+closes.Long())
}

func (t *trial) tellOfTerms(cause, count int, singular, plural, when string) {
	if count == 1 {
		t.tell(cause, "1 governor's term of office %s%s.", singular, when)
	} else if count > 1 {
		t.tell(cause, "%d governors' terms of office %s%s.", count, plural, when)
	}
}

// tell notes an effect of a change, unless another change has had it.
func (t *trial) tell(cause int, format string, args ...any) {
	if effect := fmt.Sprintf(format, args...); !slices.Contains(t.Effects[cause], effect) {
		t.Effects[cause] = append(t.Effects[cause], effect)
	}
}

func nameOf(r *record) string { return cmp.Or(r.get(r.table.Field("name")), r.String()) }

// settle makes edits that follow from a closure or a reopening. They record what has happened, or put back what
// was there before, so no rule may refuse them.
func (t *trial) settle(r *record, cause int, edits ...workflow.Edit) {
	if !slices.ContainsFunc(edits, func(e workflow.Edit) bool { return r.get(e.Field) != e.Value }) {
		return
	}
	r.isExempt = r.isExempt || !r.isTouched
	t.deriveAll(r, cause, edits...)
}

// endedBy reports whether a spell's leaving date is still the one that a closure gave it.
func endedBy(tie *record, basis string) bool {
	return tie.exists() && tie.get(membership.LeftDateBasis) == basis && (tie.given(membership.LeftDateBasis) || !tie.changed(membership.LeftDate))
}

// settleSpell ends a spell with its establishment or its group, whichever closed first, or resumes it if both are open.
func (t *trial) settleSpell(tie *record, cause int) {
	member, of := t.get(register.Establishments, tie.key.ID), t.get(register.Groups, tie.key.Other)
	was, next, basis := span(tie), register.Span{Joined: span(tie).Joined}, ""
	if isClosed(member) {
		next.Left, basis = max(t.closeDate(member), next.Joined), register.LeftOnClosure
	}
	if closes := max(t.closeDate(of), next.Joined); t.isDissolved(of) && (basis == "" || closes < next.Left) {
		next.Left, basis = closes, register.LeftOnGroupClosure
	}
	if was.Compare(next) < 0 && t.isTaken(tie, next) {
		next, basis = was, ""
	}
	t.settle(tie, cause, workflow.Edit{Field: membership.LeftDate, Value: string(next.Left)}, workflow.Edit{Field: membership.LeftDateBasis, Value: basis})
	switch {
	case next == was:
	case next.Left != "":
		t.tell(cause, "The membership of %s in %s ends on %s.", nameOf(member), nameOf(of), next.Left.Long())
	default:
		t.tell(cause, "The membership of %s in %s resumes.", nameOf(member), nameOf(of))
		if isLead(tie) && slices.ContainsFunc(t.members(of), func(other *record) bool { return other != tie && isLead(other) }) {
			t.settle(tie, cause, workflow.Edit{Field: membership.IsLeadCentre})
		}
	}
}

// isTaken reports whether a spell that has ended cannot grow to a span, because another has come after it.
func (t *trial) isTaken(tie *record, wanted register.Span) bool {
	kind, gained := exclusiveKind(t.get(register.Groups, tie.key.Other)), register.Span{Joined: span(tie).Left, Left: wanted.Left}
	return slices.ContainsFunc(t.naming(membership.URN, tie.key.ID), func(other *record) bool {
		endedWithIt := other.was(membership.LeftDateBasis) == register.LeftOnClosure && endedBy(tie, register.LeftOnClosure)
		return other != tie && other.exists() && !endedWithIt && exclusiveKind(t.get(register.Groups, other.key.Other)) == kind && span(other).Overlaps(gained)
	})
}

// isDissolved reports whether a group has closed in its own right, and so has lost its members.
func (t *trial) isDissolved(of *record) bool {
	return t.dissolves(of) && of.get(group.Status) == register.GroupClosed && !t.isEmptied(of)
}

// isEmptied reports whether a group closed only because its last member went. No change to it may say otherwise.
func (t *trial) isEmptied(of *record) bool {
	if of.isEmptied {
		return true
	}
	if of.was(group.Status) != register.GroupClosed || of.changed(group.CloseDate, group.Status) {
		return false
	}
	last := opening(of)
	for _, tie := range t.naming(membership.UID, of.key.ID) {
		isStaying := tie.stored != nil && tie.was(membership.LeftDate) == "" &&
			t.get(register.Establishments, tie.key.ID).was(establishment.Status) != register.StatusClosed
		if isStaying || tie.was(membership.LeftDateBasis) == register.LeftOnGroupClosure {
			return false
		}
		last = max(last, register.Date(tie.was(membership.LeftDate)))
	}
	return of.date(group.CloseDate) == last
}

// followEmptying closes a federation on the day that its last member leaves or closes, and reopens it if one comes
// back. A group of centres may not lose its last members by leaving, but it does so by their closing.
func (t *trial) followEmptying(of, tie *record) {
	if tie.stored == nil || !t.dissolves(of) || !tie.isRemoved && !tie.changed(membership.LeftDate) {
		return
	}
	isEmptied, hasMembers := t.isEmptied(of), len(t.members(of)) > 0
	hasGone := tie.was(membership.LeftDate) == "" && (of.get(group.Type) == register.GroupFederation || endedBy(tie, register.LeftOnClosure))
	if !isEmptied && (isOver(of) || hasMembers || !hasGone) {
		return
	}
	closes, status := register.Date(""), register.GroupOpen
	if !hasMembers {
		closes, status = t.lastDeparture(of), register.GroupClosed
	}
	if closes > t.Today {
		status = register.GroupProposedToClose
	}
	if of.isEmptied = true; closes == of.date(group.CloseDate) && status == of.get(group.Status) {
		return
	}
	t.settle(of, tie.cause, workflow.Edit{Field: group.CloseDate, Value: string(closes)}, workflow.Edit{Field: group.Status, Value: status})
	if hasMembers {
		t.tell(tie.cause, "%s reopens.", nameOf(of))
	} else {
		t.tell(tie.cause, "%s closes on %s, with its last member.", nameOf(of), closes.Long())
	}
}

func (t *trial) lastDeparture(of *record) register.Date {
	last := opening(of)
	for _, tie := range t.naming(membership.UID, of.key.ID) {
		if tie.isRemoved && tie.was(membership.LeftDate) == "" {
			last = max(last, t.Today)
		} else if tie.exists() {
			last = max(last, span(tie).Left)
		}
	}
	return last
}

// isCutShort reports whether a term's end is still the one that a closure gave it.
func isCutShort(holder *record) bool {
	return holder.exists() && holder.get(governor.IsEndedByClosure) != "" && (holder.given(governor.IsEndedByClosure) || !holder.changed(governor.TermEndDate))
}

// outlasts reports whether a term goes on after a close date, or would be current on the day itself.
func (t *trial) outlasts(holder *record, closes register.Date) bool {
	ends := holder.date(governor.TermEndDate)
	return ends == "" || ends > closes || ends == closes && ends >= t.Today
}

func (t *trial) cutShort(holder *record, closes register.Date, cause int) {
	original := holder.date(governor.TermEndDate)
	if isCutShort(holder) {
		original = holder.date(governor.OriginalEndDate)
	}
	ends := max(closes, holder.date(governor.AppointedDate))
	t.setTermEnd(holder, cause, min(ends, cmp.Or(original, ends)), "true", original)
}

func (t *trial) resumeTerm(holder *record, cause int) {
	ends := holder.date(governor.OriginalEndDate)
	// The trust's own appointment may have been ended meanwhile.
	if shared := t.get(register.Governors, holder.number(governor.SharedFromGID)).date(governor.TermEndDate); shared != "" {
		ends = min(shared, cmp.Or(ends, shared))
	}
	t.setTermEnd(holder, cause, ends, "", "")
}

func (t *trial) setTermEnd(holder *record, cause int, ends register.Date, byClosure string, original register.Date) {
	t.settle(holder, cause, workflow.Edit{Field: governor.TermEndDate, Value: string(ends)},
		workflow.Edit{Field: governor.IsEndedByClosure, Value: byClosure}, workflow.Edit{Field: governor.OriginalEndDate, Value: string(original)})
}

// checkTermAtClosed lets nobody take or regain office at a closed establishment. An imported term may still be shortened.
func (t *trial) checkTermAtClosed(holder, body *record) {
	if body.table != register.Establishments || !isClosed(body) || !holder.changed(governor.TermEndDate) || isCutShort(holder) {
		return
	}
	ends, was := holder.get(governor.TermEndDate), holder.was(governor.TermEndDate)
	isShortened := holder.stored != nil && holder.was(governor.IsEndedByClosure) == "" && ends != "" && (was == "" || ends < was)
	if !isShortened && t.outlasts(holder, t.closeDate(body)) {
		t.refuse(holder, fields{governor.TermEndDate}, "%s has closed, so a term there must have ended by then.", body)
	}
}
