package seal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/gias-register/gias/internal/base/fault"
)

// maxKeyFile is room for a thousand keys.
const maxKeyFile = 64 << 10

// KeyFile is the path of a file that holds keys as GIAS_ENCRYPTION_KEYS does: the newest first, with commas between.
type KeyFile string

// Read returns the file's keys, or none if there is no such file.
func (f KeyFile) Read() ([]string, error) {
	info, err := os.Stat(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var text []byte
	if err == nil && info.Size() <= maxKeyFile {
		text, err = os.ReadFile(string(f))
	}
	if err != nil {
		return nil, fmt.Errorf("read the encryption key: %w", err)
	}
	keys := strings.FieldsFunc(string(text), func(r rune) bool { return r == ',' || r == '\uFEFF' || unicode.IsSpace(r) })
	if _, err := NewKeyring(keys...); err != nil || len(keys) == 0 {
		return nil, fault.New(fault.BadInput, "%s is not a key file, which is plain text with keys of %d bytes in base64", f, keySize)
	}
	return keys, nil
}

// Create makes the file with a new key, unless there is one by now, and returns what it holds.
func (f KeyFile) Create() ([]string, error) {
	// A link never replaces a file, so commands that start together agree on one key.
	if err := f.write([]string{NewKey()}, os.Link); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	return f.Read()
}

// Add puts keys first in the file. It keeps any others, which some backup may need.
func (f KeyFile) Add(keys []string) error {
	others, err := f.Read()
	if err != nil {
		return err
	}
	others = slices.DeleteFunc(others, func(key string) bool { return slices.Contains(keys, key) })
	return f.write(slices.Concat(keys, others), os.Rename)
}

// write makes the file appear whole, and its owner's alone.
func (f KeyFile) write(keys []string, put func(draft, path string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(string(f)), ".key")
	if err == nil {
		defer os.Remove(draft.Name())
		_, err = draft.WriteString(strings.Join(keys, ",") + "\n")
		err = errors.Join(err, draft.Sync(), draft.Close())
	}
	if err == nil {
		err = put(draft.Name(), string(f))
	}
	if err != nil {
		return fmt.Errorf("write the encryption key to %s: %w", f, err)
	}
	return nil
}
