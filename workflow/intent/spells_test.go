package intent_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/calendar"
)

func (o *office) spells(urn string) []string {
	return o.rows("select concat_ws(' ', uid, spell, joined_date, left_date, left_date_basis) from membership where urn = " + urn)
}

// ties gives all that a closure may end.
func (o *office) ties() []string {
	return o.rows(`select (to_jsonb(m) - 'revision')::text from membership m where is_public
		union all select (to_jsonb(g) - 'revision')::text from governor g
		union all select (to_jsonb(g) - 'revision')::text from establishment_group g`)
}

func (o *office) undo(done gjson.Result) {
	o.t.Helper()
	o.apply(`reverseChangeRequests(changeSetId: ` + done.Get("changeRequests.0.changeSet.id").Raw + `)`)
}

func (o *office) effects(mutation string) (effects []string) {
	o.t.Helper()
	for _, effect := range o.backOffice.Query("mutation { it: "+mutation+" { previews { notes } } }", nil).Get("it.previews.#.notes|@flatten").Array() {
		effects = append(effects, effect.String())
	}
	return effects
}

// federate puts the three maintained schools in the federation 5004, and gives the first a governor of each kind of term.
func (o *office) federate() {
	joined := apptest.Fields{"joinedDate": "2016-01-01"}
	holder := func(gid int, from, to string) workflow.Change {
		return apptest.Create(register.Governors, gid, apptest.Fields{"urn": "100001", "role": "1", "surname": "Cole", "appointedDate": from, "termEndDate": to})
	}
	o.Apply(apptest.Create(register.Groups, 5004, apptest.Fields{"name": "Vale Federation", "type": "01", "status": "OPEN", "openDate": "2016-01-01"}),
		apptest.Relate(register.Memberships, 100001, 5004, joined), apptest.Relate(register.Memberships, 100002, 5004, joined),
		apptest.Relate(register.Memberships, 100003, 5004, joined),
		holder(11, "2028-01-01", "2032-01-01"), holder(12, "2028-01-01", ""), holder(13, "2030-09-01", "2034-09-01"),
		holder(14, "2026-01-01", "2030-01-01"), holder(15, "2026-06-01", "2030-06-01"))
}

func TestMovingBackBeginsAnotherSpell(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.apply(`moveAcademyToTrust(urn: 100004, trustUid: 5003, date: "2029-01-01")`)
	back := o.apply(`moveAcademyToTrust(urn: 100004, trustUid: 5001, date: "2030-01-01")`)
	require.Equal(t, []string{"5001 0 2016-01-01 2029-01-01", "5001 1 2030-01-01", "5003 0 2029-01-01 2030-01-01"}, o.spells("100004"))
	const members = `{ group(uid: 5001) { memberships { spell } now: establishments { totalCount } ever: establishments(includeEnded: true) { totalCount } }
		establishment(urn: 100004) { trust { uid } } }`
	require.JSONEq(t, `[[1], 1, 1, 5001]`, o.Query(members, nil).Get("[group.memberships.#.spell,group.now.totalCount,group.ever.totalCount,establishment.trust.uid]").Raw)

	edit := func(spell, field, value string) string {
		return `proposeChangeRequests(record: {urn: 100004, uid: 5001` + spell + `}, changes: [{field: "` + field + `", value: "` + value + `"}])`
	}
	o.requireRefused(edit("", "joinedDate", "2029-12-31"), "was in group 5003 from 1 January 2029 to 1 January 2030")
	o.requireRefused(edit(", spell: 0", "leftDate", ""), "would overlap")
	o.requireRefused(edit(", spell: 7", "leftDate", ""), "There is no membership 100004/5001/7")
	o.requireRefused(`addGroupMember(uid: 5001, member: {urn: 100004})`, "is in group 5001 already")
	o.apply(edit(", spell: 0", "joinedDate", "2015-06-01"))

	o.undo(back)
	require.Equal(t, []string{"5001 0 2015-06-01 2029-01-01", "5003 0 2029-01-01"}, o.spells("100004"))
	require.JSONEq(t, `[[], 0, 1, 5003]`, o.Query(members, nil).Get("[group.memberships.#.spell,group.now.totalCount,group.ever.totalCount,establishment.trust.uid]").Raw)
	require.Zero(t, o.Command("verify").Status)
}

func TestJoiningATrustEndsTheSpellInOneThatHasClosed(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(apptest.Update(register.Groups, 5002, apptest.Fields{"status": "CLOSED", "closeDate": "2029-01-01"}))
	moved := o.apply(`addGroupMember(uid: 5001, member: {urn: 100005, joinedDate: "2029-02-01"})`)
	require.Equal(t, []string{"5001 0 2029-02-01", "5002 0 2016-01-01 2029-02-01"}, o.spells("100005"))
	o.requireRefused(`moveAcademyToTrust(urn: 100005, trustUid: 5002, date: "2030-01-01")`, "5002")
	o.undo(moved)
	require.Equal(t, []string{"5002 0 2016-01-01"}, o.spells("100005"))
}

