package importer

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// MaxLoss is the share of a table's imported records that complete files may withdraw unforced.
const MaxLoss = 0.05

// firstSchoolURN divides the URNs of children's centres, which have downloads of their own, from the rest.
const firstSchoolURN = 100_000

// owner is the establishment or group whose relations a file lists together.
type owner struct{ urn, uid int }

func ownerOf(urn, uid int) owner {
	if urn != 0 {
		return owner{urn: urn}
	}
	return owner{uid: uid}
}

// findParts decides which parts of the table each file covers.
func (r *run) findParts(ctx context.Context, p *plan) error {
	if err := r.readTypes(ctx, p); err != nil {
		return err
	}
	for _, file := range p.sources {
		if p.table != register.Establishments && p.table != register.Links && file.groupTypes == nil {
			file.parts = topicsOf(everything)
			continue
		}
		file.parts = topicsOf(file.groupTypes...)
		for _, rows := range [][]row{file.rows, file.doubted} {
			for _, row := range rows {
				if p.hasKey(row) {
					file.parts[p.partOf(row.key)] = true
				}
			}
		}
	}
	return nil
}

func (r *run) readTypes(ctx context.Context, p *plan) error {
	fields := map[*register.Table][]*register.Field{
		register.Establishments: {register.EstablishmentField.URN, register.EstablishmentField.Type},
		register.Memberships:    {register.GroupField.UID, register.GroupField.Type},
	}[p.table]
	if fields == nil || len(p.sources) == 0 {
		return nil
	}
	p.typeOf = map[int]string{}
	return workflow.Records{DB: r.set.Tx}.Each(ctx, fields, func(v register.Values) { p.typeOf[v.Int(fields[0])] = v.Get(fields[1]) })
}

// partOf names the part of its table that a record is in, where official files cover only some.
func (p *plan) partOf(key register.Key) string {
	switch p.table {
	case register.Establishments, register.Links:
		if code := p.typeOf[key.ID]; register.IsChildrensCentreType(code) || code == "" && key.ID < firstSchoolURN {
			return "centres"
		}
		return "schools"
	case register.Memberships:
		return p.typeOf[key.Other]
	default:
		return everything
	}
}

// lacking returns the imported records that the files should have named and do not, each with such a file.
func (r *run) lacking(p *plan) (map[register.Key]*source, error) {
	if len(p.sources) == 0 || !r.Complete && p.isRecords() {
		return nil, nil
	}
	whole := r.wholeSources(p)
	spared := p.spareDoubted()

	lacking := map[register.Key]*source{}
	inScope, vanished := 0, 0
	for key, row := range p.index {
		if p.spells.isOver(key) {
			continue
		}
		covers := func(file *source) bool { return file.parts.has(p.partOf(key)) && !r.outlasts(p, key, file) }
		inWhole := lastWith(whole, covers)
		if inWhole != nil {
			inScope++
		}
		switch {
		case p.named[key] || spared[row.owner()]:
		case inWhole != nil:
			lacking[key], vanished = inWhole, vanished+1
		default:
			if file := lastWith(p.owners[row.owner()], covers); file != nil {
				lacking[key] = file
			}
		}
	}
	if !r.Force && float64(vanished) > r.maxLoss(p)*float64(inScope) {
		return nil, fault.New(fault.BadInput, "%s lacks %d of the %d imported records in its scope, which is over %.0f%%, so nothing was changed. "+
			"If it really is a whole download, add --force", whole[0].name, vanished, inScope, 100*r.maxLoss(p))
	}
	r.noteAbsences(p, whole, lacking)
	return lacking, nil
}

func lastWith(files []*source, is func(*source) bool) *source {
	for _, file := range slices.Backward(files) {
		if is(file) {
			return file
		}
	}
	return nil
}

// spareDoubted counts the records of refused rows as named. It returns the owners of those whose key was unreadable.
func (p *plan) spareDoubted() map[owner]bool {
	spared := map[owner]bool{}
	for _, file := range p.sources {
		for _, row := range file.doubted {
			p.named[row.key] = true
			for _, s := range p.spells[row.key] {
				p.named[s.key] = true
			}
			if !p.hasKey(row) {
				spared[row.owner()] = true
			}
		}
	}
	return spared
}

func (p *plan) hasKey(r row) bool {
	return r.key.ID != 0 && (p.table.KeyFields == 1 || r.key.Other != 0)
}

// wholeSources returns the files from whose silence it is safe to conclude that a record has gone.
func (r *run) wholeSources(p *plan) []*source {
	if !r.Complete {
		return nil
	}
	var whole []*source
	for _, file := range p.sources {
		switch {
		case slices.ContainsFunc(file.doubted, func(refused row) bool { return !p.hasKey(refused) }):
			r.report.warn(Problem{File: file.name, Cause: "a refused row might be any record's, so those that the file lacks were kept"})
			return nil
		case p.table == register.Establishments && file.header.isShort():
			r.report.warn(Problem{File: file.name, Cause: "only part of the register is published in this layout, so what the file lacks was kept"})
		default:
			whole = append(whole, file)
		}
	}
	return whole
}
