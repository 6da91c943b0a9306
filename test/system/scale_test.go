package system_test

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gomodule/redigo/redis"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/test/testenv"
)

func TestReadsFromALaggingReplicaAreRightForTheirRevision(t *testing.T) {
	t.Parallel()
	primary := newDatabase(t)
	in := install(t, urlAt(primary.addr), "REDIS_URL="+testenv.Redis(t).URL)
	token, standby := in.steward(), primary.newStandby()
	writer, reader := in.serve(), in.with("READ_DATABASE_URL="+urlAt(standby.addr), "GIAS_NO_WORKERS=true").serve()
	urn := writer.schools(1)[0]
	first := writer.mustRename(token, urn, "first")
	reader.mustPost(`{ revision }`, nil, atLeast(first)...)

	require.NoError(t, standby.exec("select pg_wal_replay_pause()"))
	second := reader.mustRename(token, urn, "second")
	require.Equal(t, nameWith("second"), nameIn(writer.school(urn, atLeast(second)...))) // So Redis holds an entry of the newer revision.

	behind := reader.school(urn)
	require.Equal(t, first, revisionOf(behind))
	require.Equal(t, nameWith("first"), nameIn(behind))
	require.Equal(t, http.StatusServiceUnavailable, reader.school(urn, atLeast(second)...).Status)

	require.NoError(t, standby.exec("select pg_wal_replay_resume()"))
	require.Equal(t, nameWith("second"), nameIn(reader.school(urn, atLeast(second)...)))
}

func TestEverythingWorksThroughPgBouncer(t *testing.T) {
	t.Parallel()
	in := install(t, newDatabase(t).behindPgBouncer(20), "GIAS_POLL_ONLY=true")
	token, writer, reader := in.steward(), in.serve(), in.serve()
	for _, urn := range writer.schools(5) {
		word := newWord()
		require.Equal(t, nameWith(word), nameIn(reader.school(urn, atLeast(writer.mustRename(token, urn, word))...)))
	}
	in.run("job", "run", "refresh", "--wait")
	in.run("verify", "--node", "http://"+reader.addr)
	require.NotContains(t, writer.Output()+reader.Output(), "ERROR")
}

func write(t *testing.T, dir, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	require.NoError(t, os.WriteFile(path, content, 0o644))
	return path
}

// requireShared checks that one node finds in Redis what another put there.
func requireShared(t *testing.T, in installation) {
	t.Helper()
	first, second := in.serve(), in.serve()
	urns := first.schools(50)
	require.Eventually(t, func() bool {
		// A new key each time, as one that missed is in memory from then on.
		query := fmt.Sprintf(`{ establishment(urn: %d) { links { urn } } }`, pick(urns))
		return succeeded(first.post(query, nil)) && succeeded(second.post(query, nil)) &&
			second.metric(`gias_cache_lookups_total{result="hit",tier="redis"}`) > 0
	}, patience, 10*tick)
}

func TestRedisOverTLS(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its certificate authorities from SSL_CERT_FILE")
	}
	t.Parallel()
	lender := httptest.NewTLSServer(nil) // Its certificate is for loopback.
	lender.Close()
	secret, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	dir, addr := t.TempDir(), testenv.FreeAddr(t)
	certificate := write(t, dir, "cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))
	key := write(t, dir, "key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret}))
	testenv.StartProcess(t, exec.Command("redis-server", "--bind", "127.0.0.1", "--port", "0", "--tls-port", portOf(addr), "--save", "",
		"--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no", "--requirepass", "sesame"), addr)

	requireShared(t, install(t, testenv.DatabaseURL(t), "REDIS_URL=rediss://:sesame@"+addr, "SSL_CERT_FILE="+certificate))
}

func TestRedisThroughSentinelAcrossAFailover(t *testing.T) {
	t.Parallel()
	master, heir, addr := testenv.Redis(t), testenv.Redis(t), testenv.FreeAddr(t)
	master.MustDo("CONFIG", "SET", "repl-diskless-sync", "no") // It waits 5 s for more replicas.
	heir.MustDo("REPLICAOF", "127.0.0.1", portOf(master.Addr))
	require.Eventually(t, func() bool {
		info, _ := redis.String(heir.Do("INFO", "replication"))
		return strings.Contains(info, "master_link_status:up")
	}, patience, tick)
	config := write(t, t.TempDir(), "sentinel.conf", fmt.Appendf(nil,
		"bind 127.0.0.1\nport %s\nsentinel monitor gias 127.0.0.1 %s 1\nsentinel down-after-milliseconds gias 2000\n",
		portOf(addr), portOf(master.Addr)))
	testenv.StartProcess(t, exec.Command("redis-server", config, "--sentinel"), addr)

	gone := testenv.FreeAddr(t)
	in := install(t, testenv.DatabaseURL(t), "REDIS_URL=redis://"+gone+"?master_name=gias&addr="+addr)
	requireShared(t, in)
	n := in.serve()

	master.Stop()
	require.Eventually(t, func() bool { _, err := heir.Do("FLUSHALL"); return err == nil }, patience, tick, "no replica takes writes")
	urns := n.schools(50)
	require.Eventually(t, func() bool {
		return succeeded(n.school(pick(urns))) && len(heir.Keys("*")) > 0
	}, patience, 10*tick)
}
