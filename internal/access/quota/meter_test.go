package quota_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/gomodule/redigo/redis"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/test/testenv"
)

func costing(cost int) quota.Call {
	return quota.Call{Interface: quota.REST, Operation: "lookup", Cost: cost}
}

func TestAQuotaRunsOutAndComesBack(t *testing.T) {
	t.Parallel()
	pool, now := testenv.Database(t), time.Date(2026, 6, 1, 22, 59, 30, 0, time.UTC)
	meter := quota.NewMeter(pool, quota.Config{DefaultQuota: 100, Now: func() time.Time { return now }})
	user := authtest.Member(t, pool, auth.Partner)
	ctx, header := user.Context(t), http.Header{}

	require.NoError(t, meter.Charge(ctx, header, costing(70)))
	require.Equal(t, `"cost";r=30;t=60`, header.Get("RateLimit"))
	require.Equal(t, fault.LimitExceeded, fault.CodeOf(meter.Charge(ctx, header, costing(101))))
	require.Empty(t, header.Get("Retry-After"), "waiting would not help")

	now = now.Add(20 * time.Second)
	require.Equal(t, fault.RateLimited, fault.CodeOf(meter.Charge(ctx, header, costing(31))))
	require.Equal(t, "40", header.Get("Retry-After"))
	require.NoError(t, meter.Charge(ctx, header, costing(30)))
	now = now.Add(40 * time.Second)
	require.NoError(t, meter.Charge(ctx, header, costing(100)))

	usage, err := meter.Usage(ctx, user.Account, 2)
	require.NoError(t, err)
	require.Equal(t, []quota.Usage{
		{Day: "2026-06-02", Interface: quota.REST, Operation: "lookup", Totals: quota.Totals{Requests: 1, Cost: 100}},
		{Day: "2026-06-01", Interface: quota.REST, Operation: "lookup", Totals: quota.Totals{Requests: 4, Refused: 2, Cost: 100}},
	}, usage)

	other := authtest.NewUser(t, pool, "other@example.org", auth.Scope{Group: auth.Partner})
	_, err = meter.Usage(other.Context(t), user.Account, 2)
	require.Equal(t, fault.Forbidden, fault.CodeOf(err))
	require.NoError(t, meter.Charge(authtest.Member(t, pool, auth.BackOffice).Context(t), header, costing(1000)))
}

func TestNodesShareAQuotaUntilRedisFails(t *testing.T) {
	t.Parallel()
	pool, server := testenv.Database(t), testenv.Redis(t)
	client := &redis.Pool{Dial: server.Dial}
	t.Cleanup(func() { require.NoError(t, client.Close()) })
	config := quota.Config{DefaultQuota: 100, Redis: client}
	first, second := quota.NewMeter(pool, config), quota.NewMeter(pool, config)
	ctx, header := authtest.Member(t, pool, auth.Partner).Context(t), http.Header{}

	require.NoError(t, first.Charge(ctx, header, costing(60)))
	require.Equal(t, fault.RateLimited, fault.CodeOf(second.Charge(ctx, header, costing(60))))
	require.Equal(t, "40", header.Get("RateLimit-Remaining"))

	server.Stop()
	require.NoError(t, second.Charge(ctx, header, costing(60)))
	require.Equal(t, fault.RateLimited, fault.CodeOf(second.Charge(ctx, header, costing(60))))
}
