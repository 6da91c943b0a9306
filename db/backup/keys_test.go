package backup_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
	"github.com/gias-register/gias/workflow/seal"
)

// withSecret backs up a register that holds one private value, and returns its key too.
func withSecret(t *testing.T) (node *apptest.Node, file, key string) {
	t.Helper()
	key, file = seal.NewKey(), filepath.Join(t.TempDir(), "register.zip")
	node = apptest.Start(t, func(config *app.Config) { config.EncryptionKeys = []string{key} })
	email, err := node.Keyring.Seal(register.Governors.Field("email"), "chair@example.org")
	require.NoError(t, err)
	node.Apply(
		// A name is only text, whatever it looks like.
		apptest.Create(register.Establishments, 100001, apptest.Fields{"name": "sealed:0badc0de:AAAA", "status": register.StatusOpen}),
		apptest.Create(register.Governors, 7, apptest.Fields{"urn": "100001", "role": "2", "surname": "sealed:0badc0de:AAAA", "email": email}))
	require.Contains(t, node.Command("backup", file).Stdout, "GIAS_ENCRYPTION_KEYS")
	require.NoFileExists(t, file+".key", "a key from the settings is not ours to copy")
	return node, file, key
}

// machine is the settings of one installation.
type machine []string

func newMachine(t *testing.T) machine {
	t.Helper()
	return machine{"--database-url=", "--data-dir", t.TempDir()}
}

func (m machine) to(args ...string) []string { return slices.Concat(m, args) }
func (m machine) keyFile() string            { return filepath.Join(m[2], "encryption.key") }

func keysIn(t *testing.T, path string) []string {
	t.Helper()
	keys, err := seal.KeyFile(path).Read()
	require.NoError(t, err)
	return keys
}

func TestABackupAndItsKeyAreEnoughOnANewMachine(t *testing.T) {
	t.Parallel()
	_, first, key := withSecret(t)
	old, next := newMachine(t), newMachine(t)
	elsewhere := filepath.Join(t.TempDir(), "kept apart.txt")
	require.NoError(t, os.WriteFile(elsewhere, []byte("\uFEFF"+key+"\r\n"), 0o600)) // As Notepad saves it.

	require.Contains(t, refusal(t, old.to("restore", first)...), "--key")
	require.NoFileExists(t, old.keyFile())
	require.Contains(t, refusal(t, old.to("restore", first, "--key", first)...), "not a key file")
	require.Contains(t, gias(t, old.to("restore", first, "--key", elsewhere)...), "Copied its key", "the refusals left it empty")

	second := filepath.Join(t.TempDir(), "second.zip")
	require.Contains(t, gias(t, old.to("backup", second)...), "store the two apart")
	info, err := os.Stat(second + ".key")
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode())

	gias(t, next.to("user", "list")...) // This machine has made a key of its own.
	own := keysIn(t, next.keyFile())
	gias(t, next.to("restore", second, "--replace")...)
	require.Equal(t, append([]string{key}, own...), keysIn(t, next.keyFile()))
	require.Contains(t, gias(t, next.to("verify")...), "ok      every private value opens")

	require.NoError(t, os.Remove(next.keyFile()))
	require.Contains(t, refusal(t, next.to("serve", "--addr", "127.0.0.1:0")...), next.keyFile())
	require.NoFileExists(t, next.keyFile(), "no key is made over sealed values")

	server := machine{"--database-url", testenv.EmptyDatabaseURL(t)}
	require.Contains(t, gias(t, server.to("restore", second)...), "GIAS_ENCRYPTION_KEYS holds the key that is in "+second+".key")
}

func TestNothingRunsWithoutAKeyThatTheRegisterNeeds(t *testing.T) {
	t.Parallel()
	node, file, key := withSecret(t)
	id := strings.Split(node.Keyring.Prefix(), ":")[1]
	rename(node, "Later")
	require.NoError(t, node.Close())
	keyless := machine{"--database-url", node.Config.DatabaseURL}
	wrong := machine(keyless.to("--encryption-keys", seal.NewKey()))

	for _, command := range [][]string{
		{"serve", "--addr", "127.0.0.1:0"}, {"worker"}, {"verify"}, {"restore", file, "--replace"},
		{"job", "run", "reseal", "--wait"}, {"bulk", file, "--as", "steward@example.org"},
	} {
		for _, m := range []machine{keyless, wrong} {
			require.Contains(t, refusal(t, m.to(command...)...), "whose ID is "+id+".", command)
		}
	}
	require.Contains(t, refusal(t, wrong.to("verify")...), "FAILED  every private value opens: 1 differ, such as email of governor 7")
	gias(t, keyless.to("user", "list")...)
	require.Equal(t, "Later", nameOn(apptest.Start(t, apptest.Beside(node))))

	gias(t, wrong.to("--lost-keys", id, "job", "run", "reseal", "--wait")...)
	gias(t, wrong.to("--lost-keys", id, "verify")...)
	gias(t, wrong.to("--encryption-keys", key, "job", "run", "reseal", "--wait")...) // It has been found.
	gias(t, wrong.to("verify")...)
}

func TestVerifyFindsAValueThatItsKeyCannotOpen(t *testing.T) {
	t.Parallel()
	node, _, _ := withSecret(t)
	_, err := node.Pool.Exec(t.Context(), "update governor set telephone = email")
	require.NoError(t, err)

	output := node.Command("verify")
	require.Contains(t, output.Stdout, "1 differ, such as telephone of governor 7")
	require.Contains(t, output.Stderr, "restore a backup")
}
