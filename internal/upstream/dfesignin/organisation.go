package dfesignin

import (
	"strconv"

	"github.com/gias-register/gias/internal/access/auth"
)

// Organisation is a body for which a person acts, as the list of users gives it.
type Organisation struct {
	ID       string `json:"id"`
	Category string `json:"Category"`
	URN      string `json:"URN"`
	UID      string `json:"UID"`
	// A local authority's code is here.
	EstablishmentNumber string `json:"EstablishmentNumber"`
}

// Scope returns nil for an organisation that is no school, trust or local authority.
func (o Organisation) Scope() *auth.Scope {
	switch o.Category {
	case "001":
		if urn, err := strconv.Atoi(o.URN); err == nil {
			return &auth.Scope{Group: auth.School, URN: urn}
		}
	case "002":
		return &auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: o.EstablishmentNumber}
	case "010", "013", "014":
		if uid, err := strconv.Atoi(o.UID); err == nil {
			return &auth.Scope{Group: auth.Trust, UID: uid}
		}
	}
	return nil
}
