// Package signin turns HTTP credentials into a viewer, and serves the routes by which browsers sign in and out.
package signin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/zone"
	"github.com/gias-register/gias/internal/upstream/dfesignin"
)

// The routes.
const (
	Prefix       = "/auth/"
	SignInPath   = Prefix + "sign-in"
	SignOutPath  = Prefix + "sign-out"
	callbackPath = Prefix + "callback"
	linkPath     = Prefix + "link"

	// LandingPath is where a browser that has signed in goes, unless it was on its way elsewhere.
	LandingPath = "/workspace"
)

const (
	sessionCookie = "gias_session"
	maxFormBytes  = 16 << 10
	// maxReturnBytes keeps the address small enough to travel in a cookie.
	maxReturnBytes = 2000
)

// Config holds the settings for signing in.
type Config struct {
	// PublicURL is where browsers reach these routes. If it is https, cookies are sent only over https.
	PublicURL string
	// AdminURL replaces it on an administrative listener.
	AdminURL string
	OIDC     OIDCConfig
	// Directory is DfE Sign-in's API, without which no account is made at a first sign-in.
	Directory *dfesignin.Client
	Logger    *slog.Logger
}

// Handler serves the routes under Prefix.
type Handler struct {
	// Render draws the few pages that signing in needs. A site may replace it, before serving, to use its own layout.
	Render func(http.ResponseWriter, *http.Request, Page)

	accounts    *auth.Service
	config      Config
	provider    *provider
	crossOrigin *http.CrossOriginProtection
	routes      http.Handler
}

// New checks the settings. It does not call the provider, so a node starts while that is down.
func New(accounts *auth.Service, config Config) (*Handler, error) {
	config.PublicURL, config.AdminURL = strings.TrimSuffix(config.PublicURL, "/"), strings.TrimSuffix(config.AdminURL, "/")
	h := &Handler{Render: renderPlain, accounts: accounts, config: config, crossOrigin: http.NewCrossOriginProtection()}
	for _, site := range []string{config.PublicURL, config.AdminURL} {
		if parsed, err := url.Parse(site); site != "" && (err != nil || site != parsed.Scheme+"://"+parsed.Host || !strings.HasPrefix(site, "http")) {
			return nil, fmt.Errorf("%q is not a scheme and a host alone, like https://register.example", site)
		}
	}
	if config.OIDC.Issuer != "" {
		if config.PublicURL == "" || config.OIDC.ClientID == "" || config.OIDC.ClientSecret == "" {
			return nil, errors.New("GIAS_OIDC_ISSUER also needs GIAS_OIDC_CLIENT_ID, GIAS_OIDC_CLIENT_SECRET and GIAS_PUBLIC_URL")
		}
		if config.OIDC.CreateAccounts && config.Directory == nil {
			return nil, errors.New("GIAS_OIDC_CREATE_ACCOUNTS also needs GIAS_SIGN_IN_API_URL, GIAS_SIGN_IN_CLIENT_ID and " +
				"GIAS_SIGN_IN_API_SECRET, to ask DfE Sign-in who holds this service")
		}
		h.provider = &provider{config: config.OIDC, directory: config.Directory}
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET "+SignInPath, h.beginSignIn)
	mux.HandleFunc("GET "+callbackPath, h.finishSignIn)
	mux.HandleFunc("GET "+linkPath, h.confirmLink)
	mux.HandleFunc("POST "+linkPath, h.useLink)
	mux.HandleFunc("POST "+SignOutPath, h.signOut)
	h.routes = h.crossOrigin.Handler(http.MaxBytesHandler(mux, maxFormBytes))
	return h, nil
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "strict-origin")
	h.routes.ServeHTTP(w, r)
}

// StartURL returns the address that signs a browser in and then brings it to returnTo, a path on this site.
func StartURL(returnTo string) string {
	return SignInPath + "?" + url.Values{"returnTo": {returnTo}}.Encode()
}

// LinkURL returns the address of a one-time sign-in link on the site at base.
func LinkURL(base, secret string) string {
	return strings.TrimSuffix(base, "/") + linkPath + "?" + url.Values{"token": {secret}}.Encode()
}

