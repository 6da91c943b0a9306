package extracts_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/test/testenv"
)

const azureAccount = "giastest"

var azureKey = base64.StdEncoding.EncodeToString([]byte("a key for the emulator alone"))

func storedFiles(t *testing.T, w *world) []os.DirEntry {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(w.Config.DataDir, "extracts"))
	require.NoError(t, err)
	return entries
}

func TestAzureBlobStorage(t *testing.T) {
	t.Parallel()
	addr := testenv.FreeAddr(t)
	host, port, err := net.SplitHostPort(addr)
	require.NoError(t, err)
	azurite := exec.CommandContext(t.Context(), "node", "node_modules/.bin/azurite-blob", "--blobHost", host, "--blobPort", port,
		"--inMemoryPersistence", "--disableTelemetry", "--skipApiVersionCheck", "--silent")
	azurite.Env = append(os.Environ(), "AZURITE_ACCOUNTS="+azureAccount+":"+azureKey)
	testenv.StartProcess(t, azurite, addr)

	credential, err := azblob.NewSharedKeyCredential(azureAccount, azureKey)
	require.NoError(t, err)
	azure, err := azblob.NewClientWithSharedKeyCredential("http://"+addr+"/"+azureAccount, credential, nil)
	require.NoError(t, err)
	_, err = azure.CreateContainer(t.Context(), "extracts", nil)
	require.NoError(t, err)
	blobs := func() int {
		page, err := azure.NewListBlobsFlatPager("extracts", nil).NextPage(t.Context())
		require.NoError(t, err)
		return len(page.Segment.BlobItems)
	}

	w := newWorld(t, func(config *app.Config) {
		config.ExtractStorage = "azblob://extracts?protocol=http&localemu=true&domain=" + addr
	})
	w.publish("allgroupsdata")
	w.publish("allgroupsdata")
	require.Equal(t, 10, blobs())
	whole := download(t, w.Client, official+"allgroupsdatalatest.csv")
	require.Contains(t, whole, "Oak Trust")
	require.Equal(t, whole[20:41], get(w.WithHeader("Range", "bytes=20-40"), official+"allgroupsdatalatest.csv").Body)

	w.wait(30 * 24 * time.Hour)
	w.sweep()
	require.Equal(t, 5, blobs())
}

// bucket is as much of S3 as small files need, with a place to make it misbehave.
type bucket struct {
	objects sync.Map
	// meddle may answer a request itself, and then returns true.
	meddle atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
	url    string
}

func newBucket(t *testing.T) *bucket {
	t.Helper()
	b := &bucket{}
	server := httptest.NewServer(b)
	t.Cleanup(server.Close)
	b.url = "s3://extracts?region=eu-west-2&use_path_style=true&request_checksum_calculation=when_required&response_checksum_validation=when_required&endpoint=" + server.URL
	return b
}

func (b *bucket) use(config *app.Config) { config.ExtractStorage = b.url }

func (b *bucket) on(method string, handler http.HandlerFunc) {
	b.meddle.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
		applies := r.Method == method && !r.URL.Query().Has("list-type")
		if applies {
			handler(w, r)
		}
		return applies
	}))
}

func (b *bucket) mend() { b.meddle.Store(nil) }

func (b *bucket) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if meddle := b.meddle.Load(); meddle == nil || !(*meddle)(w, r) {
		b.behave(w, r)
	}
}

func (b *bucket) behave(w http.ResponseWriter, r *http.Request) {
	key := strings.TrimPrefix(r.URL.Path, "/extracts/")
	object, exists := b.objects.Load(key)
	switch {
	case r.Method == http.MethodPut:
		if content, err := io.ReadAll(r.Body); err == nil {
			b.objects.Store(key, content)
		}
	case r.URL.Query().Has("list-type"):
		var contents strings.Builder
		for key := range b.objects.Range {
			if strings.HasPrefix(key.(string), r.URL.Query().Get("prefix")) {
				fmt.Fprintf(&contents, "<Contents><Key>%s</Key><Size>1</Size><LastModified>2026-07-01T00:00:00Z</LastModified></Contents>", key)
			}
		}
		fmt.Fprintf(w, "<ListBucketResult>%s</ListBucketResult>", contents.String())
	case !exists:
		w.WriteHeader(http.StatusNotFound)
	case r.Method == http.MethodDelete:
		b.objects.Delete(key)
		w.WriteHeader(http.StatusNoContent)
	default:
		http.ServeContent(w, r, "", time.Now(), bytes.NewReader(object.([]byte)))
	}
}

func (b *bucket) count() (n int) {
	for range b.objects.Range {
		n++
	}
	return n
}
