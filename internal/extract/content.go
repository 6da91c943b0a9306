package extract

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// maxRanges is the most that one request may ask for, as each can unpack a block. One that asks for more gets the whole file.
const maxRanges = 16

// The options are valid. A range is of the plain file, so that a broken transfer can be resumed.
var compress, _ = gzhttp.NewWrapper(
	gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false), gzhttp.SuffixETag("-gzip"), gzhttp.KeepAcceptRanges())

func (s *Service) serveFile(w http.ResponseWriter, r *http.Request, file download, caching string) {
	defer file.Close()

	header := w.Header()
	header.Set("Cache-Control", "private, no-store")
	if file.isPublic {
		header.Set("Cache-Control", "public, "+caching)
	}
	header.Set("Content-Type", file.Format.ContentType())
	header.Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", file.FileName()))
	if own := file.Path(); own != nil {
		header.Set("Content-Location", *own)
	}
	header.Set("Gias-Revision", strconv.Itoa(*file.Revision))
	header.Set("ETag", `"`+*file.SHA256+`"`)
	// gzhttp adds the suffix to answers, but does not know it again in requests.
	if gzipped := `"` + *file.SHA256 + `-gzip"`; strings.Contains(r.Header.Get("If-None-Match"), gzipped) {
		header.Set("ETag", gzipped)
	}
	if strings.Count(r.Header.Get("Range"), ",") >= maxRanges {
		r = r.Clone(r.Context())
		r.Header.Del("Range")
	}

	sending := &transfer{ResponseWriter: w, ReadSeeker: file}
	serve := func(w http.ResponseWriter, r *http.Request) { http.ServeContent(w, r, "", *file.PublishedAt, sending) }
	if file.Format.Charset() != "" {
		serve = compress(http.HandlerFunc(serve))
	}
	if serve(sending, r); sending.failed.Load() {
		s.config.Logger.WarnContext(r.Context(), "a download was cut short", "file", file.storedName())
		panic(http.ErrAbortHandler)
	}
}

// transfer sends nothing more once its content has failed. Otherwise part of a file would get a
// compressed stream's proper ending, and pass for the whole.
type transfer struct {
	http.ResponseWriter
	io.ReadSeeker
	failed atomic.Bool // Several ranges are read by another goroutine.
}

func (t *transfer) Read(p []byte) (int, error) {
	n, err := t.ReadSeeker.Read(p)
	if err != nil { // No more is asked for than the file has, so even its end is a failure.
		t.failed.Store(true)
	}
	return n, err
}

func (t *transfer) Write(p []byte) (int, error) {
	if t.failed.Load() {
		return 0, http.ErrAbortHandler
	}
	return t.ResponseWriter.Write(p)
}
