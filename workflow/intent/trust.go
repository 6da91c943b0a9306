package intent

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

// TrustMove takes an academy out of its trust and into another, and perhaps under another sponsor.
type TrustMove struct {
	URN, TrustUID, SponsorUID int
	Date                      register.Date
}

// Plan implements [request.Intent].
func (m TrustMove) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := begin(planning, m.Date)
	if err != nil {
		return err
	}
	p.holdUntil(m.Date)
	ties, err := LoadTies(ctx, p.Records, m.URN)
	if err != nil {
		return err
	}
	trust, err := p.academyTrust(ctx, m.TrustUID)
	if err != nil {
		return err
	}
	if ties.Current(m.URN, m.TrustUID) != nil {
		return fault.Invalid("trustUid", "Establishment %d is already in that trust.", m.URN)
	}
	if err := m.join(p, ties, trust); err != nil || m.SponsorUID == 0 {
		return err
	}
	sponsor, err := p.sponsor(ctx, m.SponsorUID)
	if err != nil {
		return err
	}
	return m.join(p, ties, sponsor)
}

func (m TrustMove) join(p plan, ties *Ties, joining register.Values) error {
	leaving, cause := ties.MakeWay(m.URN, joining, m.Date)
	if cause != nil {
		return cause
	}
	p.Add(leaving...)
	if uid := joining.Int(group.UID); ties.Current(m.URN, uid) == nil {
		p.Add(workflow.Create(register.Memberships, latestSpell(m.URN, uid), workflow.Edit{Field: membership.JoinedDate, Value: string(m.Date)}))
	}
	return nil
}

// TrustConversion closes a single-academy trust, and opens a multi-academy trust with a new UID, the same
// company and the same academy.
type TrustConversion struct {
	UID  int
	Date register.Date
	// Values outrank those that the new trust would inherit.
	Values []workflow.Edit
	// CopyGovernors appoints the present trustees, members and officers to the new trust. Those who lack
	// something that a new appointment needs are left out, and the change set's note says who.
	CopyGovernors bool
}

// Plan implements [request.Intent].
func (c TrustConversion) Plan(ctx context.Context, planning *request.Planning) error {
	p, err := begin(planning, c.Date)
	if err != nil {
		return err
	}
	p.holdUntil(c.Date)
	single, err := p.Record(ctx, register.Groups, c.UID)
	if err != nil {
		return err
	}
	if single.Get(group.Type) != register.GroupSingleAcademyTrust || single.Get(group.Status) != register.GroupOpen || single.Get(group.CloseDate) != "" {
		return fault.Invalid("uid", "Group %d is not an open single-academy trust.", c.UID)
	}
	values := draft(slices.Clone(c.Values))
	if values.offer(group.Type, register.GroupMultiAcademyTrust); values.get(group.Type, p.Codes) != register.GroupMultiAcademyTrust {
		return fault.Invalid(group.Type.Name, "The new group is a multi-academy trust.")
	}
	for _, field := range register.Groups.Fields {
		if !field.IsKey() && field != group.Status {
			values.inherit(single, p.Codes, field)
		}
	}
	p.Add(workflow.Create(register.Groups, register.Key{ID: newRecord}, values...))
	p.edit(c.UID, group.CloseDate, string(c.Date))
	if err := p.link(ctx, register.GroupLinks, register.Key{ID: newRecord, Other: c.UID}, register.LinkPredecessor, c.Date); err != nil {
		return err
	}

	academies, err := c.moveAcademies(ctx, p)
	if err != nil || !c.CopyGovernors {
		return err
	}
	return c.copyGovernors(ctx, p, academies)
}

func (c TrustConversion) moveAcademies(ctx context.Context, p plan) (urns []int, err error) {
	ties, err := p.Records.Naming(ctx, membership.UID, c.UID)
	if err != nil {
		return nil, err
	}
	for _, tie := range ties {
		if tie.Get(membership.LeftDate) != "" {
			continue
		}
		key := register.Memberships.KeyOf(tie)
		p.Add(workflow.Set(key, membership.LeftDate, string(c.Date)))
		academy, err := p.Record(ctx, register.Establishments, key.ID)
		if err != nil {
			return nil, err
		}
		if academy.Get(establishment.Status) != register.StatusClosed {
			urns = append(urns, key.ID)
			p.Add(workflow.Create(register.Memberships, register.Key{ID: key.ID, Other: newRecord}, workflow.Edit{Field: membership.JoinedDate, Value: string(c.Date)}))
		}
	}
	return urns, nil
}

// trustRoles gives the role in a multi-academy trust of each one that governs a single-academy trust.
var trustRoles = map[string]string{"3": "3", "4": "4", "5": "5", "6": "6", "7": "7", "24": "18"}

// copyGovernors looks at the academy too, where a single-academy trust's appointments are usually held.
func (c TrustConversion) copyGovernors(ctx context.Context, p plan, academies []int) error {
	onTrust, err := p.Records.Naming(ctx, governor.UID, c.UID)
	if err != nil {
		return err
	}
	onAcademy, err := p.Records.Naming(ctx, governor.URN, academies...)
	if err != nil {
		return err
	}
	var copies []workflow.Change
	for _, held := range slices.Concat(onTrust, onAcademy) {
		if trustRoles[held.Get(governor.Role)] == "" || !register.TermReaches(held, c.Date) {
			continue
		}
		values := draft{{Field: governor.UID, Value: strconv.Itoa(newRecord)}, {Field: governor.Role, Value: trustRoles[held.Get(governor.Role)]}}
		for _, field := range register.Governors.Fields {
			text, err := p.Keyring.Open(field, held.Get(field))
			if err != nil {
				return err
			}
			if !field.IsKey() && !field.Derived && field != governor.URN {
				values.offer(field, text)
			}
		}
		copies = append(copies, workflow.Create(register.Governors, register.Key{ID: -held.Int(governor.GID)}, values...))
	}

	verdicts, err := p.Check(ctx, slices.Concat(copies, p.Changes))
	if err != nil {
		return err
	}
	var leftOut []string
	for i, appointment := range copies {
		if verdicts[i].Result == request.Fails {
			leftOut = append(leftOut, strconv.Itoa(-appointment.Key.ID))
		} else {
			p.Add(appointment)
		}
	}
	if len(leftOut) > 0 {
		p.Note += "\nThese appointments lack details that a new one needs, and are not copied: GID " + strings.Join(leftOut, ", ") + "."
	}
	return nil
}
