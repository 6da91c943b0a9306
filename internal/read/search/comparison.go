package search

import (
	"cmp"
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// Side is the register on one of two days that are compared.
type Side struct {
	Index *Index
	// OpenOn, if it is set, is the day, which the records' own dates then go by. Otherwise the index is of that day.
	OpenOn register.Date
}

// Record returns an establishment, or nil.
func (s Side) Record(urn int) *register.Establishment {
	if row := s.Index.Record(register.Establishments, urn); !row.IsZero() {
		return &register.Establishment{Row: row}
	}
	return nil
}

func (s Side) isOpen(e *register.Establishment) bool {
	if s.OpenOn != "" {
		return e != nil && e.WasOpenOn(s.OpenOn)
	}
	return e != nil && e.IsOpen()
}

// view is an establishment as a side has it.
type view struct {
	*register.Establishment
	isOpen bool
	// derived holds the fields that follow from memberships, unless it has none.
	derived register.Values
	trust   int
}

func (s Side) view(urn int) (v view) {
	if v.Establishment = s.Record(urn); v.Establishment == nil {
		return v
	}
	slot, _ := s.Index.establishments.slotOf(urn)
	ties := s.Index.tiesOf(slot)
	v.isOpen, v.trust = s.isOpen(v.Establishment), v.Int(Trust)
	if s.OpenOn != "" {
		if v.trust = 0; v.isOpen {
			v.trust = uidOf(register.Trust.On(s.OpenOn, ties))
		}
	} else if len(ties) > 0 {
		v.derived = make(register.Values, resolvedFields[len(resolvedFields)-1].Index+1)
		for _, field := range resolvedFields {
			v.derived.Set(field, v.Text(field))
		}
		register.DeriveAffiliations(v.derived, ties)
		v.trust = v.derived.Int(Trust)
	}
	return v
}

func uidOf(group *register.Group) int {
	if group == nil {
		return 0
	}
	return group.UID()
}

func (v *view) text(field *register.Field) string {
	if field.Resolved && v.derived != nil {
		return v.derived.Get(field)
	}
	return v.Text(field)
}

var (
	// ComparedFields leaves out the date of the last change, which says only that there was one.
	ComparedFields = slices.DeleteFunc(slices.Clone(register.Establishments.Public), func(field *register.Field) bool {
		return field == establishment.LastChangedDate
	})
	resolvedFields = slices.DeleteFunc(slices.Clone(ComparedFields), func(field *register.Field) bool { return !field.Resolved })
)

// Comparison holds every [Difference] between two sides, by URN, and nothing of their indexes.
type Comparison struct{ all []Difference }

// LinkReader returns the links that some establishments are at either end of, as the later side has them.
type LinkReader func(urns []int) ([]*register.Link, error)

// Compare works out how each establishment differs between two sides.
func Compare(before, after Side, links LinkReader) (*Comparison, error) {
	urns := slices.Concat(before.urns(), after.urns())
	slices.Sort(urns)
	urns = slices.Compact(urns)
	predecessors, err := conversions(before, after, urns, links)
	if err != nil {
		return nil, err
	}
	isReplaced := make(map[int]bool, len(predecessors))
	for _, urn := range predecessors {
		isReplaced[urn] = true
	}
	c := new(Comparison)
	for _, urn := range urns {
		if isReplaced[urn] {
			continue
		}
		d := Difference{URN: urn, FormerURN: cmp.Or(predecessors[urn], urn)}
		if d.tell(before.view(d.FormerURN), after.view(urn), after.OpenOn == ""); d.kinds != 0 {
			c.all = append(c.all, d)
		}
	}
	return c, nil
}

func (s Side) urns() (urns []int) {
	c := &s.Index.orEmpty().establishments
	c.live.each(func(slot uint32) { urns = append(urns, int(c.rows.at(slot).key)) })
	return urns
}

// tell works out the difference's kinds and, if the sides have values of their own, its fields.
func (d *Difference) tell(was, is view, hasValues bool) {
	d.TrustBefore, d.TrustAfter = was.trust, is.trust
	if was.Establishment == nil || is.Establishment == nil {
		d.mark(Added, was.Establishment == nil)
		d.mark(Removed, is.Establishment == nil)
		d.mark(Opened, is.isOpen)
		return
	}
	if hasValues && (was.Packed() != is.Packed() || !slices.Equal(was.derived, is.derived)) {
		for i, field := range ComparedFields {
			if was.text(field) != is.text(field) {
				d.fields = append(d.fields, uint8(i))
			}
		}
	}
	d.mark(Edited, len(d.fields) > 0)
	d.mark(Opened, !was.isOpen && is.isOpen)
	d.mark(Closed, was.isOpen && !is.isOpen)
	staysOpen := was.isOpen && is.isOpen
	if staysOpen && !was.IsAcademy() && is.IsAcademy() {
		d.mark(Converted, true)
		return
	}
	d.mark(Renamed, was.Name() != is.Name())
	if staysOpen && was.trust != is.trust {
		d.mark(JoinedTrust, was.trust == 0)
		d.mark(LeftTrust, is.trust == 0)
		d.mark(MovedTrust, was.trust != 0 && is.trust != 0)
	}
}

// conversions returns, for each academy that opened in place of a school that closed, that school's URN.
// It looks back through academies that came and went between the two days, and gives a school to one academy alone.
func conversions(before, after Side, urns []int, links LinkReader) (map[int]int, error) {
	// heirs holds, for each establishment that has been reached, the open academy that carries on from it.
	heirs, predecessors, isTaken := map[int]int{}, map[int]int{}, map[int]bool{}
	var frontier []int
	for _, urn := range urns {
		if e := after.Record(urn); after.isOpen(e) && e.IsAcademy() && !before.isOpen(before.Record(urn)) {
			heirs[urn], frontier = urn, append(frontier, urn)
		}
	}
	for len(frontier) > 0 {
		successions, err := after.successionsInto(frontier, links)
		if err != nil {
			return nil, err
		}
		frontier = nil
		for _, s := range successions {
			urn, heir := s.PredecessorURN, heirs[s.SuccessorURN]
			switch was, is := before.Record(urn), after.Record(urn); {
			case predecessors[heir] != 0 || isTaken[urn] || is == nil || after.isOpen(is):
			case before.isOpen(was) && !was.IsAcademy():
				predecessors[heir], isTaken[urn] = urn, true
			case !before.isOpen(was) && is.IsAcademy() && heirs[urn] == 0:
				heirs[urn], frontier = heir, append(frontier, urn)
			}
		}
		slices.Sort(frontier)
	}
	return predecessors, nil
}

// successionsInto returns the successions that lead to some establishments, whose URNs are in order.
func (s Side) successionsInto(urns []int, read LinkReader) ([]register.Succession, error) {
	links, err := read(urns)
	if err != nil {
		return nil, err
	}
	successions, err := register.Successions(links, func(ends []int) ([]*register.Establishment, error) {
		records := make([]*register.Establishment, len(ends))
		for i, urn := range ends {
			records[i] = s.Record(urn)
		}
		return records, nil
	})
	successions = slices.DeleteFunc(successions, func(succession register.Succession) bool {
		_, found := slices.BinarySearch(urns, succession.SuccessorURN)
		return !found
	})
	slices.SortFunc(successions, func(a, b register.Succession) int {
		return cmp.Or(a.SuccessorURN-b.SuccessorURN, a.PredecessorURN-b.PredecessorURN)
	})
	return successions, err
}
