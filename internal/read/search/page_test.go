package search_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func TestCursorOutlivesItsRecord(t *testing.T) {
	t.Parallel()
	index := indexOf(school(1, "Ash", "", nil), school(2, "Beech", "", nil), school(3, "Beech", "", nil), school(4, "Cedar", "", nil))
	first, err := matching(t, index, search.EstablishmentFilter{}).Page(search.PageRequest{First: new(2)})
	require.NoError(t, err)

	b := index.Edit()
	b.Remove(register.Establishments, register.Key{ID: 1})
	b.Remove(register.Establishments, register.Key{ID: 2})
	b.Put(register.Establishments, school(5, "Alder", "", nil))
	second, err := matching(t, b.Done(codes), search.EstablishmentFilter{}).Page(search.PageRequest{After: first.Hits[1].Cursor()})
	require.NoError(t, err)
	require.Equal(t, []int{3, 4}, second.Keys())
	require.True(t, second.HasPrevious)
	require.False(t, second.HasNext)
}

func requireFaultIn(t *testing.T, argument string, err error) {
	t.Helper()
	requireCodeIn(t, fault.BadInput, argument, err)
}

func requireCodeIn(t *testing.T, code fault.Code, argument string, err error) {
	t.Helper()
	var f *fault.Error
	require.ErrorAs(t, err, &f, argument)
	require.Equal(t, code, f.Code)
	require.Equal(t, argument, f.Field)
	require.Contains(t, f.Message, argument)
}

func TestBadFiltersNameTheirArgument(t *testing.T) {
	t.Parallel()
	type filter = search.EstablishmentFilter
	for _, c := range []struct {
		argument string
		filter   filter
	}{
		{"filter", filter{Codes: map[string][]string{"name": {"x"}}}},
		{"filter.localAuthorityCodes", filter{Codes: map[string][]string{"localAuthority": {"383", "000"}}}},
		{"filter.senProvisionCodes", filter{Codes: map[string][]string{"senProvisions": {"x"}}}},
		{"filter.capacity", filter{Capacity: &search.Range{Min: new(2), Max: new(1)}}},
		{"filter.changedSince", filter{ChangedSince: new(register.Date("soon"))}},
		{"filter.near", filter{Near: &search.Circle{Latitude: new(53.0)}}},
		{"filter.near.latitude", filter{Near: &search.Circle{Latitude: new(90.1), Longitude: new(0.0)}}},
		{"filter.near.longitude", filter{Near: &search.Circle{Latitude: new(53.0), Longitude: new(math.NaN())}}},
		{"filter.near.miles", filter{Near: &search.Circle{Postcode: new("LS6"), Miles: new(-1.0)}}},
		{"filter.near.postcode", filter{Near: &search.Circle{Postcode: new("Leeds")}}},
		{"filter.within", filter{Within: &search.Box{South: 54, North: 53}}},
	} {
		_, err := sample().Establishments(t.Context(), c.filter, nil)
		requireFaultIn(t, c.argument, err)
	}
}

func TestALimitAndAnUnknownPlaceHaveTheirOwnCodes(t *testing.T) {
	t.Parallel()
	type filter = search.EstablishmentFilter
	for _, c := range []struct {
		code     fault.Code
		argument string
		filter   filter
	}{
		{fault.LimitExceeded, "search", filter{Text: strings.Repeat("é", search.MaxTextLength+1)}},
		{fault.LimitExceeded, "filter.urns", filter{URNs: make([]int, search.MaxFilterValues+1)}},
		{fault.LimitExceeded, "filter.near.miles", filter{Near: &search.Circle{Postcode: new("LS6"), Miles: new(search.MaxMiles + 1.0)}}},
		{fault.UnknownPlace, "filter.near.postcode", filter{Near: &search.Circle{Postcode: new("ZZ9 9ZZ")}}},
	} {
		_, err := sample().Establishments(t.Context(), c.filter, nil)
		requireCodeIn(t, c.code, c.argument, err)
	}
	_, err := matching(t, sample(), filter{}).Page(search.PageRequest{First: new(101)})
	requireCodeIn(t, fault.LimitExceeded, "first", err)
}

func TestBadPagesNameTheirArgument(t *testing.T) {
	t.Parallel()
	index := sample()
	cursorOf := func(matches *search.Matches, order search.Order) string {
		page, err := matches.Page(search.PageRequest{Order: order})
		require.NoError(t, err)
		return page.Hits[0].Cursor()
	}
	all := matching(t, index, search.EstablishmentFilter{})
	groups, err := index.Groups(t.Context(), search.GroupFilter{}, nil)
	require.NoError(t, err)

	for _, c := range []struct {
		argument string
		request  search.PageRequest
	}{
		{"last", search.PageRequest{Last: new(-1)}},
		{"last", search.PageRequest{First: new(1), Last: new(1)}},
		{"offset", search.PageRequest{Offset: -1}},
		{"orderBy", search.PageRequest{Order: search.ByDistance}},
		{"after", search.PageRequest{After: "not a cursor"}},
		{"after", search.PageRequest{After: cursorOf(groups, "")}},
		{"after", search.PageRequest{After: cursorOf(all, search.ByKey)}},
		{"before", search.PageRequest{Before: cursorOf(matching(t, index, search.EstablishmentFilter{IsOpen: new(true)}), "")}},
	} {
		_, err := all.Page(c.request)
		requireFaultIn(t, c.argument, err)
	}
}

func TestReadersKeepTheirIndexDuringEdits(t *testing.T) {
	t.Parallel()
	var readers sync.WaitGroup
	defer readers.Wait()
	index := search.Empty()
	for urn := 1; urn <= 300; urn++ {
		b := index.Edit()
		b.Put(register.Establishments, school(urn, fmt.Sprintf("Oak %d School", urn), "Leeds", fields{"localAuthority": "383"}))
		index = b.Done(codes)
		held := index
		readers.Go(func() {
			matches, err := held.Establishments(t.Context(), search.EstablishmentFilter{Text: "oak lee"}, nil)
			if assert.NoError(t, err) {
				assert.Equal(t, []search.FacetValue{{Code: "383", Name: "Leeds", Count: urn}}, matches.Facet(register.EstablishmentField.LocalAuthority))
			}
		})
	}
}

func TestGovernorsLoadAlongsideTheRest(t *testing.T) {
	t.Parallel()
	const count = 600
	b := search.Empty().Edit()
	var loaders sync.WaitGroup
	loaders.Go(func() {
		for n := 1; n <= count; n++ {
			b.Put(register.Governors, record(register.Governors, n, fields{"surname": "Oak", "urn": strconv.Itoa(n), "isCurrent": "true"}))
		}
	})
	for n := 1; n <= count; n++ {
		b.Put(register.Establishments, school(n, "Oak School", "Leeds", fields{"localAuthority": "383"}))
		b.Put(register.Groups, record(register.Groups, n, fields{"name": "Oak Trust"}))
		b.Put(register.Memberships, member(n, n, ""))
	}
	loaders.Wait()

	index := b.Done(codes)
	governors, err := index.Governors(search.GovernorFilter{Text: "oak", LocalAuthorityCodes: []string{"383"}})
	require.NoError(t, err)
	require.Equal(t, count, governors.Count())
	require.Equal(t, []search.FacetValue{{Code: "383", Name: "Leeds", Count: count}},
		matching(t, index, search.EstablishmentFilter{}).Facet(register.EstablishmentField.LocalAuthority))
}
