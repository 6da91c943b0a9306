// Package cache holds the tier of records that nodes share in Redis, and counts the hits of every tier.
package cache

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/gomodule/redigo/redis"

	"github.com/gias-register/gias/internal/read/ledger"
	"github.com/gias-register/gias/internal/register"
)

const (
	// redisTimeout is short because PostgreSQL can answer instead.
	redisTimeout = 250 * time.Millisecond
	// redisRest is how long Redis is left alone after a failure, so that an outage slows few requests.
	redisRest = 2 * time.Second
	// redisLifetime clears out entries that nothing asks for any more.
	redisLifetime = 24 * time.Hour
)

// Entry is what Redis holds for a key: records as canonical text, and when they were read.
type Entry struct {
	ReadAt  int               `json:"readAt"`
	Records []register.Values `json:"records"`
}

// Redis is the tier that nodes share. Its failures are logged and read as misses.
// A nil *Redis holds nothing.
type Redis struct {
	pool      *redis.Pool
	restUntil atomic.Int64
}

// OpenRedis returns the tier at url, or nil if url is empty. It does not wait for Redis to answer.
func OpenRedis(url string) (*Redis, error) {
	if url == "" {
		return nil, nil
	}
	pool, err := newRedisPool(url)
	if err != nil {
		return nil, err
	}
	return &Redis{pool: pool}, nil
}

// Pool returns the connections, for other uses than caching, or nil if there are none.
func (r *Redis) Pool() *redis.Pool {
	if r == nil {
		return nil
	}
	return r.pool
}

// Close releases the connections.
func (r *Redis) Close() error {
	if r == nil {
		return nil
	}
	return r.pool.Close()
}

// Get returns the entries that the namespace holds for the keys.
func (r *Redis) Get(ctx context.Context, namespace string, keys []ledger.Key) map[ledger.Key]Entry {
	found := map[ledger.Key]Entry{}
	r.try(ctx, func(ctx context.Context, conn redis.Conn) error {
		names := make([]string, len(keys))
		for i, key := range keys {
			names[i] = nameOf(namespace, key)
		}
		values, err := getAll(ctx, conn, names)
		for i, value := range values {
			var entry Entry
			if value != nil && json.Unmarshal(value, &entry) == nil {
				found[keys[i]] = entry
			}
		}
		return err
	})
	return found
}

// Set stores entries in the namespace.
func (r *Redis) Set(ctx context.Context, namespace string, entries map[ledger.Key]Entry) {
	r.try(ctx, func(ctx context.Context, conn redis.Conn) error {
		var commands []redis.Args
		for key, entry := range entries {
			encoded, err := json.Marshal(entry)
			if err != nil {
				return err
			}
			commands = append(commands, redis.Args{nameOf(namespace, key), encoded, "EX", int(redisLifetime.Seconds())})
		}
		return setAll(ctx, conn, commands)
	})
}

func (r *Redis) try(ctx context.Context, call func(context.Context, redis.Conn) error) {
	if r == nil || time.Now().UnixNano() < r.restUntil.Load() {
		return
	}
	limited, cancel := context.WithTimeout(ctx, redisTimeout)
	defer cancel()
	conn, err := r.pool.GetContext(limited)
	if err == nil {
		defer conn.Close()
		err = call(limited, conn)
	}
	if err != nil && ctx.Err() == nil {
		r.restUntil.Store(time.Now().Add(redisRest).UnixNano())
		slog.WarnContext(ctx, "reading without Redis for now", "error", err)
	}
}

// getAll returns nil for each name that has no value.
func getAll(ctx context.Context, conn redis.Conn, names []string) ([][]byte, error) {
	return redis.ByteSlices(redis.DoContext(conn, ctx, "MGET", redis.Args{}.AddFlat(names)...))
}

// setAll makes one round trip for all the commands.
func setAll(ctx context.Context, conn redis.Conn, commands []redis.Args) error {
	for _, arguments := range commands {
		if err := conn.Send("SET", arguments...); err != nil {
			return err
		}
	}
	_, err := redis.DoContext(conn, ctx, "PING") // It reads the waiting replies, and returns the first error.
	return err
}

func nameOf(namespace string, k ledger.Key) string {
	return fmt.Sprintf("%s%d:%d", namespace, k.Kind, k.ID)
}
