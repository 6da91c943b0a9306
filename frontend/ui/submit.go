package ui

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	actionField = "action"
	// submissionField holds a random value that tells one drawing of a form from the next.
	submissionField = "submission"

	maxFormBytes   = 1 << 20
	maxUploadBytes = 64 << 20
	// A repeat of a submission gets the first one's reply for this long.
	repeatWindow   = 10 * time.Minute
	maxSubmissions = 2_000
)

func (r *Request) readForm() (err error) {
	limit := int64(maxFormBytes)
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") && (r.publicUpload > 0 || !r.Viewer.IsAnonymous()) {
		limit = cmp.Or(r.publicUpload, maxUploadBytes)
		r.Body = http.MaxBytesReader(nil, r.Body, limit)
		err = r.ParseMultipartForm(maxFormBytes)
	} else {
		r.Body = http.MaxBytesReader(nil, r.Body, limit)
		err = r.ParseForm()
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.LimitExceeded, "What you sent is larger than %d MB.", limit>>20)
	}
	if err != nil {
		return fault.New(fault.BadInput, "The form did not arrive whole. Go back and send it again.")
	}
	return nil
}

// Upload returns a file of the form, or false if none was chosen. It is closed when the request ends.
func (r *Request) Upload(name string) (api.Upload, bool) {
	file, header, err := r.FormFile(name)
	if err != nil {
		return api.Upload{}, false
	}
	context.AfterFunc(r.Context(), func() { file.Close() })
	return api.Upload{Name: header.Filename, Size: header.Size, Content: file}, true
}

// Submission identifies what was sent, by whom, from which drawing of the form. It serves as an idempotency key.
func (r *Request) Submission() string {
	hash := sha256.New()
	fmt.Fprintln(hash, r.Viewer.CredentialID, r.URL.RequestURI(), r.PostForm.Encode())
	if r.MultipartForm != nil {
		for _, files := range r.MultipartForm.File {
			fmt.Fprintln(hash, files[0].Filename, files[0].Size)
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
