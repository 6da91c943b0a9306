package resolvers

import (
	"context"
	"encoding/base64"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/gias-register/gias/graph/operation"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

func (queryResolver) Revision(ctx context.Context) (int, error) {
	snapshot := operation.Snapshot(ctx)
	snapshot.DependOnEverything()
	return snapshot.Revision(), nil
}

func (r queryResolver) Node(ctx context.Context, id string) (register.Record, error) {
	nodes, err := r.Nodes(ctx, []string{id}, nil, nil)
	if err != nil {
		return nil, err
	}
	return nodes[0], nil
}

func (queryResolver) Nodes(ctx context.Context, ids []string, atRevision *int, asOf *time.Time) ([]register.Record, error) {
	if err := checkKeyCount("ids", len(ids)); err != nil {
		return nil, err
	}
	keys := map[string][]int{}
	for _, id := range ids {
		kind, key, err := parseGlobalID(id)
		if err != nil {
			return nil, err
		}
		keys[kind] = append(keys[kind], key)
	}
	snapshot, err := snapshotAt(ctx, atRevision, asOf)
	if err != nil {
		return nil, err
	}
	found := map[string]register.Record{}
	err = errors.Join(
		findNodes(found, register.Establishments, keys, snapshot.Establishments),
		findNodes(found, register.Groups, keys, snapshot.Groups),
		findNodes(found, register.Governors, keys, snapshot.Governors))
	nodes := make([]register.Record, len(ids))
	for i, id := range ids {
		nodes[i] = found[id]
	}
	return nodes, err
}

func findNodes[T any, P interface {
	*T
	register.Record
}](found map[string]register.Record, table *register.Table, keys map[string][]int, load func([]int) ([]P, error)) error {
	records, err := load(keys[table.Type])
	for i, record := range records {
		if record != nil {
			found[globalID(table, keys[table.Type][i])] = record
		}
	}
	return err
}

func globalID(table *register.Table, key int) string {
	return base64.RawURLEncoding.EncodeToString([]byte(table.Type + ":" + strconv.Itoa(key)))
}

func parseGlobalID(id string) (kind string, key int, err error) {
	decoded, _ := base64.RawURLEncoding.DecodeString(id)
	kind, number, _ := strings.Cut(string(decoded), ":")
	if key, err = strconv.Atoi(number); err != nil {
		return "", 0, fault.Invalid("id", "%q is not a global id; take one from a record's id field", id)
	}
	return kind, key, nil
}
