package request

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// Rules returns every layer of the field rules to anyone who has signed in.
func (s *Service) Rules(ctx context.Context) ([]*rules.Rule, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	return session.book.Rules, nil
}

// SaveRule replaces a field rule, or removes it if it has no settings, and moves waiting requests to
// their new deciders' queues. It is for back office.
func (s *Service) SaveRule(ctx context.Context, rule rules.Rule) (Outcome, error) {
	return s.administer(ctx, func(session *session) (outcome Outcome, err error) {
		faults, err := session.book.Save(ctx, session.set.Tx, rule, session.codes)
		for _, cause := range faults {
			outcome.Problems = append(outcome.Problems, problemOf(cause))
		}
		if err != nil || len(faults) > 0 {
			return outcome, err
		}
		if session.book, err = s.shelf.Current(ctx, session.db); err != nil {
			return outcome, err
		}
		return outcome, session.readdress(ctx)
	})
}

var plainCode = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]{0,49}$`)

// SaveCode adds a code to its list, or renames, retires or restores one. It is for back office.
func (s *Service) SaveCode(ctx context.Context, code register.Code) (Outcome, error) {
	return s.administer(ctx, func(session *session) (Outcome, error) {
		if problems := session.checkCode(&code); len(problems) > 0 {
			return refusal(problems...), nil
		}
		if err := session.set.PutCodes(ctx, code); err != nil || !session.set.Changed() {
			return Outcome{}, err
		}
		return Outcome{}, auth.Log(ctx, session.db, "code.save", code.List+"/"+code.Code, fmt.Sprintf("name %q, retired %t", code.Name, code.IsRetired))
	})
}

func (s *session) checkCode(code *register.Code) []Problem {
	list := register.ListNamed(code.List)
	if list == nil {
		return []Problem{problemOf(fault.Invalid("lookup", "There is no lookup named %q.", code.List))}
	}
	code.Code, code.Name = list.Pad(strings.TrimSpace(code.Code)), strings.TrimSpace(code.Name)
	problems := checkText("name", code.Name, register.MaxTextLength)
	if code.Name == "" {
		problems = append(problems, problemOf(fault.Invalid("name", "A code needs a name.")))
	}
	known := s.codes.Get(list, code.Code)
	if known == nil && !plainCode.MatchString(code.Code) {
		problems = append(problems, problemOf(fault.Invalid("code", "A code is up to 50 letters, digits, full stops, hyphens and underscores.")))
	}
	switch parent := code.ParentCode; {
	case parent == "":
	case known != nil && known.ParentCode != parent:
		problems = append(problems, problemOf(fault.Invalid("parentCode", "A code's parent cannot change.")))
	case list != register.EstablishmentTypes || s.codes.Get(register.EstablishmentTypeGroups, parent) == nil:
		problems = append(problems, problemOf(fault.Invalid("parentCode", "Only a type of establishment has a parent, which is the code of its type group.")))
	}
	return problems
}

func (s *Service) administer(ctx context.Context, work work) (Outcome, error) {
	return s.act(ctx, register.SourceAdministration, call{}, func(session *session) (Outcome, error) {
		if !session.viewer.In(auth.BackOffice) {
			return refusal(Problem{Code: fault.Forbidden, Message: "Only back office may do this."}), nil
		}
		return work(session)
	})
}
