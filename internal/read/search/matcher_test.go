package search_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

// neighbourhood has the schools that are easily taken for one another. Leeds and Camden are 170 miles apart.
func neighbourhood() *search.Index {
	at := func(authority, easting, northing, postcode string, more fields) fields {
		given := fields{"localAuthority": authority, "easting": easting, "northing": northing, "postcode": postcode}
		maps.Copy(given, more)
		return given
	}
	leeds := func(postcode string, more fields) fields { return at("383", "428000", "436000", postcode, more) }
	b := indexOf(
		school(100001, "Larkfield Infant School", "Elmwick", leeds("LS6 1AA", nil)),
		school(100002, "Larkfield Junior School", "Elmwick", leeds("LS6 1AA", fields{"establishmentNumber": "2002", "ukprn": "10000002"})),
		school(100003, "St Osyth's Catholic Primary School", "Elmwick", leeds("LS6 2BB", fields{"street": "Cinder Lane"})),
		school(100004, "St Mary's Church of England Primary School", "Elmwick", leeds("LS6 3CC", nil)),
		school(100005, "St Mary's Primary School", "London", at("202", "529000", "184000", "NW1 1AA", nil)),
		school(100006, "Quarrendale High School", "Ashby", leeds("LS7 1AA", fields{"status": "2", "closeDate": "2015-08-31"})),
		school(100007, "Heron Academy", "Ashby", leeds("LS7 9ZZ", fields{"openDate": "2015-09-01"})),
		school(100008, "Mill Road Sixth Form College", "Elmwick", leeds("LS6 4DD", nil)),
		school(100009, "Thornbeck School", "Ashby", leeds("LS7 2BB", nil)),
		school(100011, "Sedgemoor School", "Ashby", leeds("LS7 3CC", nil)),
		school(100012, "Pennant Junior School", "Ashby", leeds("LS7 4DD", fields{"status": "2"})),
		school(100013, "Pennant Junior Academy", "Ashby", leeds("LS7 4DD", nil)),
		school(100014, "Oakden Fernhill Academy", "Ashby", leeds("LS7 5EE", nil)),
		school(100015, "Oakden Federation Sixth Form", "Ashby", leeds("LS7 6FF", nil)),
		school(100010, "Harbour View School", "St Helier", fields{"postcode": "JE2 9ZZ"}),
	).Edit()
	b.Put(register.Establishments, school(100009, "Wrenfield School", "Ashby", leeds("LS7 2BB", nil)))
	b.Put(register.Links, record(register.Links, 100006, fields{"linkedUrn": "100007", "type": register.LinkSuccessor}))
	for uid, name := range map[int]string{2001: "OAKDEN FEDERATION", 2002: "ASHBY MULTI ACADEMY TRUST", 2003: "E-LUM"} {
		b.Put(register.Groups, record(register.Groups, uid, fields{"name": name, "type": "06", "status": "OPEN", "groupId": "TR0" + strconv.Itoa(uid)}))
	}
	b.Put(register.Groups, record(register.Groups, 2004, fields{"name": "The Oakden Vale Federation", "type": "01", "status": "OPEN"}))
	for uid, given := range map[int]fields{
		2005: {"name": "WILLOWMERE TRUST", "type": "06", "status": "CLOSED"},
		2006: {"name": "Willowmere Trust", "type": "05", "status": "OPEN"},
		2007: {"name": "Brackenby Academies Trust", "type": "05", "status": "OPEN"},
	} {
		b.Put(register.Groups, record(register.Groups, uid, given))
	}
	b.Put(register.Memberships, member(100003, 2001, ""))
	b.Put(register.Memberships, member(100007, 2001, ""))
	b.Put(register.Memberships, member(100014, 2001, ""))
	for gid, urn := range map[int]string{1000001: "100001", 1000002: "100005"} {
		b.Put(register.Governors, record(register.Governors, gid, fields{"forename": "Amara", "surname": "Brookham", "urn": urn, "isCurrent": "true"}))
	}
	return b.Done(codes)
}

