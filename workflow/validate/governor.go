package validate

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
)

var (
	// sharedDetails are kept on the trust's appointment, and copied to each academy's.
	sharedDetails = fields{governor.Title, governor.Forename, governor.MiddleName, governor.Surname, governor.AppointingBody}
	term          = fields{governor.TermEndDate, governor.AppointedDate}
)

// Roles returns the codes of the roles open to a governor whom the changes name, or nil if all are.
func (w *World) Roles(ctx context.Context, key register.Key) ([]string, error) {
	err := w.loadNeighbours(ctx)
	return w.rolesAt(w.bodyOf(w.get(register.Governors, key.ID))).Choices, err
}

func (t *trial) followGovernor(r *record) {
	if pooled := t.get(register.Governors, r.number(governor.SharedFromGID)); r.isCreated && pooled.exists() {
		if !r.given(governor.Role) {
			t.derive(r, governor.Role, t.book.Role(pooled.get(governor.Role)).SharedAs, r.cause)
		}
		for _, field := range sharedDetails {
			t.derive(r, field, pooled.get(field), r.cause)
		}
	}
	for _, share := range t.naming(governor.SharedFromGID, r.key.ID) {
		if share.exists() {
			t.followIntoShare(r, share)
		}
	}
}

func (t *trial) followIntoShare(pooled, share *record) {
	if pooled.isRemoved {
		t.warn(pooled, fields{governor.GID}, "The appointments shared from this one will be deleted too.")
		t.touch(share, pooled.cause)
		share.isRemoved = true
		t.Changes = append(t.Changes, workflow.Change{
			Action: workflow.ActionErase, Table: share.table, Key: share.key, RequestID: t.Changes[pooled.cause].RequestID,
		})
		return
	}
	for _, field := range sharedDetails {
		if pooled.changed(field) {
			t.derive(share, field, pooled.get(field), pooled.causeOf(field))
		}
	}
	ends, own := pooled.get(governor.TermEndDate), share.get(governor.TermEndDate)
	if pooled.changed(governor.TermEndDate) && ends != "" && (own == "" || own > ends) {
		t.derive(share, governor.TermEndDate, ends, pooled.causeOf(governor.TermEndDate))
	}
}

func (t *trial) checkGovernor(r *record) {
	if r.isRemoved {
		return
	}
	if r.isCreated && (r.get(governor.URN) == "") == (r.get(governor.UID) == "") {
		t.refuse(r, fields{governor.URN}, "A governor belongs to one establishment or one group.")
		return
	}
	code, body := r.get(governor.Role), t.bodyOf(r)
	t.require(r, governor.Role, governor.Surname, governor.AppointedDate)
	if !t.book.Role(code).IsOrganisation {
		t.require(r, governor.Forename)
	}
	if r.changed(governor.Role) && code != "" && !t.rolesAt(body).Allows(code) {
		t.refuse(r, fields{governor.Role}, "%s has no role %s.", body, t.label(r, governor.Role))
	}
	if r.changed(term...) && r.get(governor.TermEndDate) != "" && r.get(governor.TermEndDate) <= r.get(governor.AppointedDate) {
		t.refuse(r, term, "The term must end after the date of appointment.")
	}
	if born := r.edit(governor.BirthDate); born != nil && register.Date(born.value) >= t.Today {
		t.refuse(r, fields{governor.BirthDate}, "The date of birth must be in the past.")
	}
	t.checkTermAtClosed(r, body)
	t.checkRoleNeeds(r, t.book.Role(code))
	t.checkSharing(r, body)
	t.checkColleagues(r, body)
}

func (t *trial) checkRoleNeeds(r *record, role rules.Role) {
	need := func(field *register.Field, others ...*register.Field) {
		if named := append(fields{field, governor.Role}, others...); r.changed(named...) && r.get(field) == "" {
			t.refuse(r, named, "%s needs a value for the role %s.", field.Label, t.label(r, governor.Role))
		}
	}
	if role.NeedsTermEnd && !slices.Contains(exOfficioBodies, r.get(governor.AppointingBody)) {
		need(governor.TermEndDate, governor.AppointingBody)
	}
	if role.NeedsEmail && t.HasPrivateFields {
		need(governor.Email)
	}
	if role.NeedsTelephone && t.HasPrivateFields {
		need(governor.Telephone)
	}
	const notApplicable = "16"
	if body := r.get(governor.AppointingBody); role.IsOfficer && r.changed(governor.AppointingBody, governor.Role) && body != "" && body != notApplicable {
		t.refuse(r, fields{governor.AppointingBody, governor.Role}, "The role %s has no appointing body.", t.label(r, governor.Role))
	}
}

