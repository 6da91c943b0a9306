// Package roles makes the database roles through which other systems read the public views.
package roles

import (
	"context"
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

// Schema is one whose views a role may be given.
type Schema string

// The schemas.
const (
	Provider Schema = "master_provider"
	Sharing  Schema = "gias_sharing"
)

// readable gives the pattern of the views that a role gets. The history views are left out: they filter tables
// that hold private rows, and a reader's own conditions could be run on those rows before the filter.
var readable = map[Schema]string{Provider: `dsi\_%`, Sharing: `vw\_%\_cache\_public`}

// mark is the comment by which we know our own roles, so that we never change the password of another.
const mark = "A read-only role made by gias"

var roleName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,62}$`)

// Create makes a login role that can read the schema's public views and nothing else, and returns its password.
// Given replace and a role that it made before, it replaces the password and the grants. It is for ops.
func Create(ctx context.Context, pool *pgxpool.Pool, name string, schema Schema, replace bool) (password string, err error) {
	if _, err := auth.RequireGroup(ctx, auth.Ops); err != nil {
		return "", err
	}
	if !roleName.MatchString(name) || strings.HasPrefix(name, "pg_") {
		return "", fault.Invalid("name", "A role's name is up to 63 lower-case letters, digits and underscores, and cannot start with pg_.")
	}
	if readable[schema] == "" {
		return "", fault.Invalid("schema", "The schema is either %s or %s.", Provider, Sharing)
	}
	password = rand.Text()
	err = db.InTx(ctx, pool, func(tx pgx.Tx) error {
		statements, err := plan(ctx, tx, name, schema, password, replace)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, strings.Join(statements, ";")); err != nil {
			return fmt.Errorf("create the role, which takes a database user with CREATEROLE: %w", err)
		}
		return auth.Log(ctx, tx, "role.create", name, string(schema))
	})
	return password, err
}

func plan(ctx context.Context, tx pgx.Tx, name string, schema Schema, password string, replace bool) (statements []string, err error) {
	role := pgx.Identifier{name}.Sanitize()
	var comment string
	err = tx.QueryRow(ctx, "select coalesce(shobj_description(oid, 'pg_authid'), '') from pg_roles where rolname = $1", name).Scan(&comment)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		statements = []string{"create role " + role + " login noinherit", fmt.Sprintf("comment on role %s is '%s'", role, mark)}
	case err != nil:
		return nil, fmt.Errorf("look for the role: %w", err)
	case comment != mark:
		return nil, fault.New(fault.Conflict, "The role %s exists, and gias did not make it. Choose another name.", name)
	case !replace:
		return nil, fault.New(fault.Conflict, "The role %s exists. To give it a new password and new grants, ask to replace it.", name)
	}
	var views string
	err = tx.QueryRow(ctx, `
		select string_agg(format('%I.%I', schemaname, viewname), ', ') from pg_views where schemaname = $1 and viewname like $2`,
		schema, readable[schema]).Scan(&views)
	if err != nil {
		return nil, fmt.Errorf("list the views: %w", err)
	}
	verifier, err := scramVerifier(password)
	return append(statements,
		fmt.Sprintf("alter role %s password '%s'", role, verifier),
		fmt.Sprintf("alter role %s set default_transaction_read_only = on", role),
		fmt.Sprintf("revoke all on all tables in schema %s, %s from %s", Provider, Sharing, role),
		fmt.Sprintf("revoke all on schema %s, %s from %s", Provider, Sharing, role),
		fmt.Sprintf("grant usage on schema %s to %s", schema, role),
		fmt.Sprintf("grant select on %s to %s", views, role),
	), err
}

// scramVerifier gives the form in which PostgreSQL stores a password, so that no statement log sees the password.
func scramVerifier(password string) (string, error) {
	const iterations = 4096
	salt := []byte(rand.Text())
	salted, err := pbkdf2.Key(sha256.New, password, salt, iterations, sha256.Size)
	if err != nil {
		return "", err
	}
	key := func(label string) []byte {
		mac := hmac.New(sha256.New, salted)
		mac.Write([]byte(label))
		return mac.Sum(nil)
	}
	stored, encode := sha256.Sum256(key("Client Key")), base64.StdEncoding.EncodeToString
	return fmt.Sprintf("SCRAM-SHA-256$%d:%s$%s:%s", iterations, encode(salt), encode(stored[:]), encode(key("Server Key"))), nil
}
