package frontend_test

import (
	"bytes"
	"cmp"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/test/apptest"
)

// person uses the pages as a browser with no scripts does: a button sends its own form, and nothing else.
type person struct {
	*apptest.Client

	t       *testing.T
	token   string
	browser *http.Client
}

func visitor(t *testing.T, node *apptest.Node) *person {
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	return &person{Client: node.Client, t: t, browser: &http.Client{Jar: jar}}
}

func signedIn(t *testing.T, node *apptest.Node, email string, scope auth.Scope) *person {
	p := visitor(t, node)
	p.token = authtest.NewUser(t, node.Pool, email, scope).Token
	p.Client = node.WithToken(p.token)
	return p
}

func officer(t *testing.T, node *apptest.Node) *person {
	return signedIn(t, node, "office@example.org", auth.Scope{Group: auth.BackOffice})
}

// screen is a page, with what has been typed into it.
type screen struct {
	*person

	status  int
	address *url.URL
	root    *html.Node
	typed   url.Values
	// files holds the content of each chosen file, by its name.
	files map[string]string
}

func (p *person) open(path string) *screen {
	p.t.Helper()
	return p.load(http.MethodGet, p.URL+path, "", nil)
}

func (p *person) load(method, address, contentType string, body io.Reader) *screen {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), method, address, body)
	require.NoError(p.t, err)
	request.Header.Set("Content-Type", contentType)
	if p.token != "" {
		request.Header.Set("Authorization", "Bearer "+p.token)
	}
	response, err := p.browser.Do(request)
	require.NoError(p.t, err)
	defer response.Body.Close()
	root, err := html.Parse(response.Body)
	require.NoError(p.t, err)
	return &screen{person: p, status: response.StatusCode, address: response.Request.URL, root: root, typed: url.Values{}}
}

func attribute(n *html.Node, name string) (string, bool) {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val, true
	}
	return "", false
}

func valueOf(n *html.Node, name string) string {
	value, _ := attribute(n, name)
	return value
}

func has(n *html.Node, name string) bool {
	_, found := attribute(n, name)
	return found
}

func elements(within *html.Node, tags ...string) (found []*html.Node) {
	for n := range within.Descendants() {
		if n.Type == html.ElementNode && slices.Contains(tags, n.Data) {
			found = append(found, n)
		}
	}
	return found
}

