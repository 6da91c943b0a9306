package signin

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream/dfesignin"
)

const (
	// The state is part of the name, so that sign-ins begun in two tabs both finish.
	attemptCookie   = "gias_sign_in_"
	attemptLifetime = 30 * time.Minute
	idTokenCookie   = "gias_id_token"
	providerTimeout = 15 * time.Second
)

// OIDCConfig names an OpenID Connect provider. Without an issuer, people sign in by one-time link.
type OIDCConfig struct {
	Issuer         string `name:"issuer" env:"GIAS_OIDC_ISSUER" placeholder:"URL" help:"The OpenID Connect provider's issuer, exactly as its tokens state it."`
	ClientID       string `name:"client-id" env:"GIAS_OIDC_CLIENT_ID" help:"Our client id at the provider."`
	ClientSecret   string `name:"client-secret" env:"GIAS_OIDC_CLIENT_SECRET" help:"Our client secret at the provider."`
	Scopes         string `name:"scopes" env:"GIAS_OIDC_SCOPES" help:"The scopes to ask for (default: openid profile email organisation)."`
	CreateAccounts bool   `name:"create-accounts" env:"GIAS_OIDC_CREATE_ACCOUNTS" help:"Make an account at a person's first sign-in, for the school, trust or authority for which DfE Sign-in says that they hold this service."`
}

// provider reads the discovery document at its first use, and again until that works.
type provider struct {
	config     OIDCConfig
	directory  *dfesignin.Client
	discovered atomic.Pointer[oidc.Provider]
}

var providerClient = &http.Client{Timeout: providerTimeout}

func (p *provider) discover(ctx context.Context, site string) (*oidc.Provider, *oauth2.Config, error) {
	found := p.discovered.Load()
	if found == nil {
		var err error
		if found, err = oidc.NewProvider(oidc.ClientContext(ctx, providerClient), p.config.Issuer); err != nil {
			return nil, nil, fmt.Errorf("discover the provider: %w", err)
		}
		p.discovered.Store(found)
	}
	return found, &oauth2.Config{
		ClientID: p.config.ClientID, ClientSecret: p.config.ClientSecret, Endpoint: found.Endpoint(), RedirectURL: site + callbackPath,
		Scopes: strings.Fields(cmp.Or(p.config.Scopes, "openid profile email organisation")),
	}, nil
}

func (h *Handler) beginSignIn(w http.ResponseWriter, r *http.Request) {
	if h.provider == nil {
		h.Render(w, r, Page{
			Status: http.StatusOK, Title: "Sign in",
			Text: "This register signs people in by one-time link. Ask whoever runs it for one: the command is gias user link.",
		})
		return
	}
	_, client, err := h.provider.discover(r.Context(), h.siteURL(r.Context()))
	if err != nil {
		h.renderError(w, r, err)
		return
	}
	state, nonce, verifier := rand.Text(), rand.Text(), oauth2.GenerateVerifier()
	attempt := url.Values{"nonce": {nonce}, "verifier": {verifier}, "returnTo": {Destination(r)}}
	h.setCookie(w, attemptCookie+state, attempt.Encode(), attemptLifetime)
	http.Redirect(w, r, client.AuthCodeURL(state, oidc.Nonce(nonce), oauth2.S256ChallengeOption(verifier)), http.StatusSeeOther)
}

func (h *Handler) finishSignIn(w http.ResponseWriter, r *http.Request) {
	name := attemptCookie + r.FormValue("state")
	attempt, err := url.ParseQuery(h.cookie(r, name))
	if h.provider == nil || err != nil || !attempt.Has("nonce") {
		h.renderError(w, r, fault.New(fault.BadInput, "This sign-in took too long, or began in another browser."))
		return
	}
	h.clearCookie(w, name)
	if r.FormValue("error") != "" {
		h.renderError(w, r, fault.New(fault.Forbidden, "The sign-in service did not sign you in."))
		return
	}
	identity, idToken, err := h.provider.identify(r.Context(), h.siteURL(r.Context()), r.FormValue("code"), attempt)
	if err != nil {
		h.renderError(w, r, err)
		return
	}
	session, err := h.accounts.SignInByProvider(r.Context(), identity)
	if err != nil {
		h.renderError(w, r, err)
		return
	}
	h.setCookie(w, sessionCookie, session, auth.SessionLifetime)
	h.setCookie(w, idTokenCookie, idToken, auth.SessionLifetime)
	http.Redirect(w, r, LocalPath(attempt.Get("returnTo")), http.StatusSeeOther)
}

// identify redeems a code, and returns whom the provider vouches for, with its ID token.
func (p *provider) identify(ctx context.Context, site, code string, attempt url.Values) (auth.Identity, string, error) {
	ctx = oidc.ClientContext(ctx, providerClient)
	found, client, err := p.discover(ctx, site)
	if err != nil {
		return auth.Identity{}, "", err
	}
	tokens, err := client.Exchange(ctx, code, oauth2.VerifierOption(attempt.Get("verifier")))
	if err != nil {
		return auth.Identity{}, "", fmt.Errorf("redeem the code: %w", err)
	}
	raw, _ := tokens.Extra("id_token").(string)
	idToken, err := found.Verifier(&oidc.Config{ClientID: p.config.ClientID}).Verify(ctx, raw)
	if err != nil {
		return auth.Identity{}, "", fmt.Errorf("verify the ID token: %w", err)
	}
	if idToken.Nonce != attempt.Get("nonce") {
		return auth.Identity{}, "", fault.New(fault.BadInput, "The sign-in service answered for a different sign-in.")
	}
	person, err := readClaims(ctx, found, tokens, idToken)
	if err != nil {
		return auth.Identity{}, "", err
	}
	identity := auth.Identity{
		Issuer: idToken.Issuer, Subject: idToken.Subject, Email: person.Email,
		Name: strings.TrimSpace(person.GivenName + " " + person.FamilyName),
	}
	if p.config.CreateAccounts {
		identity.FirstScope = func(ctx context.Context) (*auth.Scope, error) {
			return person.Organisation.scopeFor(ctx, p.directory, identity.Subject)
		}
	}
	return identity, raw, nil
}

// providerSignOutURL returns where the provider ends its own session, if the browser has one there.
func (h *Handler) providerSignOutURL(w http.ResponseWriter, r *http.Request) string {
	idToken := h.cookie(r, idTokenCookie)
	if h.provider == nil || idToken == "" {
		return ""
	}
	h.clearCookie(w, idTokenCookie)
	var metadata struct {
		EndSession string `json:"end_session_endpoint"`
	}
	site := h.siteURL(r.Context())
	found, _, err := h.provider.discover(r.Context(), site)
	if err != nil || found.Claims(&metadata) != nil || metadata.EndSession == "" {
		return ""
	}
	address, err := url.Parse(metadata.EndSession)
	if err != nil {
		return ""
	}
	query := address.Query()
	query.Set("id_token_hint", idToken)
	query.Set("post_logout_redirect_uri", site+"/")
	address.RawQuery = query.Encode()
	return address.String()
}
