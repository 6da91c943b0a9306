package main

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

func TestDisagreement(t *testing.T) {
	const (
		found  = `{"establishments":{"totalCount":2,"nodes":[{"urn":1,"name":"A"},{"urn":2,"name":"B"}]}}`
		page   = `"totalCount":1,"nodes":[{"urn":1}],"pageInfo":{"hasNextPage":false,"endCursor":`
		browse = `{"establishments":{` + page + `"a"},"facets":[{"values":[{"count":1}]},{"values":[]},{"values":[]}]}}`
	)
	for name, c := range map[string]struct{ operation, ours, theirs, want string }{
		"escapes and levels": {"School", `{"e":{"l":[{"n":"\u0026"}],"x":1.0}}`, `{"e":{"l":[{"_":{"n":"&"}}],"x":1}}`, ""},
		"a value":            {"School", `{"e":{"l":[{"n":"a"}]}}`, `{"e":{"l":[{"n":"b"}]}}`, `at .e.l.0.n gias has "a" and the peer "b"`},
		"a longer list":      {"Trust", `{"g":{"l":[1]}}`, `{"g":{"l":[1,2]}}`, "at .g.l gias has [1] and the peer [1,2]"},
		"null and empty":     {"Trust", `{"g":{"n":null}}`, `{"g":{"n":""}}`, `at .g.n gias has null and the peer ""`},
		"no record":          {"School", `{"e":null}`, `{"e":null}`, "gias found no record"},
		"cursors":            {"Browse", browse, `{"establishments":{` + page + `"b"}},"TYPE":[{"count":1}],"PHASE":[],"LOCAL_AUTHORITY":[]}`, ""},
		"a facet": {
			"Browse", browse, `{"establishments":{` + page + `"a"}},"TYPE":[{"count":2}],"PHASE":[],"LOCAL_AUTHORITY":[]}`,
			"at .facets.0.0.count gias has 1 and the peer 2",
		},
		"ranking":        {"Find", found, `{"hits":[{"totalCount":2,"urn":2,"name":"B"},{"totalCount":2,"urn":1,"name":"A"}]}`, ""},
		"a missed match": {"Find", found, `{"hits":[{"totalCount":1,"urn":3,"name":"C"}]}`, "only the peer found 3"},
		"no match":       {"Find", found, `{"hits":[]}`, "gias found 2 and the peer 0"},
	} {
		t.Run(name, func(t *testing.T) {
			require.Equal(t, c.want, disagreement(c.operation, gjson.Parse(c.ours), gjson.Parse(c.theirs)))
		})
	}
}
