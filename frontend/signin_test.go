package frontend_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/frontend"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/app"
)

func TestAFormOutlastsItsSignIn(t *testing.T) {
	w := startTown(t)
	edit := w.head.open(elm+"/edit/pupils").fill("capacity", "210").fill("note", "We have\na new hall")
	upload := w.head.open("/workspace/uploads").fill("note", "Autumn census").choose(map[string]string{"big.csv": strings.Repeat("URN\n", 1<<19)})
	token := w.head.token
	w.head.token = ""
	edit, upload = edit.press("Continue").says("You need to sign in again"), upload.press("Upload and preview")
	require.Contains(t, edit.link("Sign in again"), "returnTo=%2Fsigned-in")
	edit = edit.press("Send my answers").says("You need to sign in again")

	w.head.token = token
	w.head.open("/signed-in").says("Go back to the other tab")
	edit.press("Send my answers").says("Check your changes", "210", "We have a new hall")
	require.Equal(t, "Autumn census", upload.press("Send my answers").says("Choose a file").holds("note"))
}

func TestASignInLinkLandsInTheWorkspace(t *testing.T) {
	w := startTown(t)
	link := w.office.Query(`mutation { createSignInLink(email: "head@example.org") { url } }`, nil).Get("createSignInLink.url").String()
	visitor(t, w.Node).open(link).press("Sign in").says("Your workspace")
}

func TestADisabledPersonaSaysSo(t *testing.T) {
	const email = "school@demo.example"
	node := start(t, func(config *app.Config) { config.Personas = []frontend.Persona{{Email: email, Role: "a school"}} })
	authtest.NewUser(t, node.Pool, email, auth.Scope{Group: auth.School, URN: 100002})
	leftOpen := visitor(t, node).open("/sign-in")
	officer(t, node).Query(`mutation { disableAccount(email: "school@demo.example") { userErrors { code } } }`, nil)

	require.Equal(t, http.StatusForbidden, leftOpen.press("Sign in as a school").says("is disabled").status)
	visitor(t, node).open("/sign-in").says("This account is disabled").lacks("Sign in as a school")
}
