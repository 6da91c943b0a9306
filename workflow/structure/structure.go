// Package structure plans the changes that reshape establishments and trusts.
//
// Each type here is a [request.Planner] of one indivisible change set, so it is previewed, approved and
// applied as a unit, under the same rules as any other request. Its date is the first day of the new
// arrangement: an establishment that makes way closes the day before.
package structure

import (
	"cmp"
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/validate"
)

var (
	establishment = register.EstablishmentField
	group         = register.GroupField
	membership    = register.MembershipField
	governor      = register.GovernorField
)

// Codes in [register.LinkTypes].
const (
	linkMerged      = "1L"
	linkAmalgamated = "6.1"
)

// newRecord stands for the key of the establishment or group that a change creates.
const newRecord = -1

// plan gathers a structural change's items.
type plan struct {
	request.Desk
	*request.Proposal
}

func begin(desk request.Desk, proposal *request.Proposal, date register.Date) (plan, error) {
	if date == "" {
		return plan{}, fault.Invalid("date", "The change needs a date: the day on which the new arrangement opens.")
	}
	proposal.Indivisible = true
	return plan{desk, proposal}, nil
}

func (p plan) add(items ...request.Item) { p.Items = append(p.Items, items...) }

func (p plan) edit(id int, field *register.Field, text string) {
	p.add(request.Edit(field.Table, register.Key{ID: id}, field.Name, text))
}

// holdUntil delays the whole change, for one that the register cannot show in advance.
func (p plan) holdUntil(date register.Date) {
	if date > p.Today {
		p.EffectiveDate = max(p.EffectiveDate, date)
	}
}

// operating returns an establishment that is open, and has no successor yet.
func (p plan) operating(ctx context.Context, urn int, argument string) (register.Values, error) {
	values, err := p.Record(ctx, register.Establishments, urn)
	if err != nil {
		return nil, err
	}
	if !register.IsOpenStatus(values.Get(establishment.Status)) {
		return nil, fault.Invalid(argument, "Establishment %d is not open.", urn)
	}
	if values.Get(establishment.Status) == register.StatusOpen {
		return values, nil
	}
	successors, err := p.linked(ctx, urn, register.DirectionSuccessor)
	if err == nil && len(successors) > 0 {
		return nil, fault.Invalid(argument, "Establishment %d is already closing to make way for establishment %d.", urn, successors[0])
	}
	return values, err
}

// linked returns an establishment's predecessors or successors, from whichever end has the link.
func (p plan) linked(ctx context.Context, urn int, wanted register.LinkDirection) (urns []int, err error) {
	for _, end := range []*register.Field{register.LinkField.URN, register.LinkField.LinkedURN} {
		links, err := p.Records.Naming(ctx, end, urn)
		if err != nil {
			return nil, err
		}
		for _, values := range links {
			key, link := register.Links.KeyOf(values), register.Link{Type: p.Codes.Resolve(register.LinkTypes, values.Get(register.LinkField.Type))}
			if direction := link.Direction(); direction != register.DirectionOther && (direction == wanted) == (key.ID == urn) && key.ID != key.Other {
				urns = append(urns, key.ID+key.Other-urn)
			}
		}
	}
	slices.Sort(urns)
	return slices.Compact(urns), nil
}

// makeWay closes an establishment on the day before its successor takes over, and links the two.
// The reason is a name, because the official list may lack it, and the link's type is the successor's.
func (p plan) makeWay(ctx context.Context, urn, successor int, date register.Date, reason, linkType string) error {
	p.edit(urn, establishment.CloseDate, string(date.AddDate(0, 0, -1)))
	if code, err := p.Codes.Find(register.ReasonsClosed, reason); err == nil {
		p.edit(urn, establishment.ReasonClosed, code.Code)
	}
	return p.link(ctx, register.Links, register.Key{ID: successor, Other: urn}, linkType, date)
}

// link writes both ends, over any link that the two records have.
func (p plan) link(ctx context.Context, table *register.Table, key register.Key, linkType string, date register.Date) error {
	back := register.Key{ID: key.Other, Other: key.ID}
	existing, err := p.Records.GetMany(ctx, table, []register.Key{key, back})
	for i, end := range []register.Key{key, back} {
		values := []request.Value{{Field: "type", Text: []string{linkType, validate.ReverseLinkType(linkType)}[i]}, {Field: "establishedDate", Text: string(date)}}
		if existing[end] == nil {
			p.add(request.Create(table, end, values...))
		} else {
			p.add(request.Edits(table, end, values...)...)
		}
	}
	return err
}

// draft is the values of a record that is to be created. The first value that a field gets stands.
type draft []request.Value

func (d *draft) has(field *register.Field) bool {
	return slices.ContainsFunc(*d, func(v request.Value) bool { return v.Field == field.Name })
}

// get returns a field's canonical value, or "" if it has none that can be read.
func (d *draft) get(field *register.Field, codes *register.Codes) string {
	for _, v := range *d {
		if v.Field == field.Name {
			value, _ := validate.Parse(field, v.Text, codes)
			return value
		}
	}
	return ""
}

func (d *draft) offer(field *register.Field, text string) {
	if text != "" && !d.has(field) {
		*d = append(*d, request.Value{Field: field.Name, Text: text})
	}
}

// inherit offers a record's values, less the irregular ones that imports let in and a new record may not have.
func (d *draft) inherit(from register.Values, codes *register.Codes, fields ...*register.Field) {
	for _, field := range fields {
		if value, cause := validate.Parse(field, from.Get(field), codes); cause == nil && validate.Value(field, value, codes) == nil {
			d.offer(field, value)
		}
	}
}

func checkURNs(urns []int, argument string, least, most int) error {
	if len(urns) < least || len(urns) > most {
		return fault.Invalid(argument, "Give between %d and %d establishments.", least, most)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(urns)))) < len(urns) {
		return fault.Invalid(argument, "An establishment is given twice.")
	}
	return nil
}

// Opening is what is known of an establishment that a change creates.
type Opening struct {
	Date register.Date
	// Values outrank those that the establishment would inherit.
	Values               []request.Value
	TrustUID, SponsorUID int
	// Placeholder tells it from the others in one proposal. It is negative, or zero if there are none.
	Placeholder int
}

func (o Opening) key() int { return cmp.Or(o.Placeholder, newRecord) }

// Memberships returns the items that put it in its trust and under its sponsor, from when it opens or else today.
func (o Opening) Memberships(today register.Date) (items []request.Item) {
	for _, uid := range []int{o.TrustUID, o.SponsorUID} {
		if uid != 0 {
			joined := request.Value{Field: membership.JoinedDate.Name, Text: string(cmp.Or(o.Date, today))}
			items = append(items, request.Create(register.Memberships, register.Key{ID: o.key(), Other: uid}, joined))
		}
	}
	return items
}

func (p plan) open(o Opening, values draft, reason string) error {
	if values.offer(establishment.OpenDate, string(o.Date)); values.get(establishment.OpenDate, p.Codes) != string(o.Date) {
		return fault.Invalid(establishment.OpenDate.Name, "The open date is the date of the change.")
	}
	if code, err := p.Codes.Find(register.ReasonsOpened, reason); err == nil {
		values.offer(establishment.ReasonOpened, code.Code)
	}
	p.add(request.Create(register.Establishments, register.Key{ID: o.key()}, values...))
	p.add(o.Memberships(p.Today)...)
	return nil
}
