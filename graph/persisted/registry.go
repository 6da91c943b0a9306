// Package persisted lets clients call GraphQL operations by id: those that partners register,
// and those that anyone leaves in a bounded store.
package persisted

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

const (
	// MaxOperations is how many versions, of all its operations, an account may have.
	MaxOperations    = 2000
	maxDocumentBytes = 100 << 10
	maxNameLength    = 200
)

var (
	errTooMany = fault.New(fault.LimitExceeded, "An account can have %d registered operations, versions included. Remove some first.", MaxOperations)
	validAlias = regexp.MustCompile(`^[!-~]{1,200}$`)
)

// Operation is one version of a registered operation.
type Operation struct {
	Name     string
	Version  int
	Document string
	Hash     string
	// Aliases are the ids that manifests gave it.
	Aliases   []string
	Cost      int
	IsPublic  bool
	CreatedAt time.Time
	// Email is the account's, in a list that spans accounts.
	Email string
}

// DocumentID returns the id that means this version alone.
func (o *Operation) DocumentID() string { return fmt.Sprintf("%s@%d", o.Name, o.Version) }

func operationOf(row dbsqlc.RegisteredOperation) *Operation {
	return &Operation{
		Name: row.Name, Version: int(row.Version), Document: row.Document, Hash: row.Hash, Aliases: row.Aliases,
		Cost: int(row.Cost), IsPublic: row.IsPublic, CreatedAt: row.CreatedAt,
	}
}

func hashOf(document string) string {
	sum := sha256.Sum256([]byte(document))
	return hex.EncodeToString(sum[:])
}

// Registry holds the registered operations.
type Registry struct {
	pool     *pgxpool.Pool
	queries  *dbsqlc.Queries
	accounts *auth.Service
	schema   *ast.Schema
	uses     deprecatedUses
}

// NewRegistry returns a registry of operations on the schema.
func NewRegistry(pool *pgxpool.Pool, accounts *auth.Service, schema *ast.Schema) *Registry {
	return &Registry{pool: pool, queries: dbsqlc.New(pool), accounts: accounts, schema: schema, uses: deprecatedUses{pending: map[use]int64{}}}
}

// Options say how operations are registered.
type Options struct {
	// IsPublic lets anyone call them by hash.
	IsPublic bool `json:"isPublic"`
	// Replace lets IsPublic change those that are already registered.
	Replace bool `json:"replace"`
}

// Register adds the operations in the sources to an account, or else joins every fault and adds none.
// It is for a partner, and for those who manage the account.
func (r *Registry) Register(ctx context.Context, email string, sources []Source, options Options) (saved []*Operation, err error) {
	account, err := r.editable(ctx, email)
	if err != nil {
		return nil, err
	}
	rows, err := r.prepare(sources)
	if err != nil {
		return nil, err
	}
	err = db.InTx(ctx, r.pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		if _, err := queries.AccountLock(ctx, account.Email); err != nil {
			return fmt.Errorf("lock an account: %w", err)
		}
		for _, row := range rows {
			row.AccountID, row.IsPublic = account.ID, options.IsPublic
			operation, err := save(ctx, queries, row, options.Replace)
			if err != nil {
				return err
			}
			saved = append(saved, operation)
		}
		count, err := queries.RegisteredOperationsCount(ctx, account.ID)
		if err != nil {
			return fmt.Errorf("count operations: %w", err)
		}
		if count > MaxOperations {
			return errTooMany
		}
		return auth.Log(ctx, tx, "operations.register", account.Email, fmt.Sprintf("%d in all", count))
	})
	if err != nil {
		return nil, err
	}
	return saved, nil
}

func (r *Registry) prepare(sources []Source) ([]dbsqlc.RegisteredOperationSaveParams, error) {
	candidates, err := readSources(sources)
	switch {
	case err != nil:
		return nil, err
	case len(candidates) == 0:
		return nil, fault.Invalid("sources", "The sources hold no operation.")
	case len(candidates) > MaxOperations:
		return nil, errTooMany
	}
	rows, faults := make([]dbsqlc.RegisteredOperationSaveParams, len(candidates)), make([]error, len(candidates))
	hashes := map[string]string{}
	for i, c := range candidates {
		rows[i], faults[i] = c.prepare(r.schema)
		// A manifest may hold several versions of a name, since its clients call them by id.
		if earlier, seen := hashes[c.name]; seen && c.alias == "" && earlier != rows[i].Hash {
			faults[i] = c.fault("another operation in the sources has this name")
		}
		hashes[c.name] = rows[i].Hash
	}
	return rows, errors.Join(faults...)
}

