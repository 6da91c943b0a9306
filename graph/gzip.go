package graph

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"net/http"
	"sync"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// minGzipBytes is the size below which an answer fits in the first few packets, and is sent as it is.
const minGzipBytes = 4 << 10

// compressing agrees on gzip with the client, and compresses what has not been already. Its options are valid.
var compressing, _ = gzhttp.NewWrapper(
	gzhttp.MinSize(minGzipBytes), gzhttp.EnableZstd(false), gzhttp.SuffixETag("-gzip"), gzhttp.ExceptContentTypes([]string{eventStream}))

// wantsGzip reports whether compressing has agreed on gzip. A cached answer then brings its own, as
// compressing it anew would take several times as long as the rest of a hit.
func wantsGzip(w http.ResponseWriter) bool {
	if held, ok := w.(*heldResponse); ok {
		w = held.ResponseWriter
	}
	_, agreed := w.(*gzhttp.GzipResponseWriter)
	return agreed
}

var gzipWriters = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// gzippedHead is the start of a gzip stream. It is compressed once, and given a new ending each time that it is sent.
type gzippedHead struct {
	stream   []byte
	checksum uint32
	length   int
}

func gzipHead(head []byte) gzippedHead {
	var stream bytes.Buffer
	writer, _ := gzipWriters.Get().(*gzip.Writer)
	defer gzipWriters.Put(writer)
	writer.Reset(&stream)
	// A buffer takes every write. Flushing ends on a whole byte, where another block can begin.
	_, _ = writer.Write(head)
	_ = writer.Flush()
	return gzippedHead{stream: bytes.Clone(stream.Bytes()), checksum: crc32.ChecksumIEEE(head), length: len(head)}
}

// ending returns a short tail as a final, stored block (RFC 1951, 3.2.4), and then the trailer (RFC 1952, 2.3).
func (g gzippedHead) ending(tail []byte) []byte {
	const finalStoredBlock = 1
	out := append(make([]byte, 0, 64), finalStoredBlock)
	out = binary.LittleEndian.AppendUint16(out, uint16(len(tail)))
	out = binary.LittleEndian.AppendUint16(out, ^uint16(len(tail)))
	out = append(out, tail...)
	out = binary.LittleEndian.AppendUint32(out, crc32.Update(g.checksum, crc32.IEEETable, tail))
	return binary.LittleEndian.AppendUint32(out, uint32(g.length+len(tail)))
}
