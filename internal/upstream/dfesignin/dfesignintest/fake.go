// Package dfesignintest is a fake of DfE Sign-in's public API.
package dfesignintest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/gias-register/gias/internal/upstream/dfesignin"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
)

// The only credentials that the fake accepts.
const (
	ClientID = "fake-client"
	Secret   = "fake-sign-in-api-secret"
)

// User is one row that the fake lists.
type User struct {
	ID      string    `json:"userId"`
	Email   string    `json:"email,omitempty"`
	Status  int       `json:"userStatus"`
	Updated time.Time `json:"updatedAt"`

	Organisation dfesignin.Organisation `json:"organisation,omitzero"`
}

// Fake knows who holds the service, and for which organisations. Set its fields between requests.
type Fake struct {
	*upstreamtest.Server

	Users []User
	// LinkBase, if set, makes the fake page by Link headers that begin with it, and give no counts.
	LinkBase string
}

// New starts a fake.
func New(tb testing.TB, users ...User) *Fake {
	tb.Helper()
	f := &Fake{Users: users}
	f.Server = upstreamtest.NewServer(tb, f)
	return f
}

// Config returns a client's settings for the fake.
func (f *Fake) Config() dfesignin.Config {
	return dfesignin.Config{URL: f.URL, ClientID: ClientID, Secret: Secret, RetryWait: time.Millisecond}
}

func (f *Fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	_, err := jwt.Parse(token, func(*jwt.Token) (any, error) { return []byte(Secret), nil },
		jwt.WithIssuer(ClientID), jwt.WithAudience("signin.education.gov.uk"), jwt.WithValidMethods([]string{"HS256"}))
	if err != nil {
		http.Error(w, `{"success":false,"message":"invalid signature"}`, http.StatusForbidden)
		return
	}
	if strings.HasPrefix(r.URL.Path, "/services/") {
		f.access(w, r)
	} else {
		f.list(w, r)
	}
}

func (f *Fake) access(w http.ResponseWriter, r *http.Request) {
	for _, user := range f.Users {
		if strings.EqualFold(r.URL.Path, "/services/"+ClientID+"/organisations/"+user.Organisation.ID+"/users/"+user.ID) {
			w.Header().Set("Content-Type", "application/json")
			_, _ = fmt.Fprintf(w, `{"userId":%q,"serviceId":"5E","organisationId":%q,"roles":[],"identifiers":[]}`, user.ID, user.Organisation.ID)
			return
		}
	}
	w.WriteHeader(http.StatusNotFound)
}

func (f *Fake) list(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	from, _ := time.Parse(time.RFC3339, query.Get("from"))
	to, _ := time.Parse(time.RFC3339, query.Get("to"))
	page, _ := strconv.Atoi(query.Get("page"))
	size, _ := strconv.Atoi(query.Get("pageSize"))
	if r.URL.Path != "/users" || to.Before(from) || to.Sub(from) > 90*24*time.Hour || page < 1 || size < 1 || size > 1000 {
		http.Error(w, "Only 90 days are allowed between dates", http.StatusBadRequest)
		return
	}

	matches := slices.DeleteFunc(slices.Clone(f.Users), func(user User) bool {
		return query.Has("status") && (strconv.Itoa(user.Status) != query.Get("status") || user.Updated.Before(from) || user.Updated.After(to))
	})
	reply := struct {
		Users   []User `json:"users"`
		Records int    `json:"numberOfRecords"`
		Page    int    `json:"page"`
		Pages   int    `json:"numberOfPages"`
	}{Users: append([]User{}, matches[min((page-1)*size, len(matches)):min(page*size, len(matches))]...)}
	switch {
	case f.LinkBase != "" && page*size < len(matches):
		query.Set("page", strconv.Itoa(page+1))
		w.Header().Set("Link", "<"+f.LinkBase+"/users?"+query.Encode()+`>; rel="next"`)
	case f.LinkBase == "" && len(reply.Users) > 0:
		reply.Records, reply.Page, reply.Pages = len(matches), page, (len(matches)+size-1)/size
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(reply)
}
