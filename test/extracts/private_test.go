package extracts_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/seal"
)

// withPrivateDetails gives the trust's governor and the maintained school's an email each.
func withPrivateDetails(t *testing.T) (w *world, office, trust *apptest.Client) {
	t.Helper()
	w = newWorld(t, func(config *app.Config) { config.EncryptionKeys = []string{seal.NewKey()} })
	office = w.signIn("office@example.org", auth.BackOffice)
	for gid, email := range map[int]string{1: "marker-ada@example.org", 3: "marker-cai@example.org"} {
		result := office.Query(`mutation($gid: Int!, $email: String!) {
			proposeChangeRequests(record: {gid: $gid}, changes: [{field: "email", value: $email}]) { userErrors { message } } }`, vars{"gid": gid, "email": email})
		require.JSONEq(t, "[]", result.Get("proposeChangeRequests.userErrors").Raw)
	}
	return w, office, w.WithToken(authtest.NewUser(t, w.Pool, "trust@example.org", auth.Scope{Group: auth.Trust, UID: 5001}).Token)
}

func TestAFileHoldsOnlyWhatItsIdentityMayRead(t *testing.T) {
	t.Parallel()
	w, office, trust := withPrivateDetails(t)
	query := vars{"subject": "GOVERNORS", "governors": vars{"includeHistoric": true}, "fields": []string{"forename", "email"}}

	require.Equal(t, "Forename 1,Email\nAda,marker-ada@example.org\nBen,\nCai,marker-cai@example.org\n", download(t, office, w.export(office, query)))
	mustSave(t, office, vars{"name": "board", "query": query, "runAsEmail": "trust@example.org", "readerEmails": []string{"trust@example.org"}})
	w.publish("board")
	require.Equal(t, "Forename 1,Email\nAda,marker-ada@example.org\nBen,\nCai,\n", download(t, trust, official+"boardlatest.utf8.csv"))

	require.Equal(t, "FORBIDDEN", save(office, vars{"name": "open", "query": query, "isPublic": true}).Get("userErrors.0.code").String())
	for _, outsider := range []*apptest.Client{w.Client, w.signIn("partner@example.org", auth.Partner)} {
		for _, query := range []vars{query, {"subject": "HISTORY"}} {
			require.Equal(t, "FORBIDDEN", outsider.Query(startExport, vars{"query": query}).Get("startExport.userErrors.0.code").String())
		}
	}

	w.publish("governancealldata")
	for _, f := range []format.Format{format.LegacyCSV, format.CSV, format.JSONLines} {
		require.NotContains(t, download(t, w.Client, official+"governancealldatalatest"+f.Extension()), "marker")
	}
	require.NotContains(t, download(t, office, w.export(office, vars{"subject": "GOVERNORS"})), "marker", "private fields must be chosen")

	office.Query(`mutation { disableAccount(email: "trust@example.org", reason: "left") { userErrors { code } } }`, nil)
	require.Contains(t, w.run(extract.Options{Names: []string{"board"}}).Cause, "is disabled")
}

func TestHistoryIsExportedWithinTheViewersScope(t *testing.T) {
	t.Parallel()
	w, office, trust := withPrivateDetails(t)
	query := vars{"subject": "HISTORY", "history": vars{"fields": []string{"email"}}, "fields": []string{"recordName", "field", "newValue", "proposedBy"}}
	require.Equal(t, "Record name,Field,New value,Proposed by\nAda Elmwick,email,marker-ada@example.org,office@example.org\n", download(t, trust, w.export(trust, query)))
	require.Len(t, parseCSV(t, download(t, office, w.export(office, query))), 1+2)

	entries := office.Query(`{ history(first: 100) { nodes { revision } } }`, nil).Get("history.nodes").Array()
	require.Len(t, parseCSV(t, download(t, office, w.export(office, vars{"subject": "HISTORY"}))), 1+len(entries))
}
