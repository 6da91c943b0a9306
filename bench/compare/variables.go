package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// variables are those of any of the operations.
type variables struct {
	URN         int      `json:"urn,omitzero"`
	UID         int      `json:"uid,omitzero"`
	Authorities []string `json:"authorities,omitzero"`
	Phases      []string `json:"phases,omitzero"`
	Text        string   `json:"text,omitzero"`
}

type school struct {
	URN                          int
	Name, Town, Authority, Phase string
	IsOpen                       bool
}

// population is what variables are drawn from, shuffled.
type population struct {
	schools, open []school
	trusts        []int
}

func readPopulation(ctx context.Context, pool *pgxpool.Pool) (*population, error) {
	rows, _ := pool.Query(ctx, `
		select urn, name, coalesce(town, ''), coalesce(local_authority_code, ''), coalesce(phase_code, ''), status_code in ('1', '3') is true
		from gias_sharing.establishment_cache order by urn`)
	schools, err := pgx.CollectRows(rows, pgx.RowToStructByPos[school])
	if err != nil {
		return nil, err
	}
	rows, _ = pool.Query(ctx, `
		select distinct uid from gias_sharing.establishment_group_cache join gias_sharing.vw_group_link_cache_public using (uid)
		where type_code in ('06', '10') and is_current order by uid`)
	trusts, err := pgx.CollectRows(rows, pgx.RowTo[int])
	p := &population{schools: shuffle(schools), trusts: shuffle(trusts)}
	p.open = slices.DeleteFunc(slices.Clone(p.schools), func(s school) bool {
		return !s.IsOpen || s.Town == "" || s.Authority == "" || s.Phase == ""
	})
	return p, err
}

// variables returns up to n different sets for an operation.
func (p *population) variables(operation string, n int) []variables {
	switch operation {
	case "School":
		return distinct(p.schools, n, func(_ *rand.Rand, s school) (variables, bool) { return variables{URN: s.URN}, true })
	case "Trust":
		return distinct(p.trusts, n, func(_ *rand.Rand, uid int) (variables, bool) { return variables{UID: uid}, true })
	case "Browse":
		return distinct(p.open, n, p.browse)
	default:
		return distinct(p.open, n, find)
	}
}

func distinct[T any](items []T, n int, from func(*rand.Rand, T) (variables, bool)) (sets []variables) {
	random, seen := newRandom(), map[string]bool{}
	for _, item := range items {
		if set, ok := from(random, item); ok && !seen[fmt.Sprint(set)] {
			seen[fmt.Sprint(set)] = true
			if sets = append(sets, set); len(sets) == n {
				break
			}
		}
	}
	return sets
}

// browse ticks one to three local authorities, and up to two phases.
func (p *population) browse(random *rand.Rand, s school) (variables, bool) {
	other := func() school { return p.open[random.IntN(len(p.open))] }
	tick := func(codes []string) []string { return slices.Compact(slices.Sorted(slices.Values(codes))) }
	return variables{
		Authorities: tick([]string{s.Authority, other().Authority, other().Authority}[:1+random.IntN(3)]),
		Phases:      tick([]string{s.Phase, other().Phase}[:random.IntN(3)]),
	}, true
}

var plainWord = regexp.MustCompile(`^[a-z]{4,}$`)

func plainWords(text string) []string {
	return slices.DeleteFunc(strings.Fields(strings.ToLower(text)), func(word string) bool { return !plainWord.MatchString(word) })
}

// find searches for two words of a school's name, and in three cases of five its town too.
// One search in five has a typo, and another leaves its last word unfinished.
func find(random *rand.Rand, s school) (variables, bool) {
	name, town := plainWords(s.Name), plainWords(s.Town)
	if len(name) < 2 || len(town) == 0 {
		return variables{}, false
	}
	words := []string{name[0], name[1], town[0]}
	switch random.IntN(5) {
	case 0:
		at := 1 + random.IntN(len(words[0])-1)
		words[0] = words[0][:at] + "x" + words[0][at:]
	case 1:
		words = []string{name[0], name[1][:3]}
	case 2:
		words = words[:2]
	}
	return variables{Text: strings.Join(words, " ")}, true
}
