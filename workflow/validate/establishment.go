package validate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// NoAuthority is the local authority "Does not apply".
const NoAuthority = "000"

const (
	typeChildrensCentre = "47"
	typeLinkedSite      = "48"
	typeSecureAcademy   = "57"
)

var typesWithoutAuthority = []string{"37", "49"}

func (t *trial) followEstablishment(r *record) {
	status := r.get(establishment.Status)
	followsDates := status == register.StatusClosed || status == register.StatusProposedToOpen || register.IsOpenStatus(status)
	if !r.given(establishment.Status) && (r.isCreated || followsDates && r.changed(establishment.OpenDate, establishment.CloseDate)) {
		t.derive(r, establishment.Status, t.statusByDates(r), r.causeOf(establishment.CloseDate, establishment.OpenDate))
	}
	if phases := t.book.Phases(r.get(establishment.Type), t.codes).Choices; r.isCreated && !r.given(establishment.Phase) && len(phases) == 1 {
		t.derive(r, establishment.Phase, phases[0], r.cause)
	}
	t.giveReasons(r)
	t.followClosure(r)

	number := fields{establishment.LocalAuthority, establishment.EstablishmentNumber}
	if !r.isCreated && r.changed(number...) && !r.given(establishment.PreviousLocalAuthority) && !r.given(establishment.PreviousEstablishmentNumber) {
		t.derive(r, establishment.PreviousLocalAuthority, r.was(establishment.LocalAuthority), r.causeOf(number...))
		t.derive(r, establishment.PreviousEstablishmentNumber, r.was(establishment.EstablishmentNumber), r.causeOf(number...))
	}

	for _, tie := range t.naming(membership.URN, r.key.ID) {
		if isLead(tie) && r.changed(centreAddress...) {
			t.copyAddress(r, t.get(register.Groups, tie.key.Other), r.causeOf(centreAddress...))
		}
	}
}

func (t *trial) statusByDates(r *record) string {
	opens, closes := r.date(establishment.OpenDate), r.date(establishment.CloseDate)
	switch {
	case closes != "" && closes <= t.Today:
		return register.StatusClosed
	case r.was(establishment.Status) == register.StatusClosed && !r.changed(establishment.CloseDate):
		return register.StatusClosed // Many old records are closed and have no date.
	case opens > t.Today || opens == "" && (r.isCreated || r.was(establishment.Status) == register.StatusProposedToOpen):
		return register.StatusProposedToOpen
	case closes != "":
		return register.StatusProposedToClose
	default:
		return register.StatusOpen
	}
}

func (t *trial) checkEstablishment(r *record) {
	t.require(r, establishment.LocalAuthority, establishment.Type, establishment.Status)
	t.checkClassification(r)
	t.checkLife(r)
	t.checkPlan(r)
	t.checkNamesakes(r)
	t.inOrder(r, establishment.OpenDate, establishment.AccreditationExpiryDate)

	ages := fields{establishment.StatutoryLowAge, establishment.StatutoryHighAge}
	if r.changed(ages...) && r.get(ages[1]) != "" && r.number(ages[0]) > r.number(ages[1]) {
		t.refuse(r, ages, "The lowest age must not be above the highest.")
	}
	if postcode := r.get(establishment.Postcode); r.changed(establishment.Postcode) && postcode != "" && !IsPostcode(postcode) && isInUK(r) {
		t.refuse(r, fields{establishment.Postcode}, "Postcode must be a full UK postcode, such as SW1A 1AA.")
	}
	if !r.isCreated && r.changed(establishment.Type, establishment.LocalAuthority) {
		t.checkGroupsStillSuit(r)
	}
	if t.family(r) == rules.ChildrensCentre {
		t.checkCentre(r)
	}
}

// isInUK leaves out offshore, service children's and overseas schools.
func isInUK(r *record) bool {
	return !slices.Contains([]string{"25", "26", "37"}, r.get(establishment.Type))
}

func (t *trial) checkClassification(r *record) {
	kind := r.get(establishment.Type)
	if kind == "" {
		return
	}
	// An authority owns its centres outright, and could otherwise open a school of any kind unreviewed.
	if was := r.was(establishment.Type); was != "" && register.IsChildrensCentreType(was) != register.IsChildrensCentreType(kind) {
		t.refuse(r, fields{establishment.Type}, "A children's centre cannot become another kind of establishment, nor the reverse.")
	}
	authority := r.get(establishment.LocalAuthority)
	if r.changed(establishment.LocalAuthority, establishment.Type) && slices.Contains(typesWithoutAuthority, kind) && cmp.Or(authority, NoAuthority) != NoAuthority {
		t.refuse(r, fields{establishment.LocalAuthority, establishment.Type}, "For the type %s, the local authority must be \"Does not apply\".", t.label(r, establishment.Type))
	}
}

