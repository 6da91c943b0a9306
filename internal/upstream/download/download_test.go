package download_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream/download"
)

var (
	today   = time.Date(2026, time.March, 1, 6, 0, 0, 0, time.UTC)
	content = "URN,Name\r\n" + strings.Repeat("100001,Oak School\r\n", 1000)
)

// latest downloads from a server that has every file, except where odd answers for one.
func latest(t *testing.T, odd map[string]http.HandlerFunc) ([]download.File, string, error) {
	t.Helper()
	mux := http.NewServeMux()
	mux.HandleFunc("/edubase/downloads/public/", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, content) })
	for name, handler := range odd {
		mux.HandleFunc("/edubase/downloads/public/"+name+".csv", handler)
	}
	server := httptest.NewServer(mux)
	defer server.Close()

	dir := t.TempDir()
	config := download.Config{BaseURL: server.URL, RetryWait: time.Microsecond, MaxBytes: 1 << 20, Logger: slog.New(slog.DiscardHandler)}
	files, err := download.Latest(t.Context(), config, today, dir)
	return files, dir, err
}

func breakOff(w http.ResponseWriter, _ *http.Request) {
	_, _ = io.WriteString(w, content[:9000])
	panic(http.ErrAbortHandler)
}

func TestFallsBackADayAndRetriesFromScratch(t *testing.T) {
	var attempts atomic.Int32
	files, _, err := latest(t, map[string]http.HandlerFunc{
		"edubasealldata20260301":    http.NotFound,
		"allgroupsdata20260301":     func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "\n<!DOCTYPE html>") },
		"governancealldata20260301": http.NotFound,
		"governancealldata20260228": http.NotFound,
		"alllinksdata20260301": func(w http.ResponseWriter, r *http.Request) {
			switch attempts.Add(1) {
			case 1:
				w.WriteHeader(http.StatusBadGateway)
			case 2:
				breakOff(w, r)
			default:
				_, _ = io.WriteString(w, content)
			}
		},
	})
	require.NoError(t, err)

	days := map[string]int{}
	for _, file := range files {
		days[file.Name] = file.Day.Day()
		saved, err := os.ReadFile(file.Path)
		require.NoError(t, err)
		require.Equal(t, content, string(saved))
		require.EqualValues(t, len(content), file.Size)
	}
	require.Equal(t, map[string]int{
		"edubasealldata": 28, "allgroupsdata": 28, "alllinksdata": 1,
		"edubaseallchildrencentre": 1, "links_edubasealldata": 1, "links_edubaseallchildrencentre": 1,
	}, days)
}

func TestFailuresLeaveNothingBehind(t *testing.T) {
	for cause, handler := range map[string]http.HandlerFunc{
		"no alllinksdata for 2026-03-01 or the day before": http.NotFound,
		"gave up after attempt 5: unexpected EOF":          breakOff,
		"attempt 5: the server answered 500":               func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) },
		"csv: the server answered 403":                     func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) },
		"larger than the limit":                            func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, strings.Repeat(content, 60)) },
	} {
		_, dir, err := latest(t, map[string]http.HandlerFunc{"alllinksdata20260301": handler, "alllinksdata20260228": handler})
		require.ErrorContains(t, err, cause)
		require.NotEqual(t, fault.Internal, fault.CodeOf(err))
		left, err := os.ReadDir(dir)
		require.NoError(t, err)
		require.Empty(t, left)
	}
}

func TestThereIsNoDefaultAddress(t *testing.T) {
	_, err := download.Latest(t.Context(), download.Config{}, today, t.TempDir())
	require.ErrorContains(t, err, "set the address")
}
