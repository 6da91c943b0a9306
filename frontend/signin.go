package frontend

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/signin"
	"github.com/gias-register/gias/internal/base/fault"
)

// Persona is an account in the demo register.
type Persona struct {
	Email string
	// Role completes "Sign in as", and Detail says what there is to try.
	Role, Detail string
}

func (c *Config) signIn(r *ui.Request) (ui.Reply, error) {
	returnTo, operator := signin.Destination(r.Request), auth.WithViewer(r.Context(), auth.Operator())
	var personas []Persona
	if isLocal(r.Request) {
		personas = c.Personas
	}
	if !r.IsPost() {
		isBarred := map[string]bool{}
		for _, persona := range personas {
			found, err := api.AccountPage(operator, r.API, persona.Email)
			if err != nil {
				return nil, err
			}
			isBarred[persona.Email] = found.Account.IsDisabled
		}
		return ui.Page{Title: "Sign in", Narrow: true, Body: signInPage(personas, isBarred, returnTo)}, nil
	}
	email := r.Action()
	if !slices.ContainsFunc(personas, func(p Persona) bool { return p.Email == email }) {
		return nil, fault.New(fault.Forbidden, "Only the demo register has one-click sign-in, and only on the machine that runs it.")
	}
	return ui.Raw(func(w http.ResponseWriter) error {
		if err := c.SignIn.SignInAs(operator, w, email); err != nil {
			return err
		}
		http.Redirect(w, r.Request, returnTo, http.StatusSeeOther)
		return nil
	}), nil
}

func signedIn(r *ui.Request) (ui.Reply, error) {
	_, err := auth.RequireSignIn(r.Context())
	return ui.Message(http.StatusOK, "You are signed in", "Go back to the other tab, and send your answers. You can close this one."), err
}

// isLocal reports whether a request came straight from this machine, and was meant for it. The name
// counts too, as another site can point its own at loopback, and a proxy's clients all seem local.
func isLocal(r *http.Request) bool {
	peer, _, _ := net.SplitHostPort(r.RemoteAddr)
	host := (&url.URL{Host: r.Host}).Hostname()
	return isLoopback(peer) && (host == "localhost" || isLoopback(host)) &&
		r.Header.Get("X-Forwarded-For") == "" && r.Header.Get("Forwarded") == ""
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback()
}
