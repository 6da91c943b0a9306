// Package store keeps named objects in a folder, an S3 bucket or an Azure container.
package store

import (
	"context"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
)

// Store is a flat set of objects, each of which appears whole or not at all.
type Store interface {
	// Put writes an object, or replaces it.
	Put(ctx context.Context, key string, content *io.SectionReader) error
	// Get reads an object from an offset, and returns how many bytes are left from there.
	// The error for a missing object is [fs.ErrNotExist].
	Get(ctx context.Context, key string, offset int64) (body io.ReadCloser, left int64, err error)
	// List returns the size of each object whose key has the prefix. That includes any part that a killed Put left.
	List(ctx context.Context, prefix string) (map[string]int64, error)
	// Delete removes an object, if it is there.
	Delete(ctx context.Context, key string) error
}

// Open opens a folder, which it creates, or the place that an s3:// or azblob:// address names. It sends no request.
func Open(location string) (Store, error) {
	scheme, path, isURL := strings.Cut(location, "://")
	if !isURL {
		return openFolder(location)
	}
	if scheme == "file" {
		return openFolder(path)
	}
	address, err := url.Parse(location)
	if err != nil || address.Host == "" {
		return nil, fault.New(fault.BadInput, "give a folder, azblob://container or s3://bucket")
	}
	switch address.Scheme {
	case "s3":
		return openS3(address.Host, address.Query())
	case "azblob":
		return openAzure(address.Host, address.Query())
	default:
		return nil, fault.New(fault.BadInput, "files cannot be kept at a %s:// address; give a folder, azblob://container or s3://bucket", scheme)
	}
}

// checkParameters refuses the rest, as to ignore one could put files in the wrong place.
func checkParameters(given url.Values, known ...string) error {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(known, name) {
			return fault.New(fault.BadInput, "the address has the parameter %q, but takes only %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}
