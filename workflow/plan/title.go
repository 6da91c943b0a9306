package plan

import (
	"fmt"
	"strings"

	"github.com/gias-register/gias/internal/register"
)

// mostNamed is how many records a title names before it counts them instead.
const mostNamed = 4

// title says what the plan is, naming only the parts that it still has.
func (p *Plan) title(codes *register.Codes) string {
	of := func(preposition string, role Role) string {
		if names := p.names(role); names != "" {
			return " " + preposition + " " + names
		}
		return ""
	}
	switch p.Kind {
	case Closure:
		return "Closure" + of("of", Closes)
	case Opening:
		return "Opening" + of("of", Opens) + of("in place of", Closes)
	case Conversion:
		return "Conversion" + of("of", Closes) + " to an academy"
	case Merger:
		return "Merger" + of("of", Closes) + of("into", Continues)
	case Amalgamation:
		return "Amalgamation" + of("of", Closes) + of("as", Opens)
	case TrustConversion:
		return "Conversion" + of("of", Closes) + " to a multi-academy trust"
	case AuthorityMove:
		return "Move" + of("of", Moves) + " to " + codes.Describe(establishment.LocalAuthority, p.authority)
	default:
		return "Move" + of("of", Moves) + of("out of", Loses) + of("into", Gains)
	}
}

func (p *Plan) names(role Role) string {
	var names []string
	for _, part := range p.those(role) {
		names = append(names, part.Name())
	}
	switch last := len(names) - 1; {
	case len(names) > mostNamed:
		return fmt.Sprintf("%s and %d others", names[0], last)
	case last > 0:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	default:
		return strings.Join(names, "")
	}
}
