package cli

import (
	"context"
	"fmt"
	"net"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gias-register/gias/internal/access/zone"
	"github.com/gias-register/gias/internal/serve/edge"
)

type listener struct {
	net.Listener
	zone zone.Zone
}

// listeners are a node's open ports, the public one first.
type listeners []listener

// listen opens the addresses that are given. Each further one takes its zone from the public one.
func (c *serveCommand) listen(ctx context.Context) (open listeners, err error) {
	for _, wanted := range []struct {
		addr, setting string
		zone          zone.Zone
	}{
		{c.Addr, "--addr or GIAS_ADDR", zone.All},
		{c.PartnerAddr, "--partner-addr or GIAS_PARTNER_ADDR", zone.Partner},
		{c.AdminAddr, "--admin-addr or GIAS_ADMIN_ADDR", zone.Admin},
	} {
		if wanted.zone != zone.All {
			if wanted.addr == "" {
				continue
			}
			open[0].zone &^= wanted.zone
		}
		port, err := new(net.ListenConfig).Listen(ctx, "tcp", wanted.addr)
		if err != nil {
			open.close()
			return nil, fmt.Errorf("%w; choose another address with %s", err, wanted.setting)
		}
		open = append(open, listener{port, wanted.zone})
	}
	return open, nil
}

func (all listeners) close() {
	for _, l := range all {
		_ = l.Close() // Serving has usually closed it already.
	}
}

// serve answers on every listener until ctx ends or one of them fails.
func (all listeners) serve(ctx context.Context, s *session, handler *edge.Edge, notice time.Duration) error {
	names := map[zone.Zone]string{zone.Partner: "Partners use  ", zone.Admin: "Administer at "}
	servers, ctx := errgroup.WithContext(ctx)
	for _, l := range all {
		if name, ok := names[l.zone]; ok {
			s.printf("  %s http://%s\n", name, l.Addr())
		}
		servers.Go(func() error { return handler.Serve(zone.With(ctx, l.zone), l, notice) })
	}
	return servers.Wait()
}