func (t *trial) checkSharing(r, body *record) {
	code, from := r.get(governor.Role), fields{governor.SharedFromGID, governor.Role}
	if r.changed(governor.Role) && slices.ContainsFunc(t.naming(governor.SharedFromGID, r.key.ID), func(share *record) bool {
		return share.exists() && share.get(governor.Role) != t.book.Role(code).SharedAs
	}) && !r.isCreated {
		t.refuse(r, fields{governor.Role}, "An appointment that is shared with academies keeps its role.")
	}
	if r.get(governor.SharedFromGID) == "" {
		if r.changed(governor.Role) && t.book.IsShare(code) {
			t.refuse(r, from, "Appoint a shared governor to the trust first, and then share that appointment.")
		}
		return
	}
	pooled := t.get(register.Governors, r.number(governor.SharedFromGID))
	isInTrust := func(tie *record) bool { return tie.key.Other == pooled.number(governor.UID) && isCurrent(tie) }
	switch {
	case !pooled.exists():
		t.blame(r, fault.NotFound, 0, from, "There is no %s.", pooled.table.Describe(pooled.key))
		return
	case r.changed(governor.Role) && (code == "" || code != t.book.Role(pooled.get(governor.Role)).SharedAs):
		t.refuse(r, from, "%s does not hold a role that can be shared as this one.", pooled)
	case r.isCreated && !slices.ContainsFunc(t.naming(membership.URN, body.key.ID), isInTrust):
		t.refuse(r, fields{governor.URN}, "%s is not in the trust that appointed %s.", body, pooled)
	}
	for _, field := range sharedDetails {
		if r.changed(field) && r.get(field) != pooled.get(field) {
			t.refuse(r, fields{field}, "Change this on the trust's appointment, %s, and every academy's will follow.", pooled)
		}
	}
}

func (t *trial) checkColleagues(r, body *record) {
	colleagues := t.naming(governor.URN, body.key.ID)
	if body.table == register.Groups {
		colleagues = t.naming(governor.UID, body.key.ID)
	}
	code := r.get(governor.Role)
	role, names := t.book.Role(code), fields{governor.Surname, governor.Forename, governor.Role}
	for _, other := range colleagues {
		if other == r || !other.exists() || !overlap(r.get, other.get) {
			continue
		}
		// An overlap that was there before is not the fault of a change that leaves it.
		isOld := r.stored != nil && other.stored != nil && !r.changed(governor.Role) && overlap(r.was, other.was)
		switch {
		case !isOld && role.Post != "" && role.Post == t.book.Role(other.get(governor.Role)).Post:
			t.blame(r, RoleTaken, other.key.ID, append(fields{governor.Role}, term...),
				"%s is %s during that term. End that appointment first, or replace it.", other, t.label(other, governor.Role))
		case !isOld && r.get(governor.SharedFromGID) != "" && r.get(governor.SharedFromGID) == other.get(governor.SharedFromGID):
			t.blame(r, Duplicate, other.key.ID, term, "That appointment is already shared with %s.", body)
		case role.SharedAs != "" && r.changed(names...) && code == other.get(governor.Role) && fullName(r) == fullName(other):
			t.blame(r, Duplicate, other.key.ID, names, "%s has the same name and role.", other)
		case r.changed(slices.Concat(names, term)...) && code == other.get(governor.Role) && fullName(r) == fullName(other) &&
			r.get(governor.AppointedDate) == other.get(governor.AppointedDate):
			t.blame(r, Warning, other.key.ID, names, "Another appointment here has the same name, role and start.")
			continue // A later colleague may be a fault.
		default:
			continue
		}
		return
	}
}

// overlap reports whether two terms share a day. A missing date leaves a term open at that end.
func overlap(a, b func(*register.Field) string) bool {
	endsBefore := func(first, second func(*register.Field) string) bool {
		return first(governor.TermEndDate) != "" && first(governor.TermEndDate) < second(governor.AppointedDate)
	}
	return !endsBefore(a, b) && !endsBefore(b, a)
}

func fullName(r *record) string { return typed.Key(r.get(governor.Forename) + r.get(governor.Surname)) }
