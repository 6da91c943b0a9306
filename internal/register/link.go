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

// Direction reads the direction from the type's name. The list of types grows, and the official
// names of those with a direction all begin with it, as "Successor - merged" does.
func (r *Link) Direction() LinkDirection { return directionOf(r.Type) }

// Direction says whether the linked group came before this one or after it.
func (r *GroupLink) Direction() LinkDirection { return directionOf(r.Type) }

func directionOf(linkType *Code) LinkDirection {
	if linkType != nil {
		name := strings.ToUpper(linkType.Name)
		for _, direction := range []LinkDirection{DirectionPredecessor, DirectionSuccessor} {
			if strings.HasPrefix(name, string(direction)) {
				return direction
			}
		}
	}
	return DirectionOther
}
