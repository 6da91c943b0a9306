package extract

import (
	"net/http"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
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
	mux.Handle("POST "+CollatedPath, s.handle(s.serveCollated))
	mux.Handle("GET "+ownFolder+"manifest.json", s.handle(s.serveManifest))
	mux.Handle("GET "+ownFolder+"datapackage.json", s.handle(s.serveDataPackage))
	mux.Handle("GET "+SnapshotPath, s.handle(s.serveSnapshot))
}

func (s *Service) handle(serve func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := serve(w, r)
		if err == nil {
			return
		}
		switch fault.CodeOf(err) {
		case fault.Internal:
			s.config.Logger.ErrorContext(r.Context(), "serving a download", "error", err)
			err = fault.New(fault.Unavailable, "downloads are not available at the moment")
		case fault.Unauthenticated:
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		if code := fault.CodeOf(err); code == fault.Unavailable || code == fault.RateLimited {
			w.Header().Set("Retry-After", "60")
		}
		w.Header().Set("Cache-Control", "no-store")
		http.Error(w, err.Error(), httpfault.Status(err))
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
	file, err := s.obtain(r.Context(), definition, f, day)
	if err == nil {
		s.serveFile(w, r, file, "no-cache")
	}
	return err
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
	content, err := s.Open(r.Context(), file)
	if err != nil {
		return err
	}
	caching := "max-age=86400, immutable" // Not for ever, as a file must stop being served once it is purged.
	if file.namesGovernors {
		caching = "no-cache" // A cache must ask each time, as an erasure withdraws the file at once.
	}
	s.serveFile(w, r, download{file, content}, caching)
	return nil
}
