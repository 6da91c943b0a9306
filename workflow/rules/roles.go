package rules

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxPostLength is the most characters in the name of a post.
const MaxPostLength = 50

// Role is what the rules know about a code in the list of governors' roles.
type Role struct {
	Code string
	// Post is the same for the roles that only one person at a time may hold between them.
	Post string
	// NeedsTermEnd does not bind someone who is appointed ex officio.
	NeedsTermEnd, NeedsEmail, NeedsTelephone bool
	// IsOfficer is true of officers and professionals, whom no body appoints.
	IsOfficer bool
	// IsOrganisation is true of a holder that has no forename.
	IsOrganisation bool
	// SharedAs is the role that an academy gives to someone from its trust's pool.
	SharedAs string
	// ContinuesAs is the ordinary role that a chair may take on leaving the chair.
	ContinuesAs string
}

// Version changes whenever the role's traits do.
func (r Role) Version() string { return digest(r.traits()) }

func (r Role) traits() string { return fmt.Sprintf("%+v", r) }

// Role returns a role's traits. One that has been given none may have any number of holders, and needs nothing.
func (b *Book) Role(code string) Role {
	role := b.roles[code]
	role.Code = code
	return role
}

// IsShare reports whether a role is held only by sharing an appointment from a trust's pool.
func (b *Book) IsShare(code string) bool {
	for _, role := range b.roles {
		if role.SharedAs == code && code != "" {
			return true
		}
	}
	return false
}

var (
	bodyOfGroup = map[string]Body{
		register.GroupFederation: Federation, register.GroupMultiAcademyTrust: MultiAcademyTrust,
		register.GroupSingleAcademyTrust: SingleAcademyTrust, register.GroupSecureAcademyTrust: SecureAcademyTrust,
	}
	bodyOfAcademyIn = map[string]Body{
		register.GroupMultiAcademyTrust: AcademyInMultiAcademyTrust, register.GroupSingleAcademyTrust: AcademyInSingleAcademyTrust,
	}
)

// GroupRoles returns the policy on the roles that a type of group has.
func (b *Book) GroupRoles(typeCode string) *Policy {
	return b.For(Subject{Table: register.Governors, Family: GroupFamily(typeCode), Body: bodyOfGroup[typeCode]}, register.GovernorField.Role.Name)
}

// EstablishmentRoles returns the policy on the roles that a type of establishment has, in groups of the given types.
func (b *Book) EstablishmentRoles(typeCode string, codes *register.Codes, groupTypes ...string) *Policy {
	subject := Subject{Table: register.Governors, Type: typeCode, Family: EstablishmentFamily(typeCode, codes)}
	for _, kind := range groupTypes {
		if subject.Family == Academy && subject.Body == "" {
			subject.Body = bodyOfAcademyIn[kind]
		}
	}
	return b.For(subject, register.GovernorField.Role.Name)
}

// SaveRole replaces a role's traits, and logs what they were. Unless version is nil, the role must still have that one.
func (b *Book) SaveRole(ctx context.Context, tx pgx.Tx, role Role, version *string, codes *register.Codes) error {
	if err := b.checkRole(&role, codes); err != nil {
		return err
	}
	was := b.Role(role.Code)
	if version != nil && *version != was.Version() {
		return fault.New(fault.Conflict, "This role has changed since you read it.")
	}
	if role == was {
		return nil
	}
	queries := dbsqlc.New(tx)
	err := queries.GovernorRoleSave(ctx, dbsqlc.GovernorRoleSaveParams(role))
	if err == nil {
		err = queries.FieldRuleVersionRaise(ctx)
	}
	if err != nil {
		return fmt.Errorf("save the governor role %s: %w", role.Code, err)
	}
	return auth.Log(ctx, tx, "governor-role.save", role.Code, "from "+was.traits()+" to "+role.traits())
}

// checkRole also turns names into codes, and tidies the post.
func (b *Book) checkRole(role *Role, codes *register.Codes) error {
	var faults []error
	find := func(argument string, text *string) {
		if code, err := codes.Find(register.GovernorRoles, *text); err == nil {
			*text = code.Code
		} else {
			faults = append(faults, fault.Invalid(argument, "%v.", err))
		}
	}
	find("code", &role.Code)
	findOther := func(argument string, text *string) {
		if *text = strings.TrimSpace(*text); *text == "" {
			return
		}
		if find(argument, text); *text == role.Code {
			faults = append(faults, fault.Invalid(argument, "That must be another role."))
		}
	}
	findOther("sharedAs", &role.SharedAs)
	findOther("continuesAs", &role.ContinuesAs)
	if role.SharedAs != "" && (b.IsShare(role.Code) || b.Role(role.SharedAs).SharedAs != "") {
		faults = append(faults, fault.Invalid("sharedAs", "An appointment that is shared with an academy cannot be shared again."))
	}
	role.Post = strings.ToLower(strings.Join(strings.Fields(role.Post), " "))
	if utf8.RuneCountInString(role.Post) > MaxPostLength || strings.ContainsFunc(role.Post, unicode.IsControl) {
		faults = append(faults, fault.Invalid("post", "A post's name is plain text, of at most %d characters.", MaxPostLength))
	}
	return errors.Join(faults...)
}
