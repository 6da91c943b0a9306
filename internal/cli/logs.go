package cli

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"github.com/redis/go-redis/v9"
)

// directLogs sends the process's log to standard error, in the form that the settings ask for.
// A command that prints elsewhere is a guest in another program, whose log it leaves alone.
func (s *session) directLogs() {
	if s.stderr == os.Stderr {
		slog.SetDefault(s.config.Logger(os.Stderr))
		redis.SetLogger(redisLog{})
	}
}

// redisLog keeps the client's notes for debugging, as the cache reports an outage by itself.
type redisLog struct{}

func (redisLog) Printf(ctx context.Context, format string, args ...any) {
	slog.DebugContext(ctx, "redis", "note", fmt.Sprintf(format, args...))
}
