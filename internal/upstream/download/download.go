// Package download fetches one day's official files from GIAS, or from another gias.
package download

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/gias-register/gias/internal/base/fault"
)

// Config says where the files are. Only BaseURL is required.
type Config struct {
	// BaseURL is the folder of the files, such as https://HOST/edubase/downloads/public.
	// A bare host stands for that folder.
	BaseURL string
	// MaxBytes caps each file. The default is 1 GiB, 16 times the largest official file.
	MaxBytes int64
	// Attempts is how often each transfer is tried. The default is 5.
	Attempts int
	// RetryWait is the first pause between attempts, which then doubles. The default is 2 seconds.
	RetryWait time.Duration
	// Timeout caps one attempt. The default is 15 minutes.
	Timeout time.Duration
	// Logger hears of files that are left out. The default is slog's.
	Logger *slog.Logger
}

// File is a whole downloaded file.
type File struct {
	// Name is the official name, without date or extension.
	Name string
	Path string
	// Day is the day asked for, or the one before.
	Day  time.Time
	Size int64
}

// officialFiles together hold the whole register. The optional ones are not known to be at every official address.
var officialFiles = []struct {
	name     string
	optional bool
}{
	{name: "edubasealldata"},
	{name: "edubaseallchildrencentre"},
	{name: "links_edubasealldata"},
	{name: "links_edubaseallchildrencentre", optional: true},
	{name: "allgroupsdata"},
	{name: "alllinksdata"},
	{name: "governancealldata", optional: true},
}

var errAbsent = fault.New(fault.NotFound, "the file is not there")

// Latest downloads the files of day, as its own time zone reckons it, into dir. A file that is
// not there yet is taken from the day before. After an error, dir holds nothing new.
func Latest(ctx context.Context, config Config, day time.Time, dir string) (_ []File, err error) {
	d, err := newDownloader(config, dir)
	if err != nil {
		return nil, err
	}
	defer d.client.HTTPClient.CloseIdleConnections()

	var files []File
	defer func() {
		if err == nil {
			return
		}
		for _, file := range files {
			_ = os.Remove(file.Path)
		}
	}()
	for _, official := range officialFiles {
		file, err := d.fetch(ctx, official.name, day)
		if errors.Is(err, errAbsent) {
			file, err = d.fetch(ctx, official.name, day.AddDate(0, 0, -1))
		}
		switch {
		case err == nil:
			files = append(files, file)
		case !errors.Is(err, errAbsent):
			return nil, err
		case official.optional:
			cmp.Or(config.Logger, slog.Default()).WarnContext(ctx, "an official file is not on offer, so its records stay as they are", "file", official.name)
		default:
			return nil, fault.New(fault.NotFound, "%s has no %s for %s or the day before", d.base.Redacted(), official.name, day.Format(time.DateOnly))
		}
	}
	return files, nil
}

type downloader struct {
	client   *retryablehttp.Client
	base     *url.URL
	dir      string
	maxBytes int64
}

func newDownloader(config Config, dir string) (*downloader, error) {
	base, err := url.Parse(config.BaseURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fault.New(fault.BadInput, "set the address of the official files, such as https://HOST/edubase/downloads/public")
	}
	if strings.Trim(base.Path, "/") == "" {
		base.Path = "/edubase/downloads/public"
	}
	client := retryablehttp.NewClient()
	client.Logger = nil
	client.HTTPClient.Timeout = cmp.Or(config.Timeout, 15*time.Minute)
	client.RetryMax = cmp.Or(config.Attempts, 5) - 1
	client.RetryWaitMin = cmp.Or(config.RetryWait, 2*time.Second)
	client.ErrorHandler = func(response *http.Response, err error, attempts int) (*http.Response, error) {
		if response != nil {
			_ = response.Body.Close()
			err = cmp.Or(err, fmt.Errorf("the server answered %s", response.Status))
		}
		if worthRetrying(err) {
			err = fault.New(fault.Unavailable, "gave up after attempt %d: %v", attempts, err)
		}
		return nil, err
	}
	client.CheckRetry = func(ctx context.Context, response *http.Response, err error) (bool, error) {
		if !worthRetrying(err) {
			return false, nil
		}
		return retryablehttp.DefaultRetryPolicy(ctx, response, err)
	}
	return &downloader{client: client, base: base, dir: dir, maxBytes: cmp.Or(config.MaxBytes, 1<<30)}, nil
}

// worthRetrying is false for our own verdicts on a reply, for a local disk's failure and for cancellation.
func worthRetrying(err error) bool {
	_, local := errors.AsType[*os.PathError](err)
	return !local && !errors.Is(err, context.Canceled) && fault.CodeOf(err) == fault.Internal
}

func (d *downloader) fetch(ctx context.Context, name string, day time.Time) (File, error) {
	dated := name + day.Format("20060102") + ".csv"
	file := File{Name: name, Path: filepath.Join(d.dir, dated), Day: day}
	partial := file.Path + ".part"
	defer func() { _ = os.Remove(partial) }()

	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, d.base.JoinPath(dated).String(), nil)
	if err != nil {
		return File{}, fmt.Errorf("download %s: %w", dated, err)
	}
	// The body is saved within each attempt, so that a transfer which breaks is retried too.
	request.SetResponseHandler(func(response *http.Response) (err error) {
		file.Size, err = d.save(response, partial)
		return err
	})
	response, err := d.client.Do(request)
	if err != nil {
		return File{}, fmt.Errorf("download %s: %w", dated, err)
	}
	_ = response.Body.Close()
	return file, os.Rename(partial, file.Path)
}

// save writes the reply to path from its first byte: a retry never appends.
func (d *downloader) save(response *http.Response, path string) (int64, error) {
	tooLarge := fault.New(fault.LimitExceeded, "the file is larger than the limit of %d bytes", d.maxBytes)
	switch {
	case response.StatusCode == http.StatusNotFound:
		return 0, errAbsent
	case response.StatusCode != http.StatusOK:
		return 0, fault.New(fault.Unavailable, "the server answered %s", response.Status)
	case response.ContentLength > d.maxBytes:
		return 0, tooLarge
	}
	body := bufio.NewReader(io.LimitReader(response.Body, d.maxBytes+1))
	start, err := body.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	// The official service has been seen to answer 200 with an error page.
	if text := strings.TrimLeft(string(start), "\ufeff \t\r\n"); text == "" || text[0] == '<' {
		return 0, errAbsent
	}
	out, err := os.Create(path) //nolint:gosec // The name is one of ours, in the caller's folder.
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(out, body)
	if size > d.maxBytes {
		err = tooLarge
	}
	return size, errors.Join(err, out.Close())
}
