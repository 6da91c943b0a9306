package rest

import (
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// rules reads the field rules once for each call. Only what they say of governors' roles is given out.
func (c *call) rules() (book *rules.Book, err error) {
	if c.book == nil {
		c.book, err = c.Rules.Current(c.ctx, c.Pool)
	}
	return c.book, err
}

// roleIDs lists the roles that a new appointment may have under a policy.
func (c *call) roleIDs(policy *rules.Policy) (ids []int) {
	for _, code := range c.Codes().All(register.GovernorRoles) {
		if id := idOf(code); id != nil && !code.IsRetired && policy.Allows(code.Code) {
			ids = append(ids, *id)
		}
	}
	slices.Sort(ids)
	return ids
}

func isPooled(book *rules.Book, g *register.Governor) bool {
	return g.UID() != nil && book.Role(g.Text(register.GovernorField.Role)).SharedAs != ""
}
