// Package rules holds the field rules: who may read, propose and decide each change, and what values
// it may have. They are rows in the database, which back office edits while the service runs.
package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// These stand in for a field's name in the rules about a whole record.
const (
	Create = "(create)"
	Remove = "(remove)"
)

// Selector says which changes a rule is about.
type Selector struct {
	Table *register.Table
	// Field is a catalogue name, [Create], [Remove], or empty for all of them.
	Field string
	// AppliesTo is a type's code, a [Family], a [Body], or empty for all of them.
	AppliesTo string
}

func (s Selector) String() string {
	return fmt.Sprintf("%s/%s/%s", s.Table.Name, cmp.Or(s.Field, "*"), cmp.Or(s.AppliesTo, "*"))
}

// Rule is one layer of settings. A nil setting is inherited from the next more general rule.
type Rule struct {
	Selector `json:"-"`
	// KeepsChoices has [Book.Save] leave the choices as they are.
	KeepsChoices bool `json:"-"`

	IsEditable        *bool        `json:"isEditable,omitzero"`
	IsRequired        *bool        `json:"isRequired,omitzero"`
	MaxLength         *int         `json:"maxLength,omitzero"`
	Pattern           *string      `json:"pattern,omitzero"`
	PatternHint       *string      `json:"patternHint,omitzero"`
	Minimum           *int         `json:"minimum,omitzero"`
	Maximum           *int         `json:"maximum,omitzero"`
	Choices           []string     `json:"choices,omitzero"`
	Readers           []auth.Group `json:"readers,omitzero"`
	Proposers         []auth.Group `json:"proposers,omitzero"`
	Owner             *auth.Group  `json:"owner,omitzero"`
	Approvers         []auth.Group `json:"approvers,omitzero"`
	Trusted           []auth.Group `json:"trusted,omitzero"`
	NeedsSecondPerson *bool        `json:"needsSecondPerson,omitzero"`
}

func (r *Rule) groups() []auth.Group {
	groups := slices.Concat(r.Readers, r.Proposers, r.Approvers, r.Trusted)
	if r.Owner != nil {
		groups = append(groups, *r.Owner)
	}
	return groups
}

// Policy is what all the layers together say about one change. Back office and superusers may
// always read, propose and decide, so no rule can lock everyone out.
type Policy struct {
	IsEditable, IsRequired bool
	MaxLength              int
	Pattern, PatternHint   string
	Minimum, Maximum       int
	// Choices are the codes that the field may hold. Nil allows its whole list.
	Choices            []string
	Readers, Proposers []auth.Group
	Owner              auth.Group
	Approvers, Trusted []auth.Group
	NeedsSecondPerson  bool

	pattern *regexp.Regexp
}

var defaultPolicy = Policy{IsEditable: true, MaxLength: register.MaxTextLength, Maximum: register.MaxID, Owner: auth.BackOffice}

func (p *Policy) overlay(rule *Rule) {
	override(&p.IsEditable, rule.IsEditable)
	override(&p.IsRequired, rule.IsRequired)
	override(&p.MaxLength, rule.MaxLength)
	if rule.Pattern != nil {
		p.Pattern, p.PatternHint = *rule.Pattern, *cmp.Or(rule.PatternHint, new(""))
	}
	override(&p.Minimum, rule.Minimum)
	override(&p.Maximum, rule.Maximum)
	override(&p.Owner, rule.Owner)
	override(&p.NeedsSecondPerson, rule.NeedsSecondPerson)
	overrideList(&p.Choices, rule.Choices)
	overrideList(&p.Readers, rule.Readers)
	overrideList(&p.Proposers, rule.Proposers)
	overrideList(&p.Approvers, rule.Approvers)
	overrideList(&p.Trusted, rule.Trusted)
}

func override[T any](setting, with *T) {
	if with != nil {
		*setting = *with
	}
}

func overrideList[T any](setting *[]T, with []T) {
	if with != nil {
		*setting = with
	}
}

func compilePattern(pattern string) (*regexp.Regexp, error) {
	if _, err := regexp.Compile(pattern); err != nil {
		return nil, err
	}
	return regexp.Compile(`^(?:` + pattern + `)$`)
}

// MayRead reports whether the viewer may see the value of a private field.
func (p *Policy) MayRead(viewer auth.Viewer, subject Subject) bool {
	return viewer.In(auth.BackOffice) || subject.admits(viewer, p.Readers...)
}

// MayPropose reports whether the viewer may ask for the change.
func (p *Policy) MayPropose(viewer auth.Viewer, subject Subject) bool {
	return p.MayDecide(viewer, subject) || subject.admits(viewer, p.Proposers...) || subject.admits(viewer, p.Trusted...)
}

// MayDecide reports whether the viewer may approve or reject the change.
func (p *Policy) MayDecide(viewer auth.Viewer, subject Subject) bool {
	return viewer.In(auth.BackOffice) || subject.admits(viewer, p.Owner) || subject.admits(viewer, p.Approvers...)
}

// SkipsReview reports whether the viewer's own request is approved as it is submitted.
func (p *Policy) SkipsReview(viewer auth.Viewer, subject Subject) bool {
	return !p.NeedsSecondPerson && (viewer.In(auth.BackOffice) || subject.admits(viewer, p.Owner) || subject.admits(viewer, p.Trusted...))
}

// Check returns the fault in a field's canonical text, or nil. It never quotes the text, which may be private.
func (p *Policy) Check(field *register.Field, text string) *fault.Error {
	switch {
	case text == "" && (p.IsRequired || field.Required):
		return fault.Invalid(field.Name, "%s needs a value.", field.Label)
	case text == "":
		return nil
	case utf8.RuneCountInString(text) > p.MaxLength:
		return fault.Invalid(field.Name, "%s must be at most %d characters.", field.Label, p.MaxLength)
	case p.pattern != nil && !p.pattern.MatchString(text):
		return fault.Invalid(field.Name, "%s must be %s.", field.Label, cmp.Or(p.PatternHint, "in the form that back office has set for it"))
	case !isNumber(field):
		return nil
	}
	highest := min(p.Maximum, cmp.Or(field.Max, register.MaxID))
	if number, _ := strconv.ParseFloat(text, 64); number < float64(p.Minimum) || number > float64(highest) {
		return fault.Invalid(field.Name, "%s must be between %d and %d.", field.Label, p.Minimum, highest)
	}
	return nil
}

// Deciders returns the grants that may decide a change to the subject, in order: a user group's code,
// followed by "@" and a scope if the group has scopes.
func (b *Book) Deciders(policy *Policy, subject Subject) []string {
	var grants []string
	for _, group := range append([]auth.Group{auth.BackOffice, policy.Owner}, policy.Approvers...) {
		prefix := scopePrefixes[b.scopeKinds[group]]
		if prefix == "" {
			grants = append(grants, string(group))
			continue
		}
		for _, scope := range subject.Scopes {
			if strings.HasPrefix(scope, prefix) {
				grants = append(grants, grant(group, scope))
			}
		}
	}
	slices.Sort(grants)
	return slices.Compact(grants)
}
