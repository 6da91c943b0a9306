package cache

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"sync/atomic"
	"time"

	"github.com/gomodule/redigo/redis"
)

const (
	maxRedisConnections = 32
	// redisPatience is for commands, which have no PostgreSQL to ask instead.
	redisPatience = 5 * time.Second
)

var databasePath = regexp.MustCompile(`^(/\d{0,9})?$`)

// newRedisPool connects only when a connection is needed.
func newRedisPool(rawURL string) (*redis.Pool, error) {
	address, err := url.Parse(rawURL)
	if err != nil || address.Scheme != "redis" && address.Scheme != "rediss" || address.Opaque != "" || !databasePath.MatchString(address.Path) {
		// The parser's own error would repeat the address, password and all.
		return nil, errors.New("REDIS_URL is not of the form redis[s]://[:password@]host:port/database[?master_name=NAME]")
	}
	dial := func(ctx context.Context) (redis.Conn, error) { return dialRedis(ctx, *address, address.Hostname()) }
	if address.Query().Has("master_name") {
		dial = (&sentinels{address: *address, hosts: append([]string{address.Host}, address.Query()["addr"]...)}).dialMaster
	} else if address.RawQuery != "" {
		return nil, errors.New("REDIS_URL takes parameters only for Sentinel, with master_name")
	}
	return &redis.Pool{
		DialContext: dial, MaxIdle: maxRedisConnections, MaxActive: maxRedisConnections, Wait: true,
		// So that no connection stays with a master that has been replaced.
		MaxConnLifetime: time.Minute,
		// After an outage, each dead connection would otherwise begin a rest of its own.
		TestOnBorrowContext: func(ctx context.Context, conn redis.Conn, lastUsed time.Time) (err error) {
			if time.Since(lastUsed) > redisRest/2 {
				_, err = redis.DoContext(conn, ctx, "PING")
			}
			return err
		},
	}, nil
}

// dialRedis takes the name on the certificate apart from the address, as Sentinel knows a master only by number.
func dialRedis(ctx context.Context, address url.URL, serverName string) (redis.Conn, error) {
	return redis.DialURLContext(ctx, address.String(), redis.DialReadTimeout(redisPatience), redis.DialWriteTimeout(redisTimeout),
		redis.DialTLSConfig(&tls.Config{ServerName: serverName}), redis.DialTLSHandshakeTimeout(redisTimeout))
}

// sentinels know which server is the master. The address's own password is theirs, and its parameters hold the master's.
type sentinels struct {
	address url.URL
	hosts   []string
	// failures moves on from a silent sentinel, which can use up all the time of one call.
	failures atomic.Uint32
}

func (s *sentinels) dialMaster(ctx context.Context) (_ redis.Conn, err error) {
	query, master := s.address.Query(), s.address
	master.User = url.UserPassword(query.Get("username"), query.Get("password"))
	for range s.hosts {
		failures := s.failures.Load()
		if master.Host, err = s.ask(ctx, s.hosts[int(failures)%len(s.hosts)]); err == nil {
			return dialRedis(ctx, master, s.address.Hostname())
		}
		if s.failures.CompareAndSwap(failures, failures+1); ctx.Err() != nil {
			break
		}
	}
	return nil, fmt.Errorf("ask Sentinel for the master: %w", err)
}

func (s *sentinels) ask(ctx context.Context, host string) (master string, err error) {
	conn, err := dialRedis(ctx, url.URL{Scheme: s.address.Scheme, User: s.address.User, Host: host}, s.address.Hostname())
	if err != nil {
		return "", err
	}
	defer conn.Close()
	reply, err := redis.Strings(redis.DoContext(conn, ctx, "SENTINEL", "get-master-addr-by-name", s.address.Query().Get("master_name")))
	if err != nil || len(reply) != 2 {
		return "", cmp.Or(err, errors.New("its answer is not an address"))
	}
	return net.JoinHostPort(reply[0], reply[1]), nil
}
