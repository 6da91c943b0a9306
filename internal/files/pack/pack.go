// Package pack compresses a file, and can encrypt it, so that it can still be read from any offset.
//
// Each mebibyte becomes one Zstandard frame, so `zstd -d` unpacks a file that has no key. With a key, each frame
// is then sealed with AES-256-GCM, and its nonce is its position. So a key must serve one file alone.
package pack

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// blockSize is part of the stored form, so it never changes.
const blockSize = 1 << 20

// ErrDamaged means that the packed bytes are not those that were written.
var ErrDamaged = errors.New("the stored file is damaged")

// Index is what must be kept, apart from the packed bytes, to read them.
type Index struct {
	// Size is the length before packing.
	Size int64
	// Blocks holds the packed length of each.
	Blocks []int32
	// Key is nil unless the file is encrypted.
	Key []byte
}

// PackedSize returns the length of the packed bytes.
func (x Index) PackedSize() int64 { return x.offsetOf(len(x.Blocks)) }

func (x Index) offsetOf(block int) (offset int64) {
	for _, length := range x.Blocks[:block] {
		offset += int64(length)
	}
	return offset
}

// The options are valid, and both are safe for concurrent use.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithWindowSize(blockSize), zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(blockSize), zstd.WithDecoderConcurrency(0))
		return d
	})
)

func cipherOf(key []byte) (cipher.AEAD, error) {
	if key == nil {
		return nil, nil
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCM(block)
}

func nonceOf(block int) []byte { return binary.BigEndian.AppendUint64(make([]byte, 4), uint64(block)) }

// Writer packs one file.
type Writer struct {
	out           io.Writer
	index         Index
	aead          cipher.AEAD
	plain, packed []byte
}

// NewWriter starts a file, with a new key if it is to be encrypted.
func NewWriter(out io.Writer, encrypt bool) (w *Writer, err error) {
	w = &Writer{out: out, index: Index{Blocks: []int32{}}}
	if encrypt {
		w.index.Key = make([]byte, 32)
		_, _ = rand.Read(w.index.Key) // It never fails.
	}
	w.aead, err = cipherOf(w.index.Key)
	return w, err
}

func (w *Writer) Write(p []byte) (written int, err error) {
	for written < len(p) && err == nil {
		n := min(len(p)-written, blockSize-len(w.plain))
		w.plain, written = append(w.plain, p[written:written+n]...), written+n
		if len(w.plain) == blockSize {
			err = w.flush()
		}
	}
	return written, err
}

// Finish writes the last block.
func (w *Writer) Finish() (index Index, err error) {
	if len(w.plain) > 0 {
		err = w.flush()
	}
	return w.index, err
}

func (w *Writer) flush() error {
	w.packed = encoder().EncodeAll(w.plain, w.packed[:0])
	if w.aead != nil {
		w.packed = w.aead.Seal(w.packed[:0], nonceOf(len(w.index.Blocks)), w.packed, nil)
	}
	w.index.Size += int64(len(w.plain))
	w.index.Blocks, w.plain = append(w.index.Blocks, int32(len(w.packed))), w.plain[:0]
	_, err := w.out.Write(w.packed)
	return err
}

// NewReader returns the file as it was before packing. It is not safe for concurrent use.
func NewReader(from io.ReaderAt, index Index) (*io.SectionReader, error) {
	aead, err := cipherOf(index.Key)
	return io.NewSectionReader(&reader{from: from, index: index, aead: aead, held: -1}, 0, index.Size), err
}

type reader struct {
	from  io.ReaderAt
	index Index
	aead  cipher.AEAD
	// held is the block that plain holds.
	held          int
	plain, packed []byte
}

func (r *reader) ReadAt(p []byte, offset int64) (read int, err error) {
	for read < len(p) {
		at := offset + int64(read)
		if block := int(at / blockSize); block != r.held {
			if err := r.load(block); err != nil {
				return read, err
			}
		}
		read += copy(p[read:], r.plain[at%blockSize:])
	}
	return read, nil
}

func (r *reader) load(block int) (err error) {
	if r.held = -1; block >= len(r.index.Blocks) {
		return ErrDamaged
	}
	r.packed = append(r.packed[:0], make([]byte, r.index.Blocks[block])...)
	if n, err := r.from.ReadAt(r.packed, r.index.offsetOf(block)); n < len(r.packed) {
		if errors.Is(err, io.EOF) { // It would pass for the end of the file.
			return io.ErrUnexpectedEOF
		}
		return err
	}
	frame := r.packed
	if r.aead != nil {
		frame, err = r.aead.Open(frame[:0], nonceOf(block), frame, nil)
	}
	if err == nil {
		r.plain, err = decoder().DecodeAll(frame, r.plain[:0])
	}
	if err != nil || int64(len(r.plain)) != min(blockSize, r.index.Size-int64(block)*blockSize) {
		return errors.Join(fmt.Errorf("%w at block %d", ErrDamaged, block), err)
	}
	r.held = block
	return nil
}
