package request

import (
	"cmp"
	"context"
	"strconv"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// Intent is something that a steward wants done, whose items depend on what the register holds.
// An intent is plain data, so that a repeated call can be recognised.
type Intent interface {
	plan(ctx context.Context, s *session, p *Proposal) error
}

func (s *session) record(ctx context.Context, table *register.Table, key register.Key) (register.Values, error) {
	values, err := workflow.Records{DB: s.db}.Get(ctx, table, key)
	if err == nil && values == nil {
		err = fault.New(fault.NotFound, "There is no %s.", table.Describe(key))
	}
	return values, err
}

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

func (l Link) plan(ctx context.Context, s *session, p *Proposal) error {
	table, back := linkTable(l.OfGroups), register.Key{ID: l.Key.Other, Other: l.Key.ID}
	date := Value{"establishedDate", string(l.Date)}
	p.Indivisible, p.Items = true, append(p.Items, Create(table, l.Key, Value{"type", l.Type}, date))
	if code, err := s.codes.Find(table.Field("type").List, l.Type); err == nil && l.ReverseType == "" {
		l.ReverseType = validate.ReverseLinkType(code.Code)
	}
	if l.OneWay || l.ReverseType == "" || back == l.Key {
		return nil
	}
	existing, err := workflow.Records{DB: s.db}.Get(ctx, table, back)
	if existing == nil {
		p.Items = append(p.Items, Create(table, back, Value{"type", l.ReverseType}, date))
	}
	return err
}

// Unlink removes a link and, unless it is OneWay, any link back.
type Unlink struct {
	OfGroups bool
	Key      register.Key
	OneWay   bool
}

func (u Unlink) plan(ctx context.Context, s *session, p *Proposal) error {
	table, back := linkTable(u.OfGroups), register.Key{ID: u.Key.Other, Other: u.Key.ID}
	p.Indivisible, p.Items = true, append(p.Items, Remove(table, u.Key))
	existing, err := workflow.Records{DB: s.db}.Get(ctx, table, back)
	if existing != nil && !u.OneWay && back != u.Key {
		p.Items = append(p.Items, Remove(table, back))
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

func (j Join) values(s *session, p *Proposal) []Value {
	field := register.MembershipField
	values := []Value{{field.JoinedDate.Name, string(cmp.Or(j.Date, p.EffectiveDate, s.today))}, {Field: field.IsLeadCentre.Name}}
	if j.AsLead {
		values[1].Text = "true"
	}
	return values
}

func (j Join) plan(ctx context.Context, s *session, p *Proposal) error {
	field, key := register.MembershipField, register.Key{ID: j.URN, Other: j.UID}
	ties, err := workflow.Records{DB: s.db}.Naming(ctx, field.UID, j.UID)
	if err != nil {
		return err
	}
	values := j.values(s, p)
	joining := []Item{Create(register.Memberships, key, values...)}
	for _, tie := range ties {
		switch other := register.Memberships.KeyOf(tie); {
		case other == key && tie.Get(field.LeftDate) != "":
			joining = Edits(register.Memberships, key, append(values, Value{Field: field.LeftDate.Name})...)
		case other == key && j.AsLead:
			joining = Edits(register.Memberships, key, values[1])
		case j.AsLead && tie.Get(field.IsLeadCentre) == "true":
			p.Items = append(p.Items, Edit(register.Memberships, other, field.IsLeadCentre.Name, ""))
		}
	}
	p.Indivisible, p.Items = true, append(p.Items, joining...)
	return nil
}

// Found creates a group with its first members, whose UID is ignored.
type Found struct {
	Values  []Value
	Members []Join
}

//nolint:unparam // The signature is Intent's.
func (f Found) plan(_ context.Context, s *session, p *Proposal) error {
	const uid = -1
	p.Indivisible, p.Items = true, append(p.Items, Create(register.Groups, register.Key{ID: uid}, f.Values...))
	for _, member := range f.Members {
		p.Items = append(p.Items, Create(register.Memberships, register.Key{ID: member.URN, Other: uid}, member.values(s, p)...))
	}
	return nil
}

// Leave ends a membership. A future date is also the effective date, as a member counts as gone once it has one.
type Leave struct {
	URN, UID int
	Date     register.Date
}

//nolint:unparam // The signature is Intent's.
func (l Leave) plan(_ context.Context, s *session, p *Proposal) error {
	date := cmp.Or(l.Date, p.EffectiveDate, s.today)
	if date > s.today {
		p.EffectiveDate = max(p.EffectiveDate, date)
	}
	p.Items = append(p.Items, Edit(register.Memberships, register.Key{ID: l.URN, Other: l.UID}, register.MembershipField.LeftDate.Name, string(date)))
	return nil
}

// Replace ends an appointment, and starts another in the same role on the next day.
type Replace struct {
	GID     int
	EndDate register.Date
	// Successor holds the new appointment's own values.
	Successor []Value
	// ContinueUntil, if it is set, gives an outgoing chair an ordinary appointment that ends then.
	ContinueUntil register.Date
}

func (r Replace) plan(ctx context.Context, s *session, p *Proposal) error {
	field, key := register.GovernorField, register.Key{ID: r.GID}
	outgoing, err := s.record(ctx, register.Governors, key)
	if err != nil {
		return err
	}
	appoint := func(role string, values ...Value) Item {
		return Create(register.Governors, register.Key{}, append([]Value{
			{field.URN.Name, outgoing.Get(field.URN)}, {field.UID.Name, outgoing.Get(field.UID)},
			{field.Role.Name, role}, {field.AppointedDate.Name, string(r.EndDate.AddDate(0, 0, 1))},
		}, values...)...)
	}
	p.Indivisible = true
	p.Items = append(p.Items, Edit(register.Governors, key, field.TermEndDate.Name, string(r.EndDate)), appoint(outgoing.Get(field.Role), r.Successor...))
	if r.ContinueUntil == "" {
		return nil
	}
	ordinary := validate.OrdinaryRole(outgoing.Get(field.Role))
	if ordinary == "" {
		return fault.Invalid("continueUntil", "Only a chair can continue in an ordinary role.")
	}
	carried := []Value{{field.TermEndDate.Name, string(r.ContinueUntil)}}
	for _, kept := range []*register.Field{field.Title, field.Forename, field.MiddleName, field.Surname, field.AppointingBody} {
		carried = append(carried, Value{kept.Name, outgoing.Get(kept)})
	}
	p.Items = append(p.Items, appoint(ordinary, carried...))
	return nil
}

// Share gives academies an appointment each from one in their trust's pool. Its dates are the default.
type Share struct {
	GID                        int
	URNs                       []int
	AppointedDate, TermEndDate register.Date
}

func (h Share) plan(ctx context.Context, s *session, p *Proposal) error {
	field := register.GovernorField
	pooled, err := s.record(ctx, register.Governors, register.Key{ID: h.GID})
	if err != nil {
		return err
	}
	for _, urn := range h.URNs {
		p.Items = append(p.Items, Create(register.Governors, register.Key{},
			Value{field.URN.Name, strconv.Itoa(urn)}, Value{field.SharedFromGID.Name, strconv.Itoa(h.GID)},
			Value{field.AppointedDate.Name, cmp.Or(string(h.AppointedDate), pooled.Get(field.AppointedDate))},
			Value{field.TermEndDate.Name, cmp.Or(string(h.TermEndDate), pooled.Get(field.TermEndDate))}))
	}
	return nil
}
