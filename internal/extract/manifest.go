package extract

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

type manifest struct {
	Files []manifestEntry `json:"files"`
}

type manifestEntry struct {
	Name           string        `json:"name"`
	Format         format.Format `json:"format"`
	Date           register.Date `json:"date"`
	Revision       int           `json:"revision"`
	Rows           int           `json:"rows"`
	Bytes          int64         `json:"bytes"`
	SHA256         string        `json:"sha256"`
	Transliterated int           `json:"transliterated"`
	PublishedAt    time.Time     `json:"publishedAt"`
	Path           string        `json:"path"`
}

func (s *Service) serveManifest(w http.ResponseWriter, r *http.Request) error {
	files, _, err := s.listed(r)
	if err != nil {
		return err
	}
	document := manifest{Files: make([]manifestEntry, len(files))}
	for i, f := range files {
		document.Files[i] = manifestEntry{
			Name: f.Name, Format: f.Format, Date: f.Day, Revision: *f.Revision, Rows: f.Rows, Bytes: *f.Size,
			SHA256: *f.SHA256, Transliterated: f.Transliterated, PublishedAt: f.PublishedAt.UTC(), Path: *f.Path(),
		}
	}
	return serveJSON(w, r, document)
}

// listed returns the files that the viewer may download, of the request's date and name if it gives them.
func (s *Service) listed(r *http.Request) (files []*File, descriptions map[string]string, err error) {
	day, err := parseDay(r.URL.Query().Get("date"))
	if err != nil {
		return nil, nil, err
	}
	definitions, err := s.Definitions(r.Context())
	if err != nil {
		return nil, nil, err
	}
	if name := r.URL.Query().Get("name"); name != "" {
		if definitions = slices.DeleteFunc(definitions, func(d *Definition) bool { return d.Name != name }); len(definitions) == 0 {
			return nil, nil, errNoExtract
		}
	}
	descriptions = map[string]string{}
	for _, d := range definitions {
		descriptions[d.Name] = d.Description
	}
	if files, err = s.Latest(r.Context(), day, definitions...); err != nil || len(files) > 0 || day == "" {
		return files, descriptions, err
	}
	if files, err = s.Latest(r.Context(), "", definitions...); err != nil {
		return nil, nil, err
	}
	if len(files) == 0 {
		return nil, nil, errNothingPublished
	}
	latest := slices.MaxFunc(files, func(a, b *File) int { return strings.Compare(string(a.Day), string(b.Day)) })
	return nil, nil, fault.New(fault.NotFound, "there are no files for %s; the latest are of %s", day, latest.Day)
}

var errNothingPublished = fault.New(fault.NotFound, "no such files have been published")

// dataPackage follows version 1 of the Frictionless specifications, which is what most tools read.
type dataPackage struct {
	Profile   string     `json:"profile"`
	Name      string     `json:"name"`
	Title     string     `json:"title"`
	Resources []resource `json:"resources"`
}

type resource struct {
	Name        string      `json:"name"`
	Description string      `json:"description,omitempty"`
	Path        string      `json:"path"`
	Format      string      `json:"format"`
	MediaType   string      `json:"mediatype"`
	Encoding    string      `json:"encoding,omitempty"`
	Bytes       int64       `json:"bytes"`
	Hash        string      `json:"hash"`
	Rows        int         `json:"rows"`
	Revision    int         `json:"revision"`
	Schema      tableSchema `json:"schema"`
}

type tableSchema struct {
	Fields     []schemaField `json:"fields"`
	PrimaryKey []string      `json:"primaryKey,omitempty"`
}

type schemaField struct {
	Name        string      `json:"name"`
	Type        format.Type `json:"type"`
	Description string      `json:"description"`
}

func (s *Service) serveDataPackage(w http.ResponseWriter, r *http.Request) error {
	files, descriptions, err := s.listed(r)
	if err != nil {
		return err
	}
	document := dataPackage{Profile: "data-package", Name: "gias", Title: "The register of schools, trusts and governors"}
	for _, f := range files {
		if f.Format == format.LegacyCSV {
			continue
		}
		schema, err := schemaOf(f)
		if err != nil {
			return err
		}
		extension := f.Format.Extension()
		kind := extension[strings.LastIndexByte(extension, '.')+1:]
		document.Resources = append(document.Resources, resource{
			Name: f.Name + "." + kind, Description: descriptions[f.Name], Path: strings.TrimPrefix(*f.Path(), ownFolder),
			Format: kind, MediaType: f.Format.MediaType(), Encoding: f.Format.Charset(),
			Bytes: *f.Size, Hash: "sha256:" + *f.SHA256, Rows: f.Rows, Revision: *f.Revision, Schema: schema,
		})
	}
	if len(document.Resources) == 0 {
		return errNothingPublished
	}
	return serveJSON(w, r, document)
}

func schemaOf(f *File) (schema tableSchema, err error) {
	var columns []format.Column
	if err := json.Unmarshal(f.columns, &columns); err != nil {
		return schema, fmt.Errorf("read the columns of %s: %w", f.FileName(), err)
	}
	for i, name := range f.Format.Headers(columns) {
		schema.Fields = append(schema.Fields, schemaField{Name: name, Type: columns[i].Type, Description: columns[i].Description})
		if columns[i].IsKey {
			schema.PrimaryKey = append(schema.PrimaryKey, name)
		}
	}
	return schema, nil
}

func serveJSON[Document manifest | dataPackage | Snapshot](w http.ResponseWriter, r *http.Request, document Document) error {
	body, err := json.MarshalIndent(document, "", " ")
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "private, no-store")
	if auth.ViewerFrom(r.Context()).IsAnonymous() {
		w.Header().Set("Cache-Control", "public, no-cache")
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(body)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	return nil
}
