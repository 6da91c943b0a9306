package db

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// readOnlyLifetime is how long a read-only session is used before another is tried.
const readOnlyLifetime = time.Second

// followPrimary makes a pool leave read-only sessions, which stay so after the spell is over or the primary has moved.
// They are not refused outright, as reads must go on meanwhile.
func followPrimary(config *pgxpool.Config) {
	config.PrepareConn = func(_ context.Context, conn *pgx.Conn) (bool, error) {
		session := conn.PgConn()
		const key = "gias.first-used"
		firstUsed, known := session.CustomData()[key].(time.Time)
		if !known {
			session.CustomData()[key] = time.Now()
			return true, nil
		}
		readOnly := session.ParameterStatus("default_transaction_read_only") == "on" || session.ParameterStatus("in_hot_standby") == "on"
		return !readOnly || time.Since(firstUsed) < readOnlyLifetime, nil
	}

	first := &config.ConnConfig.Config
	hasOthers := slices.ContainsFunc(first.Fallbacks, func(f *pgconn.FallbackConfig) bool { return f.Host != first.Host || f.Port != first.Port })
	if hasOthers && first.ValidateConnect == nil {
		first.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsPrimary
	}
}
