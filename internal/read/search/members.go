package search

import (
	"github.com/RoaringBitmap/roaring/v2"

	"github.com/gias-register/gias/internal/register"
)

// membersAmong applies [register.Establishment.IsMemberBy] to a set of establishments that have not left their groups.
func (x *Index) membersAmong(staying *roaring.Bitmap) *roaring.Bitmap {
	return roaring.AndNot(staying, x.establishments.codesOf(establishment.Status).of(register.StatusClosed).bitmap())
}

func (m *Matches) keepMembers(uids []int) {
	m.keepAny(under(&m.index.staying, uids))
	m.base = m.index.membersAmong(m.base)
}

func (x *Index) inAcademyTrusts() *roaring.Bitmap {
	var trusts union
	for code, groups := range x.groups.codesOf(group.Type).all() {
		if register.IsAcademyTrustType(code) {
			trusts.add(groups)
		}
	}
	return x.membersAmong(underEach(&x.staying, &x.groups, trusts.bitmap()).bitmap())
}

func (x *Index) everMembers(uid int) union {
	return append(under(&x.staying, []int{uid}), under(&x.left, []int{uid})...)
}

// EverMembers returns the URNs of a group's present and former members.
func (x *Index) EverMembers(uid int) (urns []int) {
	x = x.orEmpty()
	each(x.everMembers(uid).bitmap(), func(slot uint32) { urns = append(urns, int(x.establishments.rows.at(slot).key)) })
	return urns
}
