package edge

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"github.com/gias-register/gias/internal/base/memo"
)

const (
	// A client that has been quiet may spend this many seconds of its rate at once.
	burstSeconds = 10
	// The table of clients favours the frequent, so a flood of new addresses does not free a busy one.
	maxClients = 100_000
	// One subscriber commonly holds a whole IPv6 network of this size.
	subscriberBits = 64
)

// Rate is a number of requests a second. Zero is no limit.
type Rate int

// UnmarshalText reads a number, or "off".
func (r *Rate) UnmarshalText(text []byte) error {
	if strings.EqualFold(string(text), "off") {
		*r = 0
		return nil
	}
	n, err := strconv.ParseUint(string(text), 10, 24)
	if err != nil || n == 0 {
		return fmt.Errorf(`%q is neither a number of requests a second nor "off"`, text)
	}
	*r = Rate(n)
	return nil
}

// account is what one client has used.
type account struct {
	requests *rate.Limiter
	share
}

type accounts struct {
	rate Rate
	held memo.Cache[netip.Addr, *account]
}

func newAccounts(perSecond Rate) accounts {
	return accounts{rate: perSecond, held: otter.Must(&otter.Options[netip.Addr, *account]{MaximumSize: maxClients})}
}

func subscriberOf(client netip.Addr) netip.Addr {
	if client.Is6() {
		return netip.PrefixFrom(client, subscriberBits).Masked().Addr()
	}
	return client
}

func (a accounts) of(client netip.Addr) *account {
	found, ok := a.held.GetIfPresent(client)
	if !ok {
		found, _ = a.held.SetIfAbsent(client, &account{requests: rate.NewLimiter(rate.Limit(a.rate), int(a.rate)*burstSeconds)})
	}
	return found
}