// SignInAs gives the browser a session for an account that the context's viewer manages.
func (h *Handler) SignInAs(ctx context.Context, w http.ResponseWriter, email string) error {
	link, err := h.accounts.CreateLink(ctx, email)
	if err != nil {
		return err
	}
	session, err := h.accounts.SignInByLink(ctx, link)
	if err == nil {
		h.setCookie(w, sessionCookie, session, auth.SessionLifetime)
	}
	return err
}

// confirmLink asks for a click, because mail scanners and previews fetch links and would use this one up.
func (h *Handler) confirmLink(w http.ResponseWriter, r *http.Request) {
	query := url.Values{"token": {r.FormValue("token")}, "returnTo": {r.FormValue("returnTo")}}
	h.Render(w, r, Page{
		Status: http.StatusOK, Title: "Sign in", Text: "This link works once.",
		Action: "Sign in", URL: linkPath + "?" + query.Encode(), Post: true,
	})
}

func (h *Handler) useLink(w http.ResponseWriter, r *http.Request) {
	session, err := h.accounts.SignInByLink(r.Context(), r.FormValue("token"))
	if errors.Is(err, auth.ErrBadCredentials) {
		h.Render(w, r, Page{
			Status: http.StatusUnauthorized, Title: "This link no longer works",
			Text: "A sign-in link works once, within an hour. Ask for a new one.",
		})
		return
	}
	if err != nil {
		h.renderError(w, r, err)
		return
	}
	h.setCookie(w, sessionCookie, session, auth.SessionLifetime)
	http.Redirect(w, r, Destination(r), http.StatusSeeOther)
}

func (h *Handler) signOut(w http.ResponseWriter, r *http.Request) {
	if err := h.accounts.SignOut(r.Context(), h.cookie(r, sessionCookie)); err != nil {
		h.renderError(w, r, err)
		return
	}
	h.clearCookie(w, sessionCookie)
	if address := h.providerSignOutURL(w, r); address != "" {
		// Browsers apply a page's form-action policy to redirects, so a form's reply cannot redirect off the site.
		w.Header().Set("Refresh", "0; url="+address)
		h.Render(w, r, Page{Status: http.StatusOK, Title: "You have signed out", Action: "Continue", URL: address})
		return
	}
	http.Redirect(w, r, LocalPath(r.FormValue("returnTo")), http.StatusSeeOther)
}

// Destination returns the path to which a request to sign in leads.
func Destination(r *http.Request) string {
	return LocalPath(cmp.Or(r.FormValue("returnTo"), LandingPath))
}

// LocalPath returns target if it is a path on this site, and otherwise the home page.
// Browsers read a backslash as a slash, and so "/\host" as another site.
func LocalPath(target string) string {
	_, err := url.ParseRequestURI(target)
	if err != nil || len(target) > maxReturnBytes || !strings.HasPrefix(target, "/") ||
		strings.HasPrefix(target, "//") || strings.Contains(target, `\`) {
		return "/"
	}
	return target
}

// siteURL returns the address of the listener that a request came to.
func (h *Handler) siteURL(ctx context.Context) string {
	if zone.From(ctx) == zone.Admin {
		return cmp.Or(h.config.AdminURL, h.config.PublicURL)
	}
	return h.config.PublicURL
}

func (h *Handler) secure() bool { return strings.HasPrefix(h.config.PublicURL, "https:") }

// cookieName adds the prefix that keeps sibling subdomains from setting the cookie.
func (h *Handler) cookieName(name string) string {
	if h.secure() {
		return "__Host-" + name
	}
	return name
}

func (h *Handler) cookie(r *http.Request, name string) string {
	if cookie, err := r.Cookie(h.cookieName(name)); err == nil {
		return cookie.Value
	}
	return ""
}

func (h *Handler) setCookie(w http.ResponseWriter, name, value string, lifetime time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: h.cookieName(name), Value: value, Path: "/", MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, Secure: h.secure(), SameSite: http.SameSiteLaxMode,
	})
}

func (h *Handler) clearCookie(w http.ResponseWriter, name string) {
	h.setCookie(w, name, "", -time.Second)
}
