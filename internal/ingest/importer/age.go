package importer

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// A file with no date may alter this share of a table's imported records unforced, or this few if that is more.
const (
	MaxUndatedShare = 0.01
	FewRecords      = 20
)

var dayInName = regexp.MustCompile(`(20\d\d)[-_.]?([01]\d)[-_.]?([0-3]\d)`)

// dayIn returns the last date in a name, or nothing.
func dayIn(name string) (last register.Date) {
	for _, parts := range dayInName.FindAllStringSubmatch(name, -1) {
		day := parts[1] + "-" + parts[2] + "-" + parts[3]
		if _, err := time.Parse(time.DateOnly, day); err == nil {
			last = register.Date(day)
		}
	}
	return last
}

// date gives a file the date in its name. One that has not come yet would shut out every file until it did.
func (r *run) date(file *source) {
	file.day = dayIn(file.name)
	// The set may be dated in the past.
	today := max(register.Today(r.set.Now), register.Today(time.Now()))
	if file.day > today.AddDate(0, 0, 1) {
		r.report.warn(Problem{File: file.name, Cause: fmt.Sprintf("the date in its name, %s, has not come yet, so it counts as having none", file.day)})
		file.day = ""
	}
}

// isRecords tells establishments and groups, which files speak for field by field, from their relations,
// which files list together for each owner.
func (p *plan) isRecords() bool { return len(p.table.Ends) == 0 }

// noteOwners finds whom each file speaks for. With Overwrite, later files lose their say over those.
func (r *run) noteOwners(p *plan) {
	for _, file := range p.sources {
		file.claim = &claim{day: file.day, topics: file.parts}
		if p.isRecords() {
			file.claim.topics = file.fields
		}
		if r.Overwrite {
			p.earlier.goBack(unlisted, file.day)
		}
		for i := range file.rows {
			o := file.rows[i].owner()
			if !slices.Contains(p.owners[o], file) {
				p.owners[o] = append(p.owners[o], file)
			}
			if r.Overwrite {
				p.earlier.goBack(o, file.day)
			}
			p.claims.add(o, file.claim)
		}
	}
	p.lastDay = p.earlier.latest()
}

// isSuperseded reports whether a later file has spoken for a row's place, and counts the row if so.
// A record that is kept is left to withoutNewer.
func (r *run) isSuperseded(p *plan, candidate *row) bool {
	before, isKept := p.index[candidate.key]
	isKept = isKept && !p.spells.wasLacked(candidate.key)
	part, day := p.partOf(candidate.key), candidate.source.day
	var byEarlier, byThis bool
	switch {
	case p.isRecords():
		byEarlier = !isKept && p.earlier.hold(unlisted, part, day)
	case candidate.hasEnded && !isKept:
		// A membership that has ended is history, which later files of present members say nothing against.
	default:
		// A governor may have had another owner in the later file.
		byEarlier = p.earlier.hold(candidate.owner(), part, day) ||
			isKept && p.earlier.hold(before.owner(), part, day) || !isKept && p.earlier.hold(unlisted, part, day)
		byThis = p.claims.hold(candidate.owner(), part, day)
	}
	if byEarlier = byEarlier && !r.Overwrite; byEarlier {
		candidate.source.older++
	}
	if byEarlier || byThis {
		r.report.of(p.table).Older++
	}
	return byEarlier || byThis
}

// withoutNewer returns a record's cells without the fields that a later file has given, and whether there were any.
func (p *plan) withoutNewer(candidate *row, last string) (packed string, wasOlder bool) {
	later := p.earlier.after(candidate.owner(), candidate.source.day)
	if !p.isRecords() || len(later) == 0 {
		return candidate.cells, false
	}
	row, known, silent := p.unpack(candidate.cells), p.unpack(last), p.unpack("")
	for i := p.keyFields; i < len(p.fields); i++ {
		if field := &p.fields[i]; row.gives(field) && known.gives(field) && anyHas(later, field.Name) {
			row.take(silent, field)
			wasOlder = true
		}
	}
	return row.pack(), wasOlder
}

// outlasts reports whether a later file than this one has spoken for a kept row, which it therefore cannot withdraw.
func (r *run) outlasts(p *plan, key register.Key, file *source) bool {
	o := p.index[key].owner()
	later := p.claims.after(o, file.day)
	if !r.Overwrite {
		later = append(later, p.earlier.after(o, file.day)...)
	}
	return p.isRecords() && len(later) > 0 || anyHas(later, p.partOf(key))
}

// noteAbsences keeps the word of whole downloads on what they lack.
func (r *run) noteAbsences(p *plan, whole []*source, lacking map[register.Key]*source) {
	for _, file := range whole {
		p.claims.add(unlisted, &claim{day: file.day, topics: file.parts})
	}
	if r.Overwrite {
		for key, file := range lacking {
			p.earlier.goBack(p.index[key].owner(), file.day)
		}
	}
}

// checkAges says which files were older than the register, and stops one that may be and would do much harm.
func (r *run) checkAges(p *plan) error {
	for _, file := range p.sources {
		if file.older > 0 {
			r.report.warn(Problem{File: file.name, Cause: fmt.Sprintf(
				"rows that are older than what was imported before, and changed nothing newer: %d. To go back to them, add --overwrite", file.older)})
		}
		if file.day == "" && !r.Force && !r.Overwrite && file.undone > max(FewRecords, int(MaxUndatedShare*float64(len(p.index)))) {
			return fault.New(fault.BadInput, "%s has no date to go by, and would replace or withdraw %d of the %d imported records, "+
				"which may be newer, so nothing was changed. Put the day of its download in its name, as in %s. To load it as it is, add --force",
				file.name, file.undone, len(p.index), register.Today(r.set.Now).Time().Format("20060102"))
		}
	}
	return nil
}

// keepClaims stores the dates of this import's files with those of earlier ones.
func (r *run) keepClaims(ctx context.Context, p *plan) error {
	if len(p.claims) == 0 {
		return nil
	}
	for o, own := range p.claims {
		for _, claim := range own {
			p.earlier.add(o, claim)
		}
	}
	return p.earlier.save(ctx, r.queries, p.table)
}
