package cache

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/gomodule/redigo/redis"

	"github.com/gias-register/gias/internal/read/ledger"
)

// Each calls visit with batches of the namespace's entries of one kind, by id. Unlike Get, it reports a failure.
func (r *Redis) Each(ctx context.Context, namespace string, kind ledger.Kind, visit func(map[int]Entry) error) error {
	prefix := fmt.Sprintf("%s%d:", namespace, kind)
	return r.scan(ctx, prefix, func(conn redis.Conn, names []string) error {
		values, err := getAll(ctx, conn, names)
		if err != nil {
			return err
		}
		entries := make(map[int]Entry, len(names))
		for i, value := range values {
			var entry Entry
			id, err := strconv.Atoi(strings.TrimPrefix(names[i], prefix))
			if value != nil && err == nil && json.Unmarshal(value, &entry) == nil {
				entries[id] = entry
			}
		}
		return visit(entries)
	})
}

// Clear deletes every key that begins with prefix, and returns how many there were.
func (r *Redis) Clear(ctx context.Context, prefix string) (deleted int, err error) {
	err = r.scan(ctx, prefix, func(conn redis.Conn, names []string) error {
		deleted += len(names)
		_, err := redis.DoContext(conn, ctx, "UNLINK", redis.Args{}.AddFlat(names)...)
		return err
	})
	if err != nil {
		return deleted, fmt.Errorf("clear Redis: %w", err)
	}
	return deleted, nil
}

func (r *Redis) scan(ctx context.Context, prefix string, visit func(conn redis.Conn, names []string) error) error {
	if r == nil {
		return nil
	}
	conn, err := r.pool.GetContext(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	for cursor := "0"; ; {
		var names []string
		reply, err := redis.Values(redis.DoContext(conn, ctx, "SCAN", cursor, "MATCH", prefix+"*", "COUNT", 1000))
		if err == nil {
			_, err = redis.Scan(reply, &cursor, &names)
		}
		if err == nil && len(names) > 0 {
			err = visit(conn, names)
		}
		if err != nil || cursor == "0" {
			return err
		}
	}
}
