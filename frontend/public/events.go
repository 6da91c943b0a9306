package public

import (
	"cmp"
	"strings"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// event is all that one revision did to one establishment or group.
type event struct {
	revision int
	at       time.Time
	source   string
	subject  ui.Link
	lines    []string
	// isArrival means that it added the record, which says more than listing all that came with it.
	isArrival bool
}

var sources = map[api.ChangeSource]string{
	api.ChangeSourceImport:         "From the official files",
	api.ChangeSourceChangeRequest:  "By a change request",
	api.ChangeSourceBulkUpdate:     "By a bulk update",
	api.ChangeSourceAdministration: "By the register's staff",
	api.ChangeSourceCalendar:       "On its due date",
	api.ChangeSourceUkrlp:          "From the UK Register of Learning Providers",
	api.ChangeSourceCompaniesHouse: "From Companies House",
	api.ChangeSourceOns:            "From the Office for National Statistics",
}

// shownLines is how many of an event's changes a timeline shows before it folds the rest away.
const shownLines = 5

// stampField moves with every other change, and says no more than the event's own date.
const stampField = "lastChangedDate"

// eventsOf gathers neighbouring changes into events.
func eventsOf(changes []api.Change) (events []event) {
	for _, change := range changes {
		subject, last := subjectOf(change), len(events)-1
		if last < 0 || events[last].revision != change.Revision || events[last].subject != subject {
			source := cmp.Or(sources[change.Source], ui.Words(change.Source))
			events, last = append(events, event{revision: change.Revision, at: change.AppliedAt, source: source, subject: subject}), last+1
		}
		e := &events[last]
		switch {
		case change.Kind == api.ChangeKindCreated && partOf(change) == "":
			e.lines, e.isArrival = []string{describe(change)}, true
		case !e.isArrival && change.Field != stampField:
			e.lines = append(e.lines, describe(change))
		}
	}
	for i := range events {
		if len(events[i].lines) == 0 {
			events[i].lines = []string{"Marked as up to date"}
		}
	}
	return events
}

func subjectOf(c api.Change) ui.Link {
	switch {
	case c.Establishment.Urn != 0:
		return ui.Link{Text: c.Establishment.Name, URL: ui.EstablishmentPath(c.Urn)}
	case c.Group.Uid != 0:
		return ui.Link{Text: c.Group.Name, URL: ui.GroupPath(c.Uid)}
	case c.Lookup != "":
		return ui.Link{Text: "Code lists"}
	default:
		return ui.Link{Text: "A record that is no longer public"}
	}
}

// describe says what a change did, to a reader who knows whose change it is.
func describe(c api.Change) string {
	part := partOf(c)
	switch c.Kind {
	case api.ChangeKindCreated:
		return ui.If(part == "", "Added to the register", part+" added")
	case api.ChangeKindWithdrawn:
		return ui.If(part == "", "Removed from the register", part+" removed")
	}
	was, is := ui.Readable(c.OldLabel), ui.Readable(c.NewLabel)
	switch c.Field {
	case register.MembershipField.LeftDateBasis.Name:
		was, is = leavings[c.OldLabel], leavings[c.NewLabel]
		if is != "" {
			return part + ": The date left is " + is
		}
	case register.GovernorField.IsEndedByClosure.Name:
		return part + ui.If(is == "", ": Term no longer ended by the closure", ": Term ended by the closure")
	}
	return ui.Join(": ", part, c.Definition.Label+" "+howChanged(was, is))
}

func howChanged(was, is string) string {
	switch {
	case was == "" && is == "":
		return "changed"
	case was == "":
		return "set to " + is
	case is == "":
		return "removed (was " + was + ")"
	default:
		return "changed from " + was + " to " + is
	}
}

// partOf names the record that changed, unless it is the establishment or group itself.
func partOf(c api.Change) string {
	switch c.Record {
	case api.RecordKindGovernor:
		return ui.Join(" ", cmp.Or(c.Governor.Role.Name, "Governor"), c.Governor.Forename, c.Governor.Surname)
	case api.RecordKindMembership:
		return "Membership of " + cmp.Or(c.Establishment.Name, "an establishment") + " in " + cmp.Or(c.Group.Name, "a group")
	case api.RecordKindLink:
		return "Link to " + cmp.Or(c.LinkedEstablishment.Name, "URN "+ui.ID(c.LinkedUrn))
	case api.RecordKindGroupLink:
		return "Link to group " + ui.ID(c.LinkedUid)
	case api.RecordKindCode:
		return "Code " + c.Code + " in " + strings.ReplaceAll(c.Lookup, "-", " ")
	default:
		return ""
	}
}
