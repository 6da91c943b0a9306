package importer

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

// departures works out when establishments left the groups that newer files no longer show them in.
type departures struct {
	// lackedBy gives, for each spell that is to end, the file that lacks it.
	lackedBy map[register.Key]*source
	// urns are the establishments whose earlier spells may be affected.
	urns   []int
	typeOf map[int]string
	today  register.Date
}

// findDepartures takes the spells that are to end out of those that are lacking. The rest are to be withdrawn:
// the register does not hold them, or they had not begun by the file's date.
func (r *run) findDepartures(p *plan, lacking map[register.Key]*source) departures {
	d := departures{lackedBy: map[register.Key]*source{}, typeOf: p.typeOf, today: r.set.Today()}
	known, concerned := map[int]bool{}, map[int]bool{}
	for pair, spells := range p.spells {
		known[pair.ID] = known[pair.ID] || slices.ContainsFunc(spells, func(s *spell) bool { return s.held != nil })
	}
	for key, file := range lacking {
		if s := p.spells.get(key); s != nil && s.held != nil && s.span().Joined <= d.dayOf(file) {
			d.lackedBy[key], concerned[key.ID] = file, true
			delete(lacking, key)
		}
	}
	for i := range p.tasks {
		if urn := p.tasks[i].key.ID; known[urn] {
			concerned[urn] = true
		}
	}
	d.urns = slices.Sorted(maps.Keys(concerned))
	return d
}

func (d departures) dayOf(file *source) register.Date { return cmp.Or(file.day, d.today) }

// endSpells comes after the files' rows are applied, as they bring the spells that come next.
func (r *run) endSpells(ctx context.Context, p *plan, d departures) error {
	if len(d.urns) == 0 {
		return nil
	}
	all, err := workflow.Records{DB: r.set.Tx}.Naming(ctx, membership.URN, d.urns...)
	if err != nil {
		return err
	}
	slices.SortStableFunc(all, func(a, b register.Values) int {
		return cmp.Compare(register.SpanOf(a).Joined, register.SpanOf(b).Joined)
	})
	byURN := map[int][]register.Values{}
	for _, held := range all {
		byURN[held.Int(membership.URN)] = append(byURN[held.Int(membership.URN)], held)
	}
	var changes []workflow.Change
	for _, held := range all {
		key := p.table.KeyOf(held)
		left, basis := d.endOf(held, byURN[key.ID], p.spells.get(key).isGiven)
		if basis == "" || string(left) == held.Get(membership.LeftDate) {
			continue
		}
		held.Set(membership.LeftDate, string(left))
		changes = append(changes, workflow.Update(p.table, key,
			workflow.Edit{Field: membership.LeftDate, Value: string(left)}, workflow.Edit{Field: membership.LeftDateBasis, Value: basis}))
		r.report.of(p.table).Changed++
		r.report.foretell("end %s on %s, %s", p.table.Describe(key), left, reasons[basis])
		if file := d.lackedBy[key]; file != nil {
			file.undone++
		}
	}
	return r.set.Apply(ctx, changes...)
}

var reasons = map[string]string{register.LeftAtNextSpell: "when its next spell began", register.LeftByFileDate: "the date of the file that lacks it"}

// endOf returns the day on which one of an establishment's spells ends, and why, or nothing to leave it as it is.
func (d departures) endOf(held register.Values, all []register.Values, isImported bool) (left register.Date, basis string) {
	span, file := register.SpanOf(held), d.lackedBy[register.Memberships.KeyOf(held)]
	next, hasNext := d.nextJoining(held, all)
	switch was := held.Get(membership.LeftDateBasis); {
	case !hasNext && file != nil:
		return d.dayOf(file), register.LeftByFileDate
	case !hasNext:
		return "", ""
	case file != nil, was == register.LeftAtNextSpell, was == register.LeftByFileDate && next < span.Left:
		return next, register.LeftAtNextSpell
	case span.Left == "" && !isImported && next > span.Joined && register.IsAcademyTrustType(d.typeOf[held.Int(membership.UID)]):
		// A steward's spell is in no file, but it cannot outlast the school's move to another trust.
		return next, register.LeftAtNextSpell
	default:
		return "", ""
	}
}

// nextJoining returns the day on which the next spell of the same kind began, among all in order of joining.
// Files may backdate a school's new trust to the old one's start, or before. The old spell is then left no days.
func (d departures) nextJoining(held register.Values, all []register.Values) (day register.Date, hasNext bool) {
	kindOf := func(spell register.Values) string { return register.ExclusiveKind(d.typeOf[spell.Int(membership.UID)]) }
	own := register.SpanOf(held)
	for _, other := range all {
		span := register.SpanOf(other)
		if slices.Equal(other, held) || kindOf(other) != kindOf(held) || span.Joined == "" || span.IsEmpty() {
			continue
		}
		if span.Joined > own.Joined || register.IsAcademyTrustType(kindOf(held)) && (span.Left == "" || span.Left > own.Joined) {
			return max(span.Joined, own.Joined), true
		}
	}
	return "", false
}

// resumed returns what follows when a file reopens an establishment whose closure here had ended its spells and terms.
func (r *run) resumed(ctx context.Context, changes []workflow.Change, current map[register.Key]register.Values) ([]workflow.Change, error) {
	status := register.EstablishmentField.Status
	var reopenings []workflow.Change
	for _, change := range changes {
		if change.Table == status.Table && current[change.Key].Get(status) == register.StatusClosed && register.IsOpenStatus(change.Record().Get(status)) {
			reopenings = append(reopenings, workflow.Set(change.Key, status, change.Record().Get(status)))
		}
	}
	if len(reopenings) == 0 {
		return nil, nil
	}
	following, err := validate.Follow(ctx, r.set, reopenings)
	return slices.DeleteFunc(following, func(change workflow.Change) bool { return change.Table == status.Table }), err
}
