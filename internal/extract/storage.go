package extract

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/google/uuid"
	"gocloud.dev/blob"
	_ "gocloud.dev/blob/azureblob" // azblob://
	"gocloud.dev/blob/fileblob"
	_ "gocloud.dev/blob/s3blob" // s3://
	"gocloud.dev/gcerrors"

	"github.com/gias-register/gias/internal/base/fault"
)

// OpenStorage opens the place where files are kept: a folder, which it creates, or a bucket
// named by a URL such as azblob://container or s3://bucket.
func OpenStorage(ctx context.Context, location string) (*blob.Bucket, error) {
	folder, isFile := strings.CutPrefix(location, "file://")
	if scheme, _, isURL := strings.Cut(location, "://"); isURL && !isFile {
		if !blob.DefaultURLMux().ValidBucketScheme(scheme) {
			return nil, fault.New(fault.BadInput, "extracts cannot be kept at a %s:// address; give a folder, azblob://container or s3://bucket", scheme)
		}
		bucket, err := blob.OpenBucket(ctx, location)
		if err != nil {
			return nil, fmt.Errorf("open the storage for extracts: %w", err)
		}
		return bucket, nil
	}
	// A file is written beside its final name and renamed, which cannot be done across file systems.
	options := fileblob.Options{CreateDir: true, DirFileMode: 0o700, NoTempDir: true, Metadata: fileblob.MetadataDontWrite}
	bucket, err := fileblob.OpenBucket(folder, &options)
	if err != nil {
		return nil, fmt.Errorf("open the folder for extracts: %w", err)
	}
	return bucket, nil
}

// removeStored deletes all that storage has of a file, which after a kill may be a temporary part.
func removeStored(ctx context.Context, bucket *blob.Bucket, id uuid.UUID) error {
	for objects := bucket.List(&blob.ListOptions{Prefix: id.String()}); ; {
		object, err := objects.Next(ctx)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = bucket.Delete(ctx, object.Key)
		}
		if err != nil && gcerrors.Code(err) != gcerrors.NotFound {
			return fmt.Errorf("delete file %s: %w", id, err)
		}
	}
}

// storageError is a failure of storage, which another attempt may not meet. Its detail can name
// hosts and paths, so it is for the log and not for a file's record.
type storageError struct{ cause error }

func (e *storageError) Error() string { return "storage failed: " + e.cause.Error() }
func (e *storageError) Unwrap() error { return e.cause }

func fromStorage(err error) error {
	if err == nil {
		return nil
	}
	return &storageError{err}
}
