package db

import (
	"maps"
	"net/url"
	"strings"
)

// ForLibpq returns a database's address as PostgreSQL's own programs take it: without the parameters that only pgx knows,
// and without a URL's password, which would show in the list of processes. Options, if any, replace the address's own.
// They hold no quote or backslash.
func ForLibpq(address, options string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme == "" {
		if options != "" {
			address += " options='" + options + "'"
		}
		return address
	}
	if parsed.User != nil {
		parsed.User = url.User(parsed.User.Username())
	}
	query := parsed.Query()
	maps.DeleteFunc(query, func(name string, _ []string) bool {
		return name == "password" || name == "default_query_exec_mode" ||
			strings.HasPrefix(name, "pool_") || strings.HasSuffix(name, "_cache_capacity")
	})
	if options != "" {
		query.Set("options", options)
	}
	parsed.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	return parsed.String()
}
