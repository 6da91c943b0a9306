package published_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

func questions() map[string]search.EstablishmentFilter {
	filters := map[string]search.EstablishmentFilter{
		"all": {}, "open": {IsOpen: new(true)}, "large": {NumberOfPupils: &search.Range{Min: new(250)}},
		"in a trust": {IsInAcademyTrust: new(true)}, "some": {URNs: []int{firstURN, firstURN + 1, firstURN + 2}},
		"academies in one authority": {Codes: map[string][]string{"type": {"34"}, "localAuthority": {"202"}}},
		"former members":             {MemberOf: &search.Membership{UID: firstUID, IncludeEnded: true}},
	}
	for _, text := range append([]string{"201/1001", "202/1004", "2031002", "north201", "alder birch", "junipr"}, nameWords...) {
		filters[text] = search.EstablishmentFilter{Text: text}
	}
	for uid := firstUID; uid < firstUID+groupCount; uid++ {
		filters[fmt.Sprint("members of ", uid)] = search.EstablishmentFilter{GroupUIDs: []int{uid}}
	}
	return filters
}

func summary(matches *search.Matches) string {
	return fmt.Sprint(matches.Keys(), matches.Total().Pupils())
}

// answers asks a snapshot every question, and reads the records that it finds.
func answers(t *testing.T, snapshot *published.Snapshot) map[string]string {
	t.Helper()
	index, given := must(snapshot.Index())(t), map[string]string{}
	for name, filter := range questions() {
		matches := must(snapshot.Find(filter, "", nil))(t)
		given[name] = summary(matches)
		given[name+", in order"] = fmt.Sprint(must(matches.Page(search.PageRequest{First: new(100)}))(t).Keys())
		given[name+", by authority"] = fmt.Sprint(matches.Facet(register.EstablishmentField.LocalAuthority))
		given[name+", placed"] = fmt.Sprint(must(matches.Map(100))(t).Bounds)
	}
	for _, school := range must(snapshot.Establishments(must(snapshot.Find(search.EstablishmentFilter{}, "", nil))(t).Keys()))(t) {
		given[strconv.Itoa(school.URN())] = fmt.Sprint(school.Values(), school.LocalAuthority().Name)
	}
	given["groups"] = fmt.Sprint(must(index.Groups(t.Context(), search.GroupFilter{Text: "learning"}, nil))(t).Keys())
	return given
}

func TestAPastDayAnswersAsItDidAtTheTime(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		c := newChronicle(t, seed)
		then, times := map[int]map[string]string{}, map[int]time.Time{}
		for month := range 20 {
			at := c.now
			revision := c.turn(max(8, 60-month*60))
			then[revision], times[revision] = answers(t, c.present()), at

			// Days are asked for in any order as the register moves on, so each is reached from some other, either way.
			for range 3 {
				asked := 1 + c.IntN(revision)
				past := must(c.present().AsOf(times[asked].AddDate(0, 0, c.IntN(27))))(t)
				require.Equal(t, asked, past.Revision())
				require.Equal(t, then[asked], answers(t, past), "seed %d: revision %d, from %d", seed, asked, revision)
				requireGovernors(c, past)
			}
		}
		require.Zero(t, must(c.at(0).Find(search.EstablishmentFilter{}, "", nil))(t).Count())
	}
}

// requireGovernors wants those who were public at the time and still are, each under their latest name.
func requireGovernors(c *chronicle, past *published.Snapshot) {
	c.t.Helper()
	const sql = `
		select gid from governor g where is_public and surname = $2 and (revision <= $1 or exists (
			select from record_version v
			where record = 'governor' and id = gid and was_public and v.revision <= $1 and until_revision > $1))
		order by gid`
	index := must(past.Index())(c.t)
	for _, surname := range nameWords {
		rows, _ := c.pool.Query(c.t.Context(), sql, past.Revision(), surname)
		want := must(pgx.CollectRows(rows, pgx.RowTo[int]))(c.t)
		found := must(index.Governors(search.GovernorFilter{Text: surname, IncludeHistoric: true}))(c.t).Keys()
		require.Equal(c.t, want, found, "%s at revision %d", surname, past.Revision())
		for _, governor := range must(past.Governors(found))(c.t) {
			require.Equal(c.t, surname, *governor.Surname())
		}
	}
}

