package apptest

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/files/sheet"
	"github.com/gias-register/gias/internal/ingest/importer"
	"github.com/gias-register/gias/test/testenv"
)

// RegisterImportedAt is when FullRegister was imported: 00:30 on 1 July 2026, UK time.
var RegisterImportedAt = time.Date(2026, time.June, 30, 23, 30, 0, 0, time.UTC)

// FullRegister gives a node its own copy of the official files' register, or skips the test if there are none.
// They are imported again only when they or the program have changed.
func FullRegister(tb testing.TB) Option {
	tb.Helper()
	paths, err := sheet.Find([]string{filepath.Join(testenv.Data(tb), "register")})
	require.NoError(tb, err)
	// A package's build ID covers all that it imports, and the migrations that those embed.
	build, err := exec.CommandContext(tb.Context(), "go", "list", "-export", "-f", "{{.BuildID}}", "github.com/gias-register/gias/internal/app").Output()
	require.NoError(tb, err)

	key := sha256.New()
	key.Write(build)
	var request importer.Request
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(tb, err)
		key.Write(append([]byte(path), content...))
		request.Files = append(request.Files, sheet.File{Name: filepath.Base(path), Data: bytes.NewReader(content), Size: int64(len(content))})
	}

	config := defaults(tb)
	url := testenv.FilledDatabaseURL(tb, hex.EncodeToString(key.Sum(nil)), func(ctx context.Context, url string) error {
		config.DatabaseURL, config.Now = url, func() time.Time { return RegisterImportedAt }
		a, err := app.Open(ctx, config)
		if err != nil {
			return err
		}
		report, err := importer.Import(ctx, a.Writer, request)
		if err == nil && report.Refused() > 0 {
			err = fmt.Errorf("%d rows of the register were refused", report.Refused())
		}
		return errors.Join(err, a.Close())
	})
	return func(config *app.Config) { config.DatabaseURL = url }
}
