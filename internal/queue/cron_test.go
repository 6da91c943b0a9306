package queue_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/queue"
)

func TestSchedulesRunOnceADayWhenTheClocksChange(t *testing.T) {
	t.Parallel()
	for from, want := range map[string][]string{
		"2026-03-27T12:00:00Z": {"2026-03-28T01:15:00Z", "2026-03-29T01:15:00Z", "2026-03-30T00:15:00Z"},
		"2026-10-23T12:00:00Z": {"2026-10-24T00:15:00Z", "2026-10-25T01:15:00Z", "2026-10-26T01:15:00Z"},
	} {
		at, err := time.Parse(time.RFC3339, from)
		require.NoError(t, err)
		for _, next := range want {
			at, err = queue.NextRun("15 1 * * *", at)
			require.NoError(t, err)
			require.Equal(t, next, at.UTC().Format(time.RFC3339))
		}
	}
}

func TestBadSchedulesAreRefused(t *testing.T) {
	t.Parallel()
	for _, schedule := range []string{"", "nightly", "61 * * * *", "0 0 30 2 *", "TZ=UTC", "@every 1s", "* * * * * *"} {
		_, err := queue.NextRun(schedule, time.Now())
		require.Equal(t, fault.BadInput, fault.CodeOf(err), schedule)
	}
}
