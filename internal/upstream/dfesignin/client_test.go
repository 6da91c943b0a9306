package dfesignin_test

import (
	"io"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/upstream/dfesignin"
	"github.com/gias-register/gias/internal/upstream/dfesignin/dfesignintest"
)

func manyUsers(n int, apart time.Duration) []dfesignintest.User {
	users := make([]dfesignintest.User, n)
	for i := range users {
		users[i] = dfesignintest.User{ID: strconv.Itoa(i), Updated: time.Now().Add(-time.Duration(i+1) * apart)}
	}
	return users
}

func countDisabled(t *testing.T, fake *dfesignintest.Fake, days int) (users int, err error) {
	t.Helper()
	err = dfesignin.New(fake.Config()).Disabled(t.Context(), time.Now().AddDate(0, 0, -days), time.Now(), func(body []byte) error {
		page, err := dfesignin.ParsePage(body)
		users += len(page.Users)
		return err
	})
	return users, err
}

func TestEveryPageIsReadByCountsOrByLinks(t *testing.T) {
	t.Parallel()
	for _, byLinks := range []bool{false, true} {
		fake := dfesignintest.New(t, manyUsers(2500, time.Second)...)
		if byLinks {
			fake.LinkBase = fake.URL
		}
		users, err := countDisabled(t, fake, 1)
		require.NoError(t, err)
		require.Equal(t, 2500, users)
		require.Equal(t, 3, fake.Requests())
	}
}

func TestALinkToAnotherHostIsNotFollowed(t *testing.T) {
	t.Parallel()
	fake, other := dfesignintest.New(t, manyUsers(1001, time.Second)...), dfesignintest.New(t)
	fake.LinkBase = other.URL
	_, err := countDisabled(t, fake, 1)
	require.ErrorContains(t, err, "another host")
	require.Zero(t, other.Requests())
}

func TestALongSpanIsAskedForInWindows(t *testing.T) {
	t.Parallel()
	fake := dfesignintest.New(t, manyUsers(300, 23*time.Hour)...)
	users, err := countDisabled(t, fake, 300)
	require.NoError(t, err)
	require.Equal(t, 300, users)
	require.Equal(t, 4, fake.Requests())
}

func TestOddRepliesAreNotTakenForTheLastPage(t *testing.T) {
	t.Parallel()
	for body, message := range map[string]string{
		`{"id":"correlation"}`:                      "no list of users",
		`{"users":[{}],"page":1,"numberOfPages":2}`: "page 1 came in place of page 2",
	} {
		fake := dfesignintest.New(t)
		fake.Fail(0, 99, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
		_, err := countDisabled(t, fake, 1)
		require.ErrorContains(t, err, message)
	}
}
