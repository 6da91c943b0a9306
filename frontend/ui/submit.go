package ui

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	actionField = "action"
	// submissionField holds a random value that tells one drawing of a form from the next.
	submissionField = "submission"

	maxFormBytes   = 1 << 20
	maxUploadBytes = 64 << 20
	// maxJobFileBytes takes a release of the postcode directory, as it is zipped.
	maxJobFileBytes = 1 << 30
	// A repeat of a submission gets the first one's reply for this long.
	repeatWindow   = 10 * time.Minute
	maxSubmissions = 2_000
)

func (r *Request) readForm() (err error) {
	isMultipart, limit := strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/"), int64(maxFormBytes)
	if isMultipart {
		limit = cmp.Or(r.publicUpload, If[int64](r.Viewer.In(auth.BackOffice, auth.Ops), maxJobFileBytes, maxUploadBytes))
	}
	r.Body = http.MaxBytesReader(nil, r.Body, limit)
	switch {
	case !isMultipart:
		err = r.ParseForm()
	case r.Viewer.IsAnonymous() && r.publicUpload == 0:
		err = r.readTextParts()
	default:
		err = r.ParseMultipartForm(maxFormBytes)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.LimitExceeded, "What you sent is larger than %d MB.", limit>>20)
	}
	if err != nil {
		return fault.New(fault.BadInput, "The form did not arrive whole. Go back and send it again.")
	}
	// Browsers send each line's end as CRLF, whatever was typed or pasted.
	for _, values := range r.PostForm {
		for i, value := range values {
			values[i] = strings.ReplaceAll(value, "\r\n", "\n")
		}
	}
	return nil
}

// readTextParts keeps what was typed, and passes over files, for which this page needs a sign-in.
func (r *Request) readTextParts() error {
	parts, err := r.MultipartReader()
	if err != nil {
		return err
	}
	r.PostForm = url.Values{}
	for room := int64(maxFormBytes); room > 0; {
		part, err := parts.NextPart()
		if err != nil {
			return If(errors.Is(err, io.EOF), nil, err)
		}
		if room -= int64(len(part.Header.Get("Content-Disposition"))) + 1; part.FileName() != "" {
			continue
		}
		text, err := io.ReadAll(io.LimitReader(part, room))
		if err != nil {
			return err
		}
		room -= int64(len(text))
		r.PostForm.Add(part.FormName(), string(text))
	}
	return multipart.ErrMessageTooLarge
}

// Uploads returns the files that were chosen in a field. They are closed when the request ends.
func (r *Request) Uploads(name string) (uploads []api.Upload, err error) {
	for _, header := range cmp.Or(r.MultipartForm, new(multipart.Form)).File[name] {
		file, err := header.Open()
		if err != nil {
			return nil, fmt.Errorf("open an uploaded file: %w", err)
		}
		context.AfterFunc(r.Context(), func() { file.Close() })
		uploads = append(uploads, api.Upload{Name: header.Filename, Size: header.Size, Content: file})
	}
	return uploads, nil
}

// Upload is like Uploads for a field that takes one file. It returns false if there is none to read.
func (r *Request) Upload(name string) (api.Upload, bool) {
	if uploads, err := r.Uploads(name); err == nil && len(uploads) > 0 {
		return uploads[0], true
	}
	return api.Upload{}, false
}

// Submission identifies what was sent, by whom, from which drawing of the form. It serves as an idempotency key.
func (r *Request) Submission() string {
	hash := sha256.New()
	fmt.Fprintln(hash, r.Viewer.CredentialID, r.URL.RequestURI(), r.PostForm.Encode())
	if r.MultipartForm != nil {
		for _, files := range r.MultipartForm.File {
			for _, file := range files {
				fmt.Fprintln(hash, file.Filename, file.Size)
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

var submissions = otter.Must(&otter.Options[string, Reply]{
	MaximumSize:      maxSubmissions,
	ExpiryCalculator: otter.ExpiryWriting[string, Reply](repeatWindow),
})

// submitOnce gives a double click, or a reload, the reply to the first submission.
func submitOnce(r *Request, handle Handler) (Reply, error) {
	if r.PostFormValue(submissionField) == "" {
		return handle(r)
	}
	key := r.Submission()
	reply, err := submissions.Get(r.Context(), key, otter.LoaderFunc[string, Reply](func(ctx context.Context, _ string) (Reply, error) {
		// A second click abandons the first request, whose work must not be cut short.
		const allowed = 10 * time.Minute
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), allowed)
		defer cancel()
		lasting := *r
		lasting.Request = r.WithContext(ctx)
		return handle(&lasting)
	}))
	// A form that came back, with errors or as a next step, did nothing and may be tried again.
	if page, ok := reply.(Page); ok && page.Status != http.StatusCreated {
		submissions.Invalidate(key)
	}
	return reply, err
}
