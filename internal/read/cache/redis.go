package cache

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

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
	client    redis.UniversalClient
	restUntil atomic.Int64
}

// OpenRedis returns the tier at url, or nil if url is empty. It does not wait for Redis to answer.
func OpenRedis(url string) (*Redis, error) {
	if url == "" {
		return nil, nil
	}
	// The parser's own error would repeat the address, password and all.
	malformed := errors.New("REDIS_URL is not of the form redis[s]://[:password@]host:port/database[?master_name=NAME]")
	if strings.Contains(url, "master_name=") {
		options, err := redis.ParseFailoverURL(url)
		if err != nil {
			return nil, malformed
		}
		options.ContextTimeoutEnabled, options.MaxRetries, options.DialerRetries = true, -1, 1
		return &Redis{client: redis.NewFailoverClient(options)}, nil
	}
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, malformed
	}
	options.ContextTimeoutEnabled, options.MaxRetries, options.DialerRetries = true, -1, 1
	return &Redis{client: redis.NewClient(options)}, nil
}

// Client returns the connection, for other uses than caching, or nil if there is none.
func (r *Redis) Client() redis.UniversalClient {
	if r == nil {
		return nil
	}
	return r.client
}

// Close releases the connections.
func (r *Redis) Close() error {
	if r == nil {
		return nil
	}
	return r.client.Close()
}

// Get returns the entries that the namespace holds for the keys.
func (r *Redis) Get(ctx context.Context, namespace string, keys []Key) map[Key]Entry {
	found := map[Key]Entry{}
	r.try(ctx, func(ctx context.Context) error {
		names := make([]string, len(keys))
		for i, key := range keys {
			names[i] = key.in(namespace)
		}
		values, err := r.client.MGet(ctx, names...).Result()
		for i, value := range values {
			var entry Entry
			if text, ok := value.(string); ok && json.Unmarshal([]byte(text), &entry) == nil {
				found[keys[i]] = entry
			}
		}
		return err
	})
	return found
}

// Set stores entries in the namespace.
func (r *Redis) Set(ctx context.Context, namespace string, entries map[Key]Entry) {
	r.try(ctx, func(ctx context.Context) error {
		pipeline := r.client.Pipeline()
		for key, entry := range entries {
			encoded, err := json.Marshal(entry)
			if err != nil {
				return err
			}
			pipeline.Set(ctx, key.in(namespace), encoded, redisLifetime)
		}
		_, err := pipeline.Exec(ctx)
		return err
	})
}

func (r *Redis) try(ctx context.Context, call func(context.Context) error) {
	if r == nil || time.Now().UnixNano() < r.restUntil.Load() {
		return
	}
	limited, cancel := context.WithTimeout(ctx, redisTimeout)
	defer cancel()
	if err := call(limited); err != nil && ctx.Err() == nil {
		r.restUntil.Store(time.Now().Add(redisRest).UnixNano())
		slog.WarnContext(ctx, "reading without Redis for now", "error", err)
	}
}

func (k Key) in(namespace string) string { return fmt.Sprintf("%s%d:%d", namespace, k.Kind, k.ID) }
