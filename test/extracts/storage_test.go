package extracts_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
)

func storedFiles(t *testing.T, w *world) []os.DirEntry {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(w.Config.DataDir, "extracts"))
	require.NoError(t, err)
	return entries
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
	b.url = "s3://extracts?region=eu-west-2&use_path_style=true&endpoint=" + server.URL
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
		for key, content := range b.objects.Range {
			if strings.HasPrefix(key.(string), r.URL.Query().Get("prefix")) {
				fmt.Fprintf(&contents, "<Contents><Key>%s</Key><Size>%d</Size><LastModified>2026-07-01T00:00:00Z</LastModified></Contents>", key, len(content.([]byte)))
			}
		}
		fmt.Fprintf(w, "<ListBucketResult>%s</ListBucketResult>", contents.String())
	case !exists:
		w.WriteHeader(http.StatusNotFound)
	case r.Method == http.MethodDelete:
		b.objects.Delete(key)
		w.WriteHeader(http.StatusNoContent)
	default:
		serveObject(w, r, object.([]byte))
	}
}

func serveObject(w http.ResponseWriter, r *http.Request, content []byte) {
	http.ServeContent(w, r, "", time.Now(), bytes.NewReader(content))
}

func (b *bucket) count() (n int) {
	for range b.objects.Range {
		n++
	}
	return n
}
