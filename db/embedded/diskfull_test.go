package embedded_test

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestACrashForWantOfSpaceExplainsABrokenConnection(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := start(t, dir)
	require.Equal(t, io.ErrUnexpectedEOF, server.Explain(io.ErrUnexpectedEOF))

	log, err := os.OpenFile(filepath.Join(dir, "postgres", "server.log"), os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(t, err)
	defer log.Close()
	_, err = log.WriteString(`[29] PANIC:  could not write to file "pg_wal/xlogtemp.29": No space left on device` + "\n")
	require.NoError(t, err)

	require.ErrorIs(t, server.Explain(io.ErrUnexpectedEOF), syscall.ENOSPC)
	require.NoError(t, server.Explain(nil))
	require.Equal(t, io.ErrUnexpectedEOF, start(t, dir).Explain(io.ErrUnexpectedEOF), "a later command has other troubles")
}
