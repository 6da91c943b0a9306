package importer

import (
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// outcome is what comes of one task.
type outcome struct {
	change *workflow.Change
	// cells are to be kept as the last import, unless they are empty.
	cells string
}

// reconcile weighs what the file says now against what it said last, and against the register.
func (r *run) reconcile(p *plan, t *task, current register.Values) outcome {
	before, isKept := p.index[t.key]
	wasApplied := isKept && !before.isWaiting
	switch {
	case t.onlyIfMissing && (current != nil || wasApplied):
		return outcome{}
	case current != nil && p.table == register.Memberships:
		return r.updateSpell(p, t, current)
	case current != nil:
		return r.update(p, t, current)
	case wasApplied && !r.Overwrite:
		r.report.conflict(p.table, t.problem("", "%s was removed here, and stays removed", p.table.Describe(t.key)))
		return outcome{}
	default:
		return r.create(p, t)
	}
}

func (r *run) create(p *plan, t *task) outcome {
	row := p.unpack(t.cells)
	change := workflow.Create(p.table, t.key)
	change.Edits = make([]workflow.Edit, 0, len(p.fields))
	for i := p.keyFields; i < len(p.fields); i++ {
		field := &p.fields[i]
		value := r.value(p.shape, field, row, "")
		if value != "" && !field.isCarried {
			change.Edits = append(change.Edits, workflow.Edit{Field: field.Field, Value: value})
		} else if field.Required {
			r.report.refuse(p.table, t.problem(field.Headers[0], "%s is new, so it needs this value", p.table.Describe(t.key)))
			return outcome{}
		}
	}
	r.report.of(p.table).Added++
	if r.DryRun {
		r.report.foretell("add %s", p.table.Describe(t.key))
	}
	return outcome{change: &change, cells: t.cells}
}

// update adds to some edits, which current has had, those that the task's row calls for.
func (r *run) update(p *plan, t *task, current register.Values, edits ...workflow.Edit) outcome {
	row, last := p.unpack(t.cells), p.unpack(t.last)
	if p.index[t.key].isWaiting {
		last = p.unpack("") // It never took effect.
	}
	change := workflow.Update(p.table, t.key, edits...)
	replaces := false
	for i := p.keyFields; i < len(p.fields); i++ {
		field := &p.fields[i]
		if field.isCarried || row.agrees(last, field) {
			continue
		}
		ours := current.Get(field.Field)
		theirs, previous := r.value(p.shape, field, row, ours), r.value(p.shape, field, last, ours)
		switch {
		case field.Type == register.TypeTelephone && lostZeros(previous, theirs):
			row.take(last, field)
		case theirs == previous || theirs == ours:
		case field.Field == register.EstablishmentField.LastChangedDate && theirs < ours && (!r.Overwrite || ours != previous):
		case ours == previous || field.Derived || r.Overwrite || isEnd(field.Field):
			change.Edits = append(change.Edits, workflow.Edit{Field: field.Field, Value: theirs})
			replaces = replaces || ours != ""
			r.report.foretell("change %s: %s from %s to %s", p.table.Describe(t.key), field.Name, quote(field.Field, ours), quote(field.Field, theirs))
		default:
			r.report.conflict(p.table, t.problem(field.Headers[0], "the %s of %s was changed here to %s, which stays; the file has %s",
				field.Name, p.table.Describe(t.key), quote(field.Field, r.codes.Describe(field.Field, ours)), quote(field.Field, r.codes.Describe(field.Field, theirs))))
			// The file's value is not taken as seen, so that a later --overwrite can still apply it.
			row.take(last, field)
		}
	}
	if len(change.Edits) == 0 {
		r.report.of(p.table).Unchanged++
		return outcome{cells: row.pack()}
	}
	r.report.of(p.table).Changed++
	if replaces && !t.isKnownNewer {
		t.source.undone++
	}
	return outcome{change: &change, cells: row.pack()}
}

// lostZeros reports whether a number is an earlier one after a spreadsheet has been at it.
func lostZeros(earlier, later string) bool {
	return later != "" && len(later) < len(earlier) && strings.TrimLeft(earlier, "0") == strings.TrimLeft(later, "0")
}

// isEnd reports whether a field says whose governor this is. Its two fields move together or not at all.
func isEnd(field *register.Field) bool {
	return field == register.GovernorField.URN || field == register.GovernorField.UID
}

// value returns a field's canonical text from cells that have been checked. Where a name alone could
// mean several codes, the record keeps its own.
func (r *run) value(s *shape, field *placedField, row cells, ours string) string {
	switch field.Type {
	case register.TypeCode:
		return r.codes.resolve(field.Field, row.text(field.code), row.text(field.texts[0]), ours)
	case register.TypeCodes:
		var codes []string
		for _, at := range field.texts {
			for name := range strings.SplitSeq(row.text(at), ";") { // An export has them all in one cell.
				if code := r.codes.resolve(field.Field, "", strings.TrimSpace(name), ""); code != "" {
					codes = append(codes, code)
				}
			}
		}
		return strings.Join(codes, ",")
	case register.TypeTelephone:
		// The zero that a UK number begins with is not restored to a foreign one.
		if s.table == register.Establishments && register.IsOverseasType(r.value(s, s.field(register.EstablishmentField.Type), row, "")) {
			return row.text(field.texts[0])
		}
	default:
	}
	value, _ := field.Clean(row.text(field.texts[0]))
	return value
}
