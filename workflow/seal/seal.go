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
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/db/sealed"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

const keySize = 32

// Keyring seals with its first key, and opens with any. The zero value has no keys.
type Keyring struct {
	prefix    string
	digestKey []byte
	ciphers   map[string]cipher.AEAD
	// lost holds the prefixes of the keys that are given up.
	lost []string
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
		prefix := prefixOf(hex.EncodeToString(mac(key, []byte("id"))[:4]))
		if ring.ciphers[prefix], err = cipher.NewGCMWithRandomNonce(block); err != nil {
			return nil, err
		}
		if i == 0 {
			ring.prefix, ring.digestKey = prefix, mac(key, []byte("digest"))
		}
	}
	return ring, nil
}

// GiveUp names keys that are lost for good, by their IDs. Call it before the ring is shared.
func (k *Keyring) GiveUp(ids ...string) {
	for _, id := range ids {
		k.lost = append(k.lost, prefixOf(strings.TrimSpace(id)))
	}
}

// IsLost reports whether a stored value needs a key that has been given up.
func (k *Keyring) IsLost(stored string) bool {
	return slices.ContainsFunc(k.lost, func(prefix string) bool { return strings.HasPrefix(stored, prefix) && k.ciphers[prefix] == nil })
}

// Missing returns those of the IDs whose keys are neither in the ring nor given up.
func (k *Keyring) Missing(ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return k.ciphers[prefixOf(id)] != nil || k.IsLost(prefixOf(id)) })
}

// Require returns a fault, with the remedy, if any of the keys is missing.
func (k *Keyring) Require(ids []string, remedy string) error {
	missing := k.Missing(ids)
	if len(missing) == 0 {
		return nil
	}
	return fault.New(fault.Unavailable, "governors' private values were encrypted with a key that gias does not have, whose ID is %s.\n%s\n"+
		"If it is lost for good, add the ID to GIAS_LOST_KEYS, and its values will be withheld.", strings.Join(missing, " and "), remedy)
}

func prefixOf(id string) string { return sealed.Marker + id + ":" }

// CanSeal reports whether there is a key.
func (k *Keyring) CanSeal() bool { return k.prefix != "" }

// Prefix begins every value that the newest key has sealed.
func (k *Keyring) Prefix() string { return k.prefix }

// Seal returns a field's text as it is stored. It changes only the text of a sealed field.
func (k *Keyring) Seal(field *register.Field, text string) (string, error) {
	if !field.Sealed || text == "" {
		return text, nil
	}
	if !k.CanSeal() {
		return "", fault.New(fault.Unavailable, "private values cannot be stored until GIAS_ENCRYPTION_KEYS is set")
	}
	return k.prefix + base64.RawStdEncoding.EncodeToString(k.ciphers[k.prefix].Seal(nil, nil, []byte(text), []byte(field.Name))), nil
}

// Open undoes [Keyring.Seal].
func (k *Keyring) Open(field *register.Field, stored string) (string, error) {
	if !field.Sealed || stored == "" {
		return stored, nil
	}
	payload := strings.LastIndexByte(stored, ':') + 1
	aead := k.ciphers[stored[:payload]]
	if aead == nil {
		return "", fault.New(fault.Unavailable, "a private value was encrypted with a key that is not in GIAS_ENCRYPTION_KEYS")
	}
	box, err := base64.RawStdEncoding.DecodeString(stored[payload:])
	if err != nil {
		return "", fmt.Errorf("decode a stored %s: %w", field.Name, err)
	}
	text, err := aead.Open(nil, nil, box, []byte(field.Name))
	if err != nil {
		return "", fmt.Errorf("decrypt a stored %s: %w", field.Name, err)
	}
	return string(text), nil
}

// Reseal returns a stored value under the newest key, or as it is if its own key is given up.
func (k *Keyring) Reseal(field *register.Field, stored string) (string, error) {
	if k.IsLost(stored) {
		return stored, nil
	}
	text, err := k.Open(field, stored)
	if err != nil {
		return "", err
	}
	return k.Seal(field, text)
}

// Digest returns a fingerprint of data from which a private value in it cannot be guessed.
func (k *Keyring) Digest(data []byte) []byte { return mac(k.digestKey, data) }

func mac(key, data []byte) []byte {
	hash := hmac.New(sha256.New, key)
	hash.Write(data)
	return hash.Sum(nil)
}
