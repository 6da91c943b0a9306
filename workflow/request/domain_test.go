package request_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/intent"
	"github.com/gias-register/gias/workflow/request"
)

var acknowledged = request.Options{AcknowledgeWarnings: true}

func founding(kind string, members []intent.Join, pairs ...string) request.Proposal {
	return intending(intent.Found{Values: values(groups, append(pairs, "name", "Together", "type", kind, "openDate", "2030-01-01")...), Members: members})
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	appointing := func(pairs ...string) request.Proposal {
		return creation(governors, append(pairs, "forename", "Bo", "surname", "Birch", "appointedDate", "2030-01-01")...)
	}
	for name, c := range map[string]struct {
		user     authtest.User
		proposal request.Proposal
		want     []string
	}{
		"another's school":       {o.school, edits(schools, brook, "name", "Mine"), []string{"FORBIDDEN name"}},
		"an authority's academy": {o.authority, edits(schools, oakAcademy, "name", "Mine"), []string{"FORBIDDEN name"}},
		"an authority's chair":   {o.authority, edits(governors, larkfieldChair, "surname", "Mine"), []string{"FORBIDDEN surname"}},
		"no such school":         {o.backOffice, edits(schools, 1, "name", "Ghost"), []string{"NOT_FOUND name"}},
		"bad values": {
			o.school, edits(schools, larkfield, "name", "", "telephone", "none", "ukprn", "12", "postcode", "ZZ", "colour", "red", "typeGroup", "1"),
			[]string{bad("name"), bad("telephone"), bad("ukprn"), bad("postcode"), bad("colour"), "NOT_EDITABLE typeGroup"},
		},
		"an empty school":    {o.backOffice, creation(schools, "capacity", "many"), []string{bad("capacity"), bad("name"), bad("localAuthority"), bad("type")}},
		"an unsuited phase":  {o.school, edits(schools, larkfield, "phase", "0"), []string{bad("phase")}},
		"overseas, in an LA": {o.backOffice, creation(schools, "name", "Abroad", "type", "37", "localAuthority", "201"), []string{bad("localAuthority")}},
		"a duplicate":        {o.school, edits(schools, larkfield, "name", "BROOK"), []string{"DUPLICATE name"}},
		"a namesake":         {o.school, edits(schools, larkfield, "name", "Brook", "postcode", "zz22bb"), []string{"WARNING name"}},
		"closed, undated":    {o.authority, edits(schools, brook, "status", "Closed"), []string{bad("status")}},
		"a link to itself":   {o.authority, intending(intent.Link{Key: register.Key{ID: brook, Other: brook}, Type: "1"}), []string{bad("linkedUrn")}},
		"like linked to like": {
			o.authority, intending(intent.Link{Key: register.Key{ID: acornCentre, Other: budCentre}, Type: "CC", OneWay: true}), []string{bad("type")},
		},
		"a centre made a school": {o.authority, edits(schools, budCentre, "type", "11"), []string{bad("type")}},
		"a lone linked site":     {o.authority, creation(schools, "name", "Site", "type", "48", "localAuthority", "201"), []string{bad("type")}},
		"a federation of one":    {o.authority, founding("01", []intent.Join{{URN: brook}}), []string{bad("type")}},
		"centres with no lead":   {o.authority, founding("09", []intent.Join{{URN: acornCentre}, {URN: budCentre}}, "localAuthority", "201"), []string{bad("type")}},
		"a school in a trust":    {o.backOffice, intending(intent.Join{URN: brook, UID: woodTrust}), []string{bad("urn")}},
		"two trusts at once":     {o.academies, intending(intent.Join{URN: oakAcademy, UID: singleTrust}), []string{"DUPLICATE urn"}},
		"joining too early":      {o.academies, intending(intent.Join{URN: elmAcademy, UID: woodTrust, Date: "2001-01-01"}), []string{bad("joinedDate")}},
		"a repeated group ID":    {o.academies, edits(groups, singleTrust, "groupId", "tr00001"), []string{"DUPLICATE groupId"}},
		"closing with members":   {o.academies, edits(groups, woodTrust, "closeDate", "2030-01-01"), []string{"WARNING closeDate"}},
		"a status, by an owner":  {o.academies, edits(groups, woodTrust, "status", "CREATED_IN_ERROR"), []string{"FORBIDDEN status"}},
		"a second chair": {
			o.school, appointing("urn", "100001", "role", "1"), []string{bad("termEndDate"), bad("email"), bad("telephone"), "ROLE_TAKEN role"},
		},
		"a trustee at a school":  {o.school, appointing("urn", "100001", "role", "4", "appointingBody", "9"), []string{bad("role")}},
		"a pooled name repeated": {o.trust, appointing("uid", "5001", "role", "12"), []string{"DUPLICATE surname"}},
		"a term of no length":    {o.school, edits(governors, larkfieldChair, "termEndDate", "2028-01-01"), []string{bad("termEndDate")}},
		"sharing outside":        {o.academies, intending(intent.Share{GID: pooled, URNs: []int{elmAcademy}}), []string{bad("urn")}},
	} {
		require.ElementsMatch(t, c.want, o.refusal(c.user, c.proposal), name)
	}
	count, err := o.Requests.Count(o.backOffice.Context(t), request.Filter{})
	require.NoError(t, err)
	require.Empty(t, count)
}

