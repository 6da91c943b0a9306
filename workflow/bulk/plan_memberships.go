package bulk

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/intent"
)

var (
	group      = register.GroupField
	membership = register.MembershipField
)

// directory finds groups as people name them.
type directory struct {
	byUID map[int]register.Values
	// byName holds group IDs too.
	byName map[string][]int
}

func (p *planner) loadGroups(ctx context.Context) error {
	p.groups = &directory{byUID: map[int]register.Values{}, byName: map[string][]int{}}
	return p.desk.Records.Each(ctx, []*register.Field{group.UID, group.Name, group.GroupID, group.Type, group.Status}, func(values register.Values) {
		uid := values.Int(group.UID)
		p.groups.byUID[uid] = values
		for _, name := range []string{values.Get(group.Name), values.Get(group.GroupID)} {
			if key := typed.Key(name); key != "" {
				p.groups.byName[key] = append(p.groups.byName[key], uid)
			}
		}
	})
}

// groupIn returns the one group on which a row's columns of a role agree, or zero.
func (p *planner) groupIn(r *row, wanted role) int {
	var candidates []int
	last := 0
	for i, c := range p.columns {
		text := r.cell(i)
		if c.role != wanted || text == "" {
			continue
		}
		matches := slices.Clone(p.groups.byName[typed.Key(text)])
		if uid, err := typed.Int(text); err == nil && p.groups.byUID[int(uid)] != nil {
			matches = []int{int(uid)}
		}
		if len(matches) == 0 {
			r.refuse(fault.NotFound, i+1, "%.100q is not the UID, group ID or name of a group.", text)
			return 0
		}
		if last != 0 {
			matches = slices.DeleteFunc(matches, func(uid int) bool { return !slices.Contains(candidates, uid) })
		}
		if len(matches) == 0 {
			r.refuse(fault.BadInput, i+1, "This is not the group that column %s gives. Make them agree, or leave one blank.", columnName(last))
			return 0
		}
		candidates, last = matches, i+1
	}
	if last == 0 {
		return 0
	}
	return p.groups.choose(r, candidates, last, wanted == holdsSponsor || typed.Key(p.header[last-1]) == typed.Key(sponsorHeader))
}

// choose prefers an open group to a closed one of the same name, and a trust to its sponsor, unless that is wanted.
func (d *directory) choose(r *row, candidates []int, column int, wantsSponsor bool) int {
	for _, isUnlikely := range []func(int) bool{
		func(uid int) bool { return !register.IsOpenGroupStatus(d.byUID[uid].Get(group.Status)) },
		func(uid int) bool { return (d.byUID[uid].Get(group.Type) == register.GroupSponsor) != wantsSponsor },
	} {
		if likely := slices.DeleteFunc(slices.Clone(candidates), isUnlikely); len(likely) > 0 {
			candidates = likely
		}
	}
	if len(candidates) == 1 {
		return candidates[0]
	}
	slices.Sort(candidates)
	uids := make([]string, len(candidates))
	for i, uid := range candidates {
		uids[i] = strconv.Itoa(uid)
	}
	r.refuse(fault.BadInput, column, "More than one group has that name (UIDs %s). Give the UID.", strings.Join(uids, ", "))
	return 0
}

// planMemberships edits the spells that exist, and starts the others.
func (p *planner) planMemberships(ctx context.Context) error {
	if err := p.loadGroups(ctx); err != nil {
		return err
	}
	urns, entries := make([]int, len(p.rows)), make([][]entry, len(p.rows))
	for i, r := range p.rows {
		r.urn, entries[i] = takeKey(r, p.entries(r), membership.URN, true)
		if r.uid = p.groupIn(r, holdsGroup); r.uid == 0 && !r.hasError() {
			r.refuse(fault.BadInput, 0, "The row names no group.")
		}
		urns[i] = r.urn
	}
	ties, err := intent.LoadTies(ctx, p.desk.Records, urns...)
	if err != nil {
		return err
	}
	keys, spells := make([]register.Key, len(p.rows)), make([]register.Values, len(p.rows))
	for i, r := range p.rows {
		known := ties.Spells(r.urn, r.uid)
		keys[i] = register.Key{ID: r.urn, Other: r.uid, Spell: known.Next()}
		if spells[i] = spellMeant(known, entries[i]); spells[i] != nil {
			keys[i] = register.Memberships.KeyOf(spells[i])
		}
		entries[i] = slices.DeleteFunc(entries[i], func(e entry) bool { return e.field == membership.Spell })
	}
	records, err := p.loadCurrent(ctx, p.desk, keys)
	if err != nil {
		return err
	}
	said := map[register.Key][]statement{}
	for i, r := range p.rows {
		if r.hasError() {
			continue
		}
		key := keys[i]
		earlier, isRepeat := said[key]
		differing := p.differences(r, entries[i], records[key], &earlier, p.desk.Codes)
		switch said[key] = earlier; {
		case spells[i] != nil:
			r.set(workflow.ActionUpdate, register.Memberships, key, differing)
		case isRepeat:
			r.refuse(fault.BadInput, 0, "An earlier row starts this membership.")
		default:
			p.startSpell(r, key, differing, ties)
		}
	}
	return nil
}

// statedIn returns a row's canonical text for a field. The change-request service refuses what cannot be read.
func statedIn(entries []entry, field *register.Field) (value string, isStated bool) {
	i := slices.IndexFunc(entries, func(e entry) bool { return e.field == field })
	if i < 0 {
		return "", false
	}
	value, _ = field.Clean(entries[i].text)
	return value, true
}

// spellMeant returns the spell that a row is about, or nil if its dates are clear of them all, and so begin another.
func spellMeant(known register.Spells, entries []entry) register.Values {
	number, _ := statedIn(entries, membership.Spell)
	joined, _ := statedIn(entries, membership.JoinedDate)
	left, _ := statedIn(entries, membership.LeftDate)
	stated := register.Span{Joined: register.Date(joined), Left: register.Date(left)}
	for _, isMeant := range []func(register.Values) bool{
		func(spell register.Values) bool {
			span := register.SpanOf(spell)
			return spell.Get(membership.Spell) == number && (left != "" || span.Left == "" || stated.Joined < span.Left)
		},
		func(spell register.Values) bool { return joined == "" || spell.Get(membership.JoinedDate) == joined },
		func(spell register.Values) bool { return register.SpanOf(spell).Overlaps(stated) },
	} {
		if meant := slices.DeleteFunc(slices.Clone(known), func(spell register.Values) bool { return !isMeant(spell) }); len(meant) > 0 {
			return meant.Latest()
		}
	}
	return nil
}

func (p *planner) startSpell(r *row, key register.Key, entries []entry, ties *intent.Ties) {
	day, statesJoining := statedIn(entries, membership.JoinedDate)
	joined := register.Date(day)
	if !statesJoining {
		joined = cmp.Or(p.effective, p.desk.Today)
		entries = append(entries, entry{field: membership.JoinedDate, value: string(joined)})
	}
	r.set(workflow.ActionCreate, register.Memberships, key, entries)
	left, _ := statedIn(entries, membership.LeftDate)
	if left != "" || joined == "" {
		return
	}
	leaving, cause := ties.MakeWay(r.urn, p.groups.byUID[r.uid], joined)
	if cause != nil {
		r.refuse(cause.Code, 0, "%s", cause.Message)
	}
	r.add(leaving...)
}
