package edge

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAClockEndsAlikeWhetherOrNotAnythingWaits(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		happen func(c *clock, leave context.CancelFunc)
		ends   bool
	}{
		"in time":     {func(*clock, context.CancelFunc) { time.Sleep(time.Second) }, false},
		"late":        {func(*clock, context.CancelFunc) { time.Sleep(time.Hour) }, true},
		"begun":       {func(c *clock, _ context.CancelFunc) { c.stop(); time.Sleep(time.Hour) }, false},
		"over":        {func(c *clock, _ context.CancelFunc) { c.stop(); c.end() }, true},
		"client left": {func(_ *clock, leave context.CancelFunc) { leave() }, true},
	} {
		for _, waits := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) {
				connection, leave := context.WithCancel(t.Context())
				defer leave()
				request := &clock{Context: connection, due: time.Now().Add(time.Minute)}
				defer request.end()
				var watched context.Context = request
				if waits {
					derived, cancel := context.WithCancel(request)
					defer cancel()
					watched = derived
				}
				c.happen(request, leave)
				synctest.Wait()
				require.Equal(t, c.ends, watched.Err() != nil, name)
				select {
				case <-watched.Done():
					require.True(t, c.ends, name)
				default:
					require.False(t, c.ends, name)
				}
			})
		}
	}
}
