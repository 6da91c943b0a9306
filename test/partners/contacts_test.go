package partners_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

const (
	contactHeader = "URN,EstablishmentName,MainEmail,AlternativeEmail\n"
	getExtract    = `<ws:GetExtract><ws:Id>4711</ws:Id></ws:GetExtract>`
)

func (w *world) importContacts(day, main string, flags ...string) apptest.Output {
	w.t.Helper()
	return w.Import(append(flags, apptest.File(w.t, "contacts"+day+".csv", contactHeader+"199902,Wren Academy,"+main+",canary-other@example.org\n"))...)
}

// saveColumns defines the partner's extract by the header row of its old one, and returns why that was refused.
func (w *world) saveColumns(subject, header string) string {
	w.t.Helper()
	return w.WithToken(w.partner.Token).Query(`mutation($subject: ExtractSubject!, $fields: [String!]) {
		saveExtract(input: {name: "ecf_tech", formats: [LEGACY_CSV], query: {subject: $subject, fields: $fields}}) { userErrors { message } } }`,
		apptest.Vars{"subject": subject, "fields": strings.Split(header, ",")}).Get("saveExtract.userErrors.0.message").String()
}

func (w *world) edit(client *apptest.Client, field, value string) string {
	w.t.Helper()
	return client.Query(`mutation($field: String!, $value: String!) {
		proposeChangeRequests(record: {urn: 199902}, changes: [{field: $field, value: $value}]) { userErrors { message } } }`,
		apptest.Vars{"field": field, "value": value}).Get("proposeChangeRequests.userErrors.0.message").String()
}

func TestANightlyImporterGetsContactsFromItsOldExtract(t *testing.T) {
	t.Parallel()
	w := newWorld(t, asDeployed)
	w.importContacts("20240306", "canary-office@example.org")
	const header = "URN,LA (code),EstablishmentName,EstablishmentStatus (name),SEN1 (name),SEN2 (name),MainEmail,AlternativeEmail"
	require.Contains(t, w.saveColumns("ESTABLISHMENTS", header), "mainEmail is private")
	w.run("user", "grant", "--email", w.partner.Email, "--group", "partner-contacts")
	require.Contains(t, w.saveColumns("ESTABLISHMENTS", header+",HeadEmail"), `"HeadEmail" is not a field`)
	require.Contains(t, w.saveColumns("MEMBERSHIPS", "URN,MainEmail"), `"MainEmail" is not a field`)
	require.Empty(t, w.saveColumns("ESTABLISHMENTS", header))
	w.run("partner", "carry-over", "--email", w.partner.Email, "--user-name", "ecf", "--password-file", apptest.File(t, "password", "old-secret"), "--extract", "ecf_tech=4711")

	school := w.WithToken(authtest.NewUser(t, w.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: 199902}).Token)
	require.Contains(t, w.edit(school, "alternativeEmail", "the office"), "must be an address")
	require.Empty(t, w.edit(school, "alternativeEmail", "head@wren.example"))

	description := w.Send(http.MethodGet, "/edubase/schema/service.wsdl", nil).Body
	address := regexp.MustCompile(`address location="([^"]+)"`).FindStringSubmatch(description)[1]
	call := func(body string) apptest.Reply {
		return w.WithHeader("Content-Type", "text/xml").Send(http.MethodPost, strings.TrimPrefix(address, w.URL),
			[]byte(envelope("ecf", "old-secret", time.Now().Add(time.Minute), body)))
	}
	reply := call(getExtract)
	file := parseByHand(t, reply.Header.Get("Content-Type"), reply.Body)["ecf_tech.csv"]
	require.Equal(t, header, headerOf(file))
	rows := rowsOf(t, file)
	require.Equal(t, []string{"", "canary-office@example.org", "head@wren.example"}, []string{rows[1]["MainEmail"], rows[2]["MainEmail"], rows[2]["AlternativeEmail"]})
	require.Contains(t, call(`<ws:GetEstablishment><ws:Urn>199902</ws:Urn></ws:GetEstablishment>`).Body, "MainEmail>canary-office@example.org<")
	require.Contains(t, call(`<ws:FindEstablishments><ws:Filter><dt:Page>0</dt:Page></ws:Filter></ws:FindEstablishments>`).Body, "AlternativeEmail>head@wren.example<")
	require.Equal(t, "FORBIDDEN", w.WithToken(w.partner.Token).Post(`{ history(first: 1) { nodes { revision } } }`, nil).ErrorCode(), "it is no steward")

	w.run("user", "remove", "--email", w.partner.Email, "--group", "partner-contacts")
	require.Contains(t, call(getExtract).Body, "mainEmail is private", "a column of blanks would wipe its contacts")
}

