package webhook_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

const larkfield, brook = 100001, 100002

type vars = apptest.Vars

// world is a register of two schools, with a partner, whose webhooks may call loopback.
type world struct {
	*apptest.Node

	t       *testing.T
	ahead   atomic.Int64
	owner   authtest.User
	partner *apptest.Client
}

func newWorld(t *testing.T, options ...apptest.Option) *world {
	t.Helper()
	t.Parallel()
	w := &world{t: t}
	w.Node = apptest.Start(t, append([]apptest.Option{func(config *app.Config) {
		config.Now = func() time.Time { return time.Now().Add(time.Duration(w.ahead.Load())) }
		config.Webhooks.Ranges = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	}}, options...)...)
	w.owner = authtest.Member(t, w.Pool, auth.Partner)
	w.partner = w.WithToken(w.owner.Token)
	w.Apply(
		apptest.Create(register.Establishments, larkfield, apptest.Fields{"name": "Larkfield", "type": "01", "status": "1"}),
		apptest.Create(register.Establishments, brook, apptest.Fields{"name": "Brook", "type": "01", "status": "1"}),
	)
	return w
}

func (w *world) wait(d time.Duration) { w.ahead.Add(int64(d)) }

func (w *world) rename(urn int, name string) int {
	return w.Apply(apptest.Update(register.Establishments, urn, apptest.Fields{"name": name}))
}

// work does what the workers would do now.
func (w *world) work() {
	w.t.Helper()
	due, err := w.Webhooks.ListDue(w.t.Context())
	require.NoError(w.t, err)
	for _, hook := range due {
		require.NoError(w.t, w.Webhooks.Deliver(w.t.Context(), hook.ID))
	}
}

const payload = `{ secret webhook { id state version } delivery { status failure } userErrors { code field message } }`

// hook is a webhook as its owner holds it.
type hook struct {
	client     *apptest.Client
	id, secret string
}

func create(client *apptest.Client, variables vars) gjson.Result {
	return client.Query(`mutation($topic: WebhookTopic! = CHANGES, $input: WebhookInput!, $since: Int) {
		it: createWebhook(topic: $topic, input: $input, sinceRevision: $since) `+payload+` }`, variables).Get("it")
}

func add(t *testing.T, client *apptest.Client, variables vars) hook {
	t.Helper()
	made := create(client, variables)
	require.Empty(t, made.Get("userErrors").Array())
	return hook{client, made.Get("webhook.id").String(), made.Get("secret").String()}
}

// renames adds a webhook for changes of name.
func (w *world) renames(url string) hook {
	return add(w.t, w.partner, vars{"input": vars{"url": url, "filter": vars{"fields": []string{"name"}}}})
}

// call runs a mutation on the webhook, with any more arguments.
func (h hook) call(mutation, arguments string) gjson.Result {
	return h.client.Query(`mutation($id: ID!) { it: `+mutation+`(id: $id `+arguments+`) `+payload+` }`, vars{"id": h.id}).Get("it")
}

func (h hook) read(selection string) gjson.Result {
	return h.client.Query(`query($id: ID!) { webhook(id: $id) { `+selection+` } }`, vars{"id": h.id}).Get("webhook")
}

// message is a call that an endpoint has had.
type message struct {
	gjson.Result
	header http.Header
}

func (m message) id() string { return m.header.Get("Webhook-Id") }

// endpoint is a partner's server, which answers 204 until it is told otherwise.
type endpoint struct {
	*httptest.Server

	arrived chan message
	mu      sync.Mutex
	respond http.HandlerFunc
}

func newEndpoint(t *testing.T, serve ...func(*httptest.Server)) *endpoint {
	t.Helper()
	e := &endpoint{arrived: make(chan message, 1000)}
	e.answer(http.StatusNoContent)
	e.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		e.arrived <- message{gjson.ParseBytes(body), r.Header}
		e.mu.Lock()
		respond := e.respond
		e.mu.Unlock()
		respond(w, r)
	}))
	append(serve, (*httptest.Server).Start)[0](e.Server)
	t.Cleanup(func() {
		e.CloseClientConnections()
		e.Close()
	})
	return e
}

func (e *endpoint) handle(respond http.HandlerFunc) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.respond = respond
}

func (e *endpoint) answer(status int) {
	e.handle(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
}

// messages takes all that has arrived.
func (e *endpoint) messages() (all []message) {
	for len(e.arrived) > 0 {
		all = append(all, <-e.arrived)
	}
	return all
}

// names returns the new values in some messages.
func names(messages ...message) (values []string) {
	for _, m := range messages {
		for _, value := range m.Get("data.changes.#.newValue").Array() {
			values = append(values, value.String())
		}
	}
	return values
}