func matchOne(t *testing.T, index *search.Index, row search.Listing, on *register.Date) search.Outcome {
	t.Helper()
	outcomes, _, err := index.MatchEstablishments([]search.Listing{row}, on)
	require.NoError(t, err)
	return outcomes[0]
}

func TestRowsThatAreSure(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	for urn, rows := range map[int][]search.Listing{
		100001: {{Name: "Larkfield Infants", Postcode: "ls61aa"}, {Name: "Larkfield", Phase: "Infant", Postcode: "LS6 1AA"}},
		100002: {
			{Name: "Larkfield Jnr Sch", Town: "Elmwick"}, {Name: "Larkfeild Junior School", LocalAuthority: "Leeds City Council"},
			{Name: "Lark Field Junior Academy", LocalAuthority: "383"}, {Name: "Larkfield Junior School, Elmwick"},
			{Key: "100002"}, {UKPRN: "10000002"}, {DfeNumber: "383/2002"}, {DfeNumber: "2002", LocalAuthority: "Leeds"},
			{Identifier: "GB-EDU-100002"}, {Identifier: "GB-LAESTAB-3832002"}, {Key: "100002.0"},
		},
		100003: {{Name: "Saint Osyths RC Primary", Address: "Cinder Ln, Elmwick"}, {Name: "St Osyth's", Address: "1 Cinder Lane, Elmwick LS6 2BB"}},
		100004: {
			{Name: "St Mary's Primary", Postcode: "LS6 3CC"}, {Name: "St Marys C of E (VA) Primary", Postcode: "LS6 3ZZ"},
			{Name: "ST MARY'S CHURCH OF ENGLAND PR", Town: "Elmwick"}, {Name: "ST MARY'S CHURCH OF ENGLAN", Town: "Elmwick"},
		},
		100006: {{Name: "Quarrendale High School", Postcode: "LS7 9ZZ"}, {Key: "100006"}},
		100008: {{Name: "Mill Rd 6th Form College", Town: "Elmwick"}},
		100009: {{Name: "Thornbeck School", Town: "Ashby"}},
		100014: {{Name: "Fernhill Academy", LocalAuthority: "Leeds"}},
		100010: {{Name: "Harbour View", Postcode: "JE2 9ZZ"}},
	} {
		for _, row := range rows {
			outcome := matchOne(t, index, row, nil)
			require.Equal(t, search.Sure, outcome.Verdict, "%+v: %v", row, outcome.Notes)
			require.Equal(t, urn, outcome.Candidates[0].Key, "%+v", row)
		}
	}
}

func TestRowsThatAreNeverSure(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	for why, row := range map[string]search.Listing{
		"a common name alone":         {Name: "St Mary's Primary"},
		"either half of a site":       {Name: "Larkfield School", Postcode: "LS6 1AA"},
		"a postcode far away":         {Name: "St Osyth's Catholic Primary School", Postcode: "NW1 1AA"},
		"an authority far away":       {Name: "Heron Academy", LocalAuthority: "Camden"},
		"another school next door":    {Name: "Pennywort Primary School", Postcode: "LS6 2BB"},
		"another phase":               {Name: "St Osyth's Catholic High School", Postcode: "LS6 2BB"},
		"another faith":               {Name: "St Mary's Catholic Primary School", Town: "Elmwick"},
		"a URN and name that differ":  {Name: "Heron Academy", Key: "100002"},
		"identifiers that differ":     {Key: "100001", UKPRN: "10000002"},
		"the college beside a school": {Name: "Sedgemoor College", Postcode: "LS7 3CC"},
		"the infants beside a school": {Name: "Sedgemoor Infant School", Postcode: "LS7 3CC"},
		"a postcode alone":            {Postcode: "LS6 2BB"},
	} {
		outcome := matchOne(t, index, row, nil)
		require.NotEqual(t, search.Sure, outcome.Verdict, why)
		require.True(t, outcome.Verdict == search.NoMatch || len(outcome.Notes) > 0, why)
	}
	require.Equal(t, search.NoMatch, matchOne(t, index, search.Listing{Name: "Xyzzy Plugh"}, nil).Verdict)
}

