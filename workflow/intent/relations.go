package intent

import (
	"cmp"
	"context"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

// Link joins two establishments or two groups.
type Link struct {
	// OfGroups says that the key holds UIDs.
	OfGroups bool
	Key      register.Key
	// Type says what the second record is to the first. ReverseType is by default the usual one, if there is one.
	Type, ReverseType string
	Date              register.Date
	// OneWay leaves out the link back.
	OneWay bool
}

func linkTable(ofGroups bool) *register.Table {
	if ofGroups {
		return register.GroupLinks
	}
	return register.Links
}

func linkValues(table *register.Table, linkType string, date register.Date) []workflow.Edit {
	return []workflow.Edit{workflow.Named(table, "type", linkType), workflow.Named(table, "establishedDate", string(date))}
}

// Plan implements [request.Intent].
func (l Link) Plan(ctx context.Context, p *request.Planning) error {
	table, back := linkTable(l.OfGroups), register.Key{ID: l.Key.Other, Other: l.Key.ID}
	p.Indivisible = true
	p.Add(workflow.Create(table, l.Key, linkValues(table, l.Type, l.Date)...))
	if code, err := p.Codes.Find(table.Field("type").List, l.Type); err == nil && l.ReverseType == "" {
		l.ReverseType = validate.ReverseLinkType(code.Code)
	}
	if l.OneWay || l.ReverseType == "" || back == l.Key {
		return nil
	}
	existing, err := p.Records.Get(ctx, table, back)
	if existing == nil {
		p.Add(workflow.Create(table, back, linkValues(table, l.ReverseType, l.Date)...))
	}
	return err
}

// Unlink removes a link and, unless it is OneWay, any link back.
type Unlink struct {
	OfGroups bool
	Key      register.Key
	OneWay   bool
}

// Plan implements [request.Intent].
func (u Unlink) Plan(ctx context.Context, p *request.Planning) error {
	table, back := linkTable(u.OfGroups), register.Key{ID: u.Key.Other, Other: u.Key.ID}
	p.Indivisible = true
	p.Add(workflow.Withdraw(table, u.Key))
	existing, err := p.Records.Get(ctx, table, back)
	if existing != nil && !u.OneWay && back != u.Key {
		p.Add(workflow.Withdraw(table, back))
	}
	return err
}

// Join begins a spell of an establishment in a group, and ends one in an academy trust that has closed.
type Join struct {
	URN, UID int
	// Date is by default the effective date, or today. A future one is also the effective date, as a member
	// counts from when it is recorded, unless the spell is part of a planned opening.
	Date register.Date
	// AsLead makes a children's centre its group's lead, in place of any other.
	AsLead bool
}

func (j Join) values(p *request.Planning) (joined, lead workflow.Edit) {
	joined = workflow.Edit{Field: membership.JoinedDate, Value: string(cmp.Or(j.Date, p.EffectiveDate, p.Today))}
	if lead.Field = membership.IsLeadCentre; j.AsLead {
		lead.Value = "true"
	}
	return joined, lead
}

// Plan implements [request.Intent].
func (j Join) Plan(ctx context.Context, p *request.Planning) error {
	members, err := p.Records.Naming(ctx, membership.UID, j.UID)
	if err != nil {
		return err
	}
	joined, lead := j.values(p)
	joining := workflow.Create(register.Memberships, latestSpell(j.URN, j.UID), joined, lead)
	for _, tie := range members {
		switch key, isCurrent := register.Memberships.KeyOf(tie), tie.Get(membership.LeftDate) == ""; {
		case !j.AsLead || !isCurrent:
		case key.ID == j.URN:
			joining = workflow.Update(register.Memberships, key, lead)
		case tie.Get(membership.IsLeadCentre) == "true":
			p.Add(workflow.Set(key, membership.IsLeadCentre, ""))
		}
	}
	p.Indivisible = true
	p.Add(joining)

	member, err := p.Records.Get(ctx, register.Establishments, register.Key{ID: j.URN})
	if err != nil {
		return err
	}
	of, err := p.Records.Get(ctx, register.Groups, register.Key{ID: j.UID})
	if err != nil {
		return err
	}
	date := register.Date(joined.Value)
	if !validate.JoinsOnOpening(member.Get(establishment.Status), of.Get(group.Status)) {
		plan{p}.holdUntil(date)
	}
	return j.leaveClosedTrust(ctx, p, of, date)
}

func (j Join) leaveClosedTrust(ctx context.Context, p *request.Planning, joining register.Values, date register.Date) error {
	if !register.IsAcademyTrustType(joining.Get(group.Type)) {
		return nil
	}
	ties, err := LoadTies(ctx, p.Records, j.URN)
	if err != nil || !ties.isInClosedTrust(j.URN) {
		return err
	}
	leaving, cause := ties.MakeWay(j.URN, joining, date)
	if cause != nil {
		return cause
	}
	p.Add(leaving...)
	return nil
}

// Found creates a group with its first members, whose UID is ignored.
type Found struct {
	Values  []workflow.Edit
	Members []Join
}

// Plan implements [request.Intent].
func (f Found) Plan(_ context.Context, p *request.Planning) error {
	p.Indivisible = true
	p.Add(workflow.Create(register.Groups, register.Key{ID: newRecord}, f.Values...))
	for _, member := range f.Members {
		joined, lead := member.values(p)
		p.Add(workflow.Create(register.Memberships, register.Key{ID: member.URN, Other: newRecord}, joined, lead))
	}
	return nil
}

// Leave ends the latest spell. A future date is also the effective date, as a member counts as gone once it has one.
type Leave struct {
	URN, UID int
	Date     register.Date
}

// Plan implements [request.Intent].
func (l Leave) Plan(_ context.Context, p *request.Planning) error {
	date := cmp.Or(l.Date, p.EffectiveDate, p.Today)
	plan{p}.holdUntil(date)
	p.Add(workflow.Set(latestSpell(l.URN, l.UID), membership.LeftDate, string(date)))
	return nil
}
