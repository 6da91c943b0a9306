package extract

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"os"

	"github.com/google/uuid"

	"github.com/gias-register/gias/internal/files/pack"
	"github.com/gias-register/gias/internal/files/store"
	"github.com/gias-register/gias/internal/register"
)

// fileKey is what the keyring knows a file's own key as.
var fileKey = &register.Field{Name: "extractFileKey", Sealed: true}

// plainName starts with the id, by which all that storage has of a file is found. Each attempt has a name of
// its own, so that one which was given up for lost cannot write over its successor's.
func (f *File) plainName() string {
	if f.attempt > 1 {
		return fmt.Sprintf("%s-%d-%s", f.ID, f.attempt, f.FileName())
	}
	return f.ID.String() + "-" + f.FileName()
}

func (f *File) storedName() string {
	switch {
	case f.blocks == nil:
		return f.plainName()
	case f.sealedKey == nil:
		return f.plainName() + ".zst"
	default:
		return f.plainName() + ".sealed"
	}
}

// spool packs a file to disk until it is whole, so that storage takes it in one request that can be repeated.
type spool struct {
	disk   *os.File
	packer *pack.Writer
	digest hash.Hash
}

// newSpool encrypts whatever is made as an account. With no key, no private value could have been read.
func (s *Service) newSpool(file *File) (*spool, error) {
	disk, err := scratch()
	if err != nil {
		return nil, err
	}
	packer, err := pack.NewWriter(disk, file.runAsID != nil && s.config.Keyring.CanSeal())
	if err != nil {
		return nil, errors.Join(err, disk.Close())
	}
	return &spool{disk: disk, packer: packer, digest: sha256.New()}, nil
}

func (p *spool) Write(content []byte) (int, error) {
	n, err := p.packer.Write(content)
	p.digest.Write(content[:n])
	return n, fromStorage(err)
}

func (p *spool) checksum() string { return hex.EncodeToString(p.digest.Sum(nil)) }

// put stores what was spooled, and notes in the file how to read it.
func (s *Service) put(ctx context.Context, file *File, from *spool) error {
	index, err := from.packer.Finish()
	if err != nil {
		return fromStorage(err)
	}
	file.Size, file.SHA256, file.blocks, file.sealedKey = &index.Size, new(from.checksum()), index.Blocks, nil
	if index.Key != nil {
		sealed, err := s.config.Keyring.Seal(fileKey, string(index.Key))
		if err != nil {
			return err
		}
		file.sealedKey = &sealed
	}
	return fromStorage(s.config.Storage.Put(ctx, file.storedName(), io.NewSectionReader(from.disk, 0, index.PackedSize())))
}

func (s *Service) indexOf(file *File) (pack.Index, error) {
	index := pack.Index{Size: *file.Size, Blocks: file.blocks}
	if file.sealedKey == nil {
		return index, nil
	}
	key, err := s.config.Keyring.Open(fileKey, *file.sealedKey)
	index.Key = []byte(key)
	return index, err
}

func (f *File) storedSize() int64 {
	if f.blocks == nil {
		return *f.Size
	}
	return pack.Index{Blocks: f.blocks}.PackedSize()
}

// get returns a file's content as it is served.
func (s *Service) get(ctx context.Context, file *File) (io.ReadSeekCloser, error) {
	index, err := s.indexOf(file)
	if err != nil {
		return nil, err
	}
	stored, err := store.NewReader(ctx, s.config.Storage, file.storedName())
	if err != nil {
		return nil, err
	}
	content := io.NewSectionReader(stored, 0, stored.Size())
	if stored.Size() != file.storedSize() {
		err = fmt.Errorf("%w: it has %d bytes of %d", pack.ErrDamaged, stored.Size(), file.storedSize())
	} else if file.blocks != nil {
		content, err = pack.NewReader(stored, index)
	}
	if err != nil {
		return nil, errors.Join(err, stored.Close())
	}
	return struct {
		io.ReadSeeker
		io.Closer
	}{content, stored}, nil
}

// copyStored writes a file's whole content, and fails if that is not what was stored.
func (s *Service) copyStored(ctx context.Context, out io.Writer, file *File) error {
	content, err := s.get(ctx, file)
	if err != nil {
		return err
	}
	defer content.Close()
	digest := sha256.New()
	if _, err := io.Copy(io.MultiWriter(out, digest), content); err != nil {
		return err
	}
	if hex.EncodeToString(digest.Sum(nil)) != *file.SHA256 {
		return pack.ErrDamaged
	}
	return nil
}

// removeStored deletes all that storage has of a file, which after a kill may be a temporary part.
func (s *Service) removeStored(ctx context.Context, id uuid.UUID) error {
	objects, err := s.config.Storage.List(ctx, id.String())
	if err != nil {
		return fmt.Errorf("find file %s: %w", id, err)
	}
	for key := range objects {
		if err := s.config.Storage.Delete(ctx, key); err != nil {
			return fmt.Errorf("delete file %s: %w", id, err)
		}
	}
	return nil
}

// scratch is a temporary file that even a killed worker does not leave behind.
func scratch() (*os.File, error) {
	file, err := os.CreateTemp("", "gias-extract-*")
	if err != nil {
		return nil, fromStorage(err)
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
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
