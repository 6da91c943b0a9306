package validate

import "github.com/gias-register/gias/internal/register"

// role is what the rules know about a code in the list of governors' roles.
type role struct {
	// post is the same for the roles that only one person at a time may hold between them.
	post string
	// hasTerm is true of chairs, governors and trustees.
	hasTerm bool
	// isOfficer is true of officers and professionals, whom no body appoints.
	isOfficer                  bool
	needsEmail, needsTelephone bool
	// sharedAs is the role that an academy gives to someone from its trust's pool.
	sharedAs string
	// continuesAs is the ordinary role that a chair may take on leaving the chair.
	continuesAs string
}

const (
	professional           = "professional"
	roleOrganisationMember = "22"
)

var roles = map[string]role{
	"1":  {post: "chair", hasTerm: true, needsEmail: true, needsTelephone: true, continuesAs: "2"},
	"2":  {hasTerm: true},
	"3":  {post: "chair of trustees", hasTerm: true, needsEmail: true, continuesAs: "4"},
	"4":  {hasTerm: true},
	"6":  {post: "accounting officer", isOfficer: true, needsEmail: true},
	"7":  {post: "financial officer", isOfficer: true, needsEmail: true},
	"8":  {post: "local chair", hasTerm: true, needsEmail: true, needsTelephone: true, continuesAs: "9"},
	"9":  {hasTerm: true},
	"10": {sharedAs: "11"},
	"11": {post: "local chair", hasTerm: true},
	"12": {sharedAs: "13"},
	"13": {hasTerm: true},
	"15": {post: professional, isOfficer: true, needsEmail: true},
	"16": {post: professional, isOfficer: true, needsEmail: true},
	"17": {post: professional, isOfficer: true, needsEmail: true},
	"18": {post: professional, isOfficer: true, needsEmail: true},
	"19": {isOfficer: true, sharedAs: "20"},
	"20": {post: professional, isOfficer: true},
	"23": {post: professional, isOfficer: true, needsEmail: true},
	"24": {post: "trust's professional", isOfficer: true, needsEmail: true},
}

var (
	sharedRoles     = []string{"11", "13", "20"}
	exOfficioBodies = []string{"9", "10"}
)

// SharedRole returns the role that an academy gives to a holder of one of its trust's pooled roles, or "".
func SharedRole(pooled string) string { return roles[pooled].sharedAs }

// OrdinaryRole returns the role in which an outgoing chair may continue, or "".
func OrdinaryRole(chair string) string { return roles[chair].continuesAs }

func (w *World) bodyOf(appointment *record) *record {
	if urn := appointment.base().Int(governor.URN); urn != 0 {
		return w.get(register.Establishments, urn)
	}
	return w.get(register.Groups, appointment.base().Int(governor.UID))
}
