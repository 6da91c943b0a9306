package assets_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/frontend/assets"
)

func get(url, encoding string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, url, nil)
	request.Header.Set("Accept-Encoding", encoding)
	response := httptest.NewRecorder()
	assets.Handler().ServeHTTP(response, request)
	return response
}

func TestBundlesAreCompressedAndCachedUnderTheirChecksum(t *testing.T) {
	if !assets.Built() {
		t.Skip("run `make assets`")
	}
	plain, packed := get(assets.URL("graphiql.js"), ""), get(assets.URL("graphiql.js"), "gzip, br")

	require.Equal(t, http.StatusOK, plain.Code)
	require.Contains(t, plain.Header().Get("Content-Type"), "javascript")
	require.Contains(t, plain.Header().Get("Cache-Control"), "immutable")
	require.Contains(t, plain.Body.String(), "import")
	require.Equal(t, "gzip", packed.Header().Get("Content-Encoding"))
	require.Less(t, packed.Body.Len(), plain.Body.Len()/2)
	require.Equal(t, "no-store", get(assets.Prefix+"0ld/graphiql.js", "").Header().Get("Cache-Control"))
}

func TestOnlyBundlesAreServed(t *testing.T) {
	for _, name := range []string{"", ".gitkeep", "chunks", "missing.js"} {
		require.Equal(t, http.StatusNotFound, get(assets.URL(name), "").Code, name)
	}
}
