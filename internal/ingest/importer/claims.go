package importer

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

// topics are what a file speaks of: the fields of establishments or groups, or parts of a table.
type topics map[string]bool

// everything is the topic that holds all others.
const everything = "*"

func topicsOf(names ...string) topics {
	t := make(topics, len(names))
	for _, name := range names {
		t[name] = true
	}
	return t
}

func (t topics) has(topic string) bool { return t[everything] || t[topic] }

func (t topics) hasAll(others topics) bool {
	for topic := range others {
		if !t.has(topic) {
			return false
		}
	}
	return true
}

// claim is a dated file's word on some topics.
type claim struct {
	day    register.Date
	topics topics
}

// claims holds the latest words on each of a table's owners.
type claims map[owner][]*claim

// unlisted stands for the owners that a whole download lacks, and so says are gone.
var unlisted = owner{}

// after returns the owner's claims that are later than a day. Nothing is known to be later than no day.
func (c claims) after(o owner, day register.Date) []*claim {
	var later []*claim
	for _, claim := range c[o] {
		if day != "" && claim.day > day {
			later = append(later, claim)
		}
	}
	return later
}

// hold reports whether a file later than the day has spoken for the owner on a topic.
func (c claims) hold(o owner, topic string, day register.Date) bool {
	return anyHas(c.after(o, day), topic)
}

func anyHas(claims []*claim, topic string) bool {
	return slices.ContainsFunc(claims, func(claim *claim) bool { return claim.topics.has(topic) })
}

// latest returns the date of the newest file, or nothing.
func (c claims) latest() (day register.Date) {
	for _, own := range c {
		for _, claim := range own {
			day = max(day, claim.day)
		}
	}
	return day
}

// add keeps only the claims that say something which no other says as late.
func (c claims) add(o owner, next *claim) {
	supersedes := func(a, b *claim) bool { return a == b || a.day >= b.day && a.topics.hasAll(b.topics) }
	if next.day == "" || slices.ContainsFunc(c[o], func(old *claim) bool { return supersedes(old, next) }) {
		return
	}
	c[o] = append(slices.DeleteFunc(c[o], func(old *claim) bool { return supersedes(next, old) }), next)
}

// goBack forgets what was said of the owner after a day.
func (c claims) goBack(o owner, day register.Date) {
	c[o] = slices.DeleteFunc(c[o], func(claim *claim) bool { return day != "" && claim.day > day })
}

func loadClaims(ctx context.Context, queries *dbsqlc.Queries, table *register.Table) (claims, error) {
	rows, err := queries.ImportClaimList(ctx, table.Name)
	if err != nil {
		return nil, fmt.Errorf("read the dates of earlier imports: %w", err)
	}
	c := claims{}
	for _, row := range rows {
		stored := &claim{day: register.Date(row.Day), topics: topicsOf(row.Topics...)}
		for _, urn := range row.Urns {
			c.add(owner{urn: int(urn)}, stored)
		}
		for _, uid := range row.Uids {
			c.add(owner{uid: int(uid)}, stored)
		}
		if row.IsWhole {
			c.add(unlisted, stored)
		}
	}
	return c, nil
}

func (c claims) save(ctx context.Context, queries *dbsqlc.Queries, table *register.Table) error {
	rows := map[*claim]*dbsqlc.ImportClaimAddParams{}
	for o, own := range c {
		for _, claim := range own {
			if rows[claim] == nil {
				rows[claim] = &dbsqlc.ImportClaimAddParams{
					Record: table.Name, Day: string(claim.day), Urns: []int32{}, Uids: []int32{},
					Topics: slices.AppendSeq([]string{}, maps.Keys(claim.topics)),
				}
			}
			switch row := rows[claim]; {
			case o == unlisted:
				row.IsWhole = true
			case o.urn != 0:
				row.Urns = append(row.Urns, recordsql.Int4(o.urn))
			default:
				row.Uids = append(row.Uids, recordsql.Int4(o.uid))
			}
		}
	}
	if err := queries.ImportClaimClear(ctx, table.Name); err != nil {
		return fmt.Errorf("replace the dates of earlier imports: %w", err)
	}
	for _, row := range rows {
		if err := queries.ImportClaimAdd(ctx, *row); err != nil {
			return fmt.Errorf("keep the files' dates: %w", err)
		}
	}
	return nil
}
