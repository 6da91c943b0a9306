package matching_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/test/testenv"
)

// openRefine is the real program, driven by the commands that its own pages send.
type openRefine struct {
	t              *testing.T
	url            string
	token, project string
}

func startOpenRefine(t *testing.T) *openRefine {
	t.Helper()
	program, err := exec.LookPath("openrefine")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("openrefine is not on PATH")
	}
	require.NoError(t, err)
	addr, home := testenv.FreeAddr(t), t.TempDir()
	_, port, _ := net.SplitHostPort(addr)
	cmd := exec.CommandContext(t.Context(), program, "-p", port, "-d", home, "-m", "256M", "-x", "refine.headless=true")
	cmd.Env = append(os.Environ(), "HOME="+home, "JAVA_OPTIONS=-XX:TieredStopAtLevel=1")
	// The program is a script, so Java is ended with its group.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	process := testenv.StartProcess(t, cmd, addr)

	refine := &openRefine{t: t, url: "http://" + addr + "/command/core/"}
	require.Eventually(t, func() bool {
		body, _, _ := refine.send(http.MethodGet, "get-csrf-token", "", nil)
		refine.token = gjson.Get(body, "token").String()
		return refine.token != ""
	}, 3*time.Minute, 100*time.Millisecond, process.Output())
	return refine
}

func (o *openRefine) send(method, command, contentType string, content io.Reader) (body string, last *url.URL, err error) {
	address := o.url + command + "?" + url.Values{"csrf_token": {o.token}, "project": {o.project}}.Encode()
	request, err := http.NewRequestWithContext(o.t.Context(), method, address, content)
	if err != nil {
		return "", nil, err
	}
	request.Header.Set("Content-Type", contentType)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", nil, err
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	return string(read), response.Request.URL, err
}

func (o *openRefine) create(list string) {
	var form bytes.Buffer
	parts := multipart.NewWriter(&form)
	file, err := parts.CreateFormFile("project-file", "visits.csv")
	require.NoError(o.t, err)
	_, err = io.WriteString(file, list)
	require.NoError(o.t, err)
	require.NoError(o.t, parts.WriteField("format", "text/line-based/*sv"))
	require.NoError(o.t, parts.Close())
	body, last, err := o.send(http.MethodPost, "create-project-from-upload", parts.FormDataContentType(), &form)
	require.NoError(o.t, err)
	o.project = last.Query().Get("project")
	require.NotEmpty(o.t, o.project, body)
}

// do runs a command, and waits for any process that it starts.
func (o *openRefine) do(command string, form url.Values) string {
	form.Set("engine", `{"facets": [], "mode": "row-based"}`)
	body, _, err := o.send(http.MethodPost, command, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
	require.NoError(o.t, err)
	require.NotEqual(o.t, "error", gjson.Get(body, "code").String(), body)
	require.EventuallyWithT(o.t, func(t *assert.CollectT) {
		processes, _, err := o.send(http.MethodGet, "get-processes", "", nil)
		require.NoError(t, err)
		require.JSONEq(t, `[]`, gjson.Get(processes, "processes").Raw)
	}, time.Minute, 50*time.Millisecond)
	return body
}

func TestOpenRefineReconcilesAndExtendsAColumn(t *testing.T) {
	node := start(t)
	refine := startOpenRefine(t)
	refine.create("School,Where\nQuarrendale Academy,LS6 1AA\nSt Mary's Primary School,EX1 1AA\nSt Mary's Primary,\n")
	service := node.URL + "/reconcile"
	spaces := node.Send(http.MethodGet, "/reconcile", nil).Get("{identifierSpace,schemaSpace}")

	types := refine.do("guess-types-of-column", url.Values{"columnName": {"School"}, "service": {service}})
	require.Equal(t, "establishment", gjson.Get(types, "types.0.id").String(), types)

	refine.do("reconcile", url.Values{"columnName": {"School"}, "config": {`{
		"mode": "standard-service", "service": "` + service + `", ` + strings.Trim(spaces.Raw, "{}") + `,
		"type": {"id": "establishment", "name": "School"}, "autoMatch": true, "limit": 0,
		"columnDetails": [{"column": "Where", "propertyName": "Postcode", "propertyID": "postcode"}]}`}})
	rows := gjson.Parse(refine.do("get-rows", url.Values{"start": {"0"}, "limit": {"10"}}))
	recon := func(row string) gjson.Result {
		return rows.Get("pool.recons." + rows.Get("rows."+row+".cells.0.r").String())
	}
	require.Equal(t, "100002", recon("0").Get("m.id").String(), rows.Raw)
	require.Equal(t, "100004", recon("1").Get("m.id").String())
	require.False(t, recon("2").Get("m.id").Exists(), "an unsure row is left to the person")
	require.Len(t, recon("2").Get("c").Array(), 2)

	refine.do("extend-data", url.Values{
		"baseColumnName": {"School"}, "columnInsertIndex": {"2"}, "endpoint": {service},
		"identifierSpace": {spaces.Get("identifierSpace").String()}, "schemaSpace": {spaces.Get("schemaSpace").String()},
		"extension": {`{"properties": [{"id": "town"}, {"id": "capacity"}, {"id": "trust"}, {"id": "openDate"}]}`},
	})
	exported := refine.do("export-rows", url.Values{"format": {"csv"}})
	require.Equal(t, []string{"Ashwick", "Birchend", ""}, column(t, exported, "Town"))
	require.Equal(t, []string{"420", "", ""}, column(t, exported, "Capacity"))
	require.Equal(t, []string{"Quarrendale Learning Trust", "", ""}, column(t, exported, "Trust"))
	require.Contains(t, column(t, exported, "Open date")[0], "2019-09-01")
}
