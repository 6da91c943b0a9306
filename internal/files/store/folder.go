package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

type folder string

func openFolder(path string) (Store, error) {
	return folder(path), os.MkdirAll(path, 0o700)
}

func (f folder) path(key string) string { return filepath.Join(string(f), key) }

func (f folder) Put(_ context.Context, key string, content *io.SectionReader) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil { // It may have been cleared away since it was opened.
		return err
	}
	part, err := os.CreateTemp(string(f), key+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(part.Name())
	_, err = io.Copy(part, content)
	if err := errors.Join(err, part.Sync(), part.Close()); err != nil {
		return err
	}
	return os.Rename(part.Name(), f.path(key))
}

func (f folder) Get(_ context.Context, key string, offset int64) (io.ReadCloser, int64, error) {
	file, err := os.Open(f.path(key))
	if err != nil {
		return nil, 0, err
	}
	size, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = file.Seek(offset, io.SeekStart)
	}
	if err != nil {
		return nil, 0, errors.Join(err, file.Close())
	}
	return file, size - offset, nil
}

func (f folder) List(_ context.Context, prefix string) (map[string]int64, error) {
	entries, err := os.ReadDir(string(f))
	if unlessMissing(err) != nil {
		return nil, err
	}
	sizes := map[string]int64{}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		if info, err := entry.Info(); err == nil {
			sizes[entry.Name()] = info.Size()
		} else if unlessMissing(err) != nil {
			return nil, err
		}
	}
	return sizes, nil
}

func (f folder) Delete(_ context.Context, key string) error {
	return unlessMissing(os.Remove(f.path(key)))
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
