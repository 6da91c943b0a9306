package pack_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/files/pack"
)

const mebibyte = 1 << 20

func rows(size int) (text []byte) {
	for urn := 0; len(text) < size; urn++ {
		text = fmt.Appendf(text, "%d,Larkfield School,Open,Community school\n", urn)
	}
	return text[:size]
}

func packed(t *testing.T, plain []byte, encrypt bool) ([]byte, pack.Index) {
	t.Helper()
	var out bytes.Buffer
	writer, err := pack.NewWriter(&out, encrypt)
	require.NoError(t, err)
	for part := range slices.Chunk(plain, 1_300_000) {
		_, err := writer.Write(part)
		require.NoError(t, err)
	}
	index, err := writer.Finish()
	require.NoError(t, err)
	require.EqualValues(t, out.Len(), index.PackedSize())
	return out.Bytes(), index
}

func unpacked(t *testing.T, stored []byte, index pack.Index) *io.SectionReader {
	t.Helper()
	reader, err := pack.NewReader(bytes.NewReader(stored), index)
	require.NoError(t, err)
	return reader
}

func TestAnyPartReadsBack(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for _, encrypt := range []bool{false, true} {
		for _, size := range []int{0, 1, mebibyte - 1, mebibyte, mebibyte + 1, 3*mebibyte + 7} {
			plain := rows(size)
			stored, index := packed(t, plain, encrypt)
			reader := unpacked(t, stored, index)
			whole, err := io.ReadAll(reader)
			require.NoError(t, err)
			require.True(t, bytes.Equal(plain, whole), size)
			for range 10 {
				from := random.IntN(size + 1)
				length := random.IntN(size - from + 1)
				part, err := io.ReadAll(io.NewSectionReader(reader, int64(from), int64(length)))
				require.NoError(t, err)
				require.True(t, bytes.Equal(plain[from:from+length], part), "%d bytes from %d of %d", length, from, size)
			}
		}
	}
}

func TestOnlyAFileWithNoKeyIsZstandard(t *testing.T) {
	t.Parallel()
	plain := rows(2*mebibyte + 5)
	standard, err := zstd.NewReader(nil)
	require.NoError(t, err)
	defer standard.Close()

	stored, _ := packed(t, plain, false)
	require.Less(t, len(stored), len(plain)/5)
	got, err := standard.DecodeAll(stored, nil)
	require.NoError(t, err)
	require.True(t, bytes.Equal(plain, got))

	stored, _ = packed(t, plain, true)
	_, err = standard.DecodeAll(stored, nil)
	require.Error(t, err)
}

func TestDamageIsNeverReadAsContent(t *testing.T) {
	t.Parallel()
	for _, encrypt := range []bool{false, true} {
		stored, index := packed(t, rows(2*mebibyte), encrypt)
		_, err := io.ReadAll(unpacked(t, stored[:index.Blocks[0]], index))
		require.ErrorIs(t, err, io.ErrUnexpectedEOF)

		stored[len(stored)/2] ^= 1
		_, err = io.ReadAll(unpacked(t, stored, index))
		require.ErrorIs(t, err, pack.ErrDamaged)
	}

	stored, index := packed(t, rows(2*mebibyte), true)
	swapped := slices.Concat(stored[index.Blocks[0]:], stored[:index.Blocks[0]])
	slices.Reverse(index.Blocks)
	_, err := io.ReadAll(unpacked(t, swapped, index))
	require.ErrorIs(t, err, pack.ErrDamaged)
}
