package search_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/osgrid"
	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

type directory map[string]search.Point

func (d directory) Position(_ context.Context, postcode string) (search.Point, bool, error) {
	position, found := d[postcode]
	return position, found, nil
}

func gridPoint(easting, northing int) (p search.Point) {
	p.Latitude, p.Longitude = osgrid.ToWGS84(easting, northing)
	return p
}

func TestPostcodeFallsBackToItsSectorAndThenItsDistrict(t *testing.T) {
	t.Parallel()
	index, known := sample(), directory{"LS6 3XY": gridPoint(427000, 437000)}
	for postcode, want := range map[string]search.Origin{
		"ls63xy":  {Point: gridPoint(427000, 437000), Precision: search.PrecisionPostcode},
		"LS6 2AB": {Point: gridPoint(428000, 436000), Precision: search.PrecisionPostcode},
		"ls6 2qq": {Point: gridPoint(429000, 436000), Precision: search.PrecisionSector},
		"LS6 2":   {Point: gridPoint(429000, 436000), Precision: search.PrecisionSector},
		"LS6 9QQ": {Point: gridPoint(429000, 437000), Precision: search.PrecisionDistrict},
		"ls6":     {Point: gridPoint(429000, 437000), Precision: search.PrecisionDistrict},
	} {
		matches, err := index.Establishments(t.Context(), search.EstablishmentFilter{Near: &search.Circle{Postcode: &postcode}}, known)
		require.NoError(t, err)
		got := matches.Origin()
		require.Equal(t, want.Precision, got.Precision, postcode)
		require.Equal(t, want.Precision != search.PrecisionPostcode, got.IsApproximate(), postcode)
		require.InDelta(t, want.Latitude, got.Latitude, 1e-4, postcode)
		require.InDelta(t, want.Longitude, got.Longitude, 1e-4, postcode)
		require.Equal(t, []int{100001, 100003, 100005}, matches.Keys(), postcode)
	}
}

func TestDividedDistrictFallsBackToTheWhole(t *testing.T) {
	t.Parallel()
	index := indexOf(
		school(1, "Abbey School", "London", fields{"postcode": "SW1P 3NY", "easting": "530000", "northing": "179400"}),
		school(2, "Common School", "London", fields{"postcode": "SW11 1AA", "easting": "527000", "northing": "175000"}),
	)
	require.Equal(t, []int{1}, find(t, index, "sw1"))
	matches := matching(t, index, search.EstablishmentFilter{Near: &search.Circle{Postcode: new("SW1A 1AA"), Miles: new(0.1)}})
	require.Equal(t, search.PrecisionDistrict, matches.Origin().Precision)
	require.Equal(t, []int{1}, matches.Keys())
}

func TestMapAccountsForEveryMatch(t *testing.T) {
	t.Parallel()
	matches := matching(t, sample(), search.EstablishmentFilter{})
	for limit, want := range map[int]int{1: 1, 3: 3, 5: 5, 100: 5} {
		drawn, err := matches.Map(limit)
		require.NoError(t, err)
		require.Len(t, drawn.Points, want)
		require.Equal(t, limit < 5, drawn.IsClustered)
		require.Equal(t, 2, drawn.UnplacedCount)
		placed := 0
		for _, point := range drawn.Points {
			placed += point.Count
			require.Equal(t, point.Count == 1, point.URN != nil)
			require.Equal(t, point.Count, matching(t, sample(), search.EstablishmentFilter{Within: &point.Bounds}).Count())
		}
		require.Equal(t, 5, placed)
	}
}

func TestMembersFollowMemberships(t *testing.T) {
	t.Parallel()
	index := sample()
	members := search.EstablishmentFilter{GroupUIDs: []int{2001}}
	require.Equal(t, []int{100005}, matching(t, index, members).Keys())
	require.Equal(t, []int{100005}, matching(t, index, search.EstablishmentFilter{IsInAcademyTrust: new(true)}).Keys())

	b := index.Edit()
	b.Put(register.Memberships, member(100005, 2001, "2024-01-31"))
	b.Remove(register.Memberships, register.Key{ID: 100006, Other: 2001})
	b.Put(register.Memberships, member(100001, 2001, ""))
	b.Put(register.Memberships, member(100099, 2001, ""))
	next := b.Done(codes)
	require.Equal(t, []int{100001}, matching(t, next, members).Keys())
	members = search.EstablishmentFilter{MemberOf: &search.Membership{UID: 2001, IncludeEnded: true}}
	require.Equal(t, []int{100001, 100005}, matching(t, next, members).Keys())
	require.Equal(t, []int{100005, 100006}, matching(t, index, members).Keys())
}
