package mirror_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func TestTheSnapshotHasEveryKindOfRecordInTheFeedsWords(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Apply(apptest.Update(register.Governors, 2, fields{"email": "sealed"}))
	held := w.publish()
	require.Subset(t, held["ESTABLISHMENT 100001"], fields{"localAuthority": "201", "senProvisions": "ASD,HI", "freeSchoolMealsPercentage": "12.5"})
	require.Subset(t, held["ESTABLISHMENT 100002"], fields{"trustFlag": "3", "trustUid": "5001", "trustName": "Fen Trust"})
	require.Equal(t, fields{"urn": "100002", "uid": "5002", "spell": "0", "joinedDate": "2019-04-01", "leftDate": "2021-09-01"}, held["MEMBERSHIP 100002/5002/0"])
	require.Equal(t, fields{"gid": "2", "urn": "100002", "forename": "Ben", "surname": "Oakcombe", "isCurrent": "true"}, held["GOVERNOR 2"])
	require.Subset(t, held, records{"GROUP_LINK 5002/5001": {"uid": "5002", "linkedUid": "5001", "type": register.LinkSuccessor}})

	listed := w.get(extract.SnapshotPath)
	require.JSONEq(t, `["CODE","ESTABLISHMENT","GROUP","MEMBERSHIP","LINK","GROUP_LINK","GOVERNOR"]`, listed.Get("tables.#.record").Raw)
	require.JSONEq(t, `["urn","uid","spell"]`, listed.Get("tables.3.columns.#(isKey==true)#.name").Raw)
	require.NotContains(t, listed.Body, "birthDate")
}

func TestAPartialRunLeavesTheSnapshotAtOneRevision(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	revisions := func() (all []int64) {
		for _, file := range w.get("/extracts/manifest.json").Get(`files.#(name%"snapshot_*")#.revision`).Array() {
			all = append(all, file.Int())
		}
		require.Len(t, all, 7*2)
		return all
	}
	before := w.Published.Revision()
	after := w.Apply(apptest.Update(register.Groups, 5001, fields{"name": "Marsh Trust"}))
	w.run(extract.Options{Names: []string{"allgroupsdata"}})
	require.Subset(t, []int64{int64(before)}, revisions())

	// One table that cannot be written holds back the rest.
	_, err := w.Pool.Exec(t.Context(), `create function refuse() returns trigger language plpgsql as 'begin return null; end';
		create trigger refuse before update on extract_files for each row when (new.name = 'snapshot_links' and new.state = 'WRITING') execute function refuse()`)
	require.NoError(t, err)
	require.Error(t, w.attempt(extract.Options{Names: extract.SnapshotNames()}))
	require.Subset(t, []int64{int64(before)}, revisions())
	require.EqualValues(t, before, w.get(extract.SnapshotPath).Get("revision").Int())

	_, err = w.Pool.Exec(t.Context(), "drop trigger refuse on extract_files")
	require.NoError(t, err)
	record := w.run(extract.Options{Names: []string{"snapshot_groups"}, Formats: []format.Format{format.Parquet}})
	require.Equal(t, queue.Succeeded, record.State, record.Cause)
	require.Subset(t, []int64{int64(after)}, revisions())
}

func TestASnapshotThatCannotBeUsedIsMadeAgainOnRequest(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*world){
		"after an erasure": func(w *world) {
			w.WithToken(authtest.Member(w.t, w.Pool, auth.BackOffice).Token).Query(`mutation { deleteGovernor(gid: 2) { revision } }`, nil)
		},
		"after the register gains a field": func(w *world) {
			_, err := w.Pool.Exec(w.t.Context(), "update extract_files set columns = columns - -1 where name = 'snapshot_groups'")
			require.NoError(w.t, err)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			spoil(w)
			for range 3 {
				require.Equal(t, http.StatusServiceUnavailable, w.get(extract.SnapshotPath).Status)
			}
			var waiting int
			require.NoError(t, w.Pool.QueryRow(t.Context(), "select count(*) from job_runs where finished_at is null").Scan(&waiting))
			require.Equal(t, 1, waiting)

			require.NoError(t, w.StartWorkers(t.Context()))
			p := w.newPartner()
			p.once()
			held, _ := p.held()
			require.Contains(t, held, "GOVERNOR 1")
		})
	}
}

