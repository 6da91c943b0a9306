package db

import (
	"errors"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// IsOutage reports whether err means that the database could not be reached or went away,
// so that the same work may succeed later.
func IsOutage(err error) bool {
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Classes 08, 53 and 57 are a broken connection, a lack of resources and a shutdown.
		// A standby gives 40001 to a read that is in the way of replay, and 25006 to a write after a failover.
		code := refused.Code
		return strings.HasPrefix(code, "08") || strings.HasPrefix(code, "53") || strings.HasPrefix(code, "57") ||
			code == "40001" || code == "25006"
	}
	_, unreachable := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[*net.OpError](err)
	return unreachable || broken || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}
