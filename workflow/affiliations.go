package workflow

import (
	"context"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// The aspects of a history entry for a field that is [register.Field.Resolved].
const (
	// aspectImported marks a change to what the official file said, which is what the record stores.
	aspectImported = "IMPORTED"
	// aspectResolved marks a change to what is served, which is all that the feed tells of.
	aspectResolved = "RESOLVED"
)

// IsStored is the condition that an entry of history, h, tells of a change to a stored record.
const IsStored = "h.aspect is distinct from '" + aspectResolved + "'"

// affiliating gives, for each table, the key and the fields that an establishment's affiliations depend on.
var affiliating = map[*register.Table][]*register.Field{
	register.Establishments: slices.DeleteFunc(slices.Clone(register.Establishments.Fields), func(f *register.Field) bool { return !f.IsKey() && !f.Resolved }),
	register.Groups:         {register.GroupField.UID, register.GroupField.Name, register.GroupField.Type},
	register.Memberships:    register.Memberships.Fields,
}

// publicRecords holds some records by table. One that is nil is not public.
type publicRecords map[*register.Table]map[register.Key]register.Values

func (p publicRecords) put(table *register.Table, key register.Key, values register.Values) {
	if p[table] == nil {
		p[table] = map[register.Key]register.Values{}
	}
	p[table][key] = values
}

func (s stored) ifPublic() register.Values {
	if !s.isPublic {
		return nil
	}
	return s.values
}

// noteAffiliating remembers how a record stood before the set, if its change can alter an affiliation.
func (s *ChangeSet) noteAffiliating(table *register.Table, record *transition) {
	// All that a first revision changes it also creates, and a creation has no earlier values.
	if _, isNoted := s.affiliatedBefore[table][record.key]; isNoted || s.previous == 0 {
		return
	}
	before, after := record.before.ifPublic(), record.after.ifPublic()
	if slices.ContainsFunc(affiliating[table], func(field *register.Field) bool { return before.Get(field) != after.Get(field) }) {
		s.affiliatedBefore.put(table, record.key, before)
	}
}

// recordAffiliations ends a set's history with what it did to the served trusts, sponsors and federations.
// Only the whole set tells: a school that changes trust leaves one and joins another, in either order.
func (s *ChangeSet) recordAffiliations(ctx context.Context) error {
	urns, err := s.reaffiliated(ctx)
	if err != nil || len(urns) == 0 {
		return err
	}
	after, err := s.readAffiliating(ctx, urns)
	if err != nil {
		return err
	}
	before := publicRecords{}
	for _, layer := range []publicRecords{after, s.affiliatedBefore} {
		for table, records := range layer {
			for key, values := range records {
				before.put(table, key, values)
			}
		}
	}

	var history recordsql.Rows
	was, is := before.resolve(s.codes.Codes), after.resolve(s.codes.Codes)
	for _, urn := range urns {
		if was[urn] == nil || is[urn] == nil {
			continue
		}
		for _, field := range changedFields(register.Establishments, was[urn], is[urn]) {
			if field.Resolved {
				s.addEntry(&history, Entry{
					Table: register.Establishments, Key: register.Key{ID: urn}, URN: urn, Kind: register.Updated,
					Field: field, OldValue: was[urn].Get(field), NewValue: is[urn].Get(field),
				}, true, aspectResolved)
			}
		}
	}
	return history.CopyTo(ctx, s.Tx, "history", historyColumns)
}

// reaffiliated returns, in order, the establishments whose affiliations the set may have changed.
func (s *ChangeSet) reaffiliated(ctx context.Context) (urns []int, err error) {
	for _, table := range []*register.Table{register.Establishments, register.Memberships} {
		for key := range s.affiliatedBefore[table] {
			urns = append(urns, key.ID)
		}
	}
	if groups := s.affiliatedBefore[register.Groups]; len(groups) > 0 {
		uids := recordsql.IDs(slices.Collect(maps.Keys(groups)))
		err = Records{DB: s.Tx}.scan(ctx, register.Memberships.Fields[:1], "uid = any($1)", []any{uids}, func(row stored) {
			urns = append(urns, row.values.Int(register.MembershipField.URN))
		})
	}
	slices.Sort(urns)
	return slices.Compact(urns), err
}

// readAffiliating reads the establishments, their memberships, and the groups that they are or were in before the set.
func (s *ChangeSet) readAffiliating(ctx context.Context, urns []int) (publicRecords, error) {
	found := publicRecords{}
	read := func(table *register.Table, ids []int) error {
		return Records{DB: s.Tx}.scan(ctx, affiliating[table], table.Fields[0].Column+" = any($1)", []any{ids}, func(row stored) {
			found.put(table, table.KeyOf(row.values), row.ifPublic())
		})
	}
	for _, table := range []*register.Table{register.Establishments, register.Memberships} {
		if err := read(table, urns); err != nil {
			return nil, err
		}
	}
	var uids []int
	for _, layer := range []publicRecords{found, s.affiliatedBefore} {
		for key := range layer[register.Memberships] {
			uids = append(uids, key.Other)
		}
	}
	if len(uids) == 0 {
		return found, nil
	}
	return found, read(register.Groups, uids)
}

// resolve returns the public establishments by URN, with their affiliations as they are served.
func (p publicRecords) resolve(codes *register.Codes) map[int]register.Values {
	ties := map[int][]register.Tie{}
	for key, membership := range p[register.Memberships] {
		if group := p[register.Groups][register.Key{ID: key.Other}]; membership != nil && group != nil {
			ties[key.ID] = append(ties[key.ID], register.Tie{Membership: register.NewMembership(membership, codes), Group: register.NewGroup(group, codes)})
		}
	}
	resolved := map[int]register.Values{}
	for key, establishment := range p[register.Establishments] {
		if establishment != nil {
			resolved[key.ID] = slices.Clone(establishment)
			register.DeriveAffiliations(resolved[key.ID], ties[key.ID])
		}
	}
	return resolved
}
