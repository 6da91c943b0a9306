package rules

import (
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxChoices is the most codes that one rule may list.
const MaxChoices = 1000

// Body is a kind of governing body that neither a family nor a type of establishment picks out.
type Body string

// The kinds of governing body.
const (
	AcademyInMultiAcademyTrust  Body = "academy-in-multi-academy-trust"
	AcademyInSingleAcademyTrust Body = "academy-in-single-academy-trust"
	Federation                  Body = "federation"
	MultiAcademyTrust           Body = "multi-academy-trust"
	SingleAcademyTrust          Body = "single-academy-trust"
	SecureAcademyTrust          Body = "secure-academy-trust"
)

// Bodies lists every kind of governing body.
var Bodies = []Body{AcademyInMultiAcademyTrust, AcademyInSingleAcademyTrust, Federation, MultiAcademyTrust, SingleAcademyTrust, SecureAcademyTrust}

// Narrowed lists the fields whose choices some rule sets. The slice is shared.
func (b *Book) Narrowed() []*register.Field { return b.narrowed }

// Phases returns the policy on the phase of a type of establishment.
func (b *Book) Phases(typeCode string, codes *register.Codes) *Policy {
	subject := Subject{Table: register.Establishments, Type: typeCode, Family: EstablishmentFamily(typeCode, codes)}
	return b.For(subject, register.EstablishmentField.Phase.Name)
}

// Allows reports whether a code is among the choices.
func (p *Policy) Allows(code string) bool {
	return p.Choices == nil || slices.Contains(p.Choices, code)
}

// checkChoices also turns names into codes, and puts them in their list's order.
func (r *Rule) checkChoices(codes *register.Codes) (faults []error) {
	if r.Choices == nil || r.Table == nil {
		return nil
	}
	field := r.Table.Field(r.Field)
	if field == nil || field.List == nil || field.Derived {
		return []error{fault.Invalid("choices", "Only a rule that names a field with a code list has choices.")}
	}
	if len(r.Choices) > MaxChoices {
		return []error{fault.Invalid("choices", "A rule has at most %d choices.", MaxChoices)}
	}
	chosen := map[*register.Code]bool{}
	for _, text := range r.Choices {
		code, err := codes.Find(field.List, text)
		if err != nil {
			faults = append(faults, fault.Invalid("choices", "%v.", err))
		}
		chosen[code] = true
	}
	r.Choices = []string{}
	for _, code := range codes.All(field.List) {
		if chosen[code] {
			r.Choices = append(r.Choices, code.Code)
		}
	}
	return faults
}
