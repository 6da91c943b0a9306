package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/validate"
)

// Entry is what can change of a code.
type Entry struct {
	Name      string
	IsRetired bool
}

// AddCode adds a code to its list, and refuses one that the list has in any spelling.
func (s *Service) AddCode(ctx context.Context, code register.Code) (revision int, err error) {
	return s.putCode(ctx, code, taken)
}

// SaveCode renames, retires or restores the code that is spelt exactly so, or else adds it. Unless expected is
// nil, it is what the code was when it was read.
func (s *Service) SaveCode(ctx context.Context, code register.Code, expected *Entry) (revision int, err error) {
	return s.putCode(ctx, code, func(known *register.Code) *fault.Error {
		switch {
		case known.Code != strings.TrimSpace(code.Code):
			return taken(known)
		case expected != nil && *expected != Entry{known.Name, known.IsRetired}:
			state := map[bool]string{true: "retired", false: "in use"}[known.IsRetired]
			return &fault.Error{Code: fault.Conflict, Field: "name", Message: fmt.Sprintf("This code has changed since you read it. It is now %q, and %s.", known.Name, state)}
		default:
			return nil
		}
	})
}

func taken(known *register.Code) *fault.Error {
	return &fault.Error{Code: validate.Duplicate, Field: "code", Message: fmt.Sprintf("The list has that code already, as %s: %s.", known.Code, known.Name)}
}

// putCode asks objection whether a code that exists may be changed.
func (s *Service) putCode(ctx context.Context, code register.Code, objection func(known *register.Code) *fault.Error) (int, error) {
	lock := func(set *workflow.ChangeSet) error { return set.Lock(ctx) }
	return s.write(ctx, lock, func(set *workflow.ChangeSet, at *desk.Desk) error {
		list := register.ListNamed(code.List)
		if list == nil {
			return fault.Invalid("lookup", "There is no lookup named %q.", code.List)
		}
		code.Code, code.Name = list.Pad(strings.TrimSpace(code.Code)), strings.TrimSpace(code.Name)
		known := cmp.Or(at.Codes.Get(list, code.Code), inOtherCase(at.Codes.All(list), code.Code))
		if known != nil {
			if cause := objection(known); cause != nil {
				return cause
			}
		}
		if err := checkCode(code, known, at.Codes); err != nil {
			return err
		}
		if err := set.PutCodes(ctx, code); err != nil || !set.Changed() {
			return err
		}
		return auth.Log(ctx, set.Tx, "code.save", code.List+"/"+code.Code, fmt.Sprintf("name %q, retired %t", code.Name, code.IsRetired))
	})
}

func inOtherCase(codes []*register.Code, code string) *register.Code {
	if i := slices.IndexFunc(codes, func(other *register.Code) bool { return strings.EqualFold(other.Code, code) }); i >= 0 {
		return codes[i]
	}
	return nil
}

var plainCode = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]{0,49}$`)

func checkCode(code register.Code, known *register.Code, codes *register.Codes) error {
	var faults []error
	if cause := validate.Text("name", code.Name, register.MaxTextLength); cause != nil {
		faults = append(faults, cause)
	}
	if code.Name == "" {
		faults = append(faults, fault.Invalid("name", "A code needs a name."))
	}
	if known == nil && !plainCode.MatchString(code.Code) {
		faults = append(faults, fault.Invalid("code", "A code is up to 50 letters, digits, full stops, hyphens and underscores."))
	}
	switch parent := code.ParentCode; {
	case parent == "":
	case known != nil && known.ParentCode != parent:
		faults = append(faults, fault.Invalid("parentCode", "A code's parent cannot change."))
	case code.List != register.EstablishmentTypes.Name || codes.Get(register.EstablishmentTypeGroups, parent) == nil:
		faults = append(faults, fault.Invalid("parentCode", "Only a type of establishment has a parent, which is the code of its type group."))
	}
	return errors.Join(faults...)
}