func TestContactsReachNobodyElse(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	answers := map[string]string{}
	keep := func(name string, output apptest.Output) { answers[name] = output.Stdout + output.Stderr }
	keep("import", w.importContacts("20240306", "canary-1@example.org"))
	keep("dry run", w.importContacts("20240307", "canary-2@example.org", "--dry-run"))
	require.Contains(t, answers["dry run"], "mainEmail from a private value to a private value")
	office := w.WithToken(authtest.Member(t, w.Pool, auth.BackOffice).Token)
	require.Empty(t, w.edit(office, "mainEmail", "canary-3@example.org"))
	keep("conflict", w.importContacts("20240308", "canary-4@example.org"))
	require.Contains(t, answers["conflict"], "was changed here to a private value")
	before := w.Apply(apptest.Update(register.Establishments, 199902, fields{"town": "Wrenford"}))
	w.Apply(apptest.Update(register.Establishments, 199902, fields{"town": "Wrenby"}))
	w.run("job", "run", "extracts", "--wait", "-o", "names=edubasealldata,edubaseallacademiesandfree")

	// A reader goes first, so that any cache would have the values to give away.
	const history = `{ history(first: 100) { nodes { oldValue newValue } } }`
	require.Contains(t, office.Query(history, nil).Raw, "canary-3")
	neighbour := w.WithToken(authtest.NewUser(t, w.Pool, "head@example.org", auth.Scope{Group: auth.School, URN: 199901}).Token)
	for who, client := range map[string]*apptest.Client{"public": w.Client, "partner": w.WithToken(w.partner.Token), "neighbour": neighbour} {
		answers[who+" feed"] = client.Query(`{ changes(sinceRevision: 0, first: 100) { nodes { field oldValue newValue } } }`, nil).Raw
		answers[who+" history"] = client.Post(history, nil).Body
		answers[who+" requests"] = client.Post(`{ changeRequests(first: 100) { nodes { summary oldValue newValue } } }`, nil).Body
		require.Equal(t, "0", client.Query(`{ establishments(search: "canary") { totalCount } }`, nil).Get("establishments.totalCount").Raw)
		for _, query := range []string{`{ establishment(urn: 199902) { mainEmail } }`, `{ establishments(filter: {hasNo: ["mainEmail"]}) { totalCount } }`} {
			require.NotEmpty(t, client.Post(query, nil).ErrorCode(), query)
		}
		past, _ := json.Marshal(apptest.Vars{"subject": "ESTABLISHMENTS", "fields": []string{"MainEmail"}, "atRevision": before})
		require.NotEmpty(t, client.Query(`mutation($query: ExtractQueryInput!) { startExport(query: $query) { userErrors { code } } }`,
			apptest.Vars{"query": json.RawMessage(past)}).Get("startExport.userErrors").Array())
	}
	paths := []string{"/establishments/199902", "/establishments/199902?as-of=" + string(register.Today(time.Now())), "/changes", "/changes.atom"}
	for _, file := range w.Send(http.MethodGet, "/extracts/manifest.json", nil).Get(`files.#(format!="XLSX")#.path`).Array() {
		paths = append(paths, file.String())
	}
	for _, path := range append(paths, restPath+"establishment/199902", restPath+"establishment/199902/changes") {
		client := w.Client
		if strings.HasPrefix(path, restPath) {
			client = w.rest()
		}
		reply := client.Send(http.MethodGet, path, nil)
		require.Equal(t, http.StatusOK, reply.Status, path)
		answers[path] = reply.Body
	}
	answers["SOAP"] = w.soap(`<ws:GetEstablishment><ws:Urn>199902</ws:Urn></ws:GetEstablishment>`).Body
	for name, answer := range answers {
		require.NotContains(t, answer, "canary", name)
	}

	// Every public read, cache and mirror is filled from the sharing schema.
	var relations string
	require.NoError(t, w.Pool.QueryRow(t.Context(), `select json_agg(table_schema || '.' || table_name)::text from information_schema.tables
		where table_schema = 'gias_sharing' or table_name in ('record_version', 'job_runs', 'river_job')`).Scan(&relations))
	for _, relation := range gjson.Parse(relations).Array() {
		var leaks int
		require.NoError(t, w.Pool.QueryRow(t.Context(), "select count(*) from "+relation.String()+" t where t::text like '%canary%'").Scan(&leaks))
		require.Zero(t, leaks, relation)
	}
}
