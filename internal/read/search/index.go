// Package search finds establishments, groups and governors in memory, by text, codes and distance.
//
// An [Index] is an immutable picture of one revision. [Index.Edit] derives the next from it, copying
// only what changes, so readers need no lock. Queries yield keys, and the index also holds the one
// copy that a node has of each of these records.
package search

import (
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// Index holds the searchable part of the public register. A nil Index is empty.
type Index struct {
	codes          *register.Codes
	establishments corpus
	groups         corpus
	governors      corpus

	// facts, towns and cells go by the slots of establishments.
	facts        vector[facts]
	towns, cells postings
	amounts      amounts
	openDays     vector[openDays]
	// trusts goes by the slots of establishments too, and sizes by those of groups.
	trusts *lazy[*column]
	sizes  *lazy[[]groupSize]
	// kin holds each establishment's links of succession.
	kin   texts
	atlas *lazy[*atlas]
	// staying and left hold each group's establishments, by whether a spell has a leaving date. One may be in both.
	staying, left postings
	spells        texts
	// byURN and byUID hold the governors of each establishment and group.
	byURN, byUID                      postings
	groupGovernors, upcomingGovernors posting

	// authorityNames holds the normalised name of each of indexedAuthorities.
	indexedAuthorities []*register.Code
	authorityNames     []string
}

var empty = &Index{
	codes:          &register.Codes{},
	establishments: newCorpus(establishmentLayout),
	groups:         newCorpus(groupLayout),
	governors:      newCorpus(governorLayout),
	trusts:         new(lazy[*column]),
	sizes:          new(lazy[[]groupSize]),
	atlas:          new(lazy[*atlas]),
}

// Empty returns the index of a register with no records.
func Empty() *Index { return empty }

func (x *Index) orEmpty() *Index {
	if x == nil {
		return empty
	}
	return x
}

// Fields lists the fields that the index needs of a table's records, keys first, or nil if it
// ignores the table. The slice is shared.
func Fields(table *register.Table) []*register.Field {
	if layoutOf(table) == nil {
		return nil
	}
	return slices.Clip(table.Public)
}

func layoutOf(table *register.Table) *layout {
	for _, l := range []*layout{establishmentLayout, groupLayout, governorLayout, membershipLayout, linkLayout} {
		if l.table == table {
			return l
		}
	}
	return nil
}

// Builder gathers changes to an index. It takes records in any order. It is for one goroutine,
// except that a second may put governors, which share nothing with the rest.
type Builder struct {
	next     Index
	previous *Index
	edition  edition
	// unclassed establishments and links wait for the names of their codes.
	unclassed []uint32
	links     []pendingLink
}

// Edit starts the index that follows this one, which stays as it is.
func (x *Index) Edit() *Builder {
	b := &Builder{next: *x.orEmpty(), previous: x.orEmpty(), edition: edition{new(drafts)}}
	for _, c := range b.corpora() {
		c.codes, c.columns = slices.Clone(c.codes), slices.Clone(c.columns)
	}
	return b
}

func (b *Builder) corpora() []*corpus {
	return []*corpus{&b.next.establishments, &b.next.groups, &b.next.governors}
}

// Use gives the index newer code lists. A record that is put before its codes are known takes more room.
func (b *Builder) Use(codes *register.Codes) {
	if codes != b.next.codes {
		b.next.atlas = nil
	}
	b.next.codes = codes
	for _, c := range b.corpora() {
		c.lists = codes
	}
}

// Put adds or replaces a record, of which it reads only the [Fields] and keeps no reference.
func (b *Builder) Put(table *register.Table, values register.Values) {
	b.apply(table, table.KeyOf(values), values)
}

// Remove takes a record out, if it is there.
func (b *Builder) Remove(table *register.Table, key register.Key) { b.apply(table, key, nil) }

func (b *Builder) apply(table *register.Table, key register.Key, values register.Values) {
	switch table {
	case register.Establishments:
		b.setEstablishment(key.ID, values)
	case register.Groups:
		b.setGroup(key.ID, values)
	case register.Governors:
		b.setGovernor(key.ID, values)
	case register.Memberships:
		b.setMembership(key, values)
	case register.Links:
		b.setLink(key, values)
	}
}

// Done returns the new index, which names codes from the given lists. Later calls on the builder
// go towards a further index.
func (b *Builder) Done(codes *register.Codes) *Index {
	if codes != nil {
		b.Use(codes)
		b.indexAuthorities(codes.All(register.LocalAuthorities))
	}
	b.finishPortraits()
	for _, c := range b.corpora() {
		c.vocabulary.settle()
		c.records.seal()
		c.names.seal()
	}
	b.next.spells.seal()
	b.renewLazy()
	b.edition.seal()
	done := new(b.next)
	*b = *done.Edit()
	return done
}

// indexAuthorities lets the name of a local authority find its establishments.
func (b *Builder) indexAuthorities(authorities []*register.Code) {
	if slices.Equal(authorities, b.next.indexedAuthorities) {
		return
	}
	b.next.indexedAuthorities, b.next.authorityNames = authorities, nil
	c := &b.next.establishments
	c.authorities = map[string][]string{}
	for _, authority := range authorities {
		b.next.authorityNames = append(b.next.authorityNames, phrase(authority.Name))
		for _, word := range normalise(authority.Name) {
			c.authorities[word] = append(c.authorities[word], authority.Code)
			c.vocabulary.add(word, inAuthorityName)
		}
	}
}