func TestASweepAgreesWithEachDay(t *testing.T) {
	t.Parallel()
	c := newChronicle(t, 7)
	then := map[int]map[string]string{}
	for month := range 14 {
		revision := c.turn(max(12, 60-month*60))
		then[revision] = answers(t, c.present())
	}
	filters := questions()
	for _, name := range slices.Sorted(maps.Keys(filters)) {
		revisions := make([]int, 6)
		for i := range revisions {
			revisions[i] = 1 + c.IntN(len(then))
		}
		slices.Sort(revisions)
		got, want := make([]string, len(revisions)), make([]string, len(revisions))
		require.NoError(t, c.present().Sweep(filters[name], nil, revisions, func(i int, matches *search.Matches) error {
			got[i], want[i] = summary(matches), then[revisions[i]][name]
			return nil
		}))
		require.NotContains(t, got, "")
		require.Equal(t, want, got, "%s at %v", name, revisions)
	}
}

func TestAnAnswerAboutThePastLastsUntilAGovernorChanges(t *testing.T) {
	t.Parallel()
	c := newChronicle(t, 1)
	school, governor := register.Key{ID: firstURN}, register.Key{ID: 1}
	began := c.now
	c.write(c.put(register.Establishments, school, fields{"name": "Alder"}), c.put(register.Governors, governor, fields{"urn": "100001", "surname": "Ivy"}))
	c.write(c.put(register.Establishments, school, fields{"name": "Birch"}))
	ask := func() (*published.Receipt, int) {
		past := must(c.present().AsOf(began))(t)
		count := must(must(past.Index())(t).Governors(search.GovernorFilter{}))(t).Count()
		require.Len(t, must(past.GovernorsOfEstablishment(firstURN))(t), count)
		return past.Receipt(), count
	}
	receipt, count := ask()
	require.Equal(t, 1, count)

	c.write(c.put(register.Establishments, school, fields{"name": "Cedar"}))
	_, holds := c.node.Honours(receipt)
	require.True(t, holds)

	c.write(workflow.Withdraw(register.Governors, governor))
	_, holds = c.node.Honours(receipt)
	require.False(t, holds)
	_, count = ask()
	require.Zero(t, count)
}

func TestATimeOutsideThePastIsRefused(t *testing.T) {
	t.Parallel()
	c := newChronicle(t, 1)
	began := c.now
	c.turn(1)
	latest := c.turn(1)

	_, err := c.present().AsOf(began.Add(-time.Nanosecond))
	require.Equal(t, fault.BadInput, fault.CodeOf(err))
	require.ErrorContains(t, err, "the earliest time is 2020-01-01T00:00:00Z")
	require.Equal(t, began, must(c.present().Beginning())(t))
	require.Equal(t, 1, must(c.present().RevisionAt(began))(t))

	require.Equal(t, latest, must(c.present().RevisionAt(c.now.Add(published.MaxAhead)))(t))
	_, err = c.present().AsOf(c.now.Add(published.MaxAhead + time.Second))
	require.Equal(t, fault.BadInput, fault.CodeOf(err))
	require.ErrorContains(t, err, "more than a day ahead")
}

func TestOneClientsDaysDisplaceOnlyTheirOwn(t *testing.T) {
	t.Parallel()
	c := newChronicle(t, 1)
	for i := range published.MaxPastIndexes + 2 {
		c.write(c.put(register.Establishments, register.Key{ID: firstURN}, fields{"name": nameWords[i]}))
	}
	request := func(client string) *published.Snapshot {
		return c.node.Snapshot(context.WithValue(t.Context(), clientKey{}, client))
	}
	indexAt := func(s *published.Snapshot, revision int) (*search.Index, error) {
		return must(s.At(revision))(t).Index()
	}

	analysts, first := must(indexAt(request("analyst"), 1))(t), must(indexAt(request("crawler"), 2))(t)
	for revision := 3; revision < 9; revision++ {
		must(indexAt(request("crawler"), revision))(t)
	}
	require.Same(t, analysts, must(indexAt(request("analyst"), 1))(t))
	require.NotSame(t, first, must(indexAt(request("crawler"), 2))(t), "only a few days are held")

	greedy := request("crawler")
	for revision := 1; revision <= published.MaxPastIndexes; revision++ {
		must(indexAt(greedy, revision))(t)
	}
	_, err := indexAt(greedy, published.MaxPastIndexes+1)
	require.Equal(t, fault.LimitExceeded, fault.CodeOf(err))
}