func TestAnIrregularRecordStaysEditable(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(apptest.Update(schools, larkfield, apptest.Fields{"name": "Brook", "phase": "9", "statutoryLowAge": "20", "telephone": "n/a"}))
	requests := o.propose(o.school, edits(schools, larkfield, "website", "larkfield.example", "telephone", "n/a"))
	require.Len(t, requests, 1)
	require.Equal(t, "http://larkfield.example", o.stored(schools, id(larkfield), "website"))
}

func TestAConversionAppliesAsOneWithItsNewKeys(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const academy = -1
	outcome := o.must(o.Requests.Propose(o.academies.Context(t), request.Proposal{
		Indivisible: true,
		Changes: []workflow.Change{
			workflow.Create(schools, id(academy), values(schools, "name", "Brook", "type", "34", "phase", "2", "localAuthority", "201", "postcode", "ZZ1 1AA", "openDate", "2030-06-01")...),
			workflow.Set(id(brook), schools.Field("closeDate"), "2030-05-31"),
			workflow.Create(register.Memberships, register.Key{ID: academy, Other: woodTrust}, values(register.Memberships, "joinedDate", "2030-06-01")...),
			workflow.Create(governors, register.Key{}, values(governors, "urn", "-1", "sharedFromGid", "8", "appointedDate", "2030-06-01", "termEndDate", "2032-01-01")...),
		},
		Intent: intent.Link{Key: register.Key{ID: brook, Other: academy}, Type: "Successor"},
	}))
	require.Equal(t, request.Submitted, outcome.Requests[0].State, "the academies team may approve the closure, but does not own it")
	approved := o.take(o.academies, request.EventApprove, outcome.Requests[0])
	require.Empty(t, approved.Problems)
	require.Len(t, approved.Requests, 6)
	require.Equal(t, outcome.Revision+1, approved.Revision)

	o.CatchUp()
	old := o.Query(`{ establishment(urn: 100002) { isOpen currentSuccessors { urn dfeNumber trustName links { type { name } } governors { surname role { code } } } } }`, nil)
	require.JSONEq(t, `{"isOpen": false, "currentSuccessors": [{"urn": 900000, "dfeNumber": "201/2001", "trustName": "Wood Trust",
		"links": [{"type": {"name": "Predecessor"}}], "governors": [{"surname": "Birch", "role": {"code": "13"}}]}]}`, old.Get("establishment").Raw)
}

func TestGroupsFollowTheirMembers(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	federation := o.propose(o.authority, founding("01", []intent.Join{{URN: larkfield}, {URN: brook}}))[0].Key
	o.propose(o.authority, with(intending(intent.Leave{URN: brook, UID: federation.ID}), acknowledged))
	o.propose(o.authority, intending(intent.Join{URN: brook, UID: federation.ID}))
	o.propose(o.authority, with(edits(groups, federation.ID, "closeDate", "2030-06-01"), acknowledged))
	require.Equal(t, "CLOSED", o.stored(groups, federation, "status"))
	require.Equal(t, "2030-06-01", o.stored(register.Memberships, register.Key{ID: brook, Other: federation.ID}, "leftDate"))

	mistake := o.propose(o.authority, founding("01", []intent.Join{{URN: larkfield}, {URN: brook}}))[0]
	o.propose(o.backOffice, intending(intent.Reverse{Selection: request.Selection{SetID: mistake.Set.ID}}))
	require.Equal(t, "CREATED_IN_ERROR", o.stored(groups, mistake.Key, "status"))

	centres := o.propose(o.authority, founding("09", []intent.Join{{URN: acornCentre, AsLead: true}, {URN: budCentre}}, "localAuthority", "201"))[0].Key
	o.propose(o.authority, edits(schools, acornCentre, "town", "Acorntown"))
	require.Equal(t, "Acorntown", o.stored(groups, centres, "town"))
	o.propose(o.authority, intending(intent.Join{URN: budCentre, UID: centres.ID, AsLead: true}))
	require.Empty(t, o.stored(groups, centres, "town"))

	o.propose(o.academies, with(edits(groups, woodTrust, "incorporatedDate", "2017-01-01"), acknowledged))
	require.Equal(t, "2017-01-01", o.stored(register.Memberships, register.Key{ID: oakAcademy, Other: woodTrust}, "joinedDate"))

	o.propose(o.academies, intending(intent.Join{URN: elmAcademy, UID: singleTrust}))
	second := request.Proposal{Changes: []workflow.Change{workflow.Withdraw(register.Memberships, register.Key{ID: oakAcademy, Other: woodTrust})}}
	second.Intent = intent.Join{URN: oakAcademy, UID: singleTrust}
	require.Equal(t, []string{bad("urn")}, o.refusal(o.academies, second), "a single-academy trust has one academy")
}

func TestASharedGovernorFollowsTheTrustsAppointment(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	share := o.propose(o.trust, intending(intent.Share{GID: pooled, URNs: []int{oakAcademy}}))[0].Key
	o.propose(o.trust, edits(governors, pooled, "surname", "Beech", "termEndDate", "2031-01-01"))
	require.Equal(t, "Beech", o.stored(governors, share, "surname"))
	require.Equal(t, "2031-01-01", o.stored(governors, share, "termEndDate"))

	o.propose(o.trust, request.Proposal{Options: acknowledged, Changes: []workflow.Change{workflow.Withdraw(governors, id(pooled))}})
	require.Empty(t, o.stored(governors, share, "gid"))
	require.NotContains(t, o.dump(), "Beech")
	require.NotContains(t, o.dump(), "Birch")
}
