package frontend_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/net/html"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
)

func TestTheExtractFormsOverwriteNothingUnseen(t *testing.T) {
	office := officer(t, start(t))
	described := func() string {
		return office.Query(`{ extract(name: "groups") { description } }`, nil).Get("extract.description").String()
	}
	add := func(description string) *screen {
		return office.open("/admin/new-extract").fill("name", "groups").fill("subject", "GROUPS").fill("formats", "CSV").fill("description", description).press("Save extract")
	}
	add("First")
	add("Second").says("already an extract named groups")
	require.Equal(t, "First", described())

	const edit = "/admin/extracts/groups/edit"
	mine, theirs := office.open(edit), office.open(edit)
	theirs.fill("description", "Theirs").press("Save extract")
	refused := mine.fill("description", "Mine").press("Save extract").says("since you read it", "Theirs")
	require.Equal(t, "Theirs", described())
	refused.press("Save extract")
	require.Equal(t, "Mine", described())
}

func TestChangingAnExtractsFieldsKeepsItsRows(t *testing.T) {
	office := officer(t, start(t))
	const edit = "/admin/extracts/primaries/edit"
	stored := func() string {
		return office.Query(`{ extract(name: "primaries") { management { subject fields filters } } }`, nil).Get("extract.management.[subject,fields,filters]").Raw
	}
	office.open("/admin/new-extract").says("Head's last name").fill("name", "primaries").fill("search", "/establishments?phase=2&open=yes&min-pupils=5&group=2001").
		fill("fields", "urn").fill("formats", "CSV").press("Save extract").
		says("Phase of education: Primary", "Open: Yes", "Number of pupils: at least 5", "Oak Trust (UID 2001)").lacks("{")
	filters := gjson.Get(stored(), "2").Raw

	office.open(edit).says("Primary").fill("fields", "urn, name").fill("ticked-ESTABLISHMENTS", "postcode", "name").press("Save extract").says("Extract saved")
	require.JSONEq(t, `["ESTABLISHMENTS",["urn","name","postcode"],`+filters+`]`, stored())
	office.open(edit).fill("subject", "GROUPS").press("Save extract").says("Its filters are for establishments")
	office.open(edit).fill("search", "/groups?q=oak").press("Save extract").says("That is a search of groups")
	office.open(edit).fill("search", "/establishments?q=oak").fill("unfiltered", "yes").press("Save extract").says("not both")
	office.open(edit).fill("unfiltered", "yes").press("Save extract")
	require.JSONEq(t, `["ESTABLISHMENTS",["urn","name","postcode"],null]`, stored())
}

func TestAPastedSearchOfGroupsIsOfGroups(t *testing.T) {
	office := officer(t, start(t))
	office.open("/admin/new-extract").fill("name", "oaks").fill("search", "https://register.example/groups?q=oak").fill("formats", "CSV").
		press("Save extract").says("Rows Groups", "Search: oak")
}

func TestExtractsFailUntilEachIsMended(t *testing.T) {
	node := start(t)
	office, reader := officer(t, node), authtest.Member(t, node.Pool, auth.Partner)
	office.Query(`mutation($reader: String!) {
		a: saveExtract(input: {name: "theirs", query: {subject: GROUPS}, runAsEmail: $reader}) { userErrors { code } }
		b: saveExtract(input: {name: "ours", query: {subject: GROUPS}}) { userErrors { code } }
		disableAccount(email: $reader) { userErrors { code } }
	}`, apptest.Vars{"reader": reader.Email})

	queued := office.open("/admin/extracts/theirs").press("Run now").says("A run is queued or at work")
	require.True(t, slices.ContainsFunc(elements(queued.root, "div"), func(n *html.Node) bool { return has(n, "data-running") }), "the page follows the run")
	require.NoError(t, node.StartWorkers(t.Context()))
	awaitRun(t, node, "extracts")
	office.open("/admin/extracts/ours").press("Run now")
	office.open(awaitRun(t, node, "extracts")).says("Succeeded")
	office.open("/admin/jobs/extracts").says("Failing", "theirs")

	office.open("/admin/extracts/theirs").lacks("A run is queued").press("Delete extract").press("Yes, delete it").says("Extract deleted")
	office.open("/admin/jobs/extracts").says("Healthy")
}
