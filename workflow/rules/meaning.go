package rules

import (
	"slices"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// FamiliesOf returns the families that a table's records can be in.
func FamiliesOf(table *register.Table) []Family {
	switch table {
	case register.Governors:
		return Families
	case register.Groups, register.GroupLinks:
		return []Family{AcademyTrust, SchoolGroup, CentreGroup, Other}
	default:
		return []Family{Maintained, Academy, Independent, ChildrensCentre, Other}
	}
}

func isNumber(field *register.Field) bool {
	return field.Type == register.TypeInteger || field.Type == register.TypeDecimal
}

// Takes reports whether a setting, named as in a rule's JSON, can have any effect on what the selector covers.
func (s Selector) Takes(setting string) bool {
	covers := func(suits func(*register.Field) bool) bool {
		return slices.ContainsFunc(s.Table.Fields, func(field *register.Field) bool { return (s.Field == "" || s.Field == field.Name) && suits(field) })
	}
	switch setting {
	case "isRequired", "pattern", "patternHint":
		return covers(func(*register.Field) bool { return true })
	case "maxLength":
		return covers(func(f *register.Field) bool {
			return f.List == nil && f.Type != register.TypeDate && f.Type != register.TypeBoolean
		})
	case "minimum", "maximum":
		return covers(isNumber)
	case "readers":
		return covers(func(f *register.Field) bool { return f.Private })
	default:
		return true
	}
}

// checkMeaning refuses what could have no effect. A rule with no settings passes, so that any rule can be removed.
func (r *Rule) checkMeaning() (faults []error) {
	if r.Table == nil || settingsOf(r) == noSettings {
		return nil
	}
	field := r.Table.Field(r.Field)
	if field == nil && r.Field != "" && r.Field != Create && r.Field != Remove {
		return nil // The selector is at fault.
	}
	for _, setting := range []struct {
		name, fault string
		isSet       bool
	}{
		{"isRequired", "Only a field can be required.", r.IsRequired != nil},
		{"maxLength", "Only a field that is typed as text or a number has a greatest length.", r.MaxLength != nil},
		{"pattern", "Only a field has a pattern.", r.Pattern != nil},
		{"minimum", "Only a number has a minimum.", r.Minimum != nil},
		{"maximum", "Only a number has a maximum.", r.Maximum != nil},
		{"readers", "Everyone may read a public field, so only private ones have readers.", r.Readers != nil},
	} {
		if setting.isSet && !r.Takes(setting.name) {
			faults = append(faults, fault.Invalid(setting.name, "%s", setting.fault))
		}
	}
	if family := Family(r.AppliesTo); slices.Contains(Families, family) && !slices.Contains(FamiliesOf(r.Table), family) {
		faults = append(faults, fault.Invalid("appliesTo", "No record of that kind is in the family %s.", family))
	}
	switch {
	case field == nil:
	case field.IsKey() || field.Derived:
		faults = append(faults, fault.Invalid("field", "The register sets %s itself, so no rule applies to it.", field.Label))
	case field.Required && r.IsRequired != nil && !*r.IsRequired:
		faults = append(faults, fault.Invalid("isRequired", "%s always needs a value.", field.Label))
	case field.Max != 0 && r.Minimum != nil && *r.Minimum > field.Max:
		faults = append(faults, fault.Invalid("minimum", "%s is never above %d.", field.Label, field.Max))
	}
	return faults
}
