// Package companieshousetest is a fake Companies House.
package companieshousetest

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
)

// Key is the only key that the fake accepts.
const Key = "fake-companies-house-key"

const allowance = 600

// Fake serves profiles and searches, and keeps the real allowance.
type Fake struct {
	*upstreamtest.Server

	mu        sync.Mutex
	companies map[string]companieshouse.Company
	used      int
	reset     time.Time
}

// New starts a fake.
func New(tb testing.TB, companies ...companieshouse.Company) *Fake {
	tb.Helper()
	f := &Fake{companies: map[string]companieshouse.Company{}}
	f.Server = upstreamtest.NewServer(tb, f)
	f.Put(companies...)
	return f
}

// Config returns a client's settings for the fake.
func (f *Fake) Config() companieshouse.Config { return companieshouse.Config{URL: f.URL, Key: Key} }

// Put adds or replaces companies.
func (f *Fake) Put(companies ...companieshouse.Company) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, company := range companies {
		f.companies[company.Number] = company
	}
}

// Leave acts as another user of the key, who leaves only so many calls until the window ends.
func (f *Fake) Leave(calls int, reset time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.used, f.reset = allowance-calls, reset
}

func (f *Fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if key, _, _ := r.BasicAuth(); key != Key {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	if time.Now().After(f.reset) {
		f.used, f.reset = 0, time.Now().Add(companieshouse.Window)
	}
	f.used++
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Ratelimit-Remain", strconv.Itoa(max(allowance-f.used, 0)))
	w.Header().Set("X-Ratelimit-Reset", strconv.FormatInt(f.reset.Unix(), 10))

	number := strings.TrimPrefix(r.URL.Path, "/company/")
	switch company, found := f.companies[number]; {
	case f.used > allowance:
		w.WriteHeader(http.StatusTooManyRequests)
	case r.URL.Path == "/search/companies":
		f.search(w, r.FormValue("q"))
	case len(number) > 8:
		w.WriteHeader(http.StatusInternalServerError)
	case found:
		_ = json.NewEncoder(w).Encode(company)
	default:
		w.WriteHeader(http.StatusNotFound)
		_, _ = io.WriteString(w, `{"errors":[{"error":"company-profile-not-found","type":"ch:service"}]}`)
	}
}

func (f *Fake) search(w io.Writer, name string) {
	type item struct {
		Number  string                 `json:"company_number"`
		Title   string                 `json:"title"`
		Status  string                 `json:"company_status"`
		Type    string                 `json:"company_type"`
		Address companieshouse.Address `json:"address"`
	}
	var reply struct {
		Items []item `json:"items,omitempty"`
	}
	for _, c := range f.companies {
		if strings.Contains(c.Name, strings.ToUpper(name)) {
			reply.Items = append(reply.Items, item{c.Number, c.Name, c.Status, c.Type, c.Address})
		}
	}
	_ = json.NewEncoder(w).Encode(reply)
}
