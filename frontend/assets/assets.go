// Package assets serves the browser's scripts, styles and fonts from the binary.
//
// `make assets` bundles each src/NAME.ts into dist/NAME.js, and the styles that it imports into dist/NAME.css.
// It then gzips both, which saves 5 MB of the binary.
// The module compiles without the bundles, so that Go's own tools work in a fresh clone; Built tells whether they are there.
package assets

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// Prefix is where Handler must be mounted.
const Prefix = "/assets/"

//go:embed all:dist
var dist embed.FS

// bundle is the files under dist/. One checksum covers them all, so that they can name each other by relative address.
type bundle struct {
	checksum string
	// files unpacks each when it is first asked for.
	files map[string]func() ([]byte, error)
}

var built = sync.OnceValue(func() bundle {
	b := bundle{files: map[string]func() ([]byte, error){}}
	hash := sha256.New()
	// Reading what is embedded cannot fail.
	_ = fs.WalkDir(dist, "dist", func(file string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			content, _ := dist.ReadFile(file)
			hash.Write(content)
			name, isPacked := strings.CutSuffix(strings.TrimPrefix(file, "dist/"), ".gz")
			b.files[name] = sync.OnceValues(func() ([]byte, error) {
				if isPacked {
					return unpack(content)
				}
				return content, nil
			})
		}
		return nil
	})
	b.checksum = hex.EncodeToString(hash.Sum(nil)[:6])
	return b
})

// Built reports whether this binary holds the bundles.
func Built() bool { return len(built().files) > 0 }

// URL returns the address of a file in dist/. It changes when the bundles do.
func URL(name string) string { return Prefix + built().checksum + "/" + name }

// Handler serves the addresses that URL gives.
func Handler() http.Handler { return gzhttp.GzipHandler(http.HandlerFunc(serve)) }

func serve(w http.ResponseWriter, r *http.Request) {
	checksum, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	read, ok := built().files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	content, err := read()
	if err != nil {
		http.Error(w, "this build's copy of the file is damaged", http.StatusInternalServerError)
		return
	}

	header := w.Header()
	if checksum == built().checksum {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		// A page from another release, in a rolling upgrade, gets the nearest thing, and no cache keeps it.
		header.Set("Cache-Control", "no-store")
	}
	header.Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func unpack(packed []byte) ([]byte, error) {
	content, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(content)
}
