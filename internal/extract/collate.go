package extract

import (
	"archive/zip"
	"io"
	"net/http"
	"slices"

	"github.com/klauspost/compress/flate"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

// CollatedPath is where the old site's download form ends, which scripts look for by name.
const CollatedPath = "/Downloads/Download/Extract"

const maxCollateForm = 16 << 10

// serveCollated zips the official files of the extracts that a form names.
func (s *Service) serveCollated(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxCollateForm)
	if r.ParseForm() != nil || len(r.Form["name"]) == 0 {
		return fault.Invalid("name", "name the files to put in the zip, as the form on /downloads does")
	}
	day, err := parseDay(r.Form.Get("date"))
	if err != nil {
		return err
	}
	var files []download
	for _, name := range slices.Compact(slices.Sorted(slices.Values(r.Form["name"]))) {
		file, err := s.obtainOfficial(r, name, day)
		if err != nil {
			return err
		}
		defer file.Close() // All are open until the zip is sent, so that none can fail to be found part way.
		files = append(files, file)
	}

	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", `attachment; filename="extract.zip"`)
	w.Header().Set("Cache-Control", "private, no-store")
	if err := writeZip(w, files); err != nil {
		s.config.Logger.WarnContext(r.Context(), "a zip of downloads was cut short", "error", err)
		panic(http.ErrAbortHandler)
	}
	return nil
}

// obtainOfficial takes today's file for the latest, where none has been published yet.
func (s *Service) obtainOfficial(r *http.Request, name string, day register.Date) (download, error) {
	definition, err := s.Definition(r.Context(), name)
	if err != nil {
		return download{}, err
	}
	file, err := s.obtain(r.Context(), definition, format.LegacyCSV, day)
	if fault.CodeOf(err) == fault.NotFound && day == "" {
		return s.obtain(r.Context(), definition, format.LegacyCSV, register.Today(s.config.Now()))
	}
	return file, err
}

func writeZip(to io.Writer, files []download) error {
	archive := zip.NewWriter(to)
	archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, flate.BestSpeed) })
	for _, file := range files {
		member, err := AddToZip(archive, file.FileName())
		if err != nil {
			return err
		}
		if _, err := io.Copy(member, file); err != nil {
			return err
		}
	}
	return archive.Close()
}