func TestAMatchGivesItsReasons(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	both := matchOne(t, index, search.Listing{Name: "Larkfield Junior School", Postcode: "LS6 1AA", Phase: "Big", UKPRN: "1.00E+07"}, nil)
	require.Equal(t, []string{"The name is the same", "The postcode is the same"}, both.Candidates[0].Reasons())
	require.Len(t, both.Notes, 2)
	renamed := matchOne(t, index, search.Listing{Name: "Thornbeck School"}, nil)
	require.Contains(t, renamed.Candidates[0].Reasons(), "It was once called “Thornbeck School”")
}

func TestAListOfADayGetsTheRecordThatWasOpen(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	for day, urn := range map[register.Date]int{"2010-01-01": 100006, "2020-01-01": 100007} {
		for _, name := range []string{"Quarrendale High School", "Heron Academy"} {
			outcome := matchOne(t, index, search.Listing{Name: name, Town: "Ashby"}, &day)
			require.Equal(t, urn, outcome.Candidates[0].Key, "%s on %s", name, day)
			require.Len(t, outcome.Candidates, 1, "a school and its successor are one")
		}
	}
}

func TestASchoolCarriesOnWhereItsLinkIsMissing(t *testing.T) {
	t.Parallel()
	outcome := matchOne(t, neighbourhood(), search.Listing{Name: "Pennant Junior School", Town: "Ashby"}, nil)
	require.Equal(t, search.Sure, outcome.Verdict)
	require.Equal(t, 100013, outcome.Candidates[0].Heir())
}

func TestMatchingGroups(t *testing.T) {
	t.Parallel()
	outcomes, _, err := neighbourhood().MatchGroups([]search.Listing{
		{Name: "The Oakden Federation"}, {Name: "Ashby MAT Ltd"}, {GroupID: "tr02003"}, {Name: "The Willowmere Trust"},
		{Name: "Oakden Vale"}, {Name: "Brackenby Academies Trust"},
	})
	require.NoError(t, err)
	for i, uid := range []int{2001, 2002, 2003, 2005, 2004, 2007} {
		require.Equal(t, uid, outcomes[i].Candidates[0].Key)
		require.Equal(t, i < 4, outcomes[i].Verdict == search.Sure, uid)
	}
}

func TestAnyRowIsAnswered(t *testing.T) {
	t.Parallel()
	index := neighbourhood()
	piece := rapid.OneOf(rapid.StringN(0, 5, -1), rapid.SampledFrom(strings.Fields(
		"st church of england larkfield junior school ( ) , - ls6 1aa 383 2002 100006 leeds elmwick road & the é E08000035 trust gb edu")))
	cell := rapid.Map(rapid.SliceOfN(piece, 0, 12), func(pieces []string) string { return strings.Join(pieces, " ") })
	rapid.Check(t, func(r *rapid.T) {
		var row search.Listing
		for _, to := range []*string{&row.Name, &row.Postcode, &row.Street, &row.Town, &row.LocalAuthority, &row.Address, &row.Phase, &row.DfeNumber, &row.Identifier} {
			*to = cell.Draw(r, "cell")
		}
		schools, _, err := index.MatchEstablishments([]search.Listing{row}, nil)
		require.NoError(r, err)
		groups, _, err := index.MatchGroups([]search.Listing{row})
		require.NoError(r, err)
		for _, outcome := range append(schools, groups...) {
			require.Equal(r, outcome.Verdict == search.NoMatch, len(outcome.Candidates) == 0)
			most := 1.0
			for _, candidate := range outcome.Candidates {
				require.True(r, 0 <= candidate.Score && candidate.Score <= most)
				require.NotEmpty(r, candidate.Reasons())
				most = candidate.Score
			}
		}
	})
}
