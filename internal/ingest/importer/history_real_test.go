package importer_test

import (
	"compress/gzip"
	"encoding/csv"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

// pairsIn returns the first two cells of each row in a download, as in "100001 2150", in order and without repeats.
func pairsIn(t *testing.T, path string) (pairs []string) {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	text, err := gzip.NewReader(file)
	require.NoError(t, err)
	reader := csv.NewReader(text)
	reader.FieldsPerRecord = -1
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	for _, row := range rows[1:] {
		pairs = append(pairs, row[0]+" "+row[1])
	}
	slices.Sort(pairs)
	return slices.Compact(pairs)
}

// without returns the pairs that are not among the others, which are in order.
func without(pairs, others []string) []string {
	return slices.DeleteFunc(slices.Clone(pairs), func(pair string) bool {
		_, isAmong := slices.BinarySearch(others, pair)
		return isAmong
	})
}

func (s site) pairs(sql string) []string {
	s.t.Helper()
	return slices.Compact(slices.Sorted(slices.Values(s.column(sql))))
}

// membershipsOn returns the pairs of an establishment and each group that, on a day, it was not known to have left.
func (s site) membershipsOn(day, urn string) (pairs []string) {
	s.t.Helper()
	number, err := strconv.Atoi(urn)
	require.NoError(s.t, err)
	answer := s.Query(`query($urn: Int!, $at: DateTime) { establishment(urn: $urn, asOf: $at) { memberships(includeEnded: true) { uid leftDate } } }`,
		apptest.Vars{"urn": number, "at": day + "T12:00:00Z"})
	for _, spell := range answer.Get("establishment.memberships").Array() {
		if spell.Get("leftDate").String() == "" {
			pairs = append(pairs, urn+" "+spell.Get("uid").String())
		}
	}
	return pairs
}

func TestRealDownloadsOfSeveralDates(t *testing.T) {
	data := testenv.Data(t)
	s := newSite(t)
	download := func(name, day string) string {
		return filepath.Join(data, "history", name+strings.ReplaceAll(day, "-", "")+".csv.gz")
	}
	// No series of establishments is to be had, so a later file stands for the first date's.
	establishments, err := os.ReadFile(filepath.Join(data, "register", "edubasealldata20231116.csv.gz"))
	require.NoError(t, err)
	first := apptest.File(t, "edubasealldata20180501.csv.gz", string(establishments))

	days := []string{"2018-05-01", "2018-09-02", "2019-01-01", "2019-05-01"}
	listed, leavers := map[string][]string{}, map[string]bool{}
	var known, ever []string
	for _, day := range days {
		path := download("grouplinks_edubaseallacademiesandfree", day)
		s.Import("--history", first, path)
		known = s.pairs("select urn::text from gias_sharing.vw_establishment_cache_public")
		// A few rows name an establishment that has since been removed from the official files, and wait for ever.
		listed[day] = slices.DeleteFunc(pairsIn(t, path), func(pair string) bool { return len(without(strings.Fields(pair)[:1], known)) > 0 })
		ever = append(ever, listed[day]...)

		const spells = "select urn || ' ' || uid from gias_sharing.vw_group_link_cache_public"
		current := s.pairs(spells + " where left_date is null")
		require.Empty(t, without(listed[day], current), day)
		require.Empty(t, without(current, listed[day]), day)
		require.Empty(t, without(ever, s.pairs(spells)), "a spell that ended between two files is kept")
		require.Empty(t, s.pairs(spells+" where left_date < joined_date"))
		for _, pair := range without(ever, listed[day]) {
			leavers[strings.Fields(pair)[0]] = true
		}
	}
	require.Greater(t, len(leavers), 200)

	const links = "select urn || ' ' || linked_urn from gias_sharing.vw_establishment_link_cache_public"
	s.Import("--history", first, filepath.Join(data, "history"))
	latest := pairsIn(t, download("links_edubasealldata", "2024-07-17"))
	require.Empty(t, without(s.pairs(links), latest), "a link that the later file lacks is gone")
	waiting := without(latest, s.pairs(links))
	require.NotEmpty(t, waiting, "these name schools that opened after the file of establishments")

	newSchools := []string{"URN,EstablishmentName"}
	for _, urn := range slices.Compact(slices.Sorted(slices.Values(without(strings.Fields(strings.Join(waiting, " ")), known)))) {
		newSchools = append(newSchools, urn+",New school")
	}
	s.ImportOn("2024-08-01", strings.Join(newSchools, "\n")+"\n")
	require.Equal(t, latest, s.pairs(links))

	for _, day := range days {
		for _, urn := range slices.Sorted(maps.Keys(leavers))[:40] {
			own := slices.DeleteFunc(slices.Clone(listed[day]), func(pair string) bool { return !strings.HasPrefix(pair, urn+" ") })
			require.ElementsMatch(t, own, s.membershipsOn(day, urn), day)
		}
	}
}
