package public

import (
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

type membership = api.EstablishmentMembershipsMembership

// closureOf says that one of an establishment's groups has closed, or gives nothing if it has not.
func closureOf(e *api.Establishment, uid int) string {
	for _, m := range e.Memberships {
		if g := m.Group; g.Uid == uid && g.Status.Code == register.GroupClosed {
			return ui.If(g.CloseDate == "", "has closed", "closed on "+ui.Date(g.CloseDate))
		}
	}
	return ""
}

// affiliationRow names a trust, sponsor or federation, and says if either it or the establishment has closed.
func affiliationRow(e *api.Establishment, key string, group api.GroupRef, fallback string) ui.Row {
	row := groupRow(ui.If(e.Status.Code == register.StatusClosed, key+" when it closed", key), group, fallback)
	if closed := closureOf(e, group.Uid); closed != "" {
		row.Value += " (" + closed + ")"
	}
	return row
}

// standing says how an establishment's membership ended, or that it has not.
func standing(e *api.Establishment, m membership) string {
	if !m.IsCurrent {
		return departure(m.LeftDate, m.LeftDateBasis, e.CloseDate)
	}
	if closed := closureOf(e, m.Group.Uid); closed != "" {
		return "The group " + closed
	}
	return "Still a member"
}

// leavings say where a leaving date came from, if nobody gave it.
var leavings = map[string]string{
	register.LeftAtNextSpell:    "when its next membership began",
	register.LeftByFileDate:     "the date of the first official file without it",
	register.LeftOnClosure:      "when it closed",
	register.LeftOnGroupClosure: "when the group closed",
}

// departure dates the end of a former member's time in a group. One with no leaving date has closed.
func departure(left register.Date, basis string, closed register.Date) string {
	if left != "" {
		return ui.Join(", ", ui.Date(left), leavings[basis])
	}
	return ui.Join(" ", "Closed", ui.Date(closed))
}

// latestFirst orders an establishment's spells as a reader looks for them.
func latestFirst(spells []membership) []membership {
	return slices.SortedStableFunc(slices.Values(spells), func(a, b membership) int {
		return register.Span{Joined: b.JoinedDate, Left: b.LeftDate}.Compare(register.Span{Joined: a.JoinedDate, Left: a.LeftDate})
	})
}
