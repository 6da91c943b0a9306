package extracts_test

import (
	"maps"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

type vars = apptest.Vars

var allGroups = vars{"subject": "GROUPS", "fields": []string{"uid"}}

func TestAPartnersScheduledExtract(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	partner, rival := w.signIn("partner@example.org", auth.Partner), w.signIn("rival@example.org", auth.Partner)
	mustSave(t, partner, vars{"name": "marys", "schedule": "0 6 * * *", "query": vars{
		"subject": "ESTABLISHMENTS", "search": "saint marys", "establishments": vars{"isOpen": true},
		"fields": []string{"name", "urn", "type", "trustName"},
	}})

	w.sweep()
	require.Empty(t, history(partner, "marys").Array(), "it is not due yet")
	w.wait(6 * time.Hour)
	w.sweep()
	w.sweep()
	w.finishRuns()
	require.Len(t, history(partner, "marys").Array(), 1)

	const path = official + "maryslatest.utf8.csv"
	require.Equal(t, "EstablishmentName,URN,TypeOfEstablishment (code),TypeOfEstablishment (name),Trusts (name)\n"+
		"St Mary’s Academy,100002,34,Academy converter,Oak Trust\n", download(t, partner, path))
	require.Equal(t, "private, no-store", get(partner, path).Header.Get("Cache-Control"))
	require.Contains(t, download(t, partner, "/extracts/manifest.json"), "marys")

	for _, address := range []string{path, history(partner, "marys").Get("0.path").String()} {
		require.Equal(t, http.StatusUnauthorized, get(w.Client, address).Status)
		require.Equal(t, http.StatusNotFound, get(rival, address).Status)
	}
	for _, outsider := range []*apptest.Client{w.Client, rival} {
		require.NotContains(t, download(t, outsider, "/extracts/manifest.json"), "marys")
		require.NotContains(t, outsider.Query(`{ extracts { name management { schedule } } extract(name: "marys") { name } }`, nil).Raw, "marys")
	}
	require.Equal(t, "CONFLICT", save(rival, vars{"name": "marys", "query": allGroups}).Get("userErrors.0.code").String())
	const remove = `mutation { deleteExtract(name: "marys") { userErrors { code } } }`
	require.Equal(t, "NOT_FOUND", rival.Query(remove, nil).Get("deleteExtract.userErrors.0.code").String())

	require.Empty(t, partner.Query(remove, nil).Get("deleteExtract.userErrors").Array())
	require.Equal(t, http.StatusNotFound, get(partner, path).Status)
	w.sweep()
	require.Empty(t, storedFiles(t, w))
}

func TestBackOfficeChoosesWhoMayDownload(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	office, ops := w.signIn("office@example.org", auth.BackOffice), w.signIn("ops@example.org", auth.Ops)
	named, other := w.signIn("named@example.org", auth.Partner), w.signIn("other@example.org", auth.Partner)
	mustSave(t, office, vars{
		"name": "shared", "query": allGroups, "runAsEmail": "office@example.org", "legacyId": 7,
		"readerGroups": []string{"ops"}, "readerEmails": []string{"Named@example.org"},
	})
	office.Query(`mutation { runExtract(name: "shared") { userErrors { code } } }`, nil)
	w.finishRuns()

	const path = official + "sharedlatest.utf8.csv"
	require.Equal(t, download(t, ops, path), download(t, named, path))
	require.Equal(t, http.StatusNotFound, get(other, path).Status)
	const settings = `{ extract(name: "shared") { management { subject fields ownerEmail runAsEmail readerGroups readerEmails legacyId } } }`
	require.JSONEq(t, `{"management":null}`, named.Query(settings, nil).Get("extract").Raw)
	require.JSONEq(t, `{"subject":"GROUPS","fields":["uid"],"ownerEmail":"office@example.org","runAsEmail":"office@example.org",
		"readerGroups":["ops"],"readerEmails":["named@example.org"],"legacyId":7}`, office.Query(settings, nil).Get("extract.management").Raw)

	// Files that hold an account's view must not become public with their extract.
	own := history(office, "shared").Get("0.path").String()
	mustSave(t, office, vars{"name": "shared", "isPublic": true, "runAsEmail": ""})
	require.Equal(t, http.StatusNotFound, get(w.Client, path).Status)
	require.Equal(t, http.StatusNotFound, get(w.Client, own).Status)
	w.publish("shared")
	require.Equal(t, "Group UID\n5001\n5002\n", download(t, w.Client, path))
}

func TestBadDefinitionsAreRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	office, partner := w.signIn("office@example.org", auth.BackOffice), w.signIn("partner@example.org", auth.Partner)
	for _, test := range []struct {
		field string
		input vars
	}{
		{"name", vars{"name": "../up"}},
		{"query", vars{"query": nil}},
		{"fields", vars{"query": vars{"subject": "GROUPS", "fields": []string{"colour"}}}},
		{"filter.phaseCodes", vars{"query": vars{"subject": "LINKS", "establishments": vars{"phaseCodes": []string{"99"}}}}},
		{"governors", vars{"query": vars{"subject": "GROUPS", "governors": vars{}}}},
		{"schedule", vars{"schedule": "nightly"}},
		{"schedule", vars{"schedule": "*/5 * * * *"}},
		{"formats", vars{"formats": []string{}}},
		{"ownerEmail", vars{"ownerEmail": "nobody@example.org"}},
		{"readerGroups", vars{"readerGroups": []string{"wizards"}}},
		{"runAsEmail", vars{"isPublic": true, "runAsEmail": "office@example.org"}},
		{"query", vars{"name": "edubasealldata"}},
	} {
		input := vars{"name": "mine", "query": allGroups}
		maps.Copy(input, test.input)
		result := save(office, input)
		require.Equal(t, test.field, result.Get("userErrors.0.field").String(), result.Raw)
	}
	require.Len(t, office.Query(`{ extracts { name } }`, nil).Get("extracts").Array(), 17+7)

	mine := vars{"name": "mine", "query": allGroups}
	require.Equal(t, "FORBIDDEN", save(w.signIn("ops@example.org", auth.Ops), mine).Get("userErrors.0.code").String())
	require.Equal(t, "FORBIDDEN", save(partner, vars{"name": "mine", "query": allGroups, "runAsEmail": "office@example.org"}).Get("userErrors.0.code").String())
	require.Equal(t, "UNAUTHENTICATED", w.Post(`mutation { runExtract(name: "edubasealldata") { userErrors { code } } }`, nil).ErrorCode())
	require.Equal(t, "FORBIDDEN", partner.Query(`mutation { runExtract(name: "edubasealldata") { userErrors { code } } }`, nil).Get("runExtract.userErrors.0.code").String())
}

