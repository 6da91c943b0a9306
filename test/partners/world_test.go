package partners_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

type fields = apptest.Fields

// world is a node with a partner and, unless it is empty, a trust of two academies, one of which replaced a school.
type world struct {
	*apptest.Node
	t       *testing.T
	partner authtest.User
}

func newEmptyWorld(t *testing.T, options ...apptest.Option) *world {
	t.Helper()
	node := apptest.Start(t, options...)
	return &world{Node: node, t: t, partner: authtest.Member(t, node.Pool, auth.Partner)}
}

func newWorld(t *testing.T, options ...apptest.Option) *world {
	t.Helper()
	w := newEmptyWorld(t, options...)
	w.Import(apptest.File(t, "edubasealldata20240305.csv", ""+
		"URN,LA (code),LA (name),EstablishmentNumber,EstablishmentName,TypeOfEstablishment (code),EstablishmentStatus (code),"+
		"OpenDate,CloseDate,LastChangedDate,UKPRN,Town,Postcode,Easting,Northing,StatutoryLowAge,PercentageFSM,SEN1 (name)\n"+
		"199900,201,Larkshire,2001,Larkfield School,01,2,01-09-1990,31-08-2016,01-09-2016,,Larkfield,ZZ1 2AB,451200,206300,4,,\n"+
		`199901,201,Larkshire,2001,"Larkfield <Meadow> & ""Fierté"" Academy",34,1,01-09-2016,,05-03-2024,10099901,Larkfield,ZZ1 2AB,451200,206300,4,12.5,SEMH`+"\n"+
		"199902,202,Wrenshire,17,Wren Academy,34,1,01-09-2018,,01-02-2023,,Wrenton,ZZ9 9ZZ,351200,406300,11,,\n"))
	w.Apply(
		apptest.Create(register.Groups, 99901, fields{
			"name": "Larkfield Learning Trust", "groupId": "TR99901", "type": "06", "status": "OPEN",
			"companiesHouseNumber": "09990001", "ukprn": "10099902", "incorporatedDate": "2016-02-04",
		}),
		apptest.Create(register.Groups, 99900, fields{"name": "Larkfield Academy Trust", "type": "10", "status": "CLOSED"}),
		apptest.Relate(register.GroupLinks, 99901, 99900, fields{"type": "1"}),
		apptest.Relate(register.Memberships, 199901, 99901, fields{"joinedDate": "2016-09-01"}),
		apptest.Relate(register.Memberships, 199902, 99901, fields{"joinedDate": "2018-09-01"}),
		apptest.Relate(register.Links, 199901, 199900, fields{"type": "1"}),
		apptest.Create(register.Governors, 1, fields{"uid": "99901", "role": "12", "forename": "Pat", "surname": "Example"}),
		apptest.Create(register.Governors, 2, fields{"urn": "199901", "role": "13", "forename": "Pat", "surname": "Example", "sharedFromGid": "1"}),
	)
	return w
}

func (w *world) anotherPartner() authtest.User {
	return authtest.NewUser(w.t, w.Pool, "other@example.org", auth.Scope{Group: auth.Partner})
}

// run runs a command that must succeed.
func (w *world) run(args ...string) string {
	w.t.Helper()
	output := w.Command(args...)
	require.Zero(w.t, output.Status, output.Stderr)
	return output.Stdout
}

func (w *world) basic(userName, password string) *apptest.Client {
	return w.WithHeader("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(userName+":"+password)))
}

// defineExtract gives the partner an extract of Larkshire's schools, with the id 4711.
func (w *world) defineExtract() {
	w.t.Helper()
	saved := w.WithToken(w.partner.Token).Query(`mutation { saveExtract(input: {name: "larkshire", formats: [LEGACY_CSV],
		query: {subject: ESTABLISHMENTS, fields: ["urn", "name"], establishments: {localAuthorityCodes: ["201"]}}}) { userErrors { message } } }`, nil)
	require.Empty(w.t, saved.Get("saveExtract.userErrors").Array())
	w.run("partner", "carry-over", "--email", w.partner.Email, "--extract", "larkshire=4711")
}

// runScript runs one of the scripts here, which reads JSON and writes it.
func runScript(t *testing.T, name string, input any) gjson.Result {
	t.Helper()
	encoded, err := json.Marshal(input)
	require.NoError(t, err)
	var stderr bytes.Buffer
	script := exec.CommandContext(t.Context(), "node", name)
	script.Stdin, script.Stderr = bytes.NewReader(encoded), &stderr
	output, err := script.Output()
	require.NoError(t, err, "%s\n`make test` installs the clients", &stderr)
	return gjson.ParseBytes(output)
}
