package partners_test

import (
	"net"
	"net/netip"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

func TestTheManualsReceiverVerifiesWebhooksWithTheJavaScriptLibrary(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(config *app.Config) {
		config.Webhooks.Ranges = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	partner, addr := w.WithToken(w.partner.Token), testenv.FreeAddr(t)
	made := partner.Query(`mutation($url: String!) { it: createWebhook(input: {url: $url}) { secret webhook { id } } }`, apptest.Vars{"url": "http://" + addr}).Get("it")
	hook := apptest.Vars{"id": made.Get("webhook.id").String()}

	manual, err := os.ReadFile("../../docs/webhooks.md")
	require.NoError(t, err)
	_, port, _ := net.SplitHostPort(addr)
	script := exec.CommandContext(t.Context(), "node", "--input-type=module", "--eval", string(regexp.MustCompile("(?s)```js\n(.*?)```").FindSubmatch(manual)[1]))
	script.Env = append(os.Environ(), "PORT="+port, "WEBHOOK_SECRET="+made.Get("secret").String())
	receiver := testenv.StartProcess(t, script, addr)
	statusAfter := func(rotation string) int64 {
		return partner.Query(`mutation($id: ID!) { `+rotation+` { secret } testWebhook(id: $id) { delivery { status } } }`, hook).Get("testWebhook.delivery.status").Int()
	}

	w.Apply(apptest.Update(register.Establishments, 199902, fields{"name": "Wren <Fierté> & Co"}))
	due, err := w.Webhooks.ListDue(t.Context())
	require.NoError(t, err)
	require.NoError(t, w.Webhooks.Deliver(t.Context(), due[0].ID))
	require.EqualValues(t, 204, statusAfter("rotateWebhookSecret(id: $id)"), "it finds its own signature among two")
	require.EqualValues(t, 400, statusAfter("rotateWebhookSecret(id: $id, overlapHours: 0)"))
	receiver.Stop(os.Interrupt)
	require.Contains(t, receiver.Output(), "199902 name Wren <Fierté> & Co")
}
