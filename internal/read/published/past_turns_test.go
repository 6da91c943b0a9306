package published

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
)

// These tests run on synctest's clock, on which work takes no real time.

func oneAtATime() *turns {
	queue := newTurns()
	queue.places = make(chan struct{}, 1)
	return queue
}

func taking(d time.Duration) func() error {
	return func() error {
		time.Sleep(d)
		return nil
	}
}

func TestAClientWaitsForOneTurnOfEachOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := oneAtATime()
		var crawler sync.WaitGroup
		for range MaxPastWaitingOfClient {
			crawler.Go(func() { assert.NoError(t, queue.run(t.Context(), "crawler", taking(time.Second))) })
		}
		synctest.Wait()
		require.Equal(t, fault.RateLimited, fault.CodeOf(queue.run(t.Context(), "crawler", taking(0))))

		began := time.Now()
		require.NoError(t, queue.run(t.Context(), "analyst", taking(0)))
		require.Equal(t, time.Second, time.Since(began))
		crawler.Wait()
	})
}

func TestAClientThatKeepsAskingGetsAShareOfTheTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, began := oneAtATime(), time.Now()
		const days = 200
		for range days {
			require.NoError(t, queue.run(t.Context(), "crawler", taking(time.Second)))
		}
		require.InDelta(t, ((days*time.Second - pastBurst) * pastShare).Seconds(), time.Since(began).Seconds(), 2*pastShare)

		require.NoError(t, queue.run(t.Context(), "crawler", taking(maxRest)))
		require.Equal(t, fault.RateLimited, fault.CodeOf(queue.run(t.Context(), "crawler", taking(0))))
	})
}

func TestOnlySoManyWaitForThePast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := oneAtATime()
		var crowd sync.WaitGroup
		for i := range MaxPastWaiting {
			crowd.Go(func() { assert.NoError(t, queue.run(t.Context(), fmt.Sprint(i), taking(time.Second))) })
		}
		synctest.Wait()
		require.Equal(t, fault.Unavailable, fault.CodeOf(queue.run(t.Context(), "late", taking(0))))
		crowd.Wait()
		require.NoError(t, queue.run(t.Context(), "late", taking(0)))
	})
}
