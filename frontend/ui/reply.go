package ui

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"mime"
	"net/http"
	"net/url"

	"github.com/a-h/templ"
)

// Page is a whole page in the site's frame.
type Page struct {
	Title string
	// Caption stands above the title, and says whose page it is.
	Caption string
	// OwnHeading means that Body draws the title itself.
	OwnHeading bool
	// Narrow keeps prose and forms to a readable width.
	Narrow bool
	Status int
	// Crumbs lead from the home page to this one's parent. Back is for a step in a task.
	Crumbs []Link
	Back   string
	// Tabs are the pages of a section, of which this is one.
	Tabs []Link
	// Form's errors are summarised above the title.
	Form *Form
	// Hero spans the window above Body. Head adds to the document's head.
	Head, Hero, Body templ.Component

	// holdsForm leaves out the usual link to sign in, which would lose the answers that the page holds.
	holdsForm bool
}

// Link is somewhere to go.
type Link struct{ Text, URL string }

func (p Page) send(w http.ResponseWriter, r *Request) error {
	r.notice = takeNotice(w, r.Request)
	status := cmp.Or(p.Status, http.StatusOK)
	if p.Form.Failed() {
		status = http.StatusUnprocessableEntity
	}
	var page bytes.Buffer
	if err := frame(p, r).Render(context.WithValue(r.Context(), requestKey{}, r), &page); err != nil {
		return err
	}
	header := w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Security-Policy", policy+r.Tiles.source())
	header.Set("Referrer-Policy", "strict-origin-when-cross-origin")
	header.Add("Vary", "Cookie")
	if header.Get("Cache-Control") == "" {
		header.Set("Cache-Control", "private, no-cache")
	}
	w.WriteHeader(status)
	w.Write(page.Bytes())
	return nil
}

// supportScript tells the Design System's styles, before anything is drawn, that its scripts will run.
const supportScript = `document.body.classList.add("js-enabled","govuk-frontend-supported")`

// policy ends with the sources of images, to which the map's tiles are added.
var policy = func() string {
	hash := sha256.Sum256([]byte(supportScript))
	return "default-src 'none'; script-src 'self' 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'; " +
		"style-src 'self'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'; img-src 'self' data:"
}()

// Message returns a page that says one thing.
func Message(status int, title, text string) Page {
	return Page{Status: status, Title: title, Narrow: true, Body: message(text, false)}
}

// NotFound returns a page that says what is missing, and offers a search.
func NotFound(title, text string) Page {
	return Page{Status: http.StatusNotFound, Title: title, Narrow: true, Body: message(text, true)}
}

// Redirect sends the browser to another page of this site.
type Redirect struct {
	To string
	// Notice is shown there once, to say what was done.
	Notice    string
	Permanent bool
}

const noticeCookie = "gias_notice"

func (d Redirect) send(w http.ResponseWriter, r *Request) error {
	if d.Notice != "" {
		setNotice(w, url.QueryEscape(d.Notice), 60)
	}
	status := http.StatusSeeOther
	if d.Permanent {
		status = http.StatusMovedPermanently
	}
	http.Redirect(w, r.Request, d.To, status)
	return nil
}

func setNotice(w http.ResponseWriter, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: noticeCookie, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteStrictMode,
	})
}

func takeNotice(w http.ResponseWriter, r *http.Request) string {
	cookie, err := r.Cookie(noticeCookie)
	if err != nil {
		return ""
	}
	setNotice(w, "", -1)
	notice, _ := url.QueryUnescape(cookie.Value) // One that we did not write is dropped.
	return notice
}

// File is an answer that is no page.
type File struct {
	Type    string
	Content []byte
	// SaveAs makes the browser save the file under this name.
	SaveAs string
}

// SetHeaders describes the file, for a [Raw] reply that writes its content as it goes.
func (f File) SetHeaders(header http.Header) {
	header.Set("Content-Type", f.Type)
	if f.SaveAs != "" {
		header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": f.SaveAs}))
	}
}

//nolint:unparam // The signature is Reply's.
func (f File) send(w http.ResponseWriter, _ *Request) error {
	f.SetHeaders(w.Header())
	w.Write(f.Content)
	return nil
}

// Raw is a reply that writes itself. An error that it returns, having written nothing, is shown as a page.
type Raw func(http.ResponseWriter) error

func (write Raw) send(w http.ResponseWriter, r *Request) error {
	if err := write(w); err != nil {
		return r.explain(err).send(w, r)
	}
	return nil
}
