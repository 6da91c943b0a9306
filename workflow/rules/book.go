package rules

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/register"
)

// Book is an unchanging snapshot of all the rules.
type Book struct {
	// Rules is in order of table, field and type.
	Rules []*Rule

	version    uuid.UUID
	bySelector map[Selector]*Rule
	scopeKinds map[auth.Group]auth.ScopeKind
	names      map[auth.Group]string
	stewards   map[auth.Group]bool
	narrowed   []*register.Field
	roles      map[string]Role
	policies   sync.Map
}

// Shelf keeps the latest book that a node has read. The zero value is ready to use.
type Shelf struct {
	book atomic.Pointer[Book]
}

// Current returns the rules as the database has them now. It costs one statement unless they have changed.
func (s *Shelf) Current(ctx context.Context, conn dbsqlc.DBTX) (*Book, error) {
	queries := dbsqlc.New(conn)
	version, err := queries.FieldRuleVersion(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the field rules' version: %w", err)
	}
	if book := s.book.Load(); book != nil && book.version == version {
		return book, nil
	}
	rows, err := queries.FieldRuleList(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the field rules: %w", err)
	}
	groups, err := auth.UserGroups(ctx, conn)
	if err != nil {
		return nil, err
	}
	roles, err := queries.GovernorRoleList(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the governors' roles: %w", err)
	}
	book := &Book{
		version: version, bySelector: map[Selector]*Rule{}, stewards: map[auth.Group]bool{auth.BackOffice: true},
		scopeKinds: map[auth.Group]auth.ScopeKind{}, names: map[auth.Group]string{}, roles: map[string]Role{},
	}
	for _, role := range roles {
		book.roles[role.Code] = Role(role)
	}
	for _, group := range groups {
		book.scopeKinds[group.Code], book.names[group.Code] = group.ScopeKind, group.Name
	}
	for _, row := range rows {
		rule := ruleOf(row)
		book.Rules, book.bySelector[rule.Selector] = append(book.Rules, rule), rule
		if field := rule.Table.Field(rule.Field); rule.Choices != nil && !slices.Contains(book.narrowed, field) {
			book.narrowed = append(book.narrowed, field)
		}
		for _, group := range rule.groups() {
			book.stewards[group] = group != auth.PartnerContacts
		}
	}
	s.book.Store(book)
	return book, nil
}

// For returns the policy on a field of the subject, or on its [Create] or [Remove]. A rule that names
// the field outranks any that does not. After that, a type outranks a kind of body, that a family, and a family all types.
func (b *Book) For(subject Subject, field string) *Policy {
	type query struct {
		Selector
		family Family
		body   Body
	}
	key := query{Selector{subject.Table, field, subject.Type}, subject.Family, subject.Body}
	if known, ok := b.policies.Load(key); ok {
		return known.(*Policy)
	}
	policy := defaultPolicy
	layers := append([]string{""}, slices.DeleteFunc([]string{string(subject.Family), string(subject.Body), subject.Type}, func(s string) bool { return s == "" })...)
	for _, name := range []string{"", field} {
		for _, appliesTo := range layers {
			if rule := b.bySelector[Selector{subject.Table, name, appliesTo}]; rule != nil {
				policy.overlay(rule)
			}
		}
	}
	if policy.Pattern != "" {
		policy.pattern, _ = compilePattern(policy.Pattern) // Save has refused any that does not compile.
	}
	b.policies.Store(key, &policy)
	return &policy
}

// HasReader reports whether any rule lets one of the viewer's user groups read a private field.
func (b *Book) HasReader(viewer auth.Viewer, field *register.Field) bool {
	return viewer.In(auth.BackOffice) || slices.ContainsFunc(b.Rules, func(rule *Rule) bool {
		return rule.Table == field.Table && (rule.Field == "" || rule.Field == field.Name) && viewer.In(rule.Readers...)
	})
}

// GroupName returns a user group's name.
func (b *Book) GroupName(group auth.Group) string { return cmp.Or(b.names[group], string(group)) }

// Reach is the part of the register whose requests and history a viewer may see.
type Reach struct {
	IsWhole bool
	Scopes  []auth.Scope
}

// ReachOf returns a viewer's reach. Only user groups that some rule names count, so partners have none.
func (b *Book) ReachOf(viewer auth.Viewer) Reach {
	reach := Reach{IsWhole: viewer.IsSuperuser()}
	for _, scope := range viewer.Scopes() {
		if b.stewards[scope.Group] {
			reach.IsWhole = reach.IsWhole || scope.Kind() == auth.ScopeNone
			reach.Scopes = append(reach.Scopes, scope)
		}
	}
	return reach
}

// Names lists the reach's scopes as [Subject.Scopes] does.
func (r Reach) Names() []string {
	names := make([]string, len(r.Scopes))
	for i, scope := range r.Scopes {
		names[i] = ScopeName(scope)
	}
	return names
}

// Covers reports whether the reach includes a record that has these scopes.
func (r Reach) Covers(scopes []string) bool {
	return r.IsWhole || slices.ContainsFunc(r.Scopes, func(scope auth.Scope) bool { return slices.Contains(scopes, ScopeName(scope)) })
}

func ruleOf(row dbsqlc.FieldRule) *Rule {
	return &Rule{
		Selector:   Selector{Table: register.TableNamed(row.Record), Field: row.Field, AppliesTo: row.AppliesTo},
		Choices:    row.Choices,
		IsEditable: row.IsEditable, IsRequired: row.IsRequired, Pattern: row.Pattern, PatternHint: row.PatternHint, NeedsSecondPerson: row.NeedsSecondPerson,
		MaxLength: resize[int](row.MaxLength), Minimum: resize[int](row.Minimum), Maximum: resize[int](row.Maximum),
		Readers: Recast[auth.Group](row.Readers), Proposers: Recast[auth.Group](row.Proposers), Owner: (*auth.Group)(row.Owner),
		Approvers: Recast[auth.Group](row.Approvers), Trusted: Recast[auth.Group](row.Trusted),
	}
}

func resize[To, From int | int32](n *From) *To {
	if n == nil {
		return nil
	}
	return new(To(*n))
}

// Recast converts between kinds of string. It keeps nil, which inherits, apart from empty, which names nobody.
func Recast[To, From ~string](from []From) []To {
	if from == nil {
		return nil
	}
	to := make([]To, len(from))
	for i, text := range from {
		to[i] = To(text)
	}
	return to
}
