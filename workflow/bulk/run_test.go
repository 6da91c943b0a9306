package bulk_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/request"
)

func TestPreviewSaysWhatEachCellWouldDoAndChangesNothing(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	before := o.count("select revision from revision_counter")
	upload := o.preview(o.school, "URN,Name,Telephone,Town\n100001,Lark Rise,01632 960999,\n100002,Other,,\n")

	page, _, err := o.Bulk.Messages(o.school.Context(t), upload, bulk.Rows{}, 10, 0)
	require.NoError(t, err)
	name, telephone := page[0].Changes[0], page[0].Changes[1]
	require.Equal(t, []any{"B", "Larkfield", "Lark Rise", request.Waits, auth.LocalAuthority}, []any{*name.Column, *name.OldValue, *name.NewValue, name.Result, *name.Owner})
	require.Equal(t, request.Applies, telephone.Result)
	require.Equal(t, "Would fail. Column B: That record is outside your scope.", page[1].Text)
	require.Equal(t, bulk.Counts{Waits: 1, Fails: 1}, upload.Counts)
	require.Equal(t, before, o.count("select revision from revision_counter"))
	require.Zero(t, o.count("select count(*) from change_request"))
}

func TestBlanksLeaveAloneInTheWideLayoutAndClearInTheLong(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.apply(o.authority, "URN,Town,Capacity\n100001,,(clear)\n")
	require.Equal(t, []string{"Old Town", ""}, []string{o.field(larkfield, "town"), o.field(larkfield, "capacity")})
	o.requireSays(o.preview(o.authority, "URN,Capacity\n100002,n/a\n"), "Would fail. Column B: Capacity: this stands for no value")

	upload := o.apply(o.authority, "100001\tTown\t\n100002\ttown\n")
	require.Equal(t, []string{"In this layout a blank value clears its field. Rows that do so: 2."}, upload.Notices)
	require.Empty(t, o.field(larkfield, "town")+o.field(brook, "town"))
}

func TestValidRowsOnlyLeavesOutWholeRowsWhichDownloadWithReasons(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.preview(o.authority, "URN,Town,Lowest age\n100001,Newtown,5\n100002,=Newtown,15\n")
	_, err := o.Bulk.Confirm(o.authority.Context(t), upload.ID, bulk.Choice{})
	require.ErrorContains(t, err, "Rows that fail: 1 of 2")

	upload = o.run(o.authority, upload, bulk.Choice{ValidOnly: true})
	require.Equal(t, bulk.Counts{Applies: 1, Fails: 1}, upload.Counts)
	require.Equal(t, []string{"Newtown", "Old Town"}, []string{o.field(larkfield, "town"), o.field(brook, "town")})

	file, err := o.Bulk.Failures(o.authority.Context(t), upload, bulk.CSV, false)
	require.NoError(t, err)
	require.Equal(t, "\ufeffURN,Town,Lowest age,Reasons\n100002,'=Newtown,15,Column C: The lowest age must not be above the highest.\n", string(file.Content))
	o.apply(o.authority, strings.Replace(string(file.Content), ",15,", ",5,", 1))
	require.Equal(t, "=Newtown", o.field(brook, "town"))
}

func TestARecordThatChangedSinceThePreviewIsAConflict(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const content = "URN,Town\n100001,Newtown\n100002,Newtown\n"
	whole, partial := o.preview(o.authority, content), o.preview(o.authority, content)
	o.Apply(apptest.Update(register.Establishments, brook, apptest.Fields{"capacity": "5"}))

	whole = o.run(o.authority, whole, bulk.Choice{})
	require.Equal(t, bulk.Refused, whole.State)
	o.requireSays(whole, "2 Not applied", "3 Failed. Since the preview, establishment 100002 has changed.")
	require.Equal(t, "Old Town", o.field(larkfield, "town"))

	require.Equal(t, bulk.Counts{Applies: 1, Fails: 1}, o.run(o.authority, partial, bulk.Choice{ValidOnly: true}).Counts)
	require.Equal(t, []string{"Newtown", "Old Town"}, []string{o.field(larkfield, "town"), o.field(brook, "town")})
}

