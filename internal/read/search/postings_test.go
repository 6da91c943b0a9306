package search

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryEditionOfPostingsKeepsWhatItHeld(t *testing.T) {
	t.Parallel()
	type pair struct {
		term string
		slot uint32
	}
	random := rand.New(rand.NewPCG(1, 7))
	var current postings
	model := map[pair]bool{}
	var editions []postings
	var models []map[pair]bool
	for round := range 12 {
		e := edition{new(drafts)}
		for range []int{5000, 3, 400}[round%3] {
			// A few terms are common enough for a bitmap, and most are rare enough to empty.
			p := pair{"common" + strconv.Itoa(random.IntN(2)), random.Uint32N(700) * 200}
			if random.IntN(2) == 0 {
				p = pair{strconv.Itoa(random.IntN(900)), random.Uint32N(3)}
			}
			model[p] = random.IntN(3) > 0
			wasEmpty := current.of(p.term).isEmpty()
			require.Equal(t, wasEmpty && model[p], current.set(e, p.term, p.slot, model[p]))
		}
		e.seal()
		editions, models = append(editions, current), append(models, maps.Clone(model))
	}
	for i, held := range editions {
		want, got := map[string][]uint32{}, map[string][]uint32{}
		var every union
		var slots []uint32
		for p, present := range models[i] {
			if present {
				want[p.term], slots = append(want[p.term], p.slot), append(slots, p.slot)
			}
		}
		for term, p := range held.all() {
			slices.Sort(want[term])
			got[term] = held.of(term).appendTo(nil)
			every.add(p)
		}
		require.Equal(t, want, got)
		require.Len(t, want, held.len())
		require.True(t, held.of("absent").isEmpty())
		slices.Sort(slots)
		require.Equal(t, slices.Compact(slots), every.bitmap().ToArray())
	}
}

func TestEveryEditionOfTextsKeepsWhatItHeld(t *testing.T) {
	t.Parallel()
	const slots = 3 * maxUnsealed
	random := rand.New(rand.NewPCG(1, 7))
	var current texts
	model := make([]string, slots)
	var editions []texts
	var models [][]string
	for _, edits := range []int{1, 2 * maxUnsealed, 5, 0, 300} {
		for range edits {
			slot := random.Uint32N(slots)
			model[slot] = strings.Repeat(strconv.Itoa(random.IntN(100)), random.IntN(4))
			current.set(slot, model[slot])
			require.Equal(t, model[slot], current.at(slot))
		}
		current.seal()
		editions, models = append(editions, current), append(models, slices.Clone(model))
	}
	for i, held := range editions {
		got := make([]string, slots)
		for slot := range got {
			got[slot] = held.at(uint32(slot))
		}
		require.Equal(t, models[i], got)
	}
}
