package edge_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/httpfault"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/internal/serve/telemetry"
)

func newEdge(t *testing.T, change func(*edge.Config), routes http.HandlerFunc) *edge.Edge {
	t.Helper()
	watcher, err := telemetry.New(t.Context(), telemetry.Config{Client: func(*http.Request) string { return "" }})
	require.NoError(t, err)
	config := edge.Config{
		Limits: edge.DefaultLimits, Shared: []string{"/graphql"}, Telemetry: watcher,
		Route:     func(*http.Request) string { return "/" },
		Staleness: func() time.Duration { return 0 }, WriteTrouble: func() error { return nil },
	}
	change(&config)
	return edge.New(config, routes)
}

func asIs(*edge.Config)                          {}
func nothing(http.ResponseWriter, *http.Request) {}

func untilCancelled(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func streamOrWait(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/stream" {
		if _, err := edge.BeginStream(r.Context()); err != nil {
			w.WriteHeader(httpfault.Status(err))
			return
		}
	}
	untilCancelled(w, r)
}

// ask calls the handler in process, as if from the client's address. Headers come in pairs.
func ask(ctx context.Context, handler http.Handler, client, path string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(ctx, http.MethodGet, path, nil)
	request.RemoteAddr = net.JoinHostPort(client, "4000")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func requireShed(t *testing.T, status int, response *httptest.ResponseRecorder) {
	t.Helper()
	require.Equal(t, status, response.Code)
	require.Equal(t, "1", response.Header().Get("Retry-After"))
}

func TestEachClientHasItsOwnRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newEdge(t, func(c *edge.Config) { c.Rate = 2 }, nothing)
		for range 20 {
			require.Equal(t, http.StatusOK, ask(t.Context(), e, "2001:db8::1", "/").Code)
		}
		requireShed(t, http.StatusTooManyRequests, ask(t.Context(), e, "2001:db8::2", "/", "X-Forwarded-For", "192.0.2.9"))
		require.Equal(t, http.StatusOK, ask(t.Context(), e, "2001:db8:1::1", "/").Code)
		require.Equal(t, http.StatusOK, ask(t.Context(), e, "2001:db8::1", "/readyz").Code)

		time.Sleep(time.Second)
		require.Equal(t, http.StatusOK, ask(t.Context(), e, "2001:db8::1", "/").Code)
	})
}

func TestOverloadIsShedAndOneClientCannotCauseIt(t *testing.T) {
	for path, perClient := range map[string]int{"/": 512, "/stream": 500} {
		synctest.Test(t, func(t *testing.T) {
			e := newEdge(t, func(c *edge.Config) { c.Rate = 500 }, streamOrWait)
			ctx, leave := context.WithCancel(t.Context())
			for _, client := range []string{"192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"} {
				for range perClient {
					go ask(ctx, e, client, path)
				}
				synctest.Wait()
				requireShed(t, http.StatusTooManyRequests, ask(ctx, e, client, path))
			}
			requireShed(t, http.StatusServiceUnavailable, ask(ctx, e, "192.0.2.5", path))
			require.Equal(t, http.StatusOK, ask(ctx, e, "192.0.2.5", "/healthz").Code)

			leave()
			synctest.Wait()
			require.Equal(t, http.StatusOK, ask(ctx, e, "192.0.2.1", path).Code)
		})
	}
}

// unread is a client that takes no part of its answer until it leaves.
type unread struct {
	*httptest.ResponseRecorder

	left <-chan struct{}
}

func (u unread) Write(data []byte) (int, error) {
	<-u.left
	return len(data), nil
}

