// Package assets serves the browser's scripts, styles and fonts from the binary.
//
// `make assets` bundles each src/NAME.ts into dist/NAME.js, and the styles that it imports into dist/NAME.css.
// The module compiles without the bundles, so that Go's own tools work in a fresh clone; Built tells whether they are there.
package assets

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzhttp"
)

// Prefix is where Handler must be mounted.
const Prefix = "/assets/"

//go:embed all:dist
var dist embed.FS

// bundle is the files under dist/. One checksum covers them all, so that they can name each other by relative address.
type bundle struct {
	checksum string
	names    map[string]bool
}

var built = sync.OnceValue(func() bundle {
	b := bundle{names: map[string]bool{}}
	hash := sha256.New()
	// Reading what is embedded cannot fail.
	_ = fs.WalkDir(dist, "dist", func(file string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			name := strings.TrimPrefix(file, "dist/")
			hash.Write(read(name))
			b.names[name] = true
		}
		return nil
	})
	b.checksum = hex.EncodeToString(hash.Sum(nil)[:6])
	return b
})

// Built reports whether this binary holds the bundles.
func Built() bool { return len(built().names) > 0 }

// URL returns the address of a file in dist/. It changes when the bundles do.
func URL(name string) string { return Prefix + built().checksum + "/" + name }

// Handler serves the addresses that URL gives.
func Handler() http.Handler { return gzhttp.GzipHandler(http.HandlerFunc(serve)) }

func serve(w http.ResponseWriter, r *http.Request) {
	checksum, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	if !built().names[name] {
		http.NotFound(w, r)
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
	http.ServeFileFS(w, r, dist, "dist/"+name)
}

func read(name string) []byte {
	content, _ := dist.ReadFile("dist/" + name) // Callers name only files that exist.
	return content
}
