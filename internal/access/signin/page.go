package signin

import (
	"errors"
	"html/template"
	"net/http"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
)

// Page is a message, with at most one thing to do next.
type Page struct {
	Status int
	Title  string
	Text   string
	// Action labels a link to URL or, with Post, a button that posts to it.
	Action string
	URL    string
	Post   bool
}

var plainPage = template.Must(template.New("").Parse(`<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{.Title}}</title>
<main>
<h1>{{.Title}}</h1>
<p>{{.Text}}</p>
{{if .Post}}<form method="post" action="{{.URL}}"><button>{{.Action}}</button></form>
{{else if .URL}}<p><a href="{{.URL}}">{{.Action}}</a></p>{{end}}
</main>
`))

func renderPlain(w http.ResponseWriter, _ *http.Request, page Page) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; form-action 'self'; frame-ancestors 'none'")
	w.WriteHeader(page.Status)
	_ = plainPage.Execute(w, page) // Only a browser that has gone can make this fail.
}

func (h *Handler) renderError(w http.ResponseWriter, r *http.Request, err error) {
	page := Page{
		Status: http.StatusServiceUnavailable, Title: "You could not be signed in",
		Text: "Signing in is not working at the moment.", Action: "Try again", URL: SignInPath,
	}
	switch refusal, _ := errors.AsType[*fault.Error](err); fault.CodeOf(err) {
	case fault.Forbidden, fault.BadInput, fault.Conflict:
		page.Status, page.Text = httpfault.Status(refusal), refusal.Message
	default:
		h.config.Logger.ErrorContext(r.Context(), "signing in", "error", err)
	}
	h.Render(w, r, page)
}
