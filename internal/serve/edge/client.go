package edge

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the networks whose word on a client's address is believed.
type Proxies []netip.Prefix

// UnmarshalText reads addresses and networks, separated by commas or spaces.
func (p *Proxies) UnmarshalText(text []byte) error {
	*p = nil
	for item := range strings.FieldsSeq(strings.ReplaceAll(string(text), ",", " ")) {
		network, err := netip.ParsePrefix(item)
		if addr, addrErr := netip.ParseAddr(item); addrErr == nil {
			network, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is neither an address nor a network such as 192.0.2.0/24", item)
		}
		*p = append(*p, network)
	}
	return nil
}

// Client returns the address that a request came from: the nearest in its path that is not a trusted proxy.
// Each proxy appends to X-Forwarded-For, so all that lies before that address is the client's own invention.
func (p Proxies) Client(r *http.Request) netip.Addr {
	client := parseHop(r.RemoteAddr)
	if !p.contain(client) {
		return client
	}
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, text := range slices.Backward(hops) {
		hop := parseHop(strings.TrimSpace(text))
		if !hop.IsValid() {
			break
		}
		if client = hop; !p.contain(client) {
			break
		}
	}
	return client
}

func (p Proxies) contain(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// parseHop reads an address with or without a port, as Azure's gateways add one.
func parseHop(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	addr, _ := netip.ParseAddr(text)
	return addr.Unmap()
}
