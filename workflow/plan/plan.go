// Package plan treats a future closure, opening, conversion, merger, amalgamation or move as one thing, which can be
// listed, moved to another date and called off.
//
// No plan is stored. One that is announced is read from the register, where its records are proposed to open or to
// close, so it is found whether it came by a structural change, a plain edit or an import. One that is held is read
// from the approved requests that await their effective date.
package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/request"
	"github.com/gias-register/gias/workflow/rules"
)

var (
	establishment = register.EstablishmentField
	group         = register.GroupField
	membership    = register.MembershipField
	link          = register.LinkField
	governor      = register.GovernorField
)

// Kind is what a plan brings about.
type Kind string

// The kinds.
const (
	Closure         Kind = "CLOSURE"
	Opening         Kind = "OPENING"
	Conversion      Kind = "CONVERSION"
	Merger          Kind = "MERGER"
	Amalgamation    Kind = "AMALGAMATION"
	GroupMove       Kind = "GROUP_MOVE"
	AuthorityMove   Kind = "AUTHORITY_MOVE"
	TrustConversion Kind = "TRUST_CONVERSION"
)

// Role is what becomes of a record in a plan.
type Role string

// The roles, in the order that a plan lists its parts.
const (
	Closes Role = "CLOSES"
	Opens  Role = "OPENS"
	// Continues is the lead of a merger.
	Continues Role = "CONTINUES"
	Moves     Role = "MOVES"
	// Loses and Gains are groups that an establishment leaves and joins.
	Loses Role = "LOSES"
	Gains Role = "GAINS"
)

var roles = []Role{Closes, Opens, Continues, Moves, Loses, Gains}

// Part is an establishment or a group in a plan.
type Part struct {
	Role  Role
	Table *register.Table
	ID    int
	// Values are the register's, or those that a held plan will create.
	Values register.Values
	// IsStored is false until a held plan has created the record.
	IsStored bool

	subject rules.Subject
	// isWithheld marks a part of a held plan whose requests the viewer may not see.
	isWithheld bool
}

// Name returns the record's.
func (p Part) Name() string { return p.Values.Get(p.Table.Field("name")) }

func (p Part) key() register.Key { return register.Key{ID: p.ID} }

// dateField is the one that says when the record opens or closes.
func (p Part) dateField() *register.Field {
	switch {
	case p.Role == Closes:
		return p.Table.Field("closeDate")
	case p.Table == register.Groups && p.Values.Get(group.OpenDate) == "" && p.Values.Get(group.IncorporatedDate) != "":
		return group.IncorporatedDate
	default:
		return p.Table.Field("openDate")
	}
}

func (p Part) date() register.Date { return register.Date(p.Values.Get(p.dateField())) }

// id names an announced plan by one of the records that open or close in it.
func (p Part) id() string {
	name := map[Role]string{Opens: "opening", Closes: "closure"}[p.Role]
	if p.Table == register.Groups {
		name = "group-" + name
	}
	return fmt.Sprintf("%s-%d", name, p.ID)
}

// Plan is a change to come.
type Plan struct {
	// ID stays the same when the plan is moved.
	ID    string
	Kind  Kind
	Title string
	// Date is a closure's last day, and otherwise the first day of the new arrangement. An announced plan may have none.
	Date  register.Date
	Parts []Part
	// IsOverdue marks an announced plan whose date has come with no effect, as when an official file still shows it.
	IsOverdue bool
	// HeldIn is the change set whose requests are the plan, or nil if it is announced.
	HeldIn *request.Set
	// Pending are the sets that would move it or call it off, and await a decision.
	Pending             []*request.Set
	CanMove, CanCallOff bool

	held []*request.Request
	// links are between an announced plan's parts. Joining and leaving are the spells that it begins and ends.
	links, joining, leaving []register.Values
	// otherLinks join a part that opens to an establishment outside the plan.
	otherLinks []register.Values
	// authority is where an [AuthorityMove] goes.
	authority string
}

// add gives a record its first role only. An establishment that opens also joins its trust, but does not move.
func (p *Plan) add(part Part) {
	if !p.has(part.Table, part.ID) {
		p.Parts = append(p.Parts, part)
	}
}

func (p *Plan) has(table *register.Table, id int) bool {
	return slices.ContainsFunc(p.Parts, func(part Part) bool { return part.Table == table && part.ID == id })
}

func (p *Plan) those(role Role) []Part {
	return slices.DeleteFunc(slices.Clone(p.Parts), func(part Part) bool { return part.Role != role })
}

// classify orders the parts, and says from them what kind of plan this is.
func (p *Plan) classify(codes *register.Codes) {
	slices.SortFunc(p.Parts, func(a, b Part) int {
		return cmp.Or(slices.Index(roles, a.Role)-slices.Index(roles, b.Role), strings.Compare(a.Table.Name, b.Table.Name), a.ID-b.ID)
	})
	isAcademy := func(part Part) bool {
		return rules.EstablishmentFamily(part.Values.Get(establishment.Type), codes) == rules.Academy
	}
	switch closing, opening := p.those(Closes), p.those(Opens); {
	case len(opening) > 0 && len(closing) == 0:
		p.Kind = Opening
	case len(opening) > 0 && (opening[0].Table == register.Groups || closing[0].Table == register.Groups):
		p.Kind = TrustConversion
	case len(opening) > 0 && len(closing) > 1:
		p.Kind = Amalgamation
	case len(opening) > 0 && isAcademy(opening[0]) && !isAcademy(closing[0]):
		p.Kind = Conversion
	case len(opening) > 0:
		p.Kind = Opening
	case len(closing) > 0 && len(p.those(Continues)) > 0:
		p.Kind = Merger
	case len(closing) > 0:
		p.Kind = Closure
	case p.authority != "":
		p.Kind = AuthorityMove
	default:
		p.Kind = GroupMove
	}
}

// dateFrom dates the plan by its parts: the first to open, or else the first to close.
func (p *Plan) dateFrom(date func(Part) register.Date) {
	opening, closing := p.those(Opens), p.those(Closes)
	if len(opening) > 0 && p.Kind != TrustConversion {
		p.Date = date(opening[0])
	}
	if p.Date != "" || len(closing) == 0 {
		return
	}
	if p.Date = date(closing[0]); p.Date != "" && p.Kind != Closure && closing[0].Table == register.Establishments {
		p.Date = p.Date.AddDate(0, 0, 1)
	}
}
