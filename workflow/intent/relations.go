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

// Join adds an establishment to a group, or takes back one that has left.
type Join struct {
	URN, UID int
	// Date is by default the effective date, or today.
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
	ties, err := p.Records.Naming(ctx, membership.UID, j.UID)
	if err != nil {
		return err
	}
	key := register.Key{ID: j.URN, Other: j.UID}
	joined, lead := j.values(p)
	joining := workflow.Create(register.Memberships, key, joined, lead)
	for _, tie := range ties {
		switch other := register.Memberships.KeyOf(tie); {
		case other == key && tie.Get(membership.LeftDate) != "":
			joining = workflow.Update(register.Memberships, key, joined, lead, workflow.Edit{Field: membership.LeftDate})
		case other == key && j.AsLead:
			joining = workflow.Update(register.Memberships, key, lead)
		case j.AsLead && tie.Get(membership.IsLeadCentre) == "true":
			p.Add(workflow.Set(other, membership.IsLeadCentre, ""))
		}
	}
	p.Indivisible = true
	p.Add(joining)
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

// Leave ends a membership. A future date is also the effective date, as a member counts as gone once it has one.
type Leave struct {
	URN, UID int
	Date     register.Date
}

// Plan implements [request.Intent].
func (l Leave) Plan(_ context.Context, p *request.Planning) error {
	date := cmp.Or(l.Date, p.EffectiveDate, p.Today)
	plan{p}.holdUntil(date)
	p.Add(workflow.Set(register.Key{ID: l.URN, Other: l.UID}, membership.LeftDate, string(date)))
	return nil
}
