// Package seal encrypts governors' private values for storage.
//
// A sealed value is "sealed:KEY-ID:BASE64", where the payload is AES-256-GCM with a random nonce, and
// the field's name is its additional data.
package seal

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

const (
	marker  = "sealed:"
	keySize = 32
)

// Keyring seals with its first key, and opens with any. The zero value has no keys.
type Keyring struct {
	prefix    string
	digestKey []byte
	ciphers   map[string]cipher.AEAD
}

// NewKey returns a random key, in the form that [NewKeyring] takes.
func NewKey() string {
	key := make([]byte, keySize)
	_, _ = rand.Read(key) // It never fails.
	return base64.StdEncoding.EncodeToString(key)
}

// NewKeyring reads keys of 32 bytes in base64, the newest first.
func NewKeyring(keys ...string) (*Keyring, error) {
	ring := &Keyring{ciphers: map[string]cipher.AEAD{}}
	for i, text := range keys {
		key, err := base64.StdEncoding.DecodeString(strings.TrimSpace(text))
		if err != nil || len(key) != keySize {
			return nil, fmt.Errorf("encryption key %d is not %d bytes in base64, as `openssl rand -base64 32` prints", i+1, keySize)
		}
		block, err := aes.NewCipher(key)
		if err != nil {
			return nil, err
		}
		prefix := marker + hex.EncodeToString(mac(key, []byte("id"))[:4]) + ":"
		if ring.ciphers[prefix], err = cipher.NewGCMWithRandomNonce(block); err != nil {
			return nil, err
		}
		if i == 0 {
			ring.prefix, ring.digestKey = prefix, mac(key, []byte("digest"))
		}
	}
	return ring, nil
}

// KeyFile returns the key in the file at path, which it first makes if there is none.
func KeyFile(path string) (string, error) {
	key, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return string(key), err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".key")
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(NewKey() + "\n")
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return "", err
	}
	// A link never replaces a file, so commands that start together agree on one key.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	key, err = os.ReadFile(path)
	return string(key), err
}

// CanSeal reports whether there is a key.
func (k *Keyring) CanSeal() bool { return k.prefix != "" }

// Prefix begins every value that the newest key has sealed.
func (k *Keyring) Prefix() string { return k.prefix }

// Seal returns a field's text as it is stored. It changes only the text of a private field.
func (k *Keyring) Seal(field *register.Field, text string) (string, error) {
	if !field.Private || text == "" {
		return text, nil
	}
	if !k.CanSeal() {
		return "", fault.New(fault.Unavailable, "private values cannot be stored until GIAS_ENCRYPTION_KEYS is set")
	}
	return k.prefix + base64.RawStdEncoding.EncodeToString(k.ciphers[k.prefix].Seal(nil, nil, []byte(text), []byte(field.Name))), nil
}

// Open undoes [Keyring.Seal].
func (k *Keyring) Open(field *register.Field, stored string) (string, error) {
	if !field.Private || stored == "" {
		return stored, nil
	}
	payload := strings.LastIndexByte(stored, ':') + 1
	aead := k.ciphers[stored[:payload]]
	if aead == nil {
		return "", fault.New(fault.Unavailable, "a private value was encrypted with a key that is not in GIAS_ENCRYPTION_KEYS")
	}
	sealed, err := base64.RawStdEncoding.DecodeString(stored[payload:])
	if err != nil {
		return "", fmt.Errorf("decode a stored %s: %w", field.Name, err)
	}
	text, err := aead.Open(nil, nil, sealed, []byte(field.Name))
	if err != nil {
		return "", fmt.Errorf("decrypt a stored %s: %w", field.Name, err)
	}
	return string(text), nil
}

// Digest returns a fingerprint of data from which a private value in it cannot be guessed.
func (k *Keyring) Digest(data []byte) []byte { return mac(k.digestKey, data) }

func mac(key, data []byte) []byte {
	hash := hmac.New(sha256.New, key)
	hash.Write(data)
	return hash.Sum(nil)
}
