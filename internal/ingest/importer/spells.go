package importer

import (
	"context"
	"maps"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

var membership = register.MembershipField

// spell is a membership that the register holds, or that a file has given.
type spell struct {
	key register.Key
	// held is nil unless the register has it.
	held register.Values
	// given is what files last said of it, if isGiven.
	given   register.Span
	isGiven bool
}

func (s *spell) span() register.Span {
	if s.held != nil {
		return register.SpanOf(s.held)
	}
	return s.given
}

// beganOn goes by a file's word too, since a steward may have corrected the date.
func (s *spell) beganOn(day register.Date) bool {
	return s.span().Joined == day || s.isGiven && s.given.Joined == day
}

// spellBook holds the spells of each establishment in each group. It is nil in a plan for another table.
type spellBook map[register.Key][]*spell

func (b spellBook) get(key register.Key) *spell {
	for _, s := range b[key.Pair()] {
		if s.key == key {
			return s
		}
	}
	return nil
}

func (b spellBook) enter(key register.Key) *spell {
	s := b.get(key)
	if s == nil {
		s = &spell{key: key}
		b[key.Pair()] = append(b[key.Pair()], s)
	}
	return s
}

// isOver reports whether a spell has ended, and so is history, which the files of present members leave out.
func (b spellBook) isOver(key register.Key) bool {
	s := b.get(key)
	return s != nil && s.span().Left != ""
}

// wasLacked reports whether a spell was ended only because a file lacked it.
func (b spellBook) wasLacked(key register.Key) bool {
	s := b.get(key)
	return s != nil && hasInferredEnd(s.held)
}

func hasInferredEnd(spell register.Values) bool {
	basis := spell.Get(membership.LeftDateBasis)
	return basis == register.LeftAtNextSpell || basis == register.LeftByFileDate
}

// resumes reports whether a spell goes on after all, now that a file has it again. A steward's newer one outranks it.
func (b spellBook) resumes(key register.Key) bool {
	return b.wasLacked(key) && !slices.ContainsFunc(b[key.Pair()], func(s *spell) bool { return !s.isGiven && s.span().Left == "" })
}

// numberSpells completes the keys of a plan's rows. Files do not number spells, so it goes by their dates.
func (r *run) numberSpells(ctx context.Context, p *plan) error {
	p.spells = spellBook{}
	if len(p.sources) == 0 {
		return nil
	}
	err := workflow.Records{DB: r.set.Tx}.Each(ctx, p.table.Fields, func(held register.Values) { p.spells.enter(p.table.KeyOf(held)).held = held })
	if err != nil {
		return err
	}
	last, err := r.lastCells(ctx, p.table, slices.Collect(maps.Keys(p.index)))
	if err != nil {
		return err
	}
	for key, cells := range last {
		s := p.spells.enter(key)
		s.given, s.isGiven = p.spanIn(cells), true
	}
	for _, file := range p.sources {
		byPair := map[register.Key][]*row{}
		for i := range file.rows {
			byPair[file.rows[i].key] = append(byPair[file.rows[i].key], &file.rows[i])
		}
		for pair, rows := range byPair {
			p.numberRows(pair, rows)
		}
	}
	return nil
}

// likenesses are the signs that a row is about a known spell, from the surest. One that only overlaps corrects its dates.
var likenesses = []func(known *spell, row register.Span) bool{
	func(known *spell, row register.Span) bool {
		return known.beganOn(row.Joined) && known.span().Left == row.Left
	},
	func(known *spell, row register.Span) bool { return row.Joined != "" && known.beganOn(row.Joined) },
	func(known *spell, row register.Span) bool { return known.span().Left == row.Left },
	func(known *spell, row register.Span) bool { return known.span().Overlaps(row) },
}

// numberRows numbers one file's rows for an establishment and group. Those that repeat a spell's dates share
// its number, as do two that have not ended, so that they are compared like any repeated rows.
func (p *plan) numberRows(pair register.Key, rows []*row) {
	var spans []register.Span
	spanOf := make([]int, len(rows))
	for i, row := range rows {
		span := p.spanIn(row.cells)
		if spanOf[i] = slices.IndexFunc(spans, func(s register.Span) bool { return s == span || s.Left+span.Left == "" }); spanOf[i] < 0 {
			spanOf[i], spans = len(spans), append(spans, span)
		}
	}
	matches := p.spells.match(pair, spans)
	for i, row := range rows {
		row.key = matches[spanOf[i]].key
	}
}

// match returns a different spell for each span, and enters those that are new.
func (b spellBook) match(pair register.Key, spans []register.Span) []*spell {
	free, next := slices.Clone(b[pair]), pair
	slices.SortFunc(free, func(x, y *spell) int { return y.span().Compare(x.span()) })
	for _, s := range free {
		next.Spell = max(next.Spell, s.key.Spell+1)
	}
	matches := make([]*spell, len(spans))
	for _, isLike := range likenesses {
		for i, span := range spans {
			if at := slices.IndexFunc(free, func(s *spell) bool { return isLike(s, span) }); at >= 0 && matches[i] == nil {
				matches[i] = free[at]
				free = slices.Delete(free, at, at+1)
			}
		}
	}
	for _, span := range slices.SortedFunc(slices.Values(spans), register.Span.Compare) {
		if i := slices.Index(spans, span); matches[i] == nil {
			matches[i] = b.enter(next)
			matches[i].given, matches[i].isGiven = span, true
			next.Spell++
		}
	}
	return matches
}

// spanIn returns the dates in a membership's cells, which have been checked.
func (s *shape) spanIn(packed string) register.Span {
	row := s.unpack(packed)
	date := func(field *register.Field) register.Date {
		day, _ := field.Clean(row.text(s.field(field).texts[0]))
		return register.Date(day)
	}
	return register.Span{Joined: date(membership.JoinedDate), Left: date(membership.LeftDate)}
}

// updateSpell lets a file's word replace a leaving date that nobody gave, which is no steward's edit.
func (r *run) updateSpell(p *plan, t *task, current register.Values) outcome {
	left := p.spanIn(t.cells).Left
	if current.Get(membership.LeftDateBasis) == "" || left == "" && !p.spells.resumes(t.key) {
		return r.update(p, t, current)
	}
	r.report.foretell("change %s: %s from %q to %q", p.table.Describe(t.key), membership.LeftDate.Name, current.Get(membership.LeftDate), left)
	current.Set(membership.LeftDate, string(left))
	return r.update(p, t, current, workflow.Edit{Field: membership.LeftDate, Value: string(left)}, workflow.Edit{Field: membership.LeftDateBasis})
}
