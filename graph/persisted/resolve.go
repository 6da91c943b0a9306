package persisted

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/jackc/pgx/v5"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/memo"
)

// The codes of requests that name no operation that they may run.
const (
	NotFound      fault.Code = "PERSISTED_QUERY_NOT_FOUND"
	NotRegistered fault.Code = "OPERATION_NOT_REGISTERED"
)

const (
	automaticBytes    = 16 << 20
	automaticLifetime = 24 * time.Hour
	// registeredKey is the extension under which the resolved operation travels. No client can send its type.
	registeredKey = "registeredOperation"
)

var (
	// Apollo's client knows this message, and answers it by sending the document.
	errNotFound      = fault.New(NotFound, "PersistedQueryNotFound")
	errNotRegistered = fault.New(NotRegistered, "This account may run only its registered operations.")

	hashID = regexp.MustCompile(`^(?:sha256:)?([0-9a-fA-F]{64})$`)
)

// Resolver is the extension that replaces an id with its document, and holds an account to its registered operations.
type Resolver struct {
	registry *Registry
	// automatic holds documents by hash. It favours those in frequent use, so a flood of new ones displaces few.
	automatic memo.Cache[string, string]
}

// NewResolver returns a resolver whose store of automatic queries is empty.
func NewResolver(registry *Registry) *Resolver {
	const entryBytes = 200
	return &Resolver{registry: registry, automatic: otter.Must(&otter.Options[string, string]{
		MaximumWeight:    automaticBytes,
		Weigher:          func(_, document string) uint32 { return uint32(entryBytes + len(document)) },
		ExpiryCalculator: otter.ExpiryAccessing[string, string](automaticLifetime),
	})}
}

// ExtensionName implements [graphql.HandlerExtension].
func (*Resolver) ExtensionName() string { return "PersistedQueries" }

// Validate implements [graphql.HandlerExtension].
func (*Resolver) Validate(graphql.ExecutableSchema) error { return nil }

// MutateOperationParameters implements [graphql.OperationParameterMutator].
func (r *Resolver) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	err := r.resolve(ctx, params)
	if err != nil && fault.CodeOf(err) == fault.Internal {
		slog.ErrorContext(ctx, "finding a registered operation", "error", err)
		err = fault.New(fault.Unavailable, "Registered operations cannot be read at the moment.")
	}
	return gqlerror.WrapIfUnwrapped(err)
}

func (r *Resolver) resolve(ctx context.Context, params *graphql.RawParams) error {
	id, err := idIn(params)
	if err != nil {
		return err
	}
	account := auth.ViewerFrom(ctx).Account
	limited := account != nil && account.RegisteredOnly
	switch {
	case params.Query != "" && limited:
		id = hashOf(params.Query)
	case id == "":
		return nil
	case params.Query != "":
		return r.remember(id, params.Query)
	}

	// An account's own operations come first, so that its usage is counted under their names.
	if account == nil && r.recall(id, params) {
		return nil
	}
	operation, err := r.registry.find(ctx, account, id)
	switch {
	case err != nil:
		return err
	case operation != nil:
		params.Query, params.Extensions = operation.Document, map[string]any{registeredKey: operation}
		return nil
	case limited:
		return errNotRegistered
	case r.recall(id, params):
		return nil
	default:
		return errNotFound
	}
}

// idIn returns a request's documentId or Apollo's hash, if it has either.
func idIn(params *graphql.RawParams) (string, error) {
	if id, ok := params.Extensions["documentId"].(string); ok {
		return id, nil
	}
	given := params.Extensions["persistedQuery"]
	if given == nil {
		return "", nil
	}
	apollo, _ := given.(map[string]any)
	hash, _ := apollo["sha256Hash"].(string)
	if hash == "" || fmt.Sprint(apollo["version"]) != "1" {
		return "", fault.New(fault.BadInput, `persistedQuery must be like {"version": 1, "sha256Hash": "..."}`)
	}
	return hash, nil
}

func hashIn(id string) string {
	if match := hashID.FindStringSubmatch(id); match != nil {
		return strings.ToLower(match[1])
	}
	return ""
}

func (r *Resolver) remember(id, document string) error {
	hash := hashOf(document)
	if hashIn(id) != hash {
		return fault.New(fault.BadInput, "An id that comes with a query must be its SHA-256, which is %s.", hash)
	}
	if len(document) <= maxDocumentBytes {
		// The text may be a small part of a large request, which it would otherwise keep in memory.
		r.automatic.Set(hash, strings.Clone(document))
	}
	return nil
}

func (r *Resolver) recall(id string, params *graphql.RawParams) (found bool) {
	params.Query, found = r.automatic.GetIfPresent(hashIn(id))
	return found
}

// find returns the registered operation that an id means to an account, or to the public for nil.
// It gives nil for another account's, unless that is public, asked for by hash, and the account is not limited.
func (r *Registry) find(ctx context.Context, account *auth.Account, id string) (*Operation, error) {
	var accountID int64
	if account != nil {
		accountID = account.ID
	}
	row, err := dbsqlc.RegisteredOperation{}, pgx.ErrNoRows
	if hash := hashIn(id); hash != "" {
		row, err = r.queries.RegisteredOperationByHash(ctx, dbsqlc.RegisteredOperationByHashParams{Hash: hash, AccountID: accountID})
		if err == nil && account != nil && account.RegisteredOnly && row.AccountID != accountID {
			err = pgx.ErrNoRows
		}
	}
	if errors.Is(err, pgx.ErrNoRows) && account != nil && validAlias.MatchString(id) {
		row, err = r.findOwn(ctx, accountID, id)
	}
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil, nil
	case err != nil:
		return nil, err
	case row.AccountID != accountID:
		return &Operation{Document: row.Document}, nil // Its name is for its owner to know.
	default:
		return operationOf(row), nil
	}
}

// ParseID reads NAME@VERSION, or NAME, for which the version is 0.
func ParseID(id string) (name string, version int, ok bool) {
	name, suffix, versioned := strings.Cut(id, "@")
	n, err := strconv.ParseUint(suffix, 10, 31)
	return name, int(n), !versioned || (err == nil && n > 0)
}

func (r *Registry) findOwn(ctx context.Context, accountID int64, id string) (dbsqlc.RegisteredOperation, error) {
	if name, version, ok := ParseID(id); ok {
		row, err := r.queries.RegisteredOperationByName(ctx, dbsqlc.RegisteredOperationByNameParams{AccountID: accountID, Name: name, Version: int32(version)})
		if !errors.Is(err, pgx.ErrNoRows) {
			return row, err
		}
	}
	return r.queries.RegisteredOperationByAlias(ctx, dbsqlc.RegisteredOperationByAliasParams{AccountID: accountID, Alias: id})
}
