package register

import "strings"

// Codes in [LinkTypes] and [GroupLinkTypes] for the plainest pair of links.
const (
	LinkPredecessor = "1"
	LinkSuccessor   = "2"
)

// LinkChildrensCentre is the code in [LinkTypes] that joins a children's centre and its linked site.
const LinkChildrensCentre = "CC"

// LinkDirection says whether a link points forwards or backwards in time.
type LinkDirection string

// The directions of a link.
const (
	DirectionPredecessor LinkDirection = "PREDECESSOR"
	DirectionSuccessor   LinkDirection = "SUCCESSOR"
	DirectionOther       LinkDirection = "OTHER"
)

// Direction says whether the linked group came before this one or after it.
func (r *GroupLink) Direction() LinkDirection { return directionOf(r.Type()) }

// directionOf reads the direction from a type's name. The list of types grows, and the official
// names of those with a direction all begin with it, as "Successor - merged" does.
func directionOf(linkType *Code) LinkDirection {
	for _, direction := range []LinkDirection{DirectionPredecessor, DirectionSuccessor} {
		if nameBegins(linkType, string(direction)) {
			return direction
		}
	}
	return DirectionOther
}

func nameBegins(linkType *Code, start string) bool {
	return linkType != nil && len(linkType.Name) >= len(start) && strings.EqualFold(linkType.Name[:len(start)], start)
}
