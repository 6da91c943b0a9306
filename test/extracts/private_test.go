package extracts_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/access/zone"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/seal"
)

var emails = vars{"subject": "GOVERNORS", "fields": []string{"forename", "email"}}

func withKeys(keys ...string) apptest.Option {
	return func(config *app.Config) { config.EncryptionKeys = keys }
}

// withPrivateDetails gives the trust's governor and the maintained school's an email each.
func withPrivateDetails(t *testing.T, options ...apptest.Option) (w *world, office, trust *apptest.Client) {
	t.Helper()
	w = newWorld(t, append(options, withKeys(seal.NewKey()))...)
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

// on returns the client as it would be on a listener for the zone.
func (w *world) on(z zone.Zone, client *apptest.Client) *apptest.Client {
	listener := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		w.Routes.ServeHTTP(out, r.WithContext(zone.With(r.Context(), z)))
	}))
	w.t.Cleanup(listener.Close)
	there := *client
	there.URL = listener.URL
	return &there
}

func TestWhoeverChangesAQueryMustBeAllowedToReadItsResult(t *testing.T) {
	t.Parallel()
	w, office, _ := withPrivateDetails(t)
	partner := w.signIn("partner@example.org", auth.Partner)
	both := w.WithToken(authtest.NewUser(t, w.Pool, "both@example.org", auth.Scope{Group: auth.Partner}, auth.Scope{Group: auth.Trust, UID: 5001}).Token)
	change := func(client *apptest.Client, name string, query vars) string {
		return save(client, vars{"name": name, "query": query, "expectedVersion": versionOf(office, name)}).Get("userErrors.0.code").String()
	}

	mustSave(t, office, vars{"name": "lent", "query": allGroups, "ownerEmail": "partner@example.org", "runAsEmail": "office@example.org"})
	require.Equal(t, "FORBIDDEN", change(partner, "lent", emails))
	require.Equal(t, "FORBIDDEN", change(partner, "lent", vars{"subject": "HISTORY"}))
	require.Empty(t, change(partner, "lent", vars{"subject": "GOVERNORS"}), "anyone may read the public fields")

	adas := vars{"subject": "GOVERNORS", "search": "elmwick", "fields": emails["fields"]}
	require.Empty(t, change(office, "lent", adas))
	require.Equal(t, "FORBIDDEN", change(partner, "lent", emails), "a wider filter reads more")
	mustSave(t, partner, vars{"name": "lent", "query": adas, "schedule": "0 6 * * *", "expectedVersion": versionOf(partner, "lent")})
	w.publish("lent")
	require.Equal(t, "Forename 1,Email\nAda,marker-ada@example.org\n", download(t, partner, official+"lentlatest.utf8.csv"))

	mustSave(t, office, vars{"name": "lent", "ownerEmail": "both@example.org"})
	require.Equal(t, "FORBIDDEN", change(both, "lent", emails), "a steward of one trust cannot borrow back office's view")
	own := vars{"name": "own", "query": emails}
	require.Equal(t, "FORBIDDEN", save(w.on(zone.Partner, both), own).Get("userErrors.0.code").String(), "it is no steward on this listener")
	mustSave(t, both, own)
}

func TestAnExportHasOnlyThePowersOfItsRequest(t *testing.T) {
	t.Parallel()
	w, _, _ := withPrivateDetails(t)
	staff := w.WithToken(authtest.NewUser(t, w.Pool, "staff@example.org", auth.Scope{Group: auth.BackOffice}, auth.Scope{Group: auth.Trust, UID: 5001}).Token)
	outside, inside := w.on(zone.Public, staff), w.on(zone.Admin, staff)
	query := vars{"subject": "GOVERNORS", "governors": vars{"includeHistoric": true}, "fields": emails["fields"]}

	require.Equal(t, "Forename 1,Email\nAda,marker-ada@example.org\nBen,\nCai,\n", download(t, outside, w.export(outside, query)))
	whole := w.export(inside, query)
	require.Contains(t, download(t, inside, whole), "marker-cai")
	require.Equal(t, http.StatusNotFound, get(outside, whole).Status)
}
