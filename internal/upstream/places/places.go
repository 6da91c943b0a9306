// Package places finds the addresses at a postcode, through Ordnance Survey's OS Places.
package places

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
)

const (
	maxPages = 10
	timeout  = 10 * time.Second
)

// Config holds the settings for OS Places, which is off without them.
type Config struct {
	URL string `name:"url" env:"GIAS_OS_PLACES_URL" placeholder:"URL" help:"Ordnance Survey's API, such as https://api.os.uk."`
	Key string `name:"key" env:"GIAS_OS_PLACES_KEY" help:"The OS Places API key."`
}

// Address is a place that can receive post.
type Address struct {
	UPRN string
	// Full is the whole address on one line, in capitals.
	Full                                string
	Organisation, SubBuilding, Building string
	Number, Street, Locality, Town      string
	Postcode                            string
	Easting, Northing                   float64
}

// Client calls OS Places.
type Client struct {
	config Config
	http   *upstream.Client
}

// NewClient returns a client, which refuses every look-up if it is not configured.
func NewClient(config Config) *Client {
	return &Client{config: config, http: upstream.New(upstream.Config{
		Service: "OS Places", Timeout: timeout, Retries: 1, RetryWait: 200 * time.Millisecond,
	})}
}

type reply struct {
	Header  struct{ TotalResults int }
	Results []struct{ DPA, LPI *result }
}

// result has the members of both data sets: Royal Mail's (DPA) and the councils' (LPI).
type result struct {
	UPRN              string
	Address           string
	PostalAddressCode string  `json:"POSTAL_ADDRESS_CODE"`
	X                 float64 `json:"X_COORDINATE"`
	Y                 float64 `json:"Y_COORDINATE"`

	Organisation string `json:"ORGANISATION_NAME"`
	SubBuilding  string `json:"SUB_BUILDING_NAME"`
	Building     string `json:"BUILDING_NAME"`
	Number       string `json:"BUILDING_NUMBER"`
	Thoroughfare string `json:"THOROUGHFARE_NAME"`
	Locality     string `json:"DEPENDENT_LOCALITY"`
	PostTown     string `json:"POST_TOWN"`
	Postcode     string

	StartNumber     string `json:"PAO_START_NUMBER"`
	Street          string `json:"STREET_DESCRIPTION"`
	Town            string `json:"TOWN_NAME"`
	PostcodeLocator string `json:"POSTCODE_LOCATOR"`
}

// AtPostcode returns each postal address once. Where both data sets have one, the longer form stands.
func (c *Client) AtPostcode(ctx context.Context, postcode string) ([]Address, error) {
	if c.config.URL == "" || c.config.Key == "" {
		return nil, fault.New(fault.Unavailable, "The address look-up is off: it needs GIAS_OS_PLACES_URL and GIAS_OS_PLACES_KEY.")
	}
	var addresses []Address
	places, offset := map[string]int{}, 0
	for range maxPages {
		page, err := c.page(ctx, postcode, offset)
		if err != nil {
			return nil, err
		}
		for _, either := range page.Results {
			found := cmp.Or(either.DPA, either.LPI)
			if found == nil || (found.PostalAddressCode != "D" && found.PostalAddressCode != "L") {
				continue
			}
			if i, seen := places[found.UPRN]; !seen {
				places[found.UPRN], addresses = len(addresses), append(addresses, found.address())
			} else if len(found.Address) > len(addresses[i].Full) {
				addresses[i] = found.address()
			}
		}
		if offset += len(page.Results); len(page.Results) == 0 || offset >= page.Header.TotalResults {
			break
		}
	}
	return addresses, nil
}

func (c *Client) page(ctx context.Context, postcode string, offset int) (page reply, err error) {
	query := url.Values{"postcode": {postcode}, "dataset": {"DPA,LPI"}, "offset": {strconv.Itoa(offset)}, "key": {c.config.Key}}
	address := strings.TrimSuffix(c.config.URL, "/") + "/search/places/v1/postcode?" + query.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return page, errors.New("GIAS_OS_PLACES_URL is not a URL") // The error itself would quote the key.
	}
	_, err = c.http.JSON(request, &page)
	if status, ok := errors.AsType[*upstream.StatusError](err); ok && status.Status == http.StatusBadRequest {
		return page, fault.Invalid("postcode", "%q is not a postcode.", postcode)
	}
	if code := fault.CodeOf(err); code == upstream.Refused || code == fault.RateLimited {
		return page, fault.New(fault.Unavailable, "%s", err) // It is our key or allowance at fault, not the caller's.
	}
	return page, err
}

func (r *result) address() Address {
	return Address{
		UPRN: r.UPRN, Full: r.Address, Organisation: r.Organisation, SubBuilding: r.SubBuilding, Building: r.Building,
		Number: cmp.Or(r.Number, r.StartNumber), Street: cmp.Or(r.Thoroughfare, r.Street), Locality: r.Locality,
		Town: cmp.Or(r.PostTown, r.Town), Postcode: cmp.Or(r.Postcode, r.PostcodeLocator), Easting: r.X, Northing: r.Y,
	}
}
