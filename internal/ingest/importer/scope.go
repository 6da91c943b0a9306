package importer

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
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

func (p *plan) noteOwner(r *row) {
	if o := ownerOf(r.urn, r.uid); !slices.Contains(p.owners[o], r.source) {
		p.owners[o] = append(p.owners[o], r.source)
	}
}

// isReplaced reports whether a later download of the same kind lists the row's owner.
func (p *plan) isReplaced(r *row) bool {
	return r.source.day != "" && slices.ContainsFunc(p.owners[ownerOf(r.urn, r.uid)], func(other *source) bool {
		return other.day > r.source.day && other.kind == r.source.kind
	})
}

// scope decides which of a table's imported records the files speak for.
type scope struct {
	*plan

	// typeOf holds the type of every establishment or group, if the table's scope depends on it.
	typeOf map[int]string
	// heldTypes and holdsCentres describe what the files hold.
	heldTypes    map[string]bool
	holdsCentres map[bool]bool
}

// lacking returns, in order, the imported records that the files should have named and do not.
func (r *run) lacking(ctx context.Context, p *plan) ([]register.Key, error) {
	if len(p.sources) == 0 || len(p.index) == 0 || !r.Complete && len(p.table.Ends) == 0 {
		return nil, nil
	}
	s, err := r.newScope(ctx, p)
	if err != nil {
		return nil, err
	}
	whole := r.wholeSources(p)
	spared := p.spareDoubted()

	var keys []register.Key
	inScope, vanished := 0, 0
	for key, row := range p.index {
		covers := func(file *source) bool { return s.covers(file, key) }
		o := ownerOf(row.urn, row.uid)
		inWhole := slices.ContainsFunc(whole, covers)
		if inWhole {
			inScope++
		}
		switch {
		case p.named[key] || spared[o]:
		case inWhole:
			keys, vanished = append(keys, key), vanished+1
		case slices.ContainsFunc(p.owners[o], covers):
			keys = append(keys, key)
		}
	}
	if !r.Force && float64(vanished) > MaxLoss*float64(inScope) {
		return nil, fault.New(fault.BadInput, "%s lacks %d of the %d imported records in its scope, which is over %g%%, so nothing was changed. "+
			"If it really is a whole download, add --force", whole[0].name, vanished, inScope, 100*MaxLoss)
	}
	slices.SortFunc(keys, register.Key.Compare)
	return keys, nil
}

// spareDoubted counts the records of refused rows as named. It returns the owners of those whose key was unreadable.
func (p *plan) spareDoubted() map[owner]bool {
	spared := map[owner]bool{}
	for _, file := range p.sources {
		for _, row := range file.doubted {
			p.named[row.key] = true
			if !p.hasKey(row) {
				spared[ownerOf(row.urn, row.uid)] = true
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
		case p.table == register.Establishments && file.header.find("EstablishmentStatus (code)") < 0:
			r.report.warn(Problem{File: file.name, Cause: "only part of the register is published in this layout, so what the file lacks was kept"})
		default:
			whole = append(whole, file)
		}
	}
	return whole
}

func (r *run) newScope(ctx context.Context, p *plan) (*scope, error) {
	s := &scope{plan: p, typeOf: map[int]string{}, heldTypes: map[string]bool{}, holdsCentres: map[bool]bool{}}
	var fields []*register.Field
	switch p.table {
	case register.Establishments:
		fields = []*register.Field{register.EstablishmentField.URN, register.EstablishmentField.Type}
	case register.Memberships:
		fields = []*register.Field{register.GroupField.UID, register.GroupField.Type}
	}
	if fields != nil {
		records, err := r.set.Records(ctx)
		if err != nil {
			return nil, err
		}
		if err := records.Each(ctx, fields, func(v register.Values) { s.typeOf[v.Int(fields[0])] = v.Get(fields[1]) }); err != nil {
			return nil, err
		}
	}
	for key := range p.named {
		s.heldTypes[s.typeOf[key.Other]], s.holdsCentres[s.isCentre(key.ID)] = true, true
	}
	return s, nil
}

func (s *scope) isCentre(urn int) bool {
	if code := s.typeOf[urn]; s.table == register.Establishments && code != "" {
		return register.IsChildrensCentreType(code)
	}
	return urn < firstSchoolURN
}

func (s *scope) covers(file *source, key register.Key) bool {
	switch s.table {
	case register.Establishments, register.Links:
		return s.holdsCentres[s.isCentre(key.ID)]
	case register.Memberships:
		groupType := s.typeOf[key.Other]
		return file.groupTypes == nil || s.heldTypes[groupType] || slices.Contains(file.groupTypes, groupType)
	default:
		return true
	}
}