func TestTheRunHasThePermissionsThatTheUploaderHasThen(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.preview(o.authority, "URN,Town\n100001,Newtown\n")
	_, err := o.Bulk.Confirm(o.backOffice.Context(t), upload.ID, bulk.Choice{})
	require.Equal(t, fault.Forbidden, fault.CodeOf(err))
	_, err = o.Bulk.Get(o.school.Context(t), upload.ID)
	require.Equal(t, fault.NotFound, fault.CodeOf(err))
	_, err = o.try(authtest.Member(t, o.Pool, auth.Partner), "URN,Town\n100001,Newtown\n", bulk.Options{})
	require.Equal(t, fault.Forbidden, fault.CodeOf(err))

	_, err = o.Pool.Exec(t.Context(), "update account_scopes set local_authority_code = '202' where account_id = $1", o.authority.ID)
	require.NoError(t, err)
	upload = o.run(o.authority, upload, bulk.Choice{})
	require.Equal(t, bulk.Refused, upload.State)
	o.requireSays(upload, "outside your scope")
}

func TestWarningsNeedAcknowledgingAndAnEffectiveDateHoldsChangesBack(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload, err := o.try(o.authority, "URN,Name,Postcode\n100002,Larkfield,zz22bb\n", bulk.Options{EffectiveDate: "2030-09-01"})
	require.NoError(t, err)
	_, err = o.Bulk.Confirm(o.authority.Context(t), upload.ID, bulk.Choice{})
	require.ErrorContains(t, err, "Acknowledge")
	require.Equal(t, bulk.Counts{Scheduled: 1, Warnings: 1}, o.run(o.authority, upload, bulk.Choice{AcknowledgeWarnings: true}).Counts)
	require.Equal(t, "=Brook", o.field(brook, "name"))

	o.clock.Store(new(register.Date("2030-09-01").Start()))
	_, err = o.Requests.ApplyDue(t.Context())
	require.NoError(t, err)
	require.Equal(t, "Larkfield", o.field(brook, "name"))
}

func TestAnAppliedUploadIsReversedAsANewOne(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.apply(o.authority, "URN,Town,Street\n100001,Newtown,High Street\n100002,Newtown,\n")
	o.Apply(apptest.Update(register.Establishments, brook, apptest.Fields{"town": "Latertown"}))

	reversal, err := o.Bulk.Reverse(o.authority.Context(t), upload.ID, "")
	require.NoError(t, err)
	require.Equal(t, upload.ID, *reversal.ReversesID)
	require.Equal(t, bulk.Counts{Applies: 1, Fails: 1, Clears: 1}, o.run(o.authority, reversal, bulk.Choice{ValidOnly: true}).Counts)
	require.Equal(t, []string{"Old Town", "", "Latertown"}, []string{o.field(larkfield, "town"), o.field(larkfield, "street"), o.field(brook, "town")})
}

func TestGovernorsAreEditedAppointedAndReplacedWithPrivateValuesEncrypted(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.apply(o.school, "GID,URN,Role,Forename 1,Surname,Date of appointment,End of term,Email,Telephone\n"+
		",100001,Chair of Governors,Cy,Cole,01/09/2030,31/08/2034,marker@example.org,01632960002\n,100001,2,Di,Dale,1 Sep 2030,2034-08-31,,\n")
	require.Equal(t, bulk.Governors, upload.Kind)
	require.Equal(t, "2030-08-31", o.value(register.Governors, larkfieldChair, 0, "termEndDate"))
	o.requireSays(upload, `governor 900000000: Email: "marker@example.org"`, `governor 900000001: Surname: "Dale"`)
	require.Zero(t, o.count("select count(*) from bulk_update_message m where m::text like '%marker%'"))

	require.Equal(t, bulk.Counts{Applies: 1, Unchanged: 1}, o.apply(o.school, "GID,Surname,Email\n900000000,Cole,marker@example.org\n900000001,Dell,\n").Counts)
	o.requireSays(o.preview(o.authority, "GID,Email\n900000000,marker@example.org\n"), "Would fail.")

	outcome, err := o.Requests.Propose(o.school.Context(t), request.Proposal{Changes: []workflow.Change{workflow.Withdraw(register.Governors, register.Key{ID: 900000000})}})
	require.NoError(t, err)
	require.Empty(t, outcome.Problems)
	require.NotContains(t, strings.Join(o.messages(upload), ""), "Cole")
}

