package feed

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/register"
)

// Subject is the establishment, group and governor that a record is or belongs to. Each may be zero.
type Subject struct{ URN, UID, GID int }

// Place is where an establishment stands at one revision.
type Place struct {
	Authority string
	// Groups are those in which it has a spell, ended or not.
	Groups []int
}

// Covers reports whether a copy under the filter holds a record that is not a code, given the place of its establishment.
// It is the one rule by which a snapshot is narrowed, and by which an exact feed keeps it so.
func (f *Filter) Covers(subject Subject, place Place) bool {
	isTrust := func(uid int) bool { return slices.Contains(f.TrustUIDs, uid) }
	isNamed := func(ids []int, id int) bool { return id != 0 && slices.Contains(ids, id) }
	return !f.namesNothing() &&
		(!f.namesRecords() || isNamed(f.URNs, subject.URN) || isNamed(f.UIDs, subject.UID) || isNamed(f.GIDs, subject.GID)) &&
		allows(f.LocalAuthorityCodes, place.Authority) &&
		(len(f.TrustUIDs) == 0 || isNamed(f.TrustUIDs, subject.UID) || slices.ContainsFunc(place.Groups, isTrust))
}

// widened returns a filter that also passes whatever can bring a record under this one, or take it out.
func (f *Filter) widened() Filter {
	wide := *f
	wide.keepsMoves = true
	if len(wide.Tables) == 0 {
		wide.Tables = register.Tables
	}
	if f.needsTies() && !f.namesNothing() {
		wide.URNs, wide.UIDs, wide.GIDs = nil, nil, nil
		wide.Tables = append(slices.Clone(wide.Tables), register.Establishments, register.Memberships)
		if len(f.LocalAuthorityCodes) > 0 {
			wide.TrustUIDs = nil
		}
	}
	return wide
}

// readExactly reads a page as a copy under the filter must see it: a record is created when the filter comes to
// cover it, withdrawn when it ceases to, and not heard of in between.
func (f *Feed) readExactly(ctx context.Context, snapshot *published.Snapshot, query Query) (*Page, int, error) {
	filter := query.Filter
	if query.NewestFirst || len(filter.Kinds)+len(filter.Sources)+len(filter.Fields) > 0 {
		return nil, 0, fault.Invalid("filter", "an exact feed has every change to the records that it covers, so it takes no kinds, sources or fields")
	}
	query.Filter = filter.widened()
	wide, effort, err := f.read(ctx, snapshot, query)
	if err != nil || !filter.IsNarrow() {
		return wide, effort, err
	}
	view := exactView{db: f.db, filter: filter}
	if err := view.readStays(ctx, wide.Changes); err != nil {
		return nil, 0, err
	}

	page := &Page{HasMore: wide.HasMore, End: wide.End}
	for i, change := range wide.Changes {
		seen, err := view.of(ctx, change)
		if err != nil {
			return nil, 0, err
		}
		// What one change brings stays on one page, as a cursor cannot point into it.
		if effort += len(seen); len(page.Changes) > 0 && len(page.Changes)+len(seen) > query.Limit {
			page.HasMore, page.End = true, &wide.Changes[i-1].Position
			break
		}
		page.Changes = append(page.Changes, seen...)
	}
	return page, effort, nil
}

// exactView turns the changes of one page into those that a copy sees.
type exactView struct {
	db     recordsql.Querier
	filter Filter
	stays  map[int][]stay
}

// stay is a run of revisions, up to but excluding until, for which an establishment had a spell in a group or, if uid
// is zero, was public and in an authority.
type stay struct {
	uid         int
	authority   string
	from, until int
}

const staysSince = `
	select urn, 0, coalesce(local_authority_code, ''), revision, $3::integer from gias_sharing.vw_establishment_cache_public where urn = any($1)
	union all
	select urn, uid, '', revision, $3 from gias_sharing.vw_group_link_cache_public where urn = any($1)
	union all
	select id, other_id, coalesce(fields->>'localAuthority', ''), revision, until_revision from gias_sharing.vw_record_version_public
	where record in ('establishment', 'membership') and id = any($1) and until_revision >= $2`

func (v *exactView) readStays(ctx context.Context, changes []*Change) error {
	if !v.filter.needsTies() || len(changes) == 0 {
		return nil
	}
	urns := make([]int, len(changes))
	for i, change := range changes {
		urns[i] = change.subject().URN
	}
	v.stays = map[int][]stay{}
	var urn int
	var found stay
	rows, _ := v.db.Query(ctx, staysSince, sortedSet(urns), changes[0].Revision, register.MaxID)
	_, err := pgx.ForEachRow(rows, []any{&urn, &found.uid, &found.authority, &found.from, &found.until}, func() error {
		v.stays[urn] = append(v.stays[urn], found)
		return nil
	})
	if err != nil {
		return fmt.Errorf("read where establishments stood: %w", err)
	}
	return nil
}