func TestEveryWayOfClosingEndsSpellsAndTermsUntilItIsUndone(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.federate()
	before := o.ties()
	for mutation, day := range map[string]string{
		`closeEstablishment(urn: 100001, closeDate: "2030-06-01")`:                                           "2030-06-01",
		`proposeChangeRequests(record: {urn: 100001}, changes: [{field: "closeDate", value: "2029-03-01"}])`: "2029-03-01",
		`convertToAcademy(urn: 100001, date: "2030-06-01", trustUid: 5003)`:                                  "2030-05-31",
		`mergeEstablishments(leadUrn: 100002, urns: [100001], date: "2030-05-01")`:                           "2030-04-30",
	} {
		done := o.apply(mutation)
		require.Equal(t, []string{"5004 0 2016-01-01 " + day + " CLOSURE"}, o.spells("100001"), mutation)
		require.Equal(t, []string{day}, o.rows("select term_end_date::text from governor where gid = 12"), mutation)
		data := o.Query(`{ establishment(urn: 100001) { governors { gid } upcoming: governors(term: UPCOMING) { gid } memberships { uid } federation { uid } }
			group(uid: 5004) { establishments { totalCount } } }`, nil)
		require.JSONEq(t, `{"establishment": {"governors": [], "upcoming": [], "memberships": [], "federation": {"uid": 5004}},
			"group": {"establishments": {"totalCount": 2}}}`, data.Raw, mutation)
		o.undo(done)
		require.Equal(t, before, o.ties(), mutation)
	}
}

func TestSpellsAndTermsFollowACloseDateAndCannotOutliveIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.federate()
	before := o.ties()
	closeOn := func(day string) string {
		return `proposeChangeRequests(record: {urn: 100001}, changes: [{field: "closeDate", value: "` + day + `"}])`
	}
	terms := func() []string {
		return o.rows("select concat_ws(' ', gid, term_end_date) from governor where urn = 100001")
	}
	o.apply(closeOn("2029-09-01"))
	o.apply(closeOn("2030-03-01"))
	require.Equal(t, []string{"5004 0 2016-01-01 2030-03-01 CLOSURE"}, o.spells("100001"))
	require.Equal(t, []string{"11 2030-03-01", "12 2030-03-01", "13 2030-09-01", "14 2030-01-01", "15 2030-03-01"}, terms())

	o.requireRefused(`proposeChangeRequests(record: {gid: 11}, changes: [{field: "termEndDate", value: "2031-01-01"}])`, "has closed")
	o.requireRefused(`proposeChangeRequests(record: {urn: 100001, uid: 5004}, changes: [{field: "leftDate", value: ""}])`, "is not open")
	o.requireRefused(`appointGovernor(body: {urn: 100001}, values: [{field: "role", value: "2"}, {field: "forename", value: "Al"},
		{field: "surname", value: "New"}, {field: "appointedDate", value: "2030-01-01"}, {field: "termEndDate", value: "2033-01-01"}])`, "has closed")

	o.apply(closeOn("2030-12-31"))
	require.Equal(t, before, o.ties(), "it is open until then")
	_, err := o.Writer.Write(t.Context(), workflow.Origin{Source: register.SourceCalendar, At: time.Date(2030, 12, 31, 1, 0, 0, 0, time.UTC)},
		func(set *workflow.ChangeSet) error {
			_, err := calendar.OpenAndClose(t.Context(), set)
			return err
		})
	require.NoError(t, err)
	o.CatchUp()
	require.Equal(t, []string{"5004 0 2016-01-01 2030-12-31 CLOSURE"}, o.spells("100001"))
	require.Equal(t, []string{"11 2030-12-31", "12 2030-12-31", "13 2030-12-31", "14 2030-01-01", "15 2030-06-01"}, terms())
	o.apply(closeOn(""))
	require.Equal(t, before, o.ties())
}

func TestAFederationClosesWithItsLastMemberAndReopensWithAny(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.federate()
	federation := func() []string {
		return o.rows("select concat_ws(' ', status_code, close_date) from establishment_group where uid = 5004")
	}
	o.Apply(apptest.Update(register.Establishments, 100003, apptest.Fields{"status": "2", "closeDate": "2020-01-01"}))
	before := o.ties()
	first := o.apply(`closeEstablishment(urn: 100002, closeDate: "2030-05-01")`)
	require.Equal(t, []string{"OPEN"}, federation())

	require.Equal(t, []string{
		"The membership of Larkfield in Vale Federation ends on 1 April 2030.", "4 governors' terms of office end on 1 April 2030.",
		"Vale Federation closes on 1 May 2030, with its last member.",
	}, o.effects(`closeEstablishment(urn: 100001, closeDate: "2030-04-01", options: {mode: CHECK})`))
	require.Equal(t, []string{
		"The membership of Larkfield in Vale Federation will end on 1 April 2031.", "Vale Federation will close on 1 April 2031, with its last member.",
		"3 governors' terms of office will end on 1 April 2031.",
	}, o.effects(`closeEstablishment(urn: 100001, closeDate: "2031-04-01", options: {mode: CHECK})`))

	last := o.apply(`closeEstablishment(urn: 100001, closeDate: "2030-04-01")`)
	require.Equal(t, []string{"CLOSED 2030-05-01"}, federation())
	o.undo(first)
	require.Equal(t, []string{"OPEN"}, federation())
	o.undo(last)
	require.Equal(t, before, o.ties())
}

func TestASpellResumesOnlyOnceItsSchoolAndItsFederationAreBothOpen(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.federate()
	before := o.ties()
	school := o.apply(`closeEstablishment(urn: 100001, closeDate: "2030-04-01")`)
	dissolved := o.apply(`closeGroup(uid: 5004, closeDate: "2030-05-01", options: {acknowledgeWarnings: true})`)
	o.undo(school)
	require.Equal(t, []string{"5004 0 2016-01-01 2030-05-01 GROUP_CLOSURE"}, o.spells("100001"))
	o.undo(dissolved)
	require.Equal(t, before, o.ties())
}
