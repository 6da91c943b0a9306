package ui

import (
	"fmt"
	"net/url"
	"strings"
)

// Tiles says where maps get their background. With no URL they draw the coast and name the towns themselves, and ask no other site for anything.
type Tiles struct {
	URL         string `name:"url" placeholder:"URL" help:"Where maps get their tiles, such as https://tiles.example/{z}/{x}/{y}.png. Without it, maps draw the coast and name the towns."`
	Attribution string `help:"The credit that the tiles' provider asks for, as plain text."`
}

// Check refuses an address that no map could use.
func (t Tiles) Check() error {
	if t.URL != "" && (t.source() == "" || !strings.Contains(t.URL, "{z}")) {
		return fmt.Errorf("GIAS_MAP_TILES_URL must be like https://tiles.example/{z}/{x}/{y}.png, not %q", t.URL)
	}
	return nil
}

// source returns what the content security policy must add to allow the tiles. {s} stands for any subdomain.
func (t Tiles) source() string {
	address, err := url.Parse(WebAddress(strings.Replace(t.URL, "{s}", "*", 1)))
	if err != nil || address.Host == "" {
		return ""
	}
	return " " + address.Scheme + "://" + address.Host
}
