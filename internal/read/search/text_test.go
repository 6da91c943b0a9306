package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

func TestOneBoxTakesAnySpelling(t *testing.T) {
	t.Parallel()
	index := sample()
	for want, texts := range map[int][]string{
		100001: {
			"st marys primary leeds", "SAINT MARY'S CofE", "st. mary’s c of e leeds", "St.Mary's C.E. Leeds", "st marys chruch of england",
			"st marys church of eng", "stmarys cofe leeds", "sr marys leeds", "the st marys academy leeds",
			"100001", "URN 100001", "urn: 100001", "10012345", "383/3614", "3833614", "383 3614", "dfe 383-3614",
			"LS6 2AB", "ls62ab", " l s6  2 ab ", "ls6 2a", "marys ls6", "marys LS 6", "ls6 2ab marys", "marys ls6 9xx",
		},
		100002: {"st marys roman catholic", "st marys rc", "marys catholic", "marys camden", "nw1", "202/17", "2020017", "928/2001"},
		100003: {"st marys va", "st marys ce v a primary school"},
		100004: {"ecole fierte", "ÉCOLE", "e\u0301cole", "stoke on trent", "bentilee", "st4"},
		100005: {"oakfield infant and nursery", "infant&nursery", "oakf", "oak field", "okafield", "oakfeld", "oakfieldd"},
		100006: {"wintrebourn academy", "wniterborne", "isle of wight"},
		100007: {"road st", "stanley"},
	} {
		for _, text := range texts {
			found := find(t, index, text)
			require.NotEmpty(t, found, text)
			require.Equal(t, want, found[0], text)
		}
	}
}

func TestTextThatFindsNothingIsNoError(t *testing.T) {
	t.Parallel()
	index := sample()
	for _, text := range []string{"?!", "'", "&", "zzzzqq", "100009", "10012346", "stxnlxy", "road saint", "ZZ9 9ZZ", "学校", "\x00", "99999999999999999999", "4295067297"} {
		require.Empty(t, find(t, index, text), text)
	}
	require.Len(t, find(t, index, "  "), 7)
	require.Empty(t, find(t, nil, "mary"))
}

func TestAnyTextIsAnswered(t *testing.T) {
	t.Parallel()
	index := sample()
	pieces := rapid.SampledFrom([]string{"c", "of", "e", "r", "st", "saint", "ls6", "2", "ab", "urn", "383", "3614", "&", "'", "é", "ﬁ", "a", "ʼ", "٣"})
	rapid.Check(t, func(r *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.OneOf(pieces, rapid.StringN(0, 5, -1)), 0, 8).Draw(r, "pieces"), " ")
		require.LessOrEqual(r, len(find(t, index, text)), 7)
		_, _, err := index.Suggest(text, nil, 10)
		require.NoError(r, err)
	})
}

func TestRanking(t *testing.T) {
	t.Parallel()
	closed := fields{"status": "2"}
	index := indexOf(
		school(1, "Mill Hall", "York", nil),
		school(2, "Mill Hillside", "York", closed),
		school(3, "Mill Hillside", "York", nil),
		school(4, "Mill Hill School", "York", closed),
		school(5, "Old Mill Hill Road School", "York", nil),
		school(6, "Mill Hill School", "York", nil),
		school(7, "Mill Hill", "York", closed),
		school(8, "Mill Hill", "York", nil),
		school(9, "Room 8 School", "York", nil),
	)
	require.Equal(t, []int{8, 7, 6, 5, 4, 3, 2, 1}, find(t, index, "mill hill"))
	require.Equal(t, []int{8, 9}, find(t, index, "8"), "an identifier comes before a word")
}

func TestNameAndTownCountAsAnExactName(t *testing.T) {
	t.Parallel()
	index := indexOf(school(1, "Priory School, Alcester", "Alcester", fields{"status": "2"}), school(2, "Priory School", "Alcester", nil))
	require.Equal(t, []int{2, 1}, find(t, index, "priory school alcester"))
}

func TestPostcodeIsFoundInTheWrongField(t *testing.T) {
	t.Parallel()
	index := indexOf(school(1, "Halcyon School", "Oldham OL9 9QE", nil), school(2, "Other School", "Oldham", fields{"postcode": "OL9 1AA"}))
	require.Equal(t, []int{1}, find(t, index, "OL9 9QE"))
}

func TestTyposAreNotSoughtAmongPlentyOfMatches(t *testing.T) {
	t.Parallel()
	schools := []register.Values{school(1, "St Mark's School", "York", nil)}
	for urn := 2; urn <= 11; urn++ {
		schools = append(schools, school(urn, "St Mary's School", fmt.Sprint("Town ", urn), nil))
	}
	require.NotContains(t, find(t, indexOf(schools...), "st marys"), 1)
	require.Contains(t, find(t, indexOf(schools[:5]...), "st marys"), 1)
}

