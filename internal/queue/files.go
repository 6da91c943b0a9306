package queue

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/sheet"
)

const (
	// MaxStagedBytes limits the files of one run. A release of the postcode directory, unpacked, is about 4 GB.
	MaxStagedBytes = 8 << 30
	// MaxStagedFiles limits their number.
	MaxStagedFiles = 1000

	chunkSize = 1 << 20
	// chunksKept lets several readers, or one that moves about in an archive, read without fetching twice.
	chunksKept = 8
)

// Upload is a file on its way into the database, from where any worker can read it.
type Upload struct {
	Name string
	Open func() (io.ReadCloser, error)
}

func stage(ctx context.Context, queries *dbsqlc.Queries, run int64, uploads []Upload) (names []string, sizes []int64, err error) {
	if len(uploads) > MaxStagedFiles {
		return nil, nil, fault.New(fault.LimitExceeded, "a job takes at most %d files, and was given %d", MaxStagedFiles, len(uploads))
	}
	names, sizes = make([]string, len(uploads)), make([]int64, len(uploads))
	room := int64(MaxStagedBytes)
	for i, upload := range uploads {
		names[i] = storable(upload.Name)
		chunk := dbsqlc.JobFileChunkInsertParams{RunID: run, File: int32(i)}
		if sizes[i], err = stageFile(ctx, queries, chunk, upload, room); err != nil {
			return nil, nil, fmt.Errorf("staging %s: %w", upload.Name, err)
		}
		room -= sizes[i]
	}
	return names, sizes, nil
}

func stageFile(ctx context.Context, queries *dbsqlc.Queries, chunk dbsqlc.JobFileChunkInsertParams, upload Upload, room int64) (int64, error) {
	source, err := upload.Open()
	if err != nil {
		return 0, err
	}
	defer source.Close()

	var buffer bytes.Buffer
	for size := int64(0); ; chunk.Chunk++ {
		buffer.Reset()
		n, err := buffer.ReadFrom(io.LimitReader(source, chunkSize))
		if err != nil || n == 0 {
			return size, err
		}
		if size += n; size > room {
			return 0, fault.New(fault.LimitExceeded, "a job takes at most %d GiB of files", MaxStagedBytes>>30)
		}
		chunk.Data = buffer.Bytes()
		if err := queries.JobFileChunkInsert(ctx, chunk); err != nil {
			return 0, err
		}
	}
}

func (r *Queue) stagedFiles(ctx context.Context, run dbsqlc.JobRunBeginRow) []sheet.File {
	reader := &chunkReader{fetch: func(key chunkKey) ([]byte, error) {
		data, err := r.queries.JobFileChunkGet(ctx, dbsqlc.JobFileChunkGetParams{RunID: run.ID, File: key.file, Chunk: key.chunk})
		if errors.Is(err, pgx.ErrNoRows) {
			return nil, fault.New(fault.NotFound, "%s is no longer staged: start the job again with its files", run.FileNames[key.file])
		}
		return data, err
	}}
	files := make([]sheet.File, len(run.FileNames))
	for i, name := range run.FileNames {
		size := run.FileSizes[i]
		files[i] = sheet.File{Name: name, Size: size, Data: io.NewSectionReader(stagedFile{reader, int32(i)}, 0, size)}
	}
	return files
}

// stagedFile reads one file's chunks. The section reader around it keeps reads within the file.
type stagedFile struct {
	chunks *chunkReader
	file   int32
}

func (f stagedFile) ReadAt(p []byte, offset int64) (int, error) {
	for n := 0; n < len(p); {
		at := offset + int64(n)
		data, err := f.chunks.get(chunkKey{f.file, int32(at / chunkSize)})
		if err != nil {
			return n, err
		}
		n += copy(p[n:], data[at%chunkSize:])
	}
	return len(p), nil
}

type chunkKey struct{ file, chunk int32 }

type keptChunk struct {
	key  chunkKey
	data []byte
}

// chunkReader keeps the chunks last read from any of a run's files, so memory does not grow with their number.
type chunkReader struct {
	fetch func(chunkKey) ([]byte, error)

	mu   sync.Mutex
	kept []keptChunk
}

func (c *chunkReader) get(key chunkKey) ([]byte, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.kept, func(kept keptChunk) bool { return kept.key == key }); i >= 0 {
		return c.kept[i].data, nil
	}
	data, err := c.fetch(key)
	if err != nil {
		return nil, err
	}
	c.kept = slices.Insert(c.kept[:min(len(c.kept), chunksKept-1)], 0, keptChunk{key, data})
	return data, nil
}
