package rules

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

const (
	maxPatternLength = 500
	noSettings       = "{}"
)

// Save replaces the rule with the same selector, and logs what it was and what it is. A rule with no
// settings is removed. It joins every fault that stopped it. Unless version is nil, the rule must still have that one.
func (b *Book) Save(ctx context.Context, tx pgx.Tx, rule Rule, version *string, codes *register.Codes) error {
	groups, err := auth.UserGroups(ctx, tx)
	if err != nil {
		return err
	}
	if faults := slices.Concat(rule.checkSelector(codes), rule.checkMeaning(), rule.checkSettings(groups), rule.checkPattern(), rule.checkChoices(codes)); len(faults) > 0 {
		return errors.Join(faults...)
	}
	rule.keepFrom(b.bySelector[rule.Selector])
	if version != nil && *version != b.bySelector[rule.Selector].Version() {
		return fault.New(fault.Conflict, "This rule has changed since you read it.")
	}
	was, is := settingsOf(b.bySelector[rule.Selector]), settingsOf(&rule)
	if was == is {
		return nil
	}

	queries := dbsqlc.New(tx)
	err = queries.FieldRuleDelete(ctx, dbsqlc.FieldRuleDeleteParams{Record: rule.Table.Name, Field: rule.Field, AppliesTo: rule.AppliesTo})
	if err == nil && is != noSettings {
		err = queries.FieldRuleAdd(ctx, rule.row())
	}
	if err == nil {
		err = queries.FieldRuleVersionRaise(ctx)
	}
	if err != nil {
		return fmt.Errorf("save the field rule %s: %w", rule.Selector, err)
	}
	return auth.Log(ctx, tx, "field-rule.save", rule.String(), "from "+was+" to "+is)
}

// keepFrom takes what the rule leaves as it is from the one that it replaces, if there is one.
func (r *Rule) keepFrom(held *Rule) {
	if held == nil {
		return
	}
	if r.KeepsChoices {
		r.Choices = held.Choices
	}
	if r.PatternHint == nil && r.Pattern != nil && held.Pattern != nil && *r.Pattern == *held.Pattern {
		r.PatternHint = held.PatternHint
	}
}

// Version changes whenever the rule's settings do. It is empty if there is no rule.
func (r *Rule) Version() string {
	if r == nil {
		return ""
	}
	return digest(settingsOf(r))
}

func digest(settings string) string {
	sum := sha256.Sum256([]byte(settings))
	return hex.EncodeToString(sum[:8])
}

func settingsOf(rule *Rule) string {
	if rule == nil {
		return noSettings
	}
	settings, _ := json.Marshal(rule) // Every setting is plain data.
	return string(settings)
}

// checkSelector also gives a type's code its leading zero.
func (r *Rule) checkSelector(codes *register.Codes) (faults []error) {
	if r.Table == nil || r.Table == register.CodeEntries {
		return []error{fault.Invalid("record", "Field rules do not apply to that kind of record.")}
	}
	field := r.Table.Field(r.Field)
	if field == nil && r.Field != "" && r.Field != Create && r.Field != Remove {
		faults = append(faults, fault.Invalid("field", "There is no field %q. Give a catalogue name, %s or %s.", r.Field, Create, Remove))
	}
	if r.AppliesTo == "" || slices.Contains(Families, Family(r.AppliesTo)) {
		return faults
	}
	if slices.Contains(Bodies, Body(r.AppliesTo)) {
		if field != register.GovernorField.Role || settingsOf(r) != settingsOf(&Rule{Choices: r.Choices}) {
			faults = append(faults, fault.Invalid("appliesTo", "A rule for a kind of governing body sets only the choices of a governor's role."))
		}
		return faults
	}
	types := register.EstablishmentTypes
	if r.Table == register.Groups || r.Table == register.GroupLinks {
		types = register.GroupTypes
	}
	code, err := codes.Find(types, r.AppliesTo)
	if err != nil {
		return append(faults, fault.Invalid("appliesTo", "%v, nor one of the families %s.", err, Families))
	}
	r.AppliesTo = code.Code
	return faults
}

func (r *Rule) checkSettings(known []auth.UserGroup) (faults []error) {
	for _, group := range r.groups() {
		if !slices.ContainsFunc(known, func(g auth.UserGroup) bool { return g.Code == group }) {
			faults = append(faults, fault.New(fault.BadInput, "There is no user group %q.", group))
		}
	}
	if r.MaxLength != nil && (*r.MaxLength < 1 || *r.MaxLength > register.MaxTextLength) {
		faults = append(faults, fault.Invalid("maxLength", "The greatest length must be between 1 and %d.", register.MaxTextLength))
	}
	if r.Minimum != nil && r.Maximum != nil && *r.Minimum > *r.Maximum {
		faults = append(faults, fault.Invalid("minimum", "The minimum is above the maximum."))
	}
	return faults
}

func (r *Rule) checkPattern() (faults []error) {
	if hint := r.PatternHint; hint != nil && r.Pattern == nil {
		faults = append(faults, fault.Invalid("patternHint", "A hint needs a pattern to explain."))
	} else if hint != nil && (len(*hint) > maxPatternLength || strings.ContainsFunc(*hint, unicode.IsControl)) {
		faults = append(faults, fault.Invalid("patternHint", "A hint is one line of at most %d characters.", maxPatternLength))
	}
	if r.Pattern == nil {
		return faults
	}
	if len(*r.Pattern) > maxPatternLength {
		return append(faults, fault.Invalid("pattern", "A pattern is at most %d characters.", maxPatternLength))
	}
	if _, err := compilePattern(*r.Pattern); err != nil {
		faults = append(faults, fault.Invalid("pattern", "The pattern is not a regular expression: %v.", err))
	}
	return faults
}

func (r *Rule) row() dbsqlc.FieldRuleAddParams {
	return dbsqlc.FieldRuleAddParams{
		Record: r.Table.Name, Field: r.Field, AppliesTo: r.AppliesTo,
		Choices:    r.Choices,
		IsEditable: r.IsEditable, IsRequired: r.IsRequired, Pattern: r.Pattern, PatternHint: r.PatternHint, NeedsSecondPerson: r.NeedsSecondPerson,
		MaxLength: resize[int32](r.MaxLength), Minimum: resize[int32](r.Minimum), Maximum: resize[int32](r.Maximum),
		Readers: Recast[string](r.Readers), Proposers: Recast[string](r.Proposers), Owner: (*string)(r.Owner),
		Approvers: Recast[string](r.Approvers), Trusted: Recast[string](r.Trusted),
	}
}
