package extract

import (
	"fmt"
	"io"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/klauspost/compress/gzip"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

const (
	officialFolder = "/edubase/downloads/public/"
	ownFolder      = "/extracts/"
)

// AddRoutes serves the downloads, which expect the viewer in each request's context.
func (s *Service) AddRoutes(mux *http.ServeMux) {
	mux.Handle("GET "+officialFolder+"{file}", s.handle(s.serveDated))
	mux.Handle("GET /edubase/{file}", s.handle(s.serveDated))
	mux.Handle("GET "+ownFolder+"{revision}/{id}/{file}", s.handle(s.serveOwn))
	mux.Handle("GET "+ownFolder+"manifest.json", s.handle(s.serveManifest))
	mux.Handle("GET "+ownFolder+"datapackage.json", s.handle(s.serveDataPackage))
}

var statuses = map[fault.Code]int{
	fault.BadInput: http.StatusBadRequest, fault.NotFound: http.StatusNotFound,
	fault.Unauthenticated: http.StatusUnauthorized, fault.Unavailable: http.StatusServiceUnavailable,
}

func (s *Service) handle(serve func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := serve(w, r)
		if err == nil {
			return
		}
		status, message := statuses[fault.CodeOf(err)], err.Error()
		switch status {
		case 0:
			s.config.Logger.ErrorContext(r.Context(), "serving a download", "error", err)
			status, message = http.StatusServiceUnavailable, "downloads are not available at the moment"
		case http.StatusUnauthorized:
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		w.Header().Set("Cache-Control", "no-store")
		http.Error(w, message, status)
	})
}

var datedStem = regexp.MustCompile(`^(.+)(\d{8}|latest)$`)

func (s *Service) serveDated(w http.ResponseWriter, r *http.Request) error {
	stem, f, ok := format.Split(strings.ToLower(r.PathValue("file")))
	parts := datedStem.FindStringSubmatch(stem)
	if !ok || parts == nil {
		return fault.New(fault.NotFound, "a file is named like edubasealldata20240305.csv or edubasealldatalatest.csv; %smanifest.json lists them", ownFolder)
	}
	definition, err := s.Definition(r.Context(), parts[1])
	if err != nil {
		return err
	}
	day, err := parseDay(parts[2])
	if err != nil {
		return fault.New(fault.NotFound, "%v", err)
	}
	file, err := s.Find(r.Context(), definition, f, day)
	if err != nil {
		return err
	}
	return s.serveFile(w, r, file, "no-cache")
}

// parseDay reads a date in either ISO form. The latest day is the empty one.
func parseDay(text string) (register.Date, error) {
	if text == "" || text == "latest" {
		return "", nil
	}
	day, err := time.Parse("20060102", strings.ReplaceAll(text, "-", ""))
	if err != nil || day.Year() == 0 {
		return "", fault.Invalid("date", `%.20q is neither a date such as 20240305 nor "latest"`, text)
	}
	return register.DateOf(day), nil
}

func (s *Service) serveOwn(w http.ResponseWriter, r *http.Request) error {
	id, err := uuid.Parse(r.PathValue("id"))
	if err != nil {
		return errNoFile
	}
	file, err := s.File(r.Context(), id)
	if err != nil {
		return err
	}
	if own := file.Path(); own == nil || *own != path.Clean(r.URL.Path) {
		return errNoFile
	}
	// Not for ever, as a file must stop being served once it is purged.
	return s.serveFile(w, r, file, "max-age=86400, immutable")
}

func (s *Service) serveFile(w http.ResponseWriter, r *http.Request, file *File, caching string) error {
	content, err := s.Open(r.Context(), file)
	if err != nil {
		return err
	}
	defer content.Close()

	header := w.Header()
	header.Set("Cache-Control", "private, no-store")
	if file.isPublic {
		header.Set("Cache-Control", "public, "+caching)
	}
	header.Set("Content-Type", file.Format.ContentType())
	header.Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", file.FileName()))
	header.Set("Content-Location", *file.Path())
	header.Set("Gias-Revision", strconv.Itoa(*file.Revision))
	header.Set("ETag", `"`+*file.SHA256+`"`)
	isText := file.Format.Charset() != ""
	if isText {
		header.Add("Vary", "Accept-Encoding")
	}
	// A range is of the plain file, so that a broken transfer can be resumed.
	if !isText || !acceptsGzip(r) || r.Header.Get("Range") != "" {
		http.ServeContent(w, r, "", *file.PublishedAt, content)
		return nil
	}
	header.Set("ETag", `"`+*file.SHA256+`-gzip"`)
	compressed := &gzipResponse{ResponseWriter: w}
	http.ServeContent(compressed, r, "", *file.PublishedAt, content)
	if compressed.body == nil || r.Method == http.MethodHead {
		return nil
	}
	// With no length to go by, only a broken connection tells the client that the file is not whole.
	if compressed.plainBytes != *file.Size || compressed.body.Close() != nil {
		panic(http.ErrAbortHandler)
	}
	return nil
}

var gzipCoding = regexp.MustCompile(`(?i)(?:^|,)\s*gzip\s*(?:;\s*q=([\d.]+))?`)

func acceptsGzip(r *http.Request) bool {
	match := gzipCoding.FindStringSubmatch(r.Header.Get("Accept-Encoding"))
	return match != nil && (match[1] == "" || strings.Trim(match[1], "0.") != "")
}

// gzipResponse compresses a whole file. Other answers, such as Not Modified, pass as they are.
type gzipResponse struct {
	http.ResponseWriter
	body       io.WriteCloser
	plainBytes int64
}

func (w *gzipResponse) WriteHeader(status int) {
	if status == http.StatusOK {
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Del("Content-Length")
		w.body, _ = gzip.NewWriterLevel(w.ResponseWriter, gzip.BestSpeed) // The level is valid.
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w *gzipResponse) Write(p []byte) (int, error) {
	if w.body == nil {
		return w.ResponseWriter.Write(p)
	}
	w.plainBytes += int64(len(p))
	return w.body.Write(p)
}