func (v *exactView) placeAt(urn, revision int) (place Place, isPublic bool) {
	for _, stay := range v.stays[urn] {
		switch {
		case revision < stay.from || revision >= stay.until:
		case stay.uid == 0:
			place.Authority, isPublic = stay.authority, true
		default:
			place.Groups = append(place.Groups, stay.uid)
		}
	}
	return place, isPublic
}

// covers says whether the filter covers a subject before a revision, and after it.
func (v *exactView) covers(subject Subject, revision int) (was, is bool) {
	before, _ := v.placeAt(subject.URN, revision-1)
	after, _ := v.placeAt(subject.URN, revision)
	return v.filter.Covers(subject, before), v.filter.Covers(subject, after)
}

func (v *exactView) of(ctx context.Context, c *Change) (seen []*Change, err error) {
	if v.relocates(c) {
		if seen, err = v.crossings(ctx, c); err != nil {
			return nil, err
		}
	}
	isSame := func(other *Change) bool { return other.Table == c.Table && other.Key == c.Key }
	if own := v.own(c); own != nil && allows(v.filter.Tables, c.Table) && !slices.ContainsFunc(seen, isSame) {
		seen = append(seen, own)
	}
	// A reader who resumes from the middle gets them all again.
	for _, early := range seen[:max(len(seen)-1, 0)] {
		early.Index--
	}
	return seen, nil
}

// own returns what a change does to its own record in the copy, if anything.
func (v *exactView) own(c *Change) *Change {
	was, is := v.covers(c.subject(), c.Revision)
	switch {
	case c.Table == register.CodeEntries:
		return c
	case c.isMove() && is:
		return c.causes(register.Created, c.Table, c.Key, c.subject())
	case c.isMove():
		return c.causes(register.Withdrawn, c.Table, c.Key, c.subject())
	case c.Kind == register.Created && is, c.Kind == register.Updated && was && is:
		return c
	// A governor who has left public view has left the past too, and so was missed if their school crossed out before.
	case c.Kind == register.Withdrawn && (was || is || c.Table == register.Governors):
		return c
	default:
		return nil
	}
}

// relocates reports whether a change is to the place of an establishment, in a revision that took it into or out of
// the filter's authorities or trusts. The records of one that is new or withdrawn have entries of their own.
func (v *exactView) relocates(c *Change) bool {
	if c.Definition() != register.EstablishmentField.LocalAuthority && (c.Table != register.Memberships || c.Kind == register.Updated) {
		return false
	}
	before, wasPublic := v.placeAt(c.Key.ID, c.Revision-1)
	after, isPublic := v.placeAt(c.Key.ID, c.Revision)
	differs := func(part Filter) bool { return part.Covers(Subject{}, before) != part.Covers(Subject{}, after) }
	return wasPublic && isPublic && (differs(Filter{LocalAuthorityCodes: v.filter.LocalAuthorityCodes}) || differs(Filter{TrustUIDs: v.filter.TrustUIDs}))
}

// crossings returns an entry for each record that an establishment takes with it into the copy, or out of it.
func (v *exactView) crossings(ctx context.Context, c *Change) (crossings []*Change, err error) {
	for _, table := range register.Tables {
		if table.Field("urn") == nil || !allows(v.filter.Tables, table) {
			continue
		}
		first := len(crossings)
		selection := sharing.Selection{Table: table, Revision: c.Revision, By: table.Field("urn"), IDs: []int{c.Key.ID}}
		err := sharing.Read(ctx, v.db, selection, func(values register.Values) error {
			key, subject := table.KeyOf(values), Subject{}
			if subject.URN, subject.UID = table.Subjects(values); table == register.Governors {
				subject.GID = key.ID
			}
			if was, is := v.covers(subject, c.Revision); is && !was {
				crossings = append(crossings, c.causes(register.Created, table, key, subject))
			} else if was && !is {
				crossings = append(crossings, c.causes(register.Withdrawn, table, key, subject))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		slices.SortFunc(crossings[first:], func(a, b *Change) int { return a.Key.Compare(b.Key) })
	}
	return crossings, nil
}

// causes returns an entry that stands in a change's place, and brings a record into a copy or takes it out.
func (c *Change) causes(kind register.ChangeKind, table *register.Table, key register.Key, subject Subject) *Change {
	caused := &Change{Position: c.Position, Kind: kind, Source: c.Source, AppliedAt: c.AppliedAt, Table: table, Key: key}
	if subject.URN != 0 {
		caused.URN = &subject.URN
	}
	if subject.UID != 0 {
		caused.UID = &subject.UID
	}
	return caused
}

func (c *Change) subject() Subject {
	orZero := func(id *int) int {
		if id == nil {
			return 0
		}
		return *id
	}
	return Subject{URN: orZero(c.URN), UID: orZero(c.UID), GID: orZero(c.GID())}
}

// isMove reports whether the change gives a governor another establishment or group. It is filed under the new one alone.
func (c *Change) isMove() bool {
	return c.Table == register.Governors && c.Field != nil && slices.Contains(movingFields, *c.Field)
}

var movingFields = []string{register.GovernorField.URN.Name, register.GovernorField.UID.Name}
