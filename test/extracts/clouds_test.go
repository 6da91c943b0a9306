package extracts_test

import (
	"bytes"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/container"
	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/sas"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/files/store"
	"github.com/gias-register/gias/test/testenv"
)

const azureAccount = "giastest"

var azureKey = base64.StdEncoding.EncodeToString([]byte("a key for the emulator alone"))

// keepToThisMachine replaces any cloud settings with keys for emulators, so that no client looks further for
// credentials. Should one try, it meets a proxy on loopback, which notes the address and passes nothing on.
func keepToThisMachine() *atomic.Pointer[string] {
	for _, setting := range os.Environ() {
		name, _, _ := strings.Cut(setting, "=")
		if strings.HasPrefix(name, "AWS_") || strings.HasPrefix(name, "AZURE_") || strings.HasSuffix(strings.ToUpper(name), "_PROXY") {
			_ = os.Unsetenv(name) // It never fails.
		}
	}
	var outside atomic.Pointer[string]
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		outside.Store(&r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	for name, value := range map[string]string{
		"HTTP_PROXY": proxy.URL, "HTTPS_PROXY": proxy.URL,
		"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test-secret", "AWS_EC2_METADATA_DISABLED": "true", "AWS_MAX_ATTEMPTS": "1",
		"AWS_SHARED_CREDENTIALS_FILE": os.DevNull, "AWS_CONFIG_FILE": os.DevNull,
		"AZURE_STORAGE_ACCOUNT": azureAccount, "AZURE_STORAGE_KEY": azureKey,
	} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	return &outside
}

// startAzurite runs Microsoft's emulator with one empty container.
func startAzurite(t *testing.T) (location string, client *container.Client) {
	t.Helper()
	addr := testenv.FreeAddr(t)
	host, port, err := net.SplitHostPort(addr)
	require.NoError(t, err)
	azurite := exec.CommandContext(t.Context(), "node", "../../node_modules/.bin/azurite-blob", "--blobHost", host, "--blobPort", port,
		"--inMemoryPersistence", "--disableTelemetry", "--skipApiVersionCheck", "--silent")
	azurite.Env = append(os.Environ(), "AZURITE_ACCOUNTS="+azureAccount+":"+azureKey)
	testenv.StartProcess(t, azurite, addr)

	credential, err := container.NewSharedKeyCredential(azureAccount, azureKey)
	require.NoError(t, err)
	client, err = container.NewClientWithSharedKeyCredential("http://"+addr+"/"+azureAccount+"/extracts", credential, nil)
	require.NoError(t, err)
	_, err = client.Create(t.Context(), nil)
	require.NoError(t, err)
	return "azblob://extracts?protocol=http&localemu=true&domain=" + addr, client
}

// startS3 runs rclone's server, which checks signatures, with one empty bucket.
func startS3(t *testing.T) (location string) {
	t.Helper()
	if help, _ := exec.CommandContext(t.Context(), "rclone", "serve", "--help").Output(); !bytes.Contains(help, []byte(" s3 ")) {
		t.Skip("this needs rclone 1.65 or later, which .ci/run installs")
	}
	addr, root := testenv.FreeAddr(t), t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(root, "extracts"), 0o700))
	testenv.StartProcess(t, exec.CommandContext(t.Context(), "rclone", "serve", "s3", root,
		"--addr", addr, "--auth-key", "test,test-secret", "--config", os.DevNull, "--cache-dir", t.TempDir()), addr)
	return "s3://extracts?region=eu-west-2&use_path_style=true&endpoint=http://" + addr
}

func openStore(t *testing.T, location string) store.Store {
	t.Helper()
	opened, err := store.Open(location)
	require.NoError(t, err)
	return opened
}

func put(t *testing.T, location, key string, content []byte) error {
	t.Helper()
	return openStore(t, location).Put(t.Context(), key, io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))))
}

func sizesIn(t *testing.T, location, prefix string) map[string]int64 {
	t.Helper()
	sizes, err := openStore(t, location).List(t.Context(), prefix)
	require.NoError(t, err)
	return sizes
}

func TestEveryStoreKeepsExtracts(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) string{
		"folder":           func(t *testing.T) string { return "file://" + filepath.Join(t.TempDir(), "new") },
		"S3":               startS3,
		"S3 with a prefix": func(t *testing.T) string { return newBucket(t).url + "&prefix=gias/" },
		"Azure":            func(t *testing.T) string { location, _ := startAzurite(t); return location + "&prefix=gias/" },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			location, size := start(t), 17<<20 // S3 takes that in parts, which the fake does not know.
			if name == "S3 with a prefix" {
				size = 1000
			}
			requireStore(t, location, size)

			w := newWorld(t, func(config *app.Config) { config.ExtractStorage = location })
			w.publish("allgroupsdata")
			w.publish("allgroupsdata")
			require.Len(t, sizesIn(t, location, ""), 10)
			whole := download(t, w.Client, latestGroups)
			require.Contains(t, whole, "Oak Trust")
			require.Equal(t, whole[20:41], get(w.WithHeader("Range", "bytes=20-40"), latestGroups).Body)

			w.wait(30 * 24 * time.Hour)
			w.sweep()
			require.Len(t, sizesIn(t, location, ""), 5)
		})
	}
}

