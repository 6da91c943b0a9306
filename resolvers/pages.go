package resolvers

import (
	"cmp"
	"strconv"

	"github.com/gias-register/gias/graph/connection"
	"github.com/gias-register/gias/internal/base/fault"
)

// edgeOf is the shape of each edge that gqlgen writes.
type edgeOf[Node any] = struct {
	Cursor string `json:"cursor"`
	Node   Node   `json:"node"`
}

// forwardPage describes a page of a list that is read only forwards, from the cursor after.
func forwardPage[Edge ~edgeOf[Node], Node any](page []Node, more bool, after *string, cursor func(Node) string) ([]*Edge, *connection.PageInfo) {
	edges, info := make([]*Edge, len(page)), &connection.PageInfo{HasNextPage: more, HasPreviousPage: valueOrZero(after) != ""}
	for i, node := range page {
		at := cursor(node)
		edges[i], info.StartCursor, info.EndCursor = &Edge{at, node}, cmp.Or(info.StartCursor, &at), &at
	}
	return edges, info
}

// serialCursor reads the cursor of a list that is in order of id. None is zero.
func serialCursor(after *string) (int64, error) {
	id, err := strconv.ParseInt(cmp.Or(valueOrZero(after), "0"), 10, 64)
	if err != nil {
		return 0, fault.Invalid("after", "after is not a cursor from this list")
	}
	return id, nil
}