func (c candidate) prepare(schema *ast.Schema) (dbsqlc.RegisteredOperationSaveParams, error) {
	row := dbsqlc.RegisteredOperationSaveParams{Name: c.name, Document: c.document, Hash: hashOf(c.document), Aliases: []string{}}
	switch {
	case len(c.document) > maxDocumentBytes:
		return row, c.tooLong()
	case len(c.name) > maxNameLength || (c.alias != "" && !validAlias.MatchString(c.alias)):
		return row, c.fault("a name or an id is at most %d characters, with no spaces", maxNameLength)
	}
	if c.alias != "" && c.alias != row.Hash {
		row.Aliases = []string{c.alias}
	}
	_, cost, problems := examine(schema, c.document)
	faults := make([]error, len(problems))
	for i, problem := range problems {
		faults[i] = c.fault("%s", problem)
	}
	row.Cost = int32(cost)
	return row, errors.Join(faults...)
}

func (c candidate) tooLong() error {
	return c.fault("the operation and its fragments are longer than %d bytes", maxDocumentBytes)
}

func save(ctx context.Context, queries *dbsqlc.Queries, row dbsqlc.RegisteredOperationSaveParams, replace bool) (*Operation, error) {
	for _, alias := range row.Aliases {
		holder, err := queries.RegisteredOperationByAlias(ctx, dbsqlc.RegisteredOperationByAliasParams{AccountID: row.AccountID, Alias: alias})
		if err != nil && !errors.Is(err, pgx.ErrNoRows) {
			return nil, fmt.Errorf("look up an id: %w", err)
		}
		if err == nil && holder.Hash != row.Hash {
			return nil, fault.New(fault.Conflict, "The id %s already means %s, which is a different document.", alias, operationOf(holder).DocumentID())
		}
	}
	known, err := queries.RegisteredOperationByHash(ctx, dbsqlc.RegisteredOperationByHashParams{AccountID: row.AccountID, Hash: row.Hash})
	if err != nil && !errors.Is(err, pgx.ErrNoRows) {
		return nil, fmt.Errorf("look up a document: %w", err)
	}
	if known.AccountID == row.AccountID && known.IsPublic != row.IsPublic && !replace {
		audience := map[bool]string{true: "public", false: "private"}[known.IsPublic]
		return nil, fault.New(fault.Conflict, "%s is already registered, as %s. To change that, ask to replace it.", operationOf(known).DocumentID(), audience)
	}
	stored, err := queries.RegisteredOperationSave(ctx, row)
	if err != nil {
		return nil, fmt.Errorf("save an operation: %w", err)
	}
	return operationOf(stored), nil
}

// Remove removes one version of an operation or, for 0, all. Who may is as for Register.
func (r *Registry) Remove(ctx context.Context, email, name string, version int) (versions []int, err error) {
	account, err := r.editable(ctx, email)
	if err != nil {
		return nil, err
	}
	err = db.InTx(ctx, r.pool, func(tx pgx.Tx) error {
		removed, err := dbsqlc.New(tx).RegisteredOperationsRemove(ctx, dbsqlc.RegisteredOperationsRemoveParams{
			AccountID: account.ID, Name: name, Version: int32(version),
		})
		if err != nil {
			return fmt.Errorf("remove an operation: %w", err)
		}
		if len(removed) == 0 {
			return fault.New(fault.NotFound, "%s has no such registered operation.", account.Email)
		}
		for _, version := range removed {
			versions = append(versions, int(version))
		}
		return auth.Log(ctx, tx, "operations.remove", account.Email, fmt.Sprint(name, " ", versions))
	})
	return versions, err
}

// editable does not let a limited account change its own list, or a stolen token could lift the limit.
func (r *Registry) editable(ctx context.Context, email string) (*auth.Account, error) {
	viewer, err := auth.RequireGroup(ctx, auth.Partner, auth.Ops, auth.BackOffice)
	if err != nil {
		return nil, err
	}
	if viewer.Account != nil && viewer.Account.RegisteredOnly {
		return nil, fault.New(fault.Forbidden, "This account is limited to its registered operations, so ops must change them.")
	}
	return r.accounts.Account(ctx, email)
}

// Of returns an account's operations, by name and version, to its owner and its managers.
func (r *Registry) Of(ctx context.Context, account *auth.Account) ([]*Operation, error) {
	if err := auth.RequireOwnerOrManager(ctx, account); err != nil {
		return nil, err
	}
	return r.list(ctx, account.ID)
}

// list returns one account's operations or, for 0, those of every enabled account.
func (r *Registry) list(ctx context.Context, accountID int64) ([]*Operation, error) {
	rows, err := r.queries.RegisteredOperationsList(ctx, accountID)
	if err != nil {
		return nil, fmt.Errorf("list operations: %w", err)
	}
	operations := make([]*Operation, len(rows))
	for i, row := range rows {
		operations[i] = operationOf(row.RegisteredOperation)
		operations[i].Email = row.Email
	}
	return operations, nil
}