func (t *trial) checkLife(r *record) {
	t.inOrder(r, establishment.OpenDate, establishment.CloseDate)
	named := fields{establishment.Status, establishment.CloseDate}
	if !r.changed(named...) {
		return
	}
	switch status, closes := r.get(establishment.Status), r.date(establishment.CloseDate); {
	case closes == "" && (status == register.StatusClosed || status == register.StatusProposedToClose):
		t.refuse(r, fields{establishment.CloseDate, establishment.Status}, "Closing an establishment needs a close date.")
	case status == register.StatusClosed && closes > t.Today:
		t.refuse(r, named, "An establishment that closes in the future is proposed to close until then.")
	case register.IsOpenStatus(status) && closes != "" && closes <= t.Today:
		t.refuse(r, named, "An establishment cannot be open after its close date.")
	case status == register.StatusOpen && closes != "":
		t.refuse(r, named, "An open establishment with a close date is proposed to close.")
	}
}

func (t *trial) checkNamesakes(r *record) {
	identity := fields{establishment.Name, establishment.LocalAuthority, establishment.Postcode}
	if r.changed(identity...) {
		if other := t.twin(r, "name and postcode", likeness(identity...)); other != nil {
			t.blame(r, Duplicate, other.key.ID, identity, "%s has the same name, local authority and postcode.", other)
		} else if other := t.twin(r, "name", likeness(identity[:2]...)); other != nil && r.changed(identity[:2]...) {
			t.blame(r, Warning, other.key.ID, identity[:2], "%s has the same name and local authority.", other)
		}
	}
	number := fields{establishment.EstablishmentNumber, establishment.LocalAuthority}
	if r.changed(number...) {
		if other := t.twin(r, "number", likeness(number...)); other != nil {
			t.blame(r, Warning, other.key.ID, number, "%s has the same DfE number.", other)
		}
	}
}

// likeness compares only establishments that are staying open, because an academy rightly takes the
// name, address and number of the school that closes to make way for it.
func likeness(compared ...*register.Field) func(*record) string {
	return func(r *record) string {
		if status := r.get(establishment.Status); status != register.StatusOpen && status != register.StatusProposedToOpen {
			return ""
		}
		parts := make([]string, len(compared))
		for i, field := range compared {
			if parts[i] = strings.ToLower(r.get(field)); parts[i] == "" {
				return ""
			}
		}
		return strings.Join(parts, "\x00")
	}
}

func (t *trial) checkGroupsStillSuit(r *record) {
	for _, tie := range t.naming(membership.URN, r.key.ID) {
		of := t.get(register.Groups, tie.key.Other)
		if !isCurrent(tie) || tie.isCreated {
			continue
		}
		if r.changed(establishment.Type) && !t.suits(r, of) {
			t.refuse(r, fields{establishment.Type}, "%s must first leave %s, which does not take that type.", r, of)
		}
		if r.changed(establishment.LocalAuthority) && !sharesAuthority(r, of) {
			t.refuse(r, fields{establishment.LocalAuthority}, "%s must first leave %s, whose centres share a local authority.", r, of)
		}
	}
}

func (t *trial) checkCentre(r *record) {
	was, is := r.was(establishment.Type), r.get(establishment.Type)
	isDemoted := was == typeChildrensCentre && is == typeLinkedSite
	if isDemoted || was == typeLinkedSite && is == typeChildrensCentre {
		t.warn(r, fields{establishment.Type}, "%s will become a %s.", r, strings.ToLower(t.label(r, establishment.Type)))
	}
	isClosing := was == typeChildrensCentre && r.changed(establishment.Status) && isEnding(r)
	for _, other := range t.linkedCentres(r) {
		if (isClosing || isDemoted) && other.get(establishment.Type) == typeLinkedSite && !isEnding(other) {
			t.refuse(r, fields{establishment.Status, establishment.Type}, "%s is a linked site that depends on this centre.", other)
		}
	}
	if r.changed(establishment.Type) && is == typeLinkedSite && !t.hasCentre(r) {
		t.refuse(r, fields{establishment.Type}, "A linked site needs a link to a children's centre.")
	}
}

func isEnding(r *record) bool {
	status := r.get(establishment.Status)
	return status != register.StatusOpen && status != register.StatusProposedToOpen
}

func (t *trial) hasCentre(site *record) bool {
	return slices.ContainsFunc(t.linkedCentres(site), func(other *record) bool { return other.get(establishment.Type) == typeChildrensCentre })
}

// linkedCentres returns the establishments that a children's centre link joins to r, in either direction.
func (t *trial) linkedCentres(r *record) (others []*record) {
	for _, l := range slices.Concat(t.naming(link.URN, r.key.ID), t.naming(link.LinkedURN, r.key.ID)) {
		other := t.get(register.Establishments, l.key.ID+l.key.Other-r.key.ID)
		if l.exists() && l.get(link.Type) == register.LinkChildrensCentre && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	return others
}