func TestMembershipsMoveAcademiesBetweenTrustsAndBack(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	left := func(uid int) string { return o.value(register.Memberships, oak, uid, "leftDate") }
	o.requireSays(o.preview(o.academies, "URN,Trust\n100004,Twin\n100001,5002\n"), "More than one group has that name (UIDs 5004, 5005)", "cannot join a group")

	upload := o.apply(o.academies, "URN,Trust,Date joined\n100004,hill trust,01/03/2030\n")
	require.Equal(t, []string{"2030-03-01", "2030-03-01"}, []string{left(woodTrust), o.value(register.Memberships, oak, hillTrust, "joinedDate")})
	reversal, err := o.Bulk.Reverse(o.academies.Context(t), upload.ID, "")
	require.NoError(t, err)
	o.run(o.academies, reversal, bulk.Choice{})
	require.Empty(t, left(woodTrust)+o.value(register.Memberships, oak, hillTrust, "joinedDate"))

	o.apply(o.academies, "URN,Group UID,Date joined\n100004,5002,01/03/2030\n")
	o.apply(o.academies, "URN,Group UID,Date joined\n100004,5001,01/05/2030\n")
	require.Equal(t, []string{"2030-03-01", "2030-05-01"}, []string{left(woodTrust), left(hillTrust)})
	again, err := workflow.Records{DB: o.Pool}.Get(t.Context(), register.Memberships, register.Key{ID: oak, Other: woodTrust, Spell: 1})
	require.NoError(t, err)
	require.Equal(t, register.Span{Joined: "2030-05-01"}, register.SpanOf(again))

	const header = "URN,UID,Spell,Date joined,Date left\n"
	o.apply(o.academies, header+"100004,5001,0,01/01/2017,01/03/2030\n100004,5001,1,01/05/2030,\n")
	require.Equal(t, "2017-01-01", o.value(register.Memberships, oak, woodTrust, "joinedDate"))
	o.requireSays(o.preview(o.academies, header+"100004,5001,1,01/04/2030,\n"), "would overlap")
}

func TestASheetThatClosesAnAcademyEndsItsSpell(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.preview(o.backOffice, "URN,Status,Close date\n100004,Closed,01/03/2030\n")
	o.requireSays(upload, "in Wood Trust ends on 1 March 2030.")
	o.run(o.backOffice, upload, bulk.Choice{})
	require.Equal(t, "2030-03-01", o.value(register.Memberships, oak, woodTrust, "leftDate"))
}

func TestFreeSchoolsAndAcademiesAreCreated(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.preview(o.backOffice, "Name,Type,Phase,LA,Open date,Trust,Predecessor URN\n"+
		"Fresh,Free schools,Primary,Northshire,01/09/2031,5001,\n,,,,01/09/2030,Wood Trust,100001\nPlain,01,2,201,01/09/2031,,\nLost,35,2,Southshire,01/09/2031,,\n")
	o.requireSays(upload, "4 Would fail. Column B: Only academies and free schools", `5 Would fail. Column D: Local authority: "Southshire" names more than one code`)

	upload = o.run(o.backOffice, upload, bulk.Choice{ValidOnly: true})
	require.Equal(t, bulk.Counts{Applies: 2, Fails: 2}, upload.Counts, o.messages(upload))
	require.Equal(t, []string{"Fresh", "4", "Larkfield", "34"}, []string{o.field(900000, "name"), o.field(900000, "status"), o.field(900001, "name"), o.field(900001, "type")})
	require.Equal(t, "2030-08-31", o.field(larkfield, "closeDate"))
	require.Equal(t, "2031-09-01", o.value(register.Memberships, 900000, woodTrust, "joinedDate"))
	o.requireSays(upload, `establishment 900001: Name: "Larkfield"`)
}

func TestAConversionInASheetNeedsATrust(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.preview(o.backOffice, "Name,Type,Open date,Trust,Predecessor URN\n,,01/09/2030,,100001\n")
	o.requireSays(upload, "2 Would fail. Column D: An academy needs an academy trust")
}

func TestAPreviewCanBeDiscardedAndLapses(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const content = "URN,Town\n100001,Newtown\n"
	discarded, lapsed, ran := o.preview(o.authority, content), o.preview(o.authority, content), o.apply(o.authority, content)
	require.NoError(t, o.Bulk.Discard(o.authority.Context(t), discarded.ID))
	require.ErrorContains(t, o.Bulk.Discard(o.authority.Context(t), ran.ID), "has been confirmed")

	o.clock.Store(new(o.clock.Load().AddDate(0, 0, bulk.PreviewDays+1)))
	_, err := o.Bulk.Confirm(o.authority.Context(t), lapsed.ID, bulk.Choice{})
	require.ErrorContains(t, err, "Upload the sheet again")
	o.preview(o.authority, content)
	require.Equal(t, 2, o.count("select count(*) from bulk_update_message"))
}
