package cache

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Each calls visit with batches of the namespace's entries of one kind, by id. Unlike Get, it reports a failure.
func (r *Redis) Each(ctx context.Context, namespace string, kind Kind, visit func(map[int]Entry) error) error {
	prefix := fmt.Sprintf("%s%d:", namespace, kind)
	return r.scan(ctx, prefix, func(names []string) error {
		values, err := r.client.MGet(ctx, names...).Result()
		if err != nil {
			return err
		}
		entries := make(map[int]Entry, len(names))
		for i, value := range values {
			var entry Entry
			id, err := strconv.Atoi(strings.TrimPrefix(names[i], prefix))
			if text, ok := value.(string); ok && err == nil && json.Unmarshal([]byte(text), &entry) == nil {
				entries[id] = entry
			}
		}
		return visit(entries)
	})
}

// Clear deletes every key that begins with prefix, and returns how many there were.
func (r *Redis) Clear(ctx context.Context, prefix string) (deleted int, err error) {
	err = r.scan(ctx, prefix, func(names []string) error {
		deleted += len(names)
		return r.client.Unlink(ctx, names...).Err()
	})
	if err != nil {
		return deleted, fmt.Errorf("clear Redis: %w", err)
	}
	return deleted, nil
}

func (r *Redis) scan(ctx context.Context, prefix string, visit func(names []string) error) error {
	for cursor := uint64(0); r != nil; {
		names, next, err := r.client.Scan(ctx, cursor, prefix+"*", 1000).Result()
		if err == nil && len(names) > 0 {
			err = visit(names)
		}
		if cursor = next; err != nil || cursor == 0 {
			return err
		}
	}
	return nil
}