// requireStore checks what [store.Store] promises, and leaves the store empty.
func requireStore(t *testing.T, location string, size int) {
	t.Helper()
	objects, content := openStore(t, location), make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(content)
	require.NoError(t, put(t, location, "a-large", []byte("replaced")))
	require.NoError(t, put(t, location, "a-large", content))
	require.NoError(t, put(t, location, "b-empty", nil))
	require.Equal(t, map[string]int64{"a-large": int64(size), "b-empty": 0}, sizesIn(t, location, ""))
	require.Equal(t, map[string]int64{"b-empty": 0}, sizesIn(t, location, "b"))

	reader, err := store.NewReader(t.Context(), objects, "a-large")
	require.NoError(t, err)
	defer reader.Close()
	require.EqualValues(t, size, reader.Size())
	for _, span := range [][2]int{{0, size}, {size - 9, size}, {5, 70}, {70, 300}, {0, 1}} {
		part := make([]byte, span[1]-span[0])
		_, err := reader.ReadAt(part, int64(span[0]))
		require.NoError(t, err)
		require.True(t, bytes.Equal(content[span[0]:span[1]], part), span)
	}
	for _, key := range []string{"a-large", "b-empty", "never-there"} {
		require.NoError(t, objects.Delete(t.Context(), key))
		_, _, err = objects.Get(t.Context(), key, 0)
		require.ErrorIs(t, err, fs.ErrNotExist)
	}
}

func TestAzureCredentials(t *testing.T) {
	location, client := startAzurite(t)
	t.Setenv("AZURE_STORAGE_KEY", base64.StdEncoding.EncodeToString([]byte("wrong")))
	require.ErrorContains(t, put(t, location, "refused", nil), "403")

	signed, err := client.GetSASURL(sas.ContainerPermissions{Write: true}, time.Now().Add(time.Hour), nil)
	require.NoError(t, err)
	t.Setenv("AZURE_STORAGE_KEY", "")
	_, token, _ := strings.Cut(signed, "?")
	t.Setenv("AZURE_STORAGE_SAS_TOKEN", "?"+token)
	require.NoError(t, put(t, location, "by-token", nil))

	t.Setenv("AZURE_STORAGE_SAS_TOKEN", "")
	t.Setenv("AZURE_STORAGE_CONNECTION_STRING", fmt.Sprintf("AccountName=%s;AccountKey=%s;BlobEndpoint=%s",
		azureAccount, azureKey, strings.TrimSuffix(client.URL(), "/extracts")))
	require.Equal(t, map[string]int64{"by-token": 0}, sizesIn(t, "azblob://extracts", ""))
}

func TestAzureManagedIdentity(t *testing.T) {
	var authorization atomic.Value
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Identity-Header") == "sesame" {
			fmt.Fprintf(w, `{"access_token": "granted", "expires_on": "%d", "token_type": "Bearer"}`, time.Now().Add(time.Hour).Unix())
			return
		}
		authorization.Store(r.Header.Get("Authorization"))
		w.WriteHeader(http.StatusCreated)
	}))
	defer server.Close()
	// App Service names its identity service in these two, so the client asks nowhere else.
	t.Setenv("IDENTITY_ENDPOINT", server.URL+"/token")
	t.Setenv("IDENTITY_HEADER", "sesame")
	t.Setenv("AZURE_TOKEN_CREDENTIALS", "ManagedIdentityCredential")
	t.Setenv("AZURE_STORAGE_KEY", "")
	require.NoError(t, put(t, "azblob://extracts?protocol=http&localemu=true&domain="+server.Listener.Addr().String(), "file", nil))
	require.Equal(t, "Bearer granted", authorization.Load())
}

func TestS3Credentials(t *testing.T) {
	var authorization atomic.Value
	server := httptest.NewTLSServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		authorization.Store(r.Header.Get("Authorization") + " " + r.Header.Get("X-Amz-Security-Token"))
	}))
	defer server.Close()
	role := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"AccessKeyId": "of-role", "SecretAccessKey": "secret", "Token": "session", "Expiration": "2999-01-01T00:00:00Z"}`)
	}))
	defer role.Close()
	authority, profiles := filepath.Join(t.TempDir(), "authority.pem"), filepath.Join(t.TempDir(), "credentials")
	require.NoError(t, os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	require.NoError(t, os.WriteFile(profiles, []byte("[gias]\naws_access_key_id = of-profile\naws_secret_access_key = secret\n"), 0o600))
	t.Setenv("AWS_CA_BUNDLE", authority)
	t.Setenv("AWS_ENDPOINT_URL", server.URL)
	t.Setenv("AWS_REGION", "eu-west-1")
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", profiles)
	t.Setenv("AWS_ACCESS_KEY_ID", "")
	require.ErrorContains(t, put(t, "s3://extracts", "file", nil), "default", "with no credentials, the cause is named")

	for _, source := range []struct{ variable, value, signature string }{
		{"AWS_PROFILE", "gias", `Credential=of-profile/\d+/eu-west-1/s3/`},
		{"AWS_CONTAINER_CREDENTIALS_FULL_URI", role.URL, `Credential=of-role/.* session$`},
		{"AWS_ACCESS_KEY_ID", "of-variable", `Credential=of-variable/`},
	} {
		t.Setenv(source.variable, source.value)
		require.NoError(t, put(t, "s3://extracts", "file", nil))
		require.Regexp(t, source.signature, authorization.Load())
	}
}

func TestABadStorageAddressIsExplained(t *testing.T) {
	t.Parallel()
	for location, cause := range map[string]string{
		"gs://extracts":                              "cannot be kept at a gs:// address",
		"s3://":                                      "give a folder",
		"s3://extracts?regoin=eu-west-2":             `"regoin", but takes only region`,
		"s3://extracts?endpoint=127.0.0.1:9000":      "an S3 endpoint is an address",
		"s3://extracts?use_path_style=yes":           "true or false",
		"azblob://extracts?protocol=http":            "the protocol is https",
		"azblob://extracts?protocol=http&localemu=1": "on this machine",
	} {
		_, err := store.Open(location)
		require.ErrorContains(t, err, cause, location)
	}
}
