package signin

import (
	"errors"
	"net/http"
	"strings"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
)

// Identify sets each request's viewer from its bearer token or its session cookie.
// A bad token is refused, as a program would rather know. A lapsed session just leaves the viewer anonymous.
func (h *Handler) Identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		viewer, err := h.viewerOf(w, r)
		if err != nil {
			h.refuse(w, r, err)
			return
		}
		if !viewer.IsAnonymous() {
			w.Header().Set("Cache-Control", "private, no-store")
			ctx := auth.WithViewer(r.Context(), viewer)
			if isUpgrade(r) || strings.Contains(r.Header.Get("Accept"), "text/event-stream") {
				ctx = h.accounts.Watch(ctx)
			}
			r = r.WithContext(ctx)
		}
		next.ServeHTTP(w, r)
	})
}

func (h *Handler) viewerOf(w http.ResponseWriter, r *http.Request) (auth.Viewer, error) {
	if token, ok := bearerToken(r.Header.Get("Authorization")); ok {
		return h.accounts.AuthenticateToken(r.Context(), token)
	}
	session := h.cookie(r, sessionCookie)
	if session == "" {
		return auth.Viewer{}, nil
	}
	if h.isCrossOrigin(r) {
		return auth.Viewer{}, fault.New(fault.Forbidden, "Another site cannot act with your session. Programs send a bearer token.")
	}
	viewer, err := h.accounts.AuthenticateSession(r.Context(), session)
	if errors.Is(err, auth.ErrBadCredentials) {
		h.clearCookie(w, sessionCookie)
		return auth.Viewer{}, nil
	}
	if errors.Is(err, auth.ErrOutOfBounds) {
		return auth.Viewer{}, nil // Cookies ignore ports, so this one may belong to another listener.
	}
	return viewer, err
}

// isCrossOrigin judges the opening of a WebSocket as a POST, since mutations can follow it.
func (h *Handler) isCrossOrigin(r *http.Request) bool {
	if isUpgrade(r) {
		r = r.WithContext(r.Context())
		r.Method = http.MethodPost
	}
	return h.crossOrigin.Check(r) != nil
}

func isUpgrade(r *http.Request) bool { return r.Header.Get("Upgrade") != "" }

func bearerToken(authorization string) (string, bool) {
	scheme, token, _ := strings.Cut(authorization, " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

func (h *Handler) refuse(w http.ResponseWriter, r *http.Request, err error) {
	switch fault.CodeOf(err) {
	case fault.Unauthenticated:
		w.Header().Set("WWW-Authenticate", `Bearer error="invalid_token"`)
	case fault.Internal:
		h.config.Logger.ErrorContext(r.Context(), "checking credentials", "error", err)
	}
	httpfault.Refuse(w, presentable(err))
}
