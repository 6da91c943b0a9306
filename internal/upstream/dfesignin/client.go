// Package dfesignin asks DfE Sign-in's public API who holds this service.
package dfesignin

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/tomnomnom/linkheader"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	// Window is the longest span that one query covers: a day short of the 90 that the service allows.
	Window = 89 * 24 * time.Hour
	// Retries is how often a page is asked for again.
	Retries = 6

	audience         = "signin.education.gov.uk"
	tokenLife        = time.Minute
	defaultRetryWait = 500 * time.Millisecond
	maxPageBytes     = 32 << 20
	maxPages         = 1000
	pageSize         = "1000"
)

// Config says where the API is, and holds its credentials.
type Config struct {
	URL      string
	ClientID string
	// Secret is the API secret, which is not the OpenID Connect client secret.
	Secret    string
	Timeout   time.Duration
	RetryWait time.Duration
}

// User is one row of a page. A user has a row for each of their organisations.
type User struct {
	ID string `json:"userId"`
	// Email and Status are missing if the directory has no such user.
	Email  string `json:"email"`
	Status int    `json:"userStatus"`
	// Organisation is one for which the user holds the service.
	Organisation Organisation `json:"organisation"`
}

// IsDisabled reports whether the user is disabled, or gone from the directory.
func (u User) IsDisabled() bool { return u.Status == 0 }

// Page is one reply.
type Page struct {
	Users  []User `json:"users"`
	Number int    `json:"page"`
	Of     int    `json:"numberOfPages"`
}

// ParsePage reads the body of a reply.
func ParsePage(body []byte) (Page, error) {
	var page Page
	if err := json.Unmarshal(body, &page); err != nil {
		return Page{}, err
	}
	if page.Users == nil {
		return Page{}, errors.New("it has no list of users")
	}
	return page, nil
}

// Client calls the API.
type Client struct {
	url, clientID string
	// A job can wait out an outage. A person who is signing in cannot.
	patient, prompt *upstream.Client
}

// New returns a client.
func New(config Config) *Client {
	return &Client{
		url: strings.TrimSuffix(config.URL, "/"), clientID: config.ClientID,
		patient: config.connect(Retries), prompt: config.connect(1),
	}
}

func (config Config) connect(retries int) *upstream.Client {
	return upstream.New(upstream.Config{
		Service: "DfE Sign-in", Timeout: config.Timeout, MaxBytes: maxPageBytes,
		Retries: retries, RetryWait: cmp.Or(config.RetryWait, defaultRetryWait),
		Authorize: func(request *http.Request) error {
			token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{
				"iss": config.ClientID, "aud": audience, "exp": time.Now().Add(tokenLife).Unix(),
			}).SignedString([]byte(config.Secret))
			request.Header.Set("Authorization", "Bearer "+token)
			return err
		},
	})
}

// HoldsService reports whether a user has been given this service for an organisation. Signing in does not prove that.
func (c *Client) HoldsService(ctx context.Context, userID, organisationID string) (bool, error) {
	// The API takes a service's client id in place of its id.
	address := fmt.Sprintf("%s/services/%s/organisations/%s/users/%s",
		c.url, url.PathEscape(c.clientID), url.PathEscape(organisationID), url.PathEscape(userID))
	request, err := upstream.NewRequest(ctx, http.MethodGet, address, http.NoBody)
	if err != nil {
		return false, err
	}
	var access struct {
		UserID         string `json:"userId"`
		OrganisationID string `json:"organisationId"`
	}
	_, err = c.prompt.JSON(request, &access)
	switch {
	case upstream.HasStatus(err, http.StatusNotFound):
		return false, nil
	case err != nil:
		return false, err
	case !strings.EqualFold(access.UserID, userID) || !strings.EqualFold(access.OrganisationID, organisationID):
		return false, fault.New(upstream.Refused, "DfE Sign-in answered about another user or organisation")
	default:
		return true, nil
	}
}

// Holders passes each the rows of all who hold the service, disabled or not. Those who have lost it have none.
func (c *Client) Holders(ctx context.Context, each func(User)) error {
	return c.readPages(ctx, c.url+"/users?page=1&pageSize="+pageSize, func(page Page, _ []byte) error {
		for _, user := range page.Users {
			each(user)
		}
		return nil
	})
}

// Disabled passes keep the body of every page of users who are disabled and were last updated between two times.
func (c *Client) Disabled(ctx context.Context, from, to time.Time, keep func(body []byte) error) error {
	for ; from.Before(to); from = from.Add(Window) {
		end := from.Add(min(to.Sub(from), Window))
		query := url.Values{
			"status": {"0"}, "page": {"1"}, "pageSize": {pageSize},
			// A date alone would mean the midnight at its start.
			"from": {from.UTC().Format(timestamp)}, "to": {end.UTC().Format(timestamp)},
		}
		err := c.readPages(ctx, c.url+"/users?"+query.Encode(), func(_ Page, body []byte) error { return keep(body) })
		if err != nil {
			return err
		}
	}
	return nil
}

const timestamp = "2006-01-02T15:04:05.000Z"

func (c *Client) readPages(ctx context.Context, address string, keep func(Page, []byte) error) error {
	for number := 1; address != ""; number++ {
		if number > maxPages {
			return fault.New(upstream.Refused, "DfE Sign-in sent more than %d pages", maxPages)
		}
		request, err := upstream.NewRequest(ctx, http.MethodGet, address, http.NoBody)
		if err != nil {
			return err
		}
		var body []byte
		var page Page
		err = c.patient.Do(request, func(header http.Header, reply io.Reader) error {
			if body, err = io.ReadAll(reply); err != nil {
				return err
			}
			if page, err = ParsePage(body); err != nil {
				return err
			}
			address, err = next(*request.URL, header, page, number)
			return err
		})
		if err != nil {
			return err
		}
		if err := keep(page, body); err != nil {
			return err
		}
	}
	return nil
}

// next returns the address of the page after this one, or "" if this is the last.
func next(current url.URL, header http.Header, page Page, number int) (string, error) {
	if page.Number != 0 && page.Number != number {
		return "", fmt.Errorf("page %d came in place of page %d", page.Number, number)
	}
	if links := linkheader.ParseMultiple(header.Values("Link")).FilterByRel("next"); len(links) > 0 {
		target, err := current.Parse(links[0].URL)
		if err == nil && target.Scheme == current.Scheme && strings.EqualFold(target.Host, current.Host) {
			return target.String(), nil
		}
		// The token goes to no other host, and without counts there is no other way on.
		if page.Of == 0 {
			return "", fault.New(upstream.Refused, "DfE Sign-in put its next page on another host")
		}
	}
	if len(page.Users) == 0 || number >= page.Of {
		return "", nil
	}
	query := current.Query()
	query.Set("page", strconv.Itoa(number+1))
	current.RawQuery = query.Encode()
	return current.String(), nil
}