func TestTrustFieldsInTheFeedFollowMemberships(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	told := func(change func()) string {
		since := w.Published.Revision()
		change()
		return w.Query(`query($since: Int!) { changes(sinceRevision: $since, filter: {fields: ["trustName"]}) { nodes { urn oldValue newValue } } }`,
			vars{"since": since}).Get("changes.nodes.#.[urn,oldValue,newValue]").Raw
	}
	file := func(name string) func() {
		return func() {
			w.Import(apptest.File(t, "schools.csv", "URN,EstablishmentName,Trusts (name)\n100002,Fenside,"+name+"\n"))
		}
	}
	membership := func(uid int) register.Key { return register.Key{ID: 100002, Other: uid} }

	require.JSONEq(t, `[[100002,"Fen Trust","Marsh Trust"]]`, told(func() { w.Apply(apptest.Update(register.Groups, 5001, fields{"name": "Marsh Trust"})) }))
	require.JSONEq(t, `[]`, told(file("Another Spelling")))
	require.JSONEq(t, `[[100002,"Marsh Trust","Wash Trust"]]`, told(func() {
		w.Apply(workflow.Set(membership(5001), register.MembershipField.LeftDate, "2024-01-01"), workflow.Set(membership(5002), register.MembershipField.LeftDate, ""))
	}))
	require.JSONEq(t, `[[100002,"Wash Trust","Another Spelling"]]`, told(func() {
		w.Apply(workflow.Withdraw(register.Memberships, membership(5001)), workflow.Withdraw(register.Memberships, membership(5002)))
	}))
	require.Equal(t, "Another Spelling", w.Query(`{ establishment(urn: 100002) { trustName } }`, nil).Get("establishment.trustName").String())
	require.JSONEq(t, `[[100002,"Another Spelling","A Third"]]`, told(file("A Third")))

	verified := w.Command("verify")
	require.Zero(t, verified.Status, verified.Stdout+verified.Stderr)
}

func TestAGovernorWhoMovesToAHiddenSchoolIsWithdrawnFromTheirLast(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	since := w.Apply(apptest.Update(register.Establishments, 100003, fields{"status": register.StatusCreatedInError}))
	w.Apply(apptest.Update(register.Governors, 2, fields{"urn": "100003"}))
	data := w.Query(`query($since: Int!) { changes(sinceRevision: $since, filter: {urns: [100002]}) { nodes { kind gid urn } } }`, vars{"since": since})
	require.JSONEq(t, `[{"kind": "WITHDRAWN", "gid": 2, "urn": 100002}]`, data.Get("changes.nodes").Raw)
}

func TestWhichFeedsHaveWhichCodes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	since := w.Published.Revision()
	socket := apptest.Dial(t, w.URL, "")
	socket.Start("1", `subscription { changes(sinceRevision: 2, filter: {urns: [100001]}) { newValue } }`)
	w.putCode(register.Code{List: register.LocalAuthorities.Name, Code: "203", Name: "Fenshire"})
	w.putCode(register.Code{List: register.LocalAuthorities.Name, Code: "201", Name: "Greater Larkshire"})
	require.Equal(t, "Greater Larkshire", socket.Next().Get("payload.data.changes.newValue").String())

	for arguments, want := range map[string]string{
		`filter: {}`:                                     `["203","201"]`,
		`filter: {urns: [100001]}`:                       `["201"]`,
		`filter: {trustUids: [5001]}`:                    `["201"]`,
		`filter: {localAuthorityCodes: ["202"]}`:         `["201"]`,
		`filter: {urns: [100001], records: [CODE]}`:      `["203","201"]`,
		`filter: {trustUids: [5001]}, exact: true`:       `["203","201"]`,
		`filter: {records: [ESTABLISHMENT]}`:             `[]`,
		`filter: {urns: []}`:                             `[]`,
		`filter: {urns: [], trustUids: [1]} exact: true`: `[]`,
	} {
		data := w.Query(`query($since: Int!) { changes(sinceRevision: $since, `+arguments+`) { nodes { code } } }`, vars{"since": since})
		require.JSONEq(t, want, data.Get("changes.nodes.#.code").Raw, arguments)
	}
	read := w.Query(`{ recentChanges(first: 2) { nodes { code } } establishment(urn: 100001) { changes(first: 1) { nodes { code } } } }`, nil)
	require.JSONEq(t, `[["201",null],[null]]`, read.Get("[recentChanges.nodes.#.code,establishment.changes.nodes.#.code]").Raw)
	require.Equal(t, "BAD_USER_INPUT", w.Post(`{ changes(exact: true, filter: {fields: ["name"]}) { nodes { urn } } }`, nil).ErrorCode())
}