func textOf(within *html.Node) string {
	var words []string
	for n := range within.Descendants() {
		if n.Type == html.TextNode {
			words = append(words, strings.Fields(n.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func (s *screen) main() *html.Node { return append(elements(s.root, "main"), s.root)[0] }

func (s *screen) text() string { return textOf(s.main()) }

func (s *screen) says(texts ...string) *screen {
	s.t.Helper()
	for _, text := range texts {
		require.Contains(s.t, s.text(), text)
	}
	return s
}

func (s *screen) lacks(texts ...string) *screen {
	s.t.Helper()
	for _, text := range texts {
		require.NotContains(s.t, s.text(), text)
	}
	return s
}

func (s *screen) find(tag, text string) *html.Node {
	s.t.Helper()
	all := elements(s.main(), tag)
	i := slices.IndexFunc(all, func(n *html.Node) bool { return strings.HasPrefix(textOf(n), text) })
	require.GreaterOrEqual(s.t, i, 0, "no %s %q in: %s", tag, text, s.text())
	return all[i]
}

func (s *screen) link(text string) string {
	s.t.Helper()
	return valueOf(s.find("a", text), "href")
}

func (s *screen) follow(text string) *screen {
	s.t.Helper()
	address, err := s.address.Parse(s.link(text))
	require.NoError(s.t, err)
	return s.load(http.MethodGet, address.String(), "", nil)
}

func (s *screen) fill(name string, values ...string) *screen {
	s.t.Helper()
	isNamed := func(n *html.Node) bool { return valueOf(n, "name") == name }
	require.True(s.t, slices.ContainsFunc(elements(s.root, "input", "select", "textarea"), isNamed), "no %s in: %s", name, s.text())
	s.typed[name] = values
	return s
}

func (s *screen) fillDate(name, day, month, year string) *screen {
	s.t.Helper()
	return s.fill(name+"-day", day).fill(name+"-month", month).fill(name+"-year", year)
}

func (s *screen) choose(files map[string]string) *screen {
	s.files = files
	return s
}

// answers returns what the controls within an element would send.
func (s *screen) answers(within *html.Node) url.Values {
	values := url.Values{}
	for _, n := range elements(within, "input", "select", "textarea") {
		name, kind := valueOf(n, "name"), valueOf(n, "type")
		switch {
		case s.typed.Has(name):
			values[name] = slices.Clone(s.typed[name])
		case n.Data == "textarea":
			values.Add(name, cmp.Or(n.FirstChild, new(html.Node)).Data)
		case n.Data == "select":
			options := elements(n, "option")
			values.Add(name, valueOf(options[max(slices.IndexFunc(options, func(o *html.Node) bool { return has(o, "selected") }), 0)], "value"))
		case kind != "file" && (has(n, "checked") || kind != "checkbox" && kind != "radio"):
			values.Add(name, valueOf(n, "value"))
		}
	}
	return values
}

func (s *screen) holds(name string) string { return s.answers(s.root).Get(name) }

func formOf(control *html.Node) *html.Node {
	for n := range control.Ancestors() {
		if n.Data == "form" {
			return n
		}
	}
	return nil
}

func (s *screen) press(text string) *screen {
	s.t.Helper()
	return s.send(s.find("button", text))
}

// enter presses that key in a control, which presses the first of its form's buttons that is not disabled.
func (s *screen) enter(name string) *screen {
	s.t.Helper()
	inputs := elements(s.root, "input")
	control := inputs[slices.IndexFunc(inputs, func(n *html.Node) bool { return valueOf(n, "name") == name })]
	buttons := slices.DeleteFunc(elements(formOf(control), "button"), func(n *html.Node) bool {
		return valueOf(n, "type") == "button" || has(n, "disabled")
	})
	if valueOf(buttons[0], "formmethod") == "dialog" {
		return s
	}
	return s.send(buttons[0])
}

func (s *screen) send(button *html.Node) *screen {
	s.t.Helper()
	form := formOf(button)
	values := s.answers(form)
	for _, list := range values {
		for i := range list {
			list[i] = strings.ReplaceAll(list[i], "\n", "\r\n")
		}
	}
	if has(button, "name") {
		values.Set(valueOf(button, "name"), valueOf(button, "value"))
	}
	address, err := s.address.Parse(valueOf(form, "action"))
	require.NoError(s.t, err)
	switch {
	case valueOf(form, "method") != "post":
		address.RawQuery = values.Encode()
		return s.load(http.MethodGet, address.String(), "", nil)
	case has(form, "enctype"):
		contentType, body := s.multipart(form, values)
		return s.load(http.MethodPost, address.String(), contentType, body)
	default:
		return s.load(http.MethodPost, address.String(), "application/x-www-form-urlencoded", strings.NewReader(values.Encode()))
	}
}

func (s *screen) multipart(form *html.Node, values url.Values) (contentType string, body *bytes.Buffer) {
	body = new(bytes.Buffer)
	parts := multipart.NewWriter(body)
	choosers := slices.DeleteFunc(elements(form, "input"), func(n *html.Node) bool { return valueOf(n, "type") != "file" })
	for name, content := range s.files {
		part, err := parts.CreateFormFile(valueOf(choosers[0], "name"), name)
		require.NoError(s.t, err)
		_, err = io.WriteString(part, content)
		require.NoError(s.t, err)
	}
	for name, list := range values {
		for _, value := range list {
			require.NoError(s.t, parts.WriteField(name, value))
		}
	}
	require.NoError(s.t, parts.Close())
	return parts.FormDataContentType(), body
}
