package validate

import (
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

var exOfficioBodies = []string{"9", "10"}

func (w *World) bodyOf(appointment *record) *record {
	if urn := appointment.base().Int(governor.URN); urn != 0 {
		return w.get(register.Establishments, urn)
	}
	return w.get(register.Groups, appointment.base().Int(governor.UID))
}

// rolesAt returns the policy on the roles that an establishment or group has.
func (w *World) rolesAt(body *record) *rules.Policy {
	if body.table == register.Groups {
		return w.book.GroupRoles(body.base().Get(group.Type))
	}
	var groupTypes []string
	for _, tie := range w.naming(membership.URN, body.key.ID) {
		if isCurrent(tie) {
			groupTypes = append(groupTypes, w.get(register.Groups, tie.key.Other).base().Get(group.Type))
		}
	}
	return w.book.EstablishmentRoles(body.base().Get(establishment.Type), w.codes, groupTypes...)
}
