package bulk_test

import (
	"encoding/base64"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/graph"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow/bulk"
)

const uploading = `mutation($file: Upload!) { uploadBulkUpdate(file: $file) { bulkUpdate { state counts { waits } } userErrors { message } } }`

func TestASchoolUploadsAndItsAuthorityDecidesTheWholeUpload(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	school, authority := o.WithToken(o.school.Token), o.WithToken(o.authority.Token)
	reply := school.Upload(uploading, nil, "changes.csv", []byte("URN,Name,Town\n100001,Lark Rise,Newtown\n"))
	require.JSONEq(t, `{"state": "PREVIEWED", "counts": {"waits": 1}}`, reply.Get("data.uploadBulkUpdate.bulkUpdate").Raw, reply.Body)

	for range 2 {
		require.Equal(t, "QUEUED", school.Query(`mutation { confirmBulkUpdate(id: 1) { bulkUpdate { state } } }`, nil).Get("confirmBulkUpdate.bulkUpdate.state").String())
	}
	runs, err := o.Queue.Runs(t.Context(), bulk.JobName, 0, 10)
	require.NoError(t, err)
	require.Len(t, runs, 1)
	require.NoError(t, o.StartWorkers(t.Context()))
	_, err = o.Queue.Follow(t.Context(), runs[0].ID, nil)
	require.NoError(t, err)

	waiting := authority.Query(`{ bulkUpdates(awaitingMyDecision: true) { nodes { state canReadRows requestCounts { state count } } } }`, nil)
	require.JSONEq(t, `[{"state": "COMPLETED", "canReadRows": false, "requestCounts": [{"state": "SUBMITTED", "count": 2}]}]`, waiting.Get("bulkUpdates.nodes").Raw)
	require.Equal(t, "FORBIDDEN", authority.Post(`{ bulkUpdate(id: 1) { messages { nodes { text } } } }`, nil).ErrorCode())
	const deciding = `mutation { decideBulkUpdate(id: 1, decision: APPROVE) { count userErrors { code } } }`
	require.Equal(t, "FORBIDDEN", school.Query(deciding, nil).Get("decideBulkUpdate.userErrors.0.code").String())
	require.EqualValues(t, 2, authority.Query(deciding, nil).Get("decideBulkUpdate.count").Int())
	require.Equal(t, "Lark Rise", o.field(larkfield, "name"))
	require.Equal(t, 1, o.count("select count(*) from revision where source = 'BULK_UPDATE'"))

	encoded := school.Query(`{ bulkUpdate(id: 1) { failures(format: CSV, allRows: true) { base64 } } }`, nil).Get("bulkUpdate.failures.base64")
	content, err := base64.StdEncoding.DecodeString(encoded.String())
	require.NoError(t, err)
	require.Equal(t, "\ufeffURN,Name,Town,Reasons\n100001,Lark Rise,Newtown,\n", string(content))
}

func TestACancelledUploadCanBeConfirmedAgain(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	ctx, upload := o.authority.Context(t), o.preview(o.authority, "URN,Town\n100001,Newtown\n")
	_, err := o.Bulk.Confirm(ctx, upload.ID, bulk.Choice{})
	require.NoError(t, err)
	_, err = o.Queue.Cancel(ctx, int64(o.count("select run_id from bulk_update")))
	require.NoError(t, err)
	upload, err = o.Bulk.Get(ctx, upload.ID)
	require.NoError(t, err)
	require.Equal(t, bulk.Interrupted, upload.State)
	require.Equal(t, bulk.Completed, o.run(o.authority, upload, bulk.Choice{}).State)
}

func TestUploadsNeedCredentialsAndAWellFormedRequestWithinTheLimit(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	require.Equal(t, http.StatusUnauthorized, o.Upload(uploading, nil, "a.csv", []byte("URN,Town\n100001,X\n")).Status)
	school := o.WithToken(o.school.Token)
	require.Equal(t, http.StatusRequestEntityTooLarge, school.Upload(uploading, nil, "a.csv", make([]byte, graph.MaxUploadBytes+1)).Status)
	malformed := school.WithHeader("Content-Type", "multipart/form-data; boundary=x").Send(http.MethodPost, "/graphql", []byte("--x--\r\n"))
	require.Equal(t, http.StatusBadRequest, malformed.Status)
	require.Len(t, school.Upload(uploading, nil, "a.csv", []byte("URN,Twon,Steret\n100001,X,Y\n")).Get("data.uploadBulkUpdate.userErrors").Array(), 2) //nolint:misspell // A typo on purpose.
	require.Equal(t, "UNAUTHENTICATED", o.Post(`{ bulkTemplate(kind: GOVERNORS) { name } }`, nil).ErrorCode())
}

func TestTheCommandPreviewsUnlessConfirmed(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	path, failures := apptest.File(t, "changes.csv", "URN,Town\n100001,Newtown\n100003,Newtown\n"), filepath.Join(t.TempDir(), "failures.xlsx")
	output := o.Command("bulk", path, "--as", o.authority.Email)
	require.Equal(t, 3, output.Status, output.Stderr)
	require.Contains(t, output.Stdout, "Row 2: Would apply.\n  establishment 100001: Town: \"Old Town\" becomes \"Newtown\"\n")
	require.Contains(t, o.Command("bulk", path, "--as", o.authority.Email, "--confirm").Stdout, "Nothing changed.")
	require.Equal(t, "Old Town", o.field(larkfield, "town"))

	output = o.Command("bulk", path, "--as", o.authority.Email, "--confirm", "--valid-only", "--failures", failures)
	require.Contains(t, output.Stdout, "is complete, in revision", output.Stderr)
	require.Equal(t, "Newtown", o.field(larkfield, "town"))
	output = o.Command("bulk", failures, "--as", o.backOffice.Email, "--confirm")
	require.Zero(t, output.Status, output.Stderr)
	require.Equal(t, "Newtown", o.field(farway, "town"))
}

func TestExamplesInTheManualRun(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	manual, err := os.ReadFile("../../docs/bulk-updates.md")
	require.NoError(t, err)
	examples := func(language string) [][][]byte {
		found := regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(manual, -1)
		require.NotEmpty(t, found)
		return found
	}
	for _, example := range examples("csv") {
		upload := o.preview(o.backOffice, string(example[1]))
		require.Equal(t, upload.Counts.Total(), upload.Counts.Applies, o.messages(upload))
	}
	for _, example := range examples("graphql") {
		require.NotContains(t, o.WithToken(o.backOffice.Token).Query(string(example[1]), nil).Raw, `"userErrors":[{`)
	}
}
