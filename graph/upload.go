package graph

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// MaxUploadBytes is the size of the largest file.
	MaxUploadBytes = 64 << 20
	// MaxUploads bounds the files that a node receives at once, each of which is spooled to disk.
	MaxUploads = 16
)

func isUpload(r *http.Request) bool {
	sent := r.Header.Get("Content-Type")
	if r.Method != http.MethodPost || sent == "application/json" {
		return false
	}
	mediaType, _, _ := mime.ParseMediaType(sent)
	return mediaType == "multipart/form-data"
}

// serveUpload follows the GraphQL multipart request specification, for one operation with one file.
//
// Any site can make a browser post such a form. It is harmless because it needs a viewer: a form cannot
// carry a bearer token, and a session counts only on a request from this site.
func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) *refusal {
	if _, err := auth.RequireSignIn(r.Context()); err != nil {
		return refusalOf(err)
	}
	const maxForm = MaxUploadBytes + 2*MaxBodyBytes
	if r.ContentLength > maxForm {
		return uploadTooLarge()
	}
	if !s.uploading.take(r.Context()) {
		return refusalOf(errOverloaded)
	}
	defer s.uploading.release()

	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	form, err := r.MultipartReader()
	if err != nil {
		return malformedUpload()
	}
	params, fileField, variable, refused := readUploadHead(form, r)
	if refused != nil {
		return refused
	}
	part, err := form.NextPart()
	if err != nil || part.FormName() != fileField {
		return malformedUpload()
	}
	spool, err := os.CreateTemp("", "gias-upload-*")
	if err != nil {
		return refusalOf(fmt.Errorf("spool an upload: %w", err))
	}
	defer func() { _, _ = spool.Close(), os.Remove(spool.Name()) }()
	size, err := io.Copy(spool, io.LimitReader(part, MaxUploadBytes+1))
	if _, isOurs := errors.AsType[*os.PathError](err); isOurs {
		return refusalOf(fmt.Errorf("spool an upload: %w", err))
	}
	switch {
	case size > MaxUploadBytes:
		return uploadTooLarge()
	case err != nil:
		return refuse(http.StatusBadRequest, fault.BadInput, "the file was cut short")
	}
	params.Variables[variable] = graphql.Upload{
		File: io.NewSectionReader(spool, 0, size), Filename: part.FileName(), Size: size, ContentType: part.Header.Get("Content-Type"),
	}
	s.run(withHeader(r.Context(), w), params, queriesAndMutations).write(w)
	return nil
}

// readUploadHead reads the two fields before the file: the operation, and the map of the file to its variable.
func readUploadHead(form *multipart.Reader, r *http.Request) (params *graphql.RawParams, fileField, variable string, refused *refusal) {
	var texts [2][]byte
	for i, name := range []string{"operations", "map"} {
		part, err := form.NextPart()
		if err != nil || part.FormName() != name {
			return nil, "", "", malformedUpload()
		}
		if texts[i], err = io.ReadAll(io.LimitReader(part, MaxBodyBytes+1)); err != nil {
			return nil, "", "", malformedUpload()
		}
		if len(texts[i]) > MaxBodyBytes {
			return nil, "", "", refuse(http.StatusRequestEntityTooLarge, fault.LimitExceeded, "%s is larger than %d bytes", name, MaxBodyBytes)
		}
	}
	if params, refused = (request{text: string(texts[0])}).params(r); refused != nil {
		return nil, "", "", refused
	}
	var paths map[string][]string
	if json.Unmarshal(texts[1], &paths) == nil && len(paths) == 1 {
		for field, targets := range paths {
			name, isVariable := strings.CutPrefix(strings.Join(targets, " "), "variables.")
			if _, isDeclared := params.Variables[name]; isVariable && isDeclared {
				return params, field, name, nil
			}
		}
	}
	return nil, "", "", malformedUpload()
}

func uploadTooLarge() *refusal {
	return refuse(http.StatusRequestEntityTooLarge, fault.LimitExceeded, "the file is larger than %d MiB", MaxUploadBytes>>20)
}

func malformedUpload() *refusal {
	return refuse(http.StatusBadRequest, fault.BadInput,
		`an upload has three fields, in order: operations, with the file's variable null; map, such as {"0": ["variables.file"]}; and the file, here named 0`)
}
