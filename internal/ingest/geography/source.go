package geography

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	// The published zip has about 250 MB, and the directory as one CSV 1.5 GB.
	maxDownloadBytes = 4 << 30
	downloadTimeout  = 30 * time.Minute
)

// Source is a file, a folder or a web address from which a job takes its files when it is given none.
type Source struct {
	Address string
	// Timeout limits a download. The default is 30 minutes.
	Timeout time.Duration
}

// Use calls use with the source's files, which can be read until it returns.
func (s Source) Use(ctx context.Context, use func([]sheet.File) error) error {
	if strings.HasPrefix(s.Address, "http://") || strings.HasPrefix(s.Address, "https://") {
		return s.download(ctx, use)
	}
	paths, err := sheet.Find([]string{s.Address})
	if err != nil {
		return err
	}
	files := make([]sheet.File, len(paths))
	for i, name := range paths {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		files[i] = sheet.File{Name: name, Data: file, Size: info.Size()}
	}
	return use(files)
}

func (s Source) download(ctx context.Context, use func([]sheet.File) error) error {
	request, err := upstream.NewRequest(ctx, http.MethodGet, s.Address, http.NoBody)
	if err != nil {
		return err
	}
	spool, err := os.CreateTemp("", "gias-ons-*")
	if err != nil {
		return err
	}
	defer func() { _, _ = spool.Close(), os.Remove(spool.Name()) }()

	// The name leaves out the rest of the address, which may hold a signature.
	file := sheet.File{Name: path.Base("download/" + request.URL.Path), Data: spool}
	client := upstream.New(upstream.Config{
		Service: request.URL.Hostname(), Timeout: cmp.Or(s.Timeout, downloadTimeout), MaxBytes: maxDownloadBytes, FollowRedirects: true,
	})
	err = client.Do(request, func(header http.Header, body io.Reader) error {
		if strings.HasPrefix(header.Get("Content-Type"), "text/html") {
			return errors.New("it is a web page")
		}
		file.Size, err = io.Copy(spool, body)
		if local, ok := errors.AsType[*os.PathError](err); ok {
			return fault.New(fault.Unavailable, "the download could not be saved: %v", local.Err)
		}
		return err
	})
	if err != nil {
		return err
	}
	return use([]sheet.File{file})
}
