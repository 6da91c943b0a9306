package search_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/read/search"
	"github.com/gias-register/gias/internal/register"
)

type fields map[string]string

func record(table *register.Table, key int, given fields) register.Values {
	values := table.NewValues(register.Key{ID: key})
	for name, value := range given {
		values.Set(table.Field(name), value)
	}
	return values
}

func school(urn int, name, town string, more fields) register.Values {
	values := record(register.Establishments, urn, more)
	values.Set(register.EstablishmentField.Name, name)
	values.Set(register.EstablishmentField.Town, town)
	if more["status"] == "" {
		values.Set(register.EstablishmentField.Status, register.StatusOpen)
	}
	return values
}

func member(urn, uid int, left string) register.Values {
	return record(register.Memberships, urn, fields{"uid": strconv.Itoa(uid), "leftDate": left})
}

var codes = new(register.Codes).With(
	&register.Code{List: register.LocalAuthorities.Name, Code: "383", Name: "Leeds"},
	&register.Code{List: register.LocalAuthorities.Name, Code: "202", Name: "Camden"},
	&register.Code{List: register.LocalAuthorities.Name, Code: "921", Name: "Isle of Wight"},
	&register.Code{List: register.LocalAuthorities.Name, Code: "894", Name: "Telford and Wrekin"},
	&register.Code{List: register.EstablishmentStatuses.Name, Code: "1", Name: "Open"},
	&register.Code{List: register.EstablishmentStatuses.Name, Code: "2", Name: "Closed"},
	&register.Code{List: register.GroupTypes.Name, Code: "06", Name: "Multi-academy trust"},
	&register.Code{List: register.GroupTypes.Name, Code: "05", Name: "School sponsor"},
	&register.Code{List: register.LinkTypes.Name, Code: register.LinkSuccessor, Name: "Successor"},
	&register.Code{List: register.GroupStatuses.Name, Code: "OPEN", Name: "Open"},
	&register.Code{List: register.GovernorRoles.Name, Code: "1", Name: "Chair"},
)

func indexOf(schools ...register.Values) *search.Index {
	b := search.Empty().Edit()
	for _, values := range schools {
		b.Put(register.Establishments, values)
	}
	return b.Done(codes)
}

func sample() *search.Index {
	b := indexOf(
		school(100001, "St Mary's Church of England Primary School", "Leeds", fields{
			"postcode": "LS6 2AB", "localAuthority": "383", "establishmentNumber": "3614", "ukprn": "10012345",
			"easting": "428000", "northing": "436000",
		}),
		school(100002, "Saint Mary’s R.C. Primary School", "London", fields{
			"postcode": "NW1 1AA", "localAuthority": "202", "establishmentNumber": "17",
			"previousLocalAuthority": "928", "previousEstablishmentNumber": "2001",
		}),
		school(100003, "St. Mary's C.E. (V.A.) Primary School", "Leeds", fields{
			"postcode": "LS6 2ZZ", "status": "2", "easting": "430000", "northing": "436000",
		}),
		school(100004, "École Fierté", "Stoke-on-Trent", fields{"postcode": "ST4 1AA", "locality": "Bentilee"}),
		school(100005, "Oakfield Infant & Nursery School", "Leeds", fields{"postcode": "LS6 3AA", "easting": "429000", "northing": "439000"}),
		school(100006, "Winterbourne Academy", "Newport", fields{"localAuthority": "921", "easting": "450000", "northing": "89000"}),
		school(100007, "Stanley Road School", "Newport", fields{"localAuthority": "894", "easting": "374000", "northing": "319000"}),
	).Edit()
	b.Put(register.Groups, record(register.Groups, 2001, fields{
		"name": "OAKFIELD LEARNING TRUST", "groupId": "TR00261", "companiesHouseNumber": "07654321", "ukprn": "10059999",
		"type": "06", "status": "OPEN",
	}))
	b.Put(register.Groups, record(register.Groups, 2002, fields{"name": "Oakfield Sponsors", "type": "05", "status": "CLOSED"}))
	b.Put(register.Memberships, member(100005, 2001, ""))
	b.Put(register.Memberships, member(100006, 2001, "2020-08-31"))
	b.Put(register.Memberships, member(100007, 2002, ""))
	for gid, given := range map[int]fields{
		1000001: {"forename": "Siân", "middleName": "Kit", "surname": "O'Ashton", "urn": "100001", "role": "1", "isCurrent": "true"},
		1000002: {"forename": "Tom", "surname": "Brookham", "uid": "2001", "isCurrent": "true"},
		1000003: {"forename": "Amara", "surname": "Brookham", "urn": "100002", "isCurrent": "false"},
	} {
		b.Put(register.Governors, record(register.Governors, gid, given))
	}
	return b.Done(codes)
}

func matching(t *testing.T, index *search.Index, filter search.EstablishmentFilter) *search.Matches {
	t.Helper()
	matches, err := index.Establishments(t.Context(), filter, nil)
	require.NoError(t, err)
	return matches
}

func firstPage(t *testing.T, matches *search.Matches) []int {
	t.Helper()
	page, err := matches.Page(search.PageRequest{})
	require.NoError(t, err)
	return page.Keys()
}

func find(t *testing.T, index *search.Index, text string) []int {
	t.Helper()
	return firstPage(t, matching(t, index, search.EstablishmentFilter{Text: text}))
}