const startExport = `mutation($query: ExtractQueryInput!, $format: ExtractFormat! = CSV) {
	startExport(query: $query, format: $format) { file { id state path } userErrors { code field message } } }`

// export makes a file on demand, and returns its address.
func (w *world) export(client *apptest.Client, query vars) string {
	w.t.Helper()
	started := client.Query(startExport, vars{"query": query}).Get("startExport")
	require.Equal(w.t, "QUEUED", started.Get("file.state").String(), started.Raw)
	w.finishRuns()
	file := client.Query(`query($id: ID!) { extractFile(id: $id) { state rows expectedRows path failure } }`,
		vars{"id": started.Get("file.id").String()}).Get("extractFile")
	require.Equal(w.t, "PUBLISHED", file.Get("state").String(), file.Raw)
	require.Equal(w.t, file.Get("expectedRows").Int(), file.Get("rows").Int())
	return file.Get("path").String()
}

func TestAnonymousExportsAreLimitedAndExpire(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	path := w.export(w.Client, vars{"subject": "GOVERNORS", "fields": []string{"surname", "establishment.name", "group.name"}})
	require.Equal(t, "Surname,EstablishmentName,Group Name\nElmwick,,Oak Trust\nOakcombe,St Mary’s Academy,\n", download(t, w.Client, path))

	refusal := func(client *apptest.Client) string {
		return client.Query(startExport, vars{"query": allGroups}).Get("startExport.userErrors.0.code").String()
	}
	for range extract.AnonymousExportsPerHour - 1 {
		require.Empty(t, refusal(w.Client))
	}
	require.Equal(t, "RATE_LIMITED", refusal(w.Client))
	require.Empty(t, refusal(w.signIn("partner@example.org", auth.Partner)))

	w.wait(extract.AnonymousExportLifetime)
	require.Equal(t, http.StatusNotFound, get(w.Client, path).Status)
	require.Empty(t, refusal(w.Client))
	w.sweep()
	require.Empty(t, storedFiles(t, w))
}

func TestAnAccountsExportIsItsOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	partner := w.signIn("partner@example.org", auth.Partner)
	path := w.export(partner, vars{"subject": "MEMBERSHIPS", "groups": vars{"isOpen": false}, "fields": []string{"urn", "uid", "leftDate"}})
	require.Equal(t, "URN,Group UID,Left date\n100002,5002,2021-08-31\n", download(t, partner, path))
	require.Equal(t, http.StatusUnauthorized, get(w.Client, path).Status)
	require.Equal(t, http.StatusNotFound, get(w.signIn("office@example.org", auth.BackOffice), path).Status)
}

func TestExtractsTellMembersFromSchoolsThatClosed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Apply(apptest.Relate(register.Memberships, 100001, 5001, nil))
	partner := w.signIn("partner@example.org", auth.Partner)
	memberships := w.export(partner, vars{"subject": "MEMBERSHIPS", "fields": []string{"urn", "uid", "isCurrent"}})
	require.Equal(t, "URN,Group UID,Still a member\n100001,5001,false\n100002,5001,true\n100002,5002,false\n", download(t, partner, memberships))
	members := w.export(partner, vars{"subject": "ESTABLISHMENTS", "establishments": vars{"groupUids": []int{5001}}, "fields": []string{"urn"}})
	require.Equal(t, "URN\n100002\n", download(t, partner, members))

	w.run(extract.Options{})
	require.Regexp(t, `\r\n"?100001"?,"?5001`, download(t, w.Client, official+"alllinksdatalatest.csv"), "the official layout keeps it")
}

func versionOf(client *apptest.Client, name string) int64 {
	return client.Query(`query($name: String!) { extract(name: $name) { management { version } } }`, vars{"name": name}).Get("extract.management.version").Int()
}

func TestAddingAnExtractNeverEditsOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	office, partner := w.signIn("office@example.org", auth.BackOffice), w.signIn("partner@example.org", auth.Partner)
	refusal := func(client *apptest.Client, input vars) string {
		return save(client, input).Get("userErrors.0.[code,field]").Raw
	}
	schools := vars{"subject": "ESTABLISHMENTS", "search": "mary", "fields": []string{"urn"}}
	mustSave(t, partner, vars{"name": "mine", "query": schools, "schedule": "0 6 * * *"})
	read := versionOf(partner, "mine")
	w.wait(48 * time.Hour)
	mustSave(t, partner, vars{"name": "mine", "query": schools, "schedule": "0 6 * * *"})
	require.Equal(t, read, versionOf(partner, "mine"), "the same again changes nothing")

	for _, client := range []*apptest.Client{office, partner} {
		require.JSONEq(t, `["CONFLICT","name"]`, refusal(client, vars{"name": "mine", "query": allGroups}))
		require.JSONEq(t, `["CONFLICT","name"]`, refusal(client, vars{"name": "mine", "query": schools, "description": "Another"}))
	}
	require.Equal(t, read, versionOf(partner, "mine"))

	mustSave(t, office, vars{"name": "mine", "description": "St Mary’s"})
	require.JSONEq(t, `["CONFLICT","expectedVersion"]`, refusal(partner, vars{"name": "mine", "query": allGroups, "expectedVersion": read}))
	mustSave(t, partner, vars{"name": "mine", "query": allGroups, "expectedVersion": versionOf(partner, "mine")})
	require.JSONEq(t, `["CONFLICT","expectedVersion"]`, refusal(partner, vars{"name": "deleted", "query": allGroups, "expectedVersion": read}))
}