func TestAnswersThatAClientLeavesUnreadCountAgainstIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		large := make([]byte, 8<<20)
		e := newEdge(t, func(c *edge.Config) { c.Rate = 500 }, func(w http.ResponseWriter, _ *http.Request) { w.Write(large) })
		ctx, leave := context.WithCancel(t.Context())
		for range 4 {
			go e.ServeHTTP(unread{httptest.NewRecorder(), ctx.Done()}, httptest.NewRequest(http.MethodGet, "/", nil))
			synctest.Wait()
		}
		requireShed(t, http.StatusTooManyRequests, ask(ctx, e, "192.0.2.1", "/"))
		require.Equal(t, http.StatusOK, ask(ctx, e, "192.0.2.2", "/").Code)

		leave()
		synctest.Wait()
		require.Equal(t, http.StatusOK, ask(t.Context(), e, "192.0.2.1", "/").Code)
	})
}

func TestAnAnswerMustBeginInTimeAndMayThenTakeAny(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lasts := func(e *edge.Edge, headers ...string) time.Duration {
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			began := time.Now()
			ask(ctx, e, "192.0.2.1", "/", headers...)
			return time.Since(began)
		}
		require.Equal(t, 30*time.Second, lasts(newEdge(t, asIs, untilCancelled)))
		require.Equal(t, 10*time.Minute, lasts(newEdge(t, asIs, untilCancelled), "Content-Type", "multipart/form-data"))
		require.Equal(t, 2*time.Second, lasts(newEdge(t, outOfTouch, untilCancelled)))
		require.Equal(t, time.Hour, lasts(newEdge(t, asIs, func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, "a download")
			untilCancelled(w, r)
		})))
	})
}

func outOfTouch(c *edge.Config) { c.Staleness = func() time.Duration { return time.Minute } }

func TestANodeOutOfTouchSaysSo(t *testing.T) {
	e := newEdge(t, outOfTouch, nothing)
	require.Equal(t, "60", ask(t.Context(), e, "192.0.2.1", "/").Header().Get(edge.StaleHeader))
	require.Equal(t, http.StatusServiceUnavailable, ask(t.Context(), e, "192.0.2.1", "/readyz").Code)
	require.Equal(t, http.StatusOK, ask(t.Context(), e, "192.0.2.1", "/readyz?stale=ok").Code)
	require.Equal(t, http.StatusOK, ask(t.Context(), e, "192.0.2.1", "/healthz").Code)
}

func TestOtherSitesMayReadTheAPIAloneAndNeverWithCookies(t *testing.T) {
	e := newEdge(t, asIs, nothing)
	preflight, answer := httptest.NewRequest(http.MethodOptions, "/graphql", nil), httptest.NewRecorder()
	preflight.Header.Set("Access-Control-Request-Method", "POST")
	e.ServeHTTP(answer, preflight)
	require.Equal(t, http.StatusNoContent, answer.Code)
	require.Contains(t, answer.Header().Get("Access-Control-Allow-Headers"), "Content-Type")

	for _, response := range []*httptest.ResponseRecorder{answer, ask(t.Context(), e, "192.0.2.1", "/graphql")} {
		require.Equal(t, "*", response.Header().Get("Access-Control-Allow-Origin"))
		require.Empty(t, response.Header().Get("Access-Control-Allow-Credentials"))
	}
	for _, path := range []string{"/metrics", "/ops/jobs"} {
		require.Empty(t, ask(t.Context(), e, "192.0.2.1", path).Header().Get("Access-Control-Allow-Origin"))
	}
}

func TestAPanicIsAPlainFailure(t *testing.T) {
	response := ask(t.Context(), newEdge(t, asIs, func(http.ResponseWriter, *http.Request) { panic("a detail") }), "192.0.2.1", "/")
	require.Equal(t, http.StatusInternalServerError, response.Code)
	require.NotContains(t, response.Body.String(), "a detail")
}

func TestRequestsHaveIDs(t *testing.T) {
	e := newEdge(t, asIs, nothing)
	idFor := func(sent string) string {
		return ask(t.Context(), e, "192.0.2.1", "/", telemetry.RequestIDHeader, sent).Header().Get(telemetry.RequestIDHeader)
	}
	require.Equal(t, "from-the-proxy", idFor("from-the-proxy"))
	require.Regexp(t, `^\w+$`, idFor(`level=ERROR msg="forged"`))
	first, second := idFor(""), idFor("")
	require.NotEqual(t, first, second)
}
