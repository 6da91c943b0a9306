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

// planMemberships edits the memberships that exist, and starts the others.
func (p *planner) planMemberships(ctx context.Context) error {
	if err := p.loadGroups(ctx); err != nil {
		return err
	}
	keys, urns, entries := make([]register.Key, len(p.rows)), make([]int, len(p.rows)), make([][]entry, len(p.rows))
	for i, r := range p.rows {
		r.urn, entries[i] = takeKey(r, p.entries(r), membership.URN, true)
		if r.uid = p.groupIn(r, holdsGroup); r.uid == 0 && !r.hasError() {
			r.refuse(fault.BadInput, 0, "The row names no group.")
		}
		keys[i], urns[i] = register.Key{ID: r.urn, Other: r.uid}, r.urn
	}
	records, err := p.loadCurrent(ctx, p.desk, keys)
	if err != nil {
		return err
	}
	ties, err := intent.LoadTies(ctx, p.desk.Records, urns...)
	if err != nil {
		return err
	}
	said := map[register.Key][]statement{}
	for i, r := range p.rows {
		if r.hasError() {
			continue
		}
		key, record := keys[i], records[keys[i]]
		tie := ties.Membership(key)
		if tie == nil {
			record = nil
		}
		earlier, isRepeat := said[key]
		differing := p.differences(r, entries[i], record, &earlier, p.desk.Codes)
		if said[key] = earlier; tie == nil && isRepeat {
			r.refuse(fault.BadInput, 0, "An earlier row starts this membership.")
		} else {
			p.planMembership(r, tie, differing, ties)
		}
	}
	return nil
}

func (p *planner) planMembership(r *row, tie register.Values, differing []entry, ties *intent.Ties) {
	key := register.Key{ID: r.urn, Other: r.uid}
	stated := func(field *register.Field) (day register.Date, isStated bool) {
		i := slices.IndexFunc(differing, func(e entry) bool { return e.field == field })
		if i < 0 {
			return "", false
		}
		value, _ := field.Clean(differing[i].value) // The change-request service refuses what is not a date.
		return register.Date(value), true
	}
	joined, statesJoining := stated(membership.JoinedDate)
	left, statesLeaving := stated(membership.LeftDate)
	hasLeft := register.Date(tie.Get(membership.LeftDate))
	isRejoining := hasLeft != "" && !statesLeaving && joined >= hasLeft
	if tie != nil && !isRejoining {
		r.set(workflow.ActionUpdate, register.Memberships, key, differing)
		return
	}

	if !statesJoining {
		joined = cmp.Or(p.effective, p.desk.Today)
		differing = append(differing, entry{field: membership.JoinedDate, value: string(joined)})
	}
	if isRejoining {
		r.set(workflow.ActionUpdate, register.Memberships, key, append(differing, entry{field: membership.LeftDate}))
	} else {
		r.set(workflow.ActionCreate, register.Memberships, key, differing)
	}
	if left != "" || joined == "" {
		return
	}
	leaving, cause := ties.MakeWay(r.urn, p.groups.byUID[r.uid], joined)
	if cause != nil {
		r.refuse(cause.Code, 0, "%s", cause.Message)
	}
	r.add(leaving...)
}
