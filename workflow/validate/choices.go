package validate

import (
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// checkChoices holds each coded field to the choices that the field rules give it, under the type that the record will have.
func (t *trial) checkChoices(r *record) {
	for _, field := range t.book.Narrowed() {
		// A role goes by its body, which [trial.checkGovernor] knows.
		if field.Table != r.table || field == governor.Role || r.isRemoved {
			continue
		}
		named := fields{field}
		if r.table == register.Establishments && field != establishment.Type {
			named = append(named, establishment.Type)
		}
		if r.changed(named...) {
			t.checkChoice(r, named)
		}
	}
}

func (t *trial) checkChoice(r *record, named fields) {
	field, subject, lead := named[0], t.Subject(r.table, r.key), ""
	if slices.Contains(named[1:], establishment.Type) {
		if subject.Type = r.get(establishment.Type); subject.Type == "" {
			return
		}
		subject.Family, lead = rules.EstablishmentFamily(subject.Type, t.codes), "For the type "+t.label(r, establishment.Type)+", "
	}
	policy, held := t.book.For(subject, field.Name), register.SplitCodes(r.get(field))
	if field == establishment.Phase {
		held = []string{r.get(field)} // "Not applicable" is a phase, so a blank is never right.
	}
	switch label := strings.ToLower(field.Label); {
	case !slices.ContainsFunc(held, func(code string) bool { return !policy.Allows(code) }):
	case len(policy.Choices) == 0:
		t.refuse(r, named, "%sthe field rules allow no %s.", lead, label)
	default:
		t.refuse(r, named, "%sthe %s must be one of: %s.", lead, label, t.codes.Describe(field, strings.Join(policy.Choices, ",")))
	}
}
