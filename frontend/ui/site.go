// Package ui is what every page shares: the frame, the GOV.UK Design System's components, forms, and
// the handling of a request from its sign-in to its errors.
package ui

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
	"github.com/gias-register/gias/internal/register"
)

// Name is what the service calls itself.
const Name = "Schools register"

// SignInPath is the page that offers the ways of signing in.
const SignInPath = "/sign-in"

// Site holds what all pages need.
type Site struct {
	API api.Client
	// PublicURL begins absolute addresses. Without it, they name the address at which the node was reached.
	PublicURL string
	Tiles     Tiles
	// IsDemo marks every page as showing an invented register.
	IsDemo bool
}

// Request is a browser's request for a page.
type Request struct {
	*http.Request
	*Site
	Viewer auth.Viewer
	// AsOf is the past day that a [Dated] page shows, or empty for today.
	AsOf register.Date

	notice       string
	publicUpload int64
	names        map[named]string
}

// Reply is a [Page], a [Redirect] or a [File].
type Reply interface {
	send(http.ResponseWriter, *Request) error
}

// Handler answers a request. A fault that it returns is shown as a page.
type Handler func(*Request) (Reply, error)

type requestKey struct{}

// From returns the request that a component is being drawn for.
func From(ctx context.Context) *Request {
	r, _ := ctx.Value(requestKey{}).(*Request)
	return r
}

// Serve turns a page's handler into an HTTP one.
func (s *Site) Serve(handle Handler) http.Handler { return s.serve(handle, 0) }

func (s *Site) serve(handle Handler, publicUpload int64) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, plain *http.Request) {
		r := &Request{Request: plain, Site: s, Viewer: auth.ViewerFrom(plain.Context()), publicUpload: publicUpload}
		reply, err := r.answer(handle)
		if err != nil {
			reply = r.explain(err)
		}
		if err := reply.send(w, r); err != nil && r.Context().Err() == nil {
			slog.ErrorContext(r.Context(), "drawing a page", "route", r.Pattern, "error", err)
			http.Error(w, "Sorry, there is a problem with the service.", http.StatusInternalServerError)
		}
	})
}

func (r *Request) answer(handle Handler) (Reply, error) {
	if !r.IsPost() {
		return handle(r)
	}
	if err := r.readForm(); err != nil {
		return nil, err
	}
	if r.MultipartForm != nil {
		defer r.MultipartForm.RemoveAll() //nolint:errcheck // These are temporary files.
	}
	return submitOnce(r, handle)
}

// At returns the request as if it asked for another address of this site.
func (r *Request) At(address *url.URL) *Request {
	other := *r
	other.Request = r.WithContext(r.Context())
	other.Method, other.URL = http.MethodGet, address
	return &other
}

// IsPost reports whether a form was sent.
func (r *Request) IsPost() bool { return r.Method == http.MethodPost }

// Action returns the value of the [Button] that sent the form.
func (r *Request) Action() string { return r.PostFormValue(actionField) }

// Query returns a parameter of the address.
func (r *Request) Query(name string) string { return r.URL.Query().Get(name) }

// Number returns an identifier in the path, or zero if it is none that the register could hold.
func (r *Request) Number(name string) int {
	n, err := strconv.ParseUint(r.PathValue(name), 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}

// With returns this page's address with one parameter replaced or, given no values, removed.
func (r *Request) With(name string, values ...string) string {
	query := r.URL.Query()
	query[name] = values
	return Address(r.URL.Path, query)
}

// Absolute returns the whole address of a path on this site. It never reads the Host header, which is whatever
// the sender likes: a cache or a feed reader would pass that on to others.
func (r *Request) Absolute(path string) string {
	if local, ok := r.Context().Value(http.LocalAddrContextKey).(net.Addr); ok && r.PublicURL == "" {
		return (&url.URL{Scheme: "http", Host: local.String()}).String() + path
	}
	return r.PublicURL + path
}

// Address joins a path and its parameters, leaving out the empty ones.
func Address(path string, query url.Values) string {
	kept := url.Values{}
	for name, values := range query {
		for _, value := range values {
			if value != "" {
				kept.Add(name, value)
			}
		}
	}
	if len(kept) == 0 {
		return path
	}
	return path + "?" + kept.Encode()
}

// SignInAddress returns the address that signs a browser in, and then brings it back to this page.
func (r *Request) SignInAddress() string {
	return Address(SignInPath, url.Values{"returnTo": {r.URL.RequestURI()}})
}

// ErrNotFound is for an address that names nothing.
var ErrNotFound = fault.New(fault.NotFound, "If you typed or pasted the web address, check that it is whole and correct.")

func (r *Request) explain(err error) Reply {
	cause, ok := errors.AsType[*fault.Error](err)
	if !ok {
		cause = fault.New(fault.Internal, "%s", err)
	}
	switch status := httpfault.Status(cause); cause.Code {
	case fault.Unauthenticated:
		if r.IsPost() {
			return r.awaitSignIn()
		}
		return Redirect{To: r.SignInAddress()}
	case fault.NotFound:
		return NotFound("Page not found", cause.Message)
	case fault.Forbidden:
		return Message(status, "You do not have permission to do this", cause.Message)
	case fault.BadInput, fault.LimitExceeded, fault.Conflict, fault.UnknownRevision, fault.UnknownPlace:
		return Message(status, "There is a problem with this request", cause.Message)
	case fault.RateLimited:
		return Message(status, "You need to wait before trying again", cause.Message)
	case fault.Unavailable:
		return Message(status, "Sorry, the service is unavailable", "Try again in a few minutes.")
	default:
		slog.ErrorContext(r.Context(), "answering a page", "route", r.Pattern, "error", err)
		return Message(http.StatusInternalServerError, "Sorry, there is a problem with the service", "Try again later.")
	}
}

// Routes adds pages to a mux.
type Routes struct {
	Mux  *http.ServeMux
	Site *Site
	// Wrap is the middleware around each page.
	Wrap func(http.Handler) http.Handler
	// Guard, if set, must let a request through before its handler sees it.
	Guard func(context.Context) (auth.Viewer, error)
	// PublicUpload, if set, is how many bytes anyone may send with a file. Elsewhere a file needs a sign-in.
	PublicUpload int64
}

// Page adds a page that is only read.
func (routes Routes) Page(path string, handle Handler) { routes.add("GET "+path, handle) }

// Form adds a page whose forms post back to it, so that they can come back with their errors.
func (routes Routes) Form(path string, handle Handler) {
	routes.add("GET "+path, handle)
	routes.add("POST "+path, handle)
}

func (routes Routes) add(pattern string, handle Handler) {
	routes.Mux.Handle(pattern, routes.Wrap(routes.Site.serve(func(r *Request) (Reply, error) {
		if routes.Guard != nil {
			if _, err := routes.Guard(r.Context()); err != nil {
				return nil, err
			}
		}
		return handle(r)
	}, routes.PublicUpload)))
}