func TestFormerNamesAndNumbersStillFind(t *testing.T) {
	t.Parallel()
	old := school(100001, "Larkfield School", "York", fields{"localAuthority": "928", "establishmentNumber": "2001"})
	renamed := school(100001, "Heron Academy", "York", fields{"localAuthority": "940", "establishmentNumber": "2001"})
	other := school(100002, "Larkfield School", "Hull", nil)

	before := indexOf(old, other)
	followed := before.Edit()
	followed.Put(register.Establishments, renamed)
	restarted := search.Empty().Edit()
	restarted.Remember(old)
	restarted.Remember(school(100003, "Larkfield School", "Withdrawn", nil))
	restarted.Put(register.Establishments, other)
	restarted.Put(register.Establishments, renamed)

	for _, index := range []*search.Index{followed.Done(codes), restarted.Done(codes)} {
		require.Equal(t, []int{100002, 100001}, find(t, index, "larkfield school"))
		for _, text := range []string{"larkfield york", "928/2001", "940/2001", "heron"} {
			require.Equal(t, []int{100001}, find(t, index, text), text)
		}
	}
	require.Empty(t, find(t, before, "heron"), "an earlier index stays as it was")
}

func TestGroups(t *testing.T) {
	t.Parallel()
	index := sample()
	groups := func(filter search.GroupFilter) []int {
		matches, err := index.Groups(t.Context(), filter, nil)
		require.NoError(t, err)
		return firstPage(t, matches)
	}
	for _, text := range []string{"2001", "tr00261", "TR 00261", "07654321", "7654321", "10059999", "oakfeild learn"} {
		require.Equal(t, []int{2001}, groups(search.GroupFilter{Text: text}), text)
	}
	require.Equal(t, []int{2001, 2002}, groups(search.GroupFilter{Text: "oakfield"}))
	require.Equal(t, []int{2002}, groups(search.GroupFilter{IsOpen: new(false)}))
	require.Equal(t, []int{2002}, groups(search.GroupFilter{Codes: map[string][]string{"type": {"5"}}}))
}

func TestGovernors(t *testing.T) {
	t.Parallel()
	index := sample()
	for _, c := range []struct {
		filter search.GovernorFilter
		want   []int
	}{
		{search.GovernorFilter{}, []int{1000002, 1000001}},
		{search.GovernorFilter{IncludeHistoric: true}, []int{1000003, 1000002, 1000001}},
		{search.GovernorFilter{IsCurrent: new(false)}, []int{1000003}},
		{search.GovernorFilter{Text: "sian kit oashton"}, []int{1000001}},
		{search.GovernorFilter{Text: "ashton"}, []int{1000001}},
		{search.GovernorFilter{Text: "brookam", IncludeHistoric: true}, []int{1000002, 1000003}},
		{search.GovernorFilter{Text: "1000002"}, []int{1000002}},
		{search.GovernorFilter{Codes: map[string][]string{"role": {"1"}}}, []int{1000001}},
		{search.GovernorFilter{LocalAuthorityCodes: []string{"202"}, IncludeHistoric: true}, []int{1000003}},
		{search.GovernorFilter{OrganisationKind: search.OrganisationGroup}, []int{1000002}},
		{search.GovernorFilter{OrganisationKind: search.OrganisationEstablishment}, []int{1000001}},
		{search.GovernorFilter{GroupTypeCodes: []string{"06"}}, []int{1000002}},
		{search.GovernorFilter{URNs: []int{100001}, UIDs: []int{2001}}, []int{1000002, 1000001}},
		{search.GovernorFilter{Organisation: "oakfield learning"}, []int{1000002}},
	} {
		matches, err := index.Governors(c.filter)
		require.NoError(t, err)
		require.Equal(t, c.want, firstPage(t, matches), "%+v", c.filter)
	}
}

func TestSuggestionsTellNamesakesApart(t *testing.T) {
	t.Parallel()
	index := sample()
	suggest := func(text string, kinds ...search.SuggestionKind) (lines []string) {
		found, _, err := index.Suggest(text, kinds, 10)
		require.NoError(t, err)
		for _, s := range found {
			lines = append(lines, s.Name+": "+s.Detail)
		}
		return lines
	}
	require.Equal(t, []string{
		"Newport: Town in Telford and Wrekin, 1 open establishment",
		"Newport: Town in Isle of Wight, 1 open establishment",
	}, suggest("newp", search.SuggestTown))
	require.Equal(t, []string{
		"OAKFIELD LEARNING TRUST: Multi-academy trust, UID 2001, Open",
		"Oakfield Infant & Nursery School: Leeds, LS6 3AA, URN 100005, Open",
		"Oakfield Sponsors: School sponsor, UID 2002, CLOSED",
	}, suggest("oakf"))
	require.Equal(t, "Camden: Local authority 202, 1 open establishment", suggest("camdn")[0])
	require.Empty(t, suggest(" - "))
}
